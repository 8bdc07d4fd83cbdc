/* Making, copying, naming and deleting the runs in the data folder. */
#include "app/model/data_folder.h"

#include <errno.h>
#include <string.h>

#include "platform/file.h"
#include "platform/system.h"
#include "store/population_file.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "store/text.h"

enum {
    MAX_IMPORTED_BYTES = 256 << 20
};

static const char PARENTS[] = "parents";

/* Another window may want the same name in the same second: whoever makes the folder has it. */
static bool new_folder(const TwDataFolder *folders, const char *parent, const char *stem,
                       TwPath *path, TwError *error) {
    while (tw_data_folder_new_path(folders, parent, stem, "", path, error)) {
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
typedef struct NewRun {
    const char *stem, *source;
    const TwRecipe *recipe;
    uint64_t seed;
} NewRun;

static TwRun *make_run(const TwDataFolder *folders, NewRun wanted, TwError *error) {
    TwPath folder;
    if (!new_folder(folders, TW_RUNS_FOLDER, wanted.stem, &folder, error)) {
        return NULL;
    }
    TwRun *run = wanted.source ? tw_run_copy(folder.text, wanted.source, error)
                               : tw_run_create(folder.text, wanted.recipe, wanted.seed, error);
    if (!run) {
        tw_path_remove_tree(folder.text);
    }
    return run;
}

TwRun *tw_data_folder_create(TwDataFolder *folders, const TwRecipe *recipe, uint64_t seed,
                             TwError *error) {
    return make_run(folders, (NewRun){recipe->name, NULL, recipe, seed}, error);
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
static TwRun *copy_run(TwDataFolder *folders, const char *folder, const char *stem,
                       TwError *error) {
    return tw_data_folder_can_read(folder, error)
               ? make_run(folders, (NewRun){.stem = stem, .source = folder}, error)
               : NULL;
}

TwRun *tw_data_folder_load(TwDataFolder *folders, const char *folder, bool anywhere,
                           TwError *error) {
    const TwPath path = tw_system_true_path(folder);
    const bool named = anywhere && !tw_data_folder_is_bundled(folders, path.text) &&
                       tw_path_exists(tw_path_join(path.text, TW_RECORD_NAME).text);
    if ((named || tw_data_folder_owns(folders, path.text)) && tw_path_is_writable(path.text)) {
        return tw_run_open(path.text, error);
    }
    return copy_run(folders, path.text, tw_path_name(path.text), error);
}

TwRun *tw_data_folder_import(TwDataFolder *folders, const TwPath files[TW_ROLES], TwError *error) {
    TwPath scratch;
    if (!new_folder(folders, ".", "import", &scratch, error)) {
        return NULL;
    }
    TwPath copies[TW_ROLES];
    bool copied = true;
    for (int role = 0; role < TW_ROLES; role++) {
        copies[role] = tw_path_join(scratch.text, TW_POPULATION_FILE_NAMES[role]);
        copied =
            copied && tw_file_copy(files[role].text, copies[role].text, MAX_IMPORTED_BYTES, error);
    }
    TwRun *run = copied ? copy_run(folders, scratch.text, "dropped", error) : NULL;
    for (int role = 0; !run && role < TW_ROLES; role++) {
        const size_t length = strlen(copies[role].text);
        if (strncmp(error->message, copies[role].text, length) == 0) {
            tw_fail(error, "%s%s", files[role].text, error->message + length);
        }
    }
    tw_path_remove_tree(scratch.text);
    return run;
}

static TwPath parent_note(const TwDataFolder *folders, const char *fork) {
    return tw_path_join(tw_path_join(folders->data.text, PARENTS).text, tw_path_name(fork));
}

bool tw_data_folder_note_parent(const TwDataFolder *folders, const char *fork, const char *parent,
                                TwError *error) {
    return tw_folder_make(tw_path_join(folders->data.text, PARENTS).text, error) &&
           tw_file_write(parent_note(folders, fork).text, parent, strlen(parent), error);
}

bool tw_data_folder_load_parent(const TwDataFolder *folders, const char *fork,
                                TwEvolution *parent) {
    TwBuffer folder = {0};
    TwEvolution evolution = {0};
    const bool loaded =
        tw_file_read(parent_note(folders, fork).text, TW_PATH_MAX, &folder, TW_IGNORE_ERROR) &&
        tw_run_folder_load(&evolution, folder.data, TW_IGNORE_ERROR);
    *parent = loaded ? evolution : *parent;
    tw_buffer_free(&folder);
    return loaded;
}

/* Such as DATA/names/runs/NAME. */
static TwPath title_note(const TwDataFolder *folders, const char *path) {
    const TwPath names = tw_path_join(folders->data.text, "names");
    const TwPath parent = tw_system_true_path(tw_path_beside(path, ".").text);
    return tw_path_join(tw_path_join(names.text, tw_path_name(parent.text)).text,
                        tw_path_name(path));
}

TwTitle tw_data_folder_title(const TwDataFolder *folders, const char *path) {
    TwTitle title = {""};
    TwBuffer text = {0};
    TwCard named = {0};
    if (tw_file_read(title_note(folders, path).text, sizeof title, &text, TW_IGNORE_ERROR) &&
        text.size > 0 && tw_card_rename(&named, text.data, TW_IGNORE_ERROR)) {
        tw_text_copy(title.text, sizeof title.text, named.crew.name);
    }
    tw_buffer_free(&text);
    return title;
}

bool tw_data_folder_set_title(const TwDataFolder *folders, const char *path, const char *title,
                              TwError *error) {
    const TwPath note = title_note(folders, path);
    TwCard named = {0};
    return tw_card_rename(&named, title, error) &&
           tw_folder_make(tw_path_beside(note.text, ".").text, error) &&
           tw_file_write(note.text, named.crew.name, strlen(named.crew.name), error);
}

TwPath tw_data_folder_last_tank(TwDataFolder *folders) {
    tw_data_folder_list(folders, false);
    for (const TwListedRun *run = folders->runs; run < folders->runs + folders->run_count; run++) {
        const TwPath folder = tw_data_folder_path(folders, run);
        TwRecipe recipe;
        if (run->bundled || !tw_recipe_load(&recipe, tw_path_join(folder.text, TW_RECORD_NAME).text,
                                            TW_IGNORE_ERROR)) {
            continue;
        }
        const bool battles =
            tw_recipe_settings(&recipe, run->generations + 1).scoring == TW_SCORING_BATTLES &&
            !recipe.own_fitness[0];
        tw_recipe_free(&recipe);
        if (battles) {
            return folder;
        }
    }
    return (TwPath){""};
}

bool tw_data_folder_delete(const TwDataFolder *folders, const char *path, TwError *error) {
    const bool run = tw_path_is_folder(path);
    TwFolderLock lock;
    if (run && !tw_folder_lock(path, &lock, error)) {
        return false;
    }
    const bool deleted = tw_path_remove_tree(path) ||
                         tw_fail_at(error, path, 0, "cannot delete it: %s", strerror(errno));
    if (run) {
        tw_folder_unlock(&lock);
    }
    if (deleted) {
        tw_system_remove(parent_note(folders, path).text);
        tw_system_remove(title_note(folders, path).text);
    }
    return deleted;
}
