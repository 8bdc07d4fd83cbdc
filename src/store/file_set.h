/* Files of one folder that belong together, and so are replaced together. */
#ifndef TW_STORE_FILE_SET_H
#define TW_STORE_FILE_SET_H

#include "platform/file.h"

/* The subfolder in which a set is made ready. A kill may leave it behind, until the next write. */
#define TW_FILE_SET_STAGE "set" TW_PARTIAL_SUFFIX

typedef struct TwNamedFile {
    const char *name;
    TwBuffer contents;
} TwNamedFile;

/* At every moment, so also after a kill or a failure, the names lead to all the old files or to all
 * the new ones. A file system without links never mixes them either, but there all but the first
 * are missing for a moment. The caller must have locked the folder. */
bool tw_file_set_write(const char *folder, const TwNamedFile *files, size_t count, TwError *error);

#endif
