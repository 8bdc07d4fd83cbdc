/* One step of a battle, as a list of its phases. */
#ifndef TW_SIM_KERNEL_BATTLE_TICK_H
#define TW_SIM_KERNEL_BATTLE_TICK_H

#include "sim/kernel/style.h"
#include "sim/kernel/tick.h"

LANE_INLINE bool gunner_rests(const Tank *tank, const TwBattleWorldDef *def) {
    return def->unarmed && tank->shape.layout == TW_LAYOUT_PAIRED;
}

/* Motor noise is for networks, and crews that act as networks do. The orders of scripts and players
 * are carried out as given. */
LANE_INLINE void take_orders(Tank *tank, Combat *combat, const TwBattleWorldDef *def) {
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
    if (any(combat->has_genes)) {
        const Vectors before = {tank->left_motor, tank->right_motor};
        set_motors(tank, rules, think_of_driving(tank, rules));
        tank->left_motor = pick(combat->has_genes, tank->left_motor, before.x);
        tank->right_motor = pick(combat->has_genes, tank->right_motor, before.y);
        request =
            is_reflex(tank) || gunner_rests(tank, def)
                ? clamp(wrap(tank->heading - tank->turret), -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE)
                : think_of_aiming(tank, rules);
    }
    tank->left_motor = keep(combat->alive, pick(drives, left, tank->left_motor));
    tank->right_motor = keep(combat->alive, pick(drives, right, tank->right_motor));
    turn_turret(tank, keep(combat->alive, pick(shoots, rate, keep(combat->has_genes, request))));
    combat->trigger_overruled = shoots;
    orders[TW_ORDER_DRIVES] = orders[TW_ORDER_SHOOTS] = splat(0.0f);
}

/* In the other lanes the tank stays as it is. */
LANE_INLINE void move_in(Battle *battle, uint32_t index, Mask lanes) {
    Tank *tank = &battle->tanks[index];
    const Scene scene = scene_within(battle, index, &battle->combats[index].touching,
                                     splat(2 * (TW_HULL_RADIUS + battle->stride)));
    move(tank, &scene, lanes);
    battle->centres[index] = tank->hull.centre;
}

/* The lanes in which it matters whether the tank moves before or after the others. */
LANE_INLINE Mask is_crowded(const Battle *battle, uint32_t index) {
    const Neighbours *touching = &battle->combats[index].touching;
    Mask crowded = no_lanes();
    for (uint32_t i = 0; i < touching->count; i++) {
        crowded =
            either(crowded, within(battle->centres[index], battle->centres[touching->tanks[i]],
                                   2 * (TW_HULL_RADIUS + battle->stride) + 0.1f));
    }
    return both(crowded, battle->combats[index].alive);
}

/* Tanks move one after the other: from the first in odd steps, and from the last in even ones.
 * While lanes differ in that, only a crowded tank waits for the second pass. */
LANE_INLINE void move_all(Battle *battle) {
    const Mask even = at_every(battle, 2);
    const bool mixed = any(even) && any(opposite(even));
    Mask waits[TW_MAX_TANKS];
    for (uint32_t index = 0; index < battle->count; index++) {
        waits[index] = mixed ? both(even, is_crowded(battle, index)) : even;
    }
    for (uint32_t backwards = 0; backwards < 2; backwards++) {
        for (uint32_t turn = 0; turn < battle->count; turn++) {
            const uint32_t index = backwards ? battle->count - 1 - turn : turn;
            const Mask alive = battle->combats[index].alive;
            const Mask lanes = backwards ? waits[index] : opposite(waits[index]);
            /* A destroyed tank stops in its own pass, whatever the living ones wait for. */
            if (any(backwards ? both(lanes, alive) : lanes) && any(alive)) {
                move_in(battle, index, lanes);
            }
        }
    }
}

/* Vision is as in a fight, with the enemies alone as targets; team-mates then block its rays. */
LANE_INLINE void see_past_mates(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    const Neighbours *mates = &battle->combats[index].mates_in_view;
    if (mates->count == 0 || !any(above(tank->aiming_reward, 0.0f))) {
        return;
    }
    const Floats range = tank->vision_range.length;
    const Hull turret = {tank->hull.centre, tank->aim};
    Floats distances[TW_RAYS];
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = range;
    }
    for (uint32_t i = 0; i < mates->count; i++) {
        rays_to_hull(&turret, TW_VISION_RAYS, range, &battle->tanks[mates->tanks[i]].hull,
                     distances);
    }
    tank->aiming_reward = splat(0.0f);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Mask seen =
            less((range - distances[ray]) * tank->vision_range.inverse, tank->vision[ray]);
        tank->vision[ray] = keep(seen, tank->vision[ray]);
        tank->aiming_reward += ray_reward(ray, seen);
    }
}

