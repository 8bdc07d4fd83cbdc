#include "api/env_group.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "battle/tank_views.h"
#include "evolve/exam.h"
#include "sim/batch.h"

struct TwEnvGroup {
    const TwEnvPlan *plan;
    const TwEnvArena *arena;
    uint32_t first_slot, count;
    TwExternalController lanes;    /* all that are in use, of tank 0 */
    TwLaneSet over;                /* these start again in the next step */
    TwSeats classic;               /* of classic fights, which all start and end together */
    TwBattleBatch batch;           /* of battles */
    uint32_t starts[TW_MAX_LANES]; /* of each slot, since the reset */
};

static TwLaneSet all_lanes(const TwEnvGroup *group) {
    return (1u << group->count) - 1;
}

static uint32_t slot_of(const TwEnvGroup *group, uint32_t lane) {
    return group->first_slot + lane * group->plan->arena_count;
}

TwEnvGroup *tw_env_group_create(const TwEnvPlan *plan, const TwEnvArena *arena, uint32_t first_slot,
                                uint32_t count) {
    const TwFightPlan *fight = &plan->fight;
    TwEnvGroup *group = tw_alloc(1, sizeof *group);
    *group = (TwEnvGroup){.plan = plan, .arena = arena, .first_slot = first_slot, .count = count};
    if (fight->is_battle) {
        const TwBattleWorldDef def = {.isa = plan->isa,
                                      .terrain = &arena->terrain,
                                      .rules = fight->rules,
                                      .battle = fight->battle,
                                      .tanks = fight->tanks,
                                      .unwatched = true};
        tw_battle_batch_init(&group->batch, &def, arena->navmap);
        group->lanes = tw_battle_world_controller(group->batch.world, 0);
    } else {
        const TwKernel *kernel = tw_kernel_for(plan->isa);
        group->lanes =
            (TwExternalController){.kernel = kernel,
                                   .rules = &fight->rules,
                                   .tanks = tw_alloc_aligned(fight->tanks * kernel->tank_bytes)};
    }
    group->lanes.lane_count = count;
    group->classic = (TwSeats){group->lanes, .tank_count = fight->tanks};
    return group;
}

void tw_env_group_destroy(TwEnvGroup *group) {
    if (!group) {
        return;
    }
    tw_seats_free(&group->classic);
    if (group->plan->fight.is_battle) {
        tw_battle_batch_free(&group->batch);
    } else {
        tw_free_aligned(group->lanes.tanks);
    }
    free(group);
}

/* ---- Starting ---- */

/* A slot's later fights are those of its number under other seeds, with the sides taking turns. */
static void start_lane(TwEnvGroup *group, uint32_t lane) {
    const TwEnvPlan *plan = group->plan;
    const TwFightPlan *fight = &plan->fight;
    /* A lane that is not in use plays as the first does. */
    const TwEnvStart start = plan->starts[slot_of(group, lane < group->count ? lane : 0)];
    const uint32_t earlier = group->starts[lane]++;
    const uint64_t seed =
        earlier == 0 ? start.seed : tw_random_key(start.seed, TW_FOR_RESTART, earlier, 0);
    if (fight->is_battle) {
        const TwContest contest = tw_fight_plan_contest(fight, seed);
        TwEntry entries[TW_MAX_TANKS];
        TwBattleDef battle = tw_contest_battle(&contest, start.number, entries);
        battle.arena = &group->arena->walls;
        battle.side += earlier;
        tw_battle_batch_start(&group->batch, lane, &battle);
    } else {
        tw_batch_load_lane(group->lanes.kernel, group->lanes.tanks, lane, &group->arena->walls,
                           &group->arena->terrain.floor, &fight->rules, fight->crews,
                           tw_exam_key(seed, start.number));
        group->classic.step = 0;
        group->classic.playing = all_lanes(group);
        for (uint32_t tank = 0; lane < group->count && tank < fight->tanks; tank++) {
            tw_seats_enter(&group->classic, lane, tank, fight->crews[tank].policy);
        }
    }
}

static void start_lanes(TwEnvGroup *group, TwLaneSet lanes) {
    if (lanes != 0 && !group->plan->fight.is_battle) {
        lanes = (1u << group->lanes.kernel->lanes) - 1; /* that kernel has no empty lanes */
    }
    for (; lanes != 0; lanes &= lanes - 1) {
        start_lane(group, tw_first_lane(lanes));
    }
}

/* ---- Results ---- */

static TwExternalController controller_of(const TwEnvGroup *group, uint32_t tank,
                                          uint32_t first_lane, uint32_t lane_count) {
    TwExternalController controller = group->lanes;
    controller.index = tank;
    controller.first_lane = first_lane;
    controller.lane_count = lane_count;
    return controller;
}

/* Of a seat in the arrays. */
static size_t row_of(const TwEnvGroup *group, uint32_t lane, uint32_t seat) {
    return (size_t)slot_of(group, lane) * group->plan->seat_count + seat;
}

/* From a seat's row to that of the same seat in the next lane. */
static uint32_t rows_a_lane(const TwEnvPlan *plan) {
    return plan->arena_count * plan->seat_count;
}

