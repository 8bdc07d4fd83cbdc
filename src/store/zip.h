/* Zip files, through libzip. Only a build with the window has them, as the library tw_zip. */
#ifndef TW_STORE_ZIP_H
#define TW_STORE_ZIP_H

#include "base/error.h"

/* Of what is unpacked. */
enum {
    TW_ZIP_MAX_ENTRIES = 100000,
    TW_ZIP_MAX_FILE_MIB = 256,
    TW_ZIP_MAX_TOTAL_MIB = 2048,
};

/* Writes the zip `path`, which must lie outside the folder. It holds one folder called `name`, with
 * all that is in `folder` but links to folders. Atomic, and replaces a file at `path`. */
bool tw_zip_folder(const char *folder, const char *name, const char *path, TwError *error);

/* Whether the file begins as a zip does, whatever its name. */
bool tw_zip_file_is(const char *path);

/* Unpacks into an empty folder. It writes nothing if the zip is over a limit or has a name that
 * leads out of the folder, but damage may leave a part. It makes only files and folders. */
bool tw_zip_unpack(const char *path, const char *folder, TwError *error);

#endif
