/* Compiled once for each instruction set, with TW_LANES and TW_KERNEL set to suit. */
#include <assert.h>

#include "base/random.h"
#include "sim/kernel/beams.h"
#include "sim/kernel/scans.h"
#include "sim/kernel/tick.h"
#include "sim/kernel/transfer.h"

static void start_tank(void *tanks, uint32_t lane, uint32_t index, const TwPose *pose,
                       uint64_t key) {
    const TwTank plain = {.pose = *pose, .proximity = {1.0f, 1.0f, 1.0f, 1.0f, 1.0f, 1.0f}};
    set_tank(tanks, lane, index, &plain);

    Tank *tank = (Tank *)tanks + index;
    LANE(tank->steps_unseen, lane) = INFINITY;
    write_lane(tank->proximity_distances, lane, (float[TW_RAYS]){0}, TW_RAYS);
    write_lane(tank->paid, lane, (float[PAID_TOTALS]){0}, PAID_TOTALS);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        TwRandom random = {tw_random_key(key, TW_FOR_NOISE, role, index)};
        for (uint32_t word = 0; word < 4; word++) {
            LANE(tank->noise[role].state[word], lane) = (uint32_t)tw_random_bits(&random);
        }
    }
}

static void set_range(Range *range, uint32_t lane, float length) {
    LANE(range->length, lane) = length;
    LANE(range->inverse, lane) = 1.0f / length;
}

static void set_ranges(void *tanks, uint32_t lane, uint32_t index, TwRanges ranges) {
    Tank *tank = (Tank *)tanks + index;
    set_range(&tank->proximity_range, lane, ranges.proximity);
    set_range(&tank->vision_range, lane, ranges.vision);
}

static void load_networks(void *tanks, uint32_t lane, uint32_t index, const TwShape *shape,
                          const TwNetwork networks[TW_ROLES]) {
    Tank *tank = (Tank *)tanks + index;
    const bool wired = tw_shape_equal(&tank->shape, shape);
    tank->shape = *shape;
    for (TwRole role = TW_DRIVER; role < tw_shape_networks(shape); role++) {
        if (!wired) {
            wire_brain(tank, role);
        }
        load_brain(&tank->brains[role], lane, shape, &networks[role]);
    }
}

/* Saves the hulls as they are before `step`, or puts them back there. */
static void exchange_frame(Tank *tanks, const TwPlay *play, uint32_t step) {
    const TwRules *rules = play->rules;
    for (uint32_t index = 0; index < rules->tanks; index++) {
        Hull *hull = &tanks[index].hull;
        const size_t quad = (size_t)(step - rules->lead_in) * rules->tanks + index;
        if (play->parts == TW_PLAY_TURRETS) {
            *hull = recorded_hull(play, quad);
            continue;
        }
        for (uint32_t lane = 0; lane < TW_LANES; lane++) {
            const TwPoint points[2] = {point_lane(&hull->centre, lane),
                                       point_lane(&hull->forward, lane)};
            memcpy(play->frames + play->recordings[lane] + 4 * quad, points, sizeof points);
        }
    }
}

static void play_steps(void *memory, const TwPlay *play, uint32_t first, uint32_t count) {
    Tank *tanks = memory;
    const TwRules rules = *play->rules;
    const TwTerrain terrain = *play->terrain;
    assert(play->parts != TW_PLAY_TURRETS || (play->frames && play->recordings));
    const bool recording = play->frames && play->parts == TW_PLAY_HULLS;
    if (play->frames && first == rules.lead_in) {
        exchange_frame(tanks, play, first);
    }
    Roster roster;
    open_roster(&roster, tanks, &rules, &terrain);
    for (uint32_t step = first; step < first + count; step++) {
        if ((step - first) % moves_within_leeway(TW_MOTOR_MAX) == 0 &&
            play->parts != TW_PLAY_TURRETS) {
            for (uint32_t index = 0; index < rules.tanks; index++) {
                list_walls_to_touch(&tanks[index], &terrain.hulls);
            }
        }
        tick(tanks, &roster, play, step);
        if (recording && step + 1 >= rules.lead_in) {
            exchange_frame(tanks, play, step + 1);
        }
    }
}

extern const TwBattleKernel TW_BATTLE_KERNEL;

const TwKernel TW_KERNEL = {.lanes = TW_LANES,
                            .tank_bytes = sizeof(Tank),
                            .start = start_tank,
                            .set_ranges = set_ranges,
                            .load_networks = load_networks,
                            .get = get_tank,
                            .set = set_tank,
                            .play = play_steps,
                            .create_beams = create_beams,
                            .cast_beams = cast_beams,
                            .sign_beams = sign_beams,
                            .scans = {edge_across, dips_below, spread_waves, fronts_at},
                            .battle = &TW_BATTLE_KERNEL};
