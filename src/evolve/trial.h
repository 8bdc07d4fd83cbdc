/* A trial: the fights on which a population is scored. Training plays them all at once; the window
 * asks for them one at a time. */
#ifndef TW_EVOLVE_TRIAL_H
#define TW_EVOLVE_TRIAL_H

#include "base/random.h"
#include "evolve/population.h"
#include "recipe/settings.h"
#include "sim/engine.h"

#define TW_NO_PLACE UINT32_MAX

typedef struct TwTrial {
    const TwArena *arenas[TW_MAX_MIX]; /* the rounds take turns in them */
    uint32_t arena_count;
    const struct TwGeneration
        *sparring; /* NULL, unless it is battles that are played: sparring.h */
    TwRules rules;
    /* In pairs, neighbouring places share a fight. Shared, each entrant has every tank of its
     * fights, and all get the same starts and noise. */
    TwScoring scoring;
    TwWanted wanted;
    uint32_t rounds; /* fights that each entrant has */
    uint64_t seed;
    TwPurpose purpose;
    uint32_t generation;
    uint32_t size;                          /* entrants */
    const TwPopulation *entrants[TW_ROLES]; /* NULL for a role that `mate` fills */
    TwCrewRef mate;                         /* also gives the shape */
} TwTrial;

/* An entrant's totals for one tank in one fight, on average. */
typedef struct TwResult {
    double steering, aiming;
} TwResult;

uint32_t tw_trial_fights(const TwTrial *trial);

const TwArena *tw_trial_arena(const TwTrial *trial, uint32_t round);
uint32_t tw_trial_round(const TwTrial *trial, uint32_t fight);

/* The entrant of a place, beside the mate. */
TwCrewRef tw_trial_seat(const TwTrial *trial, uint32_t place);

/* Fills a seat and a place for each tank, and returns the fight's key. A tank that only makes up
 * the numbers gets TW_NO_PLACE. */
uint64_t tw_trial_fight(const TwTrial *trial, uint32_t index, TwCrewRef *seats, uint32_t *places);

/* Fills trial->size results. False if the engine was interrupted. */
bool tw_trial_play(const TwTrial *trial, TwEngine *engine, TwResult *results);

/* The result, with 0 for a score that the trial does not ask for: the engine may have skipped it.
 */
TwResult tw_trial_wanted_part(const TwTrial *trial, TwResult result);

/* What a result is worth to the network of `role`. */
float tw_result_fitness(TwResult result, TwRole role, const TwSettings *settings);

#endif
