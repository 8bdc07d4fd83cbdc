/* Sigmoid, sine, cosine and noise from + - * / and square root alone. The coefficients are minimax
 * fits; tests hold each function to its stated error. */
#ifndef TW_SIM_KERNEL_LANE_MATHS_H
#define TW_SIM_KERNEL_LANE_MATHS_H

#include "base/portable_maths.h"
#include "sim/arena/point.h"
#include "sim/kernel/lanes.h"

typedef struct Vectors {
    Floats x, y;
} Vectors;

LANE_INLINE Vectors splat_point(TwPoint point) {
    return (Vectors){splat(point.x), splat(point.y)};
}

LANE_INLINE Vectors plus(Vectors a, Vectors b) {
    return (Vectors){a.x + b.x, a.y + b.y};
}

LANE_INLINE Vectors minus(Vectors a, Vectors b) {
    return (Vectors){a.x - b.x, a.y - b.y};
}

LANE_INLINE Vectors scaled(Vectors a, Floats factor) {
    return (Vectors){a.x * factor, a.y * factor};
}

LANE_INLINE Floats dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y;
}

LANE_INLINE Floats cross(Vectors a, Vectors b) {
    return a.x * b.y - a.y * b.x;
}

LANE_INLINE Vectors pick_vectors(Mask mask, Vectors yes, Vectors no) {
    return (Vectors){pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}

/* Out of the frame of a body that faces along `forward`. */
LANE_INLINE Vectors from_frame(Vectors forward, Vectors local) {
    return (Vectors){local.x * forward.x - local.y * forward.y,
                     local.x * forward.y + local.y * forward.x};
}

LANE_INLINE Vectors into_frame(Vectors forward, Vectors world) {
    return (Vectors){dot(forward, world), cross(forward, world)};
}

/* Brings an angle that is less than a turn outside [-pi, pi] back into it. */
LANE_INLINE Floats wrap(Floats angle) {
    const Floats turn = splat((float)(2 * TW_PI));
    return angle - keep(above(angle, (float)TW_PI), turn) + keep(below(angle, (float)-TW_PI), turn);
}

/* (cos a, -sin a) for a in [-pi, pi]. Error below 1e-6. */
LANE_INLINE Vectors direction_of(Floats angle) {
    const Floats s = angle * angle;
    const Floats s2 = s * s;
    const Floats cosine =
        (1.0f - 4.999999264e-1f * s) +
        s2 * ((4.166652030e-2f - 1.388791840e-3f * s) +
              s2 * ((2.477192462e-5f - 2.709634613e-7f * s) + s2 * 1.730135861e-9f));
    const Floats minus_sine = (1.666655522e-1f * s - 9.999996114e-1f) +
                              s2 * ((1.980904196e-4f * s - 8.332419152e-3f) +
                                    s2 * (2.038006848e-8f * s - 2.700163474e-6f));
    return (Vectors){cosine, minus_sine * angle};
}

/* The angle of a way that has some length, in [-pi, pi]. Error below 2e-5. */
LANE_INLINE Floats angle_of(Vectors way) {
    const Floats across = magnitude(way.x);
    const Floats up = magnitude(way.y);
    const Floats slope = smaller(across, up) / larger(across, up);
    const Floats s = slope * slope;
    const Floats least =
        slope *
        (0.9998660f + s * (-0.3302995f + s * (0.1801410f + s * (-0.0851330f + s * 0.0208351f))));
    const Floats acute = pick(less(across, up), (float)(TW_PI / 2) - least, least);
    const Floats size = pick(below(way.x, 0.0f), (float)TW_PI - acute, acute);
    return pick(above(way.y, 0.0f), -size, size);
}

/* 1 / (1 + exp(-x)) for any finite x. Error below 3e-7.
 * With exp(-x) = 2^whole * 2^rest and 2^rest = (even + odd) / (even - odd), one division does. */
LANE_INLINE Floats sigmoid(Floats x) {
    const float rounder = 0x1.8p23f; /* adding it leaves the nearest whole number in the low bits */
    const Floats power = clamp(x * -1.442695041f, -40.0f, 40.0f);
    const Floats rounded = power + rounder;
    const Floats rest = power - (rounded - rounder);
    const Floats even = 25.03880823f + rest * rest;
    const Floats odd = 8.677736028f * rest;
    const Floats over = floats_of(bits_of(even + odd) + (bits_of(rounded) << 23));
    const Floats under = even - odd;
    return under / (under + over);
}

/* xoshiro128+, one generator a lane. */
typedef struct Noise {
    Bits state[4];
} Noise;

LANE_INLINE Bits noise_bits(Noise *noise) {
    Bits *s = noise->state;
    const Bits result = s[0] + s[3];
    const Bits third = s[2] ^ s[0];
    const Bits fourth = s[3] ^ s[1];
    s[2] = third ^ (s[1] << 9);
    s[1] ^= third;
    s[0] ^= fourth;
    s[3] = fourth << 11 | fourth >> 21;
    return result;
}

/* -2 ln(odd / 2^21), for an odd number below 2^21. Error below 2e-4.
 * A float's bits are a piecewise linear logarithm; a quartic bends each piece. */
LANE_INLINE Floats minus_two_log(Bits odd) {
    const Bits bits = bits_of(to_floats(odd));
    const Floats linear = to_floats(bits_of(splat(0x1p21f)) - bits) * (1.386294361f * 0x1p-23f);
    const Floats d = 1.0f - floats_of((bits & 0x007fffffu) | 0x3f000000u);
    return linear + d * (d - 0.5f) * (1.562620366f + d * (0.8295353595f + d * 1.821686598f));
}

/* Two independent Gaussians, by Box and Muller: 20 bits choose the radius, which reaches 5.4
 * standard deviations, and 12 the direction. */
LANE_INLINE Vectors gaussians_of(Bits bits, float deviation) {
    const Floats radius = root(minus_two_log(bits >> 11 | 1u)) * deviation;
    const Floats t = to_floats(bits & 0x7ffu) * (1.0f / 1024) - (2047.0f / 2048);
    const Floats t2 = t * t;
    const Floats sine = t * (1.570324262f + t2 * (-0.6421358170f + t2 * 0.07188351788f));
    const Floats cosine = root(magnitude(1.0f - sine * sine));
    const Bits sign = (bits << 20) & 0x80000000u;
    return (Vectors){radius * sine, floats_of(bits_of(radius * cosine) | sign)};
}

#endif
