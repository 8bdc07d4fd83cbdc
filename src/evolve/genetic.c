/* The essay's optimiser: a genetic algorithm, with a play-off for the title. */
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/breed.h"
#include "evolve/optimiser.h"
#include "evolve/playoff.h"
#include "evolve/variation.h"

/* Each island goes on, unless their number changes: then the best do, or are copied first. */
static bool breed_role(const TwGeneration *next, const TwGeneration *parents, TwRole role,
                       TwEngine *engine, TwPopulation *children) {
    const TwSettings own = tw_settings_of_role(&next->settings, role);
    TwPopulation old = parents->populations[role];
    if (role == TW_DRIVER && !own.driver_islands) {
        old.islands = 1;
    }
    uint32_t *sources = tw_alloc(old.islands + own.islands, sizeof *sources);
    for (uint32_t island = 0; island < old.islands; island++) {
        sources[island] = island;
    }
    const bool done = old.islands == own.islands || old.islands == 1 ||
                      tw_playoff_islands(parents, role, engine, sources);
    for (uint32_t island = old.islands; island < own.islands; island++) {
        sources[island] = sources[island - old.islands];
    }
    TwRandom random = tw_generation_random(next, TW_FOR_BREEDING, role);
    *children = tw_breed(&old, sources, &own, &random);
    children->islands = next->settings.islands;
    free(sources);
    return done;
}

static bool ask(TwSearch *search, const TwGeneration *parents) {
    const TwGeneration *next = &search->generation;
    TwRandom random = tw_generation_random(next, TW_FOR_FOUNDERS, 0);
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < tw_shape_networks(&next->settings.shape); role++) {
        if (parents->populations[role].size == 0) {
            search->populations[role] = tw_breed_founders(&next->settings, &random);
        } else {
            done = breed_role(next, parents, role, search->engine, &search->populations[role]);
        }
    }
    return done;
}

static bool elect(const TwSearch *search, TwCrew *champion) {
    return tw_playoff_champion(&search->generation, search->engine, champion);
}

const TwOptimiser TW_OPTIMISER_GENETIC = {.ask = ask, .elect = elect, .mutate = tw_mutate};
