#include "store/run_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/format.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/checkpoint.h"
#include "store/history_file.h"
#include "store/import.h"
#include "store/lookup.h"
#include "store/population_file.h"
#include "store/population_snapshots.h"
#include "store/recipe_text.h"
#include "tankwars/version.h"

#define ORIGINALS "imported"
/* In a folder that an older release left within a save, the text files may be links into this. */
#define OLD_STAGE "set" TW_PARTIAL_SUFFIX
#define FOREIGN                                                                                    \
    "are not this checkpoint's; a save keeps them in " ORIGINALS                                   \
    "/. To start from drivers.txt and gunners.txt, put them in a new folder and open or train "    \
    "that"

/* The text files. A run has the populations only from its first generation on. */
enum {
    RECORD,
    HISTORY,
    POPULATIONS,
};

static const char *text_name(size_t file) {
    return file == RECORD    ? TW_RECORD_NAME
           : file == HISTORY ? TW_HISTORY_NAME
                             : TW_POPULATION_FILE_NAMES[file - POPULATIONS];
}

static size_t text_count(const TwEvolution *evolution) {
    return evolution->history.generations > 0 ? TW_TEXT_FILES : POPULATIONS;
}

static bool has_file(const char *folder, const char *name) {
    return folder[0] != '\0' && tw_path_exists(tw_path_join(folder, name).text);
}

/* The file as an import finds it, in any letter case. */
static TwPath original_path(const char *folder, size_t file) {
    return tw_path_any_case(tw_path_join(folder, text_name(file)).text);
}

static bool has_original(const char *folder, size_t file) {
    return folder[0] != '\0' && tw_path_exists(original_path(folder, file).text);
}

bool tw_run_folder_holds_run(const char *folder) {
    return has_file(folder, TW_CHECKPOINT_NAME) || has_original(folder, POPULATIONS + TW_DRIVER) ||
           has_original(folder, POPULATIONS + TW_GUNNER);
}

TwPath tw_run_folder_of(const char *path) {
    const char *name = tw_path_name(path);
    bool part = tw_same_word(name, TW_CHECKPOINT_NAME);
    for (size_t file = 0; file < TW_TEXT_FILES; file++) {
        part = part || tw_same_word(name, text_name(file));
    }
    const TwPath folder = tw_path_beside(path, name > path ? "" : ".");
    const bool is_file = tw_file_time(path, &(time_t){0});
    return part && is_file && tw_run_folder_holds_run(folder.text) ? folder : tw_path_of(path);
}

static bool check_no_crowd(const char *folder, TwError *error) {
    return !has_file(folder, TW_SURVIVAL_NAME) ||
           tw_fail_at(error, folder, 0,
                      "holds a crowd of 'tankwars survive' (" TW_SURVIVAL_NAME ")");
}

bool tw_run_folder_check_unused(const char *folder, TwError *error) {
    return check_no_crowd(folder, error) && (!has_file(folder, TW_CHECKPOINT_NAME) ||
                                             tw_fail_at(error, folder, 0, "holds a run already"));
}

static void note_occupant(void *context, const char *name) {
    /* What a kill during the first save leaves, and what systems put in every folder. */
    static const char *const HARMLESS[] = {(TW_CHECKPOINT_NAME TW_PARTIAL_SUFFIX),
                                           (TW_SURVIVAL_NAME TW_PARTIAL_SUFFIX),
                                           ".DS_Store",
                                           "desktop.ini",
                                           "Thumbs.db",
                                           "lost+found",
                                           NULL};
    if (!tw_text_is_among(name, HARMLESS)) {
        *(TwPath *)context = tw_path_of(name);
    }
}

bool tw_run_folder_note_rules(const char *folder, uint32_t rules_version, TwError *notice) {
    const bool older = rules_version < TW_RULES_VERSION;
    if (older) {
        tw_fail_at(notice, folder, 0, "begun under rules %u, and now runs under the newer rules %d",
                   rules_version, TW_RULES_VERSION);
    }
    return older;
}

bool tw_run_folder_check_empty(const char *folder, TwError *error) {
    TwPath occupant = {""};
    return tw_run_folder_check_unused(folder, error) &&
           tw_folder_list(folder, note_occupant, &occupant, error) &&
           (occupant.text[0] == '\0' ||
            tw_fail_at(error, folder, 0,
                       "holds something else (%.100s); a new run needs a new or empty folder",
                       occupant.text));
}

/* Only a newer run.ini is a failure. Of a missing or damaged one the record says what it can. */
static bool read_record(TwRunRecord *record, const char *folder, TwError *error) {
    *record = (TwRunRecord){0};
    TwRecipe recipe;
    if (has_file(folder, TW_RECORD_NAME) &&
        tw_recipe_read(&recipe, record, tw_path_join(folder, TW_RECORD_NAME).text, NULL, error)) {
        tw_recipe_free(&recipe);
    }
    return !record->newer;
}

