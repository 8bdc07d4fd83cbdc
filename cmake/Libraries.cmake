# tw_window_libraries and tw_libzip: what the window is built on. They are the system's, unless
# TANKWARS_LIBRARY_SOURCES names the folder that scripts/package fills. Such a build writes PNG with
# stb, and no GIF.
add_library(tw_window_libraries INTERFACE)

if(TANKWARS_LIBRARY_SOURCES)
  add_subdirectory(cmake/libraries)
  target_link_libraries(tw_window_libraries INTERFACE sdl_ttf)
  target_compile_definitions(tw_window_libraries INTERFACE TW_NO_GIF)
  list(APPEND TANKWARS_LEFT_OUT gfx/png_libpng.c gfx/gif.c)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(GFX REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18 cglm cgif libpng)
  target_link_libraries(tw_window_libraries INTERFACE PkgConfig::GFX)
  pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
  add_library(tw_libzip ALIAS PkgConfig::LIBZIP)
  list(APPEND TANKWARS_LEFT_OUT gfx/png_stb.c gfx/gif_none.c)
endif()

if(EMSCRIPTEN)
  list(APPEND TANKWARS_LEFT_OUT app/shell/display_desktop.c app/model/job_thread.c
              platform/pipes_posix.c store/live_link.c api/env_window.c app/play/live_series.c)
  target_compile_definitions(tw_window_libraries INTERFACE TW_PAGE)
else()
  list(APPEND TANKWARS_LEFT_OUT app/shell/clipboard_page.c app/shell/display_page.c
              app/shell/zip_page.c app/model/job_page.c)
endif()
