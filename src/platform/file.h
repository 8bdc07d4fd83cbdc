/* Whole files and folders. Errors name the path. */
#ifndef TW_PLATFORM_FILE_H
#define TW_PLATFORM_FILE_H

#include <time.h>

#include "base/buffer.h"
#include "platform/path.h"

bool tw_path_exists(const char *path);
bool tw_path_is_folder(const char *path);

/* Whether both lead to one place, however they are spelled. */
bool tw_paths_agree(const char *first, const char *second);
bool tw_path_is_readable(const char *path);
bool tw_path_is_writable(const char *path);

/* When the file was last written. False if the path leads to no ordinary file. */
bool tw_file_time(const char *path, time_t *written);

/* When a name in the folder last came, went or was replaced; 0 if there is no such folder. */
time_t tw_folder_time(const char *path);

/* Removes a file, or a folder with all that is in it. Links are removed, not followed. What is
 * missing counts as removed. Leaves the cause of a failure in errno. */
bool tw_path_remove_tree(const char *path);

/* Makes missing parents too. */
bool tw_folder_make(const char *path, TwError *error);

/* Visits the name of each entry, in no particular order. */
typedef void TwFolderVisitor(void *context, const char *name);
bool tw_folder_list(const char *path, TwFolderVisitor *visit, void *context, TwError *error);

typedef struct TwFolderLock {
    intptr_t handle;
} TwFolderLock;

/* Fails at once if the folder is locked already. Leaves no file, and ends with the process. */
bool tw_folder_lock(const char *path, TwFolderLock *lock, TwError *error);

/* For a lock that others hold only for a moment: it waits up to half a second. */
bool tw_folder_await_lock(const char *path, TwFolderLock *lock, TwError *error);
void tw_folder_unlock(TwFolderLock *lock);

/* Makes a new folder and locks it. If the name is taken, `path` becomes the first free PATH-N. */
bool tw_folder_claim(TwPath *path, TwFolderLock *lock, TwError *error);

/* Fails if another folder has taken the place of the locked one. Call it before writing there. */
bool tw_folder_check_lock(const char *path, const TwFolderLock *lock, TwError *error);

/* Appends the file's bytes. Refuses a file over `limit` bytes without reading it, and a pipe or
 * a device after 16 MiB at most. */
bool tw_file_read(const char *path, size_t limit, TwBuffer *contents, TwError *error);

/* Appends up to `size` bytes from that offset on: fewer where the file ends. */
bool tw_file_read_at(const char *path, uint64_t offset, size_t size, TwBuffer *contents,
                     TwError *error);

/* The first `size` bytes or fewer. Free them. None if that is no ordinary file that can be read:
 * what is read from a pipe is gone. */
TwBuffer tw_file_head(const char *path, size_t size);

/* For a log: keeps the first `offset` bytes, puts these after them, and returns when they are on
 * the disk. Makes a missing file, and fills a short one with zeros. Not atomic beyond the offset.
 */
bool tw_file_write_at(const char *path, uint64_t offset, const void *bytes, size_t size,
                      TwError *error);

/* Changes when the file's bytes do. 0 if it cannot be read. */
uint32_t tw_file_hash(const char *path);

/* Renames STEM.EXT to the first STEM-N.EXT that is free, which `aside` then is. */
bool tw_file_put_aside(const char *path, TwPath *aside, TwError *error);

/* Atomic. Replaces `to` if it exists. */
bool tw_file_rename(const char *from, const char *to, TwError *error);

/* Ends the name of a file that tw_file_write has not finished. A kill may leave one behind. */
#define TW_PARTIAL_SUFFIX ".tw-part"

/* Atomic: after a kill or a full disk the file is either the old one or the new one. It keeps
 * its permissions, and a symbolic link keeps leading to it. */
bool tw_file_write(const char *path, const void *bytes, size_t size, TwError *error);

/* The two halves of such a write: the bytes go to the disk beside the file, and then take its
 * place, also that of a link. A failure of either leaves nothing behind. */
bool tw_file_prepare(const char *path, const void *bytes, size_t size, TwError *error);
bool tw_file_commit(const char *path, TwError *error);

/* Where the bytes are between the two. */
TwPath tw_file_partial_path(const char *path);

/* As tw_file_write, and frees the contents whatever happens. */
bool tw_file_write_and_free(const char *path, TwBuffer *contents, TwError *error);

/* Atomic. Refuses a file over `limit` bytes. */
bool tw_file_copy(const char *from, const char *to, size_t limit, TwError *error);

#endif
