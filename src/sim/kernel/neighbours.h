/* Which tanks can matter to which. As with walls, a list may hold too much but never too little.
 *
 * The phases of a fight look at all the tanks of a scene. In a battle they are given a scene of
 * stand-ins, which have only the hulls of the tanks that matter. */
#ifndef TW_SIM_KERNEL_NEIGHBOURS_H
#define TW_SIM_KERNEL_NEIGHBOURS_H

#include "sim/kernel/melee_state.h"
#include "sim/kernel/sense.h"

enum {
    STEPS_BETWEEN_LISTS = 16
};

/* Two hulls, and how much closer they can come before the next lists. */
#define LIST_MARGIN (2 * TW_HULL_RADIUS + 2 * TW_MOTOR_MAX * STEPS_BETWEEN_LISTS + 1.0f)

static void list_neighbours(const Field *field) {
    const float feel = field->def->rules.proximity_range + LIST_MARGIN;
    const float sight = field->def->rules.vision_range + LIST_MARGIN;
    const bool all = field->def->test_every_tank;
    for (uint32_t index = 0; index < field->count; index++) {
        Fighter *fighter = &field->fighters[index];
        fighter->near.count = fighter->far.count = 0;
        for (uint32_t other = 0; other < field->count; other++) {
            const Vectors a = field->tanks[index].hull.centre;
            const Vectors b = field->tanks[other].hull.centre;
            const Mask living = both(fighter->alive, field->fighters[other].alive);
            fighter->near.tanks[fighter->near.count] = (uint8_t)other;
            fighter->far.tanks[fighter->far.count] = (uint8_t)other;
            fighter->near.count += other != index && (all || any(both(living, within(a, b, feel))));
            fighter->far.count += other != index && (all || any(both(living, within(a, b, sight))));
        }
    }
}

LANE_INLINE Scene scene_of(const Field *field, uint32_t stand_ins) {
    return (Scene){&field->def->rules, field->def->terrain, field->stand_ins,
                   field->stand_ins + stand_ins};
}

LANE_INLINE Scene scene_nearby(const Field *field, uint32_t index) {
    const Neighbours *near = &field->fighters[index].near;
    for (uint32_t i = 0; i < near->count; i++) {
        field->stand_ins[i].hull = field->tanks[near->tanks[i]].hull;
    }
    return scene_of(field, near->count);
}

/* Fills in the tanks that the vision rays may meet: enemies as the scene, team-mates as a list. */
LANE_INLINE Scene scene_in_view(const Field *field, uint32_t index, Neighbours *mates) {
    const Fighter *fighter = &field->fighters[index];
    const Hull turret = {field->tanks[index].hull.centre, field->tanks[index].aim};
    uint32_t enemies = 0;
    mates->count = 0;
    for (uint32_t i = 0; i < fighter->far.count; i++) {
        const uint8_t other = fighter->far.tanks[i];
        if (!any(near_the_fan(&turret, field->tanks[other].hull.centre))) {
            continue;
        }
        if (field->fighters[other].team == fighter->team) {
            mates->tanks[mates->count++] = other;
        } else {
            field->stand_ins[enemies++].hull = field->tanks[other].hull;
        }
    }
    return scene_of(field, enemies);
}

#endif
