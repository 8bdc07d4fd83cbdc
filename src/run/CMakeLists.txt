tankwars_layer(run tw_store)
