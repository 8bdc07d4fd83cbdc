#include "view/part_art.h"

#define LIGHT 0.4f
#define BEVEL 0.2f           /* units */
#define BEVELLED_PIXELS 4.5f /* to a unit */

// clang-format off
static const TwHullArt HULLS[TW_HULL_COUNT] = {
    /* A short deck between two long tracks, like an H. */
    [TW_HULL_MEDIUM] = {
        {0, .edge = {{-2.2f, 0.9f}, {-3, 0.9f}, {-3, 2}, {3, 2}, {3, 0.9f}, {2.3f, 0.9f}}},
        {{-3, 3, 1.05f, 0}},
        {{-0.08f, .edge = {{-2.4f, 1.1f}, {-2.05f, 1.48f}, {1.9f, 1.48f}, {2.45f, 0.95f}},
          .raised = true},
         {-0.6f, .edge = {{-1.95f, 0.7f}, {-1.78f, 0.7f}}},
         {0.85f, .edge = {{1.9f, 0.17f}}, .apart = 0.72f}}},
    /* A dart, on two large wheels and two small ones. */
    [TW_HULL_SCOUT] = {
        {0, .edge = {{-2.2f, 0.01f}, {-3, 1}, {-3, 2}, {-1.1f, 2}, {-1, 1.3f}, {1.8f, 1.1f},
                     {3.3f, 0.1f}}},
        {{-2.9f, -1, 0.85f, 0}, {1, 2.2f, 0.5f, 0.5f}},
        {{-0.12f, .edge = {{-2.3f, 0.01f}, {-3, 0.95f}, {-0.8f, 1.25f}, {1, 0.85f}, {3.2f, 0.14f}},
          .raised = true},
         {0.8f, .edge = {{-2.1f, 0.16f}, {2.7f, 0.1f}}}}},
    /* A broad slab that covers its tracks, behind a broader blade. */
    [TW_HULL_HEAVY] = {
        {0, .edge = {{-3.1f, 1.9f}, {-2.7f, 2.35f}, {1.6f, 2.35f}, {1.6f, 1.7f}, {2.3f, 1.7f},
                     {2.3f, 2.6f}, {2.9f, 2.6f}, {3.2f, 1.6f}}},
        {{-3, 2.1f, 1.3f, 0}},
        {{-0.7f, .edge = {{1.5f, 0.3f}, {2.6f, 0.3f}}, .apart = 0.7f},
         {-0.25f, .edge = {{-3.05f, 1.1f}, {-2.7f, 1.5f}, {1.7f, 1.5f}}, .raised = true},
         {0.02f, .edge = {{-2.55f, 0.48f}, {-0.6f, 0.48f}}, .apart = 1.85f, .raised = true},
         {0.02f, .edge = {{-0.4f, 0.48f}, {1.55f, 0.48f}}, .apart = 1.85f, .raised = true},
         {-0.6f, .edge = {{-1.57f, 0.15f}}, .apart = 1.87f},
         {-0.6f, .edge = {{0.57f, 0.15f}}, .apart = 1.87f},
         {-0.7f, .edge = {{-2.7f, 0.85f}, {-2.5f, 0.85f}}},
         {-0.7f, .edge = {{-2.3f, 0.85f}, {-2.1f, 0.85f}}},
         {0.3f, .edge = {{2.3f, 2.55f}, {2.85f, 2.55f}, {3.15f, 1.6f}}, .raised = true}}},
};

