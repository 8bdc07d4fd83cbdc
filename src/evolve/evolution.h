/* A generation: the optimiser is asked for genomes, the task scores them, the optimiser is told the
 * scores and names a champion, and the task examines that. */
#ifndef TW_EVOLVE_EVOLUTION_H
#define TW_EVOLVE_EVOLUTION_H

#include "evolve/state.h"
#include "sim/engine.h"

/* Fails if the recipe names a fitness of a program's own, and there is no hook to give it. */
bool tw_evolution_can_step(const TwEvolution *evolution, TwError *error);

/* Breeds and scores one generation, and holds its play-off and exam if they are due. Returns false,
 * with nothing changed, if the engine was interrupted, or the hook gave up or is missing. */
bool tw_evolution_step(TwEvolution *evolution, TwEngine *engine);

/* The same in parts, for an engine that often gives up, so that little is done twice. */
typedef struct TwStep TwStep;

typedef enum TwStepNews {
    TW_STEP_GAVE_UP, /* the next call does that part again */
    TW_STEP_GOES_ON,
    TW_STEP_DONE, /* only now has the evolution changed; the step is NULL again */
} TwStepNews;

/* Does the next part. `made` starts as NULL; leave the evolution alone meanwhile. */
TwStepNews tw_step_advance(TwStep **made, TwEvolution *evolution, TwEngine *engine);

/* Sets *step to NULL, which it may be already. */
void tw_step_drop(TwStep **step);

#endif
