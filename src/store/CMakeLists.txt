list(APPEND TANKWARS_LEFT_OUT store/zip.c)
tankwars_layer(store tw_survival)

# Apart, so that libtankwars and a build without the window need no libzip.
if(TANKWARS_WINDOW)
  add_library(tw_zip STATIC zip.c)
  target_link_libraries(tw_zip PUBLIC tw_store PRIVATE tw_libzip)
endif()

file(GLOB arenas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/arenas/*.ini)
tankwars_embed(tw_store TW_BUILTIN_ARENAS ${arenas})
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/recipes/*.ini)
tankwars_embed(tw_store TW_BUILTIN_RECIPES ${recipes})
