tankwars_layer(bench tw_api)
if(TANKWARS_WINDOW)
  target_link_libraries(tw_bench PUBLIC tw_app)
  target_compile_definitions(tw_bench PRIVATE TW_WINDOW)
endif()
# Speeds are quoted as multiples of the baseline's, so it is built the same way in every build type.
set_source_files_properties(baseline/brain.c baseline/fight.c PROPERTIES COMPILE_OPTIONS -O2)
