tankwars_layer(recipe tw_battle)
