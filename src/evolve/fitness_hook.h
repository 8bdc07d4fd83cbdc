/* A fitness that a program brings along, in place of the recipe's. */
#ifndef TW_EVOLVE_FITNESS_HOOK_H
#define TW_EVOLVE_FITNESS_HOOK_H

#include "sim/crew.h"

/* An individual after its fights. */
typedef struct TwFitnessCandidate {
    TwCrewRef crew; /* the crew that it fought in */
    TwRole role;
    uint32_t generation;
    bool playoff;
    double steering, aiming;
    float fitness; /* by the recipe */
} TwFitnessCandidate;

typedef struct TwFitnessHook {
    /* Fills in a finite fitness, or returns false, which drops the generation. */
    bool (*decide)(void *context, const TwFitnessCandidate *entrant, float *fitness);
    void *context;
} TwFitnessHook;

#endif
