tankwars_layer(battle tw_bots)
