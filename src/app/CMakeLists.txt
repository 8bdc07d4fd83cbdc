tankwars_layer(app tw_view)

# The last place to look for the bundled runs.
set_source_files_properties(library.c PROPERTIES
                            COMPILE_DEFINITIONS TW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
