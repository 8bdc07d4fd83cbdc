# What `pip install` builds: the shared library alone, to lie beside the Python files.
cmake_minimum_required(VERSION 3.20)
project(tankwars_python LANGUAGES C)

set(TANKWARS_WINDOW OFF CACHE BOOL "")
add_subdirectory(.. tankwars EXCLUDE_FROM_ALL)
if(MINGW) # Python does not look for MinGW's own libraries
  target_link_options(tankwars_shared PRIVATE -static)
endif()

# Under one plain name, since a wheel cannot hold links.
install(PROGRAMS $<TARGET_FILE:tankwars_shared> DESTINATION tankwars
        RENAME libtankwars${CMAKE_SHARED_LIBRARY_SUFFIX} COMPONENT python)
