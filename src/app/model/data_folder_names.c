/* The names of runs and arenas, and the rest of what a run's tank.ini has. */
#include "app/model/data_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/recipe_text.h"
#include "store/run_folder.h"
#include "store/text.h"

static const char NAMES[] = "names";

/* Such as DATA/names/arenas/NAME. Release 0.2.0 kept the names of runs there too. */
static TwPath title_note(const TwDataFolder *folders, const char *path) {
    const TwPath names = tw_path_join(folders->data.text, NAMES);
    TwPath parent = tw_path_of(path); /* which may not be there yet */
    const size_t name_at = (size_t)(tw_path_name(parent.text) - parent.text);
    parent.text[name_at > 0 ? name_at - 1 : 0] = '\0';
    parent = tw_system_true_path(name_at > 0 ? parent.text : ".");
    return tw_path_join(tw_path_join(names.text, tw_path_name(parent.text)).text,
                        tw_path_name(path));
}

/* Leaves the name as it is if there is no note, or a damaged one. */
static bool read_note(const TwDataFolder *folders, const char *path, TwCard *named) {
    TwBuffer text = {0};
    const bool read = tw_saving_read(&folders->saving, title_note(folders, path).text,
                                     TW_CARD_NAME_MAX, &text, TW_IGNORE_ERROR) &&
                      text.size > 0 && tw_card_rename(named, text.data, TW_IGNORE_ERROR);
    tw_buffer_free(&text);
    return read;
}

static bool is_of_battles(const TwRecipe *recipe, uint32_t generations) {
    return tw_recipe_settings(recipe, generations + 1).scoring == TW_SCORING_BATTLES &&
           !recipe->own_fitness[0];
}

TwRunKind tw_run_kind(const TwEvolution *evolution) {
    return (TwRunKind){evolution->seed,
                       is_of_battles(&evolution->recipe, evolution->history.generations)};
}

bool tw_run_kind_read(TwRunKind *kind, const char *folder, TwError *error) {
    TwRecipe recipe;
    TwRunRecord record = {0};
    TwEvolution evolution = {0};
    if (tw_recipe_read(&recipe, &record, tw_path_join(folder, TW_RECORD_NAME).text, NULL, error)) {
        *kind = (TwRunKind){record.seed, is_of_battles(&recipe, record.generations)};
        tw_recipe_free(&recipe);
        return true;
    }
    if (!tw_run_folder_load(&evolution, folder, error)) {
        return false;
    }
    *kind = tw_run_kind(&evolution);
    tw_evolution_free(&evolution);
    return true;
}

TwRunTank tw_unnamed_tank(TwRunKind kind, const char *name) {
    static const char *const kinds[] = {"Rusty",  "Plucky", "Iron",  "Sly",      "Grumpy", "Swift",
                                        "Mighty", "Dusty",  "Lucky", "Stubborn", "Wily"};
    static const char *const beasts[] = {"Badger", "Beetle", "Hippo", "Tortoise", "Hornet",
                                         "Walrus", "Otter",  "Bison", "Gecko",    "Mole",
                                         "Crab",   "Yak",    "Wombat"};
    const TwFormatted made_up = tw_format("%s %s", kinds[kind.seed % TW_COUNT(kinds)],
                                          beasts[kind.seed % TW_COUNT(beasts)]);
    TwRunTank tank = {.card = {.hull = TW_CARD_PALETTE[0],
                               .turret = TW_CARD_PALETTE[kind.seed % TW_CARD_COLOURS]}};
    tw_text_copy(tank.card.crew.name, TW_CARD_NAME_MAX, name ? name : made_up.text);
    return tank;
}

static TwPath tank_file(const char *folder) {
    return tw_path_join(folder, TW_TANK_FILE_NAME);
}

/* It does not make the folder, which the run has to do itself. */
static bool write_tank(void *tank, const char *path, TwError *error) {
    TwBuffer text = {0};
    tw_tank_file_write(&text, tank);
    return tw_file_write_and_free(path, &text, error);
}

static bool has_tank_file(const TwDataFolder *folders, const char *folder) {
    const TwPath file = tank_file(folder);
    return tw_path_exists(file.text) || tw_saving_find(&folders->saving, file.text);
}

