tankwars_layer(bots tw_sim)
