tankwars_layer(evolve tw_recipe)
