/* One step of a battle, as a list of its phases. */
#ifndef TW_SIM_KERNEL_BATTLE_TICK_H
#define TW_SIM_KERNEL_BATTLE_TICK_H

#include "sim/kernel/style.h"
#include "sim/kernel/tick.h"

LANE_INLINE bool gunner_rests(const Tank *tank, const TwBattleWorldDef *def) {
    return def->unarmed && tank->shape.layout == TW_LAYOUT_PAIRED;
}

/* Motor noise belongs to the networks: orders from outside are carried out as given. */
LANE_INLINE void take_orders(Tank *tank, Fighter *fighter, const TwBattleWorldDef *def) {
    const TwRules *rules = &def->rules;
    Floats *orders = tank->orders;
    const Mask drives = above(orders[TW_ORDER_DRIVES], 0.0f);
    const Mask shoots = above(orders[TW_ORDER_SHOOTS], 0.0f);
    const Floats left = motor_towards(
        tank->left_motor, clamp(orders[TW_ORDER_LEFT_MOTOR], TW_MOTOR_MIN, TW_MOTOR_MAX));
    const Floats right = motor_towards(
        tank->right_motor, clamp(orders[TW_ORDER_RIGHT_MOTOR], TW_MOTOR_MIN, TW_MOTOR_MAX));
    const Floats rate =
        clamp(orders[TW_ORDER_TURRET_RATE], -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE);
    Floats request = splat(0.0f);
    if (any(fighter->has_genes)) {
        const Vectors before = {tank->left_motor, tank->right_motor};
        set_motors(tank, rules, think_of_driving(tank, rules));
        tank->left_motor = pick(fighter->has_genes, tank->left_motor, before.x);
        tank->right_motor = pick(fighter->has_genes, tank->right_motor, before.y);
        request =
            is_reflex(tank) || gunner_rests(tank, def)
                ? clamp(wrap(tank->heading - tank->turret), -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE)
                : think_of_aiming(tank, rules);
    }
    tank->left_motor = keep(fighter->alive, pick(drives, left, tank->left_motor));
    tank->right_motor = keep(fighter->alive, pick(drives, right, tank->right_motor));
    turn_turret(tank, keep(fighter->alive, pick(shoots, rate, keep(fighter->has_genes, request))));
    fighter->trigger_overruled = shoots;
    fighter->trigger_held = both(shoots, above(orders[TW_ORDER_FIRE], 0.0f));
    orders[TW_ORDER_DRIVES] = orders[TW_ORDER_SHOOTS] = splat(0.0f);
}

/* In the other lanes the tank stays as it is. */
LANE_INLINE void move_in(Field *field, uint32_t index, Mask lanes) {
    Tank *tank = &field->tanks[index];
    const Scene scene = scene_within(field, index, &field->fighters[index].touching,
                                     splat(2 * (TW_HULL_RADIUS + TW_MOTOR_MAX)));
    const Vectors motors = {tank->left_motor, tank->right_motor};
    const Floats speed = tank->speed;
    const Mask collided = tank->collided;
    tank->left_motor = keep(lanes, motors.x);
    tank->right_motor = keep(lanes, motors.y);
    move(tank, &scene);
    tank->left_motor = pick(lanes, tank->left_motor, motors.x);
    tank->right_motor = pick(lanes, tank->right_motor, motors.y);
    tank->speed = pick(lanes, tank->speed, speed);
    tank->collided = either(both(lanes, tank->collided), except(collided, lanes));
    field->centres[index] = tank->hull.centre;
}

/* Tanks move one after the other: from the first in odd steps, and from the last in even ones. */
LANE_INLINE void move_all(Field *field) {
    const Mask even = at_every(field, 2);
    for (uint32_t backwards = 0; backwards < 2; backwards++) {
        const Mask lanes = backwards ? even : opposite(even);
        for (uint32_t turn = 0; any(lanes) && turn < field->count; turn++) {
            const uint32_t index = backwards ? field->count - 1 - turn : turn;
            if (any(both(lanes, field->fighters[index].alive))) {
                move_in(field, index, lanes);
            }
        }
    }
}

