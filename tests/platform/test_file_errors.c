/* Reads and writes that fail. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "support/scratch.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void a_failed_write_leaves_the_old_file(void **state) {
    (void)state;
    write_text("file", "old");
    write_text("expected", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    TwError error;
    const bool written = tw_file_write("file", BYTES("more than there is room for"), &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_refused(written, "file: cannot write");
    assert_true(same_files("file", "expected"));
    assert_false(tw_path_exists("file" TW_PARTIAL_SUFFIX));
}

static void file_errors_name_the_path(void **state) {
    (void)state;
    write_text("a/b/file", "12345");
    TwBuffer contents = {0};
    TwError error;
    assert_works(tw_file_read("a/b/file", 5, &contents, &error));
    assert_refused(tw_file_read("a/b/file", 4, &contents, &error), "over the limit of 4 bytes");
    assert_refused(tw_file_read("a/b", 9, &contents, &error), "a/b: this is a folder");
    assert_refused(tw_file_read("none", 9, &contents, &error), "none: cannot read");
    assert_refused(tw_folder_make("a/b/file/c", &error), "a/b/file: cannot make");
    char name[TW_PATH_MAX] = {0};
    memset(name, '/', sizeof name - 1);
    assert_refused(tw_folder_make(tw_path_join("a", name).text, &error), "too long");
    tw_buffer_free(&contents);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_failed_write_leaves_the_old_file),
        scratch_test(file_errors_name_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
