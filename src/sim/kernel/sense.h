/* Proximity and vision rays. */
#ifndef TW_SIM_KERNEL_SENSE_H
#define TW_SIM_KERNEL_SENSE_H

#include "sim/kernel/scene.h"
#include "sim/kernel/score.h"

/* Shortens each of a body's rays to where it meets the hull `target`. */
LANE_INLINE void rays_to_hull(const Hull *body, const TwRay *rays, const Hull *target,
                              Floats *distances) {
    const Hull local = seen_from(target, body->centre, body->forward);
#pragma GCC unroll 6
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = nearer_hull(rays_of(&local, &rays[ray]), distances[ray]);
    }
}

LANE_INLINE void sense_proximity(Tank *tank, const Scene *scene) {
    const float range = scene->rules->proximity_range;
    const TwEdgeTable *table = &scene->terrain->proximity;
    Floats distances[TW_RAYS];
#pragma GCC unroll 6
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const TwRay *sensor = &TW_PROXIMITY_RAYS[ray];
        const Rays rays = rays_of(&tank->hull, sensor);
        const EdgeLists lists =
            look_up(table, beam_at(table, rays.start, tank->heading, sensor->angle));
        distances[ray] = nearer_wall(rays, &lists, 2, splat(range));
    }
    FOR_OTHER_TANKS(other, scene, tank) {
        if (any(within(tank->hull.centre, other->hull.centre, range + 2 * TW_HULL_RADIUS))) {
            rays_to_hull(&tank->hull, TW_PROXIMITY_RAYS, &other->hull, distances);
        }
    }
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        tank->proximity[ray] = (range - distances[ray]) * (1.0f / range);
    }
}

/* Whether any part of a hull at `centre` can be inside the fan of vision rays. */
LANE_INLINE Mask near_the_fan(const Hull *turret, Vectors centre) {
    const Vectors local = into_frame(turret->forward, minus(centre, turret->centre));
    return less(magnitude(local.y), 0.25f * local.x + (1.0f + 1.1f * TW_HULL_RADIUS));
}

/* Walls matter only to a ray that would hit a tank, so hulls come first. */
LANE_INLINE void sense_vision(Tank *tank, const Scene *scene, bool blinking) {
    const float range = scene->rules->vision_range;
    const TwEdgeTable *table = &scene->terrain->vision;
    const Hull turret = {tank->hull.centre, tank->aim};
    Floats distances[TW_RAYS];
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = splat(range);
    }
    FOR_OTHER_TANKS(other, scene, tank) {
        if (any(near_the_fan(&turret, other->hull.centre))) {
            rays_to_hull(&turret, TW_VISION_RAYS, &other->hull, distances);
        }
    }
    Floats reward = splat(0.0f);
    Floats blind_reward = splat(0.0f);
#pragma GCC unroll 6
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Mask on_target = below(distances[ray], range);
        Mask seen = no_lanes();
        if (any(on_target) && !blinking) {
            const TwRay *sensor = &TW_VISION_RAYS[ray];
            const Rays rays = rays_of(&turret, sensor);
            const Bits beams = beam_at(table, rays.start, tank->turret, sensor->angle);
            const EdgeLists lists = look_up(table, only_for(on_target, beams));
            const Floats wall = nearer_wall(rays, &lists, 1, distances[ray]);
            seen = except(on_target, less(wall, distances[ray]));
        }
        tank->vision[ray] = keep(seen, (range - distances[ray]) * (1.0f / range));
        reward += ray_reward(ray, seen);
        blind_reward += ray_reward(ray, on_target);
    }
    tank->aiming_reward = reward;
    tank->blind_reward = blind_reward;
}

#endif
