/* The runs of a study. They are ordinary run folders, numbered seed by seed within a variant. */
#ifndef TW_STUDY_STUDY_H
#define TW_STUDY_STUDY_H

#include "evolve/evolution.h"
#include "platform/file.h"
#include "study/study_plan.h"

typedef struct TwStudyRun {
    uint32_t number, variant_index, seed_index;
    const TwVariant *variant;
    uint64_t seed;
    TwPath folder; /* STUDY/runs/VARIANT/seed-N */
} TwStudyRun;

typedef struct TwStudyWatcher {
    /* Called between pieces of work on a run. Returning false stops the study. */
    bool (*notify)(void *context, const TwStudyRun *run, double share_done);
    void (*tell)(void *context, const char *news); /* as of a TwWatcher */
    void *context;
} TwStudyWatcher;

uint32_t tw_study_run_count(const TwStudy *study);

/* `folder` is the study's. */
TwStudyRun tw_study_run(const TwStudy *study, const char *folder, uint32_t number);

/* Fails if the run is missing, unfinished, or not the one that the study describes. */
bool tw_study_run_load(TwEvolution *evolution, const TwStudyRun *run, TwError *error);

/* Makes the folder of a study and locks it. It must not be that of a run. */
bool tw_study_lock(const char *folder, TwFolderLock *lock, TwError *error);

/* Copies into the folder each foe that came from a file and has no copy there yet. */
bool tw_study_keep_foes(const TwStudy *study, const char *folder, TwError *error);

/* Gives the recipes the crews that the runs in the folder were bred with, so that no later run
 * meets others under the same names. */
void tw_study_follow_runs(TwStudy *study, const char *folder);

/* Appends a line for each crew that is no longer like its copy. */
void tw_study_changed_foes(TwBuffer *out, const TwStudy *study, const char *folder);

/* Starts or carries on every unfinished run, but writes nothing if the folder of any holds what is
 * not that run. Being stopped is a failure, with all saved. */
bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error);

/* The failure of a study that its watcher stopped. Returns false. */
bool tw_study_stopped(TwError *error);

/* Appends one word, in quotes if a POSIX shell would make anything else of it. */
void tw_shell_word(TwBuffer *out, const char *word);

/* A line for each run: a `train` command that depends on no other, and may be run again. Fails if
 * a path has a line break in it, a variant has `from`, or a crew of a recipe has changed. */
bool tw_study_commands(TwBuffer *out, const TwStudy *study, const char *program, const char *folder,
                       uint32_t threads, TwError *error);

#endif
