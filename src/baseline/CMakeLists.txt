tankwars_layer(baseline tw_sim)
