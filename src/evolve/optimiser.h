/* An optimiser is asked for genomes and told their scores. Any optimiser works with any task. */
#ifndef TW_EVOLVE_OPTIMISER_H
#define TW_EVOLVE_OPTIMISER_H

#include "evolve/generation.h"
#include "sim/engine.h"

/* What an optimiser works on, in one generation. */
typedef struct TwSearch {
    TwGeneration generation;
    TwPopulation populations[TW_ROLES];
    /* Its own, saved with the run. Empty at the start, and after a change of shape or optimiser. */
    TwPopulation memory[TW_ROLES];
    TwEngine *engine;
} TwSearch;

/* The calls return false if the engine was interrupted, or a fitness hook gave up. */
typedef struct TwOptimiser {
    /* How many neighbouring places it compares, and so must get the same battles. 0 is all. */
    uint32_t group;
    /* Fills the populations. The parents have their shape, and are empty at the start. */
    bool (*ask)(TwSearch *search, const TwGeneration *parents);
    /* The populations now have their fitness. May be NULL. */
    void (*tell)(TwSearch *search);
    /* Names the champion. */
    bool (*elect)(const TwSearch *search, TwCrew *champion);
    /* Changes one network's genes as it would those of a child, for those who want to see that. */
    void (*mutate)(float *genes, uint32_t count, const TwSettings *settings, TwRandom *random);
} TwOptimiser;

extern const TwOptimiser TW_OPTIMISER_GENETIC, TW_OPTIMISER_MIRRORED;

static inline const TwOptimiser *tw_optimiser_of(const TwSettings *settings) {
    static const TwOptimiser *const ALL[] = {&TW_OPTIMISER_GENETIC, &TW_OPTIMISER_MIRRORED};
    return ALL[settings->optimiser];
}

#endif
