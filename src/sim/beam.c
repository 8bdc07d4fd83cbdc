#include "sim/beam.h"

#include <math.h>

#include "base/portable_maths.h"
#include "sim/terrain.h"

#define ANGLE_MARGIN 1e-4

/* The points p, measured from the beam's centre, with x p.x + y p.y <= limit. */
typedef struct HalfPlane {
    double x, y, limit;
} HalfPlane;

/* A convex region round all of the beam's rays. The first two planes are its sides. */
typedef struct Outline {
    HalfPlane planes[8];
    HalfPlane outermost[2]; /* the directions of those two rays, in x and y */
} Outline;

/* Part of the line through an edge: 0 is the edge's start and 1 its end. */
typedef struct Span {
    double low, high;
} Span;

/* libm may differ in the last bit between machines; the margins dwarf that. */
static HalfPlane direction_at(double angle) {
    return (HalfPlane){cos(angle), -sin(angle), 0.0};
}

static double reach_of_cell(const TwBeam *beam, double x, double y) {
    return (beam->half_side + TW_CULL_MARGIN) * (fabs(x) + fabs(y));
}

static HalfPlane plane(const TwBeam *beam, double x, double y, double beyond_cell) {
    return (HalfPlane){x, y, reach_of_cell(beam, x, y) + (beyond_cell > 0.0 ? beyond_cell : 0.0)};
}

static Outline outline_of(const TwBeam *beam) {
    const double width = 2 * TW_PI / TW_BEAMS;
    const HalfPlane left = direction_at(width * beam->index - ANGLE_MARGIN);
    const HalfPlane right = direction_at(width * (beam->index + 1) + ANGLE_MARGIN);
    const HalfPlane middle = direction_at(width * (beam->index + 0.5));
    const double range = beam->range;
    return (Outline){{plane(beam, -left.y, left.x, 0), plane(beam, right.y, -right.x, 0),
                      plane(beam, middle.x, middle.y, range), plane(beam, -middle.x, -middle.y, 0),
                      plane(beam, 1, 0, range * fmax(left.x, right.x)),
                      plane(beam, -1, 0, range * fmax(-left.x, -right.x)),
                      plane(beam, 0, 1, range * fmax(left.y, right.y)),
                      plane(beam, 0, -1, range * fmax(-left.y, -right.y))},
                     {left, right}};
}

static double excess(const TwBeam *beam, const HalfPlane *plane, TwPoint point) {
    return plane->x * ((double)point.x - beam->centre.x) +
           plane->y * ((double)point.y - beam->centre.y) - plane->limit;
}

/* Cuts a span down to what is inside the first `count` planes. Empty if low > high. */
static Span clip(const TwBeam *beam, const Outline *outline, uint32_t count, TwEdge edge,
                 Span span) {
    for (uint32_t i = 0; i < count && span.low <= span.high; i++) {
        const double start = excess(beam, &outline->planes[i], edge.from);
        const double rise = excess(beam, &outline->planes[i], edge.to) - start;
        if (start + rise * span.low > 0.0 && start + rise * span.high > 0.0) {
            return (Span){1.0, 0.0};
        }
        if (start + rise * span.high > 0.0) {
            span.high = -start / rise;
        } else if (start + rise * span.low > 0.0) {
            span.low = -start / rise;
        }
    }
    return span;
}

/* Whether every ray of the beam, if long enough, crosses the edge. If so, `front` is the side of
 * it that they come from. */
static bool is_screen(const TwBeam *beam, const Outline *outline, TwEdge edge, HalfPlane *front) {
    const Span between_sides = clip(beam, outline, 2, edge, (Span){-1.0, 2.0});
    const double dx = (double)edge.to.x - edge.from.x;
    const double dy = (double)edge.to.y - edge.from.y;
    const double length = sqrt(dx * dx + dy * dy);
    if (!(between_sides.low > 0.0 && between_sides.high < 1.0 && length > 0.0)) {
        return false;
    }
    *front = (HalfPlane){-dy / length, dx / length, 0.0};
    front->limit = excess(beam, front, edge.from);
    if (front->limit < 0.0) {
        *front = (HalfPlane){-front->x, -front->y, -front->limit};
    }
    const HalfPlane *rays = outline->outermost;
    return front->limit > reach_of_cell(beam, front->x, front->y) &&
           front->x * rays[0].x + front->y * rays[0].y > 0.01 &&
           front->x * rays[1].x + front->y * rays[1].y > 0.01;
}

static bool is_behind(const TwBeam *beam, const HalfPlane *front, TwEdge edge, Span span) {
    const double start = excess(beam, front, edge.from);
    const double rise = excess(beam, front, edge.to) - start;
    return start + rise * span.low > TW_CULL_MARGIN && start + rise * span.high > TW_CULL_MARGIN;
}

uint32_t tw_beam_select(const TwBeam *beam, const TwEdge *edges, const uint16_t *candidates,
                        uint32_t count, uint16_t *chosen) {
    enum {
        MAX_SCREENS = 16
    };
    const Outline outline = outline_of(beam);
    Span spans[TW_ARENA_MAX_CORNERS];
    HalfPlane screens[MAX_SCREENS];
    uint32_t screen_count = 0;
    uint32_t reached = 0;
    for (uint32_t i = 0; i < count; i++) {
        const TwEdge edge = edges[candidates[i]];
        const Span span = clip(beam, &outline, 8, edge, (Span){0.0, 1.0});
        if (span.low <= span.high) {
            spans[reached] = span;
            chosen[reached++] = candidates[i];
            if (screen_count < MAX_SCREENS &&
                is_screen(beam, &outline, edge, &screens[screen_count])) {
                screen_count++;
            }
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < reached; i++) {
        bool hidden = false;
        for (uint32_t s = 0; s < screen_count && !hidden; s++) {
            hidden = is_behind(beam, &screens[s], edges[chosen[i]], spans[i]);
        }
        if (!hidden) {
            chosen[kept++] = chosen[i];
        }
    }
    return kept;
}
