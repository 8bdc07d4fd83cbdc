#include "sim/arena/plane.h"

/* Even for one angle, lanes make their choices without a branch, and these follow no pattern. */
#if defined(__SSE2__) || defined(__aarch64__)
#define TW_LANES 4
#endif
#include "sim/kernel/lane_maths.h"

TwPoint tw_direction(float angle) {
    const Vectors direction = direction_of(wrap(splat(angle)));
    return (TwPoint){LANE(direction.x, 0), LANE(direction.y, 0)};
}

void tw_directions(const float *angles, float *xs, float *ys, uint32_t count) {
    for (uint32_t first = 0; first < count; first += TW_LANES) {
        const Vectors direction = direction_of(wrap(load(angles + first)));
        store(xs + first, direction.x);
        store(ys + first, direction.y);
    }
}

float tw_angle_of(TwPoint way) {
    const Floats angle = angle_of(splat_point(way));
    return LANE(angle, 0);
}

float tw_turn_to(float angle, TwPoint way) {
    const Vectors ways = splat_point(way);
    const Floats turn =
        keep(above(magnitude(ways.x) + magnitude(ways.y), 0.0f), wrap(angle_of(ways) - angle));
    return LANE(turn, 0);
}
