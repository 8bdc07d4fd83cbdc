#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

int enter_scratch(void **state) {
    const char *temporary = getenv("TMPDIR");
    TwPath folder = tw_path_join(temporary ? temporary : "/tmp", "tankwars-test-XXXXXX");
    if (!mkdtemp(folder.text)) {
        return -1;
    }
    *state = tw_duplicate(&folder, 1, sizeof folder);
    return chdir(folder.text);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch(void **state) {
    TwPath *folder = *state;
    const bool ok =
        chdir("/") == 0 && nftw(folder->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0;
    free(folder);
    return ok ? 0 : -1;
}

static void write_bytes(const char *path, const void *bytes, size_t size) {
    TwError error;
    assert_works(tw_folder_make(tw_path_beside(path, ".").text, &error));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void copy_file(const char *from, const char *to) {
    TwBuffer contents = read_file(from);
    write_bytes(to, contents.data, contents.size);
    tw_buffer_free(&contents);
}

TwBuffer read_file(const char *path) {
    TwBuffer contents = {0};
    TwError error;
    assert_works(tw_file_read(path, 1 << 26, &contents, &error));
    return contents;
}

bool same_files(const char *a, const char *b) {
    TwBuffer first = read_file(a);
    TwBuffer second = read_file(b);
    const bool same = first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
    tw_buffer_free(&first);
    tw_buffer_free(&second);
    return same;
}

void check_works(bool ok, const TwError *error, const char *file, int line) {
    _assert_true(ok, ok ? "" : error->message, file, line);
}

void check_refused(bool ok, const TwError *error, const char *text, const char *file, int line) {
    _assert_true(!ok, "the call should have failed", file, line);
    check_mentions(error->message, text, file, line);
}