bool tw_data_folder_tank(const TwDataFolder *folders, const char *folder, const TwRunKind *known,
                         TwRunTank *tank, TwError *error) {
    const TwSave *waiting = tw_saving_find(&folders->saving, tank_file(folder).text);
    if (waiting) {
        *tank = *(const TwRunTank *)waiting->data;
        return true;
    }
    TwRunKind kind = known ? *known : (TwRunKind){0};
    if (!known && !has_tank_file(folders, folder)) { /* a damaged run goes by its folder's name */
        tw_run_kind_read(&kind, folder, TW_IGNORE_ERROR);
    }
    const bool made_up =
        kind.battles && (tw_data_folder_owns(folders, folder) || !tw_path_exists(folder));
    *tank = tw_unnamed_tank(kind, made_up ? NULL : tw_path_name(folder));
    read_note(folders, folder, &tank->card);
    return tw_tank_file_read(tank, folder, error);
}

void tw_data_folder_save_tank(TwDataFolder *folders, const char *folder, const TwRunTank *tank,
                              bool waits) {
    const TwPath file = tank_file(folder);
    waits = waits || tw_saving_find(&folders->saving, file.text);
    if (!tw_saving_add(
            &folders->saving, tw_format("the tank %s", tank->card.crew.name).text, file.text,
            (TwSave){write_tank, tw_duplicate(tank, 1, sizeof *tank), .release = free}) &&
        !waits) {
        tw_saving_cancel(&folders->saving, file.text);
    }
}

static bool is_arena(const char *path) {
    return tw_path_ends_in(path, ".ini") && !tw_path_is_folder(path);
}

TwTitle tw_data_folder_title(const TwDataFolder *folders, const char *path) {
    TwTitle title = {""};
    TwRunTank tank = {0};
    if (is_arena(path)) {
        read_note(folders, path, &tank.card);
    } else if (tw_path_is_folder(path) || has_tank_file(folders, path)) {
        tw_data_folder_tank(folders, path, NULL, &tank, TW_IGNORE_ERROR);
    }
    if (strcmp(tank.card.crew.name, tw_path_name(path)) != 0) {
        tw_text_copy(title.text, sizeof title.text, tank.card.crew.name);
    }
    return title;
}

bool tw_data_folder_set_title(TwDataFolder *folders, const char *path, const char *title,
                              TwError *error) {
    const bool arena = is_arena(path);
    TwRunTank tank = {0};
    if (!(arena || tw_data_folder_tank(folders, path, NULL, &tank, error)) ||
        !tw_card_rename(&tank.card, title, error)) {
        return false;
    }
    const char *name = tank.card.crew.name;
    if (arena) {
        tw_saving_write(&folders->saving, tw_format("the name %s", name).text,
                        title_note(folders, path).text, name, strlen(name));
    } else {
        tw_data_folder_save_tank(folders, path, &tank, true);
    }
    return true;
}

void tw_data_folder_forget_title(TwDataFolder *folders, const char *path) {
    const TwPath note = title_note(folders, path);
    tw_saving_cancel(&folders->saving, tank_file(path).text);
    tw_saving_cancel(&folders->saving, note.text);
    tw_system_remove(note.text);
}

/* The note goes at a later start, since a browser whose storage is full loses the new file but
 * takes the deletion. A name that cannot be moved stays where it is, and still counts. */
static void move_title(void *context, const char *name) {
    TwDataFolder *folders = context;
    const TwPath folder = tw_path_join(tw_path_join(folders->data.text, TW_RUNS_FOLDER).text, name);
    TwRunTank tank;
    if (!tw_run_folder_holds_run(folder.text) ||
        !tw_data_folder_tank(folders, folder.text, NULL, &tank, TW_IGNORE_ERROR)) {
        return;
    }
    if (has_tank_file(folders, folder.text)) {
        tw_data_folder_forget_title(folders, folder.text);
    } else {
        tw_data_folder_save_tank(folders, folder.text, &tank, false);
    }
}

void tw_data_folder_move_titles(TwDataFolder *folders) {
    const TwPath notes = tw_path_join(tw_path_join(folders->data.text, NAMES).text, TW_RUNS_FOLDER);
    tw_folder_list(notes.text, move_title, folders, TW_IGNORE_ERROR); /* most have no such folder */
}
