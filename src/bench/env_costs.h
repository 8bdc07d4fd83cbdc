/* How fast a C program steps the environment of tankwars/env.h, on one core: for `bench`. */
#ifndef TW_BENCH_ENV_COSTS_H
#define TW_BENCH_ENV_COSTS_H

#include <stdint.h>

enum {
    TW_ENV_COSTS = 3, /* against networks, a script, and a second seat */
    TW_MANY_SLOTS = 1024,
};

/* CPU seconds for so many steps of the default duels, without their opening. The seats drive about
 * and sweep their guns. `foe` is a built-in crew, or NULL for a second seat. */
double tw_time_env(const char *foe, uint32_t slots, uint32_t steps, uint64_t seed);

typedef struct TwEnvCost {
    const char *foe;
    double one_slot, many_slots; /* tank-steps a second */
} TwEnvCost;

/* Keeps the best round of each in about `seconds`. Many slots take `steps` in a round. */
void tw_measure_env(uint64_t seed, uint32_t steps, double seconds, TwEnvCost *costs);

#endif
