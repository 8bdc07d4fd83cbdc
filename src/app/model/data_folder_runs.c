/* Making, copying and deleting the runs in the data folder. */
#include "app/model/data_folder.h"

#include <errno.h>
#include <string.h>

#include "platform/file.h"
#include "platform/system.h"
#include "store/population_file.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"
#include "store/text.h"

enum {
    MAX_IMPORTED_BYTES = 256 << 20
};

static const char PARENTS[] = "parents";

void tw_data_folder_place(const TwDataFolder *folders, TwRun *run, const char *stem) {
    tw_run_place(run, tw_data_folder_unused_path(folders, TW_RUNS_FOLDER, stem, "").text);
}

static TwRun *placed(const TwDataFolder *folders, TwRun *run, const char *stem) {
    if (run) {
        tw_data_folder_place(folders, run, stem);
    }
    return run;
}

TwRun *tw_data_folder_create(TwDataFolder *folders, const TwRecipe *recipe, uint64_t seed,
                             TwError *error) {
    return placed(folders, tw_run_create(NULL, recipe, seed, error), recipe->name);
}

TwFormatted tw_data_folder_describe_run(const TwDataFolder *folders, const char *folder) {
    const TwTitle title = tw_data_folder_title(folders, folder);
    return tw_format("the run %s", tw_title_or(&title, tw_path_name(folder)));
}

static bool write_run(void *run, const char *path, TwError *error) {
    (void)path;
    return tw_run_save(run, error);
}

static void close_run(void *run) {
    tw_run_close(run);
}

static TwRun *waiting_run(const TwDataFolder *folders, const char *folder) {
    const TwSave *save = tw_saving_find(&folders->saving, folder);
    return save && save->write == write_run ? save->data : NULL;
}

void tw_data_folder_close_run(TwDataFolder *folders, TwRun *run) {
    if (!tw_run_save_failure(run)->message[0]) {
        tw_run_close(run);
        return;
    }
    /* Two runs may want one name until their folders are made. */
    TwPath path = tw_path_of(tw_run_folder(run));
    while (waiting_run(folders, path.text)) {
        path = tw_path_join(path.text, ".");
    }
    tw_saving_add(&folders->saving, tw_data_folder_describe_run(folders, tw_run_folder(run)).text,
                  path.text, (TwSave){write_run, run, .release = close_run});
}

bool tw_data_folder_can_read(const char *folder, TwError *error) {
    TwEvolution evolution = {0};
    const bool read = tw_run_folder_load(&evolution, folder, error);
    if (read) {
        tw_evolution_free(&evolution);
    }
    return read;
}

/* The copy has the same tank, which is called after the stem if it is of battles and has no name.
 */
static TwRun *copy_run(TwDataFolder *folders, const char *folder, const char *stem,
                       TwError *error) {
    TwRun *run = placed(folders, tw_run_copy(NULL, folder, error), stem);
    if (!run) {
        return NULL;
    }
    const TwRunKind kind = tw_run_kind(tw_run_evolution(run));
    TwRunTank tank = tw_unnamed_tank(kind, stem);
    const bool named = tw_path_exists(tw_path_join(folder, TW_TANK_FILE_NAME).text);
    TwError unread;
    if (!tw_tank_file_read(&tank, folder, &unread)) {
        folders->saving.news = unread;
    } else if (named || kind.battles) {
        tw_data_folder_save_tank(folders, tw_run_folder(run), &tank, true);
    }
    return run;
}

TwRun *tw_data_folder_load(TwDataFolder *folders, const char *folder, bool anywhere,
                           TwError *error) {
    const TwPath path = tw_system_true_path(tw_run_folder_of(folder).text);
    TwRun *unsaved = waiting_run(folders, path.text);
    if (unsaved) {
        tw_saving_withdraw(&folders->saving, path.text);
        return unsaved;
    }
    const bool named = anywhere && !tw_data_folder_is_bundled(folders, path.text) &&
                       tw_path_exists(tw_path_join(path.text, TW_RECORD_NAME).text);
    const bool own = tw_data_folder_owns(folders, path.text);
    if (tw_path_is_writable(path.text)
            ? named || own
            : own && !tw_path_is_writable(tw_path_beside(path.text, ".").text)) {
        return tw_run_open(path.text, error);
    }
    char stem[TW_CARD_NAME_MAX];
    tw_text_stem(stem, sizeof stem, path.text);
    return copy_run(folders, path.text,
                    tw_path_is_folder(path.text) ? tw_path_name(path.text) : stem, error);
}

TwRun *tw_data_folder_import(TwDataFolder *folders, const TwPath files[TW_ROLES], TwError *error) {
    TwPath scratch;
    if (!tw_system_temporary_folder(&scratch)) {
        tw_fail(error, "cannot make a temporary folder: %s", strerror(errno));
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

void tw_data_folder_note_parent(TwDataFolder *folders, const char *fork, const char *parent) {
    tw_saving_write(&folders->saving, tw_data_folder_describe_run(folders, fork).text,
                    parent_note(folders, fork).text, parent, strlen(parent));
}

TwPath tw_data_folder_parent(const TwDataFolder *folders, const char *fork) {
    TwBuffer note = {0};
    const bool noted = tw_saving_read(&folders->saving, parent_note(folders, fork).text,
                                      TW_PATH_MAX, &note, TW_IGNORE_ERROR);
    const TwPath parent = tw_path_of(noted ? note.data : "");
    tw_buffer_free(&note);
    return parent;
}

bool tw_data_folder_load_parent(const TwDataFolder *folders, const char *fork,
                                TwEvolution *parent) {
    const TwPath folder = tw_data_folder_parent(folders, fork);
    TwEvolution evolution = {0};
    const bool loaded =
        folder.text[0] && tw_run_folder_load(&evolution, folder.text, TW_IGNORE_ERROR);
    *parent = loaded ? evolution : *parent;
    return loaded;
}

bool tw_data_folder_delete(TwDataFolder *folders, const char *path, TwError *error) {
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
        const TwPath note = parent_note(folders, path);
        tw_saving_cancel(&folders->saving, note.text);
        tw_system_remove(note.text);
        tw_data_folder_forget_title(folders, path);
    }
    return deleted;
}
