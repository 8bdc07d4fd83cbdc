/* Copies one lane of a tank to and from plain numbers. */
#ifndef TW_SIM_KERNEL_TRANSFER_H
#define TW_SIM_KERNEL_TRANSFER_H

#include "sim/kernel/score.h"

static inline bool mask_lane(Mask mask, uint32_t lane) {
    const Floats flags = keep(mask, splat(1.0f));
    return LANE(flags, lane) > 0.0f;
}

static inline void set_mask_lane(Mask *mask, uint32_t lane, bool value) {
    Floats flags = keep(*mask, splat(1.0f));
    LANE(flags, lane) = value ? 1.0f : 0.0f;
    *mask = above(flags, 0.0f);
}

static inline TwPoint point_lane(const Vectors *vectors, uint32_t lane) {
    return (TwPoint){LANE(vectors->x, lane), LANE(vectors->y, lane)};
}

static inline void set_point_lane(Vectors *vectors, uint32_t lane, TwPoint point) {
    LANE(vectors->x, lane) = point.x;
    LANE(vectors->y, lane) = point.y;
}

static inline void read_lane(const Floats *values, uint32_t lane, float *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        numbers[i] = LANE(values[i], lane);
    }
}

static inline void write_lane(Floats *values, uint32_t lane, const float *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        LANE(values[i], lane) = numbers[i];
    }
}

static inline float wrapped(float angle) {
    return fabsf(angle) <= (float)TW_PI ? angle : (float)remainder(angle, 2 * TW_PI);
}

static inline void get_tank(const void *tanks, uint32_t lane, uint32_t index, TwTank *plain) {
    const Tank *tank = (const Tank *)tanks + index;
    const Shell *shell = &tank->shell;
    memset(plain, 0, sizeof *plain);
    plain->pose = (TwPose){LANE(tank->hull.centre.x, lane), LANE(tank->hull.centre.y, lane),
                           LANE(tank->heading, lane), LANE(tank->turret, lane)};
    plain->left_motor = LANE(tank->left_motor, lane);
    plain->right_motor = LANE(tank->right_motor, lane);
    plain->turret_rate = LANE(tank->turret_rate, lane);
    read_lane(tank->proximity, lane, plain->proximity, TW_RAYS);
    read_lane(tank->vision, lane, plain->vision, TW_RAYS);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        read_lane(tank->extra_inputs[role], lane, plain->extra_inputs[role], TW_MAX_EXTRA_INPUTS);
        read_lane(tank->brains[role].hidden, lane, plain->neurons[role].hidden, TW_MAX_HIDDEN);
        read_lane(tank->brains[role].output, lane, plain->neurons[role].output, TW_MAX_OUTPUTS);
    }
    plain->collided = mask_lane(tank->collided, lane);
    if (mask_lane(either(shell->flying, shell->exploded), lane)) {
        plain->shell.state = mask_lane(shell->flying, lane) ? TW_SHELL_FLYING : TW_SHELL_EXPLODED;
        plain->shell.position = point_lane(&shell->position, lane);
        plain->shell.direction = point_lane(&shell->direction, lane);
        plain->shell.hit_tank = mask_lane(shell->hit_tank, lane);
    }
    plain->score = (TwScore){LANE(tank->steering, lane), LANE(tank->aiming, lane),
                             (uint32_t)LANE(tank->contacts, lane)};
}

static inline void set_tank(void *tanks, uint32_t lane, uint32_t index, const TwTank *plain) {
    Tank *tank = (Tank *)tanks + index;
    set_point_lane(&tank->hull.centre, lane, (TwPoint){plain->pose.x, plain->pose.y});
    LANE(tank->heading, lane) = wrapped(plain->pose.heading);
    LANE(tank->turret, lane) = wrapped(plain->pose.turret);
    LANE(tank->left_motor, lane) = plain->left_motor;
    LANE(tank->right_motor, lane) = plain->right_motor;
    LANE(tank->turret_rate, lane) = plain->turret_rate;
    write_lane(tank->proximity, lane, plain->proximity, TW_RAYS);
    write_lane(tank->vision, lane, plain->vision, TW_RAYS);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        write_lane(tank->extra_inputs[role], lane, plain->extra_inputs[role], TW_MAX_EXTRA_INPUTS);
        write_lane(tank->brains[role].hidden, lane, plain->neurons[role].hidden, TW_MAX_HIDDEN);
        write_lane(tank->brains[role].output, lane, plain->neurons[role].output, TW_MAX_OUTPUTS);
    }
    set_mask_lane(&tank->collided, lane, plain->collided);
    set_mask_lane(&tank->shell.flying, lane, plain->shell.state == TW_SHELL_FLYING);
    set_mask_lane(&tank->shell.exploded, lane, plain->shell.state == TW_SHELL_EXPLODED);
    set_mask_lane(&tank->shell.hit_tank, lane, plain->shell.hit_tank);
    set_point_lane(&tank->shell.position, lane, plain->shell.position);
    set_point_lane(&tank->shell.direction, lane, plain->shell.direction);
    LANE(tank->steering, lane) = plain->score.steering;
    LANE(tank->aiming, lane) = plain->score.aiming;
    LANE(tank->contacts, lane) = (float)plain->score.contacts;

    /* These follow from the rest, so the other lanes get again what they had. */
    tank->hull.forward = direction_of(tank->heading);
    tank->aim = direction_of(tank->turret);
    tank->aiming_reward = splat(0.0f);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        tank->aiming_reward += ray_reward(ray, above(tank->vision[ray], 0.0f));
    }
}

#endif
