# A toolchain file for 64-bit Windows by MinGW-w64. Static, so that no DLL has to go with the program.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
find_program(CMAKE_C_COMPILER NAMES x86_64-w64-mingw32-gcc-posix x86_64-w64-mingw32-gcc REQUIRED)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
if(NOT TANKWARS_LIBRARY_SOURCES)
  set(TANKWARS_WINDOW OFF CACHE BOOL "")
endif()
