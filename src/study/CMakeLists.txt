tankwars_layer(study tw_run)

file(GLOB studies CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/studies/*.ini)
tankwars_embed(tw_study TW_BUILTIN_STUDIES ${studies})
