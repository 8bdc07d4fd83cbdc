/* The runs of a study. They are ordinary run folders, numbered seed by seed within a variant. */
#ifndef TW_STUDY_STUDY_H
#define TW_STUDY_STUDY_H

#include "evolve/evolution.h"
#include "platform/file.h"
#include "study/study_plan.h"

typedef struct TwStudyWatcher {
    /* Called between pieces of work on run number `run`. Returning false stops the study. */
    bool (*notify)(void *context, uint32_t run, double share_done);
    void (*tell)(void *context, const char *news); /* as of a TwWatcher */
    void *context;
} TwStudyWatcher;

uint32_t tw_study_run_count(const TwStudy *study);
const TwVariant *tw_study_run_variant(const TwStudy *study, uint32_t run);
uint64_t tw_study_run_seed(const TwStudy *study, uint32_t run);

/* FOLDER/runs/VARIANT/seed-N */
TwPath tw_study_run_folder(const TwStudy *study, const char *folder, uint32_t run);

/* Fails if the run is missing, unfinished, or not the one that the study describes. */
bool tw_study_run_load(TwEvolution *evolution, const TwStudy *study, const char *folder,
                       uint32_t run, TwError *error);

/* Makes the folder of a study and locks it. It must not be that of a run. */
bool tw_study_claim(const char *folder, TwFolderLock *lock, TwError *error);

/* Starts or carries on every unfinished run, but writes nothing if the folder of any holds what is
 * not that run. Being stopped is a failure, with all saved. */
bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error);

/* The failure of a study that its watcher stopped. Returns false. */
bool tw_study_stopped(TwError *error);

/* Appends one word, in quotes if a POSIX shell would make anything
 * else of it. */
void tw_shell_word(TwBuffer *out, const char *word);

/* A line for each run: a `train` command that depends on no other, and may be run again. Fails if
 * a path has a line break in it. */
bool tw_study_commands(TwBuffer *out, const TwStudy *study, const char *program, const char *folder,
                       uint32_t threads, TwError *error);

#endif
