tankwars_layer(sim tw_base)
