/* Paths, folders, and files read and written in parts. */
#include <string.h>

#include "platform/system.h"
#include "support/scratch.h"

static void assert_holds(const char *path, uint64_t offset, size_t size, const char *expected) {
    TwError error;
    TwBuffer part = {0};
    assert_works(tw_file_read_at(path, offset, size, &part, &error));
    assert_int_equal(part.size, strlen(expected));
    assert_string_equal(part.data, expected);
    tw_buffer_free(&part);
}

static void paths_are_joined_and_split(void **state) {
    (void)state;
    assert_string_equal(tw_path_join("a", "b").text, "a/b");
    assert_string_equal(tw_path_join("a/", "b").text, "a/b");
    assert_string_equal(tw_path_join("", "b").text, "b");
    assert_string_equal(tw_path_name("/a/b.c"), "b.c");
    assert_string_equal(tw_path_name("a/"), "");
    assert_string_equal(tw_path_beside("a/b", "c").text, "a/c");
    assert_string_equal(tw_path_beside("a/b", "/c").text, "/c");
}

static void folders_are_made_with_their_parents(void **state) {
    (void)state;
    TwError error;
    const char *const paths[] = {"a/b/c", "a/b/c", "a//d//e/", "f/../g/./h"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_works(tw_folder_make(paths[i], &error));
        assert_true(tw_path_is_folder(paths[i]));
    }
    write_text("a/file", "");
    assert_refused(tw_folder_make("a/file/x/y", &error), "a/file: cannot make this folder: a file");
}

static void a_log_goes_on_from_an_offset(void **state) {
    (void)state;
    TwError error;
    assert_works(tw_file_write_at("log", 0, "one two three", 13, &error));
    assert_works(tw_file_write_at("log", 4, "2", 1, &error));
    assert_holds("log", 0, 100, "one 2");
    assert_holds("log", 1, 2, "ne");
    assert_holds("log", 50, 2, "");
    assert_works(tw_file_write_at("log", 3, NULL, 0, &error));
    write_text("old", "replaced");
    assert_works(tw_file_rename("log", "old", &error));
    assert_holds("old", 0, 100, "one");
    assert_refused(tw_file_rename("log", "new", &error), "log: cannot rename");
    assert_refused(tw_file_write_at("missing/log", 0, "", 0, &error), "missing/log: cannot write");
}

static void a_stream_with_no_size_is_held_to_the_limit(void **state) {
    (void)state;
    TwError error;
    TwBuffer contents = {0};
    assert_refused(tw_file_read("/dev/zero", 1 << 14, &contents, &error), "over the limit");
    tw_buffer_free(&contents);
}

static void the_program_finds_itself(void **state) {
    (void)state;
    const TwPath program = tw_system_program();
    assert_string_equal(tw_path_name(program.text), "base.files");
    assert_true(tw_path_exists(program.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_joined_and_split),
        scratch_test(folders_are_made_with_their_parents),
        scratch_test(a_log_goes_on_from_an_offset),
        cmocka_unit_test(a_stream_with_no_size_is_held_to_the_limit),
        scratch_test(the_program_finds_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
