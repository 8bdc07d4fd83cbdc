/* Reading and writing the files of a run. */
#ifndef TW_STORE_RUN_FOLDER_H
#define TW_STORE_RUN_FOLDER_H

#include "evolve/evolution.h"

/* Whether the folder has a checkpoint or a population file, whole or not. */
bool tw_run_folder_holds_run(const char *folder);

/* Reads the checkpoint, or else drivers.txt and gunners.txt. Writes nothing. */
bool tw_run_folder_load(TwEvolution *evolution, const char *folder, TwError *error);

#endif
