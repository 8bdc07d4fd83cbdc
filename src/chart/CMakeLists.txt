tankwars_layer(chart tw_study)
