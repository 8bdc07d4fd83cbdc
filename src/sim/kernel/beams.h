/* A beam: all the rays that start in a square and point within a narrow angle. It tells which faces
 * can be the first that such a ray meets. A body in a cell has one for each of its rays and each of
 * TW_BEAMS directions, and the lanes here are those directions. */
#ifndef TW_SIM_KERNEL_BEAMS_H
#define TW_SIM_KERNEL_BEAMS_H

#include "base/memory.h"
#include "sim/kernel/kernel.h"
#include "sim/kernel/lane_maths.h"

#define ANGLE_MARGIN 1e-4f

enum {
    BEAM_GROUPS = TW_BEAMS / TW_LANES
};

/* The points p with dot(normal, p) <= limit. */
typedef struct HalfPlane {
    Vectors normal;
    Floats limit;
} HalfPlane;

typedef struct Beam {
    HalfPlane left, right; /* its sides */
    Vectors start;         /* the middle of its square */
    Vectors leftmost, middle, rightmost;
} Beam;

typedef struct BeamFace {
    TwPoint normal; /* into the wall */
    float offset;   /* of its line, along that */
    bool is_short;
    Floats distance; /* for the beam that was cast last */
} BeamFace;

struct TwBeams {
    Beam beams[BEAM_GROUPS][TW_RAYS];
    float half_sides[TW_RAYS]; /* of the squares */
    BeamFace faces[];
};

LANE_INLINE Floats reach_of_square(float half_side, Vectors way) {
    return half_side * (magnitude(way.x) + magnitude(way.y));
}

static HalfPlane side_of(Vectors start, float half_side, Vectors outwards) {
    return (HalfPlane){outwards, dot(outwards, start) + reach_of_square(half_side, outwards)};
}

static Vectors directions_at(uint32_t group, float place, float angle) {
    Floats steps;
    for (uint32_t lane = 0; lane < TW_LANES; lane++) {
        LANE(steps, lane) = (float)(group * TW_LANES + lane) + place;
    }
    return direction_of(wrap(wrap(steps * (float)(2 * TW_PI / TW_BEAMS)) + angle));
}

static TwBeams *create_beams(const TwRay rays[TW_RAYS], float cell_side, uint32_t most_faces) {
    TwBeams *beams = tw_alloc_aligned(sizeof *beams + most_faces * sizeof *beams->faces);
    for (uint32_t r = 0; r < TW_RAYS; r++) {
        const TwRay *ray = &rays[r];
        const float swing = sqrtf(ray->start.x * ray->start.x + ray->start.y * ray->start.y) *
                            (float)(TW_PI / TW_BEAMS);
        const float half = beams->half_sides[r] = cell_side / 2 + swing + TW_CULL_MARGIN;
        for (uint32_t group = 0; group < BEAM_GROUPS; group++) {
            const Vectors start =
                from_frame(directions_at(group, 0.5f, 0), splat_point(ray->start));
            const Vectors left = directions_at(group, 0, ray->angle - ANGLE_MARGIN);
            const Vectors right = directions_at(group, 1, ray->angle + ANGLE_MARGIN);
            beams->beams[group][r] =
                (Beam){.left = side_of(start, half, (Vectors){-left.y, left.x}),
                       .right = side_of(start, half, (Vectors){right.y, -right.x}),
                       .start = start,
                       .leftmost = left,
                       .middle = directions_at(group, 0.5f, ray->angle),
                       .rightmost = right};
        }
    }
    return beams;
}

static void measure_face(BeamFace *face, TwEdge edge) {
    const TwPoint way = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
    const float length = sqrtf(way.x * way.x + way.y * way.y) + 1e-30f;
    face->normal = (TwPoint){way.y / length, -way.x / length};
    face->offset = face->normal.x * edge.from.x + face->normal.y * edge.from.y;
    face->is_short = length < TW_SHORT_FACE;
}

