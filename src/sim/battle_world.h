/* The battle rules, for as many battles as the kernel has lanes. It plays the crews that have
 * genes; the orders of all others come from outside, at each step. */
#ifndef TW_SIM_BATTLE_WORLD_H
#define TW_SIM_BATTLE_WORLD_H

#include "sim/arena/terrain.h"
#include "sim/battle_frame.h"
#include "sim/isa.h"
#include "sim/tank_state.h"

/* Where a reflex vehicle's left sensors are, in the frame of its hull. */
#define TW_REFLEX_SENSOR_X 2.0f
#define TW_REFLEX_SENSOR_Y 2.0f

/* What a reflex vehicle's bias and weights are multiplied by on the way to its motors. */
#define TW_REFLEX_GAIN 0.2f

typedef struct TwBattleWorld TwBattleWorld;

typedef struct TwBattleWorldDef {
    TwIsa isa;                /* not TW_ISA_AUTO */
    const TwTerrain *terrain; /* must outlast the melee */
    TwRules rules;
    TwBattleRules battle;
    uint32_t tanks;
    bool test_every_tank; /* no culling of neighbours: slow, and the same bits */
    bool show_all_rays;   /* also those that no crew reads */
    bool unarmed;         /* nobody fires; a gunner's own network rests, with the gun forward */
} TwBattleWorldDef;

TwBattleWorld *tw_battle_world_create(const TwBattleWorldDef *def);
void tw_battle_world_destroy(TwBattleWorld *melee);
uint32_t tw_battle_world_lanes(TwIsa isa);

/* Call it once for every tank of every lane. A tank has the same team and shape in all lanes; a
 * seat with no shape is a crew without genes. */
void tw_battle_world_enter(TwBattleWorld *melee, uint32_t lane, uint32_t tank, uint32_t team,
                           TwCrewRef seat, const TwPose *pose, uint64_t key);

/* `helms` has one for each tank, lane after lane. Returns whether any tank was destroyed. */
bool tw_battle_world_step(TwBattleWorld *melee, const TwOrdersOverride *helms);

void tw_battle_world_read(const TwBattleWorld *melee, uint32_t lane, TwBattleFrame *frame);
void tw_battle_world_read_proximity(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                                    float proximity[TW_RAYS]);

/* Its score has the rewards of a classic fight, for as long as it lived. */
void tw_battle_world_read_tank(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                               TwTank *plain, float cues[TW_ROLES][TW_BATTLE_INPUTS]);

/* The rest is for a melee of one lane whose tanks come and go between steps. */

/* Takes a tank and its shells out of the world. Its seat can be entered again. */
void tw_battle_world_remove(TwBattleWorld *melee, uint32_t tank);

void tw_battle_world_set_hits(TwBattleWorld *melee, uint32_t tank, uint32_t hits_left);

/* How many steps are done. Below 2^24, which a float holds exactly. */
void tw_battle_world_set_step(TwBattleWorld *melee, uint32_t step);

/* A tank that was entered and then given a state goes on as the one that the state was taken of. */
void tw_battle_world_get_state(const TwBattleWorld *melee, uint32_t tank, TwTankState *state);
void tw_battle_world_set_state(TwBattleWorld *melee, uint32_t tank, const TwTankState *state);

#endif
