# The zip for Windows: the programs, with the bundled runs and the manual beside them.
install(TARGETS tankwars tankwars_window DESTINATION . COMPONENT zip)
install(DIRECTORY populations docs DESTINATION . COMPONENT zip)
install(FILES README.md ${TANKWARS_LICENCES} DESTINATION . COMPONENT zip)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-amd64)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} tankwars zip /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)

add_executable(test_priority EXCLUDE_FROM_ALL tests/cross/priority.c)
target_link_libraries(test_priority PRIVATE tw_platform)