/* The text files are written last, and the record last of them, so it tells how far a save got. */
static void compare_text_files(TwRunOrigin *origin, const TwEvolution *evolution,
                               const TwRunRecord *record, const char *folder) {
    const TwHistory *history = &evolution->history;
    const bool ours = record->has_seed && record->seed == evolution->seed &&
                      record->generations <= history->generations;
    origin->text_generations = record->generations;
    origin->incomplete = !ours || record->generations < history->generations ||
                         record->imported != tw_history_imported(history) ||
                         has_file(folder, OLD_STAGE);
    for (size_t file = 0; file < TW_TEXT_FILES; file++) {
        const bool there = has_file(folder, text_name(file));
        origin->foreign_text = origin->foreign_text || (there && !ours);
        origin->incomplete = origin->incomplete || (!there && file < text_count(evolution)) ||
                             has_file(folder, tw_file_partial_path(text_name(file)).text);
    }
}

static bool load_checkpoint(TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                            TwError *error) {
    TwRunRecord record;
    if (!read_record(&record, folder, error) ||
        !tw_checkpoint_read(tw_path_join(folder, TW_CHECKPOINT_NAME).text, evolution,
                            &origin->rules_version, error)) {
        return false;
    }
    compare_text_files(origin, evolution, &record, folder);
    if (!tw_run_folder_note_rules(folder, origin->rules_version, &origin->notice) &&
        origin->foreign_text) {
        tw_fail_at(&origin->notice, folder, 0, "the text files " FOREIGN);
    }
    return true;
}

bool tw_run_folder_load_origin(TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                               TwError *error) {
    const TwPath whole = tw_run_folder_of(folder);
    folder = whole.text;
    if (!check_no_crowd(folder, error) || !tw_snapshots_check_version(folder, error)) {
        return false;
    }
    if (!has_file(folder, TW_CHECKPOINT_NAME)) {
        *origin = (TwRunOrigin){
            .rules_version = TW_RULES_VERSION, .foreign_text = true, .incomplete = true};
        const bool ok = tw_import_run(evolution, &origin->notice, folder, error);
        if (!has_file(folder, TW_CHECKPOINT_NAME)) {
            return ok;
        }
        /* Another program has saved meanwhile, perhaps between the reading of the two files. */
        if (ok) {
            tw_evolution_free(evolution);
        }
    }
    *origin = (TwRunOrigin){0};
    return load_checkpoint(evolution, origin, folder, error);
}

bool tw_run_folder_load(TwEvolution *evolution, const char *folder, TwError *error) {
    TwRunOrigin origin;
    return tw_run_folder_load_origin(evolution, &origin, folder, error);
}

/* A save that was cut short leaves a file of any generation from the record's on. If no snapshot of
 * that one is left, only the file's three lines of history can be compared. */
