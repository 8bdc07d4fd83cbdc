/* What a generation of battle training costs, for `bench`: champions in short duels, each from its
 * own start, over generated arenas and against several foes, all in one call. */
#ifndef TW_BENCH_TRAINING_COSTS_H
#define TW_BENCH_TRAINING_COSTS_H

#include "sim/engine.h"

enum {
    TW_TRAINING_COSTS = 3, /* against networks, scripts, and both */
    TW_TRAINING_BATTLES = 256,
    TW_TRAINING_ARENAS = 2,
    TW_TRAINING_STEPS = 900,
};

typedef struct TwTrainingCost {
    const char *foes;
    uint32_t threads;
    double tank_steps_per_second; /* the best of its rounds */
    double busy_lanes;            /* the share, from 0 to 1 */
} TwTrainingCost;

/* On one thread unless `engine` asks for more. Battles end after `steps`, if that is less than
 * TW_TRAINING_STEPS. It repeats them for about `seconds`. */
void tw_measure_training(TwEngineDef engine, uint64_t seed, uint32_t steps, double seconds,
                         TwTrainingCost costs[TW_TRAINING_COSTS]);

#endif
