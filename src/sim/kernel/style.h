/* How a tank fights, for rewards and exams. No crew senses any of it. */
#ifndef TW_SIM_KERNEL_STYLE_H
#define TW_SIM_KERNEL_STYLE_H

#include "sim/kernel/sensors.h"

enum {
    STEPS_BETWEEN_SAMPLES = 4
};

LANE_INLINE Floats distance_to_nearest(const Battle *battle, uint32_t index, bool mate) {
    const Vectors way = way_to_nearest(battle, index, mate);
    return root(dot(way, way));
}

PHASE void sample_style(const Battle *battle, Mask lanes) {
    for (uint32_t index = 0; index < battle->count; index++) {
        Style *style = &battle->combats[index].style;
        const Floats enemy = distance_to_nearest(battle, index, false);
        const Floats mate = distance_to_nearest(battle, index, true);
        const Mask counts =
            both(both(lanes, battle->combats[index].alive), below(enemy, NO_TANK_IN_REACH / 2));
        style->samples += ones(counts);
        style->enemy_distance += keep(counts, enemy);
        const Mask sees = both(counts, above(battle->tanks[index].aiming_reward, 0.0f));
        style->sightings += ones(sees);
        style->sighted_distance += keep(sees, enemy);
        style->moving += ones(both(counts, above(magnitude(battle->tanks[index].speed), 0.05f)));
        /* One that has lost its team-mates keeps the mean that it had. */
        const Floats so_far = style->mate_distance / larger(style->samples - 1.0f, splat(1.0f));
        style->mate_distance += keep(counts, pick(below(mate, NO_TANK_IN_REACH / 2), mate, so_far));
    }
}

#endif
