tankwars_layer(campaign tw_run)

file(GLOB bouts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/bouts/*.ini)
tankwars_embed(tw_campaign TW_BUILTIN_BOUTS ${bouts})
