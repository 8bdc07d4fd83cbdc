tankwars_layer(base m)
