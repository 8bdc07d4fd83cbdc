/* Fitness from battles. In a round, every entrant fights the same card: so many battles against
 * each scripted crew and against past champions, from the same starts and with the same noise. */
#ifndef TW_EVOLVE_SPARRING_H
#define TW_EVOLVE_SPARRING_H

#include "battle/battle.h"
#include "evolve/trial.h"

/* The entrant is team 0. It points into the trial, its generation, and itself. */
typedef struct TwSparringBattle {
    TwBattleDef def;
    TwEntry entries[TW_MAX_TANKS];
    TwCrew opponent;
} TwSparringBattle;

/* How many battles each entrant of a trial has. */
uint32_t tw_sparring_count(const TwTrial *trial);

void tw_sparring_battle(const TwTrial *trial, uint32_t place, uint32_t index,
                        TwSparringBattle *battle);

#endif
