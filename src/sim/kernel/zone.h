/* The zone's part in a step: a ring hurts, and a hill scores. */
#ifndef TW_SIM_KERNEL_ZONE_H
#define TW_SIM_KERNEL_ZONE_H

#include "sim/kernel/battle_state.h"

LANE_INLINE Vectors zone_centre(const Battle *battle) {
    return (Vectors){load(battle->circles->x), load(battle->circles->y)};
}

/* As tw_zone_radius. */
LANE_INLINE Floats zone_radius(const Battle *battle) {
    return larger(load(battle->circles->radius) -
                      load(battle->circles->closing) * to_floats(battle->lane_steps),
                  splat(0.0f));
}

LANE_INLINE Mask in_zone(const Battle *battle, uint32_t index) {
    return within_each(battle->centres[index], zone_centre(battle), zone_radius(battle));
}

PHASE void hurt_outside_ring(const Battle *battle) {
    const Mask due = at_every(battle, TW_RING_HURTS_EVERY);
    for (uint32_t index = 0; any(due) && index < battle->count; index++) {
        Combat *combat = &battle->combats[index];
        const Floats damage = keep(except(due, in_zone(battle, index)),
                                   smaller(splat(battle->zone->damage), combat->health));
        combat->health -= damage;
        combat->damage_taken += damage;
    }
}

/* All tanks of a team keep its score, also the destroyed ones. */
PHASE void score_hill(Battle *battle) {
    Floats first = splat(TW_MAX_TANKS), last = splat(-1.0f);
    for (uint32_t index = 0; index < battle->count; index++) {
        const Mask inside = in_zone(battle, index);
        const Floats team = splat((float)battle->teams[index]);
        first = pick(inside, smaller(first, team), first);
        last = pick(inside, larger(last, team), last);
    }
    const Mask held = same_count(first, last);
    for (uint32_t index = 0; any(held) && index < battle->count; index++) {
        Combat *combat = &battle->combats[index];
        const Mask scores = both(held, same_count(first, splat((float)battle->teams[index])));
        combat->held += ones(scores);
        battle->endings =
            either(battle->endings,
                   both(scores, same_count(combat->held, splat((float)battle->zone->goal))));
    }
}

#endif
