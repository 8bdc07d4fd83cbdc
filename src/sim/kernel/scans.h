/* The scans of sim/scans.h. The lanes here are the edges or waves of a block, or the points of a
 * line. */
#ifndef TW_SIM_KERNEL_SCANS_H
#define TW_SIM_KERNEL_SCANS_H

#include "sim/kernel/lane_maths.h"
#include "sim/scans.h"

#define FOR_PARTS_OF_A_BLOCK(first)                                                                \
    _Pragma("GCC unroll 4") for (uint32_t(first) = 0; (first) < TW_BLOCK; (first) += TW_LANES)

LANE_INLINE Vectors load_points(const TwPointBlock *points, uint32_t first) {
    return (Vectors){load(points->x + first), load(points->y + first)};
}

/* Whether two points are on opposite sides of the line through an edge. */
LANE_INLINE Mask straddle(Vectors from, Vectors to, Vectors a, Vectors b) {
    const Vectors way = minus(to, from);
    return below(cross(way, minus(a, from)) * cross(way, minus(b, from)), 0.0f);
}

/* These two give a bit for each place of the block. */
LANE_INLINE uint32_t edges_crossed(const TwEdgeBlock *edges, Vectors from, Vectors to) {
    uint32_t bits = 0;
    FOR_PARTS_OF_A_BLOCK(first) {
        const Vectors start = load_points(&edges->from, first);
        const Vectors end = load_points(&edges->to, first);
        bits |= lane_set(both(straddle(from, to, start, end), straddle(start, end, from, to)))
                << first;
    }
    return bits;
}

LANE_INLINE uint32_t boxes_near(const TwEdgeBlock *boxes, Vectors from, Vectors to) {
    uint32_t bits = 0;
    FOR_PARTS_OF_A_BLOCK(first) {
        const Vectors low = load_points(&boxes->from, first);
        const Vectors high = load_points(&boxes->to, first);
        const Mask in_x =
            both(less(low.x, larger(from.x, to.x)), less(smaller(from.x, to.x), high.x));
        const Mask in_y =
            both(less(low.y, larger(from.y, to.y)), less(smaller(from.y, to.y), high.y));
        bits |= lane_set(both(in_x, in_y)) << first;
    }
    return bits;
}

static uint16_t edge_across(const TwEdgeBlocks *edges, TwPoint start, TwPoint end) {
    const Vectors from = splat_point(start), to = splat_point(end);
    if (edges->count <= (TW_LANES + 3) / 4) { /* so few that choosing among them costs more */
        uint64_t crossed = 0;
        for (uint32_t block = 0; block < edges->count; block++) {
            crossed |= (uint64_t)edges_crossed(&edges->blocks[block], from, to) << block * TW_BLOCK;
        }
        return crossed != 0 ? (uint16_t)__builtin_ctzll(crossed) : TW_NO_EDGE;
    }
    for (uint32_t first = 0; first < edges->count; first += TW_BLOCK) {
        uint32_t near = boxes_near(&edges->boxes[first / TW_BLOCK], from, to);
        for (; near != 0; near &= near - 1) {
            const uint32_t block = first + (uint32_t)__builtin_ctz(near);
            const uint32_t crossed = edges_crossed(&edges->blocks[block], from, to);
            if (crossed != 0) {
                return (uint16_t)(block * TW_BLOCK + (uint32_t)__builtin_ctz(crossed));
            }
        }
    }
    return TW_NO_EDGE;
}

static bool dips_below(const TwGrid *grid, TwPoint from, TwPoint to, uint32_t count, float least) {
    static const float NUMBERS[TW_BLOCK] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    const Vectors way = minus(splat_point(to), splat_point(from));
    for (uint32_t done = 0; done < count; done += TW_LANES) {
        const Floats shares =
            smaller(load(NUMBERS) + (float)done, splat((float)count)) / (float)(count + 1);
        const Vectors place = plus(splat_point(from), scaled(way, shares));
        const Floats column = clamp(place.x * grid->scale + 0.5f, 0.0f, (float)(grid->columns - 1));
        const Floats row = clamp(place.y * grid->scale + 0.5f, 0.0f, (float)(grid->rows - 1));
        const Bits cells = to_whole(row) * grid->columns + to_whole(column);
        if (any(below(floats_of(gather(grid->values, cells)), least))) {
            return true;
        }
    }
    return false;
}

static uint32_t spread_waves(TwWaveBlock *waves, uint32_t count, float speed, float kept) {
    uint32_t left = 0;
    for (uint32_t done = 0; done < count; done += TW_BLOCK, waves++) {
        uint32_t bits = 0;
        FOR_PARTS_OF_A_BLOCK(first) {
            const Floats before = load(waves->radius + first);
            const Floats radius = before + speed;
            const Mask lasts = opposite(less(load(waves->reach + first), radius));
            store(waves->radius + first, radius);
            store(waves->intensity + first, /* 0, or a spent one would become subnormal */
                  keep(lasts, load(waves->intensity + first) * (kept * before / radius)));
            bits |= lane_set(lasts) << first;
        }
        left += (uint32_t)__builtin_popcount(bits);
    }
    return left;
}

static uint32_t fronts_at(const TwWaveBlock *waves, uint32_t count, TwPoint place, float band,
                          uint32_t tank, uint16_t found[TW_MAX_PASSING]) {
    uint32_t length = 0;
    for (uint32_t done = 0; done < count; done += TW_BLOCK, waves++) {
        uint32_t bits = 0;
        FOR_PARTS_OF_A_BLOCK(first) {
            const Vectors way = minus(load_points(&waves->origin, first), splat_point(place));
            const Floats radius = load(waves->radius + first);
            const Floats inner = radius - band, outer = radius + band;
            const Mask passing = both(less(inner * magnitude(inner), dot(way, way)),
                                      less(dot(way, way), outer * outer));
            bits |= lane_set(except(passing, less(load(waves->reach + first), radius))) << first;
        }
        for (; bits != 0 && length < TW_MAX_PASSING; bits &= bits - 1) {
            const uint32_t wave = (uint32_t)__builtin_ctz(bits);
            found[length] = (uint16_t)(done + wave);
            length += waves->source[wave] != tank;
        }
    }
    return length;
}

#endif
