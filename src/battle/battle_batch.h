/* Battles that share the lanes of one world, with their scripted crews deciding lane by lane. A
 * battle can start in a free lane at any step. Watched battles, crowds and tw_battles_play are all
 * made of this. */
#ifndef TW_BATTLE_BATTLE_BATCH_H
#define TW_BATTLE_BATTLE_BATCH_H

#include "battle/battle_def.h"
#include "bots/bot.h"
#include "sim/seats.h"

/* A tank whose script decides. */
typedef struct TwScript {
    const TwBot *bot;
    void *state;
    TwSituation situation;
} TwScript;

/* The battle of one lane. */
typedef struct TwBattleLane {
    TwOutcome outcome;
    uint32_t layer;
    uint32_t script_count;
    TwScript *scripts;               /* in the order of their tanks */
    const TwBot *bots[TW_MAX_TANKS]; /* NULL for networks */
    void *bot_states[TW_MAX_TANKS];
    uint8_t teams[TW_MAX_TANKS];
    TwTeamState *team_states; /* one a team */
    TwWaveField ground;
    TwBattleFrame frame; /* the present one in a batch of one lane, and when a battle ends */
    TwOdometry odometry;
} TwBattleLane;

typedef struct TwBattleBatch {
    TwBattleWorldDef def;
    TwBattleWorld *world;
    const TwNavmap *navmaps[TW_MAX_LAYERS]; /* by layer of the terrain */
    TwPlanner *planners[TW_MAX_LAYERS];
    uint32_t lane_count;
    TwBattleLane *lanes;
    TwBattleFrame *frames[8 * sizeof(TwLaneSet)]; /* of the lanes */
    TwSeats seats; /* to ask before each step, if any crew is a policy */
    TwLaneSet busy, scripted, watching_shells, feeling_waves;
} TwBattleBatch;

/* Its lanes start free. The navmap must outlast it, and may be NULL if no script takes part. */
void tw_battle_batch_init(TwBattleBatch *batch, const TwBattleWorldDef *def,
                          const TwNavmap *navmap);
void tw_battle_batch_free(TwBattleBatch *batch);

/* Whether the battle can start now. A tank can have any script in some lanes and networks in
 * others, but networks of only one shape at a time. */
bool tw_battle_batch_admits(const TwBattleBatch *batch, const TwBattleDef *battle);

/* If the terrain is a stack: moves a free lane to that layer, whose navmap this is. */
void tw_battle_batch_set_layer(TwBattleBatch *batch, uint32_t index, uint32_t layer,
                               const TwNavmap *navmap);

/* In the free lane `index`. The arena is the lane's, the rules are the batch's, and the teams those
 * of its other lanes. */
void tw_battle_batch_start(TwBattleBatch *batch, uint32_t index, const TwBattleDef *battle);

/* After this, steps allocate nothing, and neither does starting the same crews again. */
void tw_battle_batch_reserve(TwBattleBatch *batch);

/* Frees a lane. Until then its battle plays on, even when it is over. */
void tw_battle_batch_stop(TwBattleBatch *batch, uint32_t index);

/* Lets the scripted crews give their orders, which tw_battle_world_order can then overrule. */
void tw_battle_batch_decide(TwBattleBatch *batch);

/* Plays a step, and returns the lanes whose battles ended in it. */
TwLaneSet tw_battle_batch_step(TwBattleBatch *batch);

/* Of a battle that is over. `records` has one for each tank, or is NULL. */
void tw_battle_batch_result(const TwBattleBatch *batch, uint32_t index, TwOutcome *outcome,
                            TwRecord *records);

/* As tw_seats_code_lane, with all that the lane's scripts know. */
void tw_battle_batch_code_lane(TwBattleBatch *batch, uint32_t index, TwCodec *codec);

/* Stands for the layout of what that writes. */
uint32_t tw_battle_batch_layout(void);

/* The rest is for a batch of one lane. */

/* Tanks can leave, and others take their slots. The frame follows at the next step. */
void tw_battle_batch_remove(TwBattleBatch *batch, uint32_t tank);
void tw_battle_batch_enter(TwBattleBatch *batch, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key);

/* Brings the frame and the waves up to date, as if a step had led to the world as it is. */
void tw_battle_batch_observe(TwBattleBatch *batch);

/* `crew` is the tank's genes, if it has any. */
void tw_battle_batch_crew_debug(const TwBattleBatch *batch, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *debug);

#endif
