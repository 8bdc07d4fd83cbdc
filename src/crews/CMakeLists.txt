tankwars_layer(crews tw_sim)
