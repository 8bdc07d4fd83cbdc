#include "store/run_folder.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "store/checkpoint.h"
#include "store/history_file.h"
#include "store/import.h"
#include "store/population_file.h"
#include "store/recipe_file.h"
#include "store/waypoints.h"
#include "tankwars/version.h"

static bool has_file(const char *folder, const char *name) {
    return folder[0] != '\0' && tw_path_exists(tw_path_join(folder, name).text);
}

bool tw_run_folder_holds_run(const char *folder) {
    return has_file(folder, TW_CHECKPOINT_NAME) ||
           has_file(folder, TW_POPULATION_FILE_NAMES[TW_DRIVER]) ||
           has_file(folder, TW_POPULATION_FILE_NAMES[TW_GUNNER]);
}

static void note_occupant(void *context, const char *name) {
    /* What a kill during the first save leaves, and what systems put in every folder. */
    static const char *const LITTER[] = {(TW_CHECKPOINT_NAME TW_DRAFT_SUFFIX), ".DS_Store",
                                         "desktop.ini", "lost+found"};
    for (size_t i = 0; i < TW_COUNT(LITTER); i++) {
        if (strcmp(name, LITTER[i]) == 0) {
            return;
        }
    }
    *(TwPath *)context = tw_path_join(name, "");
}

bool tw_run_folder_check_empty(const char *folder, TwError *error) {
    if (tw_run_folder_holds_run(folder)) {
        return tw_fail_at(error, folder, 0, "holds a run already");
    }
    TwPath occupant = {""};
    return tw_folder_list(folder, note_occupant, &occupant, error) &&
           (occupant.text[0] == '\0' ||
            tw_fail_at(error, folder, 0,
                       "holds something else (%.100s); a new run needs a new or empty folder",
                       occupant.text));
}

bool tw_run_folder_load_origin(TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                               TwError *error) {
    *origin = (TwRunOrigin){.rules_version = TW_RULES_VERSION};
    if (!tw_run_folder_holds_run(folder)) {
        return tw_fail_at(error, folder, 0, "%s",
                          tw_path_is_folder(folder) ? "holds no run: no " TW_CHECKPOINT_NAME
                                                      ", drivers.txt or gunners.txt"
                                                    : "there is no such folder");
    }
    if (!has_file(folder, TW_CHECKPOINT_NAME)) {
        return tw_import_run(evolution, origin, folder, error);
    }
    if (!tw_checkpoint_read(tw_path_join(folder, TW_CHECKPOINT_NAME).text, evolution,
                            &origin->rules_version, error)) {
        return false;
    }
    if (origin->rules_version < TW_RULES_VERSION) {
        tw_fail_at(&origin->notice, folder, 0,
                   "begun under rules %u, and now runs under the newer rules %d",
                   origin->rules_version, TW_RULES_VERSION);
    }
    return true;
}

bool tw_run_folder_load(TwEvolution *evolution, const char *folder, TwError *error) {
    TwRunOrigin origin;
    return tw_run_folder_load_origin(evolution, &origin, folder, error);
}

static void write_record(TwBuffer *out, const TwEvolution *evolution, uint32_t rules_version) {
    const TwRunRecord record = {.has_seed = true,
                                .seed = evolution->seed,
                                .rules_version = rules_version,
                                .generations = evolution->history.generations,
                                .imported = tw_history_imported(&evolution->history)};
    tw_buffer_printf(out,
                     "# The record of a run, written anew at each save: to change the run, use\n"
                     "# 'tankwars train --set'. As a --recipe, this file repeats the run.\n");
    tw_recipe_write(out, &evolution->recipe, &record);
}

static bool save_text_files(const TwEvolution *evolution, uint32_t rules_version,
                            const char *folder, TwError *error) {
    TwNamedFile files[2 + TW_ROLES] = {{.name = TW_RECORD_NAME}, {.name = TW_HISTORY_NAME}};
    write_record(&files[0].contents, evolution, rules_version);
    tw_history_file_write(&files[1].contents, &evolution->history);
    size_t count = 2;
    for (int role = 0; evolution->history.generations > 0 && role < TW_ROLES; role++, count++) {
        files[count].name = TW_POPULATION_FILE_NAMES[role];
        tw_population_file_write(&files[count].contents, &evolution->history, (TwRole)role,
                                 &evolution->populations[role]);
    }
    const bool ok = tw_files_write(folder, files, count, error);
    for (size_t i = 0; i < count; i++) {
        tw_buffer_free(&files[i].contents);
    }
    return ok;
}

bool tw_run_folder_save(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                        TwError *error) {
    return tw_checkpoint_write(tw_path_join(folder, TW_CHECKPOINT_NAME).text, evolution,
                               rules_version, error) &&
           (evolution->history.generations == 0 || tw_waypoints_add(folder, evolution, error)) &&
           save_text_files(evolution, rules_version, folder, error);
}

bool tw_run_folder_keep_originals(const char *folder, TwError *error) {
    const char *const names[] = {TW_POPULATION_FILE_NAMES[TW_DRIVER],
                                 TW_POPULATION_FILE_NAMES[TW_GUNNER], TW_HISTORY_NAME,
                                 TW_RECORD_NAME};
    char subfolder[32] = "imported";
    for (uint32_t number = 2; has_file(folder, subfolder); number++) {
        snprintf(subfolder, sizeof subfolder, "imported-%u", number);
    }
    const TwPath copies = tw_path_join(folder, subfolder);
    bool ok = tw_folder_make(copies.text, error);
    for (size_t i = 0; ok && i < TW_COUNT(names); i++) {
        TwBuffer file = {0};
        ok = !has_file(folder, names[i]) ||
             (tw_file_read(tw_path_join(folder, names[i]).text, UINT32_MAX, &file, error) &&
              tw_file_write(tw_path_join(copies.text, names[i]).text, file.data, file.size, error));
        tw_buffer_free(&file);
    }
    return ok;
}
