/* Compiled once for each instruction set, with TW_LANES and TW_BATTLE_KERNEL set to suit. */
#include "sim/kernel/battle_slots.h"
#include "sim/kernel/battle_tick.h"

static bool play_step(TwBattleWorld *melee, const TwOrdersOverride *helms) {
    Field field; /* not zeroed: its lists are long, and a step fills them before it reads them */
    field.def = &melee->def;
    field.count = melee->def.tanks;
    field.step = melee->step;
    field.reseated = melee->reseated;
    field.tanks = melee->tanks;
    field.stand_ins = melee->stand_ins;
    field.fighters = melee->fighters;
    return melee_tick(&field, helms);
}

LANE_INLINE uint32_t count_lane(const Floats *counts, uint32_t lane) {
    return (uint32_t)LANE(*counts, lane);
}

LANE_INLINE TwBattleShell read_round(const Round *round, uint32_t lane) {
    const Shell *shell = &round->shell;
    if (!mask_lane(either(shell->flying, shell->exploded), lane)) {
        return (TwBattleShell){.victim = TW_NOBODY};
    }
    const bool hit_tank = mask_lane(shell->hit_tank, lane);
    return (TwBattleShell){{mask_lane(shell->flying, lane) ? TW_SHELL_FLYING : TW_SHELL_EXPLODED,
                            point_lane(&shell->position, lane), point_lane(&shell->direction, lane),
                            hit_tank},
                           count_lane(&round->age, lane),
                           hit_tank ? count_lane(&round->victim, lane) : TW_NOBODY};
}

static void read_frame(const TwBattleWorld *melee, uint32_t lane, TwBattleFrame *frame) {
    frame->step = melee->step;
    frame->tanks = melee->def.tanks;
    for (uint32_t index = 0; index < melee->def.tanks; index++) {
        const Tank *tank = (const Tank *)melee->tanks + index;
        const Fighter *fighter = (const Fighter *)melee->fighters + index;
        const bool alive = mask_lane(fighter->alive, lane);
        const TwPoint centre = point_lane(alive ? &tank->hull.centre : &fighter->scorch, lane);
        TwBattleTank *plain = &frame->fighters[index];
        plain->pose =
            (TwPose){centre.x, centre.y, LANE(tank->heading, lane), LANE(tank->turret, lane)};
        plain->team = fighter->team;
        plain->hits_left = count_lane(&fighter->hits_left, lane);
        plain->destroyed_at = count_lane(&fighter->destroyed_at, lane);
        plain->reload = count_lane(&fighter->reload, lane);
        plain->shots = count_lane(&fighter->shots, lane);
        plain->hits_dealt = count_lane(&fighter->hits_dealt, lane);
        plain->kills = count_lane(&fighter->kills, lane);
        plain->left_motor = alive ? LANE(tank->left_motor, lane) : 0.0f;
        plain->right_motor = alive ? LANE(tank->right_motor, lane) : 0.0f;
        plain->collided = alive && mask_lane(tank->collided, lane);
        plain->was_hit = mask_lane(fighter->was_hit, lane);
        for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
            plain->shells[slot] = read_round(&fighter->rounds[slot], lane);
        }
    }
}

static void read_proximity(const TwBattleWorld *melee, uint32_t lane, uint32_t index,
                           float *proximity) {
    read_lane(((const Tank *)melee->tanks)[index].proximity, lane, proximity, TW_RAYS);
}

static void read_cues(const TwBattleWorld *melee, uint32_t lane, uint32_t index,
                      float cues[TW_ROLES][TW_BATTLE_INPUTS]) {
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        read_lane(((const Tank *)melee->tanks)[index].extra_inputs[role], lane, cues[role],
                  TW_BATTLE_INPUTS);
    }
}

const TwBattleKernel TW_BATTLE_KERNEL = {.fighter_bytes = sizeof(Fighter),
                                         .enlist = enlist,
                                         .step = play_step,
                                         .read = read_frame,
                                         .read_proximity = read_proximity,
                                         .read_cues = read_cues,
                                         .remove = remove_tank,
                                         .set_hits = set_hits,
                                         .get_state = get_state,
                                         .set_state = set_state};
