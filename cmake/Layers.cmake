# tankwars_layer(NAME [LIBRARY...]): the static library tw_NAME, made of the current folder.
function(tankwars_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/sim/kernel/[^/]*$") # compiled once for each instruction set
  foreach(file IN LISTS TANKWARS_LEFT_OUT) # they are for other platforms
    list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/src/${file})
  endforeach()
  add_library(tw_${name} STATIC ${sources})
  target_include_directories(tw_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(tw_${name} PUBLIC ${ARGN})
endfunction()
