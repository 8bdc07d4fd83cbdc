# tankwars_embed(TARGET SYMBOL FILE...): compiles files into TARGET as `const TwAssetList SYMBOL`
# (see src/base/asset.h), so that the program needs nothing beside it.
if(CMAKE_SCRIPT_MODE_FILE)
  set(arrays "")
  set(entries "")
  set(count 0)
  foreach(file IN LISTS FILES)
    get_filename_component(name "${file}" NAME_WLE)
    file(SIZE "${file}" size)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char file${count}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", (const char *)file${count}, ${size}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"base/asset.h\"\n${arrays}"
       "static const TwAsset assets[] = {\n${entries}};\n"
       "const TwAssetList ${SYMBOL} = {assets, ${count}};\n")
  return()
endif()

function(tankwars_embed target symbol)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DSYMBOL=${symbol} "-DFILES=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
