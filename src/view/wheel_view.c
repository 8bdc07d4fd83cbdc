#include "view/wheel_view.h"

enum {
    ARC_PIECES = 64 /* of a whole turn */
};

#define BALL_RADIUS 5.0f
#define HUB 0.5f /* of the radius */

TwWheel tw_wheel_layout(const TwCrowd *crowd, TwBox box) {
    TwWheel wheel = {.middle = tw_box_middle(box),
                     .radius = tw_minf(box.width, box.height) / 2 - BALL_RADIUS - 2,
                     .count = crowd->pool.count};
    double shares[TW_MAX_POOL];
    tw_gene_pool_shares(&crowd->pool, &crowd->settings, shares);
    for (uint32_t i = 0; i < wheel.count; i++) {
        const uint64_t family = crowd->pool.members[i].life.family;
        wheel.shares[i] = (float)shares[i];
        for (uint32_t other = 0; other < wheel.count; other++) {
            const uint64_t its = crowd->pool.members[other].life.family;
            if (its < family || (its == family && other < i)) {
                wheel.starts[i] += (float)shares[other];
            }
        }
    }
    return wheel;
}

uint32_t tw_wheel_slice_at(const TwWheel *wheel, TwPoint point) {
    const TwPoint way = tw_way(wheel->middle, point);
    const float turns = 0.5f + atan2f(-way.x, way.y) / TW_TURN;
    if (tw_length(way) > wheel->radius + 3 || tw_length(way) < HUB * wheel->radius) {
        return TW_NOBODY;
    }
    for (uint32_t i = 0; i < wheel->count; i++) {
        if (fabsf(turns - tw_wheel_slice_middle(wheel, i)) < wheel->shares[i] / 2 + 1e-5f) {
            return i;
        }
    }
    return TW_NOBODY;
}

float tw_wheel_slice_middle(const TwWheel *wheel, uint32_t member) {
    return wheel->starts[member] + wheel->shares[member] / 2;
}

TwPoint tw_wheel_point(const TwWheel *wheel, float turns, float radius) {
    return tw_along(wheel->middle, (TwPoint){sinf(turns * TW_TURN), -cosf(turns * TW_TURN)},
                    radius);
}

static void draw_slice(TwCanvas *canvas, const TwWheel *wheel, uint32_t member, float inner,
                       TwInk ink) {
    const size_t pieces = 1 + (size_t)(wheel->shares[member] * ARC_PIECES);
    TwPoint points[2 * (ARC_PIECES + 2)];
    for (size_t i = 0; i <= pieces; i++) {
        const float turns =
            wheel->starts[member] + wheel->shares[member] * (float)i / (float)pieces;
        points[i] = tw_wheel_point(wheel, turns, wheel->radius);
        points[2 * pieces + 1 - i] = tw_wheel_point(wheel, turns, inner);
    }
    tw_draw_polygon(canvas, points, 2 * pieces + 2, ink);
}

void tw_draw_wheel(TwCanvas *canvas, const TwWheel *wheel, const TwGenePool *pool,
                   const TwFamilyColours *colours, const bool *lit) {
    tw_draw_disc(canvas, wheel->middle, wheel->radius + 3, TW_INK_BACKDROP);
    tw_draw_ring(canvas, wheel->middle, wheel->radius + 4, 1.2f, TW_INK_EDGE);
    for (uint32_t i = 0; i < wheel->count; i++) {
        const TwInk ink = tw_life_ink(colours, &pool->members[i].life);
        draw_slice(canvas, wheel, i, lit[i] ? 0 : HUB * wheel->radius,
                   lit[i] ? ink : tw_ink_between(ink, TW_INK_BACKDROP, 0.1f));
    }
    for (uint32_t i = 0; i < wheel->count; i++) {
        tw_draw_line(canvas, tw_wheel_point(wheel, wheel->starts[i], HUB * wheel->radius),
                     tw_wheel_point(wheel, wheel->starts[i], wheel->radius),
                     tw_minf(0.8f * wheel->radius / (float)wheel->count, 1.2f), TW_INK_BACKDROP);
    }
    tw_draw_disc(canvas, wheel->middle, 0.09f * wheel->radius, TW_INK_EDGE);
}

void tw_draw_ball(TwCanvas *canvas, TwPoint at, bool hollow) {
    tw_draw_disc(canvas, at, BALL_RADIUS + 1.5f, TW_INK_BACKDROP);
    tw_draw_ring(canvas, at, BALL_RADIUS, hollow ? 2 : 0, TW_INK_WHITE);
}
