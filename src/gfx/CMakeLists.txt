tankwars_layer(gfx tw_chart tw_window_libraries)

file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/fonts/*.?tf)
tankwars_embed(tw_gfx TW_BUILTIN_FONTS ${fonts})
tankwars_embed(tw_gfx TW_BUILTIN_ICONS ${PROJECT_SOURCE_DIR}/assets/icon/tankwars.png)

# Without this gcc keeps comparisons out of vectors.
set_source_files_properties(raster.c PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
