tankwars_layer(base Threads::Threads m)
