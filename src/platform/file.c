#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "platform/clock.h"
#include "platform/system.h"

enum {
    MAX_STREAM_BYTES = 16 << 20,
    MAX_LINKS = 40,
    LOCK_TRIES = 100,
};

#define LOCK_PAUSE 0.005 /* seconds */

static bool fail_with_errno(TwError *error, const char *path, const char *action) {
    return tw_fail_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

/* A path that fills a TwPath may have been cut short, and so may name some other file. */
static bool is_usable(const char *path) {
    return path[0] != '\0' && strlen(path) < TW_PATH_MAX - 1;
}

static bool check_path(const char *path, TwError *error) {
    if (path[0] == '\0') {
        return tw_fail(error, "a file or folder name is empty");
    }
    return is_usable(path) || tw_fail_at(error, path, 0, "the path is too long");
}

bool tw_paths_agree(const char *first, const char *second) {
    return strcmp(tw_system_true_path(first).text, tw_system_true_path(second).text) == 0;
}

/* Windows finds no folder whose name ends in a separator. */
static bool read_status(const char *path, struct stat *status) {
    return is_usable(path) &&
           stat(tw_path_name(path)[0] ? path : tw_path_join(path, ".").text, status) == 0;
}

bool tw_path_exists(const char *path) {
    struct stat status;
    return read_status(path, &status);
}

bool tw_path_is_folder(const char *path) {
    struct stat status;
    return read_status(path, &status) && S_ISDIR(status.st_mode);
}

bool tw_path_is_readable(const char *path) {
    return is_usable(path) && access(path, R_OK) == 0;
}

bool tw_path_is_writable(const char *path) {
    return is_usable(path) && access(path, W_OK) == 0;
}

bool tw_file_time(const char *path, time_t *written) {
    struct stat status;
    const bool found = is_usable(path) && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    *written = found ? status.st_mtime : *written;
    return found;
}

time_t tw_folder_time(const char *path) {
    struct stat status;
    return is_usable(path) && stat(path, &status) == 0 ? status.st_mtime : 0;
}

static void remove_entry(void *folder, const char *name) {
    tw_path_remove_tree(tw_path_join(folder, name).text);
}

bool tw_path_remove_tree(const char *path) {
    if (tw_path_is_folder(path) && !tw_system_is_link(path)) {
        tw_folder_list(path, remove_entry, tw_path_of(path).text, TW_IGNORE_ERROR);
    }
    return is_usable(path) && (tw_system_remove(path) || errno == ENOENT);
}

static bool make_one_folder(const char *path, TwError *error) {
    if (tw_system_make_folder(path)) {
        return true;
    }
    const int cause = errno;
    return tw_path_is_folder(path) ||
           tw_fail_at(error, path, 0, "cannot make this folder: %s",
                      cause == EEXIST ? "a file has its name" : strerror(cause));
}

bool tw_folder_make(const char *path, TwError *error) {
    if (!check_path(path, error)) {
        return false;
    }
    /* Up to the first folder that exists, then down: "C:" or "//server" is no folder to make. */
    TwPath part = tw_path_of(path);
    size_t start = (size_t)(tw_path_name(part.text) - part.text);
    while (start > 0 && !tw_path_is_folder(tw_path_beside(part.text, ".").text)) {
        part.text[start - 1] = '\0';
        start = (size_t)(tw_path_name(part.text) - part.text);
    }
    for (size_t end = strlen(part.text); path[end] != '\0'; end = strlen(part.text)) {
        if (!make_one_folder(part.text, error)) {
            return false;
        }
        part.text[end] = path[end];
    }
    return make_one_folder(path, error);
}

bool tw_folder_list(const char *path, TwFolderVisitor *visit, void *context, TwError *error) {
    if (!check_path(path, error)) {
        return false;
    }
    DIR *folder = opendir(path);
    if (!folder) {
        return fail_with_errno(error, path, "list");
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(context, entry->d_name);
        }
    }
    closedir(folder);
    return true;
}

bool tw_folder_lock(const char *path, TwFolderLock *lock, TwError *error) {
    if (!check_path(path, error)) {
        return false;
    }
    if (tw_system_lock_folder(path, &lock->handle)) {
        return true;
    }
    return errno == EWOULDBLOCK ? tw_fail_at(error, path, 0, "another program is using this folder")
                                : fail_with_errno(error, path, "open");
}

