#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/reshape.h"
#include "platform/file.h"
#include "store/history_file.h"
#include "store/population_snapshots.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "tankwars/version.h"

struct TwRun {
    TwEvolution evolution;
    TwRunOrigin origin; /* `foreign_text` and `incomplete` hold until a save has mended them */
    TwPath folder;
    TwFolderLock lock;
    bool locked; /* else its folder has yet to be made */
    bool patient;
    TwEvolution imported; /* a population that no seed gives, while its snapshot is not saved */
    TwAutosave autosave;
    TwError failure;
};

static bool write_folder(void *context, TwError *error) {
    TwRun *run = context;
    const char *folder = run->folder.text;
    run->locked = run->locked || tw_folder_claim(&run->folder, &run->lock, error);
    const bool ok =
        run->locked && tw_folder_check_lock(folder, &run->lock, error) &&
        tw_run_folder_update(&run->evolution, &run->origin, folder, error) &&
        (run->imported.history.generations == 0 || tw_snapshots_add(folder, &run->imported, error));
    if (ok) {
        tw_evolution_free(&run->imported);
        run->imported = (TwEvolution){0};
    }
    run->failure = ok ? (TwError){""} : *error;
    return ok;
}

/* Takes NULL too, for a run that has no folder yet. */
static TwRun *lock_folder(const char *folder, TwError *error) {
    TwFolderLock lock = {0};
    if (folder && !tw_folder_lock(folder, &lock, error)) {
        return NULL;
    }
    TwRun *run = tw_alloc(1, sizeof *run);
    run->folder = tw_path_of(folder ? folder : "");
    run->lock = lock;
    run->locked = folder != NULL;
    run->autosave = tw_autosave_start(write_folder, run, &run->origin.notice);
    return run;
}

/* What its folder lacks is due at once. */
void tw_run_be_patient(TwRun *run) {
    run->autosave.next_try = run->origin.incomplete ? 0 : run->autosave.next_try;
    run->patient = true;
}

/* A save that fails leaves the run unsaved, with the cause in `failure`. */
void tw_run_place(TwRun *run, const char *folder) {
    run->folder = tw_path_of(folder);
    run->origin.incomplete = run->patient = true;
    tw_run_save(run, TW_IGNORE_ERROR);
}

TwRun *tw_run_adopt(const char *folder, const TwEvolution *evolution, uint32_t rules_version,
                    TwError *error) {
    TwRun *run = !folder || tw_folder_make(folder, error) ? lock_folder(folder, error) : NULL;
    if (!run) {
        return NULL;
    }
    run->origin.rules_version =
        evolution->history.generations > 0 ? rules_version : TW_RULES_VERSION;
    tw_evolution_catch_up(&run->evolution, evolution);
    if (folder && !(tw_run_folder_check_empty(folder, error) && tw_run_save(run, error))) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}

TwRun *tw_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed, TwError *error) {
    TwEvolution evolution;
    tw_evolution_init(&evolution, recipe, seed);
    TwRun *run = tw_run_adopt(folder, &evolution, TW_RULES_VERSION, error);
    tw_evolution_free(&evolution);
    return run;
}

static void fill_with_copies(TwEvolution *evolution, const TwCrew *crew) {
    const TwSettings *settings = &evolution->recipe.first;
    const uint32_t genes = tw_shape_genes(&crew->shape);
    for (uint32_t role = 0; role < tw_shape_networks(&crew->shape); role++) {
        TwPopulation *population = &evolution->populations[role];
        *population =
            tw_population_make(settings->population * settings->islands, settings->islands, genes);
        for (uint32_t place = 0; place < population->size; place++) {
            memcpy(tw_population_genome(population, place), crew->genes[role],
                   genes * sizeof(float));
        }
    }
}

/* The same crew in networks with more senses, which it ignores. */
static TwCrew with_senses_of(const TwCrew *crew, const TwShape *shape) {
    TwCrew grown = *crew;
    grown.shape = *shape;
    TwPopulation reshaped[TW_ROLES] = {0};
    tw_reshape_crew(reshaped, shape, crew, &(TwRandom){0}); /* it has no new neuron to draw */
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        memcpy(grown.genes[role], tw_population_genome(&reshaped[role], 0),
               tw_shape_genes(shape) * sizeof(float));
    }
    tw_populations_free(reshaped);
    return grown;
}

