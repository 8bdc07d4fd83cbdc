/* One generation, as the code that scores it needs it. It owns nothing. */
#ifndef TW_EVOLVE_GENERATION_H
#define TW_EVOLVE_GENERATION_H

#include "base/random.h"
#include "evolve/state.h"

typedef struct TwGeneration {
    const TwEvolution *evolution; /* for the seed, the arenas and the earlier champions */
    uint32_t number;
    TwSettings settings;
    const TwPopulation *populations; /* one a role */
} TwGeneration;

/* The latest that was scored. */
TwGeneration tw_generation_latest(const TwEvolution *evolution);

/* The champion from before this generation. NULL if there is none of the generation's shape. */
const TwChampion *tw_generation_defender(const TwGeneration *generation);

/* NULL in the first generation, and where the run has no past. */
const TwHistoryRow *tw_generation_row_before(const TwGeneration *generation);

/* A stream of random numbers of its own. */
TwRandom tw_generation_random(const TwGeneration *generation, TwPurpose purpose, uint32_t index);
/* Whether something that is done every so many generations falls in this one. Progress is fastest
 * at first, so generations 1, 2, 4 and so on count too. */
bool tw_generation_is_due(const TwGeneration *generation, uint32_t every);

#endif
