cmake_minimum_required(VERSION 3.20)
project(tankwars VERSION 0.1.0 LANGUAGES C)

option(TANKWARS_WINDOW "Build the window, which needs SDL2, SDL2_ttf and cglm" ON)
option(TANKWARS_TESTS "Build the tests, which need cmocka" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard against bugs outside the tick, so a release keeps them.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds once where the rules round twice, and so changes a run.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion)
add_compile_definitions(_GNU_SOURCE)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

# A layer may include only those before it.
set(TANKWARS_LAYERS base sim crews evolve store run baseline chart)
if(TANKWARS_WINDOW)
  list(APPEND TANKWARS_LAYERS view app)
endif()
foreach(layer IN LISTS TANKWARS_LAYERS ITEMS cli)
  add_subdirectory(src/${layer})
endforeach()

if(TANKWARS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
