/* Moves actions, observations and rewards between the lanes and a caller's arrays, which have a row
 * for each lane, `stride` floats apart. */
#ifndef TW_SIM_KERNEL_EXTERNAL_H
#define TW_SIM_KERNEL_EXTERNAL_H

#include "sim/external_types.h"
#include "sim/kernel/combat.h"
#include "sim/kernel/transfer.h"

LANE_INLINE Tank *tank_of(const TwExternalController *controller) {
    return (Tank *)controller->tanks + controller->index;
}

LANE_INLINE const Combat *combat_of(const TwExternalController *controller, uint32_t index) {
    return (const Combat *)controller->battle->combats + index;
}

/* Yes for the controller's lanes. `rows` gets the number of each one's row, and 0 for the rest. */
LANE_INLINE Mask lanes_of(const TwExternalController *controller, Floats *rows) {
    static const float NUMBERS[TW_MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
    const Floats row = load(NUMBERS) - (float)controller->first_lane;
    const Mask lanes = except(below(row, (float)controller->lane_count), below(row, 0.0f));
    *rows = keep(lanes, row);
    return lanes;
}

static void take_actions(const TwExternalController *controller, const float *actions,
                         uint32_t stride, bool unit) {
    Floats rows;
    const Mask lanes = lanes_of(controller, &rows);
    const Places starts = {to_whole(rows) * stride};
    const Quads given = fetch(actions, starts.lanes);
    const float motor_scale = unit ? TW_MOTOR_MAX : 1.0f;
    const Floats rate = given.dx * (unit ? TW_TURRET_MAX_RATE : 1.0f);
    /* The turret would ignore a request that is too fast, which nobody expects. */
    const Floats held = pick(below(magnitude(rate), TW_TURRET_MAX_RATE), rate,
                             clamp(rate, -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE));
    const Floats values[TW_ACTION_SIZE] = {given.x * motor_scale, given.y * motor_scale, held,
                                           given.dy};
    Floats *orders = tank_of(controller)->orders;
#pragma GCC unroll 4
    for (uint32_t i = 0; i < TW_ACTION_SIZE; i++) {
        orders[i] = pick(lanes, values[i], orders[i]);
    }
}

/* Numbers on their way to the rows. A destroyed tank's become 0. */
typedef struct Columns {
    const TwExternalController *controller;
    float *rows;
    uint32_t stride, count;
    Mask alive;
    Floats *of; /* with one lane, the row itself */
} Columns;

LANE_INLINE void put(Columns *columns, Floats values) {
    columns->of[columns->count++] = keep(columns->alive, values);
}

LANE_INLINE void put_each(Columns *columns, const Floats *values, uint32_t count) {
    const Mask alive = columns->alive;
    Floats *next = columns->of + columns->count;
    for (uint32_t i = 0; i < count; i++) {
        next[i] = keep(alive, values[i]);
    }
    columns->count += count;
}

LANE_INLINE void put_vectors(Columns *columns, Mask lanes, Vectors vectors) {
    put(columns, keep(lanes, vectors.x));
    put(columns, keep(lanes, vectors.y));
}

#if TW_LANES == 1
LANE_INLINE void write_columns(Columns *columns) {
    (void)columns;
}
#else
PHASE void write_columns(Columns *columns) {
    const uint32_t lanes = columns->controller->lane_count, first = columns->controller->first_lane;
    const uint32_t count = columns->count;
    const size_t stride = columns->stride;
    float *rows = columns->rows;
    const bool by_fours = lanes == TW_LANES && count >= 4;
    for (uint32_t next = 0; by_fours && next < count; next += 4) {
        const uint32_t i = next + 4 <= count ? next : count - 4; /* the last four may overlap */
        const Floats *four = columns->of + i;
        scatter(rows + i, stride, (Quads){four[0], four[1], four[2], four[3]});
    }
    for (uint32_t lane = 0; !by_fours && lane < lanes; lane++) {
        read_lane(columns->of, first + lane, rows + lane * stride, count);
    }
    columns->rows += count;
    columns->count = 0;
}
#endif

/* The noise that the next step adds to vision. */
LANE_INLINE void put_vision_noise(Columns *columns, const Tank *tank) {
    Noise noise = tank->noise[TW_GUNNER];
    for (uint32_t ray = 0; ray < TW_RAYS; ray += 2) {
        put_vectors(columns, columns->alive,
                    gaussians_of(noise_bits(&noise), columns->controller->rules->vision_noise));
    }
}

LANE_INLINE void put_distances(Columns *columns, const Tank *tank) {
    put_each(columns, tank->proximity_distances, TW_RAYS);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        put(columns, pick(above(tank->vision[ray], 0.0f), tank->vision_distances[ray],
                          tank->vision_range.length));
    }
}

