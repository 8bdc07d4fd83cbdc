/* Paths as text. Nothing here looks at the disk. */
#ifndef TW_PLATFORM_PATH_H
#define TW_PLATFORM_PATH_H

#include <stdbool.h>

enum {
    TW_PATH_MAX = 4096
};

typedef struct TwPath {
    char text[TW_PATH_MAX];
} TwPath;

/* A copy, and "folder/name". A result too long to hold is a path that every call in file.h refuses.
 */
TwPath tw_path_of(const char *text);
TwPath tw_path_join(const char *folder, const char *name);

bool tw_path_is_absolute(const char *path);

/* What follows the last separator. */
const char *tw_path_name(const char *path);
/* The same, but separators at the end do not count. It names a file or folder to other people. */
TwPath tw_path_label(const char *path);

/* `name` as seen from the folder that `file` is in. An absolute name stays as it is. */
TwPath tw_path_beside(const char *file, const char *name);

/* Ignores letter case. */
bool tw_path_ends_in(const char *path, const char *ending);

#endif
