/* The task of battles. Entrants that are compared get the same ones: the same opponents, arenas,
 * starts and noise. */
#ifndef TW_EVOLVE_BATTLE_TASK_H
#define TW_EVOLVE_BATTLE_TASK_H

#include "battle/battle.h"
#include "evolve/league.h"

/* How many battles each entrant of a trial has. */
uint32_t tw_trial_battles(const TwTrial *trial);
/* The entrant's team. Twins share one battle, in which the first is team 0. */
static inline uint32_t tw_entrant_team(uint32_t place, const TwOpponent *opponent) {
    return opponent->is_twin ? place % 2 : 0;
}
/* Fills an entry for each tank; the battle points to them and into the
 * league. */
TwBattleDef tw_league_battle(const TwLeague *league, uint32_t place, uint32_t index,
                             TwEntry *entries, TwOpponent *opponent);

#endif
