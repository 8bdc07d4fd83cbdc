tankwars_layer(ui tw_view)
