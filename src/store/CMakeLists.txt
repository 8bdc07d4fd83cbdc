tankwars_layer(store tw_evolve)
