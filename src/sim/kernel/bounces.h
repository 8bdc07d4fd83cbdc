/* Off the walls: the shells and the vision rays of a gun that bounces. */
#ifndef TW_SIM_KERNEL_BOUNCES_H
#define TW_SIM_KERNEL_BOUNCES_H

#include "sim/arena/ray.h"
#include "sim/kernel/neighbours.h"
#include "sim/kernel/shoot.h"

/* The first wall on a ray. Of two that are equally near, it is the earlier in the arena, whose
 * order every list of edges keeps. */
typedef struct Wall {
    Floats distance;
    Vectors along; /* its face, of any length */
} Wall;

LANE_INLINE Wall first_wall(Rays rays, const TwEdgeTable *table, Bits indices, Floats reach) {
    const EdgeLists lists = look_up(table, indices);
    Wall wall = {reach, rays.direction};
    Quads edge;
    FOR_EDGES(edge, table, &lists) {
        const Hull face = face_seen_from(&(Hull){rays.start, rays.direction}, edge);
        const Floats distance = nearer_face(-face.centre.y, face.forward.y, face.centre.x,
                                            face.forward.x, wall.distance);
        wall.along =
            pick_vectors(less(distance, wall.distance), (Vectors){edge.dx, edge.dy}, wall.along);
        wall.distance = distance;
    }
    return wall;
}

LANE_INLINE Rays reflected(Rays rays, Wall wall) {
    const Floats share = 2.0f * dot(rays.direction, wall.along) / dot(wall.along, wall.along);
    const Floats before = larger(wall.distance - TW_WALL_GAP, splat(0.0f));
    return (Rays){plus(rays.start, scaled(rays.direction, before)),
                  minus(scaled(wall.along, share), rays.direction)};
}

/* Turns the shell in those lanes, and lays it with its tail at the wall. */
PHASE void bounce_shot(const Battle *battle, uint32_t owner, Shot *shot, Rays body, Mask lanes) {
    Shell *shell = &shot->shell;
    const TwEdgeTable *table = &battle->def->terrain->shells;
    const Bits cells = only_for(lanes, cell_at(table, battle->tanks[owner].layer, shell->position));
    const Rays away =
        reflected(body, first_wall(body, table, cells, splat(2 * TW_SHELL_HALF_LENGTH)));
    const Vectors middle = plus(away.start, scaled(away.direction, splat(TW_SHELL_HALF_LENGTH)));
    shell->position = pick_vectors(lanes, middle, shell->position);
    shell->direction = pick_vectors(lanes, away.direction, shell->direction);
    shot->bounces += ones(lanes);
    shot->bounced = either(shot->bounced, lanes);
    list_tanks_ahead(battle, owner, shot);
}

/* The table of vision serves any ray, as the third one of a turret that is placed to suit. */
LANE_INLINE Wall first_wall_in_sight(const Battle *battle, Rays rays, Floats reach, Mask lanes) {
    const TwEdgeTable *table = &battle->def->terrain->vision;
    const TwRay *third = &TW_VISION_RAYS[2];
    const Vectors aim =
        from_frame(rays.direction, splat_point((TwPoint){third->direction.x, -third->direction.y}));
    const Vectors centre = minus(rays.start, from_frame(aim, splat_point(third->start)));
    const Bits band = to_whole(clamp(reach * (1.0f / TW_BAND_WIDTH), 0.0f, TW_BANDS - 1));
    const Bits beams =
        beam_at(table, battle->tanks->layer, centre, angle_of(aim)) * (uint32_t)TW_BANDS + band;
    return first_wall(rays, table, only_for(lanes, beams), reach);
}

/* The first tank on a ray. */
typedef struct Sighted {
    Floats distance;
    Mask enemy;
} Sighted;

/* Whether rays of that length may meet a hull with that centre. */
LANE_INLINE Mask comes_near(Rays rays, Floats length, Vectors centre) {
    const Vectors local = into_frame(rays.direction, minus(centre, rays.start));
    return both(below(magnitude(local.y), TW_HULL_RADIUS),
                both(above(local.x, -TW_HULL_RADIUS), less(local.x, length + TW_HULL_RADIUS)));
}

/* A ray that has bounced can be stopped by the tank's own hull too. */
LANE_INLINE Sighted first_tank(const Battle *battle, uint32_t index, Rays rays, Floats reach,
                               Mask lanes, bool bounced) {
    Sighted first = {reach, no_lanes()};
    for (uint32_t other = 0; other < battle->count; other++) {
        const Mask near = both(lanes, comes_near(rays, first.distance, battle->centres[other]));
        if (any(near) && (bounced || other != index)) {
            const Floats distance = shell_to_hull(rays, &battle->tanks[other].hull, first.distance);
            const Mask met = both(near, less(distance, first.distance));
            first.distance = pick(met, distance, first.distance);
            first.enemy = battle->teams[other] != battle->teams[index] ? either(first.enemy, met)
                                                                       : except(first.enemy, met);
        }
    }
    return first;
}

LANE_INLINE Mask sees_off_walls(const Combat *combat) {
    return both(combat->alive, above(combat->body.bounces, 0.0f));
}

/* All six rays share one list of edges, for the whole of their range. */
LANE_INLINE void list_walls_in_sight(const Battle *battle, uint32_t index) {
    const TwEdgeTable *table = &battle->def->terrain->vision;
    Tank *tank = &battle->tanks[index];
    const Bits beams =
        beam_at(table, tank->layer, tank->hull.centre, tank->turret) * (uint32_t)TW_BANDS +
        (TW_BANDS - 1u);
    tank->pending.seen = look_up(
        table,
        only_for(either(tank->pending.sighted, sees_off_walls(&battle->combats[index])), beams));
}

