/* Copying, removing and comparing whole folders that are in the present one: give walk a visitor.
 */
#ifndef TW_TESTS_TREES_H
#define TW_TESTS_TREES_H

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "support/scratch.h"

typedef struct Walk {
    const char *folder;
    void (*visit)(const char *path, void *context); /* a folder comes after what it holds */
    void *context;
} Walk;

static void walk_entry(void *context, const char *name) {
    const Walk *walk = context;
    const TwPath path = tw_path_join(walk->folder, name);
    tw_folder_list(path.text, walk_entry, &(Walk){path.text, walk->visit, walk->context},
                   &(TwError){""});
    walk->visit(path.text, walk->context);
}

static void walk(const char *folder, void (*visit)(const char *, void *), void *context) {
    tw_folder_list(folder, walk_entry, &(Walk){folder, visit, context}, &(TwError){""});
}

static TwPath under(const char *root, const char *path) {
    return tw_path_join(root, strchr(path, '/') + 1);
}

static void remove_path(const char *path, void *context) {
    (void)context;
    remove(path);
}

static void copy_to(const char *path, void *root) {
    if (!tw_path_is_folder(path)) {
        copy_file(path, under(root, path).text);
    }
}

/* Which snapshots there are depends on when the run was saved. */
static void assert_also_in(const char *path, void *root) {
    const TwPath twin = under(root, path);
    struct stat status;
    assert_true(lstat(path, &status) == 0 && !S_ISLNK(status.st_mode));
    const bool optional = strstr(path, "/waypoints/") && tw_path_ends_in(path, ".tw");
    if (tw_path_exists(twin.text) ? !S_ISDIR(status.st_mode) && !same_files(path, twin.text)
                                  : !optional) {
        fail_msg("%s is not as in %s", path, (const char *)root);
    }
}

#endif