TwRun *tw_run_of_crew(const char *folder, const TwCrew *crew, uint64_t seed, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_for_crew(&recipe, crew, error)) {
        return NULL;
    }
    TwEvolution evolution;
    tw_evolution_init(&evolution, &recipe, seed);
    tw_recipe_free(&recipe);
    const TwShape *shape = &evolution.recipe.first.shape;
    const TwCrew first = tw_shape_equal(shape, &crew->shape) ? *crew : with_senses_of(crew, shape);
    fill_with_copies(&evolution, &first);
    /* With no tank-steps spent, it counts as imported: no seed leads to it. */
    tw_history_add_row(&evolution.history, &(TwHistoryRow){0});
    tw_history_add_champion(&evolution.history, 1, tw_crew_ref(&first));
    TwRun *run = tw_run_adopt(folder, &evolution, TW_RULES_VERSION, error);
    tw_evolution_free(&evolution);
    return run;
}

TwRun *tw_run_copy(const char *folder, const char *source, TwError *error) {
    TwEvolution evolution;
    TwRunOrigin origin;
    if (!tw_run_folder_load_origin(&evolution, &origin, source, error)) {
        return NULL;
    }
    TwRun *run = tw_run_adopt(folder, &evolution, origin.rules_version, error);
    if (run && origin.rules_version < TW_RULES_VERSION) {
        run->origin.notice = origin.notice;
    }
    tw_evolution_free(&evolution);
    return run;
}

static bool same_last_row(const TwHistory *rebuilt, const TwHistory *original) {
    const uint32_t last = rebuilt->generations - 1;
    return tw_history_rows_agree(&rebuilt->rows[last], &original->rows[last]);
}

static bool play_again(TwEvolution *earlier, const TwEvolution *run, uint32_t generation,
                       TwEngine *engine, TwError *error) {
    const uint32_t imported = tw_history_imported(&run->history);
    if (generation > 0 && earlier->history.generations < imported) {
        return tw_fail(error,
                       "generation %u cannot be rebuilt: up to generation %u the run comes from "
                       "population files, not from its seed",
                       generation, imported);
    }
    while (earlier->history.generations < generation) {
        if (!tw_evolution_can_step(earlier, error)) {
            return false;
        }
        if (!tw_evolution_step(earlier, engine)) {
            return tw_fail(error, "the fork was interrupted");
        }
        if (!same_last_row(&earlier->history, &run->history)) {
            return tw_fail(error, "generation %u cannot be rebuilt: it was made under other rules",
                           generation);
        }
    }
    return true;
}

/* Makes `earlier` what `run` was at the end of `generation`, from the nearest snapshot in `folder`,
 * else from the seed. That may take seconds. Free it whatever the result. */
static bool rebuild(TwEvolution *earlier, const TwEvolution *run, const char *folder,
                    uint32_t generation, TwEngine *engine, TwError *error) {
    *earlier = (TwEvolution){0};
    if (generation > run->history.generations) {
        return tw_fail(error, "cannot fork at generation %u: the run has only %u", generation,
                       run->history.generations);
    }
    if (generation == run->history.generations) {
        tw_evolution_catch_up(earlier, run);
    } else {
        tw_snapshots_nearest(folder, run, generation, earlier);
    }
    return play_again(earlier, run, generation, engine, error);
}

/* The changes are tried first, so that a bad one costs neither time nor a folder. They are in the
 * first checkpoint, so that no kill leaves a fork without them. */
TwRun *tw_run_fork(const TwRun *parent, const TwForkDef *def, TwEngine *engine, TwError *error) {
    TwRecipe changed;
    if (!tw_recipe_with(&changed, &parent->evolution.recipe, def->generation + 1, def->assignments,
                        def->count, error)) {
        return NULL;
    }
    TwEvolution evolution;
    TwRun *run = NULL;
    if (rebuild(&evolution, &parent->evolution, parent->folder.text, def->generation, engine,
                error)) {
        tw_recipe_copy(&evolution.recipe, &changed);
        run = tw_run_adopt(parent->patient ? NULL : def->folder, &evolution,
                           parent->origin.rules_version, error);
    }
    if (run && parent->patient) {
        tw_run_place(run, def->folder);
    }
    if (run && run->locked) {
        tw_snapshots_copy(parent->folder.text, run->folder.text, def->generation);
    }
    tw_evolution_free(&evolution);
    tw_recipe_free(&changed);
    return run;
}

