#include "run/run.h"

#include <math.h>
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
    bool quick;                 /* the save that is under way */
    uint32_t saved_generations; /* at the last save since it was opened */
    TwEvolution imported; /* a population that no seed gives, while its snapshot is not saved */
    TwChangeLog changes;
    uint32_t undone_to; /* the earliest generation since the last save, or 0 */
    TwAutosave autosave;
    TwError failure;
};

static bool write_folder(void *context, TwError *error) {
    TwRun *run = context;
    const char *folder = run->folder.text;
    run->locked = run->locked || tw_folder_claim(&run->folder, &run->lock, error);
    const bool ours = run->locked && tw_folder_check_lock(folder, &run->lock, error);
    if (ours && run->undone_to > 0) {
        tw_snapshots_drop_after(folder, run->undone_to);
        run->undone_to = 0;
    }
    const bool ok =
        ours &&
        (run->quick ? tw_run_folder_save_checkpoint(&run->evolution, run->origin.rules_version,
                                                    folder, error)
                    : tw_run_folder_update(&run->evolution, &run->origin, folder, error)) &&
        (run->imported.history.generations == 0 ||
         tw_snapshots_add(folder, &run->imported, error)) &&
        tw_change_log_save(&run->changes, folder, run->origin.rules_version, error);
    if (ok) {
        run->saved_generations = run->evolution.history.generations;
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

static bool step_on_engine(void *engine, TwEvolution *evolution) {
    return tw_evolution_step(evolution, engine);
}

TwStepper tw_stepper_on(TwEngine *engine) {
    return (TwStepper){step_on_engine, engine};
}

/* The changes are tried first, so that a bad one costs neither time nor a folder. It starts from
 * the nearest snapshot, else from the seed. */
bool tw_fork_begin(TwFork *fork, const TwRun *parent, const TwForkDef *def, TwError *error) {
    const TwEvolution *run = &parent->evolution;
    *fork = (TwFork){parent, tw_path_of(def->folder), .last = def->generation};
    TwRecipe changed;
    if (!tw_recipe_with(&changed, &run->recipe, def->generation + 1, def->assignments, def->count,
                        error)) {
        return false;
    }
    fork->changed = changed;
    if (fork->last > run->history.generations) {
        return tw_fail(error, "cannot fork at generation %u: the run has only %u", fork->last,
                       run->history.generations);
    }
    if (fork->last == run->history.generations) {
        tw_evolution_catch_up(&fork->evolution, run);
    } else {
        tw_snapshots_nearest(parent->folder.text, run, fork->last, &fork->evolution);
    }
    fork->first = fork->evolution.history.generations;
    const uint32_t imported = tw_history_imported(&run->history);
    return fork->last == 0 || fork->first >= imported ||
           tw_fail(error,
                   "generation %u cannot be rebuilt: up to generation %u the run comes from "
                   "population files, not from its seed",
                   fork->last, imported);
}

void tw_fork_free(TwFork *fork) {
    tw_evolution_free(&fork->evolution);
    tw_recipe_free(&fork->changed);
    *fork = (TwFork){0};
}

uint32_t tw_fork_left(const TwFork *fork) {
    return fork->last - fork->evolution.history.generations;
}

bool tw_fork_step(TwFork *fork, TwStepper stepper, TwError *error) {
    if (!tw_evolution_can_step(&fork->evolution, error)) {
        return false;
    }
    return !stepper.step(stepper.context, &fork->evolution) ||
           same_last_row(&fork->evolution.history, &fork->parent->evolution.history) ||
           tw_fail(error, "generation %u cannot be rebuilt: it was made under other rules",
                   fork->last);
}

/* The changes are in the first checkpoint, so that no kill leaves a fork without them. */
TwRun *tw_fork_finish(TwFork *fork, TwError *error) {
    const TwRun *parent = fork->parent;
    tw_recipe_copy(&fork->evolution.recipe, &fork->changed);
    TwRun *run = tw_run_adopt(parent->patient ? NULL : fork->folder.text, &fork->evolution,
                              parent->origin.rules_version, error);
    if (run && parent->patient) {
        tw_run_place(run, fork->folder.text);
    }
    if (run && run->locked) {
        tw_snapshots_copy(parent->folder.text, run->folder.text, fork->last);
    }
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
    tw_change_log_read(&run->changes, folder, evolution.history.generations);
    run->autosave.unsaved = run->origin.incomplete || run->changes.differs;
    return run;
}

void tw_run_close(TwRun *run) {
    if (run) {
        if (run->locked) {
            tw_folder_unlock(&run->lock);
        }
        tw_change_log_free(&run->changes);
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
    return tw_run_amend(run, &(TwAmendment){.assignments = assignments, .count = count}, error);
}

static bool recipes_differ(const TwRecipe *first, const TwRecipe *second) {
    TwBuffer texts[2] = {0};
    tw_recipe_write(&texts[0], first, NULL);
    tw_recipe_write(&texts[1], second, NULL);
    const bool differ = strcmp(texts[0].data, texts[1].data) != 0;
    tw_buffer_free(&texts[0]);
    tw_buffer_free(&texts[1]);
    return differ;
}

bool tw_run_amend(TwRun *run, const TwAmendment *amendment, TwError *error) {
    TwRecipe *recipe = &run->evolution.recipe;
    const uint32_t generations = run->evolution.history.generations;
    TwRecipe changed;
    if (!tw_recipe_amended(&changed, recipe, generations + 1, amendment, error)) {
        return false;
    }
    if (amendment->name && generations > 0 && recipes_differ(recipe, &changed)) {
        tw_change_log_add(&run->changes, &run->evolution, amendment->name);
    }
    tw_recipe_free(recipe);
    *recipe = changed;
    run->autosave.unsaved = run->autosave.unsaved ||
                            amendment->count + amendment->foe_count + amendment->arena_count > 0;
    return true;
}

const TwChangeMarks *tw_run_marks(const TwRun *run) {
    return &run->changes.marks;
}

/* It saves at once, and whole, since the text files must not stay ahead of the checkpoint. A save
 * that fails leaves the run unsaved, with the cause in `failure`. */
bool tw_run_undo(TwRun *run, uint32_t generation, TwError *error) {
    TwEvolution earlier;
    if (!tw_change_log_take(&run->changes, run->folder.text, &run->evolution, generation, &earlier,
                            error)) {
        return false;
    }
    earlier.hook = run->evolution.hook;
    tw_evolution_free(&run->evolution);
    run->evolution = earlier;
    run->undone_to =
        run->undone_to > 0 && run->undone_to < generation ? run->undone_to : generation;
    run->origin.incomplete = run->autosave.unsaved = true;
    tw_run_save(run, TW_IGNORE_ERROR);
    return true;
}

bool tw_run_add_foe(TwRun *run, const TwCrew *foe, TwError *error) {
    const bool added = tw_recipe_add_foe(&run->evolution.recipe,
                                         run->evolution.history.generations + 1, foe, error);
    run->autosave.unsaved = run->autosave.unsaved || added;
    return added;
}

void tw_run_set_fitness_hook(TwRun *run, TwFitnessHook hook) {
    run->evolution.hook = hook;
}

bool tw_run_step_by(TwRun *run, TwStepper stepper, TwError *error) {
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
    if (stepper.step(stepper.context, &run->evolution)) {
        run->autosave.unsaved = true;
    }
    return true;
}

bool tw_run_step(TwRun *run, TwEngine *engine, TwError *error) {
    return tw_run_step_by(run, tw_stepper_on(engine), error) &&
           tw_autosave_if_due(&run->autosave, error);
}

bool tw_run_train(TwRun *run, TwEngine *engine, uint32_t generations, TwWatcher watcher,
                  TwError *error) {
    while (run->evolution.history.generations < generations && watcher.go_on(watcher.context)) {
        tw_autosave_carry_on(&run->autosave, watcher);
        if (!tw_run_step_by(run, tw_stepper_on(engine), error)) {
            return false;
        }
    }
    return tw_autosave_finish(&run->autosave, watcher, error);
}

bool tw_run_save(TwRun *run, TwError *error) {
    return tw_autosave_now(&run->autosave, error);
}

bool tw_run_save_quickly(TwRun *run, TwError *error) {
    const TwRunOrigin *origin = &run->origin;
    run->quick = run->saved_generations > 0 &&
                 run->saved_generations < run->evolution.history.generations &&
                 !origin->incomplete && !origin->foreign_text && !origin->lags;
    const bool ok = tw_run_save(run, error);
    run->autosave.unsaved = run->autosave.unsaved || run->quick;
    run->quick = false;
    return ok;
}

const TwError *tw_run_save_failure(const TwRun *run) {
    return &run->failure;
}

double tw_run_save_due(const TwRun *run) {
    return !run->folder.text[0] ? INFINITY
           : run->origin.lags   ? run->autosave.next_try
                                : tw_autosave_due(&run->autosave);
}
