/* The runs of a study. They are ordinary run folders, numbered seed by seed within a variant. */
#ifndef TW_RUN_STUDY_H
#define TW_RUN_STUDY_H

#include "base/file.h"
#include "evolve/evolution.h"
#include "store/study_file.h"

/* Called between pieces of work on run number `run`. Returning false stops the study. */
typedef struct TwStudyWatcher {
    bool (*notify)(void *context, uint32_t run, double share_done);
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

/* Starts or carries on every unfinished run. Being stopped is a failure, with all saved. */
bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error);

/* The failure of a study that its watcher stopped. Returns false. */
bool tw_study_stopped(TwError *error);

#endif
