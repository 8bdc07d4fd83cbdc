# What `pip install` builds: the shared library and its declarations, to lie beside the Python files.
cmake_minimum_required(VERSION 3.20)
project(tankwars_python LANGUAGES C)

set(TANKWARS_WINDOW OFF CACHE BOOL "")
add_subdirectory(.. tankwars EXCLUDE_FROM_ALL)
if(MINGW) # Python does not look for MinGW's own libraries
  target_link_options(tankwars_shared PRIVATE -static)
endif()

find_package(Python REQUIRED COMPONENTS Interpreter)
file(GLOB headers CONFIGURE_DEPENDS ../include/tankwars/*.h)
set(module ${CMAKE_CURRENT_BINARY_DIR}/_declarations.py)
add_custom_command(OUTPUT ${module} DEPENDS declare.py ${headers} VERBATIM
                   COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/declare.py
                           ${CMAKE_C_COMPILER} ${module})
add_custom_target(declarations DEPENDS ${module})
install(FILES ${module} DESTINATION tankwars COMPONENT python)

# Under one plain name, since a wheel cannot hold links.
install(PROGRAMS $<TARGET_FILE:tankwars_shared> DESTINATION tankwars
        RENAME libtankwars${CMAKE_SHARED_LIBRARY_SUFFIX} COMPONENT python)
