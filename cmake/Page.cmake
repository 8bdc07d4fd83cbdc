# Links the program for the web page, and installs the page as the component `page`.
set(page ${PROJECT_SOURCE_DIR}/packaging/web)

# Of a bundled run, the checkpoint is enough to go on from. Its other files would double the page.
file(GLOB bundled CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} populations/*/checkpoint.tw
     populations/*/run.ini)
foreach(file IN LISTS bundled)
  configure_file(${file} bundled/${file} COPYONLY)
endforeach()
list(TRANSFORM bundled PREPEND ${PROJECT_BINARY_DIR}/bundled/)

# Asyncify lets a function be left half way and taken up again, which makes it larger and slower.
# These never wait or yield, but call through pointers, so it cannot tell.
set(never_waiting FT_* ft_* TT_* tt_* TTF_* af_* cf2_* cff_* sfnt_* ps_* psh_* gray_* SDL_* Emscripten_*
                  *printf* __fwritex fwrite fflush fclose fread qsort)
list(JOIN never_waiting "," never_waiting)

# See src/platform/page_threads.c and src/app/shell/page_slices.c.
set(replaced pthread_create pthread_join pthread_cond_wait pthread_cond_timedwait tw_battle_batch_decide)
list(TRANSFORM replaced PREPEND LINKER:--wrap=)

target_link_options(
  tankwars PRIVATE ${replaced} --js-library=${page}/library.js -lnodefs.js
  "SHELL:--preload-file ${PROJECT_BINARY_DIR}/bundled@/"
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 -sASYNCIFY_IMPORTS=tw_page_await_frame
  -sASYNCIFY_REMOVE=${never_waiting}
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
  -sMODULARIZE -sEXPORT_NAME=createTankWars -sENVIRONMENT=web,node
  -sEXPORTED_FUNCTIONS=_main,_free,_tw_page_zip
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,allocateUTF8,UTF8ToString)
# Only Debian's own Node.js looks there unasked for the modules that Emscripten needs.
set_property(TARGET tankwars PROPERTY RULE_LAUNCH_LINK "env NODE_PATH=/usr/share/nodejs")
set_property(TARGET tankwars APPEND PROPERTY LINK_DEPENDS ${page}/library.js ${bundled})

install(FILES ${PROJECT_BINARY_DIR}/tankwars.js ${PROJECT_BINARY_DIR}/tankwars.wasm
              ${PROJECT_BINARY_DIR}/tankwars.data assets/icon/tankwars.svg ${TANKWARS_LICENCES}
        DESTINATION . COMPONENT page)
install(DIRECTORY ${page}/ DESTINATION . COMPONENT page PATTERN library.js EXCLUDE)
