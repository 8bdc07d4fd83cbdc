/* Files in memory. The linker sends the calls of platform/file.h here (--wrap in CMakeLists.txt).
 */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/harness.h"
#include "platform/file.h"
#include "sim/bytes.h"

#define WRAPPED(name) __wrap_##name /* NOLINT(bugprone-reserved-identifier) */

typedef struct File {
    char path[64];
    TwBuffer contents;
} File;

static File files[16];
static size_t file_count;

static File *find(const char *path) {
    for (File *file = files; file < files + file_count; file++) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    return NULL;
}

/* The file's path from that folder on; NULL if it is elsewhere. */
static const char *within(const File *file, const char *folder) {
    const TwPath start = tw_path_join(folder, "*");
    const size_t length = strlen(start.text) - 1;
    return strncmp(file->path, start.text, length) == 0 ? file->path + length : NULL;
}

void put_file(const char *path, Input contents) {
    File *file = find(path);
    if (!file) {
        expect(file_count < TW_COUNT(files) && strlen(path) < sizeof file->path);
        file = &files[file_count++];
        memcpy(file->path, path, strlen(path) + 1);
    }
    tw_buffer_free(&file->contents);
    tw_buffer_append(&file->contents, contents.bytes, contents.size);
}

void put_text(const char *path, const char *text) {
    put_file(path, (Input){text, strlen(text)});
}

void put_sealed(const char *path, Input contents) {
    const size_t checksum = contents.size < 4 ? 0 : 4;
    put_file(path, (Input){contents.bytes, contents.size - checksum});
    if (checksum > 0) {
        tw_bytes_seal(&find(path)->contents);
    }
}

TwBuffer get_file(const char *path) {
    TwBuffer contents = {0};
    TwError error;
    expect_works(tw_file_read(path, SIZE_MAX, &contents, &error));
    return contents;
}

void remove_files(void) {
    while (file_count > 0) {
        tw_buffer_free(&files[--file_count].contents);
    }
}

bool WRAPPED(tw_file_read)(const char *path, size_t limit, TwBuffer *contents, TwError *error) {
    const File *file = find(path);
    if (!file || file->contents.size > limit) {
        return tw_fail_at(error, path, 0, "cannot read");
    }
    /* With no room to spare, so that ASan sees a read past the end. */
    expect(contents->size == 0);
    free(contents->data);
    const size_t size = file->contents.size;
    *contents = (TwBuffer){tw_duplicate(file->contents.data, size + 1, 1), size, size + 1};
    return true;
}

bool WRAPPED(tw_file_write)(const char *path, const void *bytes, size_t size, TwError *error) {
    (void)error;
    put_file(path, (Input){bytes, size});
    return true;
}

bool WRAPPED(tw_file_write_and_free)(const char *path, TwBuffer *contents, TwError *error) {
    (void)error;
    put_file(path, (Input){contents->data, contents->size});
    tw_buffer_free(contents);
    return true;
}

bool WRAPPED(tw_file_rename)(const char *from, const char *to, TwError *error) {
    (void)error;
    File *file = find(from);
    expect(file && !find(to) && strlen(to) < sizeof file->path);
    memcpy(file->path, to, strlen(to) + 1);
    return true;
}

bool WRAPPED(tw_folder_list)(const char *path, TwFolderVisitor *visit, void *context,
                             TwError *error) {
    (void)error;
    for (const File *file = files; file < files + file_count; file++) {
        const char *name = within(file, path);
        if (name && !strchr(name, '/')) {
            visit(context, name);
        }
    }
    return true;
}

bool WRAPPED(tw_path_is_folder)(const char *path) {
    bool found = false;
    for (const File *file = files; path[0] != '\0' && file < files + file_count; file++) {
        found = found || within(file, path);
    }
    return found;
}

bool WRAPPED(tw_path_exists)(const char *path) {
    return find(path) || tw_path_is_folder(path);
}

int WRAPPED(access)(const char *path, int mode) {
    (void)mode;
    return tw_path_exists(path) ? 0 : -1;
}
