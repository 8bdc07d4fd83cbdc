pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(tw_test_support STATIC ${support})
list(TRANSFORM TANKWARS_LAYERS PREPEND tw_ OUTPUT_VARIABLE layers)
target_link_libraries(tw_test_support PUBLIC ${layers} PkgConfig::CMOCKA)
target_include_directories(tw_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(tw_test_support PUBLIC TW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# LAYER/test_NAME.c is the cmocka program LAYER.NAME. A name that ends in "threads" also runs under
# ThreadSanitizer.
foreach(layer IN LISTS TANKWARS_LAYERS)
  file(GLOB programs CONFIGURE_DEPENDS ${layer}/test_*.c)
  foreach(source IN LISTS programs)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "${layer}.\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE tw_test_support)
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endforeach()

# FOLDER/test_NAME.sh is the script FOLDER.NAME, which gets the program as its argument.
set(folders cli project release)
if(TANKWARS_WINDOW AND NOT APPLE) # where SDL does not use X11
  list(APPEND folders window)
endif()
foreach(folder IN LISTS folders)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.sh)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.sh$" "${folder}.\\1" name ${script})
    add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:tankwars>)
  endforeach()
endforeach()

# The window's tests use it to drop files.
pkg_check_modules(XLIB QUIET IMPORTED_TARGET x11)
if(TANKWARS_WINDOW AND XLIB_FOUND)
  add_executable(drop window/drop.c)
  target_link_libraries(drop PRIVATE tw_base PkgConfig::XLIB)
endif()

# window/test_live.sh plays battles with it.
add_executable(live_host window/live_host.c)
target_link_libraries(live_host PRIVATE tankwars::static)

# timings/table.py runs these.
add_executable(timings_library timings/library.c)
target_link_libraries(timings_library PRIVATE tw_bench)
if(TANKWARS_WINDOW)
  add_executable(timings_window timings/window.c)
  target_link_libraries(timings_window PRIVATE tw_bench)
endif()

# fuzz/ is a project of its own. This gives clang-tidy its compile commands.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzzers})
target_link_libraries(fuzz_sources PRIVATE tw_test_support)