/* The same walls serve the rays on their way to an enemy, and those that go on from there. */
PHASE void see_with_bounces(const Battle *battle, uint32_t index) {
    Wall walls[TW_RAYS];
    first_walls_in_sight(battle, &battle->tanks[index], walls);
    Floats distances[TW_RAYS];
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = walls[ray].distance;
    }
    read_vision(&battle->tanks[index], distances);
    see_past_mates(battle, index);
    see_off_walls(battle, index, walls);
}

LANE_INLINE bool uses_vision(const Battle *battle, uint32_t index) {
    return !gunner_rests(&battle->tanks[index], battle->def) &&
           (any(battle->combats[index].has_genes) || battle->def->show_all_rays);
}

LANE_INLINE void sense_hulls(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    const Scene near = scene_within(battle, index, &combat->near,
                                    tank->proximity_range.length + 2 * TW_HULL_RADIUS);
    feel_hulls(tank, &near);
    if (uses_vision(battle, index)) {
        const Scene in_view = scene_in_view(battle, index, &combat->mates_in_view);
        see_hulls(tank, &in_view, !any(sees_off_walls(combat)));
        if (any(sees_off_walls(combat))) {
            list_walls_in_sight(battle, index);
        }
    }
}

LANE_INLINE void sense_walls(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    feel_walls(tank, &battle->def->terrain->proximity);
    if (gunner_rests(tank, battle->def)) {
        memset(tank->vision, 0, sizeof tank->vision);
        tank->aiming_reward = splat(0.0f);
    } else if (uses_vision(battle, index)) {
        Combat *combat = &battle->combats[index];
        combat->mirrored = no_lanes();
        if (any(sees_off_walls(combat))) {
            see_with_bounces(battle, index);
        } else {
            see_past_walls(tank, &battle->def->terrain->vision);
            see_past_mates(battle, index);
        }
        score_steering(tank, &battle->def->rules);
        tank->aiming += keep(combat->alive, tank->aiming_reward);
    }
}

LANE_INLINE void begin_step(Battle *battle) {
    battle->bursts = battle->endings = no_lanes();
    for (uint32_t index = 0; index < battle->count; index++) {
        Combat *combat = &battle->combats[index];
        battle->centres[index] = battle->tanks[index].hull.centre;
        battle->teams[index] = combat->team;
        combat->was_hit = no_lanes();
        combat->threat = splat(ALARM_RANGE);
        combat->passes = splat_point((TwPoint){0, 0});
    }
}

#define FOR_LIVING(index, battle)                                                                  \
    for (uint32_t(index) = 0; (index) < (battle)->count; (index)++)                                \
        if (any((battle)->combats[index].alive))

/* Nobody senses or fires until all have moved, so being first brings no edge. */
LANE_INLINE void battle_tick(Battle *battle) {
    begin_step(battle);
    if (battle->step % STEPS_BETWEEN_LISTS == 1 || battle->newcomers) {
        list_neighbours(battle);
    }
    const TwEdgeTable *hulls = &battle->def->terrain->hulls;
    const Mask snapping = at_every(battle, SNAP_EVERY);
    const bool listing =
        battle->step % moves_within_leeway(battle->stride) == 0 || battle->newcomers;
    FOR_LIVING(index, battle) {
        if (listing) {
            list_walls_to_touch(&battle->tanks[index], hulls);
        }
        if (any(snapping)) {
            snap_tiny_states(&battle->tanks[index], snapping);
        }
        take_orders(&battle->tanks[index], &battle->combats[index], battle->def);
        plan_move(&battle->tanks[index], battle->combats[index].body.speed);
    }
    FOR_LIVING(index, battle) {
        test_move(&battle->tanks[index], hulls);
    }
    move_all(battle);
    FOR_LIVING(index, battle) {
        if (any(battle->combats[index].reads_proximity)) {
            sense_hulls(battle, index);
        }
    }
    FOR_LIVING(index, battle) {
        if (any(battle->combats[index].reads_proximity)) {
            sense_walls(battle, index);
        }
    }
    if (battle->zone->kind == TW_ZONE_RING) {
        hurt_outside_ring(battle);
    }
    exchange_fire(battle);
    if (battle->zone->kind == TW_ZONE_HILL) {
        score_hill(battle);
    }
    sense_extra_inputs(battle);
    if (battle->def->measures_style && any(at_every(battle, STEPS_BETWEEN_SAMPLES))) {
        sample_style(battle, at_every(battle, STEPS_BETWEEN_SAMPLES));
    }
}

#endif
