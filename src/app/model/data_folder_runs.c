#include "app/model/data_folder_runs.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/system.h"
#include "store/population_file.h"
#include "store/run_folder.h"

enum {
    MOST_IMPORTED_BYTES = 256 << 20
};

static const char PARENTS[] = "parents";

static void remove_entry(void *folder, const char *name) {
    tw_remove_scratch(tw_path_join(((const TwPath *)folder)->text, name).text);
}

bool tw_remove_scratch(const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        TwPath folder = tw_path_join(path, "");
        TwError unreadable;
        tw_folder_list(path, remove_entry, &folder, &unreadable);
    }
    return remove(path) == 0;
}

/* Another window may want the same name in the same second: whoever makes the folder has it. */
static bool new_folder(const TwDataFolder *library, const char *parent, const char *stem,
                       TwPath *path, TwError *error) {
    while (tw_data_folder_new_path(library, parent, stem, "", path, error)) {
        if (tw_system_make_folder(path->text)) {
            return true;
        }
        const int cause = errno;
        if (!tw_path_exists(path->text)) {
            return tw_fail_at(error, path->text, 0, "cannot make this folder: %s", strerror(cause));
        }
    }
    return false;
}

/* A copy of the run in `source`, or else a new one. */
typedef struct Order {
    const char *stem, *source;
    const TwRecipe *recipe;
    uint64_t seed;
} Order;

static TwRun *try_to_shelve(const TwDataFolder *library, Order order, TwError *error) {
    TwPath folder;
    if (!new_folder(library, TW_RUNS_FOLDER, order.stem, &folder, error)) {
        return NULL;
    }
    TwRun *run = order.source ? tw_run_copy(folder.text, order.source, error)
                              : tw_run_create(folder.text, order.recipe, order.seed, error);
    if (!run) {
        tw_remove_scratch(folder.text);
    }
    return run;
}

/* Each run tries the data folder afresh, since the user may have made room. */
static TwRun *shelve(TwDataFolder *library, Order order, TwError *error) {
    if (strcmp(library->data.text, library->spare.text) == 0) {
        return try_to_shelve(library, order, error);
    }
    library->trouble.message[0] = '\0';
    TwRun *run = try_to_shelve(library, order, error);
    if (run || !tw_data_folder_retreat(library, error)) {
        return run;
    }
    TwError second;
    run = try_to_shelve(library, order, &second);
    if (!run) {
        tw_fail(error, "%s\n%s", error->message, second.message);
    }
    return run;
}

TwRun *tw_data_folder_create(TwDataFolder *library, const TwRecipe *recipe, uint64_t seed,
                             TwError *error) {
    return shelve(library, (Order){recipe->name, NULL, recipe, seed}, error);
}

bool tw_data_folder_can_read(const char *folder, TwError *error) {
    TwEvolution evolution = {0};
    const bool read = tw_run_folder_load(&evolution, folder, error);
    if (read) {
        tw_evolution_free(&evolution);
    }
    return read;
}

/* The source is read first, so that its faults are not taken for those of the data folder. */
static TwRun *copy_run(TwDataFolder *library, const char *folder, const char *stem,
                       TwError *error) {
    return tw_data_folder_can_read(folder, error)
               ? shelve(library, (Order){.stem = stem, .source = folder}, error)
               : NULL;
}

TwRun *tw_data_folder_load(TwDataFolder *library, const char *folder, bool anywhere,
                           TwError *error) {
    const TwPath path = tw_true_path(folder);
    const bool named = anywhere && !tw_data_folder_bundles(library, path.text) &&
                       tw_path_exists(tw_path_join(path.text, TW_RECORD_NAME).text);
    if ((named || tw_data_folder_owns(library, path.text)) && access(path.text, W_OK) == 0) {
        return tw_run_open(path.text, error);
    }
    return copy_run(library, path.text, tw_path_name(path.text), error);
}

static bool copy_file(const char *from, const char *to, TwError *error) {
    TwBuffer bytes = {0};
    const bool copied = tw_file_read(from, MOST_IMPORTED_BYTES, &bytes, error) &&
                        tw_file_write(to, bytes.data, bytes.size, error);
    tw_buffer_free(&bytes);
    return copied;
}

TwRun *tw_data_folder_import(TwDataFolder *library, const TwPath files[TW_ROLES], TwError *error) {
    TwPath scratch;
    if (!new_folder(library, ".", "import", &scratch, error)) {
        return NULL;
    }
    TwPath copies[TW_ROLES];
    bool copied = true;
    for (int role = 0; role < TW_ROLES; role++) {
        copies[role] = tw_path_join(scratch.text, TW_POPULATION_FILE_NAMES[role]);
        copied = copied && copy_file(files[role].text, copies[role].text, error);
    }
    TwRun *run = copied ? copy_run(library, scratch.text, "dropped", error) : NULL;
    for (int role = 0; !run && role < TW_ROLES; role++) {
        const size_t length = strlen(copies[role].text);
        if (strncmp(error->message, copies[role].text, length) == 0) {
            tw_fail(error, "%s%s", files[role].text, error->message + length);
        }
    }
    tw_remove_scratch(scratch.text);
    return run;
}

static TwPath parent_note(const TwDataFolder *library, const char *fork) {
    return tw_path_join(tw_path_join(tw_data_folder_root(library), PARENTS).text,
                        tw_path_name(fork));
}

bool tw_data_folder_note_parent(const TwDataFolder *library, const char *fork, const char *parent,
                                TwError *error) {
    return tw_folder_make(tw_path_join(tw_data_folder_root(library), PARENTS).text, error) &&
           tw_file_write(parent_note(library, fork).text, parent, strlen(parent), error);
}

bool tw_data_folder_load_parent(const TwDataFolder *library, const char *fork,
                                TwEvolution *parent) {
    TwBuffer folder = {0};
    TwEvolution evolution = {0};
    TwError missing;
    const bool read = tw_file_read(parent_note(library, fork).text, TW_PATH_MAX, &folder, &missing);
    tw_buffer_append(&folder, "", 1);
    const bool loaded = read && tw_run_folder_load(&evolution, folder.data, &missing);
    if (loaded) {
        *parent = evolution;
    }
    tw_buffer_free(&folder);
    return loaded;
}

bool tw_data_folder_delete(const TwDataFolder *library, const char *folder, TwError *error) {
    TwFolderLock lock;
    if (!tw_folder_lock(folder, &lock, error)) {
        return false;
    }
    const bool deleted = tw_remove_scratch(folder) ||
                         tw_fail_at(error, folder, 0, "cannot delete it: %s", strerror(errno));
    tw_folder_unlock(&lock);
    if (deleted) {
        (void)remove(parent_note(library, folder).text);
    }
    return deleted;
}
