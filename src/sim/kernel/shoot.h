/* The shell: at most one a tank, and harmless. */
#ifndef TW_SIM_KERNEL_SHOOT_H
#define TW_SIM_KERNEL_SHOOT_H

#include "sim/kernel/scene.h"

/* Moves the shell on, and returns its body as a ray from its tail. With a distance above
 * TW_SHELL_SPEED, a thin wall could lie between that body and the one before. */
LANE_INLINE Rays advance_shell(Shell *shell, Floats distance) {
    shell->position =
        plus(shell->position, scaled(shell->direction, keep(shell->flying, distance)));
    return (Rays){minus(shell->position, scaled(shell->direction, splat(TW_SHELL_HALF_LENGTH))),
                  shell->direction};
}

/* How far along its body the first wall is; its length if there is none. */
LANE_INLINE Floats shell_to_walls(const Shell *shell, Rays body, const TwEdgeTable *table,
                                  Bits layer) {
    const EdgeLists lists =
        look_up(table, only_for(shell->flying, cell_at(table, layer, shell->position)));
    Floats wall = splat(2 * TW_SHELL_HALF_LENGTH);
    Quads edge;
    FOR_EDGES(edge, table, &lists) {
        const Hull face = face_seen_from(&(Hull){body.start, body.direction}, edge);
        wall = nearer_face(-face.centre.y, face.forward.y, face.centre.x, face.forward.x, wall);
    }
    return wall;
}

LANE_INLINE Mask shell_is_near(const Shell *shell, Vectors centre) {
    return both(shell->flying,
                within(shell->position, centre, TW_SHELL_HALF_LENGTH + TW_HULL_RADIUS));
}

LANE_INLINE Floats shell_to_hull(Rays body, const Hull *hull, Floats nearest) {
    const Hull local = seen_from(hull, body.start, body.direction);
    return nearer_hull((Rays){local.centre, local.forward}, nearest);
}

LANE_INLINE void fly_shell(Tank *tank, const Scene *scene) {
    Shell *shell = &tank->shell;
    const float length = 2 * TW_SHELL_HALF_LENGTH;
    const Rays body = advance_shell(shell, splat(TW_SHELL_SPEED));
    const Mask hit_wall =
        below(shell_to_walls(shell, body, &scene->terrain->shells, tank->layer), length);

    Mask hit_tank = no_lanes();
    FOR_OTHER_HULLS(other, scene) {
        if (any(shell_is_near(shell, other->centre))) {
            const Floats distance = shell_to_hull(body, other, splat(length));
            hit_tank = either(hit_tank, below(distance, length));
        }
    }
    shell->hit_tank = both(shell->flying, hit_tank);
    shell->exploded = both(shell->flying, either(hit_wall, hit_tank));
}

/* A shot has two phases, of which the second needs the tank's vision. */
LANE_INLINE void follow_shell(Tank *tank, const Scene *scene) {
    Shell *shell = &tank->shell;
    tank->pending.loaded = opposite(either(shell->flying, shell->exploded));
    shell->exploded = shell->hit_tank = no_lanes();
    if (any(shell->flying)) {
        fly_shell(tank, scene);
    }
}

LANE_INLINE void shoot(Tank *tank) {
    Shell *shell = &tank->shell;
    const Mask fired = except(tank->pending.loaded, below(tank->aiming_reward, 1.0f));
    shell->flying = either(except(shell->flying, shell->exploded), fired);
    shell->position = pick_vectors(fired, tank->hull.centre, shell->position);
    shell->direction = pick_vectors(fired, tank->aim, shell->direction);
}

#endif
