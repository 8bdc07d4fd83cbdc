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

bool tw_path_exists(const char *path);
bool tw_path_is_folder(const char *path);

/* Makes missing parents too. */
bool tw_folder_make(const char *path, TwError *error);

/* Appends the file's bytes. Refuses a file over `limit` bytes without reading it. */
bool tw_file_read(const char *path, size_t limit, TwBuffer *contents, TwError *error);

/* Atomic: after a kill or a full disk the file is either the old one or the new one. */
bool tw_file_write(const char *path, const void *bytes, size_t size, TwError *error);

#endif
