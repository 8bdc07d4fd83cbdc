/* An optimiser is asked for genomes and told their scores. Any optimiser works with any task. */
#ifndef TW_EVOLVE_OPTIMISER_H
#define TW_EVOLVE_OPTIMISER_H

#include "evolve/generation.h"
#include "sim/engine.h"

/* The calls return false if the engine was interrupted, or a fitness hook gave up. */
typedef struct TwOptimiser {
    /* Fills the populations of `next`. The parents have its shape, and are empty at the start. */
    bool (*ask)(const TwGeneration *next, const TwGeneration *parents, TwEngine *engine,
                TwPopulation populations[TW_ROLES]);
    /* Names the champion, once the generation has its fitness. */
    bool (*elect)(const TwGeneration *generation, TwEngine *engine, TwCrew *champion);
} TwOptimiser;

extern const TwOptimiser TW_OPTIMISER_GENETIC;

#endif
