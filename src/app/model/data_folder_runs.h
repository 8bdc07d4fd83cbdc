/* Making, copying and deleting the runs in the data folder. */
#ifndef TW_APP_MODEL_DATA_FOLDER_RUNS_H
#define TW_APP_MODEL_DATA_FOLDER_RUNS_H

#include "app/model/data_folder.h"
#include "run/run.h"

TwRun *tw_data_folder_create(TwDataFolder *folders, const TwRecipe *recipe, uint64_t seed,
                             TwError *error);

bool tw_data_folder_can_read(const char *folder, TwError *error);

/* Goes on in the folder if it is writable and one of the user's own; or, if `anywhere`, any
 * writable run that is not bundled. Otherwise it goes on in a copy. */
TwRun *tw_data_folder_load(TwDataFolder *folders, const char *folder, bool anywhere,
                           TwError *error);

/* Copies the population in two files, which may have any names and be in any folders. */
TwRun *tw_data_folder_import(TwDataFolder *folders, const TwPath files[TW_ROLES], TwError *error);

/* The data folder remembers which run a fork came from, in ROOT/parents/FORK. */
bool tw_data_folder_note_parent(const TwDataFolder *folders, const char *fork, const char *parent,
                                TwError *error);

/* False if the run is no fork, or its parent is gone. */
bool tw_data_folder_load_parent(const TwDataFolder *folders, const char *fork, TwEvolution *parent);

/* Deletes a run's folder with all in it, unless a program has it open. Links are not followed. */
bool tw_data_folder_delete(const TwDataFolder *folders, const char *folder, TwError *error);

#endif
