/* Carrying what was learnt into networks of another shape, when a stage changes it. */
#ifndef TW_EVOLVE_RESHAPE_H
#define TW_EVOLVE_RESHAPE_H

#include "base/random.h"
#include "evolve/population.h"
#include "sim/crew.h"

/* A gene keeps its value where the old shape has the same neuron or link. New links out of a neuron
 * start at zero, so a network that grows, drops its symmetry or merges with its partner behaves as
 * before. The rest of a new neuron is random. Places and fitness stay. */
void tw_reshape(TwPopulation reshaped[TW_ROLES], const TwShape *to,
                const TwPopulation populations[TW_ROLES], const TwShape *from, TwRandom *random);

/* The same for one crew, which becomes populations of one. */
void tw_reshape_crew(TwPopulation reshaped[TW_ROLES], const TwShape *to, const TwCrew *crew,
                     TwRandom *random);

#endif
