/* Numbers that are TW_LANES wide, one lane for each fight.
 *
 * Arithmetic uses C's own operators. All that differs between instruction sets is in this file,
 * and each function here gives, lane by lane, exactly what its scalar form gives. */
#ifndef TW_SIM_KERNEL_LANES_H
#define TW_SIM_KERNEL_LANES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifndef TW_LANES
#define TW_LANES 1
#endif

#if TW_LANES > 1 && defined(__SSE2__)
#include <immintrin.h>
#elif TW_LANES > 1
#include <arm_neon.h>
#endif

#define LANE_INLINE static inline __attribute__((always_inline))

/* Keeps a rare or bulky phase out of the tick's own code. */
#define PHASE static __attribute__((noinline))

#if TW_LANES == 1
typedef float Floats;
typedef uint32_t Bits;
typedef int32_t Ints;
#define LANE(values, lane) ((&(values))[lane])
#define CONVERT(values, Type) ((Type)(values))
#else
typedef float Floats __attribute__((vector_size(4 * TW_LANES)));
typedef uint32_t Bits __attribute__((vector_size(4 * TW_LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * TW_LANES)));
#define LANE(values, lane) ((values)[lane])
#define CONVERT(values, Type) __builtin_convertvector(values, Type)
#endif

/* For a short loop of independent turns. With one lane, the compiler runs four turns at once,
 * provided that it has not unrolled them first. */
#if TW_LANES == 1 && !defined(__clang__)
#define SIDE_BY_SIDE _Pragma("GCC unroll 1")
#else
#define SIDE_BY_SIDE _Pragma("GCC unroll 4")
#endif

/* Numbers that are worked out together and then read one by one. */
typedef union Places {
    Bits all;
    uint32_t lanes[TW_LANES];
} Places;

/* Four floats that each lane reads from an address of its own. */
typedef struct Quads {
    Floats x, y, dx, dy;
} Quads;

LANE_INLINE Floats splat(float value) {
    return value - (Floats){0};
}

LANE_INLINE Bits bits_of(Floats values) {
    Bits bits;
    memcpy(&bits, &values, sizeof bits);
    return bits;
}

LANE_INLINE Floats floats_of(Bits bits) {
    Floats values;
    memcpy(&values, &bits, sizeof values);
    return values;
}

LANE_INLINE Floats load(const float *numbers) {
    Floats values;
    memcpy(&values, numbers, sizeof values);
    return values;
}

LANE_INLINE void store(float *numbers, Floats values) {
    memcpy(numbers, &values, sizeof values);
}

/* For numbers from 0 to 2^31 - 1. */
LANE_INLINE Floats to_floats(Bits numbers) {
    return CONVERT((Ints)numbers, Floats);
}

/* The same range; drops the fraction. */
LANE_INLINE Bits to_whole(Floats values) {
    return (Bits)CONVERT(values, Ints);
}

LANE_INLINE Floats magnitude(Floats values) {
    return floats_of(bits_of(values) & 0x7fffffffu);
}

/* ---- Masks: a yes or a no for each lane ---- */

#if TW_LANES == 16
typedef __mmask16 Mask;

