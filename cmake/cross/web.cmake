# A toolchain file for the web page, by Debian's Emscripten.
set(EMSCRIPTEN_SYSTEM_PROCESSOR wasm32)
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(TANKWARS_EMSCRIPTEN_CLANG clang-14) # the one that it runs
