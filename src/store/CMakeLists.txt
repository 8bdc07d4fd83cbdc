tankwars_layer(store tw_survival)

file(GLOB arenas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/arenas/*.ini)
tankwars_embed(tw_store TW_BUILTIN_ARENAS ${arenas})
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/recipes/*.ini)
tankwars_embed(tw_store TW_BUILTIN_RECIPES ${recipes})
