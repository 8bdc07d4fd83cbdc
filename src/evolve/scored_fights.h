/* The fights on which the latest generation was scored, so that they can be watched again. */
#ifndef TW_EVOLVE_SCORED_FIGHTS_H
#define TW_EVOLVE_SCORED_FIGHTS_H

#include "evolve/evolution.h"
#include "evolve/trial.h"

/* Points into the evolution. tw_world_create(arena, &rules, crews, key) plays it. */
typedef struct TwScoredFight {
    const TwArena *arena;
    TwRules rules;
    uint64_t key;
    TwWanted scored; /* which of its scores became fitness */
    TwShape shape;   /* the crews point here */
    TwCrewRef crews[TW_MAX_TANKS];
    uint32_t places[TW_MAX_TANKS]; /* of whoever was scored in each tank, or TW_NO_PLACE */
} TwScoredFight;

uint32_t tw_scored_fight_count(const TwEvolution *evolution);
void tw_scored_fight(const TwEvolution *evolution, uint32_t index, TwScoredFight *fight);

#endif
