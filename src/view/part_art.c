#include "view/part_art.h"

#include "gfx/theme.h"

#define DARK (-0.78f)
#define LIGHT 0.45f

static const TwHullArt HULLS[TW_HULL_COUNT] = {
    /* A narrow deck between two bare tracks. */
    [TW_HULL_MEDIUM] = {{0, .edge = {{-3, 2}, {2, 2}, {3, 1}}},
                        {{-3, 3, 0.95f}},
                        {{-0.3f,
                          .edge = {{-2.75f, 1.1f}, {-2.55f, 1.3f}, {2.3f, 1.3f}, {2.9f, 0.7f}}},
                         {-0.05f, .edge = {{1.95f, 1.3f}, {2.3f, 1.3f}, {2.9f, 0.7f}}},
                         {-0.68f, .edge = {{-2.44f, 0.78f}, {-2.26f, 0.78f}}},
                         {-0.68f, .edge = {{-2.02f, 0.78f}, {-1.84f, 0.78f}}}}},
    /* A dart on four wheels. */
    [TW_HULL_SCOUT] =
        {{0, .edge = {{-2, 0.01f}, {-3.2f, 2}, {-0.5f, 1.4f}, {3.4f, 0.1f}}},
         {{-2.7f, -1.1f, 0.7f}, {0.95f, 2.35f, 0.62f}},
         {{-0.6f, .edge = {{-2.05f, 1.4f}, {-1.75f, 1.4f}}},
          {-0.6f, .edge = {{1.5f, 1.45f}, {1.8f, 1.45f}}},
          {-0.22f,
           .edge = {{-2.3f, 0.01f}, {-3, 1.15f}, {-0.6f, 1.3f}, {1.2f, 0.9f}, {3.1f, 0.12f}}},
          {0.7f, .edge = {{-2.35f, 0.1f}, {2.7f, 0.1f}}, .apart = 0.2f},
          {0.1f, .edge = {{2.2f, 0.5f}, {3.1f, 0.12f}}}}},
    /* A riveted slab that covers its tracks, behind a blade. */
    [TW_HULL_HEAVY] = {{0, .edge = {{-3.2f, 2.45f},
                                    {1.5f, 2.45f},
                                    {1.5f, 1.7f},
                                    {2.2f, 1.7f},
                                    {2.2f, 2.6f},
                                    {3.3f, 2.6f}}},
                       {{-3, 2.6f, 1.3f}},
                       {{-0.62f, .edge = {{-3, 0.75f},
                                          {-2.45f, 0.75f},
                                          {-2.45f, 2.1f},
                                          {1.85f, 2.1f},
                                          {1.85f, 0.8f},
                                          {2.6f, 0.8f}}},
                        {-0.4f,
                         .edge = {{-2.85f, 0.6f}, {-2.3f, 0.6f}, {-2.3f, 1.05f}, {1.75f, 1.05f}}},
                        {0.08f, .edge = {{-2.35f, 0.42f}, {-1.07f, 0.42f}}, .apart = 1.6f},
                        {0.08f, .edge = {{-0.93f, 0.42f}, {0.35f, 0.42f}}, .apart = 1.6f},
                        {0.08f, .edge = {{0.49f, 0.42f}, {1.77f, 0.42f}}, .apart = 1.6f},
                        {-0.62f, .edge = {{-1.71f, 0.15f}}, .apart = 1.65f},
                        {-0.62f, .edge = {{-0.29f, 0.15f}}, .apart = 1.65f},
                        {-0.62f, .edge = {{1.13f, 0.15f}}, .apart = 1.65f},
                        {0.3f, .edge = {{2.3f, 2.1f}, {2.85f, 2.1f}, {3.05f, 1.5f}}},
                        {0.75f, .edge = {{2.7f, 2.1f}, {2.85f, 2.1f}, {3.05f, 1.5f}}}}},
};

