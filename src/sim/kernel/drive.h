/* Motors, the move, and the turret. */
#ifndef TW_SIM_KERNEL_DRIVE_H
#define TW_SIM_KERNEL_DRIVE_H

#include "sim/kernel/scene.h"

LANE_INLINE Floats motor_towards(Floats motor, Floats command) {
    return clamp(motor + (command - motor) * 0.5f, TW_MOTOR_MIN, TW_MOTOR_MAX);
}

LANE_INLINE void set_motors(Tank *tank, const TwRules *rules, Vectors commands) {
    if (tank->shape.stop_to_shoot) {
        const Mask searching = below(tank->aiming_reward, 1.0f);
        commands = (Vectors){keep(searching, commands.x), keep(searching, commands.y)};
    }
    const Vectors noise = gaussians_of(noise_bits(&tank->noise[TW_DRIVER]), rules->motor_noise);
    tank->left_motor = motor_towards(tank->left_motor, commands.x + noise.x);
    tank->right_motor = motor_towards(tank->right_motor, commands.y + noise.y);
}

/* For how many moves of at most that length the next function's lists hold. */
LANE_INLINE uint32_t moves_within_leeway(float stride) {
    return (uint32_t)((TW_HULL_LEEWAY + 1e-3f) / stride);
}

LANE_INLINE void list_walls_to_touch(Tank *tank, const TwEdgeTable *table) {
    tank->pending.touched = look_up(table, cell_at(table, tank->layer, tank->hull.centre));
}

/* A move has three phases: this one, test_move and move. */
LANE_INLINE void plan_move(Tank *tank, Floats body_speed) {
    Pending *next = &tank->pending;
    next->heading =
        wrap(tank->heading + (tank->left_motor - tank->right_motor) * (0.1f * body_speed));
    next->speed = (tank->left_motor + tank->right_motor) * (0.5f * body_speed);
    const Vectors forward = direction_of(next->heading);
    next->hull = (Hull){plus(tank->hull.centre, scaled(forward, next->speed)), forward};
}

LANE_INLINE void test_move(Tank *tank, const TwEdgeTable *table) {
    Pending *next = &tank->pending;
    Mask walled = no_lanes();
    Quads edge;
    FOR_EDGES(edge, table, &next->touched) {
        walled = either(walled, hull_meets_edge(&next->hull, edge));
    }
    next->walled = walled;
}

LANE_INLINE Mask blocked_by_tanks(const Hull *hull, const Scene *scene) {
    Mask blocked = no_lanes();
    FOR_OTHER_HULLS(other, scene) {
        if (any(within(hull->centre, other->centre, 2 * TW_HULL_RADIUS))) {
            blocked = either(blocked, hulls_meet(hull, other));
        }
    }
    return blocked;
}

/* In those lanes it turns and moves, or does neither. Returns the lanes in which another tank is in
 * the way. */
LANE_INLINE Mask move(Tank *tank, const Scene *scene, Mask lanes) {
    const Pending *next = &tank->pending;
    const Mask contact = blocked_by_tanks(&next->hull, scene);
    const Mask blocked = both(lanes, either(contact, next->walled));
    const Mask moves = except(lanes, blocked);
    tank->collided = either(blocked, except(tank->collided, lanes));
    tank->heading = pick(moves, next->heading, tank->heading);
    tank->hull.centre = pick_vectors(moves, next->hull.centre, tank->hull.centre);
    tank->hull.forward = pick_vectors(moves, next->hull.forward, tank->hull.forward);
    tank->speed = pick(lanes, keep(moves, next->speed), tank->speed);
    const Floats kept = pick(blocked, splat(0.5f), splat(1.0f));
    tank->left_motor *= kept;
    tank->right_motor *= kept;
    return contact;
}

/* A request that is too fast is not clamped: the old rate stays. */
LANE_INLINE void turn_turret(Tank *tank, Floats request) {
    const Mask granted = below(magnitude(request), TW_TURRET_MAX_RATE);
    tank->turret_rate = pick(granted, request, tank->turret_rate);
    tank->turret = wrap(tank->turret + tank->turret_rate);
    tank->aim = direction_of(tank->turret);
}

#endif
