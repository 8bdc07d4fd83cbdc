# SDL, SDL_ttf, FreeType, libzip and zlib for Windows and the page. Their settings for these systems
# are known, so their own builds, which spend minutes on probing the compiler, are not needed.
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_C_FLAGS_RELEASE -O1)
if(EMSCRIPTEN) # the page has to be downloaded
  set(CMAKE_C_FLAGS_RELEASE -Oz)
endif()
set_directory_properties(PROPERTIES COMPILE_OPTIONS -w COMPILE_DEFINITIONS NDEBUG)

set(sdl ${TANKWARS_LIBRARY_SOURCES}/libsdl2)
set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick render
            render/software sensor sensor/dummy stdlib thread timer video video/yuv2rgb)
if(WIN32)
  list(APPEND folders audio/wasapi core/windows dynapi filesystem/windows haptic/windows hidapi
              joystick/windows libm loadso/windows locale locale/windows misc misc/windows power
              power/windows render/direct3d render/direct3d11 render/direct3d12 thread/windows
              timer/windows video/windows)
else()
  list(APPEND folders audio/emscripten joystick/emscripten loadso/dlopen render/opengles2
              thread/generic timer/unix video/emscripten)
endif()
list(TRANSFORM folders REPLACE ".+" "${sdl}/src/\\0/*.c")
file(GLOB sources ${folders})
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX /SDL_clipboard.c$) # see src/app/shell/clipboard_page.c
endif()
add_library(sdl STATIC ${sources})
target_include_directories(sdl SYSTEM PUBLIC ${sdl}/include)
target_compile_definitions(sdl PUBLIC SDL_MAIN_HANDLED)
if(WIN32)
  target_sources(sdl PRIVATE ${sdl}/src/thread/generic/SDL_syscond.c)
  target_compile_options(sdl PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/sdl_windows.h)
  target_link_libraries(sdl PUBLIC gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
else()
  target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1 SDL_HAVE_BLIT_A=1)
  # Without a graphics card these draw every pixel.
  set(blitters render/software/SDL_blendfillrect.c video/SDL_blit_A.c video/SDL_fillrect.c)
  list(TRANSFORM blitters PREPEND ${sdl}/src/)
  set_source_files_properties(${blitters} PROPERTIES COMPILE_OPTIONS -O2)
endif()

set(freetype ${TANKWARS_LIBRARY_SOURCES}/freetype)
set(sources base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
            base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter
            psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM sources REPLACE ".+" "${freetype}/src/\\0.c")
add_library(sdl_ttf STATIC ${sources} ${TANKWARS_LIBRARY_SOURCES}/libsdl2-ttf/SDL_ttf.c)
target_compile_definitions(sdl_ttf PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h>)
target_include_directories(sdl_ttf PRIVATE . ${freetype}/include)
target_include_directories(sdl_ttf SYSTEM PUBLIC ${TANKWARS_LIBRARY_SOURCES}/libsdl2-ttf)
target_link_libraries(sdl_ttf PUBLIC sdl)

include(libzip.cmake)

# FreeType's own copy of zlib has the same names as the one that libzip uses.
target_compile_definitions(sdl_ttf PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_include_directories(sdl_ttf PRIVATE ${TANKWARS_LIBRARY_SOURCES}/zlib)
target_link_libraries(sdl_ttf PRIVATE tw_libzip)

# These two are only headers, which suit any system. The rest of /usr/include must stay out of sight.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(library cglm stb)
  file(CREATE_LINK /usr/include/${library} ${CMAKE_CURRENT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
target_include_directories(sdl_ttf SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/include)
