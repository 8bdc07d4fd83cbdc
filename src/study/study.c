#include "study/study.h"

#include <inttypes.h>
#include <stdio.h>

#include "run/run.h"
#include "store/run_folder.h"

uint32_t tw_study_run_count(const TwStudy *study) {
    return study->variant_count * study->seed_count;
}

const TwVariant *tw_study_run_variant(const TwStudy *study, uint32_t run) {
    return &study->variants[run / study->seed_count];
}

uint64_t tw_study_run_seed(const TwStudy *study, uint32_t run) {
    return study->seeds[run % study->seed_count];
}

TwPath tw_study_run_folder(const TwStudy *study, const char *folder, uint32_t run) {
    char name[TW_STUDY_NAME_MAX + 32];
    snprintf(name, sizeof name, "runs/%s/seed-%" PRIu64, tw_study_run_variant(study, run)->folder,
             tw_study_run_seed(study, run));
    return tw_path_join(folder, name);
}

bool tw_study_stopped(TwError *error) {
    return tw_fail(error, "the study was stopped; the same command carries it on");
}

/* An edited study must not pass off old runs as its own. */
static bool check_belongs(const TwEvolution *evolution, const TwStudy *study, uint32_t run,
                          const char *path, TwError *error) {
    const TwRecipe *wanted = &tw_study_run_variant(study, run)->recipe;
    const bool same = evolution->seed == tw_study_run_seed(study, run)
                          ? tw_resume_check(&evolution->recipe, wanted, NULL, 0, error)
                          : tw_fail(error, "it has seed %" PRIu64, evolution->seed);
    return same || tw_fail_at(error, path, 0,
                              "not a run of this study: %s; remove it, or use another folder",
                              error->message);
}

static bool load_own(TwEvolution *evolution, const TwStudy *study, uint32_t run, const char *path,
                     TwError *error) {
    if (!tw_run_folder_load(evolution, path, error)) {
        return false;
    }
    const bool belongs = check_belongs(evolution, study, run, path, error);
    if (!belongs) {
        tw_evolution_free(evolution);
    }
    return belongs;
}

bool tw_study_run_load(TwEvolution *evolution, const TwStudy *study, const char *folder,
                       uint32_t run, TwError *error) {
    const TwPath path = tw_study_run_folder(study, folder, run);
    if (!tw_run_folder_holds_run(path.text)) {
        return tw_fail_at(error, path.text, 0, "this run of the study is missing");
    }
    if (!load_own(evolution, study, run, path.text, error)) {
        return false;
    }
    const uint32_t wanted = tw_study_run_variant(study, run)->recipe.first.generations;
    const uint32_t done = evolution->history.generations;
    if (done < wanted) {
        tw_evolution_free(evolution);
        return tw_fail_at(error, path.text, 0, "this run has only %u of its %u generations", done,
                          wanted);
    }
    return true;
}

bool tw_study_claim(const char *folder, TwFolderLock *lock, TwError *error) {
    return tw_run_folder_check_unused(folder, error) && tw_folder_make(folder, error) &&
           tw_folder_lock(folder, lock, error);
}

/* Fails unless the run's folder is missing, is empty, or holds that run. */
static bool check_folder(const TwStudy *study, const char *folder, uint32_t run, TwError *error) {
    const TwPath path = tw_study_run_folder(study, folder, run);
    if (!tw_run_folder_holds_run(path.text)) {
        return !tw_path_exists(path.text) || tw_run_folder_check_empty(path.text, error);
    }
    TwEvolution evolution;
    const bool ok = load_own(&evolution, study, run, path.text, error);
    if (ok) {
        tw_evolution_free(&evolution);
    }
    return ok;
}

/* One run of the study, on its way. */
typedef struct RunProgress {
    TwStudyWatcher watcher;
    uint32_t number, length;
    const TwHistory *history;
} RunProgress;

static bool notify(void *context) {
    const RunProgress *progress = context;
    return progress->watcher.notify(progress->watcher.context, progress->number,
                                    (double)progress->history->generations / progress->length);
}

static void tell(void *context, const char *news) {
    const RunProgress *progress = context;
    progress->watcher.tell(progress->watcher.context, news);
}

static bool train_run(const TwStudy *study, const char *folder, uint32_t number, TwEngine *engine,
                      TwStudyWatcher watcher, TwError *error) {
    const TwRecipe *recipe = &tw_study_run_variant(study, number)->recipe;
    const TwPath path = tw_study_run_folder(study, folder, number);
    TwRun *run = tw_run_folder_holds_run(path.text)
                     ? tw_run_open(path.text, error)
                     : tw_run_create(path.text, recipe, tw_study_run_seed(study, number), error);
    if (!run) {
        return false;
    }
    const TwEvolution *evolution = tw_run_evolution(run);
    RunProgress progress = {watcher, number, recipe->first.generations, &evolution->history};
    const bool ok =
        check_belongs(evolution, study, number, path.text, error) &&
        tw_run_train(run, engine, progress.length, (TwWatcher){notify, tell, &progress}, error) &&
        (evolution->history.generations >= progress.length || tw_study_stopped(error));
    tw_run_close(run);
    return ok;
}

bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error) {
    bool ok = true;
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        ok = check_folder(study, folder, number, error);
    }
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        ok = train_run(study, folder, number, engine, watcher, error);
    }
    return ok;
}
