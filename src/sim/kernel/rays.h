/* Proximity and vision rays. */
#ifndef TW_SIM_KERNEL_RAYS_H
#define TW_SIM_KERNEL_RAYS_H

#include "sim/kernel/scene.h"
#include "sim/kernel/score.h"

/* One bit for each ray of a sense. */
typedef uint32_t RaySet;
enum {
    ALL_RAYS = (1 << TW_RAYS) - 1,
    /* Among many lanes, whether any needs a ray is so hard to foresee that asking costs more. */
    SKIPS_RAYS = TW_LANES < 8,
};

/* y - slope x, which is the same for all points of a line of that slope. */
LANE_INLINE Floats intercept(Vectors point, float slope) {
    const Floats rise = fabsf(slope) * point.x; /* a ray and its mirror image share this */
    return slope == 0.0f ? point.y : slope > 0.0f ? point.y - rise : point.y + rise;
}

/* Whether a sensor's ray comes within reach of a hull at `centre`, in the frame of its body. */
LANE_INLINE Mask passes_near(const TwRay *ray, Floats range, Vectors centre) {
    const float slope = ray->direction.y / ray->direction.x;
    const float forward = fabsf(ray->direction.x);
    const float line = ray->start.y - slope * ray->start.x;
    const Floats half = range * (0.5f * forward);
    const Floats middle = ray->direction.x > 0.0f ? ray->start.x + half : ray->start.x - half;
    return both(below(magnitude(intercept(centre, slope) - line), TW_HULL_RADIUS / forward),
                less(magnitude(centre.x - middle), half + TW_HULL_RADIUS));
}

/* Shortens a body's rays to where they meet the hull `target`. Returns those that may have. */
LANE_INLINE RaySet rays_to_hull(const Hull *body, const TwRay *rays, Floats range,
                                const Hull *target, Floats *distances) {
    const Hull local = seen_from(target, body->centre, body->forward);
    RaySet near = 0;
#pragma GCC unroll 6
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        if (!SKIPS_RAYS ||
            any(passes_near(&rays[ray], range,
                            seen_from(body, target->centre, target->forward).centre))) {
            distances[ray] = nearer_hull(rays_of(&local, &rays[ray]), distances[ray]);
            near |= 1u << ray;
        }
    }
    return near;
}

/* The same as nearer_face, for a sensor's ray and a face in the frame of its body. There the ray is
 * a constant, and most of the arithmetic folds away. Distances run along the body's x axis. */
LANE_INLINE Floats sensor_to_face(const TwRay *ray, const Hull *face, Floats nearest) {
    const float slope = ray->direction.y / ray->direction.x;
    const float line = ray->start.y - slope * ray->start.x;
    const Floats start = intercept(face->centre, slope);
    const Floats whole = intercept(face->forward, slope);
    if (ray->direction.x > 0.0f) {
        return nearer_face(line - start, whole, face->centre.x - ray->start.x, face->forward.x,
                           nearest);
    }
    return nearer_face(start - line, -whole, ray->start.x - face->centre.x, -face->forward.x,
                       nearest);
}

#ifdef TW_BY_FOURS
/* What follows, for one lane and all the rays of vision or else of proximity; see fours.c. `body`
 * is a Hull of one lane. */
void TW_BY_FOURS(bool vision, const float *body, const TwEdgeTable *table, uint32_t start,
                 uint32_t count, float *distances);
#endif

/* The distance along each of a body's rays to the first wall; infinite if there is none. */
LANE_INLINE void rays_to_walls(const Hull *body, const TwRay *rays, RaySet wanted,
                               const TwEdgeTable *table, const EdgeLists *lists,
                               Floats *distances) {
#if TW_LANES == 1 && defined(TW_BY_FOURS)
    (void)wanted;
    TW_BY_FOURS(rays == TW_VISION_RAYS, (const float *)body, table, lists->starts.all,
                lists->length, distances);
#else
    Floats nearest[TW_RAYS];
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        nearest[ray] = splat(INFINITY);
    }
    Quads edge;
    FOR_EDGES(edge, table, lists) {
        const Hull face = face_seen_from(body, edge);
#pragma GCC unroll 6
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            if (!SKIPS_RAYS || wanted >> ray & 1) {
                nearest[ray] = sensor_to_face(&rays[ray], &face, nearest[ray]);
            }
        }
    }
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = nearest[ray] * (1.0f / fabsf(rays[ray].direction.x));
    }
#endif
}

/* Each sense has two phases. The first finds the hulls, and the second the walls. */
LANE_INLINE void feel_hulls(Tank *tank, const Scene *scene) {
    const Floats range = tank->proximity_range.length;
    const TwEdgeTable *table = &scene->terrain->proximity;
    tank->pending.felt =
        look_up(table, beam_at(table, tank->layer, tank->hull.centre, tank->heading));
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        tank->proximity_distances[ray] = range;
    }
    FOR_OTHER_HULLS(other, scene) {
        if (any(within_each(tank->hull.centre, other->centre, range + 2 * TW_HULL_RADIUS))) {
            rays_to_hull(&tank->hull, TW_PROXIMITY_RAYS, range, other, tank->proximity_distances);
        }
    }
}

