#include "sim/arena/beam.h"

#include <math.h>

#define ANGLE_MARGIN 1e-4

enum {
    MAX_SCREENS = 16
};

/* Part of the line through a face: 0 is its start and 1 its end. Empty if low > high. */
typedef struct Span {
    double low, high;
} Span;

/* libm's last bit differs between machines. The margins dwarf that, and no result depends on it. */
static TwHalfPlane direction_at(double angle) {
    return (TwHalfPlane){cos(angle), -sin(angle), 0.0};
}

static double reach_of_square(double half_side, double x, double y) {
    return half_side * (fabs(x) + fabs(y));
}

static TwHalfPlane bound(double half_side, double x, double y, double beyond) {
    return (TwHalfPlane){x, y, reach_of_square(half_side, x, y) + fmax(beyond, 0.0)};
}

TwBeam tw_beam(double half_side, double from_angle, double to_angle, double range) {
    const double half = half_side + TW_CULL_MARGIN;
    const TwHalfPlane left = direction_at(from_angle - ANGLE_MARGIN);
    const TwHalfPlane right = direction_at(to_angle + ANGLE_MARGIN);
    const TwHalfPlane middle = direction_at((from_angle + to_angle) / 2);
    const double bulge = range / cos((to_angle - from_angle) / 2); /* covers the arc at the end */
    return (TwBeam){half,
                    {bound(half, -left.y, left.x, 0), bound(half, right.y, -right.x, 0),
                     bound(half, middle.x, middle.y, range), bound(half, -middle.x, -middle.y, 0),
                     bound(half, 1, 0, bulge * fmax(left.x, right.x)),
                     bound(half, -1, 0, bulge * fmax(-left.x, -right.x)),
                     bound(half, 0, 1, bulge * fmax(left.y, right.y)),
                     bound(half, 0, -1, bulge * fmax(-left.y, -right.y))},
                    {left, right}};
}

static double excess(const TwHalfPlane *plane, TwPoint point) {
    return plane->x * point.x + plane->y * point.y - plane->limit;
}

/* Cuts a span down to what is inside the first `count` planes of the outline. */
static inline Span clip(const TwBeam *beam, uint32_t count, TwEdge face, Span span) {
    for (uint32_t i = 0; i < count; i++) {
        const double start = excess(&beam->outline[i], face.from);
        const double rise = excess(&beam->outline[i], face.to) - start;
        const bool low_outside = start + rise * span.low > 0.0;
        const bool high_outside = start + rise * span.high > 0.0;
        if (low_outside && high_outside) {
            return (Span){1.0, 0.0};
        }
        if (low_outside || high_outside) {
            *(low_outside ? &span.low : &span.high) = -start / rise;
        }
    }
    return span;
}

static TwEdge part_of(TwEdge face, Span span) {
    const double dx = (double)face.to.x - face.from.x;
    const double dy = (double)face.to.y - face.from.y;
    return (TwEdge){{(float)(face.from.x + dx * span.low), (float)(face.from.y + dy * span.low)},
                    {(float)(face.from.x + dx * span.high), (float)(face.from.y + dy * span.high)}};
}

/* The open side of a face; its normal points into the wall. */
static TwHalfPlane front_of(TwEdge face) {
    const double dx = (double)face.to.x - face.from.x;
    const double dy = (double)face.to.y - face.from.y;
    const double length = sqrt(dx * dx + dy * dy) + 1e-30;
    TwHalfPlane front = {dy / length, -dx / length, 0.0};
    front.limit = excess(&front, face.from);
    return front;
}

/* The cosine between one of the beam's outermost rays and the way into a face. */
static double approach(const TwBeam *beam, uint32_t ray, const TwHalfPlane *front) {
    return front->x * beam->outermost[ray].x + front->y * beam->outermost[ray].y;
}

/* Rounding can turn a short face by more than the margin, so those always count. */
static bool can_be_met(const TwBeam *beam, TwEdge face, const TwHalfPlane *front) {
    return fabsf(face.to.x - face.from.x) + fabsf(face.to.y - face.from.y) < 4.0f ||
           (front->limit > -reach_of_square(beam->half_side, front->x, front->y) &&
            (approach(beam, 0, front) > 0.0 || approach(beam, 1, front) > 0.0));
}

/* Whether every ray of the beam, if long enough, crosses the face. */
static bool is_screen(const TwBeam *beam, TwEdge face, const TwHalfPlane *front) {
    const Span between_sides = clip(beam, 2, face, (Span){-1.0, 2.0});
    return between_sides.low > 0.0 && between_sides.high < 1.0 &&
           front->limit > reach_of_square(beam->half_side, front->x, front->y) &&
           approach(beam, 0, front) > 0.01 && approach(beam, 1, front) > 0.01;
}

static bool is_screened(TwEdge part, const TwHalfPlane *screens, uint32_t count) {
    for (const TwHalfPlane *screen = screens; screen < screens + count; screen++) {
        if (excess(screen, part.from) > TW_CULL_MARGIN &&
            excess(screen, part.to) > TW_CULL_MARGIN) {
            return true;
        }
    }
    return false;
}

void tw_beam_cast(const TwBeam *beam, TwPoint middle, const TwEdge *faces, uint32_t count,
                  float *nearest) {
    TwEdge parts[TW_MAX_FACES];
    uint16_t owners[TW_MAX_FACES];
    uint32_t part_count = 0;
    TwHalfPlane screens[MAX_SCREENS];
    uint32_t screen_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const TwEdge face = {{faces[i].from.x - middle.x, faces[i].from.y - middle.y},
                             {faces[i].to.x - middle.x, faces[i].to.y - middle.y}};
        const Span span = clip(beam, 8, face, (Span){0.0, 1.0});
        if (span.low > span.high) {
            continue;
        }
        const TwHalfPlane front = front_of(face);
        if (can_be_met(beam, face, &front)) {
            parts[part_count] = part_of(face, span);
            owners[part_count++] = (uint16_t)i;
            if (screen_count < MAX_SCREENS && is_screen(beam, face, &front)) {
                screens[screen_count++] = front;
            }
        }
    }
    for (uint32_t i = 0; i < part_count; i++) {
        if (!is_screened(parts[i], screens, screen_count)) {
            const float from_middle = sqrtf(tw_edge_distance_squared(parts[i], (TwPoint){0, 0}));
            const float distance = from_middle - 1.4143f * (float)beam->half_side;
            nearest[owners[i]] = distance < nearest[owners[i]] ? distance : nearest[owners[i]];
        }
    }
}
