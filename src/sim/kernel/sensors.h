/* The optional senses from tracking on, and the phase that runs them all.
 * sim/net/senses.h has the order of their readings. An enemy is known
 * only by the vision rays that met it, and by its shells. */
#ifndef TW_SIM_KERNEL_SENSORS_H
#define TW_SIM_KERNEL_SENSORS_H

#include "base/memory.h"
#include "sim/kernel/battle_inputs.h"
#include "sim/kernel/zone.h"

/* The track is an alpha-beta filter on the points where the rays met a hull. */
#define TRACK_PLACE_GAIN 0.3f
#define TRACK_VELOCITY_GAIN 0.03f
#define TRACK_COASTING 0.98f      /* of its velocity, kept in a step without a sighting */
#define TRACK_FADING (1.0f / 128) /* a step */
#define TRACK_JUMP 15.0f          /* a sighting this far off begins a new track */
#define USUAL_RANGE 60.0f
#define NO_TANK_IN_REACH 1e4f
#define ZONE_EDGE_SCALE 25.0f /* this far outside the zone reads 1 */
#define ZONE_MIDDLE 8.0f      /* nearer to its centre than this, the bearing fades */

LANE_INLINE Floats *readings_of(Tank *tank, TwRole role, TwSenseId sense) {
    return tank->extra_inputs[role] + tw_sense_start(sense);
}

LANE_INLINE void follow_track(const Tank *tank, Track *track) {
    const Vectors zero = splat_point((TwPoint){0, 0});
    Floats rays = splat(0.0f);
    Vectors sum = zero;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Mask met = above(tank->vision[ray], 0.0f);
        if (TW_LANES == 1 && !any(met)) {
            continue;
        }
        const Floats depth =
            (1.0f - tank->vision[ray]) * tank->vision_range.length + TW_HULL_HALF_WIDTH;
        sum.x += keep(met, depth * TW_VISION_RAYS[ray].direction.x);
        sum.y += keep(met, depth * TW_VISION_RAYS[ray].direction.y + TW_VISION_RAYS[ray].start.y);
        rays += ones(met);
    }
    const Mask seen = above(rays, 0.0f);
    const Vectors sighting = plus(
        tank->hull.centre, from_frame(tank->aim, scaled(sum, 1.0f / larger(rays, splat(1.0f)))));
    const Vectors expected = plus(track->place, track->velocity);
    const Vectors miss = minus(sighting, expected);
    const Mask same = both(both(seen, above(track->strength, 0.5f)),
                           below(dot(miss, miss), TRACK_JUMP * TRACK_JUMP));
    const Vectors velocity = plus(track->velocity, scaled(miss, splat(TRACK_VELOCITY_GAIN)));
    const Vectors possible = {clamp(velocity.x, -TW_MOTOR_MAX, TW_MOTOR_MAX),
                              clamp(velocity.y, -TW_MOTOR_MAX, TW_MOTOR_MAX)};
    const Mask lost = either(seen, opposite(above(track->strength, 0.0f)));
    track->place = pick_vectors(same, plus(expected, scaled(miss, splat(TRACK_PLACE_GAIN))),
                                pick_vectors(seen, sighting, expected));
    track->velocity = pick_vectors(
        same, possible, pick_vectors(lost, zero, scaled(track->velocity, splat(TRACK_COASTING))));
    track->strength = pick(seen, splat(1.0f), larger(track->strength - TRACK_FADING, splat(0.0f)));
}

