/* Whole files and folders. Errors name the path. */
#ifndef TW_BASE_FILE_H
#define TW_BASE_FILE_H

#include "base/buffer.h"

enum {
    TW_PATH_MAX = 4096
};

typedef struct TwPath {
    char text[TW_PATH_MAX];
} TwPath;

/* "folder/name". A result too long to hold is a path that every call below refuses. */
TwPath tw_path_join(const char *folder, const char *name);

/* What follows the last slash. */
const char *tw_path_name(const char *path);

/* `name` as seen from the folder that `file` is in. An absolute name stays as it is. */
TwPath tw_path_beside(const char *file, const char *name);

/* Ignores letter case. */
bool tw_path_ends_in(const char *path, const char *ending);

bool tw_path_exists(const char *path);
bool tw_path_is_folder(const char *path);

/* Makes missing parents too. */
bool tw_folder_make(const char *path, TwError *error);

/* Visits the name of each entry, in no particular order. */
typedef void TwFolderVisitor(void *context, const char *name);
bool tw_folder_list(const char *path, TwFolderVisitor *visit, void *context, TwError *error);

typedef struct TwFolderLock {
    int descriptor;
} TwFolderLock;

/* Fails at once if the folder is locked already. Leaves no file, and ends with the process. */
bool tw_folder_lock(const char *path, TwFolderLock *lock, TwError *error);
void tw_folder_unlock(TwFolderLock *lock);

/* Appends the file's bytes. Refuses a file over `limit` bytes without reading it. */
bool tw_file_read(const char *path, size_t limit, TwBuffer *contents, TwError *error);

/* Ends the name of a file that tw_file_write has not finished. A kill may leave one behind. */
#define TW_DRAFT_SUFFIX ".tw-part"

/* Atomic: after a kill or a full disk the file is either the old one or the new one. */
bool tw_file_write(const char *path, const void *bytes, size_t size, TwError *error);

typedef struct TwNamedFile {
    const char *name;
    TwBuffer contents;
} TwNamedFile;

/* For files that belong together: none is replaced until all have been written in full. */
bool tw_files_write(const char *folder, const TwNamedFile *files, size_t count, TwError *error);

#endif
