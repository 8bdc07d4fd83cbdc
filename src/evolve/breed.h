/* One generation's populations from the one before. */
#ifndef TW_EVOLVE_BREED_H
#define TW_EVOLVE_BREED_H

#include "base/random.h"
#include "evolve/population.h"
#include "recipe/settings.h"

/* The first generation. */
TwPopulation tw_breed_founders(const TwSettings *settings, TwRandom *random);

/* As many children as the settings say. Island i descends from the parents' island sources[i]. */
TwPopulation tw_breed(const TwPopulation *parents, const uint32_t *sources,
                      const TwSettings *settings, TwRandom *random);

#endif