static const TwGunArt GUNS[TW_GUN_COUNT] = {
    /* A plain, stout barrel. */
    [TW_GUN_CANNON] = {
        4.9f, 2.6f, TW_SHELL_TRACER,
        {0, .edge = {{-1.5f, 0.7f}, {-0.8f, 1.3f}, {0.7f, 1.3f}, {1.5f, 0.42f}, {4.9f, 0.42f}}},
        {{LIGHT, .edge = {{0, 0.34f}, {4.2f, 0.34f}, {4.3f, 0.46f}, {4.9f, 0.46f}},
          .slides = true, .raised = true},
         {0.14f, .edge = {{-1.55f, 0.7f}, {-0.9f, 1.32f}, {0.65f, 1.32f}, {1.55f, 0.55f}},
          .raised = true}}},
    /* A thin barrel with a muzzle brake, on a narrow turret with a counterweight. */
    [TW_GUN_LONG] = {
        7.1f, 3.6f, TW_SHELL_STREAK,
        {0, .edge = {{-2.3f, 0.9f}, {0.6f, 1.1f}, {1.9f, 0.36f}, {6.4f, 0.28f}, {6.4f, 0.75f},
                     {7.1f, 0.75f}}},
        {{0.6f, .edge = {{0, 0.34f}, {3.2f, 0.34f}, {3.4f, 0.21f}, {6.6f, 0.21f}},
          .slides = true, .raised = true},
         {LIGHT, .edge = {{6.45f, 0.72f}, {7.1f, 0.62f}}, .slides = true, .raised = true},
         {0.14f, .edge = {{-2.35f, 0.6f}, {-2, 0.95f}, {0.5f, 1.15f}, {1.9f, 0.45f}},
          .raised = true},
         {-0.5f, .edge = {{-1.7f, 0.7f}, {-1.5f, 0.7f}}}}},
    /* A short, wide funnel between two drums. */
    [TW_GUN_SCATTER] = {
        4.6f, 3.8f, TW_SHELL_SPRAY,
        {0, .edge = {{-1.3f, 1.2f}, {0.8f, 1.2f}, {1.3f, 0.55f}, {2.4f, 0.6f}, {4.6f, 1.8f}}},
        {{LIGHT, .edge = {{0, 0.5f}, {2.4f, 0.55f}, {4.2f, 1.7f}, {4.6f, 1.7f}},
          .slides = true, .raised = true},
         {-0.6f, .edge = {{2.9f, 0.02f}, {4.6f, 0.22f}}, .apart = 0.5f, .slides = true},
         {LIGHT, .edge = {{-0.35f, 0.62f}}, .apart = 1.05f, .raised = true},
         {0.14f, .edge = {{-1.35f, 0.7f}, {-1, 1.08f}, {1.3f, 1.08f}}, .raised = true}}},
    /* A dome, and a spring with a ball on its end. */
    [TW_GUN_BOUNCER] = {
        5.7f, 2.2f, TW_SHELL_BALL,
        {0, .edge = {{-1.4f, 0.6f}, {-0.6f, 1.35f}, {0.6f, 1.35f}, {1.5f, 0.35f}, {3.7f, 0.3f},
                     {4.3f, 1.1f}, {5.2f, 1.1f}, {5.8f, 0.45f}}},
        {{-0.4f, .edge = {{0, 0.16f}, {4, 0.16f}}, .slides = true, .raised = true},
         {LIGHT, .edge = {{1.8f, 0.5f}, {2.1f, 0.5f}}, .slides = true, .raised = true},
         {LIGHT, .edge = {{2.5f, 0.5f}, {2.8f, 0.5f}}, .slides = true, .raised = true},
         {0.3f, .edge = {{4.7f, 1.05f}}, .slides = true, .raised = true},
         {-0.65f, .edge = {{4.85f, 0.42f}}, .slides = true},
         {0.14f, .edge = {{0, 1.42f}}, .raised = true}}},
};
// clang-format on

static bool is_empty(const TwPlate *plate) {
    return plate->edge[0].y == 0;
}

const TwHullArt *tw_hull_art(TwHullId hull) {
    return is_empty(HULLS[hull].plates) ? HULLS : &HULLS[hull];
}

const TwGunArt *tw_gun_art(TwGunId gun) {
    return is_empty(GUNS[gun].plates) ? GUNS : &GUNS[gun];
}

float tw_edging(const TwSurface *surface) {
    return tw_maxf(0.15f, 0.9f / (surface->scale * surface->canvas->scale));
}

/* To the left of the way from one point to another. */
static TwPoint left_of(TwPoint from, TwPoint to) {
    const TwPoint way = tw_way(from, to);
    const float length = tw_length(way) + 1e-6f;
    return (TwPoint){-way.y / length, way.x / length};
}

