tankwars_layer(chart tw_run)
