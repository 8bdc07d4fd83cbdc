tankwars_layer(view tw_gfx)
