/* The shell: at most one a tank, and harmless. */
#ifndef TW_SIM_KERNEL_SHOOT_H
#define TW_SIM_KERNEL_SHOOT_H

#include "sim/kernel/scene.h"

LANE_INLINE void fly_shell(Tank *tank, const Scene *scene) {
    Shell *shell = &tank->shell;
    const float length = 2 * TW_SHELL_HALF_LENGTH;
    shell->position =
        plus(shell->position, scaled(shell->direction, keep(shell->flying, splat(TW_SHELL_SPEED))));
    const Rays body = {
        minus(shell->position, scaled(shell->direction, splat(TW_SHELL_HALF_LENGTH))),
        shell->direction};

    const TwEdgeTable *table = &scene->terrain->shells;
    const EdgeLists lists =
        look_up(table, only_for(shell->flying, cell_at(table, shell->position)));
    Floats wall = splat(length);
    for (uint32_t i = 0; i < lists.longest; i++) {
        const Hull face = face_seen_from(&(Hull){body.start, body.direction}, edge_of(&lists, i));
        wall = nearer_face(-face.centre.y, face.forward.y, face.centre.x, face.forward.x, wall);
    }
    const Mask hit_wall = below(wall, length);

    Mask hit_tank = no_lanes();
    FOR_OTHER_TANKS(other, scene, tank) {
        const float reach = TW_SHELL_HALF_LENGTH + TW_HULL_RADIUS;
        if (any(both(shell->flying, within(shell->position, other->hull.centre, reach)))) {
            const Hull local = seen_from(&other->hull, body.start, body.direction);
            const Floats distance = nearer_hull((Rays){local.centre, local.forward}, splat(length));
            hit_tank = either(hit_tank, below(distance, length));
        }
    }
    shell->hit_tank = both(shell->flying, hit_tank);
    shell->exploded = both(shell->flying, either(hit_wall, hit_tank));
}

LANE_INLINE void shoot(Tank *tank, const Scene *scene) {
    Shell *shell = &tank->shell;
    const Mask loaded = opposite(either(shell->flying, shell->exploded));
    const Mask fired = except(loaded, below(tank->aiming_reward, 1.0f));
    shell->exploded = shell->hit_tank = no_lanes();
    if (any(shell->flying)) {
        fly_shell(tank, scene);
    }
    shell->flying = either(except(shell->flying, shell->exploded), fired);
    shell->position = pick_vectors(fired, tank->hull.centre, shell->position);
    shell->direction = pick_vectors(fired, tank->aim, shell->direction);
}

#endif
