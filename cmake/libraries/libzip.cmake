# tw_libzip: libzip with zlib's deflate, and no other compression or encryption.
set(libzip ${TANKWARS_LIBRARY_SOURCES}/libzip)
set(made ${CMAKE_CURRENT_BINARY_DIR}/libzip)

foreach(feature FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL
                UNISTD_H)
  set(HAVE_${feature} ON)
endforeach()
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
set(SIZEOF_OFF_T 8)
set(SIZEOF_SIZE_T __SIZEOF_SIZE_T__)
set(ZIP_STATIC ON)
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
configure_file(${libzip}/cmake-config.h.in ${made}/private/config.h)
configure_file(${libzip}/cmake-zipconf.h.in ${made}/zipconf.h)

# The words and the kind of each error are in the comment after its number.
file(STRINGS ${libzip}/lib/zip.h errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/.*" "\"\\1\"" OUTPUT_VARIABLE words)
list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE kinds)
list(LENGTH errors count)
list(JOIN words ", " words)
list(JOIN kinds ", " kinds)
file(CONFIGURE OUTPUT ${made}/errors.c @ONLY CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@words@};
const int _zip_err_type[] = {@kinds@};
const int _zip_nerr_str = @count@;
]])

file(GLOB sources ${libzip}/lib/*.c)
list(FILTER sources EXCLUDE REGEX "(_crypto_|_winzip_|_bzip2|_xz|_uwp)[^/]*$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_(mkstempm|stdio_named|unix)\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_win32[^/]*$")
endif()
set(zlib adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib REPLACE ".+" "${TANKWARS_LIBRARY_SOURCES}/zlib/\\0.c")
add_library(tw_libzip STATIC ${sources} ${made}/errors.c ${zlib})
target_compile_definitions(tw_libzip PRIVATE _FILE_OFFSET_BITS=64)
target_include_directories(tw_libzip PRIVATE ${made}/private ${TANKWARS_LIBRARY_SOURCES}/zlib)
target_include_directories(tw_libzip SYSTEM PUBLIC ${libzip}/lib ${made})
if(WIN32)
  target_link_libraries(tw_libzip PUBLIC advapi32)
endif()
