# TANKWARS_LICENCES: one file with the licence of all that is compiled into the zip or the page.
set(TANKWARS_LICENCES ${PROJECT_BINARY_DIR}/licences.txt)
file(READ LICENSE licences)

function(add_licence title path)
  file(READ ${path} text)
  set(licences "${licences}\n\n==== ${title} ====\n\n${text}" PARENT_SCOPE)
endfunction()

add_licence("The fonts" assets/fonts/OFL.txt)
add_licence(SDL ${TANKWARS_LIBRARY_SOURCES}/libsdl2/LICENSE.txt)
add_licence(SDL_ttf ${TANKWARS_LIBRARY_SOURCES}/libsdl2-ttf/LICENSE.txt)
add_licence("Portions of this software are copyright The FreeType Project (www.freetype.org)"
            ${TANKWARS_LIBRARY_SOURCES}/freetype/docs/FTL.TXT)
add_licence(libzip ${TANKWARS_LIBRARY_SOURCES}/libzip/LICENSE)
add_licence(zlib ${TANKWARS_LIBRARY_SOURCES}/zlib/LICENSE)
add_licence(cglm /usr/share/doc/libcglm-dev/copyright)
add_licence(stb /usr/share/doc/libstb-dev/copyright)
if(EMSCRIPTEN)
  add_licence(Emscripten /usr/share/doc/emscripten/copyright)
else()
  add_licence(MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()
file(WRITE ${TANKWARS_LICENCES} "${licences}")
