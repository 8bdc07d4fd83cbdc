#include "study/study.h"

#include <inttypes.h>

#include "base/format.h"
#include "run/run.h"
#include "store/run_folder.h"
#include "store/text.h"

uint32_t tw_study_run_count(const TwStudy *study) {
    return study->variant_count * study->seed_count;
}

TwStudyRun tw_study_run(const TwStudy *study, const char *folder, uint32_t number) {
    TwStudyRun run = {.number = number,
                      .variant_index = number / study->seed_count,
                      .seed_index = number % study->seed_count};
    run.variant = &study->variants[run.variant_index];
    run.seed = study->seeds[run.seed_index];
    run.folder = tw_path_join(
        folder, tw_format("runs/%s/seed-%" PRIu64, run.variant->folder, run.seed).text);
    return run;
}

bool tw_study_stopped(TwError *error) {
    return tw_fail(error, "the study was stopped; the same command carries it on");
}

/* The recipe's crew of that one's name, if it is another. */
static const TwCrew *other_namesake(const TwRecipe *recipe, const TwCrew *crew) {
    const TwCrew *namesake = tw_recipe_crew(recipe, crew->name);
    return namesake && tw_crew_has_genes(crew) &&
                   !tw_crew_same_tank(tw_crew_ref(namesake), tw_crew_ref(crew))
               ? namesake
               : NULL;
}

/* The first that the folder holds of a variant, or "". */
static TwPath first_run(const TwStudy *study, const char *folder, uint32_t variant) {
    for (uint32_t seed = 0; seed < study->seed_count; seed++) {
        const TwStudyRun run = tw_study_run(study, folder, variant * study->seed_count + seed);
        if (tw_run_folder_holds_run(run.folder.text)) {
            return run.folder;
        }
    }
    return (TwPath){""};
}

/* Also in the variants that name the same crew, and have no run yet. */
static void follow_crew(TwStudy *study, const char *folder, uint32_t variant, const TwCrew *kept) {
    const TwCrew *found = other_namesake(&study->variants[variant].recipe, kept);
    if (!found || !tw_shape_equal(&found->shape, &kept->shape)) {
        return; /* a recipe may be fitted to that shape, so check_crews refuses it */
    }
    const TwCrew changed = *found;
    tw_text_copy(study->changed_crew, sizeof study->changed_crew, kept->name);
    for (uint32_t v = 0; v < study->variant_count; v++) {
        TwRecipe *recipe = &study->variants[v].recipe;
        if (tw_recipe_crew(recipe, kept->name) && !other_namesake(recipe, &changed) &&
            (v == variant || first_run(study, folder, v).text[0] == '\0')) {
            tw_recipe_add_crew(recipe, kept, TW_IGNORE_ERROR); /* replacing cannot fail */
        }
    }
}

void tw_study_follow_runs(TwStudy *study, const char *folder) {
    for (uint32_t v = 0; v < study->variant_count; v++) {
        if (study->variants[v].recipe.crew_count == 0) {
            continue;
        }
        const TwPath run = first_run(study, folder, v);
        TwEvolution evolution;
        if (run.text[0] == '\0' || !tw_run_folder_load(&evolution, run.text, TW_IGNORE_ERROR)) {
            continue; /* a damaged run is reported when the study checks them all */
        }
        for (size_t i = 0; i < evolution.recipe.crew_count; i++) {
            follow_crew(study, folder, v, &evolution.recipe.crews[i]);
        }
        tw_evolution_free(&evolution);
    }
}

static bool check_crews(const TwRecipe *of_run, const TwRecipe *wanted, TwError *error) {
    for (size_t i = 0; i < of_run->crew_count; i++) {
        if (other_namesake(wanted, &of_run->crews[i])) {
            return tw_fail(error, "it was bred with another crew under the name '%s'",
                           of_run->crews[i].name);
        }
    }
    return true;
}

