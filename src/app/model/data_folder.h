/* Where the user's work is kept, and the runs bundled with the game. */
#ifndef TW_APP_MODEL_DATA_FOLDER_H
#define TW_APP_MODEL_DATA_FOLDER_H

#include <time.h>

#include "app/model/saving.h"
#include "base/format.h"
#include "run/run.h"
#include "store/tank_file.h"

#define TW_RUNS_FOLDER "runs"
#define TW_CROWDS_FOLDER "crowds"
#define TW_LATEST_CROWD "latest.txt" /* among them: the name of the one to go on with */
#define TW_ARENAS_FOLDER "arenas"
#define TW_BOUTS_FOLDER "bouts"

/* The name of a run's tank or of an arena; "" if it goes by that of its folder or file. */
typedef struct TwTitle {
    char text[TW_CARD_NAME_MAX];
} TwTitle;

static inline const char *tw_title_or(const TwTitle *title, const char *otherwise) {
    return title->text[0] ? title->text : otherwise;
}

typedef struct TwListedRun {
    char name[256];
    TwTitle title;
    bool bundled;
    bool arena;           /* it is the file of an arena, and no run */
    uint32_t generations; /* 0 if that cannot be told at a glance */
    time_t saved;
    bool marked; /* by the user, to be deleted */
} TwListedRun;

typedef struct TwDataFolder {
    TwPath data;
    TwSaving saving;
    TwPath bundled;    /* empty if there is no such folder */
    TwListedRun *runs; /* the user's, newest first, and then bundled ones by name */
    size_t run_count, run_capacity;
} TwDataFolder;

/* With no `data_folder` it takes the one that the system has for this user. It need not be one that
 * can be made or written. */
bool tw_data_folder_open(TwDataFolder *folders, const char *data_folder, TwError *error);
void tw_data_folder_free(TwDataFolder *folders);

/* DATA/FOLDER/STEM-DATE-TIME, with a count if that is taken or waits to be saved, and then the
 * ending. */
TwPath tw_data_folder_unused_path(const TwDataFolder *folders, const char *folder, const char *stem,
                                  const char *ending);

/* The same, and it makes DATA/FOLDER: for a copy that the user asks for, and wants now or never. */
bool tw_data_folder_new_path(const TwDataFolder *folders, const char *folder, const char *stem,
                             const char *ending, TwPath *path, TwError *error);

typedef struct TwRunKind {
    uint64_t seed;
    bool battles; /* it breeds a tank that can be the player's */
} TwRunKind;

TwRunKind tw_run_kind(const TwEvolution *evolution);

/* From the record, which is quick to read, or else from the run itself. */
bool tw_run_kind_read(TwRunKind *kind, const char *folder, TwError *error);

/* Its colours follow from the seed, and so does its name if that is NULL. */
TwRunTank tw_unnamed_tank(TwRunKind kind, const char *name);

/* What a run's tank.ini has, or will have once it is saved. `known` may be NULL. With no such file,
 * and after a failure, the tank is an unnamed one. */
bool tw_data_folder_tank(const TwDataFolder *folders, const char *folder, const TwRunKind *known,
                         TwRunTank *tank, TwError *error);

/* Of one that could be read just now. A save that fails `waits`, or else is given up. */
void tw_data_folder_save_tank(TwDataFolder *folders, const char *folder, const TwRunTank *tank,
                              bool waits);

/* Of a run, or of an arena, whose title is kept in DATA/names. Setting one fails if it is no fit
 * name, or the run's tank.ini cannot be read. */
TwTitle tw_data_folder_title(const TwDataFolder *folders, const char *path);
bool tw_data_folder_set_title(TwDataFolder *folders, const char *path, const char *title,
                              TwError *error);
void tw_data_folder_forget_title(TwDataFolder *folders, const char *path);

/* Moves the names that release 0.2.0 kept in DATA/names/runs into their runs. */
void tw_data_folder_move_titles(TwDataFolder *folders);

/* Fills `runs`, with the runs or else with the user's arenas. */
void tw_data_folder_list(TwDataFolder *folders, bool arenas);
TwPath tw_data_folder_path(const TwDataFolder *folders, const TwListedRun *run);

/* Whether both are one run's folder, however they are spelled. It need not be there yet. */
bool tw_same_run(const char *first, const char *second);

/* Whether a run's folder lies among the user's own, or the bundled ones. */
bool tw_data_folder_owns(const TwDataFolder *folders, const char *folder);
bool tw_data_folder_is_bundled(const TwDataFolder *folders, const char *folder);

/* The rest makes, copies and deletes the runs there. A run is made even if it cannot be saved yet.
 */
TwRun *tw_data_folder_create(TwDataFolder *folders, const TwRecipe *recipe, uint64_t seed,
                             TwError *error);

/* Gives a folder to a run that has none. */
void tw_data_folder_place(const TwDataFolder *folders, TwRun *run, const char *stem);

/* Closes it, or else keeps it until it can be saved or is loaded again. */
void tw_data_folder_close_run(TwDataFolder *folders, TwRun *run);

/* What the user is told that the run in that folder is called. */
TwFormatted tw_data_folder_describe_run(const TwDataFolder *folders, const char *folder);

bool tw_data_folder_can_read(const char *folder, TwError *error);

/* Goes on in the folder if it is one of the user's own; or, if `anywhere`, any writable run that is
 * not bundled. Otherwise it goes on in a copy, as it does if that one run is read-only. */
TwRun *tw_data_folder_load(TwDataFolder *folders, const char *folder, bool anywhere,
                           TwError *error);

/* Copies the population in two files, which may have any names and be in any folders. */
TwRun *tw_data_folder_import(TwDataFolder *folders, const TwPath files[TW_ROLES], TwError *error);

/* The data folder remembers which run a fork came from, in DATA/parents/FORK. */
void tw_data_folder_note_parent(TwDataFolder *folders, const char *fork, const char *parent);

/* As it was noted; "" if the run is no fork. */
TwPath tw_data_folder_parent(const TwDataFolder *folders, const char *fork);

/* False if the run is no fork, or its parent is gone. */
bool tw_data_folder_load_parent(const TwDataFolder *folders, const char *fork, TwEvolution *parent);

/* Deletes an arena's file, or a run's folder with all in it, unless a program has that open. Links
 * are not followed. */
bool tw_data_folder_delete(TwDataFolder *folders, const char *path, TwError *error);

#endif