static bool is_foreign_population(const TwEvolution *evolution, uint32_t recorded, TwRole role,
                                  const char *folder) {
    TwBuffer there = {0};
    /* One that is missing has nothing to keep, and one that cannot be read cannot be copied. */
    if (!tw_file_read(original_path(folder, POPULATIONS + role).text, UINT32_MAX, &there,
                      TW_IGNORE_ERROR)) {
        tw_buffer_free(&there);
        return false;
    }
    TwHistory history = evolution->history;
    const unsigned long generation = strtoul(there.data, NULL, 10);
    const bool lags = generation >= recorded && generation < history.generations;
    TwEvolution earlier = {0};
    if (lags) {
        history.generations = (uint32_t)generation;
        tw_snapshots_nearest(folder, evolution, history.generations, &earlier);
    }
    const bool known = !lags || (generation > 0 && earlier.history.generations == generation);
    TwBuffer ours = {0};
    tw_population_file_write(&ours, &history, role,
                             known ? &(lags ? &earlier : evolution)->populations[role]
                                   : &(TwPopulation){0});
    const bool foreign =
        strncmp(there.data, ours.data, known ? SIZE_MAX : ours.size - strlen("0\n")) != 0;
    tw_evolution_free(&earlier);
    tw_buffer_free(&there);
    tw_buffer_free(&ours);
    return foreign;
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

/* What a save writes in that file. Free it. */
static TwBuffer text_of(const TwEvolution *evolution, uint32_t rules_version, size_t file) {
    TwBuffer text = {0};
    if (file == RECORD) {
        write_record(&text, evolution, rules_version);
    } else if (file == HISTORY) {
        tw_history_file_write(&text, &evolution->history);
    } else if (file < text_count(evolution)) {
        const TwRole role = (TwRole)(file - POPULATIONS);
        tw_population_file_write(&text, &evolution->history, role, &evolution->populations[role]);
    }
    return text;
}

static bool history_lags(const TwEvolution *evolution, const char *folder) {
    TwBuffer there = {0};
    size_t lines = 0;
    /* One that cannot be read counts as empty. */
    tw_file_read(original_path(folder, HISTORY).text, UINT32_MAX, &there, TW_IGNORE_ERROR);
    for (size_t i = 0; i < there.size; i++) {
        lines += there.data[i] == '\n';
    }
    tw_buffer_free(&there);
    return lines <= evolution->history.generations;
}

/* Notes the hashes of the text files. Returns the name of one that has changed, or NULL. */
static const char *look_at_text_files(TwRunOrigin *origin, const char *folder) {
    const char *changed = NULL;
    for (size_t file = 0; file < TW_TEXT_FILES; file++) {
        const uint32_t hash = tw_file_hash(original_path(folder, file).text);
        changed = hash != 0 && hash != origin->hashes[file] ? text_name(file) : changed;
        origin->hashes[file] = hash != 0 ? hash : origin->hashes[file];
    }
    return changed;
}

void tw_run_folder_find_edits(const TwEvolution *evolution, TwRunOrigin *origin,
                              const char *folder) {
    look_at_text_files(origin, folder);
    if (origin->foreign_text) {
        return;
    }
    const uint32_t recorded = origin->text_generations;
    origin->incomplete = origin->incomplete || history_lags(evolution, folder);
    if (is_foreign_population(evolution, recorded, TW_DRIVER, folder) ||
        is_foreign_population(evolution, recorded, TW_GUNNER, folder)) {
        tw_fail_at(&origin->notice, folder, 0, "the population files " FOREIGN);
    } else if (recorded == evolution->history.generations &&
               tw_recipe_file_was_edited(tw_path_join(folder, TW_RECORD_NAME).text,
                                         &evolution->recipe, evolution->seed)) {
        tw_fail_at(&origin->notice, folder, 0,
                   "edits to " TW_RECORD_NAME " change nothing, and a save keeps them in " ORIGINALS
                   "/; to change the run, use 'tankwars train --set KEY=VALUE'");
    } else {
        return;
    }
    origin->foreign_text = origin->incomplete = true;
}

/* Renames each on its own. The record stays behind with a population, since no population may be
 * older than it says. Fills in `lag` for a file that stays as it was. */
static void commit_text_files(const char *folder, size_t count, TwError *lag) {
    bool populations = true;
    for (size_t file = POPULATIONS; file < count; file++) {
        populations =
            tw_file_commit(tw_path_join(folder, text_name(file)).text, lag) && populations;
    }
    const bool history = tw_file_commit(tw_path_join(folder, TW_HISTORY_NAME).text, lag);
    const TwPath record = tw_path_join(folder, TW_RECORD_NAME);
    const TwPath stage = tw_path_join(folder, OLD_STAGE);
    if (!populations) {
        tw_system_remove(tw_file_partial_path(record.text).text);
    } else if (tw_file_commit(record.text, lag) && history && tw_path_exists(stage.text)) {
        tw_system_sync_folder(folder);
        tw_path_remove_tree(stage.text);
    }
}

static bool save_text_files(const TwEvolution *evolution, uint32_t rules_version,
                            const char *folder, TwError *lag, TwError *error) {
    const size_t count = text_count(evolution);
    for (size_t file = 0; file < count; file++) {
        TwBuffer text = text_of(evolution, rules_version, file);
        const bool ok = tw_file_prepare(tw_path_join(folder, text_name(file)).text, text.data,
                                        text.size, error);
        tw_buffer_free(&text);
        if (!ok) {
            while (file-- > 0) {
                tw_system_remove(
                    tw_file_partial_path(tw_path_join(folder, text_name(file)).text).text);
            }
            return false;
        }
    }
    commit_text_files(folder, count, lag);
    return true;
}

bool tw_run_folder_save_checkpoint(const TwEvolution *evolution, uint32_t rules_version,
                                   const char *folder, TwError *error) {
    if (!tw_checkpoint_write(tw_path_join(folder, TW_CHECKPOINT_NAME).text, evolution,
                             rules_version, error)) {
        return false;
    }
    tw_system_sync_folder(folder); /* so that a power cut cannot put the text files ahead of it */
    return evolution->history.generations == 0 || tw_snapshots_add(folder, evolution, error);
}

static bool save(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                 TwError *lag, TwError *error) {
    return tw_run_folder_save_checkpoint(evolution, rules_version, folder, error) &&
           save_text_files(evolution, rules_version, folder, lag, error);
}

/* Whoever opens the run finds a file that lags, and mends it. */
bool tw_run_folder_save(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                        TwError *error) {
    return save(evolution, rules_version, folder, TW_IGNORE_ERROR, error);
}

typedef struct Original {
    const char *name;
    TwBuffer contents;
    bool ours; /* the save will write just that */
} Original;

static bool holds(const char *path, const TwBuffer *contents) {
    TwBuffer there = {0};
    const bool same = tw_file_read(path, contents->size, &there, TW_IGNORE_ERROR) &&
                      there.size == contents->size &&
                      memcmp(there.data, contents->data, there.size) == 0;
    tw_buffer_free(&there);
    return same;
}

static TwPath copies_folder(const char *folder, uint32_t number) {
    return tw_path_join(folder, number > 1 ? tw_format(ORIGINALS "-%u", number).text : ORIGINALS);
}

/* After a save that was cut short, some are the run's own and the rest were copied already. */
static bool are_safe(const char *folder, const Original *files, size_t count, TwPath *copies) {
    for (uint32_t number = 1;; number++) {
        *copies = copies_folder(folder, number);
        bool safe = true;
        for (size_t i = 0; safe && i < count; i++) {
            safe = files[i].ours ||
                   holds(tw_path_join(copies->text, files[i].name).text, &files[i].contents);
        }
        if (safe || !tw_path_exists(copies->text)) {
            return safe;
        }
    }
}

/* A try that was killed has left some of the same files, and its subfolder is used again. */
static TwPath find_room(const char *folder, const Original *files, size_t count) {
    for (uint32_t number = 1;; number++) {
        const TwPath subfolder = copies_folder(folder, number);
        bool fits = tw_path_is_folder(subfolder.text) || !tw_path_exists(subfolder.text);
        for (size_t i = 0; fits && i < count; i++) {
            const TwPath copy = tw_path_join(subfolder.text, files[i].name);
            fits = !tw_path_exists(copy.text) || holds(copy.text, &files[i].contents);
        }
        if (fits) {
            return subfolder;
        }
    }
}

static bool write_copies(const char *copies, const Original *files, size_t count, TwError *error) {
    bool ok = tw_folder_make(copies, error);
    for (size_t i = 0; ok && i < count; i++) {
        ok = tw_file_write(tw_path_join(copies, files[i].name).text, files[i].contents.data,
                           files[i].contents.size, error);
    }
    if (ok) {
        tw_system_sync_folder(copies);
    }
    return ok;
}

/* Copies the text files into a subfolder, and overwrites nothing. */
static bool keep_originals(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                           TwPath *copies, TwError *error) {
    Original files[TW_TEXT_FILES] = {0};
    size_t count = 0;
    bool ok = true;
    for (size_t file = 0; ok && file < TW_TEXT_FILES; file++) {
        if (has_original(folder, file)) {
            const TwPath path = original_path(folder, file);
            TwBuffer ours = text_of(evolution, rules_version, file);
            Original *original = &files[count++];
            original->name = text_name(file);
            original->ours = ours.size > 0 && holds(path.text, &ours);
            ok = tw_file_read(path.text, UINT32_MAX, &original->contents, error);
            tw_buffer_free(&ours);
        }
    }
    if (ok && !(has_file(folder, TW_CHECKPOINT_NAME) && are_safe(folder, files, count, copies))) {
        *copies = find_room(folder, files, count);
        ok = write_copies(copies->text, files, count, error);
    }
    for (size_t i = 0; i < count; i++) {
        tw_buffer_free(&files[i].contents);
    }
    return ok;
}

bool tw_run_folder_update(const TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                          TwError *error) {
    TwRunOrigin seen = *origin;
    const char *changed = look_at_text_files(&seen, folder);
    TwPath copies;
    if ((changed || origin->foreign_text) &&
        !keep_originals(evolution, origin->rules_version, folder, &copies, error)) {
        return false;
    }
    if (changed) {
        tw_fail_at(&origin->notice, folder, 0,
                   "%s was changed while the run was open. That does not change the run, and the "
                   "text files are kept in %s/. To start from population files, put them in a new "
                   "folder; to change settings, use 'tankwars train --set KEY=VALUE'",
                   changed, tw_path_name(copies.text));
    }
    TwError lag = {""};
    const bool ok = save(evolution, origin->rules_version, folder, &lag, error);
    if (lag.message[0] && !origin->lags && !changed) {
        tw_fail(&origin->notice,
                "%s. The run is saved, and that file will follow once it can be replaced",
                lag.message);
    }
    origin->lags = ok ? lag.message[0] != '\0' : origin->lags;
    look_at_text_files(origin, folder);
    origin->foreign_text = false;
    origin->incomplete = origin->incomplete && !ok;
    return ok;
}