bool tw_folder_await_lock(const char *path, TwFolderLock *lock, TwError *error) {
    for (int try = 1; try < LOCK_TRIES && is_usable(path); try++) {
        if (tw_system_lock_folder(path, &lock->handle)) {
            return true;
        }
        if (errno != EWOULDBLOCK) {
            break;
        }
        tw_clock_sleep(LOCK_PAUSE);
    }
    return tw_folder_lock(path, lock, error);
}

void tw_folder_unlock(TwFolderLock *lock) {
    tw_system_unlock_folder(lock->handle);
    lock->handle = -1;
}

bool tw_folder_claim(TwPath *path, TwFolderLock *lock, TwError *error) {
    if (!check_path(path->text, error) ||
        !tw_folder_make(tw_path_beside(path->text, ".").text, error)) {
        return false;
    }
    TwPath claimed = *path;
    const size_t length = strlen(claimed.text);
    for (unsigned number = 2; !tw_system_make_folder(claimed.text); number++) {
        if (errno != EEXIST) {
            return fail_with_errno(error, claimed.text, "make this folder");
        }
        snprintf(claimed.text + length, sizeof claimed.text - length, "-%u", number);
        if (!check_path(claimed.text, error)) {
            return false;
        }
    }
    *path = claimed;
    return tw_folder_lock(path->text, lock, error);
}

bool tw_folder_check_lock(const char *path, const TwFolderLock *lock, TwError *error) {
    return tw_system_is_locked_folder(path, lock->handle) ||
           tw_fail_at(error, path, 0, "cannot write: another folder has taken its place");
}

static bool fail_too_large(TwError *error, const char *path, size_t limit) {
    const bool in_mebibytes = limit >= 1u << 20;
    return tw_fail_at(error, path, 0, "the file is over the limit of %zu %s",
                      in_mebibytes ? limit >> 20 : limit, in_mebibytes ? "MiB" : "bytes");
}

static FILE *open_file(const char *path, const char *mode, TwError *error) {
    if (!check_path(path, error)) {
        return NULL;
    }
    if (tw_path_is_folder(path)) {
        tw_fail_at(error, path, 0, "this is a folder, not a file");
        return NULL;
    }
    FILE *file = fopen(path, mode);
    if (!file) {
        fail_with_errno(error, path, mode[0] == 'r' ? "read" : "write");
    }
    return file;
}

/* Appends `most` bytes, or as many as are left. */
static bool read_up_to(FILE *file, size_t most, TwBuffer *contents) {
    char block[1 << 14];
    size_t size;
    do {
        size = fread(block, 1, most < sizeof block ? most : sizeof block, file);
        tw_buffer_append(contents, block, size);
        most -= size;
    } while (size == sizeof block);
    return !ferror(file);
}

static bool read_all(FILE *file, const char *path, size_t limit, TwBuffer *contents,
                     TwError *error) {
    struct stat status;
    if (fstat(fileno(file), &status) != 0) {
        return fail_with_errno(error, path, "read");
    }
    if ((uint64_t)status.st_size > limit) {
        return fail_too_large(error, path, limit);
    }
    /* A pipe or a device has no size to go by and may never end, so it is held to less. */
    limit = S_ISREG(status.st_mode) || limit < MAX_STREAM_BYTES ? limit : MAX_STREAM_BYTES;
    if (!read_up_to(file, limit, contents)) {
        return fail_with_errno(error, path, "read");
    }
    return getc(file) == EOF || fail_too_large(error, path, limit);
}

bool tw_file_read(const char *path, size_t limit, TwBuffer *contents, TwError *error) {
    FILE *file = open_file(path, "rb", error);
    if (!file) {
        return false;
    }
    const bool ok = read_all(file, path, limit, contents, error);
    fclose(file);
    return ok;
}

bool tw_file_read_at(const char *path, uint64_t offset, size_t size, TwBuffer *contents,
                     TwError *error) {
    FILE *file = open_file(path, "rb", error);
    if (!file) {
        return false;
    }
    const bool ok =
        (fseeko(file, (off_t)offset, SEEK_SET) == 0 && read_up_to(file, size, contents)) ||
        fail_with_errno(error, path, "read");
    fclose(file);
    return ok;
}

