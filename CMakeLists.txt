cmake_minimum_required(VERSION 3.20)
file(STRINGS include/tankwars/version.h version REGEX "define TW_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(tankwars VERSION ${version} LANGUAGES C)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tankwars/version.h)

option(TANKWARS_WINDOW "Build the window, which needs SDL2, SDL2_ttf, cglm, libpng and cgif" ON)
option(TANKWARS_TESTS "Build the tests, which need cmocka" OFF)

include(GNUInstallDirs)
set(TANKWARS_DATADIR ${CMAKE_INSTALL_DATADIR}/tankwars)

include(cmake/Compiler.cmake)
find_package(Threads REQUIRED)
if(TANKWARS_WINDOW OR TANKWARS_TESTS)
  find_package(PkgConfig REQUIRED)
endif()
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

# A layer may include only those before it.
set(TANKWARS_LAYERS base platform sim bots battle recipe evolve survival store run study api chart)
if(TANKWARS_WINDOW)
  list(APPEND TANKWARS_LAYERS gfx view ui app)
endif()
list(APPEND TANKWARS_LAYERS bench)
foreach(layer IN LISTS TANKWARS_LAYERS ITEMS cli)
  add_subdirectory(src/${layer})
endforeach()

if(PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR) # not a part of somebody else's project
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()

if(TANKWARS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
