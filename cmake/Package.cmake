# `cpack` in a build folder: a tarball, and a .deb where Debian's tools are at hand.
set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_VENDOR "The Tank Wars developers")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@users.noreply.tankwars.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tanks that learn to fight while you watch")
set(CPACK_PACKAGE_DESCRIPTION
    "Each tank has a driver and a gunner, two small neural networks, and a genetic
algorithm breeds them. Watch them learn, look inside their brains, and fight
what you bred. Comes with a command line for experiments, and a C library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "") # that is `git archive`
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # for libtankwars; it also has dpkg run ldconfig
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Debian looks for every licence in one file, and keeps it where it leaves out other documents.
file(READ LICENSE code_licence)
file(READ assets/fonts/OFL.txt font_licence)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT
     "@code_licence@\n\nThe fonts that are compiled into the window:\n\n@font_licence@")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

include(CPack)
