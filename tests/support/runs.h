/* Small runs for the tests of evolution. Whatever goes wrong fails the test. */
#ifndef TW_TESTS_RUNS_H
#define TW_TESTS_RUNS_H

#include "evolve/evolution.h"
#include "support/hash.h"

/* Applies "key=value key=value ..." from that generation on. */
void set_stage(TwRecipe *recipe, uint32_t generation, const char *assignments);

/* The classic recipe cut down to milliseconds a generation, then changed by `assignments`. It
 * holds the three classic arenas. */
TwEvolution small_run(uint64_t seed, const char *assignments);

void evolve_with(TwEvolution *evolution, TwEngineDef def, uint32_t generations);

/* On one thread, and without culling tables, which would take longer to build than the run. */
void evolve(TwEvolution *evolution, uint32_t generations);

#endif