LANE_INLINE void first_walls_in_sight(const Battle *battle, const Tank *tank, Wall walls[TW_RAYS]) {
    const TwEdgeTable *table = &battle->def->terrain->vision;
    const Hull turret = {tank->hull.centre, tank->aim};
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        walls[ray] = (Wall){splat(INFINITY), turret.forward};
    }
    Quads edge;
    FOR_EDGES(edge, table, &tank->pending.seen) {
        const Hull face = face_seen_from(&turret, edge);
#pragma GCC unroll 6
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            Wall *wall = &walls[ray];
            const Floats ahead = sensor_to_face(&TW_VISION_RAYS[ray], &face, wall->distance);
            wall->along =
                pick_vectors(less(ahead, wall->distance), (Vectors){edge.dx, edge.dy}, wall->along);
            wall->distance = ahead;
        }
    }
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        walls[ray].distance =
            smaller(walls[ray].distance * (1.0f / TW_VISION_RAYS[ray].direction.x),
                    tank->vision_range.length);
    }
}

/* A vision ray as far as its first wall. Each lane may have another. */
typedef struct Leg {
    Rays from_gun;
    Floats length;
    Rays away; /* from the wall */
} Leg;

/* Whether it may, after that wall. */
LANE_INLINE Mask may_meet_enemy(const Battle *battle, uint32_t index, const Leg *leg) {
    const Floats range = battle->tanks[index].vision_range.length;
    Mask near = above(battle->combats[index].body.bounces, 1.0f);
    for (uint32_t other = 0; other < battle->count; other++) {
        if (battle->teams[other] != battle->teams[index]) {
            near = either(near, comes_near(leg->away, range - leg->length, battle->centres[other]));
        }
    }
    return both(near, less(leg->length, range));
}

/* Follows a ray on from its first wall, in the lanes of `chosen`, which has a mask for each ray. It
 * reads the whole length of its way to an enemy. */
LANE_INLINE void follow_leg(const Battle *battle, uint32_t index, const Leg *leg, Mask lanes,
                            const Mask chosen[TW_RAYS]) {
    Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    const Floats range = tank->vision_range.length;
    Rays rays = leg->away;
    Floats left = range - leg->length;
    for (uint32_t bounce = 1;; bounce++) {
        const Sighted first = first_tank(battle, index, rays, left, lanes, true);
        const Mask onward =
            except(both(lanes, above(combat->body.bounces, (float)bounce)), below(left, 0.0f));
        if (!any(either(first.enemy, onward))) {
            return;
        }
        const Wall wall =
            first_wall_in_sight(battle, rays, first.distance, either(first.enemy, onward));
        const Mask walled = less(wall.distance, first.distance);
        const Floats distance = range - (left - first.distance);
        const Floats reading = (range - distance) * tank->vision_range.inverse;
        Mask reads = both(except(first.enemy, walled), above(reading, 0.0f));
        if (any(reads)) { /* only now are tanks looked for before the wall */
            const Sighted before =
                first_tank(battle, index, leg->from_gun, leg->length, reads, false);
            reads = except(reads, less(before.distance, leg->length));
            const Vectors place = plus(rays.start, scaled(rays.direction, first.distance));
            for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
                const Mask its = both(reads, chosen[ray]);
                tank->vision_distances[ray] = pick(its, distance, tank->vision_distances[ray]);
                tank->vision[ray] = pick(its, reading, tank->vision[ray]);
                tank->aiming_reward += ray_reward(ray, its);
                combat->mirrored_at[ray] = pick_vectors(its, place, combat->mirrored_at[ray]);
            }
        }
        lanes = both(onward, walled);
        if (!any(lanes)) {
            return;
        }
        left -= wall.distance;
        rays = reflected(rays, wall);
    }
}

LANE_INLINE Rays pick_rays(Mask mask, Rays yes, Rays no) {
    return (Rays){pick_vectors(mask, yes.start, no.start),
                  pick_vectors(mask, yes.direction, no.direction)};
}

/* While no ray meets an enemy directly, they go on from the walls, so that the gunner sees the
 * enemy's mirror image, and a shell that is aimed at that one strikes the enemy. Few rays come near
 * an enemy, so in each round every lane follows the first such that it has left. */
LANE_INLINE void see_off_walls(const Battle *battle, uint32_t index, const Wall walls[TW_RAYS]) {
    const Tank *tank = &battle->tanks[index];
    Combat *combat = &battle->combats[index];
    combat->mirrored = except(sees_off_walls(combat), above(tank->aiming_reward, 0.0f));
    if (!any(combat->mirrored)) {
        return;
    }
    Leg legs[TW_RAYS];
    Mask waiting[TW_RAYS], lanes = no_lanes();
#pragma GCC unroll 6
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const Rays from_gun = rays_of(&(Hull){tank->hull.centre, tank->aim}, &TW_VISION_RAYS[ray]);
        legs[ray] = (Leg){from_gun, walls[ray].distance, reflected(from_gun, walls[ray])};
        waiting[ray] = both(combat->mirrored, may_meet_enemy(battle, index, &legs[ray]));
        lanes = either(lanes, waiting[ray]);
    }
    while (any(lanes)) {
        Leg leg = legs[0];
        Mask chosen[TW_RAYS], taken = no_lanes(), later = no_lanes();
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            const Mask its = chosen[ray] = except(waiting[ray], taken);
            leg = (Leg){pick_rays(its, legs[ray].from_gun, leg.from_gun),
                        pick(its, legs[ray].length, leg.length),
                        pick_rays(its, legs[ray].away, leg.away)};
            taken = either(taken, its);
            waiting[ray] = except(waiting[ray], its);
            later = either(later, waiting[ray]);
        }
        follow_leg(battle, index, &leg, lanes, chosen);
        lanes = later;
    }
}

#endif
