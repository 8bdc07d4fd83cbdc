# A project of its own: the fingerprint and the layers that need no library, for cross compilers.
cmake_minimum_required(VERSION 3.20)
project(tankwars_cross LANGUAGES C)
get_filename_component(PROJECT_SOURCE_DIR ../.. ABSOLUTE)

include(${PROJECT_SOURCE_DIR}/cmake/Compiler.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Layers.cmake)
find_package(Threads REQUIRED)
foreach(layer base sim crews evolve)
  add_subdirectory(${PROJECT_SOURCE_DIR}/src/${layer} ${layer})
endforeach()

add_executable(fingerprint fingerprint.c ../support/hash.c)
target_include_directories(fingerprint PRIVATE ..)
target_link_libraries(fingerprint PRIVATE tw_evolve)