LANE_INLINE Mask less(Floats a, Floats b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

LANE_INLINE Floats pick(Mask mask, Floats yes, Floats no) {
    return _mm512_mask_blend_ps(mask, no, yes);
}

LANE_INLINE Floats keep(Mask mask, Floats values) {
    return _mm512_maskz_mov_ps(mask, values);
}
#else
typedef Bits Mask;

LANE_INLINE Mask less(Floats a, Floats b) {
#if TW_LANES == 1
    return a < b ? UINT32_MAX : 0;
#else
    return (Mask)(a < b);
#endif
}

LANE_INLINE Floats pick(Mask mask, Floats yes, Floats no) {
#if TW_LANES == 1
    return mask ? yes : no;
#elif TW_LANES == 8
    return _mm256_blendv_ps(no, yes, floats_of(mask));
#else
    return floats_of((mask & bits_of(yes)) | (~mask & bits_of(no)));
#endif
}

/* Zero in the other lanes. */
LANE_INLINE Floats keep(Mask mask, Floats values) {
#if TW_LANES == 1
    return pick(mask, values, 0.0f); /* it stays in a register for floats */
#else
    return floats_of(mask & bits_of(values));
#endif
}
#endif

LANE_INLINE Bits only_for(Mask mask, Bits numbers) {
    return bits_of(keep(mask, floats_of(numbers)));
}

LANE_INLINE Mask no_lanes(void) {
    return (Mask){0};
}

LANE_INLINE Mask both(Mask a, Mask b) {
    return a & b;
}

LANE_INLINE Mask either(Mask a, Mask b) {
    return a | b;
}

LANE_INLINE Mask except(Mask a, Mask b) {
    return a & (Mask)~b;
}

LANE_INLINE Mask opposite(Mask mask) {
    return (Mask)~mask;
}

/* ---- The rest, by instruction set. smaller(a, b) is a < b ? a : b, also for NaN. ---- */

#if TW_LANES > 1 && defined(__SSE2__)

#if TW_LANES == 16
#define X86(operation) _mm512_##operation
#elif TW_LANES == 8
#define X86(operation) _mm256_##operation
#else
#define X86(operation) _mm_##operation
#endif

/* A bit for each lane. */
LANE_INLINE uint32_t lane_set(Mask mask) {
#if TW_LANES == 16
    return mask;
#else
    return (uint32_t)X86(movemask_ps)(floats_of(mask));
#endif
}

LANE_INLINE bool any(Mask mask) {
    return lane_set(mask) != 0;
}

LANE_INLINE Floats smaller(Floats a, Floats b) {
    return X86(min_ps)(a, b);
}

LANE_INLINE Floats larger(Floats a, Floats b) {
    return X86(max_ps)(a, b);
}

LANE_INLINE Floats root(Floats values) {
    return X86(sqrt_ps)(values);
}

/* The quads of lanes 0, 4, 8 and 12, side by side. */
LANE_INLINE Floats every_fourth(const float *base, const volatile uint32_t *starts) {
    const __m128 first = _mm_loadu_ps(base + starts[0]);
#if TW_LANES == 16
    Floats row = _mm512_castps128_ps512(first);
    row = _mm512_insertf32x4(row, _mm_loadu_ps(base + starts[4]), 1);
    row = _mm512_insertf32x4(row, _mm_loadu_ps(base + starts[8]), 2);
    return _mm512_insertf32x4(row, _mm_loadu_ps(base + starts[12]), 3);
#elif TW_LANES == 8
    return _mm256_insertf128_ps(_mm256_castps128_ps256(first), _mm_loadu_ps(base + starts[4]), 1);
#else
    return first;
#endif
}

/* The quad at base + start, for each lane. Loads and a transpose beat four gathers. From memory a
 * start costs one load; without `volatile` the compiler spends three instructions on each. */
LANE_INLINE Quads fetch(const float *base, const volatile uint32_t *starts) {
    const Floats a = every_fourth(base, starts);
    const Floats b = every_fourth(base, starts + 1);
    const Floats c = every_fourth(base, starts + 2);
    const Floats d = every_fourth(base, starts + 3);
    const Floats ab_low = X86(unpacklo_ps)(a, b);
    const Floats ab_high = X86(unpackhi_ps)(a, b);
    const Floats cd_low = X86(unpacklo_ps)(c, d);
    const Floats cd_high = X86(unpackhi_ps)(c, d);
    return (Quads){X86(shuffle_ps)(ab_low, cd_low, 0x44), X86(shuffle_ps)(ab_low, cd_low, 0xee),
                   X86(shuffle_ps)(ab_high, cd_high, 0x44),
                   X86(shuffle_ps)(ab_high, cd_high, 0xee)};
}

/* The way back from every_fourth, for quads that are `stride` floats apart. */
LANE_INLINE void to_every_fourth(float *base, size_t stride, Floats row) {
#if TW_LANES == 16
    _mm_storeu_ps(base, _mm512_castps512_ps128(row));
    _mm_storeu_ps(base + 4 * stride, _mm512_extractf32x4_ps(row, 1));
    _mm_storeu_ps(base + 8 * stride, _mm512_extractf32x4_ps(row, 2));
    _mm_storeu_ps(base + 12 * stride, _mm512_extractf32x4_ps(row, 3));
#elif TW_LANES == 8
    _mm_storeu_ps(base, _mm256_castps256_ps128(row));
    _mm_storeu_ps(base + 4 * stride, _mm256_extractf128_ps(row, 1));
#else
    (void)stride;
    _mm_storeu_ps(base, row);
#endif
}

/* Writes each lane's quad at base + lane * stride. */
LANE_INLINE void scatter(float *base, size_t stride, Quads quads) {
    const Floats xy_low = X86(unpacklo_ps)(quads.x, quads.y);
    const Floats xy_high = X86(unpackhi_ps)(quads.x, quads.y);
    const Floats d_low = X86(unpacklo_ps)(quads.dx, quads.dy);
    const Floats d_high = X86(unpackhi_ps)(quads.dx, quads.dy);
    to_every_fourth(base, stride, X86(shuffle_ps)(xy_low, d_low, 0x44));
    to_every_fourth(base + stride, stride, X86(shuffle_ps)(xy_low, d_low, 0xee));
    to_every_fourth(base + 2 * stride, stride, X86(shuffle_ps)(xy_high, d_high, 0x44));
    to_every_fourth(base + 3 * stride, stride, X86(shuffle_ps)(xy_high, d_high, 0xee));
}

#else /* scalar and NEON */

LANE_INLINE void scatter(float *base, size_t stride, Quads quads) {
    for (uint32_t lane = 0; lane < TW_LANES; lane++) {
        const float quad[4] = {LANE(quads.x, lane), LANE(quads.y, lane), LANE(quads.dx, lane),
                               LANE(quads.dy, lane)};
        memcpy(base + lane * stride, quad, sizeof quad);
    }
}

LANE_INLINE uint32_t lane_set(Mask mask) {
#if TW_LANES == 1
    return mask & 1;
#else
    return vaddvq_u32(mask & (Bits){1, 2, 4, 8});
#endif
}

LANE_INLINE bool any(Mask mask) {
#if TW_LANES == 1
    return mask != 0;
#else
    return vmaxvq_u32(mask) != 0;
#endif
}

LANE_INLINE Floats smaller(Floats a, Floats b) {
    return pick(less(a, b), a, b);
}

LANE_INLINE Floats larger(Floats a, Floats b) {
    return pick(less(b, a), a, b);
}

LANE_INLINE Floats root(Floats values) {
#if TW_LANES == 1
    return sqrtf(values);
#else
    return vsqrtq_f32(values);
#endif
}

LANE_INLINE Quads fetch(const float *base, const volatile uint32_t *starts) {
    const float *a = base + starts[0];
#if TW_LANES == 1
    return (Quads){a[0], a[1], a[2], a[3]};
#else
    const float32x4x2_t even = vzipq_f32(vld1q_f32(a), vld1q_f32(base + starts[2]));
    const float32x4x2_t odd = vzipq_f32(vld1q_f32(base + starts[1]), vld1q_f32(base + starts[3]));
    const float32x4x2_t start = vzipq_f32(even.val[0], odd.val[0]);
    const float32x4x2_t along = vzipq_f32(even.val[1], odd.val[1]);
    return (Quads){start.val[0], start.val[1], along.val[0], along.val[1]};
#endif
}

#endif

/* From a table of any numbers of 32 bits. */
LANE_INLINE Bits gather(const void *table, Bits indices) {
#if TW_LANES == 16
    return (Bits)_mm512_i32gather_epi32((__m512i)indices, table, sizeof(uint32_t));
#elif TW_LANES == 1
    Bits value;
    memcpy(&value, (const uint32_t *)table + indices, sizeof value);
    return value;
#else
    const volatile Places places = {indices};
    Bits values = {0};
    for (uint32_t lane = 0; lane < TW_LANES; lane++) {
        uint32_t value;
        memcpy(&value, (const uint32_t *)table + places.lanes[lane], sizeof value);
        LANE(values, lane) = value;
    }
    return values;
#endif
}

/* For numbers below 2^31. */
LANE_INLINE uint32_t largest_lane(Bits numbers) {
#if TW_LANES == 16
    return (uint32_t)_mm512_reduce_max_epi32((__m512i)numbers);
#else
    const Places places = {numbers};
    int32_t largest = 0;
    for (uint32_t lane = 0; lane < TW_LANES; lane++) {
        largest = (int32_t)places.lanes[lane] > largest ? (int32_t)places.lanes[lane] : largest;
    }
    return (uint32_t)largest;
#endif
}

#if TW_LANES == 16
/* Lanes that have work, and the helpers that each gets from among the others: 1, 2 or 4 lanes in
 * all, which are `teams` apart. */
typedef struct Helpers {
    Mask lanes;
    uint32_t doublings, teams;
    Bits numbers; /* of the lanes */
} Helpers;

LANE_INLINE Helpers helpers_of(Mask lanes) {
    const int count = __builtin_popcount(lanes);
    const uint32_t doublings = (uint32_t)((count <= 8) + (count <= 4));
    return (Helpers){
        lanes, doublings, 16u >> doublings, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
}

/* Which member of its team each lane is. */
LANE_INLINE Bits helper_ranks(const Helpers *helpers) {
    return helpers->numbers >> (4 - helpers->doublings);
}

/* Gives each team the value of its lane. */
LANE_INLINE Floats to_helpers(const Helpers *helpers, Floats values) {
    return _mm512_permutexvar_ps((__m512i)(helpers->numbers & (helpers->teams - 1)),
                                 _mm512_maskz_compress_ps(helpers->lanes, values));
}

/* The way back, with the smallest of each team. */
LANE_INLINE Floats least_of_helpers(const Helpers *helpers, Floats values) {
    for (uint32_t apart = 8; apart >= 4; apart /= 2) {
        const Bits others = helpers->numbers ^ (apart & ~(helpers->teams - 1));
        values = smaller(values, _mm512_permutexvar_ps((__m512i)others, values));
    }
    return _mm512_maskz_expand_ps(helpers->lanes, values);
}
#endif

LANE_INLINE Floats clamp(Floats values, float low, float high) {
    return smaller(larger(values, splat(low)), splat(high));
}

LANE_INLINE Mask above(Floats values, float limit) {
    return less(splat(limit), values);
}

LANE_INLINE Mask below(Floats values, float limit) {
    return less(values, splat(limit));
}

#endif
