/* Four floats at a time, for a crew that sifts many tanks or waves. Each of the four gets exactly
 * what scalar arithmetic gives. */
#ifndef TW_CREWS_FOURS_H
#define TW_CREWS_FOURS_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "sim/arena.h"

typedef float TwFour __attribute__((vector_size(16), aligned(4)));
typedef int32_t TwFourInts __attribute__((vector_size(16), aligned(4)));

typedef struct TwFourPoints {
    TwFour x, y;
} TwFourPoints;

/* The answers of a comparison, as bits 0 to 3. */
static inline uint64_t tw_four_bits(TwFourInts answers) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_ps((__m128)answers);
#else
    return (uint32_t)((answers[0] & 1) | (answers[1] & 2) | (answers[2] & 4) | (answers[3] & 8));
#endif
}

static inline TwFour tw_four_sizes(TwFour values) {
    return (TwFour)((TwFourInts)values & INT32_MAX);
}

static inline TwFour tw_four_roots(TwFour values) {
#ifdef __SSE2__
    return _mm_sqrt_ps(values);
#else
    return (TwFour){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
#endif
}

/* Sets one point of a row of fours. */
static inline void tw_four_put(TwFourPoints *row, size_t index, TwPoint point) {
    row[index / 4].x[index % 4] = point.x;
    row[index / 4].y[index % 4] = point.y;
}

static inline TwFourPoints tw_four_ways(TwPoint from, TwFourPoints to) {
    return (TwFourPoints){to.x - from.x, to.y - from.y};
}

static inline TwFour tw_four_squares(TwFourPoints ways) {
    return ways.x * ways.x + ways.y * ways.y;
}

/* As tw_edges_cross, for the lines from one point to four. */
static inline TwFourInts tw_four_cross(TwPoint from, TwFourPoints to, TwEdge edge) {
    const TwFourPoints ways = tw_four_ways(from, to);
    const TwFourPoints beyond = tw_four_ways(edge.from, to);
    const TwPoint along = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
    const TwFour start = ways.x * (edge.from.y - from.y) - ways.y * (edge.from.x - from.x);
    const TwFour end = ways.x * (edge.to.y - from.y) - ways.y * (edge.to.x - from.x);
    const float near = along.x * (from.y - edge.from.y) - along.y * (from.x - edge.from.x);
    const TwFour far = along.x * beyond.y - along.y * beyond.x;
    return (start * end < 0.0f) & (near * far < 0.0f);
}

#endif
