/* No system renames several files at once, but one symbolic link can steer several names:
 *
 *   1. The new files are written to STAGE/new, and the old ones get second names in STAGE/old.
 *   2. Each name becomes a link to STAGE/now/NAME, and STAGE/now is a link to old.
 *   3. STAGE/now becomes a link to new. Only this step changes what a reader finds.
 *   4. Each file moves from STAGE/now onto its link, and the stage is removed.
 *
 * Step 4 also tidies up after a kill or a failure at any point. */
#include "store/file_set.h"

#include <errno.h>
#include <string.h>

#include "base/format.h"
#include "platform/system.h"

#define OLD "old"
#define NEW "new"
#define NOW TW_FILE_SET_STAGE "/now"

typedef struct Set {
    const char *folder;
    const TwNamedFile *files;
    size_t count;
    TwError *error;
} Set;

static TwPath in_folder(const Set *set, const char *name) {
    return tw_path_join(set->folder, name);
}

static TwPath in_stage(const Set *set, const char *side, const char *name) {
    return tw_path_join(tw_path_join(in_folder(set, TW_FILE_SET_STAGE).text, side).text, name);
}

/* Blames the name, with the cause in errno, unless `ok`. */
static bool check(const Set *set, const char *name, bool ok) {
    const int cause = errno;
    return ok || tw_fail_at(set->error, in_folder(set, name).text, 0, "cannot write: %s",
                            strerror(cause));
}

static bool remove_file(const char *path) {
    return tw_system_remove(path) || errno == ENOENT;
}

typedef struct Settling {
    const Set *set;
    bool ok;
} Settling;

static void settle_name(void *context, const char *name) {
    Settling *settling = context;
    const Set *set = settling->set;
    const TwPath path = in_folder(set, name);
    const TwPath target = tw_path_join(NOW, name);
    if (settling->ok && strcmp(tw_system_link_target(path.text).text, target.text) == 0) {
        settling->ok = check(set, name,
                             tw_system_rename(in_folder(set, target.text).text, path.text) ||
                                 (errno == ENOENT && remove_file(path.text)));
    }
}

/* Step 4. */
static bool settle(const Set *set) {
    Settling settling = {set, true};
    if (!tw_folder_list(set->folder, settle_name, &settling, set->error) || !settling.ok) {
        return false;
    }
    if (tw_path_exists(in_folder(set, TW_FILE_SET_STAGE).text)) {
        tw_system_sync_folder(set->folder);
        tw_path_remove_tree(in_folder(set, TW_FILE_SET_STAGE).text);
    }
    return true;
}

static bool write_new(const Set *set) {
    bool ok = tw_folder_make(in_stage(set, NEW, "").text, set->error) &&
              tw_folder_make(in_stage(set, OLD, "").text, set->error);
    for (size_t i = 0; ok && i < set->count; i++) {
        const TwNamedFile *file = &set->files[i];
        /* Earlier releases left these. */
        remove_file(in_folder(set, tw_format("%s" TW_PARTIAL_SUFFIX, file->name).text).text);
        ok = tw_file_write(in_stage(set, NEW, file->name).text, file->contents.data,
                           file->contents.size, set->error);
    }
    tw_system_sync_folder(in_stage(set, NEW, "").text);
    return ok;
}

/* Makes `name` a link to `target` in one step. Leaves the cause of a failure in errno. */
static bool make_link(const Set *set, const char *name, const char *target) {
    const TwPath partial = in_stage(set, "link", "");
    return tw_system_symbolic_link(target, partial.text) &&
           tw_system_rename(partial.text, in_folder(set, name).text);
}

/* Leaves the cause of a failure in errno. */
static bool keep_old(const Set *set) {
    bool ok = make_link(set, NOW, OLD);
    for (size_t i = 0; ok && i < set->count; i++) {
        const char *name = set->files[i].name;
        ok = tw_system_hard_link(in_folder(set, name).text, in_stage(set, OLD, name).text) ||
             errno == ENOENT;
    }
    return ok;
}

/* Steps 2 and 3. */
static bool switch_by_link(const Set *set) {
    bool ok = true;
    for (size_t i = 0; ok && i < set->count; i++) {
        const char *name = set->files[i].name;
        ok = check(set, name, make_link(set, name, tw_path_join(NOW, name).text));
    }
    return ok && check(set, NOW, make_link(set, NOW, NEW));
}

/* No new file appears while an old one of another name is left. */
static bool replace_in_turn(const Set *set) {
    bool ok = true;
    for (size_t i = 1; ok && i < set->count; i++) {
        const char *name = set->files[i].name;
        ok = check(set, name, remove_file(in_folder(set, name).text));
    }
    for (size_t i = 0; ok && i < set->count; i++) {
        const char *name = set->files[i].name;
        ok = tw_file_rename(in_stage(set, NEW, name).text, in_folder(set, name).text, set->error);
    }
    return ok;
}

static bool replace(const Set *set) {
    if (keep_old(set)) {
        return switch_by_link(set);
    }
    return errno == ENOTSUP ? replace_in_turn(set) : check(set, NOW, false);
}

bool tw_file_set_write(const char *folder, const TwNamedFile *files, size_t count, TwError *error) {
    const Set set = {folder, files, count, error};
    if (!settle(&set)) {
        return false;
    }
    /* What is left of an earlier stage could pass for this one's. */
    if (tw_path_exists(in_folder(&set, TW_FILE_SET_STAGE).text)) {
        return check(&set, TW_FILE_SET_STAGE, false);
    }
    if (write_new(&set) && replace(&set)) {
        return settle(&set);
    }
    settle(&(Set){.folder = folder, .error = TW_IGNORE_ERROR});
    return false;
}
