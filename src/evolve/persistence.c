#include "evolve/persistence.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/pool.h"
#include "sim/world.h"

enum {
    ROUND_FIGHTS = 256,  /* are shared among the threads at a time */
    TRACKING_STEPS = 10, /* of unbroken sight make a gunner worth blinding */
    STEPS_BETWEEN_BLINKS = 250,
    SIGHT_BEFORE_WALL = 5, /* a wall may cut the rays a little before the line between centres */
};

/* What the measured gunner faces at one step. */
typedef struct Sight {
    TwPose own, target;
    bool sees;
} Sight;

typedef struct Probe {
    const TwArena *arena;
    const TwOcclusions *occlusions;
    uint32_t tank;
    TwTally tallies[TW_MAX_OCCLUSION_LENGTHS][TW_RECOVERY_MEASURES];
    TwTally lost;
} Probe;

const char *tw_recovery_name(TwRecoveryMeasure measure) {
    static const char *const NAMES[TW_RECOVERY_MEASURES] = {"error", "frozen_error", "gain",
                                                            "search_steps"};
    return NAMES[measure];
}

static Sight look(const TwWorld *world, uint32_t index) {
    TwTank tank;
    tw_world_get_tank(world, 1 - index, &tank);
    Sight sight = {.target = tank.pose};
    tw_world_get_tank(world, index, &tank);
    sight.own = tank.pose;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        sight.sees = sight.sees || tank.vision[ray] > 0;
    }
    return sight;
}

static bool is_hidden(const Probe *probe, const Sight *sight) {
    return tw_arena_hides(probe->arena, (TwPoint){sight->own.x, sight->own.y},
                          (TwPoint){sight->target.x, sight->target.y});
}

/* The occlusion has just ended in `world`. The search is played out in a copy. */
static void record(Probe *probe, uint32_t length_index, const TwWorld *world, float first_turret) {
    Sight sight = look(world, probe->tank);
    TwTally *tallies = probe->tallies[length_index];
    const float error = fabsf(tw_aim_error(&sight.own, &sight.target));
    sight.own.turret = first_turret;
    const float frozen = fabsf(tw_aim_error(&sight.own, &sight.target));
    tw_tally_add(&tallies[TW_RECOVERY_ERROR], error);
    tw_tally_add(&tallies[TW_RECOVERY_FROZEN], frozen);
    tw_tally_add(&tallies[TW_RECOVERY_GAIN], frozen - error);

    TwWorld *future = tw_world_clone(world);
    uint32_t steps = 0;
    for (; !sight.sees && steps < TW_SEARCH_LIMIT; steps++) {
        tw_world_step(future, 1);
        sight = look(future, probe->tank);
    }
    tw_world_destroy(future);
    tw_tally_add(&tallies[TW_RECOVERY_SEARCH], steps);
}

/* In a copy, so that the fight goes on undisturbed and every length starts from the same moment. */
static void blink(Probe *probe, const TwWorld *world, float first_turret) {
    TwWorld *blind = tw_world_clone(world);
    uint32_t steps = 0;
    for (uint32_t i = 0; i < probe->occlusions->length_count; i++) {
        for (; steps < probe->occlusions->lengths[i]; steps++) {
            TwTank tank;
            tw_world_get_tank(blind, probe->tank, &tank);
            memset(tank.vision, 0, sizeof tank.vision);
            tw_world_set_tank(blind, probe->tank, &tank);
            tw_world_step(blind, 1);
        }
        record(probe, i, blind, first_turret);
    }
    tw_world_destroy(blind);
}

static void end_wall_spell(Probe *probe, const TwWorld *world, uint32_t steps, float first_turret) {
    for (uint32_t i = 0; i < probe->occlusions->length_count; i++) {
        if (steps <= probe->occlusions->lengths[i]) {
            record(probe, i, world, first_turret);
            return;
        }
    }
}