TwBuffer tw_file_head(const char *path, size_t size) {
    TwBuffer head = {0};
    if (tw_file_time(path, &(time_t){0})) {
        tw_file_read_at(path, 0, size, &head, TW_IGNORE_ERROR);
    }
    return head;
}

/* Leaves the cause of a failure in errno. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool sync) {
    const bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                         (!sync || tw_system_sync_file(file));
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written) {
        errno = cause;
    }
    return written && closed;
}

bool tw_file_write_at(const char *path, uint64_t offset, const void *bytes, size_t size,
                      TwError *error) {
    FILE *file = open_file(path, "ab", error);
    if (!file) {
        return false;
    }
    if (!tw_system_cut_file(file, offset)) {
        fail_with_errno(error, path, "write");
        fclose(file);
        return false;
    }
    return write_and_close(file, bytes, size, true) || fail_with_errno(error, path, "write");
}

bool tw_file_rename(const char *from, const char *to, TwError *error) {
    return check_path(from, error) && check_path(to, error) &&
           (tw_system_rename(from, to) || fail_with_errno(error, from, "rename"));
}

uint32_t tw_file_hash(const char *path) {
    TwBuffer file = {0};
    const bool read = tw_file_read(path, UINT32_MAX, &file, TW_IGNORE_ERROR);
    const uint32_t hash = read ? tw_hash(TW_HASH_START, file.data, file.size) | 1 : 0;
    tw_buffer_free(&file);
    return hash;
}

bool tw_file_put_aside(const char *path, TwPath *aside, TwError *error) {
    const char *ending = strrchr(path, '.');
    uint32_t number = 1;
    do {
        snprintf(aside->text, sizeof aside->text, "%.*s-%u%s", (int)(ending - path), path, number++,
                 ending);
    } while (tw_path_exists(aside->text));
    return tw_file_rename(path, aside->text, error);
}

/* A device or a pipe must be written to, not replaced, also when it leads to a file. */
static bool is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           (!S_ISREG(status.st_mode) || strcmp(path, "/dev/stdout") == 0 ||
            strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", 8) == 0);
}

/* Where the links lead, whether or not a file is there yet. */
static TwPath follow_links(const char *path) {
    TwPath target = tw_path_of(path);
    for (int i = 0; i < MAX_LINKS && tw_system_link_target(target.text).text[0]; i++) {
        target = tw_path_beside(target.text, tw_system_link_target(target.text).text);
    }
    return target;
}

TwPath tw_file_partial_path(const char *path) {
    TwPath partial = tw_path_of(path);
    strncat(partial.text, TW_PARTIAL_SUFFIX, sizeof partial.text - 1 - strlen(partial.text));
    return partial;
}

static bool abandon_write(const char *path, TwError *error) {
    fail_with_errno(error, path, "write");
    tw_system_remove(tw_file_partial_path(path).text);
    return false;
}

bool tw_file_prepare(const char *path, const void *bytes, size_t size, TwError *error) {
    const TwPath partial = tw_file_partial_path(path);
    if (!check_path(path, error) || !check_path(partial.text, error)) {
        return false;
    }
    tw_system_remove(partial.text); /* one that a kill left may be read-only */
    FILE *file = fopen(partial.text, "wb");
    if (file) {
        tw_system_copy_mode(path, file);
    }
    return (file && write_and_close(file, bytes, size, true)) || abandon_write(path, error);
}

bool tw_file_commit(const char *path, TwError *error) {
    return tw_system_rename(tw_file_partial_path(path).text, path) || abandon_write(path, error);
}

bool tw_file_write(const char *path, const void *bytes, size_t size, TwError *error) {
    if (is_stream(path)) {
        FILE *stream = fopen(path, "wb");
        return (stream && write_and_close(stream, bytes, size, false)) ||
               fail_with_errno(error, path, "write");
    }
    const TwPath target = follow_links(path);
    return tw_file_prepare(target.text, bytes, size, error) && tw_file_commit(target.text, error);
}

bool tw_file_write_and_free(const char *path, TwBuffer *contents, TwError *error) {
    const bool ok = tw_file_write(path, contents->data, contents->size, error);
    tw_buffer_free(contents);
    return ok;
}

bool tw_file_copy(const char *from, const char *to, size_t limit, TwError *error) {
    TwBuffer file = {0};
    const bool ok =
        tw_file_read(from, limit, &file, error) && tw_file_write(to, file.data, file.size, error);
    tw_buffer_free(&file);
    return ok;
}
