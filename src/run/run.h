/* A run: an evolution, and the folder that it saves itself in. */
#ifndef TW_RUN_RUN_H
#define TW_RUN_RUN_H

#include "evolve/evolution.h"
#include "platform/path.h"
#include "recipe/recipe.h"
#include "run/amendment.h"
#include "run/autosave.h"
#include "store/change_log.h"

typedef struct TwRun TwRun;

/* The folder must be new or empty. It stays locked against other programs until tw_run_close.
 * With NULL for a folder, here and in the other calls that make a run, no save is due until
 * tw_run_place. */
TwRun *tw_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed, TwError *error);

/* Goes on with the run in the folder. Writes nothing yet. */
TwRun *tw_run_open(const char *folder, TwError *error);

/* A new run in `folder` that goes on from a copy of `evolution`, begun under those rules. */
TwRun *tw_run_adopt(const char *folder, const TwEvolution *evolution, uint32_t rules_version,
                    TwError *error);

/* A new run in `folder` that goes on from the one in `source`, which is only read. */
TwRun *tw_run_copy(const char *folder, const char *source, TwError *error);

/* A new run of tw_recipe_for_crew, whose first generation is copies of the crew. The crew is its
 * champion until a better one is bred, and FOLDER@1 for ever. */
TwRun *tw_run_of_crew(const char *folder, const TwCrew *crew, uint64_t seed, TwError *error);

/* Gives a folder to a run that has none. The first save that can makes it, under another name if
 * that one is taken by then. The run is patient. */
void tw_run_place(TwRun *run, const char *folder);

/* From now on the run and its forks train even if their folder takes no save at all. */
void tw_run_be_patient(TwRun *run);

/* What breeds generations, and does so as tw_evolution_step does. It may also return false because
 * the generation is not there yet. */
typedef struct TwStepper {
    bool (*step)(void *context, TwEvolution *evolution);
    void *context;
} TwStepper;

TwStepper tw_stepper_on(TwEngine *engine);

typedef struct TwForkDef {
    const char *folder;
    uint32_t generation;            /* the last that it shares with its parent */
    const char *const *assignments; /* "key=value", from the next generation on */
    size_t count;
} TwForkDef;

/* A new run in the making, which branches off from `parent`. That may take seconds: a past
 * generation is played again, not stored. The parent must not change meanwhile. */
typedef struct TwFork {
    const TwRun *parent;
    TwPath folder;
    uint32_t first, last; /* it is rebuilt from one generation up to the other */
    TwEvolution evolution;
    TwRecipe changed;
} TwFork;

/* Free the fork whatever the result. */
bool tw_fork_begin(TwFork *fork, const TwRun *parent, const TwForkDef *def, TwError *error);
void tw_fork_free(TwFork *fork);

/* How many generations it has yet to rebuild. */
uint32_t tw_fork_left(const TwFork *fork);

/* Rebuilds one. A stepper that gives none is no error. */
bool tw_fork_step(TwFork *fork, TwStepper stepper, TwError *error);

/* Once none is left. */
TwRun *tw_fork_finish(TwFork *fork, TwError *error);

/* Does not save. */
void tw_run_close(TwRun *run);

const TwEvolution *tw_run_evolution(const TwRun *run);
const char *tw_run_folder(const TwRun *run);

/* What the user has yet to be told, such as that the rules have changed; or "". Whoever tells it
 * empties it. */
TwError *tw_run_notice(TwRun *run);

/* Applies each "key=value" from the next generation on and records it; all of them, or none. */
bool tw_run_change(TwRun *run, const char *const *assignments, size_t count, TwError *error);

/* The same for an amendment. One that has a name, and changes something, gets a mark and can be
 * undone. */
bool tw_run_amend(TwRun *run, const TwAmendment *amendment, TwError *error);
const TwChangeMarks *tw_run_marks(const TwRun *run);

/* Makes the run what it was before the change that has a mark at that generation. */
bool tw_run_undo(TwRun *run, uint32_t generation, TwError *error);

/* tw_recipe_add_foe, from the next generation on. */
bool tw_run_add_foe(TwRun *run, const TwCrew *foe, TwError *error);
/* Gives the run the fitness that its recipe names as own_fitness. */
void tw_run_set_fitness_hook(TwRun *run, TwFitnessHook hook);

/* One generation, and a save if one is due. If only that save fails the generation counts, and the
 * run can go on. An interrupted engine is no error: the run then stays as it was. */
bool tw_run_step(TwRun *run, TwEngine *engine, TwError *error);

/* The same without the save. */
bool tw_run_step_by(TwRun *run, TwStepper stepper, TwError *error);

/* Trains until the run has that many generations or the watcher stops it, and saves. It outlasts a
 * disk that fails for a while, as autosave.h describes. */
bool tw_run_train(TwRun *run, TwEngine *engine, uint32_t generations, TwWatcher watcher,
                  TwError *error);

bool tw_run_save(TwRun *run, TwError *error);

/* Several times as quick, since it leaves the text files behind if they are all there and sound.
 * The run then still counts as unsaved, and a save with no generation since the last is whole. */
bool tw_run_save_quickly(TwRun *run, TwError *error);

/* Why the last save failed; "" if it did not. */
const TwError *tw_run_save_failure(const TwRun *run);

/* When, by tw_clock_now, the next save is due; INFINITY while there is nothing to save. */
double tw_run_save_due(const TwRun *run);

/* Whether a run that exists is the one that a recipe describes. Fails with the first difference in
 * any generation. The length does not count, nor do the settings that the assignments ("key=value")
 * are about to change. */
bool tw_resume_check(const TwRecipe *of_run, const TwRecipe *wanted, const char *const *assignments,
                     size_t count, TwError *error);

#endif
