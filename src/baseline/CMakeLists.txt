tankwars_layer(baseline tw_sim)
# Speeds are quoted as multiples of this code's, so it is built the same way in every build type.
target_compile_options(tw_baseline PRIVATE -O2)
