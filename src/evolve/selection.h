/* Drawing parents. */
#ifndef TW_EVOLVE_SELECTION_H
#define TW_EVOLVE_SELECTION_H

#include "base/random.h"
#include "evolve/population.h"
#include "recipe/settings.h"

/* Turns `count` fitnesses, best first, into the running sum of their weights. By rank, r weighs
 * count - r, to the power of the pressure. By roulette the weight is the fitness, raised so that
 * none is below 0; if all are then 0, all weigh the same. */
void tw_wheel_weigh(double *values, uint32_t count, const TwSettings *settings);

/* The same for some places of a population, given best first. */
void tw_wheel_build(double *sums, const TwPopulation *population, const uint32_t *order,
                    uint32_t count, const TwSettings *settings);

/* The first slot at which the sum reaches `draw`. */
uint32_t tw_wheel_slot(const double *sums, uint32_t count, double draw);

uint32_t tw_wheel_spin(const double *sums, uint32_t count, TwRandom *random);

#endif
