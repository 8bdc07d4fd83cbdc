/* Whom the entrants of a trial battle, and where. */
#ifndef TW_EVOLVE_LEAGUE_H
#define TW_EVOLVE_LEAGUE_H

#include "evolve/trial.h"
#include "sim/battle_frame.h"

/* It points into the trial's run. */
typedef struct TwLeague {
    const TwTrial *trial;
    TwCrew partners[TW_PARTNER_CHAMPIONS];
    uint32_t battles[TW_PARTNERS], round_battles; /* against each in a round, and their sum */
    uint32_t foe_count;
    const TwCrew *foes[TW_MAX_FOES];
    double foe_wheel[TW_MAX_FOES];
    uint32_t tanks;                  /* in each battle */
    uint32_t team_count, ally_count; /* 0 with no foe team */
    const TwCrew *team[TW_MAX_FOES], *allies[TW_MAX_FOES];
    const TwChampion *former; /* from before a recent change of build, or NULL */
    uint32_t generated_count;
    TwArena generated[TW_MAX_MIX];
} TwLeague;

typedef struct TwOpponent {
    TwCrewRef crew;
    const char *name;
    uint32_t foe; /* its place among the foes, or TW_NOBODY */
    bool is_twin; /* it is the entrant's neighbour, which the caller fills in */
} TwOpponent;

void tw_league_init(TwLeague *league, const TwTrial *trial);
/* Of battle `index` of the trial, in which round follows round. */
TwOpponent tw_league_opponent(const TwLeague *league, uint32_t index);
const TwArena *tw_league_arena(const TwLeague *league, uint32_t index);
uint32_t tw_league_arena_count(const TwLeague *league);

/* The run that breeds an exploiter of this champion. Free it. */
void tw_league_exploiter_run(TwEvolution *run, const TwGeneration *generation,
                             const TwCrew *champion);

#endif
