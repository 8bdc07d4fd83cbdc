/* A run: an evolution, and the folder that it saves itself in. */
#ifndef TW_RUN_RUN_H
#define TW_RUN_RUN_H

#include "evolve/evolution.h"

typedef struct TwRun TwRun;

/* The folder must be new or empty. It stays locked against other programs until tw_run_close. */
TwRun *tw_run_create(const char *folder, const TwRecipe *recipe, uint64_t seed, TwError *error);

/* Goes on with the run in the folder. */
TwRun *tw_run_open(const char *folder, TwError *error);

/* A new run in `folder` that goes on from a copy of `evolution`. */
TwRun *tw_run_adopt(const char *folder, const TwEvolution *evolution, TwError *error);

/* A new run in `folder` that is `parent` as it was at the end of `generation`, rebuilt from the
 * nearest checkpoint in parent_folder, else from the seed. That may take seconds. */
TwRun *tw_run_fork(const char *folder, const TwEvolution *parent, const char *parent_folder,
                   uint32_t generation, TwEngine *engine, TwError *error);

/* Does not save. */
void tw_run_close(TwRun *run);

const TwEvolution *tw_run_evolution(const TwRun *run);
const char *tw_run_folder(const TwRun *run);

/* What to tell the user of a run that was opened, such as that the rules have changed; or "". */
const char *tw_run_notice(const TwRun *run);

/* Applies each "key=value" from the next generation on and records it; all of them, or none. */
bool tw_run_change(TwRun *run, const char *const *assignments, size_t count, TwError *error);

/* One generation, and a save if one is due. An interrupted engine is no error: the run then stays
 * as it was. */
bool tw_run_step(TwRun *run, TwEngine *engine, TwError *error);

bool tw_run_save(TwRun *run, TwError *error);

/* When, by tw_clock_now, the next save is due; INFINITY while there is nothing to save. */
double tw_run_save_due(const TwRun *run);

#endif
