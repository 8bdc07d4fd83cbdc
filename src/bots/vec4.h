/* Four floats at a time, for a crew that sifts many tanks or waves. Each of the four gets exactly
 * what scalar arithmetic gives. */
#ifndef TW_BOTS_VEC4_H
#define TW_BOTS_VEC4_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "sim/arena/arena.h"

typedef float TwVec4 __attribute__((vector_size(16), aligned(4)));
typedef int32_t TwVec4Ints __attribute__((vector_size(16), aligned(4)));

typedef struct TwVec4Points {
    TwVec4 x, y;
} TwVec4Points;

/* The answers of a comparison, as bits 0 to 3. */
static inline uint64_t tw_vec4_bits(TwVec4Ints answers) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_ps((__m128)answers);
#else
    return (uint32_t)((answers[0] & 1) | (answers[1] & 2) | (answers[2] & 4) | (answers[3] & 8));
#endif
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

/* As tw_edges_cross, for the lines from one point to four. */
static inline TwVec4Ints tw_vec4_cross(TwPoint from, TwVec4Points to, TwEdge edge) {
    const TwVec4Points ways = tw_vec4_ways(from, to);
    const TwVec4Points beyond = tw_vec4_ways(edge.from, to);
    const TwPoint along = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
    const TwVec4 start = ways.x * (edge.from.y - from.y) - ways.y * (edge.from.x - from.x);
    const TwVec4 end = ways.x * (edge.to.y - from.y) - ways.y * (edge.to.x - from.x);
    const float near = along.x * (from.y - edge.from.y) - along.y * (from.x - edge.from.x);
    const TwVec4 far = along.x * beyond.y - along.y * beyond.x;
    return (start * end < 0.0f) & (near * far < 0.0f);
}

#endif