PHASE void sense_track(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    follow_track(tank, &combat->track);
    const Floats known = combat->track.strength;
    const Vectors way = minus(combat->track.place, tank->hull.centre);
    const Floats distance = larger(root(dot(way, way)), splat(1.0f));
    const Floats nearness = 1.0f / distance;
    const Vectors line = scaled(way, nearness);
    const Floats far = smaller(distance * (1.0f / USUAL_RANGE), splat(2.0f)) - 0.7f;

    const Vectors bearing = scaled(into_frame(tank->hull.forward, line), known);
    Floats *driver = readings_of(tank, TW_DRIVER, TW_SENSE_TRACKING);
    driver[0] = bearing.x;
    driver[1] = known * far;
    driver[2] = combat->alarm.strength;
    driver[3] = bearing.y;
    driver[4] = bearing.y * far;
    driver[5] = combat->alarm.strength * into_frame(tank->hull.forward, combat->alarm.from).y;
    if (!tank->shape.senses[TW_SENSE_BATTLE]) { /* which would have let it fade */
        combat->alarm.strength = faded(combat->alarm.strength);
    }

    const Floats leftward = known * leftward_of(tank->aim, line);
    const Floats own_drift = into_frame(line, tank->hull.forward).y * tank->speed;
    Floats *gunner = readings_of(tank, TW_GUNNER, TW_SENSE_TRACKING);
    gunner[0] = known;
    gunner[1] = known * far;
    gunner[2] = magnitude(leftward);
    gunner[3] = leftward;
    gunner[4] = known * into_frame(line, combat->track.velocity).y * (0.5f / TW_MOTOR_MAX);
    gunner[5] = known * clamp(own_drift * nearness * 25.0f, -1.0f, 1.0f);
}

PHASE void sense_motion(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    Floats *driver = readings_of(tank, TW_DRIVER, TW_SENSE_MOTION);
    Floats *gunner = readings_of(tank, TW_GUNNER, TW_SENSE_MOTION);
    driver[0] = gunner[0] = tank->speed * (0.5f / TW_MOTOR_MAX);
    driver[1] = tank->right_motor - tank->left_motor;
    gunner[1] = tank->turret_rate * (-0.5f / TW_TURRET_MAX_RATE);
}

PHASE void sense_reload(const Battle *battle, uint32_t index) {
    const Floats reload = battle->combats[index].reload * battle->combats[index].body.per_reload;
    *readings_of(&battle->tanks[index], TW_DRIVER, TW_SENSE_TRIGGER) = reload;
    *readings_of(&battle->tanks[index], TW_GUNNER, TW_SENSE_TRIGGER) = reload;
}

/* The way to the nearest living team-mate or enemy; NO_TANK_IN_REACH long if there is none. */
LANE_INLINE Vectors way_to_nearest(const Battle *battle, uint32_t index, bool mate) {
    Vectors nearest = splat_point((TwPoint){NO_TANK_IN_REACH, 0});
    for (uint32_t other = 0; other < battle->count; other++) {
        if (other != index && (battle->teams[other] == battle->teams[index]) == mate) {
            const Vectors way = minus(battle->centres[other], battle->centres[index]);
            nearest = pick_vectors(less(dot(way, way), dot(nearest, nearest)), way, nearest);
        }
    }
    return nearest;
}

PHASE void sense_mates(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    const Vectors way = way_to_nearest(battle, index, true);
    const Floats distance = larger(root(dot(way, way)), splat(1.0f));
    const Vectors line = scaled(way, keep(below(distance, NO_TANK_IN_REACH / 2), 1.0f / distance));
    const Floats near = larger(1.0f - distance * (1.0f / USUAL_RANGE), splat(0.0f));
    const Vectors bearing = into_frame(tank->hull.forward, line),
                  off_gun = into_frame(tank->aim, line);
    Floats *driver = readings_of(tank, TW_DRIVER, TW_SENSE_MATES);
    Floats *gunner = readings_of(tank, TW_GUNNER, TW_SENSE_MATES);
    driver[0] = gunner[0] = near;
    driver[1] = 0.5f * bearing.x;
    driver[2] = 0.5f * bearing.y;
    gunner[1] =
        ones(both(above(off_gun.x, 0.0f), below(magnitude(off_gun.y) * distance, TW_HULL_RADIUS)));
    gunner[2] = 0.5f * off_gun.y;
}

PHASE void sense_zone(const Battle *battle, uint32_t index) {
    if (battle->zone->kind == TW_ZONE_NONE) {
        return; /* its readings stay 0 */
    }
    Tank *tank = &battle->tanks[index];
    const Vectors way = minus(zone_centre(battle), tank->hull.centre);
    const Floats distance = root(dot(way, way));
    const Vectors line = scaled(way, 1.0f / larger(distance, splat(ZONE_MIDDLE)));
    const Floats outside =
        clamp((distance - zone_radius(battle)) * (1.0f / ZONE_EDGE_SCALE), -1.0f, 1.0f);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        const Vectors bearing =
            into_frame(role == TW_DRIVER ? tank->hull.forward : tank->aim, line);
        Floats *readings = readings_of(tank, role, TW_SENSE_ZONE);
        readings[0] = bearing.x;
        readings[1] = outside;
        readings[2] = bearing.y;
    }
}

