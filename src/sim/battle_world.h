/* The battle rules, for as many battles as the kernel has lanes. It plays the crews that have
 * genes; the orders of all others come from outside, at each step. Each lane counts its own steps,
 * so a battle can begin in one while the others go on. */
#ifndef TW_SIM_BATTLE_WORLD_H
#define TW_SIM_BATTLE_WORLD_H

#include "sim/battle_world_types.h"
#include "sim/tank_state.h"

typedef struct TwBattleWorld TwBattleWorld;

/* Its lanes start empty. */
TwBattleWorld *tw_battle_world_create(const TwBattleWorldDef *def);
void tw_battle_world_destroy(TwBattleWorld *world);
uint32_t tw_battle_world_lanes(TwIsa isa);
/* In a world of one lane. */
size_t tw_battle_world_tank_bytes(void);

void tw_battle_world_clear(TwBattleWorld *world, uint32_t lane);

/* Empties a lane too, and sets its count of steps to 0. A step costs a little less while all
 * counts are odd, or all even. */
void tw_battle_world_begin(TwBattleWorld *world, uint32_t lane);

/* For a lane whose tanks have been put as they were after so many steps. */
void tw_battle_world_resume(TwBattleWorld *world, uint32_t lane, uint32_t steps);

/* For an empty lane, if the terrain is a stack. All lanes start in layer 0. */
void tw_battle_world_set_layer(TwBattleWorld *world, uint32_t lane, uint32_t layer);

/* Whether networks of this shape can drive the tank now: not while another lane has another. */
bool tw_battle_world_admits(const TwBattleWorld *world, uint32_t tank, const TwShape *shape);

/* A tank has the same team in all lanes. A crew with no shape gets its orders from outside, and its
 * proximity rays are cast only if it `reads_proximity` or the world has one lane and is watched. */
void tw_battle_world_enter(TwBattleWorld *world, uint32_t lane, uint32_t tank, uint32_t team,
                           TwCrewRef crew, bool reads_proximity, const TwPose *pose, uint64_t key);

/* For the next step only. It replaces earlier orders in the parts that it overrides. */
void tw_battle_world_order(TwBattleWorld *world, uint32_t lane, uint32_t tank,
                           const TwOrdersOverride *override);

/* Works out the courses and leads of a TwLaneView, for all lanes at once. */
void tw_battle_world_assist_scripts(TwBattleWorld *world);

TwStepEvents tw_battle_world_step(TwBattleWorld *world);

uint32_t tw_battle_world_steps_done(const TwBattleWorld *world, uint32_t lane);

void tw_battle_world_read(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame);

/* One tank of that frame. */
void tw_battle_world_read_one(const TwBattleWorld *world, uint32_t lane, uint32_t tank,
                              TwBattleTank *plain);

/* Moves the frames of some lanes on by a step in which no shell burst there, leaving their shells
 * and shots, things and scores as they were. `frames` is by lane. */
void tw_battle_world_read_motion(const TwBattleWorld *world, TwLaneSet lanes,
                                 TwBattleFrame *const *frames);

/* Brings those up to date too. */
void tw_battle_world_read_shells(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame);

TwLaneView tw_battle_world_view(const TwBattleWorld *world, uint32_t lane);

/* Its score has the rewards of a classic fight, for as long as it lived. */
void tw_battle_world_read_tank(const TwBattleWorld *world, uint32_t lane, uint32_t tank,
                               TwTank *plain);

/* The style is all 0 unless the world measures it. */
TwStyle tw_battle_world_style(const TwBattleWorld *world, uint32_t lane, uint32_t tank);
TwHitTotals tw_battle_world_hits(const TwBattleWorld *world, uint32_t lane, uint32_t tank);

/* The rest is for a world of one lane whose tanks come and go between steps. */

/* Takes a tank and its shells out of the world. Its slot can be entered again. */
void tw_battle_world_remove(TwBattleWorld *world, uint32_t tank);

/* From 0 to 1, in a world that runs on energy. Networks sense it as their health. */
void tw_battle_world_set_energy(TwBattleWorld *world, uint32_t tank, float share);

/* How many steps are done. Below 2^24, which a float holds exactly. */
void tw_battle_world_set_step(TwBattleWorld *world, uint32_t step);

/* A tank that was entered and then given a state goes on as the one that the state was taken of. */
void tw_battle_world_get_state(const TwBattleWorld *world, uint32_t tank, TwTankState *state);
void tw_battle_world_set_state(TwBattleWorld *world, uint32_t tank, const TwTankState *state);

#endif