static void observe(const TwEnvGroup *group, uint32_t first_lane, uint32_t lane_count,
                    float *observations, bool *alive) {
    static const TwObservationLayout NOTHING = {0};
    const TwEnvPlan *plan = group->plan;
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        const TwExternalController controller =
            controller_of(group, plan->seats[seat], first_lane, lane_count);
        const size_t row = row_of(group, first_lane, seat);
        float unused;
        const TwLaneSet living =
            observations ? tw_external_observe(&controller, &plan->layout,
                                               observations + row * plan->observation_size,
                                               rows_a_lane(plan) * plan->observation_size)
                         : tw_external_observe(&controller, &NOTHING, &unused, 0);
        const size_t stride = rows_a_lane(plan);
        for (uint32_t i = 0; alive && i < lane_count; i++) {
            alive[row + i * stride] = living >> (first_lane + i) & 1;
        }
    }
}

static void pay(const TwEnvGroup *group, float *rewards) {
    const TwEnvPlan *plan = group->plan;
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        const TwExternalController controller =
            controller_of(group, plan->seats[seat], 0, group->count);
        float unwanted[TW_MAX_LANES];
        tw_external_pay(&controller, &plan->rewards,
                        rewards ? rewards + row_of(group, 0, seat) : unwanted,
                        rewards ? rows_a_lane(plan) : 1);
    }
}

static void report_ending(const TwEnvGroup *group, uint32_t lane, const TwEnvArrays *arrays) {
    const TwEnvPlan *plan = group->plan;
    const TwOutcome outcome = plan->fight.is_battle ? group->batch.lanes[lane].outcome
                                                    : (TwOutcome){TW_ENDING_TIME, TW_NOBODY, 0};
    const uint32_t slot = slot_of(group, lane);
    bool *flags = outcome.ending == TW_ENDING_TIME ? arrays->truncated : arrays->terminated;
    if (flags) {
        flags[slot] = true;
    }
    if (arrays->endings) {
        arrays->endings[slot] = outcome.ending;
    }
    if (outcome.winner == TW_NOBODY) {
        return;
    }
    if (arrays->winners) {
        arrays->winners[slot] = (int32_t)outcome.winner;
    }
    const bool pays = arrays->rewards && outcome.ending != TW_ENDING_TIME;
    for (uint32_t seat = 0; pays && seat < plan->seat_count; seat++) {
        const bool won = plan->seats[seat] / plan->fight.team_size == outcome.winner;
        arrays->rewards[row_of(group, lane, seat)] += won ? plan->rewards.win : plan->rewards.loss;
    }
}

void tw_env_group_reset(TwEnvGroup *group, const TwEnvArrays *arrays) {
    memset(group->starts, 0, sizeof group->starts);
    group->over = 0;
    start_lanes(group, all_lanes(group));
    if (group->plan->fight.is_battle) {
        tw_battle_batch_reserve(&group->batch);
    }
    pay(group, arrays->rewards);
    observe(group, 0, group->count, arrays->observations, arrays->alive);
}

/* ---- Stepping ---- */

/* Returns the lanes whose fights have just ended. */
static TwLaneSet play_step(TwEnvGroup *group) {
    const TwFightPlan *fight = &group->plan->fight;
    if (fight->is_battle) {
        tw_battle_batch_decide(&group->batch);
        return tw_battle_batch_step(&group->batch);
    }
    const TwPlay play = {.rules = &fight->rules, .terrain = &group->arena->terrain};
    group->lanes.kernel->play(group->lanes.tanks, &play, group->classic.step++, 1);
    group->classic.playing = group->classic.step == group->plan->fight_steps ? 0 : all_lanes(group);
    return all_lanes(group) & ~group->classic.playing;
}

void tw_env_group_step(TwEnvGroup *group, const float *actions, const TwEnvArrays *arrays) {
    const TwEnvPlan *plan = group->plan;
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        const TwExternalController controller =
            controller_of(group, plan->seats[seat], 0, group->count);
        tw_external_act(&controller, actions + row_of(group, 0, seat) * TW_ACTION_SIZE,
                        rows_a_lane(plan) * TW_ACTION_SIZE, plan->unit_actions);
    }
    const TwLaneSet ended = play_step(group);
    start_lanes(group, group->over);
    pay(group, arrays->rewards);
    for (TwLaneSet left = ended; left != 0; left &= left - 1) {
        report_ending(group, tw_first_lane(left), arrays);
        if (arrays->final_observations) {
            observe(group, tw_first_lane(left), 1, arrays->final_observations, NULL);
        }
    }
    group->over = arrays->final_observations ? 0 : ended;
    start_lanes(group, ended & ~group->over);
    observe(group, 0, group->count, arrays->observations, arrays->alive);
}

TwTankView tw_env_group_view(const TwEnvGroup *group, uint32_t lane, uint32_t tank) {
    return tw_view_in_lane(&group->lanes, lane, tank);
}

TwZoneView tw_env_group_zone(const TwEnvGroup *group, uint32_t lane) {
    TwBattleFrame frame;
    tw_battle_world_read(group->batch.world, lane, &frame);
    return tw_view_of_zone(&frame);
}

const TwSeats *tw_env_group_seats(const TwEnvGroup *group) {
    return group->plan->fight.is_battle ? &group->batch.seats : &group->classic;
}