/* An edited study must not pass off old runs as its own. */
static bool check_belongs(const TwEvolution *evolution, const TwStudyRun *run, TwError *error) {
    const bool same =
        evolution->seed == run->seed
            ? tw_resume_check(&evolution->recipe, &run->variant->recipe, NULL, 0, error) &&
                  check_crews(&evolution->recipe, &run->variant->recipe, error)
            : tw_fail(error, "it has seed %" PRIu64, evolution->seed);
    return same || tw_fail_at(error, run->folder.text, 0,
                              "not a run of this study: %s; remove it, or use another folder",
                              error->message);
}

/* It must have `least` generations. Free it after a success. */
static bool load(TwEvolution *evolution, const TwStudyRun *run, uint32_t least, TwError *error) {
    if (!tw_run_folder_load(evolution, run->folder.text, error)) {
        return false;
    }
    const uint32_t done = evolution->history.generations;
    const bool ok =
        check_belongs(evolution, run, error) &&
        (done >= least || tw_fail_at(error, run->folder.text, 0,
                                     "this run has only %u of its %u generations", done, least));
    if (!ok) {
        tw_evolution_free(evolution);
    }
    return ok;
}

bool tw_study_run_load(TwEvolution *evolution, const TwStudyRun *run, TwError *error) {
    if (!tw_run_folder_holds_run(run->folder.text)) {
        return tw_fail_at(error, run->folder.text, 0, "this run of the study is missing");
    }
    return load(evolution, run, run->variant->recipe.first.generations, error);
}

bool tw_study_lock(const char *folder, TwFolderLock *lock, TwError *error) {
    return tw_run_folder_check_unused(folder, error) && tw_folder_make(folder, error) &&
           tw_folder_lock(folder, lock, error);
}

/* Fails unless the run's folder is missing, is empty, or holds that run. */
static bool check_folder(const TwStudyRun *run, TwError *error) {
    const char *folder = run->folder.text;
    if (!tw_run_folder_holds_run(folder)) {
        return !tw_path_exists(folder) || tw_run_folder_check_empty(folder, error);
    }
    TwEvolution evolution;
    const bool ok = load(&evolution, run, 0, error);
    if (ok) {
        tw_evolution_free(&evolution);
    }
    return ok;
}

/* Passes what a run tells its watcher on to the study's. */
typedef struct Relay {
    TwStudyWatcher watcher;
    const TwStudyRun *run;
    const TwHistory *history;
} Relay;

static bool notify(void *context) {
    const Relay *relay = context;
    const double length = relay->run->variant->recipe.first.generations;
    return relay->watcher.notify(relay->watcher.context, relay->run,
                                 relay->history->generations / length);
}

static void tell(void *context, const char *news) {
    const Relay *relay = context;
    relay->watcher.tell(relay->watcher.context, news);
}

static bool train(const TwStudyRun *planned, TwEngine *engine, TwStudyWatcher watcher,
                  TwError *error) {
    const TwRecipe *recipe = &planned->variant->recipe;
    const char *folder = planned->folder.text;
    TwRun *run = tw_run_folder_holds_run(folder)
                     ? tw_run_open(folder, error)
                     : tw_run_create(folder, recipe, planned->seed, error);
    if (!run) {
        return false;
    }
    const TwEvolution *evolution = tw_run_evolution(run);
    const uint32_t length = recipe->first.generations;
    Relay relay = {watcher, planned, &evolution->history};
    const bool ok = check_belongs(evolution, planned, error) &&
                    tw_run_train(run, engine, length, (TwWatcher){notify, tell, &relay}, error) &&
                    (evolution->history.generations >= length || tw_study_stopped(error));
    tw_run_close(run);
    return ok;
}

bool tw_study_train(const TwStudy *study, const char *folder, TwEngine *engine,
                    TwStudyWatcher watcher, TwError *error) {
    bool ok = true;
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        const TwStudyRun run = tw_study_run(study, folder, number);
        ok = check_folder(&run, error);
    }
    ok = ok && tw_study_keep_foes(study, folder, error);
    for (uint32_t number = 0; ok && number < tw_study_run_count(study); number++) {
        const TwStudyRun run = tw_study_run(study, folder, number);
        ok = train(&run, engine, watcher, error);
    }
    return ok;
}
