tankwars_layer(ui tw_gfx)