LANE_INLINE void feel_walls(Tank *tank, const TwEdgeTable *table) {
    const Range range = tank->proximity_range;
    Floats walls[TW_RAYS];
    rays_to_walls(&tank->hull, TW_PROXIMITY_RAYS, ALL_RAYS, table, &tank->pending.felt, walls);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Floats nearest = smaller(walls[ray], tank->proximity_distances[ray]);
        tank->proximity_distances[ray] = nearest;
        tank->proximity[ray] = (range.length - nearest) * range.inverse;
    }
}

/* Whether any part of a hull at `centre` can be inside the fan of vision rays. */
LANE_INLINE Mask near_the_fan(const Hull *turret, Vectors centre) {
    const Vectors local = into_frame(turret->forward, minus(centre, turret->centre));
    return less(magnitude(local.y), 0.25f * local.x + (1.0f + 1.1f * TW_HULL_RADIUS));
}

/* Walls matter only to a ray that would hit a tank. see_past_walls needs their `listing`. */
LANE_INLINE void see_hulls(Tank *tank, const Scene *scene, bool listing) {
    const Floats range = tank->vision_range.length;
    const Hull turret = {tank->hull.centre, tank->aim};
    Pending *next = &tank->pending;
    Floats *distances = tank->vision_distances;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        distances[ray] = range;
        tank->vision[ray] = splat(0.0f);
    }
    tank->aiming_reward = tank->blind_reward = splat(0.0f);
    next->sighted = no_lanes();
    next->rays = 0;
    FOR_OTHER_HULLS(other, scene) {
        if (any(near_the_fan(&turret, other->centre))) {
            next->rays |= rays_to_hull(&turret, TW_VISION_RAYS, range, other, distances);
        }
    }
    if (next->rays == 0) {
        return;
    }
    Floats farthest = splat(0.0f);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Mask on_target = less(distances[ray], range);
        farthest = larger(farthest, keep(on_target, distances[ray]));
        if (scene->rules->hidden_reward > 0.0f) {
            tank->blind_reward += ray_reward(ray, on_target);
        }
    }
    next->sighted = above(farthest, 0.0f);
    if (listing) {
        const TwEdgeTable *table = &scene->terrain->vision;
        const Bits band = to_whole(smaller(farthest * (1.0f / TW_BAND_WIDTH), splat(TW_BANDS - 1)));
        const Bits beams =
            beam_at(table, tank->layer, turret.centre, tank->turret) * (uint32_t)TW_BANDS + band;
        next->seen = look_up(table, only_for(next->sighted, beams));
    }
}

/* As rays_to_walls, for the vision rays. Of 16 lanes, more than half often have no target. Then
 * several lanes work for each that has, and share its list. */
LANE_INLINE void vision_to_walls(const Tank *tank, const TwEdgeTable *table, Floats *distances) {
    const Pending *next = &tank->pending;
    Hull turret = {tank->hull.centre, tank->aim};
#if TW_LANES == 16
    const Helpers helpers = helpers_of(next->sighted);
    if (helpers.doublings > 0) {
        turret = (Hull){
            {to_helpers(&helpers, turret.centre.x), to_helpers(&helpers, turret.centre.y)},
            {to_helpers(&helpers, turret.forward.x), to_helpers(&helpers, turret.forward.y)}};
        const uint32_t each =
            (next->seen.length + (1u << helpers.doublings) - 1) >> helpers.doublings;
        const EdgeLists parts = {{bits_of(to_helpers(&helpers, floats_of(next->seen.starts.all))) +
                                  helper_ranks(&helpers) * (4 * each)},
                                 each};
        rays_to_walls(&turret, TW_VISION_RAYS, next->rays, table, &parts, distances);
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            distances[ray] = least_of_helpers(&helpers, distances[ray]);
        }
        return;
    }
#endif
    rays_to_walls(&turret, TW_VISION_RAYS, next->rays, table, &next->seen, distances);
}

/* Of the rays that reach a hull, keeps those that no wall stops first. */
LANE_INLINE void read_vision(Tank *tank, const Floats walls[TW_RAYS]) {
    const Range range = tank->vision_range;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Floats distance = tank->vision_distances[ray];
        const Mask seen = except(less(distance, range.length), less(walls[ray], distance));
        tank->vision[ray] = keep(seen, (range.length - distance) * range.inverse);
        tank->aiming_reward += ray_reward(ray, seen);
    }
}

LANE_INLINE void see_past_walls(Tank *tank, const TwEdgeTable *table) {
    if (any(tank->pending.sighted)) {
        Floats walls[TW_RAYS];
        vision_to_walls(tank, table, walls);
        read_vision(tank, walls);
    }
}

#endif