TwRun *tw_run_open(const char *folder, TwError *error) {
    TwRun *run = lock_folder(folder, error);
    if (!run) {
        return NULL;
    }
    TwEvolution evolution;
    if (!tw_run_folder_load_origin(&evolution, &run->origin, folder, error)) {
        tw_run_close(run);
        return NULL;
    }
    run->evolution = evolution;
    tw_run_folder_find_edits(&evolution, &run->origin, folder);
    run->autosave.unsaved = run->origin.incomplete;
    return run;
}

void tw_run_close(TwRun *run) {
    if (run) {
        if (run->locked) {
            tw_folder_unlock(&run->lock);
        }
        tw_evolution_free(&run->imported);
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

TwError *tw_run_notice(TwRun *run) {
    return &run->origin.notice;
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
    run->autosave.unsaved = run->autosave.unsaved || count > 0;
    return true;
}

bool tw_run_add_foe(TwRun *run, const TwCrew *foe, TwError *error) {
    TwRecipe *recipe = &run->evolution.recipe;
    const TwCrew *namesake = tw_recipe_crew(recipe, foe->name);
    if (namesake &&
        (tw_crew_has_genes(namesake) != tw_crew_has_genes(foe) ||
         (tw_crew_has_genes(foe) && !tw_crew_same_tank(tw_crew_ref(namesake), tw_crew_ref(foe))))) {
        return tw_fail(error, "the run has another foe called '%s'; give this one a new name",
                       foe->name);
    }
    const size_t crews_before = recipe->crew_count;
    const bool ok =
        tw_recipe_add_crew(recipe, foe, error) &&
        tw_run_change(run, (const char *[]){tw_assignment_of_foe(TW_ASSIGN_ADD, foe->name).text}, 1,
                      error);
    recipe->crew_count = ok ? recipe->crew_count : crews_before;
    return ok;
}

void tw_run_set_fitness_hook(TwRun *run, TwFitnessHook hook) {
    run->evolution.hook = hook;
}

static bool advance(TwRun *run, TwEngine *engine, TwError *error) {
    if (!tw_evolution_can_step(&run->evolution, error)) {
        return tw_fail_in(error, run->folder.text);
    }
    if (run->evolution.history.generations >= TW_MAX_GENERATIONS) {
        return tw_fail_at(error, run->folder.text, 0, "the run is at the limit of %d generations",
                          TW_MAX_GENERATIONS);
    }
    /* What the folder lacks may be the snapshot of an imported population, which no seed gives. */
    const TwHistory *history = &run->evolution.history;
    if (run->origin.incomplete && !run->patient && !tw_run_save(run, error)) {
        return false;
    }
    if (run->origin.incomplete && history->generations == tw_history_imported(history) &&
        history->generations > 0) {
        tw_evolution_catch_up(&run->imported, &run->evolution);
    }
    if (tw_evolution_step(&run->evolution, engine)) {
        run->autosave.unsaved = true;
    }
    return true;
}

bool tw_run_step(TwRun *run, TwEngine *engine, TwError *error) {
    return advance(run, engine, error) && tw_autosave_if_due(&run->autosave, error);
}

bool tw_run_train(TwRun *run, TwEngine *engine, uint32_t generations, TwWatcher watcher,
                  TwError *error) {
    while (run->evolution.history.generations < generations && watcher.go_on(watcher.context)) {
        tw_autosave_carry_on(&run->autosave, watcher);
        if (!advance(run, engine, error)) {
            return false;
        }
    }
    return tw_autosave_finish(&run->autosave, watcher, error);
}

bool tw_run_save(TwRun *run, TwError *error) {
    return tw_autosave_now(&run->autosave, error);
}

const TwError *tw_run_save_failure(const TwRun *run) {
    return &run->failure;
}

double tw_run_save_due(const TwRun *run) {
    return run->origin.lags ? run->autosave.next_try : tw_autosave_due(&run->autosave);
}
