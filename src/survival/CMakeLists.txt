tankwars_layer(survival tw_evolve)
