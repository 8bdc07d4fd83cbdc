#include "run/study.h"

#include <inttypes.h>
#include <stdio.h>

#include "run/resume.h"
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

bool tw_study_run_load(TwEvolution *evolution, const TwStudy *study, const char *folder,
                       uint32_t run, TwError *error) {
    const TwPath path = tw_study_run_folder(study, folder, run);
    if (!tw_run_folder_holds_run(path.text)) {
        return tw_fail_at(error, path.text, 0, "this run of the study is missing");
    }
    if (!tw_run_folder_load(evolution, path.text, error)) {
        return false;
    }
    const uint32_t wanted = tw_study_run_variant(study, run)->recipe.first.generations;
    const uint32_t done = evolution->history.generations;
    const bool ok =
        check_belongs(evolution, study, run, path.text, error) &&
        (done >= wanted || tw_fail_at(error, path.text, 0,
                                      "this run has only %u of its %u generations", done, wanted));
    if (!ok) {
        tw_evolution_free(evolution);
    }
    return ok;
}

static bool finish_run(TwRun *run, uint32_t number, uint32_t length, TwEngine *engine,
                       TwStudyWatcher watcher, TwError *error) {
    const TwHistory *history = &tw_run_evolution(run)->history;
    const uint32_t before = history->generations;
    bool stopped = false;
    while (history->generations < length && !stopped) {
        if (!tw_run_step(run, engine, error)) {
            return false;
        }
        stopped = !watcher.notify(watcher.context, number, (double)history->generations / length);
    }
    return (history->generations == before || tw_run_save(run, error)) &&
           (!stopped || tw_study_stopped(error));
}

bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error) {
    bool ok = true;
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        const TwRecipe *recipe = &tw_study_run_variant(study, number)->recipe;
        const TwPath path = tw_study_run_folder(study, folder, number);
        TwRun *run =
            tw_run_folder_holds_run(path.text)
                ? tw_run_open(path.text, error)
                : tw_run_create(path.text, recipe, tw_study_run_seed(study, number), error);
        if (run == NULL) {
            return false;
        }
        ok = check_belongs(tw_run_evolution(run), study, number, path.text, error) &&
             finish_run(run, number, recipe->first.generations, engine, watcher, error);
        tw_run_close(run);
    }
    return ok;
}