/* Vision as in a fight, with the enemies alone as targets; team-mates then block its rays. */
LANE_INLINE void sense_enemies(const Field *field, uint32_t index) {
    Tank *tank = &field->tanks[index];
    Neighbours mates;
    const Scene scene = scene_in_view(field, index, &mates);
    sense_vision(tank, &scene, false);
    if (mates.count == 0 || !any(above(tank->aiming_reward, 0.0f))) {
        return;
    }
    const Floats range = tank->vision_range.length;
    const Hull turret = {tank->hull.centre, tank->aim};
    Floats distances[TW_RAYS];
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = range;
    }
    for (uint32_t i = 0; i < mates.count; i++) {
        rays_to_hull(&turret, TW_VISION_RAYS, range, &field->tanks[mates.tanks[i]].hull, distances);
    }
    tank->aiming_reward = splat(0.0f);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Mask seen =
            less((range - distances[ray]) * tank->vision_range.inverse, tank->vision[ray]);
        tank->vision[ray] = keep(seen, tank->vision[ray]);
        tank->aiming_reward += ray_reward(ray, seen);
    }
}

LANE_INLINE void look_around(const Field *field, uint32_t index) {
    Tank *tank = &field->tanks[index];
    const Fighter *fighter = &field->fighters[index];
    if (!any(fighter->reads_proximity)) {
        return;
    }
    const Scene scene = scene_within(field, index, &fighter->near,
                                     tank->proximity_range.length + 2 * TW_HULL_RADIUS);
    sense_proximity(tank, &scene);
    if (gunner_rests(tank, field->def)) {
        memset(tank->vision, 0, sizeof tank->vision);
        tank->aiming_reward = splat(0.0f);
    } else if (any(fighter->has_genes) || field->def->show_all_rays) {
        sense_enemies(field, index);
        score_steering(tank, scene.rules, no_lanes());
        tank->aiming += keep(fighter->alive, tank->aiming_reward);
    }
}

LANE_INLINE void begin_step(Field *field) {
    field->bursts = field->losses = no_lanes();
    for (uint32_t index = 0; index < field->count; index++) {
        Fighter *fighter = &field->fighters[index];
        field->centres[index] = field->tanks[index].hull.centre;
        field->teams[index] = fighter->team;
        fighter->was_hit = no_lanes();
        fighter->threat = splat(ALARM_RANGE);
        fighter->passes = splat_point((TwPoint){0, 0});
    }
}

#define FOR_LIVING(index, field)                                                                   \
    for (uint32_t(index) = 0; (index) < (field)->count; (index)++)                                 \
        if (any((field)->fighters[index].alive))

LANE_INLINE void prefetch_list(const TwEdgeTable *table, uint32_t entry) {
    const uint32_t start = entry / (TW_LONG_LIST + 1);
    __builtin_prefetch(table->edges + start);
    __builtin_prefetch(table->edges + start + 16); /* the next cache line */
}

/* The tables of a crowded arena outgrow the cache, and one lane has nothing to do while it waits.
 * A loop this short has the lists of many tanks on their way at once. */
LANE_INLINE void prefetch_walls(const Field *field) {
    const TwEdgeTable *feel = &field->def->terrain->proximity;
    const TwEdgeTable *sight = &field->def->terrain->vision;
    const uint32_t *lists[TW_MAX_TANKS][2];
    for (uint32_t index = 0; index < field->count; index++) {
        const Tank *tank = &field->tanks[index];
        const Bits felt = beam_at(feel, tank->hull.centre, tank->heading);
        lists[index][0] = feel->lists + LANE(felt, 0);
        lists[index][1] = NULL;
        __builtin_prefetch(lists[index][0]);
        if (any(field->fighters[index].has_genes)) {
            const Bits seen = beam_at(sight, tank->hull.centre, tank->turret);
            lists[index][1] = sight->lists + LANE(seen, 0) * TW_BANDS + (TW_BANDS - 1);
            __builtin_prefetch(lists[index][1]);
        }
    }
    for (uint32_t index = 0; index < field->count; index++) {
        prefetch_list(feel, *lists[index][0]);
        if (lists[index][1]) {
            prefetch_list(sight, *lists[index][1]);
        }
    }
}

/* Nobody senses or fires until all have moved, so being first brings no edge. */
LANE_INLINE void battle_tick(Field *field) {
    begin_step(field);
    if (field->step % STEPS_BETWEEN_LISTS == 1 || field->newcomers) {
        list_neighbours(field);
    }
    const Mask snapping = at_every(field, SNAP_EVERY);
    FOR_LIVING(index, field) {
        if (any(snapping)) {
            snap_tiny_states(&field->tanks[index], snapping);
        }
        take_orders(&field->tanks[index], &field->fighters[index], field->def);
    }
    move_all(field);
    if (is_crowded(field)) {
        prefetch_walls(field);
    }
    FOR_LIVING(index, field) {
        look_around(field, index);
    }
    exchange_fire(field);
    sense_extra_inputs(field);
    if (field->def->measures_style && any(at_every(field, STEPS_BETWEEN_SAMPLES))) {
        sample_style(field, at_every(field, STEPS_BETWEEN_SAMPLES));
    }
}

#endif
