tankwars_layer(app tw_ui tw_view tw_campaign tw_zip)

# The program looks for the bundled runs from its own folder: where an install puts them, and beside
# itself, where a build folder has a link to them.
cmake_path(ABSOLUTE_PATH TANKWARS_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE data)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${data})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/populations ${PROJECT_BINARY_DIR}/populations RESULT ignored SYMBOLIC)
set_source_files_properties(model/data_folder.c PROPERTIES
                            COMPILE_DEFINITIONS TW_DATA_FROM_PROGRAM="${data_from_program}")