/* A corner of the left half, moved outwards. A sharp one moves less than it should. */
static TwPoint grown_corner(const TwPlate *plate, size_t index, size_t count, TwLay lay) {
    const TwPoint at = plate->edge[index];
    const TwPoint mirrored = {at.x, -at.y};
    const TwPoint in = left_of(index > 0 ? plate->edge[index - 1] : mirrored, at);
    const TwPoint out = left_of(at, index + 1 < count ? plate->edge[index + 1] : mirrored);
    const TwPoint corner =
        tw_along((TwPoint){at.x * lay.size, at.y * lay.size}, tw_along(in, out, 1),
                 lay.grown / tw_maxf(1 + tw_dot(in, out), 0.6f));
    return (TwPoint){corner.x, tw_maxf(corner.y, 0)};
}

static void draw_about(const TwSurface *body, const TwPlate *plate, TwPoint origin, TwLay lay,
                       TwInk ink) {
    size_t count = 0;
    while (count < TW_PLATE_POINTS && plate->edge[count].y > 0) {
        count++;
    }
    const TwPoint shift = {lay.shift.x * body->scale, -lay.shift.y * body->scale};
    if (count == 1) {
        const TwPoint middle = tw_along(origin, (TwPoint){plate->edge[0].x, 0}, lay.size);
        tw_draw_disc(body->canvas, tw_along(tw_to_canvas(body, middle), shift, 1),
                     (plate->edge[0].y * lay.size + lay.grown) * body->scale, ink);
        return;
    }
    TwPoint points[2 * TW_PLATE_POINTS];
    for (size_t i = 0; i < count; i++) {
        const TwPoint left = grown_corner(plate, i, count, lay);
        const TwPoint right = {left.x, -left.y};
        points[i] = tw_along(tw_to_canvas(body, tw_along(origin, left, 1)), shift, 1);
        points[2 * count - 1 - i] =
            tw_along(tw_to_canvas(body, tw_along(origin, right, 1)), shift, 1);
    }
    tw_draw_polygon(body->canvas, points, 2 * count, ink);
}

void tw_draw_plate(const TwSurface *body, const TwPlate *plate, TwLay lay, TwInk ink) {
    const float back = plate->slides ? -lay.slid : 0;
    draw_about(body, plate, (TwPoint){back, plate->apart * lay.size}, lay, ink);
    if (plate->apart > 0) {
        draw_about(body, plate, (TwPoint){back, -plate->apart * lay.size}, lay, ink);
    }
}

/* Each layer is smaller than the last, so the first shows in the south-east and the second in the
 * north-west. */
static void draw_bevelled(const TwSurface *body, const TwPlate *plate, float slid, TwInk ink,
                          TwInk light) {
    tw_draw_plate(body, plate, (TwLay){1, .slid = slid}, tw_ink_between(ink, TW_INK_EDGING, 0.36f));
    tw_draw_plate(body, plate, (TwLay){1, -0.55f * BEVEL, slid, {-0.35f * BEVEL, 0.5f * BEVEL}},
                  tw_ink_between(ink, light, 0.5f));
    tw_draw_plate(body, plate, (TwLay){1, -BEVEL, slid, {0, 0.1f * BEVEL}}, ink);
}

void tw_draw_plates(const TwSurface *body, const TwPlate plates[TW_MAX_PLATES], float slid,
                    TwInk paint, TwInk barrel, TwInk light) {
    const bool near = body->scale * body->canvas->scale >= BEVELLED_PIXELS;
    for (const TwPlate *plate = plates; plate < plates + TW_MAX_PLATES && !is_empty(plate);
         plate++) {
        const TwInk ink =
            tw_ink_between(plate->slides ? barrel : paint, plate->tone < 0 ? TW_INK_EDGING : light,
                           fabsf(plate->tone));
        if (plate->raised) {
            tw_draw_plate(body, plate, (TwLay){1, tw_edging(body), .slid = slid}, TW_INK_EDGING);
        }
        if (plate->raised && near) {
            draw_bevelled(body, plate, slid, ink, light);
        } else {
            tw_draw_plate(body, plate, (TwLay){1, .slid = slid}, ink);
        }
    }
}
