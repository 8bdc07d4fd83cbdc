/* One generation, as the code that scores it needs it. It owns nothing. */
#ifndef TW_EVOLVE_GENERATION_H
#define TW_EVOLVE_GENERATION_H

#include "evolve/evolution.h"
#include "evolve/trial.h"

typedef struct TwGeneration {
    const TwEvolution *evolution; /* for the seed, the arenas and the earlier champions */
    uint32_t number;
    TwSettings settings;
    const TwPopulation *populations; /* one a role */
} TwGeneration;

/* The latest that was scored. */
TwGeneration tw_generation_latest(const TwEvolution *evolution);

/* The champion from before this generation. NULL if there is none of the generation's shape. */
const TwChampion *tw_generation_defender(const TwGeneration *generation);

/* A shared trial of `entrants` in one role, beside `mate`. The caller adds purpose and length. */
TwTrial tw_generation_audition(const TwGeneration *generation, TwRole role,
                               const TwPopulation *entrants, TwCrewRef mate);

/* The trials that give the generation its fitness: one for all, or one a role. Returns how many. */
uint32_t tw_generation_trials(const TwGeneration *generation, TwTrial trials[TW_ROLES]);

/* Turns the results of a trial into the fitness of its entrants in one role, by the recipe or by
 * the judge. False if the judge gave up. */
bool tw_generation_grade(const TwGeneration *generation, const TwTrial *trial, TwRole role,
                         const TwResult *results, float *fitness);

#endif
