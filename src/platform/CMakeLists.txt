tankwars_layer(platform tw_base Threads::Threads)
