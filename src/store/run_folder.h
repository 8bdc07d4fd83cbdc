/* Reading and writing the files of a run. */
#ifndef TW_STORE_RUN_FOLDER_H
#define TW_STORE_RUN_FOLDER_H

#include "evolve/evolution.h"

#define TW_CHECKPOINT_NAME "checkpoint.tw"
#define TW_RECORD_NAME "run.ini"
#define TW_HISTORY_NAME "history.csv"

/* Where a loaded run came from. */
typedef struct TwRunOrigin {
    uint32_t rules_version; /* that it began under */
    bool imported;          /* from the population files, for want of a checkpoint */
    TwError notice;         /* what to tell whoever goes on with it; "" if nothing */
} TwRunOrigin;

/* Whether the folder has a checkpoint or a population file, whole or not. */
bool tw_run_folder_holds_run(const char *folder);

/* Fails if the folder holds anything that matters. */
bool tw_run_folder_check_empty(const char *folder, TwError *error);

/* Reads the checkpoint, or else drivers.txt and gunners.txt. Writes nothing. */
bool tw_run_folder_load(TwEvolution *evolution, const char *folder, TwError *error);
bool tw_run_folder_load_origin(TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                               TwError *error);

/* Writes the checkpoint, and then all that follows from it. */
bool tw_run_folder_save(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                        TwError *error);

/* Copies the text files that a save would replace into a new subfolder. */
bool tw_run_folder_keep_originals(const char *folder, TwError *error);

#endif
