/* A trial: the fights on which a population is scored. Training plays them all at once; the window
 * asks for them one at a time. */
#ifndef TW_EVOLVE_TRIAL_H
#define TW_EVOLVE_TRIAL_H

#include "evolve/generation.h"
#include "evolve/record_totals.h"
#include "sim/engine.h"

#define TW_NO_PLACE UINT32_MAX

typedef struct TwTrial {
    const TwGeneration *generation;
    const TwArena *arenas[TW_MAX_MIX]; /* the rounds take turns in them */
    uint32_t arena_count;
    TwRules rules;
    /* In pairs, neighbouring places share a fight. Shared, each entrant has every tank of its
     * fights, and all get the same starts and noise. */
    TwScoring scoring;
    TwWanted wanted;
    uint32_t rounds; /* fights that each entrant has */
    TwPurpose purpose;
    uint32_t size;                          /* entrants */
    const TwPopulation *entrants[TW_ROLES]; /* NULL for a role that `mate` fills */
    TwCrewRef mate;                         /* also gives the shape */
    /* Of battles: so many neighbouring places get the same ones; 0 is all. */
    uint32_t group;
    float *foe_losses;      /* NULL, or those of a row of history, to bring up to date */
    TwRecordTotals *totals; /* NULL, or one for each entrant, to which its battles are added */
} TwTrial;

/* What an entrant's driver and gunner earn in one fight or battle, on average. In a fight that is
 * the steering and the aiming reward. */
typedef struct TwPoints {
    double of[TW_ROLES];
} TwPoints;

uint32_t tw_trial_fights(const TwTrial *trial);

/* For champion or between islands, and not for the right to breed. */
bool tw_trial_is_playoff(const TwTrial *trial);

const TwArena *tw_trial_arena(const TwTrial *trial, uint32_t round);
uint32_t tw_trial_round(const TwTrial *trial, uint32_t fight);

/* Decides the starts and the noise of a fight or a battle. */
uint64_t tw_trial_key(const TwTrial *trial, uint32_t index);
/* The entrant of a place, beside the mate. */
TwCrewRef tw_trial_crew(const TwTrial *trial, uint32_t place);

/* Fills a crew and a place for each tank, and returns the fight's key. A tank that only makes up
 * the numbers gets TW_NO_PLACE. */
uint64_t tw_trial_fight(const TwTrial *trial, uint32_t index, TwCrewRef *crews, uint32_t *places);

/* A shared trial of `entrants` in one role, beside `mate`. The caller adds purpose and length. */
TwTrial tw_generation_shared_trial(const TwGeneration *generation, TwRole role,
                                   const TwPopulation *entrants, TwCrewRef mate);

/* The trials that give the generation its fitness: one for all, or one a role. Returns how many. */
uint32_t tw_generation_trials(const TwGeneration *generation, TwTrial trials[TW_ROLES]);

/* Turns the results of a trial into the fitness of its entrants in one role, by the recipe or by
 * the hook. False if the hook gave up. */
bool tw_generation_grade(const TwGeneration *generation, const TwTrial *trial, TwRole role,
                         const TwPoints *results, float *fitness);

#endif
