pkg_check_modules(GFX REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18 cglm cgif libpng)
tankwars_layer(gfx tw_chart PkgConfig::GFX)

file(GLOB fonts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/fonts/*.?tf)
tankwars_embed(tw_gfx TW_BUILTIN_FONTS ${fonts})
tankwars_embed(tw_gfx TW_BUILTIN_ICONS ${PROJECT_SOURCE_DIR}/assets/icon/tankwars.png)
