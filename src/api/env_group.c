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
    const TwEnvStart *first_fights; /* by slot */
    TwRecorder *recorder;           /* or NULL */
    TwEnvSlots slots;
    float *rows;                /* an observation for each lane, if the slots are unevenly spaced */
    TwExternalController lanes; /* all that are in use, of tank 0 */
    TwExternalController *seats;   /* the same, of each seat */
    TwLaneSet over;                /* these start again in the next step */
    TwSeats classic;               /* of classic fights, which all start and end together */
    TwBattleBatch batch;           /* of battles */
    uint32_t starts[TW_MAX_LANES]; /* of each slot, since the reset */
};

static TwLaneSet all_lanes(const TwEnvGroup *group) {
    return (1u << group->slots.count) - 1;
}

static uint32_t slot_of(const TwEnvGroup *group, uint32_t lane) {
    return group->slots.of[lane];
}

TwEnvGroup *tw_env_group_create(const TwEnvPlan *plan, uint32_t number, const TwEnvArena *arena,
                                const TwEnvStart *starts) {
    const TwFightPlan *fight = &plan->fight;
    TwEnvGroup *group = tw_alloc(1, sizeof *group);
    *group = (TwEnvGroup){
        .plan = plan, .arena = arena, .first_fights = starts, .slots = plan->groups[number]};
    if (group->slots.stride == 0) {
        group->rows =
            tw_alloc((size_t)group->slots.count * plan->observation_size + 1, sizeof(float));
    }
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
    group->lanes.lane_count = group->slots.count;
    group->seats = tw_alloc(plan->seat_count, sizeof *group->seats);
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        group->seats[seat] = group->lanes;
        group->seats[seat].index = plan->seats[seat];
    }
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
    free(group->seats);
    free(group->rows);
    free(group);
}

/* ---- Recording ---- */

void tw_env_group_set_recorder(TwEnvGroup *group, TwRecorder *recorder) {
    group->recorder = recorder;
}

void tw_env_group_begin_replay(const TwEnvGroup *group, uint32_t lane) {
    const TwEnvPlan *plan = group->plan;
    if (!tw_recorder_wants(group->recorder, slot_of(group, lane)) ||
        tw_battle_world_steps_done(group->batch.world, lane) > 0) {
        return;
    }
    const TwCrew *crews[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < plan->fight.tanks; tank++) {
        crews[tank] = tw_env_crew(plan, slot_of(group, lane), tank);
    }
    tw_recorder_begin(group->recorder, slot_of(group, lane), &group->batch, lane, crews,
                      &group->arena->walls);
}

static TwLaneSet step_and_record(TwEnvGroup *group) {
    TwRecorder *recorder = group->recorder;
    for (uint32_t lane = 0; lane < group->slots.count; lane++) {
        tw_recorder_order(recorder, slot_of(group, lane), &group->batch, lane);
    }
    const TwLaneSet ended = tw_battle_batch_step(&group->batch);
    for (uint32_t lane = 0; lane < group->slots.count; lane++) {
        tw_recorder_add(recorder, slot_of(group, lane), &group->batch, lane);
    }
    return ended;
}

/* ---- Starting ---- */

