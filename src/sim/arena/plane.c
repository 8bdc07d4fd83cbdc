#include "sim/arena/plane.h"

#include "sim/kernel/lane_maths.h"

TwPoint tw_direction(float angle) {
    const Vectors direction = direction_of(wrap(angle));
    return (TwPoint){direction.x, direction.y};
}

void tw_directions(const float *restrict angles, TwPoint *restrict directions, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const Vectors direction = direction_of(wrap(angles[i]));
        directions[i].x = direction.x;
        directions[i].y = direction.y;
    }
}

/* For a slope from 0 to 1. */
static float arc_tangent(float slope) {
    const float s = slope * slope;
    return slope *
           (0.9998660f + s * (-0.3302995f + s * (0.1801410f + s * (-0.0851330f + s * 0.0208351f))));
}

float tw_turn_to(float angle, TwPoint way) {
    const float across = fabsf(way.x);
    const float up = fabsf(way.y);
    if (across == 0.0f && up == 0.0f) {
        return 0.0f;
    }
    const float acute =
        up > across ? (float)(TW_PI / 2) - arc_tangent(across / up) : arc_tangent(up / across);
    const float size = way.x < 0.0f ? (float)TW_PI - acute : acute;
    return wrap((way.y > 0.0f ? -size : size) - angle);
}