/* Where the shortest of the vision rays that read has met a hull. */
LANE_INLINE Vectors nearest_sighting(const Tank *tank, const Combat *combat) {
    Vectors place = tank->hull.centre;
    Floats closest = splat(0.0f);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Rays rays = rays_of(&(Hull){tank->hull.centre, tank->aim}, &TW_VISION_RAYS[ray]);
        const Vectors direct =
            plus(rays.start, scaled(rays.direction, tank->vision_distances[ray]));
        place =
            pick_vectors(less(closest, tank->vision[ray]),
                         pick_vectors(combat->mirrored, combat->mirrored_at[ray], direct), place);
        closest = larger(closest, tank->vision[ray]);
    }
    return place;
}

/* The readings tell of the living enemy that is nearest to the last sighting, and stay until the
 * next. All are 0 for the first hull with the first gun. */
PHASE void sense_foe(const Battle *battle, uint32_t index) {
    Tank *tank = &battle->tanks[index];
    const Mask sees = above(tank->aiming_reward, 0.0f);
    if (!any(sees)) {
        return;
    }
    const Vectors sighting = nearest_sighting(tank, &battle->combats[index]);
    Floats *driver = readings_of(tank, TW_DRIVER, TW_SENSE_FOE);
    Floats *gunner = readings_of(tank, TW_GUNNER, TW_SENSE_FOE);
    Floats nearest = keep(sees, splat(NO_TANK_IN_REACH));
    for (uint32_t other = 0; other < battle->count; other++) {
        const Floats distance = distance_between(sighting, battle->centres[other]);
        const Mask its = less(distance, nearest);
        if (battle->teams[other] != battle->teams[index] && any(its)) {
            const Body *body = &battle->combats[other].body;
            const Floats values[] = {
                body->speed - 1.0f, body->armour / (float)battle->def->battle.hits - 1.0f,
                0.5f * (body->shell_speed / TW_SHELL_SPEED - 1.0f),
                1.0f - smaller(body->reach / USUAL_RANGE, splat(1.0f)), 0.5f * body->bounces};
            for (uint32_t i = 0; i < TW_COUNT(values); i++) {
                driver[i] = gunner[i] = pick(its, clamp(values[i], -1.0f, 1.0f), driver[i]);
            }
            nearest = smaller(distance, nearest);
        }
    }
}

/* Fills a tank's extra inputs from tw_sense_start(sense) on, for both of its networks. */
typedef void Sensor(const Battle *battle, uint32_t index);

static Sensor *const SENSORS[TW_SENSES] = {
    [TW_SENSE_BATTLE] = sense_battle, [TW_SENSE_TRACKING] = sense_track,
    [TW_SENSE_MOTION] = sense_motion, [TW_SENSE_TRIGGER] = sense_reload,
    [TW_SENSE_MATES] = sense_mates,   [TW_SENSE_ZONE] = sense_zone,
    [TW_SENSE_FOE] = sense_foe,
};

/* The last phase of a step. A sense that no living tank reads costs nothing. */
LANE_INLINE void sense_extra_inputs(const Battle *battle) {
    bool listening = false, reflexes = false;
    for (uint32_t index = 0; index < battle->count; index++) {
        const bool *senses = battle->tanks[index].shape.senses;
        listening |= senses[TW_SENSE_BATTLE] || senses[TW_SENSE_TRACKING];
    }
    if (listening) {
        sound_alarms(battle);
    }
    for (uint32_t index = 0; index < battle->count; index++) {
        const Tank *tank = &battle->tanks[index];
        if (!any(battle->combats[index].alive)) {
            continue;
        }
        reflexes |= is_reflex(tank);
#pragma GCC unroll 16
        for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
            if (tank->shape.senses[sense]) {
                SENSORS[sense](battle, index);
            }
        }
    }
    if (reflexes) {
        sense_stimuli(battle);
    }
}

#endif
