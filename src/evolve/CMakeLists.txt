tankwars_layer(evolve tw_crews)
