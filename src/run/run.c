#include "run/run.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "store/assignment.h"
#include "store/run_folder.h"
#include "tankwars/version.h"

/* Seconds between saves. A run that is slow to save waits longer, to spend 2% of its time on it. */
#define SAVE_PERIOD 5.0
#define LONGEST_SAVE_PERIOD 300.0
#define WORK_PER_SAVE 50.0

struct TwRun {
    TwEvolution evolution;
    TwRunOrigin origin; /* `imported` until the originals have been put aside */
    TwPath folder;
    TwFolderLock lock;
    bool unsaved;
    double next_save;
};

static TwRun *claim(const char *folder, TwError *error) {
    TwFolderLock lock;
    if (!tw_folder_lock(folder, &lock, error)) {
        return NULL;
    }
    TwRun *run = tw_alloc(1, sizeof *run);
    run->folder = tw_path_join(folder, "");
    run->lock = lock;
    run->origin.rules_version = TW_RULES_VERSION;
    run->next_save = tw_clock_now() + SAVE_PERIOD;
    return run;
}

TwRun *tw_run_adopt(const char *folder, const TwEvolution *evolution, TwError *error) {
    TwRun *run = tw_folder_make(folder, error) ? claim(folder, error) : NULL;
    if (!run) {
        return NULL;
    }
    tw_evolution_catch_up(&run->evolution, evolution);
    if (!tw_run_folder_check_empty(folder, error) || !tw_run_save(run, error)) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}

TwRun *tw_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed, TwError *error) {
    TwEvolution evolution;
    tw_evolution_init(&evolution, recipe, seed);
    TwRun *run = tw_run_adopt(folder, &evolution, error);
    tw_evolution_free(&evolution);
    return run;
}

TwRun *tw_run_open(const char *folder, TwError *error) {
    TwRun *run = claim(folder, error);
    if (!run) {
        return NULL;
    }
    TwEvolution evolution;
    if (!tw_run_folder_load_origin(&evolution, &run->origin, folder, error)) {
        tw_run_close(run);
        return NULL;
    }
    run->evolution = evolution;
    return run;
}

void tw_run_close(TwRun *run) {
    if (run) {
        tw_folder_unlock(&run->lock);
        tw_evolution_free(&run->evolution);
        free(run);
    }
}

const TwEvolution *tw_run_evolution(const TwRun *run) {
    return &run->evolution;
}

const char *tw_run_folder(const TwRun *run) {
    return run->folder.text;
}

const char *tw_run_notice(const TwRun *run) {
    return run->origin.notice.message;
}

bool tw_run_change(TwRun *run, const char *const *assignments, size_t count, TwError *error) {
    TwRecipe *recipe = &run->evolution.recipe;
    TwRecipe changed;
    if (!tw_recipe_with(&changed, recipe, run->evolution.history.generations + 1, assignments,
                        count, error)) {
        return false;
    }
    tw_recipe_free(recipe);
    *recipe = changed;
    run->unsaved = run->unsaved || count > 0;
    return true;
}

bool tw_run_step(TwRun *run, TwEngine *engine, TwError *error) {
    if (run->evolution.history.generations >= TW_MAX_GENERATIONS) {
        return tw_fail_at(error, run->folder.text, 0, "the run is at the limit of %d generations",
                          TW_MAX_GENERATIONS);
    }
    /* No seed leads to an imported population, so it needs a waypoint of its own. */
    if (run->origin.imported && !tw_run_save(run, error)) {
        return false;
    }
    if (!tw_evolution_step(&run->evolution, engine)) {
        return true;
    }
    run->unsaved = true;
    return tw_clock_now() < run->next_save || tw_run_save(run, error);
}

bool tw_run_save(TwRun *run, TwError *error) {
    const double started = tw_clock_now();
    const char *folder = run->folder.text;
    run->origin.imported = run->origin.imported && !tw_run_folder_keep_originals(folder, error);
    const bool ok = !run->origin.imported &&
                    tw_run_folder_save(&run->evolution, run->origin.rules_version, folder, error);
    const double now = tw_clock_now();
    run->next_save =
        now + fmin(fmax(SAVE_PERIOD, WORK_PER_SAVE * (now - started)), LONGEST_SAVE_PERIOD);
    run->unsaved = !ok;
    return ok;
}

double tw_run_save_due(const TwRun *run) {
    return run->unsaved ? run->next_save : INFINITY;
}
