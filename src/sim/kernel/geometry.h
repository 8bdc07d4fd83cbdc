/* Rays and hulls against walls and hulls. Touching is not crossing.
 *
 * A division by zero here gives an infinity or NaN that fails the comparison after it. */
#ifndef TW_SIM_KERNEL_GEOMETRY_H
#define TW_SIM_KERNEL_GEOMETRY_H

#include "sim/arena/edge_table.h"
#include "sim/kernel/state.h"

typedef struct Rays {
    Vectors start, direction;
} Rays;

/* Which list of the table belongs to a point. */
LANE_INLINE Bits cell_at(const TwEdgeTable *table, Bits layer, Vectors point) {
    const Floats column = clamp(point.x * table->scale + table->border, 0.0f, table->last_column);
    const Floats row = clamp(point.y * table->scale + table->border, 0.0f, table->last_row);
    return to_whole(row) * table->columns + to_whole(column) + (layer * table->layer_cells + 1u);
}

/* Which list belongs to the rays of a body at `centre` that faces along `angle`. */
LANE_INLINE Bits beam_at(const TwEdgeTable *table, Bits layer, Vectors centre, Floats angle) {
    const Bits beam = to_whole(angle * (float)(TW_BEAMS / (2 * TW_PI)) + (float)TW_BEAMS);
    return cell_at(table, layer, centre) * (uint32_t)TW_BEAMS + (beam & (TW_BEAMS - 1u));
}

/* A lane that needs no list asks for number 0, which is empty. */
LANE_INLINE EdgeLists look_up(const TwEdgeTable *table, Bits indices) {
    const Bits entries = gather(table->lists, indices);
    const uint32_t length = largest_lane(entries & (uint32_t)TW_LONG_LIST);
    return (EdgeLists){{entries / (TW_LONG_LIST + 1u)},
                       length < TW_LONG_LIST ? length : table->longest};
}

/* Runs the statement that follows for one edge of every list at a time. */
#define FOR_EDGES(edge, table, lists)                                                              \
    for (const float *next_ = (table)->edges, *end_ = next_ + (size_t)4 * (lists)->length;         \
         next_ < end_ && ((edge) = fetch(next_, (lists)->starts.lanes), true); next_ += 4)

/* How far ahead a ray from the origin crosses a face, if that is less than `nearest`. Sideways, the
 * ray is `part` from the face's start, and the end is `whole` from there. Ahead, the start is at
 * `start`, and the end `extent` further. The result is the place of a point on the face, so
 * rounding never invents a crossing far from it: culling relies on that. */
LANE_INLINE Floats nearer_face(Floats part, Floats whole, Floats start, Floats extent,
                               Floats nearest) {
    const Floats ahead = start + part / whole * extent;
#if TW_LANES == 16
    /* Positive floats compare as their bits do, and more of a core's units can compare those. */
    const __m512i least =
        _mm512_min_epi32(_mm512_min_epi32((__m512i)part, (__m512i)(whole - part)), (__m512i)ahead);
    const Mask crossed = _mm512_cmplt_epi32_mask((__m512i){0}, least);
    return (Floats)_mm512_mask_min_epi32((__m512i)nearest, crossed, (__m512i)ahead,
                                         (__m512i)nearest);
#else
    const Mask crossed = above(smaller(smaller(part, whole - part), ahead), 0.0f);
    return pick(crossed, smaller(ahead, nearest), nearest);
#endif
}

/* The distance to the outline of a hull, if less than `nearest`; the rays are in its frame. */
LANE_INLINE Floats nearer_hull(Rays rays, Floats nearest) {
    const Floats per_x = 1.0f / rays.direction.x;
    const Floats per_y = 1.0f / rays.direction.y;
    const Floats back = (-TW_HULL_HALF_LENGTH - rays.start.x) * per_x;
    const Floats front = (TW_HULL_HALF_LENGTH - rays.start.x) * per_x;
    const Floats right = (-TW_HULL_HALF_WIDTH - rays.start.y) * per_y;
    const Floats left = (TW_HULL_HALF_WIDTH - rays.start.y) * per_y;
    const Floats enters = larger(smaller(back, front), smaller(right, left));
    const Floats leaves = smaller(larger(back, front), larger(right, left));
    const Floats distance = pick(above(enters, 0.0f), enters, leaves);
    const Mask crossed = less(larger(enters, splat(0.0f)), leaves);
    return pick(crossed, smaller(distance, nearest), nearest);
}

/* A body at `centre` that faces along `forward`, as the hull `from` has it. */
LANE_INLINE Hull seen_from(const Hull *from, Vectors centre, Vectors forward) {
    return (Hull){into_frame(from->forward, minus(centre, from->centre)),
                  into_frame(from->forward, forward)};
}

/* The start of a face and the way to its end. */
LANE_INLINE Hull face_seen_from(const Hull *from, Quads face) {
    return seen_from(from, (Vectors){face.x, face.y}, (Vectors){face.dx, face.dy});
}

/* A sensor's ray on a body. The tests on its constants are made by the compiler. */
LANE_INLINE Rays rays_of(const Hull *body, const TwRay *ray) {
    const Vectors left = {-body->forward.y, body->forward.x};
    const Vectors offset = ray->start.x == 0.0f
                               ? scaled(left, splat(ray->start.y))
                               : from_frame(body->forward, splat_point(ray->start));
    const Vectors direction = ray->direction.y == 0.0f
                                  ? body->forward
                                  : from_frame(body->forward, splat_point(ray->direction));
    return (Rays){plus(body->centre, offset), direction};
}

LANE_INLINE Mask within_each(Vectors a, Vectors b, Floats distances) {
    const Vectors apart = minus(a, b);
    return less(dot(apart, apart), distances * distances);
}

LANE_INLINE Mask within(Vectors a, Vectors b, float distance) {
    return within_each(a, b, splat(distance));
}

/* A hull and an edge overlap unless the hull's two axes or the edge's normal part them. */
LANE_INLINE Mask hull_meets_edge(const Hull *hull, Quads edge) {
    const Vectors half = {0.5f * edge.dx, 0.5f * edge.dy};
    const Hull local = seen_from(hull, plus((Vectors){edge.x, edge.y}, half), half);
    const Vectors reach = {magnitude(local.forward.x), magnitude(local.forward.y)};
    const Mask lengthwise = less(magnitude(local.centre.x), reach.x + TW_HULL_HALF_LENGTH);
    const Mask sideways = less(magnitude(local.centre.y), reach.y + TW_HULL_HALF_WIDTH);
    const Mask across = less(magnitude(cross(local.centre, local.forward)),
                             TW_HULL_HALF_LENGTH * reach.y + TW_HULL_HALF_WIDTH * reach.x);
    return both(both(lengthwise, sideways), across);
}

/* Whether the two axes of `a` fail to part it from `b`. */
LANE_INLINE Mask overlap_on_axes(const Hull *a, const Hull *b) {
    const Hull local = seen_from(a, b->centre, b->forward);
    const Floats cosine = magnitude(local.forward.x);
    const Floats sine = magnitude(local.forward.y);
    return both(less(magnitude(local.centre.x),
                     TW_HULL_HALF_LENGTH * (1.0f + cosine) + TW_HULL_HALF_WIDTH * sine),
                less(magnitude(local.centre.y),
                     TW_HULL_HALF_WIDTH * (1.0f + cosine) + TW_HULL_HALF_LENGTH * sine));
}

LANE_INLINE Mask hulls_meet(const Hull *a, const Hull *b) {
    return both(overlap_on_axes(a, b), overlap_on_axes(b, a));
}

#endif