LANE_INLINE void put_pose(Columns *columns, Mask lanes, const Tank *tank) {
    put_vectors(columns, lanes, tank->hull.centre);
    put_vectors(columns, lanes, (Vectors){tank->heading, tank->turret});
}

LANE_INLINE void put_health(Columns *columns, const Combat *combat) {
    put(columns, combat->health);
    put(columns, combat->reload);
    put_vectors(columns, combat->was_hit, combat->hit.from);
}

LANE_INLINE void put_others(Columns *columns) {
    const TwExternalController *controller = columns->controller;
    for (uint32_t index = 0; index < controller->battle->def.tanks; index++) {
        if (index == controller->index) {
            continue;
        }
        const Combat *other = combat_of(controller, index);
        put(columns, splat(other->team != combat_of(controller, controller->index)->team));
        put(columns, other->health);
        put_pose(columns, other->alive, (const Tank *)controller->tanks + index);
        for (const Shot *shot = other->slots; shot < other->slots + TW_MAX_SHELLS; shot++) {
            put(columns, ones(shot->shell.flying));
            put_vectors(columns, shot->shell.flying, shot->shell.position);
            put_vectors(columns, shot->shell.flying, shot->shell.direction);
        }
        write_columns(columns);
    }
}

LANE_INLINE void put_part(Columns *columns, const Tank *tank, uint32_t part) {
    switch (part) {
    case TW_SENSE_PROXIMITY:
        put_each(columns, tank->proximity, TW_RAYS);
        break;
    case TW_SENSE_VISION:
        put_each(columns, tank->vision, TW_RAYS);
        break;
    case TW_PART_VISION_NOISE:
        put_vision_noise(columns, tank);
        break;
    case TW_PART_DISTANCES:
        put_distances(columns, tank);
        break;
    case TW_PART_POSE:
        put_pose(columns, columns->alive, tank);
        break;
    case TW_PART_MOTORS:
        put_vectors(columns, columns->alive, (Vectors){tank->left_motor, tank->right_motor});
        put_vectors(columns, columns->alive, (Vectors){tank->turret_rate, ones(tank->collided)});
        break;
    case TW_PART_HEALTH:
        put_health(columns, combat_of(columns->controller, columns->controller->index));
        break;
    case TW_PART_OTHERS:
        put_others(columns);
        break;
    default:
        /* Unrolled, so that each sense's place and width are constants. */
#pragma GCC unroll 16
        for (uint32_t sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
            if (sense == part) {
                const uint32_t start = tw_sense_start(sense);
                const uint32_t width = tw_width_total(TW_SENSE_TABLE[sense].width);
                put_each(columns, tank->extra_inputs[TW_DRIVER] + start, width);
                put_each(columns, tank->extra_inputs[TW_GUNNER] + start, width);
            }
        }
    }
}

static TwLaneSet observe(const TwExternalController *controller, const TwObservationLayout *layout,
                         float *observations, uint32_t stride) {
    Columns columns;
    columns.controller = controller;
    columns.rows = observations;
    columns.stride = stride;
    columns.count = 0;
#if TW_LANES == 1
    columns.of = observations;
#else
    Floats waiting[2 * TW_MAX_INPUTS + 64]; /* all parts, with one other tank */
    columns.of = waiting;
#endif
    columns.alive =
        controller->battle ? combat_of(controller, controller->index)->alive : opposite(no_lanes());
    for (uint32_t i = 0; i < layout->count; i++) {
        put_part(&columns, tank_of(controller), layout->parts[i]);
    }
    write_columns(&columns);
    return lane_set(columns.alive);
}

static void pay_rewards(const TwExternalController *controller, const TwEnvRewards *pay,
                        float *rewards, uint32_t stride) {
    Tank *tank = tank_of(controller);
    Floats totals[PAID_TOTALS] = {tank->steering, tank->aiming, splat(0.0f), splat(0.0f),
                                  splat(0.0f)};
    if (controller->battle) {
        const Combat *combat = combat_of(controller, controller->index);
        totals[2] = combat->damage_dealt;
        totals[3] = combat->damage_taken;
        totals[4] = combat->held;
    }
    const float prices[PAID_TOTALS] = {pay->steering, pay->aiming, pay->hit_dealt, pay->hit_taken,
                                       pay->hill};
    Floats sum = splat(0.0f);
#pragma GCC unroll 8
    for (uint32_t i = 0; i < PAID_TOTALS; i++) {
        sum += prices[i] * (totals[i] - tank->paid[i]);
        tank->paid[i] = totals[i];
    }
    float sums[TW_LANES];
    store(sums, sum);
    for (size_t lane = 0; lane < controller->lane_count; lane++) {
        rewards[lane * stride] = sums[controller->first_lane + lane];
    }
}

#endif
