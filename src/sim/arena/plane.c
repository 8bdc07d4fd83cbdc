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

void tw_directions(const float *angles, TwPoint *directions, uint32_t count) {
    for (uint32_t first = 0; first < count; first += TW_LANES) {
        Floats some;
        memcpy(&some, angles + first, sizeof some);
        const Vectors direction = direction_of(wrap(some));
        for (uint32_t lane = 0; lane < TW_LANES; lane++) {
            directions[first + lane] = (TwPoint){LANE(direction.x, lane), LANE(direction.y, lane)};
        }
    }
}

/* For a slope from 0 to 1. */
static Floats arc_tangent(Floats slope) {
    const Floats s = slope * slope;
    return slope *
           (0.9998660f + s * (-0.3302995f + s * (0.1801410f + s * (-0.0851330f + s * 0.0208351f))));
}

float tw_turn_to(float angle, TwPoint way) {
    if (way.x == 0.0f && way.y == 0.0f) {
        return 0.0f;
    }
    const Vectors to = splat_point(way);
    const Floats across = magnitude(to.x);
    const Floats up = magnitude(to.y);
    const Floats least = arc_tangent(smaller(across, up) / larger(across, up));
    const Floats acute = pick(less(across, up), (float)(TW_PI / 2) - least, least);
    const Floats size = pick(below(to.x, 0.0f), (float)TW_PI - acute, acute);
    const Floats turn = wrap(pick(above(to.y, 0.0f), -size, size) - angle);
    return LANE(turn, 0);
}