static void watch_fight(Probe *probe, TwWorld *world, uint32_t steps) {
    const bool blinks = probe->occlusions->kind == TW_OCCLUSION_BLINK;
    uint32_t last_seen = 0;    /* the step; 0 if never */
    uint32_t tracked = 0;      /* steps of unbroken sight */
    uint32_t hidden_since = 0; /* the step at which a wall hid a target in sight; else 0 */
    uint32_t next_blink = 0;
    float first_turret = 0;
    for (uint32_t step = 1; step <= steps; step++) {
        tw_world_step(world, 1);
        const Sight sight = look(world, probe->tank);
        const bool hidden = !sight.sees && is_hidden(probe, &sight);
        tracked = sight.sees ? tracked + 1 : 0;
        last_seen = sight.sees ? step : last_seen;
        if (last_seen > 0 && !hidden) {
            const float error = fabsf(tw_aim_error(&sight.own, &sight.target));
            tw_tally_add(&probe->lost, !sight.sees && error > TW_VISION_RAYS[TW_RAYS - 1].angle);
        }
        if (blinks) {
            if (tracked >= TRACKING_STEPS && step >= next_blink) {
                blink(probe, world, sight.own.turret);
                next_blink = step + STEPS_BETWEEN_BLINKS;
            }
        } else if (!hidden && hidden_since > 0) {
            end_wall_spell(probe, world, step - hidden_since, first_turret);
            hidden_since = 0;
        } else if (hidden && hidden_since == 0 && last_seen > 0 &&
                   step - last_seen <= SIGHT_BEFORE_WALL) {
            hidden_since = step;
            first_turret = sight.own.turret;
        }
    }
}

typedef struct Round {
    const TwExamDef *exam;
    const TwOcclusions *occlusions;
    TwTerrain terrain;
    uint32_t first_fight;
    Probe probes[ROUND_FIGHTS];
} Round;

static void probe_fight(void *context, uint32_t task, uint32_t worker) {
    (void)worker;
    Round *round = context;
    const TwExamDef *exam = round->exam;
    const uint32_t fight = round->first_fight + task;
    Probe *probe = &round->probes[task];
    *probe = (Probe){.arena = exam->arena, .occlusions = round->occlusions, .tank = fight % 2};
    TwCrewRef crews[2] = {exam->opponent, exam->opponent};
    crews[probe->tank] = exam->crew;
    TwWorld *world = tw_world_create_on(&round->terrain, exam->arena, &exam->rules, crews,
                                        tw_exam_key(exam->seed, fight));
    tw_world_step(world, exam->rules.lead_in);
    watch_fight(probe, world, exam->rules.steps);
    tw_world_destroy(world);
}

/* Adds the means of one fight to `sum`, which tallies fights. */
static void add_fight(Probe *sum, const Probe *probe, TwPersistence *persistence) {
    tw_tally_add(&sum->lost, probe->lost.count > 0 ? probe->lost.mean : 1);
    for (uint32_t i = 0; i < probe->occlusions->length_count; i++) {
        TwRecovery *recovery = &persistence->recoveries[i];
        const uint32_t count = (uint32_t)probe->tallies[i][0].count;
        recovery->occlusions += count;
        for (uint32_t m = 0; m < TW_RECOVERY_MEASURES && count > 0; m++) {
            tw_tally_add(&sum->tallies[i][m], probe->tallies[i][m].mean);
            recovery->measures[m] = tw_tally_estimate(&sum->tallies[i][m]);
        }
    }
}

void tw_persistence_measure(const TwExamDef *exam, const TwOcclusions *occlusions,
                            TwPersistence *persistence) {
    assert(exam->rules.tanks == 2);
    *persistence = (TwPersistence){0};
    TwPool *pool = tw_pool_create(occlusions->threads > 0 ? occlusions->threads : 1);
    Round *round = tw_alloc(1, sizeof *round);
    round->exam = exam;
    round->occlusions = occlusions;
    tw_exam_terrain(exam, pool, &round->terrain);
    Probe sum = {0};
    for (; round->first_fight < exam->fights; round->first_fight += ROUND_FIGHTS) {
        const uint32_t left = exam->fights - round->first_fight;
        const uint32_t count = left < ROUND_FIGHTS ? left : ROUND_FIGHTS;
        tw_pool_run(pool, probe_fight, round, count);
        for (uint32_t i = 0; i < count; i++) {
            add_fight(&sum, &round->probes[i], persistence);
        }
    }
    persistence->lost = tw_tally_estimate(&sum.lost);
    tw_terrain_free(&round->terrain);
    free(round);
    tw_pool_destroy(pool);
}
