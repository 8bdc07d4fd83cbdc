tankwars_layer(bots tw_sim)

file(GLOB cards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/crews/*.tank)
tankwars_embed(tw_bots TW_BUILTIN_CARDS ${cards})
