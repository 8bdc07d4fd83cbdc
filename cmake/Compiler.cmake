# How every file is compiled. tests/fuzz shares it.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard against bugs outside the tick, so a release keeps them.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds once where the rules round twice, and so changes a run.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

if(MINGW)
  # MinGW's printf and strtod, which follow the standard, in place of Microsoft's.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
  # Its isfinite and isnan narrow every double, in a branch that is not taken.
  add_compile_options(-Wno-float-conversion)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "64$")
    # gcc spills AVX registers with aligned moves to a stack that Windows aligns to only 16 bytes.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
endif()

if(EMSCRIPTEN)
  # Emscripten turns the intrinsics of SSE2 into WebAssembly's vector instructions of 128 bits. Its
  # driver takes longer to start than most files take to compile, so clang gets the flags directly.
  execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags -msimd128 -msse2 OUTPUT_VARIABLE flags
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE <CMAKE_C_COMPILER> "${TANKWARS_EMSCRIPTEN_CLANG} ${flags}" CMAKE_C_COMPILE_OBJECT
                 "${CMAKE_C_COMPILE_OBJECT}")
  # src/api describes a shared library, which the page neither builds nor pays for.
  set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
  set(CMAKE_C_COMPILE_OPTIONS_PIC "")
endif()
