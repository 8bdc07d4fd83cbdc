# Links the program for the web page, and installs the page as the component `page`.
set(page ${PROJECT_SOURCE_DIR}/packaging/web)

# Of a bundled run, the checkpoint is enough to go on from. bundled.js fetches it.
file(GLOB bundled CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/populations populations/*/checkpoint.tw)
list(TRANSFORM bundled REPLACE /checkpoint.tw "")
foreach(run IN LISTS bundled)
  install(FILES populations/${run}/checkpoint.tw populations/${run}/run.ini DESTINATION populations/${run}
          COMPONENT page)
endforeach()
list(JOIN bundled "', '" bundled)
file(CONFIGURE OUTPUT bundled_runs.js CONTENT "export const BUNDLED_RUNS = ['${bundled}'];\n")

target_link_options(
  tankwars PRIVATE --js-library=${page}/library.js -lnodefs.js
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
  -sMODULARIZE -sEXPORT_NAME=createTankWars -sENVIRONMENT=web,worker,node
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_tw_page_zip,_tw_worker_open,_tw_worker_advance,_tw_worker_close
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,allocateUTF8,UTF8ToString)
# Only Debian's own Node.js looks there unasked for the modules that Emscripten needs.
set_property(TARGET tankwars PROPERTY RULE_LAUNCH_LINK "env NODE_PATH=/usr/share/nodejs")
set_property(TARGET tankwars APPEND PROPERTY LINK_DEPENDS ${page}/library.js)

install(FILES ${PROJECT_BINARY_DIR}/tankwars.js ${PROJECT_BINARY_DIR}/tankwars.wasm
              ${PROJECT_BINARY_DIR}/bundled_runs.js assets/icon/tankwars.svg ${TANKWARS_LICENCES}
        DESTINATION . COMPONENT page)
install(DIRECTORY ${page}/ DESTINATION . COMPONENT page PATTERN library.js EXCLUDE)