LANE_INLINE Mask is_outside(const HalfPlane *side, Vectors point) {
    return less(side->limit, dot(side->normal, point));
}

/* A distance to the face that no ray of the beam can undercut. A face that spans the whole beam
 * ends every ray, and so brings its `horizon` nearer. */
LANE_INLINE Floats meet_face(const Beam *beam, float half_side, TwEdge edge, const BeamFace *face,
                             Floats *horizon) {
    const Vectors from = splat_point(edge.from), to = splat_point(edge.to);
    const Mask ends_left = is_outside(&beam->left, to);
    const Mask starts_right = is_outside(&beam->right, from);
    Mask missed = either(both(ends_left, is_outside(&beam->left, from)),
                         both(starts_right, is_outside(&beam->right, to)));
    if (!any(opposite(missed))) {
        return splat(INFINITY);
    }
    const Floats from_ahead = dot(beam->middle, minus(from, beam->start));
    const Floats to_ahead = dot(beam->middle, minus(to, beam->start));
    const Floats slack = reach_of_square(half_side, beam->middle);
    missed = either(missed, less(larger(from_ahead, to_ahead), -slack));
    Floats distance = smaller(from_ahead, to_ahead) - slack;
    if (!face->is_short) {
        const Vectors normal = splat_point(face->normal);
        const Floats gap = face->offset - dot(normal, beam->start);
        const Floats spread = reach_of_square(half_side, normal);
        /* The cosines between the outermost rays and the way into the face. A ray between them can
         * have a larger one, by 1 / cos(half the beam's angle). */
        const Floats left = dot(normal, beam->leftmost), right = dot(normal, beam->rightmost);
        const Floats most = larger(left, right) * 1.005f + ANGLE_MARGIN;
        const Floats least = smaller(left, right);
        missed = either(missed, either(less(gap, -spread), below(most, ANGLE_MARGIN)));
        distance = larger(larger(gap - spread, splat(0.0f)) / most, distance);
        const Mask spans =
            both(both(ends_left, starts_right), both(less(spread, gap), above(least, 0.01f)));
        *horizon = pick(spans, smaller((gap + spread) / least, *horizon), *horizon);
    }
    return pick(missed, splat(INFINITY), distance);
}

/* Fills in the faces' `nearest`. */
static void cast_beams(TwBeams *beams, TwCellFace *faces, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        measure_face(&beams->faces[i], faces[i].edge);
    }
    for (size_t group = 0; group < BEAM_GROUPS; group++) {
        for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
            Floats horizon = splat(INFINITY);
            for (uint32_t i = 0; i < count; i++) {
                beams->faces[i].distance =
                    meet_face(&beams->beams[group][ray], beams->half_sides[ray], faces[i].edge,
                              &beams->faces[i], &horizon);
            }
            for (uint32_t i = 0; i < count; i++) {
                const Floats distance = beams->faces[i].distance;
                float *nearest = faces[i].nearest + group * TW_LANES;
                const Floats least = ray > 0 ? load(nearest) : splat(INFINITY);
                store(nearest, pick(less(horizon, distance), least, smaller(distance, least)));
            }
        }
    }
}

/* For each direction, the low and the high half of the signature of the faces within reach. */
static void sign_beams(const TwCellFace *faces, uint32_t count, float reach,
                       uint32_t signatures[2][TW_BEAMS]) {
    for (uint32_t first = 0; first < TW_BEAMS; first += TW_LANES) {
        Bits low = {0}, high = {0};
        for (const TwCellFace *face = faces; face < faces + count; face++) {
            const Mask near = below(load(face->nearest + first), reach);
            low ^= only_for(near, (Bits){0} + (uint32_t)face->signature);
            high ^= only_for(near, (Bits){0} + (uint32_t)(face->signature >> 32));
        }
        memcpy(signatures[0] + first, &low, sizeof low);
        memcpy(signatures[1] + first, &high, sizeof high);
    }
}

#endif
