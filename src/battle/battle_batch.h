/* A heat: battles that share the lanes of one melee, with their scripted crews deciding lane by
 * lane. A watched battle and a campaign are both made of this. */
#ifndef TW_BATTLE_BATTLE_BATCH_H
#define TW_BATTLE_BATTLE_BATCH_H

#include "battle/battle.h"
#include "bots/bot.h"
#include "sim/battle_world.h"

/* The battle of one lane. */
typedef struct TwBattleLane {
    const TwBot *bots[TW_MAX_TANKS]; /* NULL for networks */
    void *bot_states[TW_MAX_TANKS];
    bool listening[TW_MAX_TANKS]; /* to waves */
    bool has_bots, has_listener;

    TwRadio *radios; /* one a team */
    TwGround ground;
    TwBattleFrame frame; /* always the present one if it has minds, or is watched */
    TwTracks tracks;
    TwOutcome outcome;
} TwBattleLane;

typedef struct TwBattleBatch {
    TwBattleWorldDef def;
    TwBattleWorld *melee;
    const TwNavmap *navmap;
    TwPlanner *planner;
    uint32_t count, steps_done;
    TwBattleLane *bouts;
    TwOrdersOverride *helms; /* for the next step: one a tank, lane after lane */
} TwBattleBatch;

/* Takes from 1 to as many battles as there are lanes. A tank has the same team in all, and the same
 * shape or none. The navmap must outlast the heat. */
void tw_battle_batch_init(TwBattleBatch *heat, const TwBattleWorldDef *def, const TwNavmap *navmap,
                          const TwBattleDef *battles, uint32_t count);
void tw_battle_batch_free(TwBattleBatch *heat);

/* In a heat of one lane, tanks can leave, and others enter their seats. The frame follows at the
 * next tw_battle_batch_observe. */
void tw_battle_batch_remove(TwBattleBatch *heat, uint32_t tank);
void tw_battle_batch_enter(TwBattleBatch *heat, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key);

/* Lets the scripted crews of a lane fill in their helms. */
void tw_battle_batch_decide(TwBattleBatch *heat, uint32_t lane);

/* Plays a step. Returns whether any battle can have ended in it. */
bool tw_battle_batch_step(TwBattleBatch *heat);

/* Brings a lane's frame, waves and outcome up to date. */
void tw_battle_batch_observe(TwBattleBatch *heat, uint32_t lane);

/* Of a tank of the first lane. `crew` is its genes, if it has any. */
void tw_battle_batch_crew_debug(const TwBattleBatch *heat, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *insight);

#endif
