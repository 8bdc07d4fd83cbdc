/* Reading and writing the files of a run. */
#ifndef TW_STORE_RUN_FOLDER_H
#define TW_STORE_RUN_FOLDER_H

#include "evolve/evolution.h"
#include "platform/path.h"

#define TW_CHECKPOINT_NAME "checkpoint.tw"
#define TW_HISTORY_NAME "history.csv"
#define TW_SURVIVAL_NAME "survival.tw"

enum {
    TW_TEXT_FILES = 2 + TW_ROLES /* the record, the history and the populations */
};

/* Where a loaded run came from. */
typedef struct TwRunOrigin {
    uint32_t rules_version;    /* that it began under */
    uint32_t text_generations; /* how far the text files have got */
    bool foreign_text;         /* there are text files that do not follow from the checkpoint */
    bool incomplete;           /* the folder lacks something that a whole save leaves */
    bool lags;                 /* the last save could not replace some text file */
    TwError notice;            /* what to tell whoever goes on with it; "" if nothing */
    uint32_t hashes[TW_TEXT_FILES]; /* of the text files, as they were last seen */
} TwRunOrigin;

/* Whether the folder has a checkpoint or a population file, whole or not. */
bool tw_run_folder_holds_run(const char *folder);

/* The run's folder, if the path is of a file that every run has; else the path. */
TwPath tw_run_folder_of(const char *path);

/* Fails if the folder holds anything that matters. */
bool tw_run_folder_check_empty(const char *folder, TwError *error);

/* Says whether a run or a crowd began under older rules, and if so fills in the notice. */
bool tw_run_folder_note_rules(const char *folder, uint32_t rules_version, TwError *notice);

/* Fails if the folder has a checkpoint, of a run or of survival. */
bool tw_run_folder_check_unused(const char *folder, TwError *error);

/* Reads the checkpoint, or else drivers.txt and gunners.txt. Writes nothing, and needs no lock.
 * Refuses a folder with any file of a newer version. It also takes a run's file for its folder, and
 * what tw_population_find takes. */
bool tw_run_folder_load(TwEvolution *evolution, const char *folder, TwError *error);
bool tw_run_folder_load_origin(TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                               TwError *error);

/* Notes in `origin` if the user has replaced a population file or edited run.ini. For those who
 * will save there: it takes as long as a save. */
void tw_run_folder_find_edits(const TwEvolution *evolution, TwRunOrigin *origin,
                              const char *folder);

/* Writes the checkpoint, and then all that follows from it. A text file that cannot be replaced, as
 * when another program holds it open, stays as it was and is no failure. */
bool tw_run_folder_save(const TwEvolution *evolution, uint32_t rules_version, const char *folder,
                        TwError *error);

/* The first part of that, which is enough to go on from: the checkpoint and a snapshot. */
bool tw_run_folder_save_checkpoint(const TwEvolution *evolution, uint32_t rules_version,
                                   const char *folder, TwError *error);

/* A save by the run that has the folder open. It first copies the text files into a subfolder if
 * they are foreign or have changed since they were last seen, and then sets the notice for the
 * latter, and when a text file begins to lag. */
bool tw_run_folder_update(const TwEvolution *evolution, TwRunOrigin *origin, const char *folder,
                          TwError *error);

#endif
