# Each fuzz_NAME.c is a libFuzzer program, under ASan and UBSan. It needs clang; see run.sh.
cmake_minimum_required(VERSION 3.20)
project(tankwars_fuzz LANGUAGES C)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
# Only the parsers steer the search: the fights that follow would drown their signal.
add_compile_options(-g1 ${sanitizers} -fsanitize=fuzzer-no-link
                    -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/parsers.txt)
add_link_options(${sanitizers} -fsanitize=fuzzer)

set(TANKWARS_WINDOW OFF CACHE BOOL "")
# Leaves out the vector kernels, which take long to build and read no files.
set(CMAKE_SYSTEM_PROCESSOR scalar)
add_subdirectory(../.. tankwars EXCLUDE_FROM_ALL)
include(../../cmake/Compiler.cmake)

add_library(harness OBJECT harness.c disk.c mutator.c uses.c)
target_include_directories(harness PUBLIC ..)
target_link_libraries(harness PUBLIC tw_study tw_campaign)
target_compile_definitions(harness PUBLIC TW_SOURCE_DIR="${PROJECT_SOURCE_DIR}/../..")
foreach(call tw_file_read tw_file_write tw_file_write_and_free tw_file_rename tw_folder_list
             tw_path_exists tw_path_is_folder access)
  target_link_options(harness INTERFACE LINKER:--wrap=${call})
endforeach()

# What reads the window's own small files, without SDL.
add_library(window_files STATIC ../../src/app/model/versioned_ini.c
            ../../src/app/model/drawing_file.c ../../src/app/model/setup_file.c
            ../../src/app/model/bout_wins.c
            ../../src/app/model/earlier_campaign.c ../../src/app/model/data_folder.c
            ../../src/app/model/data_folder_runs.c ../../src/app/model/preferences.c
            ../../src/app/model/data_folder_names.c ../../src/app/model/saving.c
            ../../src/app/model/player_rating.c)
target_link_libraries(window_files PUBLIC tw_study tw_campaign)
target_compile_definitions(window_files PRIVATE TW_DATA_FROM_PROGRAM=".")

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE harness window_files)
endforeach()
