/* Who fights a battle, where, and under which rules. */
#ifndef TW_BATTLE_BATTLE_DEF_H
#define TW_BATTLE_BATTLE_DEF_H

#include "bots/tuning.h"
#include "sim/battle_frame.h"

/* A tank of a battle. */
typedef struct TwEntry {
    uint32_t team; /* counted from 0, with none left out */
    TwCrewRef crew;
} TwEntry;

/* Fills the entries of a battle of two teams. */
static inline void tw_enter_teams(TwEntry *entries, uint32_t team_size, TwCrewRef first,
                                  TwCrewRef second) {
    for (uint32_t tank = 0; tank < team_size; tank++) {
        entries[tank] = (TwEntry){0, first};
        entries[team_size + tank] = (TwEntry){1, second};
    }
}

typedef struct TwBattleDef {
    const TwArena *arena; /* must have passed tw_deploy_check */
    TwRules rules;
    TwBattleRules battle;
    uint32_t tanks;
    const TwEntry *entries; /* one a tank */
    uint64_t key;           /* decides starts, noise and the scripts' random choices */
    uint32_t side;          /* team t starts in zone t + side, modulo the number of teams */
    const TwPose *poses;    /* NULL, or the starts themselves: clear of walls and of each other */
    bool measures_style;    /* for its records; that costs a little time */
} TwBattleDef;

/* Of one tank, at the end of its battle. */
typedef struct TwRecord {
    float armour, health, damage_dealt, damage_taken;
    uint32_t shots, hits_dealt, kills;
    TwScore score; /* of a crew with genes: the rewards of a classic fight */
    uint32_t steps_alive;
    TwStyle style;
    TwHitTotals hits;
    uint32_t held; /* as of a TwBattleTank */
} TwRecord;

#endif
