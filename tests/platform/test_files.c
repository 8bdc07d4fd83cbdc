/* Paths, folders, and files read and written in parts. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    assert_string_equal(tw_path_name(program.text), "platform.files");
    assert_true(tw_path_exists(program.text));
}

static void a_replaced_file_keeps_its_mode_and_its_links(void **state) {
    (void)state;
    TwError error;
    write_text("real/file", "old");
    assert_int_equal(chmod("real/file", 0600), 0);
    assert_int_equal(symlink("file", "real/link"), 0);
    assert_int_equal(symlink("real/link", "link"), 0);
    assert_works(tw_file_write("link", "new", 3, &error));
    assert_holds("real/file", 0, 100, "new");
    assert_true(tw_system_is_link("link") && tw_system_is_link("real/link"));
    struct stat status;
    assert_int_equal(stat("real/file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void removing_a_tree_follows_no_link(void **state) {
    (void)state;
    write_text("kept/file", "");
    write_text("tree/a/b", "");
    assert_int_equal(symlink("../kept", "tree/link"), 0);
    assert_true(tw_path_remove_tree("tree"));
    assert_false(tw_path_exists("tree"));
    assert_true(tw_path_exists("kept/file"));
}

static void only_an_absolute_data_home_counts(void **state) {
    (void)state;
#ifndef __APPLE__
    const char *const cases[][2] = {{"/data", "/data/tankwars"},
                                    {"", "/home/a/.local/share/tankwars"},
                                    {"data", "/home/a/.local/share/tankwars"}};
    setenv("HOME", "/home/a", 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("XDG_DATA_HOME", cases[i][0], 1);
        assert_string_equal(tw_system_data_folder().text, cases[i][1]);
    }
#endif
}

static void a_cpu_quota_limits_the_cores(void **state) {
    (void)state;
    assert_int_equal(tw_cgroup_cores("self", "groups", 64), 64);
    write_text("self", "0::/job/step\n");
    write_text("groups/job/step/cpu.max", "max 100000\n");
    assert_int_equal(tw_cgroup_cores("self", "groups", 64), 64);
    write_text("groups/job/cpu.max", "250000 100000\n");
    assert_int_equal(tw_cgroup_cores("self", "groups", 64), 3);
    assert_int_equal(tw_cgroup_cores("self", "groups", 2), 2);
    write_text("self", "5:memory:/box\n4:cpu,cpuacct:/box\n");
    write_text("groups/cpu,cpuacct/cpu.cfs_quota_us", "400000\n");
    write_text("groups/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    assert_int_equal(tw_cgroup_cores("self", "groups", 64), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_joined_and_split),
        scratch_test(folders_are_made_with_their_parents),
        scratch_test(a_log_goes_on_from_an_offset),
        cmocka_unit_test(a_stream_with_no_size_is_held_to_the_limit),
        scratch_test(the_program_finds_itself),
        scratch_test(a_replaced_file_keeps_its_mode_and_its_links),
        scratch_test(removing_a_tree_follows_no_link),
        cmocka_unit_test(only_an_absolute_data_home_counts),
        scratch_test(a_cpu_quota_limits_the_cores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
