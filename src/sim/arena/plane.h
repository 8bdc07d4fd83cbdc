/* Points and angles for code outside the kernel, with the same bits on every CPU. */
#ifndef TW_SIM_ARENA_PLANE_H
#define TW_SIM_ARENA_PLANE_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/portable_maths.h"
#include "sim/arena/point.h"

#define TW_DEGREE ((float)(TW_PI / 180))

static inline TwPoint tw_centre(TwPose pose) {
    return (TwPoint){pose.x, pose.y};
}

/* The way from one point to another. */
static inline TwPoint tw_way(TwPoint from, TwPoint to) {
    return (TwPoint){to.x - from.x, to.y - from.y};
}

static inline TwPoint tw_along(TwPoint from, TwPoint way, float times) {
    return (TwPoint){from.x + way.x * times, from.y + way.y * times};
}

static inline float tw_dot(TwPoint a, TwPoint b) {
    return a.x * b.x + a.y * b.y;
}

/* Above 0 if b points to the left of a. */
static inline float tw_cross_product(TwPoint a, TwPoint b) {
    return a.x * b.y - a.y * b.x;
}

static inline float tw_length(TwPoint way) {
    return sqrtf(tw_dot(way, way));
}

static inline float tw_apart(TwPoint a, TwPoint b) {
    return tw_length(tw_way(a, b));
}

static inline float tw_bounded(float value, float low, float high) {
    const float capped = value > high ? high : value; /* in two steps, it needs no branch */
    return capped < low ? low : capped;
}

/* Out of the frame of a body that faces along `forward`. */
static inline TwPoint tw_turned(TwPoint forward, TwPoint local) {
    return (TwPoint){local.x * forward.x - local.y * forward.y,
                     local.x * forward.y + local.y * forward.x};
}

/* (cos a, -sin a), as the kernel has it, for an angle within a turn of [-pi, pi]. */
TwPoint tw_direction(float angle);
/* The same for several; `count` is a multiple of 4. */
void tw_directions(const float *angles, float *xs, float *ys, uint32_t count);

/* The angle of a way that has some length, in [-pi, pi]. Error below 2e-5. */
float tw_angle_of(TwPoint way);

/* The clockwise turn from one angle to another, in [-pi, pi]. */
static inline float tw_turn_between(float from, float to) {
    static const float WHOLE_TURNS[] = {(float)(2 * TW_PI), 0.0f, (float)(-2 * TW_PI)};
    const float turn = to - from;
    return turn + WHOLE_TURNS[1 + (turn > (float)TW_PI) - (turn < (float)-TW_PI)];
}

/* The same to the direction of `way`; 0 if that has none. */
float tw_turn_to(float angle, TwPoint way);

#endif
