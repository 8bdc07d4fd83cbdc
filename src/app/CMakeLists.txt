tankwars_layer(app tw_view)