static const TwGunArt GUNS[TW_GUN_COUNT] = {
    [TW_GUN_CANNON] =
        {4.3f, 2.6f, TW_SHELL_TRACER,
         .plates =
             {{DARK, .edge = {{0, 0.4f}, {4.3f, 0.4f}}, .slides = true},
              {DARK, .edge = {{-1.55f, 0.7f}, {-1, 1.25f}, {0.65f, 1.25f}, {1.45f, 0.45f}}},
              {LIGHT,
               .edge = {{0, 0.24f}, {3.7f, 0.24f}, {3.8f, 0.38f}, {4.2f, 0.38f}, {4.3f, 0.28f}},
               .slides = true},
              {0, .edge = {{-1.38f, 0.6f}, {-0.9f, 1.08f}, {0.56f, 1.08f}, {1.28f, 0.36f}}},
              {-0.4f, .edge = {{-0.3f, 0.55f}}},
              {LIGHT, .edge = {{-0.3f, 0.36f}}}}},
    /* A thin barrel with a muzzle brake, on a narrow turret with a counterweight. */
    [TW_GUN_LONG] =
        {6.9f,
         3.6f,
         TW_SHELL_STREAK,
         {0, .edge = {{0, 0.5f}, {5.9f, 0.3f}, {5.9f, 0.85f}, {6.9f, 0.85f}}},
         {{DARK,
           .edge =
               {{0, 0.46f}, {3.1f, 0.46f}, {3.2f, 0.32f}, {6, 0.32f}, {6, 0.62f}, {6.9f, 0.62f}},
           .slides = true},
          {DARK, .edge = {{-2.35f, 0.6f}, {-2.05f, 0.95f}, {0.5f, 0.95f}, {1.9f, 0.5f}}},
          {0.7f, .edge = {{0, 0.3f}, {3, 0.3f}, {3.1f, 0.17f}, {6.8f, 0.17f}}, .slides = true},
          {0.7f, .edge = {{6.12f, 0.48f}, {6.38f, 0.48f}}, .slides = true},
          {0.7f, .edge = {{6.54f, 0.48f}, {6.8f, 0.48f}}, .slides = true},
          {0, .edge = {{-2.18f, 0.52f}, {-1.96f, 0.78f}, {0.48f, 0.78f}, {1.74f, 0.37f}}},
          {-0.5f, .edge = {{-1.5f, 0.78f}, {-1.3f, 0.78f}}},
          {-0.5f, .edge = {{-0.8f, 0.26f}, {0.8f, 0.26f}}},
          {0.7f, .edge = {{0.4f, 0.18f}, {0.72f, 0.18f}}}}},
    /* A short, wide funnel between two drums. */
    [TW_GUN_SCATTER] =
        {3.5f,
         3.8f,
         TW_SHELL_SPRAY,
         {0, .edge = {{0, 0.3f}, {4.2f, 1.9f}}},
         {{DARK, .edge = {{0, 0.6f}, {1.5f, 0.68f}, {3.15f, 1.6f}, {3.6f, 1.6f}}, .slides = true},
          {DARK, .edge = {{-0.3f, 0.72f}}, .apart = 0.85f},
          {DARK, .edge = {{-1.3f, 0.6f}, {-1, 0.9f}, {1.15f, 0.9f}}},
          {LIGHT, .edge = {{0, 0.42f}, {1.55f, 0.5f}, {3.2f, 1.42f}, {3.45f, 1.42f}},
           .slides = true},
          {-0.55f, .edge = {{1.9f, 0.02f}, {3.45f, 0.2f}}, .apart = 0.42f, .slides = true},
          {LIGHT, .edge = {{-0.3f, 0.55f}}, .apart = 0.85f},
          {0, .edge = {{-1.13f, 0.52f}, {-0.92f, 0.73f}, {1, 0.73f}}},
          {-0.4f, .edge = {{-0.1f, 0.36f}}}}},
    /* A dome, and a spring with a ball on its end. */
    [TW_GUN_BOUNCER] = {4.4f,
                        2.2f,
                        TW_SHELL_BALL,
                        {0, .edge = {{4, 1.3f}}},
                        {{DARK, .edge = {{0, 0.3f}, {3.4f, 0.3f}}, .slides = true},
                         {DARK, .edge = {{1.5f, 0.72f}, {2.95f, 0.72f}}, .slides = true},
                         {DARK, .edge = {{3.85f, 1.02f}}, .slides = true},
                         {LIGHT, .edge = {{1.62f, 0.58f}, {1.87f, 0.58f}}, .slides = true},
                         {LIGHT, .edge = {{2.1f, 0.58f}, {2.35f, 0.58f}}, .slides = true},
                         {LIGHT, .edge = {{2.58f, 0.58f}, {2.83f, 0.58f}}, .slides = true},
                         {0.25f, .edge = {{3.85f, 0.86f}}, .slides = true},
                         {0.9f, .edge = {{3.85f, 0.56f}}, .slides = true},
                         {DARK, .edge = {{0, 1.45f}}},
                         {0, .edge = {{0, 1.28f}}},
                         {-0.45f, .edge = {{0, 0.85f}}},
                         {LIGHT, .edge = {{0, 0.62f}}}}},
};

static bool is_empty(const TwPlate *plate) {
    return plate->edge[0].y == 0;
}

const TwHullArt *tw_hull_art(TwHullId hull) {
    return is_empty(HULLS[hull].plates) ? HULLS : &HULLS[hull];
}

const TwGunArt *tw_gun_art(TwGunId gun) {
    return is_empty(GUNS[gun].plates) ? GUNS : &GUNS[gun];
}

static void draw_about(const TwSurface *body, const TwPlate *plate, TwPoint origin, float size,
                       TwInk ink) {
    size_t count = 0;
    while (count < TW_PLATE_POINTS && plate->edge[count].y > 0) {
        count++;
    }
    if (count == 1) {
        const TwPoint middle = tw_along(origin, (TwPoint){plate->edge[0].x, 0}, size);
        tw_draw_disc(body->canvas, tw_to_canvas(body, middle),
                     plate->edge[0].y * size * body->scale, ink);
        return;
    }
    TwPoint points[2 * TW_PLATE_POINTS];
    for (size_t i = 0; i < count; i++) {
        const TwPoint left = plate->edge[i];
        points[i] = tw_to_canvas(body, tw_along(origin, left, size));
        points[2 * count - 1 - i] =
            tw_to_canvas(body, tw_along(origin, (TwPoint){left.x, -left.y}, size));
    }
    tw_draw_polygon(body->canvas, points, 2 * count, ink);
}

static void draw_slid(const TwSurface *body, const TwPlate *plate, float slid, float size,
                      TwInk ink) {
    draw_about(body, plate, (TwPoint){-slid, plate->apart * size}, size, ink);
    if (plate->apart > 0) {
        draw_about(body, plate, (TwPoint){-slid, -plate->apart * size}, size, ink);
    }
}

void tw_draw_plate(const TwSurface *body, const TwPlate *plate, float size, TwInk ink) {
    draw_slid(body, plate, 0, size, ink);
}

void tw_draw_plates(const TwSurface *body, const TwPlate plates[TW_MAX_PLATES], float slid,
                    TwInk paint, TwInk light) {
    for (const TwPlate *plate = plates; plate < plates + TW_MAX_PLATES && !is_empty(plate);
         plate++) {
        draw_slid(
            body, plate, plate->slides ? slid : 0, 1,
            tw_ink_between(paint, plate->tone < 0 ? TW_INK_BACKDROP : light, fabsf(plate->tone)));
    }
}
