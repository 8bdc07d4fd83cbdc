tankwars_layer(view tw_chart)