/* A slot's later fights are those of its number under other seeds, with the sides taking turns. */
static void start_lane(TwEnvGroup *group, uint32_t lane) {
    const TwEnvPlan *plan = group->plan;
    const TwFightPlan *fight = &plan->fight;
    /* A lane that is not in use plays as the first does. */
    const uint32_t slot = slot_of(group, lane < group->slots.count ? lane : 0);
    const TwEnvStart start = group->first_fights[slot];
    const TwCrewRef *crews = tw_env_lineup(plan, slot);
    const uint32_t earlier = group->starts[lane]++;
    const uint64_t seed =
        earlier == 0 ? start.seed : tw_random_key(start.seed, TW_FOR_RESTART, earlier, 0);
    if (fight->is_battle) {
        const TwContest contest = tw_fight_plan_contest(fight, seed);
        TwEntry entries[TW_MAX_TANKS];
        TwBattleDef battle = tw_contest_battle(&contest, start.number, entries);
        for (battle.tanks = 0; battle.tanks < fight->tanks; battle.tanks++) {
            const uint32_t team = plan->teams[battle.tanks];
            entries[battle.tanks] = (TwEntry){team, crews[team]};
        }
        battle.arena = &group->arena->walls;
        battle.side += earlier;
        tw_battle_batch_start(&group->batch, lane, &battle);
        tw_env_group_begin_replay(group, lane);
    } else {
        tw_batch_load_lane(group->lanes.kernel, group->lanes.tanks, lane, &group->arena->walls,
                           &group->arena->terrain.floor, &fight->rules, crews,
                           tw_exam_key(seed, start.number));
        group->classic.step = 0;
        group->classic.playing = all_lanes(group);
        for (uint32_t tank = 0; lane < group->slots.count && tank < fight->tanks; tank++) {
            tw_seats_enter(&group->classic, lane, tank, crews[tank].policy);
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

/* Of a seat in the arrays. */
static size_t row_of(const TwEnvGroup *group, uint32_t lane, uint32_t seat) {
    return (size_t)slot_of(group, lane) * group->plan->seat_count + seat;
}

/* From a seat's row to that of the same seat in the next lane, or 0 if that varies. */
static uint32_t rows_a_lane(const TwEnvGroup *group) {
    return group->slots.stride * group->plan->seat_count;
}

/* It is seldom needed, and would slow its caller down. */
__attribute__((noinline)) static TwLaneSet observe_unevenly(const TwEnvGroup *group,
                                                            const TwExternalController *controller,
                                                            uint32_t seat, float *observations) {
    const uint32_t size = group->plan->observation_size;
    const TwLaneSet living =
        tw_external_observe(controller, &group->plan->layout, group->rows, size);
    for (uint32_t i = 0; i < controller->lane_count; i++) {
        memcpy(observations + row_of(group, controller->first_lane + i, seat) * size,
               group->rows + (size_t)i * size, size * sizeof(float));
    }
    return living;
}

static inline TwLaneSet observe_seat(const TwEnvGroup *group,
                                     const TwExternalController *controller, uint32_t seat,
                                     float *observations) {
    static const TwObservationLayout NOTHING = {0};
    const uint32_t size = group->plan->observation_size, stride = rows_a_lane(group);
    float unused;
    return !observations ? tw_external_observe(controller, &NOTHING, &unused, 0)
           : stride == 0 ? observe_unevenly(group, controller, seat, observations)
                         : tw_external_observe(
                               controller, &group->plan->layout,
                               observations + row_of(group, controller->first_lane, seat) * size,
                               stride * size);
}

static void observe_lane(const TwEnvGroup *group, uint32_t lane, float *observations) {
    for (uint32_t seat = 0; seat < group->plan->seat_count; seat++) {
        TwExternalController controller = group->seats[seat];
        controller.first_lane = lane;
        controller.lane_count = 1;
        observe_seat(group, &controller, seat, observations);
    }
}

static void observe(const TwEnvGroup *group, float *observations, bool *alive) {
    const uint32_t seats = group->plan->seat_count, lanes = group->slots.count;
    const size_t first_row = row_of(group, 0, 0), stride = rows_a_lane(group);
    for (uint32_t seat = 0; seat < seats; seat++) {
        const TwLaneSet living = observe_seat(group, &group->seats[seat], seat, observations);
        for (uint32_t lane = 0; alive && stride > 0 && lane < lanes; lane++) {
            alive[first_row + seat + lane * stride] = living >> lane & 1;
        }
        for (uint32_t lane = 0; alive && stride == 0 && lane < lanes; lane++) {
            alive[row_of(group, lane, seat)] = living >> lane & 1;
        }
    }
}

static void pay(const TwEnvGroup *group, float *rewards) {
    const TwEnvPlan *plan = group->plan;
    const uint32_t stride = rewards ? rows_a_lane(group) : 0;
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        const TwExternalController *controller = &group->seats[seat];
        if (stride > 0) {
            tw_external_pay(controller, &plan->rewards, rewards + row_of(group, 0, seat), stride);
            continue;
        }
        float by_lane[TW_MAX_LANES];
        tw_external_pay(controller, &plan->rewards, by_lane, 1);
        for (uint32_t lane = 0; rewards && lane < controller->lane_count; lane++) {
            rewards[row_of(group, lane, seat)] = by_lane[lane];
        }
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
        const bool won = plan->teams[plan->seats[seat]] == outcome.winner;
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
    tw_env_group_show(group, arrays);
}

void tw_env_group_show(TwEnvGroup *group, const TwEnvArrays *arrays) {
    pay(group, arrays->rewards); /* nothing is owed between steps */
    TwEnvArrays unpaid = *arrays;
    unpaid.rewards = NULL;
    for (TwLaneSet left = group->over; left != 0; left &= left - 1) {
        report_ending(group, tw_first_lane(left), &unpaid);
    }
    observe(group, arrays->observations, arrays->alive);
}

void tw_env_group_code(TwEnvGroup *group, uint32_t lane, TwCodec *codec) {
    tw_code_count(codec, &group->starts[lane], sizeof(uint32_t), UINT32_MAX);
    const uint32_t over = tw_code_choice(codec, group->over >> lane & 1, true);
    group->over = (group->over & ~(1u << lane)) | over << lane;
    if (group->plan->fight.is_battle) {
        tw_battle_batch_code_lane(&group->batch, lane, codec);
    } else {
        group->classic.step = tw_seats_code_lane(&group->classic, lane, codec);
    }
}

/* ---- Stepping ---- */

/* Returns the lanes whose fights have just ended. */
static TwLaneSet play_step(TwEnvGroup *group) {
    const TwFightPlan *fight = &group->plan->fight;
    if (fight->is_battle) {
        tw_battle_batch_decide(&group->batch);
        return group->recorder ? step_and_record(group) : tw_battle_batch_step(&group->batch);
    }
    const TwPlay play = {.rules = &fight->rules, .terrain = &group->arena->terrain};
    group->lanes.kernel->play(group->lanes.tanks, &play, group->classic.step++, 1);
    group->classic.playing = group->classic.step == group->plan->fight_steps ? 0 : all_lanes(group);
    return all_lanes(group) & ~group->classic.playing;
}

static void act(const TwEnvGroup *group, const float *actions) {
    const TwEnvPlan *plan = group->plan;
    const uint32_t stride = rows_a_lane(group);
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        const TwExternalController *controller = &group->seats[seat];
        if (stride > 0) {
            tw_external_act(controller, actions + row_of(group, 0, seat) * TW_ACTION_SIZE,
                            stride * TW_ACTION_SIZE, plan->unit_actions);
            continue;
        }
        float by_lane[TW_MAX_LANES * TW_ACTION_SIZE];
        for (uint32_t lane = 0; lane < controller->lane_count; lane++) {
            memcpy(by_lane + (size_t)lane * TW_ACTION_SIZE,
                   actions + row_of(group, lane, seat) * TW_ACTION_SIZE,
                   TW_ACTION_SIZE * sizeof(float));
        }
        tw_external_act(controller, by_lane, TW_ACTION_SIZE, plan->unit_actions);
    }
}

void tw_env_group_step(TwEnvGroup *group, const float *actions, const TwEnvArrays *arrays) {
    act(group, actions);
    const TwLaneSet ended = play_step(group);
    start_lanes(group, group->over);
    pay(group, arrays->rewards);
    for (TwLaneSet left = ended; left != 0; left &= left - 1) {
        report_ending(group, tw_first_lane(left), arrays);
        if (arrays->final_observations) {
            observe_lane(group, tw_first_lane(left), arrays->final_observations);
        }
    }
    group->over = arrays->final_observations ? 0 : ended;
    start_lanes(group, ended & ~group->over);
    observe(group, arrays->observations, arrays->alive);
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
