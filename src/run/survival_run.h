/* A survival run: a crowd, and the folder in which it saves itself and logs its lives. */
#ifndef TW_RUN_SURVIVAL_RUN_H
#define TW_RUN_SURVIVAL_RUN_H

#include "recipe/recipe.h"
#include "run/autosave.h"
#include "survival/survival.h"

#define TW_SURVIVAL_RECIPE "survival" /* the built-in one */

typedef struct TwSurvivalRun TwSurvivalRun;

/* The folder must be new or empty, and stays locked until tw_survival_run_close. With NULL for a
 * folder nothing is ever saved. The recipe must have no stages. */
TwSurvivalRun *tw_survival_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed,
                                      TwError *error);

/* The same, but the first save that can makes the folder, under another name if that one is taken
 * by then. */
TwSurvivalRun *tw_survival_run_create_unsaved(const char *folder, const TwRecipe *recipe,
                                              uint64_t seed, TwError *error);

/* Goes on with the crowd in the folder: see tw_crowd_folder_holds_crowd in store/crowd_file.h. */
TwSurvivalRun *tw_survival_run_open(const char *folder, TwError *error);

/* A copy of that crowd, which takes no lock and has no folder. */
TwSurvivalRun *tw_survival_run_peek(const char *folder, TwError *error);

/* Waits for a save under way, and begins none. Takes NULL too. */
void tw_survival_run_close(TwSurvivalRun *run);

/* For looking. Change it only by the calls below, which keep the log. */
const TwSurvival *tw_survival_run_world(const TwSurvivalRun *run);

/* Its present settings. */
const TwRecipe *tw_survival_run_recipe(const TwSurvivalRun *run);

/* "" if it has none. */
const char *tw_survival_run_folder(const TwSurvivalRun *run);

/* As tw_run_notice. */
TwError *tw_survival_run_notice(TwSurvivalRun *run);

/* One step. A save that is due begins on another thread. */
bool tw_survival_run_step(TwSurvivalRun *run, TwError *error);

/* Call it every frame: no further save begins in the background until it has told of the last. It
 * fails once for each that failed, and sets `saved` once when one that was asked for is done. */
bool tw_survival_run_poll(TwSurvivalRun *run, bool *saved, TwError *error);
void tw_survival_run_save_soon(TwSurvivalRun *run);

/* Steps until the crowd has made that many or the watcher stops it, whatever the disk does. It
 * fails if the last save does. */
bool tw_survival_run_until(TwSurvivalRun *run, uint64_t steps, TwWatcher watcher, TwError *error);

/* Returns when the crowd is on the disk. */
bool tw_survival_run_save(TwSurvivalRun *run, TwError *error);

/* Applies each "key=value" from the next step on; all of them, or none. */
bool tw_survival_run_change(TwSurvivalRun *run, const char *const *assignments, size_t count,
                            TwError *error);

/* As their namesakes in survival/survival.h. */
uint32_t tw_survival_run_release(TwSurvivalRun *run, const TwCrew *crew, const char *name,
                                 TwError *error);
void tw_survival_run_dismiss(TwSurvivalRun *run, uint32_t slot);
void tw_survival_run_command(TwSurvivalRun *run, uint32_t slot, TwOrders orders);

#endif
