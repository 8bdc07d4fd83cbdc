#include "run/rebuild.h"

#include <string.h>

#include "store/history_file.h"
#include "store/population_snapshots.h"

static bool same_last_row(const TwHistory *rebuilt, const TwHistory *original) {
    const TwHistoryRow *a = &rebuilt->rows[rebuilt->generations - 1];
    const TwHistoryRow *b = &original->rows[rebuilt->generations - 1];
    return a->tank_steps == b->tank_steps && memcmp(a->fitness, b->fitness, sizeof a->fitness) == 0;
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

bool tw_rebuild(TwEvolution *earlier, const TwEvolution *run, const char *folder,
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
