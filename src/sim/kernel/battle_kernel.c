/* Compiled once for each instruction set, with TW_LANES and TW_BATTLE_KERNEL set to suit. */
#include "sim/kernel/battle_kernel.h"

#include "sim/kernel/battle_slots.h"
#include "sim/kernel/battle_tick.h"
#include "sim/kernel/external.h"
#include "sim/kernel/gunnery.h"
#include "sim/kernel/lane_state.h"

LANE_INLINE Bits lane_steps_of(const TwBattleWorld *world) {
    Bits begun_at;
    memcpy(&begun_at, world->begun_at, sizeof begun_at);
    return world->step - begun_at;
}

static void assist_scripts(TwBattleWorld *world) {
    Tank *tanks = world->tanks;
    Combat *combats = world->combats;
    Mask leading = no_lanes();
    for (uint32_t index = 0; index < world->def.tanks; index++) {
        leading = either(leading, above(tanks[index].target, 0.0f));
    }
    for (uint32_t index = 0; index < world->def.tanks; index++) {
        if (any(either(leading, except(combats[index].alive, combats[index].has_genes)))) {
            tanks[index].course = angle_of(tanks[index].hull.forward);
        }
    }
    for (uint32_t index = 0; any(leading) && index < world->def.tanks; index++) {
        if (any(above(tanks[index].target, 0.0f))) {
            lead_target(&tanks[index], &combats[index], tanks, to_floats(lane_steps_of(world)));
        }
    }
}

static TwStepEvents play_step(TwBattleWorld *world) {
    Battle battle; /* not zeroed: its lists are long, and a step fills them before it reads them */
    battle.def = &world->def;
    battle.zone = world->zones;
    battle.circles = &world->circles;
    battle.count = world->def.tanks;
    battle.step = world->step;
    battle.lane_steps = lane_steps_of(world);
    battle.newcomers = world->newcomers;
    battle.stride = TW_MOTOR_MAX * world->top_speed;
    battle.tanks = world->tanks;
    battle.scene_hulls = world->scene_hulls;
    battle.combats = world->combats;
    battle_tick(&battle);
    const Mask running = below(to_floats(battle.lane_steps), (float)world->def.battle.steps);
    return (TwStepEvents){lane_set(battle.bursts),
                          lane_set(either(battle.endings, opposite(running)))};
}

LANE_INLINE bool has_lane(Mask mask, uint32_t lane) {
    return lane_set(mask) >> lane & 1;
}

LANE_INLINE uint32_t count_lane(const Floats *counts, uint32_t lane) {
    return (uint32_t)(int32_t)LANE(*counts, lane);
}

LANE_INLINE TwBattleShell read_shot(const Shot *shot, uint32_t lane) {
    const Shell *shell = &shot->shell;
    if (!has_lane(either(shell->flying, shell->exploded), lane)) {
        return (TwBattleShell){.victim = TW_NOBODY};
    }
    const bool hit_tank = has_lane(shell->hit_tank, lane);
    return (TwBattleShell){{has_lane(shell->flying, lane) ? TW_SHELL_FLYING : TW_SHELL_EXPLODED,
                            point_lane(&shell->position, lane), point_lane(&shell->direction, lane),
                            hit_tank},
                           count_lane(&shot->age, lane),
                           hit_tank ? count_lane(&shot->victim, lane) : TW_NOBODY,
                           count_lane(&shot->bounces, lane),
                           has_lane(shot->bounced, lane)};
}

/* A tank's motion in all lanes, ready to be picked from. */
typedef struct Motion {
    const Tank *tank;
    const Combat *combat;
    Vectors centre, motors;
    Places reloads;
    TwLaneSet collided;
} Motion;

LANE_INLINE Motion motion_of(const TwBattleWorld *world, uint32_t index) {
    const Tank *tank = (const Tank *)world->tanks + index;
    const Combat *combat = (const Combat *)world->combats + index;
    const Mask alive = combat->alive;
    return (Motion){tank,
                    combat,
                    pick_vectors(alive, tank->hull.centre, combat->scorch),
                    {keep(alive, tank->left_motor), keep(alive, tank->right_motor)},
                    {to_whole(combat->reload)},
                    lane_set(both(alive, tank->collided))};
}

LANE_INLINE void put_motion(const Motion *motion, uint32_t lane, TwBattleTank *plain) {
    plain->pose = (TwPose){LANE(motion->centre.x, lane), LANE(motion->centre.y, lane),
                           LANE(motion->tank->heading, lane), LANE(motion->tank->turret, lane)};
    plain->reload = motion->reloads.lanes[lane];
    plain->left_motor = LANE(motion->motors.x, lane);
    plain->right_motor = LANE(motion->motors.y, lane);
    plain->collided = motion->collided >> lane & 1;
    plain->was_hit = false;
    /* These two change with no shell, in a zone. */
    plain->health = LANE(motion->combat->health, lane);
    plain->held = count_lane(&motion->combat->held, lane);
}

