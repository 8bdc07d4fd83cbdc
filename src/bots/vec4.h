/* Four floats at a time, for a crew that sifts many tanks, edges or waves. Each of the four gets
 * exactly what scalar arithmetic gives. */
#ifndef TW_BOTS_VEC4_H
#define TW_BOTS_VEC4_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "sim/arena/arena.h"

typedef float TwVec4 __attribute__((vector_size(16), aligned(4)));
typedef int32_t TwVec4Ints __attribute__((vector_size(16), aligned(4)));

typedef struct TwVec4Points {
    TwVec4 x, y;
} TwVec4Points;

typedef struct TwVec4Edges {
    TwVec4Points from, to;
} TwVec4Edges;

static inline TwVec4 tw_vec4_of(float value) {
    return (TwVec4){value, value, value, value};
}

static inline TwVec4 tw_vec4_at(const float *values) {
    TwVec4 four;
    memcpy(&four, values, sizeof four);
    return four;
}

static inline TwVec4Points tw_vec4_of_point(TwPoint point) {
    return (TwVec4Points){tw_vec4_of(point.x), tw_vec4_of(point.y)};
}

static inline TwVec4Edges tw_vec4_of_edge(TwEdge edge) {
    return (TwVec4Edges){tw_vec4_of_point(edge.from), tw_vec4_of_point(edge.to)};
}

/* The answers of a comparison, as bits 0 to 3. */
static inline uint64_t tw_vec4_bits(TwVec4Ints answers) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_ps((__m128)answers);
#else
    return (uint32_t)((answers[0] & 1) | (answers[1] & 2) | (answers[2] & 4) | (answers[3] & 8));
#endif
}

static inline TwVec4 tw_vec4_pick(TwVec4Ints answers, TwVec4 yes, TwVec4 no) {
    return (TwVec4)((answers & (TwVec4Ints)yes) | (~answers & (TwVec4Ints)no));
}

static inline TwVec4 tw_vec4_sizes(TwVec4 values) {
    return (TwVec4)((TwVec4Ints)values & INT32_MAX);
}

static inline TwVec4 tw_vec4_roots(TwVec4 values) {
#ifdef __SSE2__
    return _mm_sqrt_ps(values);
#else
    return (TwVec4){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
#endif
}

static inline TwVec4 tw_vec4_capped(TwVec4 values, float most) {
#ifdef __SSE2__
    return _mm_min_ps(values, tw_vec4_of(most));
#else
    for (int i = 0; i < 4; i++) {
        values[i] = values[i] < most ? values[i] : most;
    }
    return values;
#endif
}

/* Sets one point of a row of fours. */
static inline void tw_vec4_put(TwVec4Points *row, size_t index, TwPoint point) {
    row[index / 4].x[index % 4] = point.x;
    row[index / 4].y[index % 4] = point.y;
}

static inline TwVec4Points tw_vec4_ways(TwPoint from, TwVec4Points to) {
    return (TwVec4Points){to.x - from.x, to.y - from.y};
}

static inline TwVec4 tw_vec4_squares(TwVec4Points ways) {
    return ways.x * ways.x + ways.y * ways.y;
}

/* Above 0 where the point is to the left of the edge. */
static inline TwVec4 tw_vec4_sides(TwVec4Edges edges, TwVec4Points points) {
    return (edges.to.x - edges.from.x) * (points.y - edges.from.y) -
           (edges.to.y - edges.from.y) * (points.x - edges.from.x);
}

/* As tw_edges_cross. */
static inline TwVec4Ints tw_vec4_cross(TwVec4Edges a, TwVec4Edges b) {
    return (tw_vec4_sides(a, b.from) * tw_vec4_sides(a, b.to) < 0.0f) &
           (tw_vec4_sides(b, a.from) * tw_vec4_sides(b, a.to) < 0.0f);
}

#endif
