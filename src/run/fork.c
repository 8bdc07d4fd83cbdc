#include <string.h>

#include "run/run.h"
#include "store/history_file.h"
#include "store/waypoints.h"

static bool same_last_row(const TwHistory *rebuilt, const TwHistory *original) {
    const TwHistoryRow *a = &rebuilt->rows[rebuilt->generations - 1];
    const TwHistoryRow *b = &original->rows[rebuilt->generations - 1];
    return a->tank_steps == b->tank_steps && memcmp(a->fitness, b->fitness, sizeof a->fitness) == 0;
}

static bool rebuild(TwEvolution *evolution, const TwEvolution *parent, uint32_t generation,
                    TwEngine *engine, TwError *error) {
    const uint32_t imported = tw_history_imported(&parent->history);
    if (generation > 0 && evolution->history.generations < imported) {
        return tw_fail(error,
                       "generation %u cannot be rebuilt: up to generation %u the run comes from "
                       "population files, not from its seed",
                       generation, imported);
    }
    while (evolution->history.generations < generation) {
        if (!tw_evolution_step(evolution, engine)) {
            return tw_fail(error, "the fork was interrupted");
        }
        if (!same_last_row(&evolution->history, &parent->history)) {
            return tw_fail(error, "generation %u cannot be rebuilt: it was made under other rules",
                           generation);
        }
    }
    return true;
}

TwRun *tw_run_fork(const char *folder, const TwEvolution *parent, const char *parent_folder,
                   uint32_t generation, TwEngine *engine, TwError *error) {
    if (generation > parent->history.generations) {
        tw_fail(error, "cannot fork at generation %u: the run has only %u", generation,
                parent->history.generations);
        return NULL;
    }
    TwEvolution evolution = {0};
    if (generation == parent->history.generations) {
        tw_evolution_catch_up(&evolution, parent);
    } else {
        tw_waypoints_nearest(parent_folder, parent, generation, &evolution);
    }
    TwRun *run = rebuild(&evolution, parent, generation, engine, error)
                     ? tw_run_adopt(folder, &evolution, error)
                     : NULL;
    tw_evolution_free(&evolution);
    if (run && !tw_waypoints_copy(parent_folder, folder, generation, error)) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}