static void read_motion(const TwBattleWorld *world, TwLaneSet lanes, TwBattleFrame *const *frames) {
    for (uint32_t index = 0; index < world->def.tanks; index++) {
        const Motion motion = motion_of(world, index);
        for (TwLaneSet left = lanes; left != 0; left &= left - 1) {
            const uint32_t lane = TW_LANES > 1 ? tw_first_lane(left) : 0;
            put_motion(&motion, lane, &frames[lane]->tanks[index]);
            frames[lane]->step = world->step - world->begun_at[lane];
        }
    }
}

LANE_INLINE void put_shells(const Combat *combat, uint32_t lane, TwBattleTank *plain) {
    plain->shots = count_lane(&combat->shots, lane);
    for (uint32_t slot = 0; slot < TW_MAX_SHELLS; slot++) {
        plain->shells[slot] = read_shot(&combat->slots[slot], lane);
    }
}

static void read_shells(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame) {
    for (uint32_t index = 0; index < world->def.tanks; index++) {
        put_shells((const Combat *)world->combats + index, lane, &frame->tanks[index]);
    }
}

static void read_one(const TwBattleWorld *world, uint32_t lane, uint32_t index,
                     TwBattleTank *plain) {
    const Motion motion = motion_of(world, index);
    const Combat *combat = motion.combat;
    put_motion(&motion, TW_LANES > 1 ? lane : 0, plain);
    put_shells(combat, lane, plain);
    plain->team = combat->team;
    plain->body = world->bodies[index * TW_LANES + lane];
    plain->damage_dealt = LANE(combat->damage_dealt, lane);
    plain->damage_taken = LANE(combat->damage_taken, lane);
    plain->destroyed_at = count_lane(&combat->destroyed_at, lane);
    plain->hits_dealt = count_lane(&combat->hits_dealt, lane);
    plain->kills = count_lane(&combat->kills, lane);
    plain->was_hit = has_lane(combat->was_hit, lane);
}

static void read_frame(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame) {
    frame->step = world->step - world->begun_at[lane];
    frame->tank_count = world->def.tanks;
    frame->zone = world->zones[world->layers[lane]];
    for (uint32_t index = 0; index < world->def.tanks; index++) {
        read_one(world, lane, index, &frame->tanks[index]);
    }
}

static TwLaneView view_lane(const TwBattleWorld *world, uint32_t lane) {
    Tank *first = world->tanks;
    return (TwLaneView){.forward = (const float *)&first->hull.forward + lane,
                        .aim = (const float *)&first->aim + lane,
                        .proximity = (const float *)first->proximity + lane,
                        .course = (const float *)&first->course + lane,
                        .lead = (const float *)&first->lead + lane,
                        .turn_to_lead = (const float *)&first->turn_to_lead + lane,
                        .target = (float *)&first->target + lane,
                        .orders = (float *)first->orders + lane,
                        .next_value = TW_LANES,
                        .next_tank = sizeof(Tank) / sizeof(float)};
}

static TwStyle read_style(const TwBattleWorld *world, uint32_t lane, uint32_t index) {
    const Style *sums = &((const Combat *)world->combats)[index].style;
    const float samples = LANE(sums->samples, lane) > 0.0f ? LANE(sums->samples, lane) : 1.0f;
    const float distance = LANE(sums->enemy_distance, lane) / samples;
    const float sightings = LANE(sums->sightings, lane);
    return (TwStyle){distance, LANE(sums->mate_distance, lane) / samples,
                     LANE(sums->moving, lane) / samples,
                     sightings > 0.0f ? LANE(sums->sighted_distance, lane) / sightings : distance};
}

static TwHitTotals read_hits(const TwBattleWorld *world, uint32_t lane, uint32_t index) {
    const Combat *combat = (const Combat *)world->combats + index;
    return (TwHitTotals){LANE(combat->hits_dealt, lane), LANE(combat->hit_distance, lane),
                         LANE(combat->banked, lane)};
}

const TwBattleKernel TW_BATTLE_KERNEL = {.combat_bytes = sizeof(Combat),
                                         .hull_bytes = sizeof(Hull),
                                         .admits = admits,
                                         .set_body = set_body,
                                         .enter = enter_tank,
                                         .remove = remove_tank,
                                         .assist_scripts = assist_scripts,
                                         .step = play_step,
                                         .read = read_frame,
                                         .read_one = read_one,
                                         .read_motion = read_motion,
                                         .read_shells = read_shells,
                                         .view = view_lane,
                                         .style = read_style,
                                         .hits = read_hits,
                                         .observe = observe,
                                         .act = take_actions,
                                         .pay = pay_rewards,
                                         .move_lane = move_lane,
                                         .set_health = set_health,
                                         .get_state = get_state,
                                         .set_state = set_state};
