#include "view/emblem.h"

#include "gfx/theme.h"

enum {
    MOST_CORNERS = 12
};

/* Within a circle of radius 1, with y down. */
static const struct {
    uint32_t count;
    TwPoint corners[MOST_CORNERS];
} SHAPES[TW_TANK_INKS] = {
    // clang-format off
    {10, {{0, -1}, {0.27f, -0.37f}, {0.95f, -0.31f}, {0.44f, 0.14f}, {0.59f, 0.81f}, {0, 0.46f},
          {-0.59f, 0.81f}, {-0.44f, 0.14f}, {-0.95f, -0.31f}, {-0.27f, -0.37f}}}, /* a star */
    {3, {{0, -0.9f}, {0.8f, 0.52f}, {-0.8f, 0.52f}}},
    {4, {{-0.62f, -0.62f}, {0.62f, -0.62f}, {0.62f, 0.62f}, {-0.62f, 0.62f}}},
    {12, {{-0.26f, -0.85f}, {0.26f, -0.85f}, {0.26f, -0.26f}, {0.85f, -0.26f}, {0.85f, 0.26f},
          {0.26f, 0.26f}, {0.26f, 0.85f}, {-0.26f, 0.85f}, {-0.26f, 0.26f}, {-0.85f, 0.26f},
          {-0.85f, -0.26f}, {-0.26f, -0.26f}}}, /* a cross */
    {4, {{-0.95f, -0.27f}, {0.95f, -0.27f}, {0.95f, 0.27f}, {-0.95f, 0.27f}}}, /* a bar */
    {6, {{-0.65f, -0.7f}, {0.65f, -0.7f}, {0.08f, 0}, {0.65f, 0.7f}, {-0.65f, 0.7f},
         {-0.08f, 0}}}, /* an hourglass */
    {6, {{-0.8f, -0.6f}, {0, 0.1f}, {0.8f, -0.6f}, {0.8f, 0.15f}, {0, 0.9f},
         {-0.8f, 0.15f}}}, /* a chevron */
    {4, {{-0.28f, -0.9f}, {0.28f, -0.9f}, {0.28f, 0.9f}, {-0.28f, 0.9f}}}, /* a post */
    // clang-format on
};

void tw_draw_side_emblem(TwCanvas *canvas, TwPoint middle, float radius, uint32_t side) {
    const bool pale = side % 2;
    const uint32_t count = SHAPES[side % TW_TANK_INKS].count;
    TwPoint points[MOST_CORNERS];
    for (uint32_t i = 0; i < count; i++) {
        points[i] = tw_along(middle, SHAPES[side % TW_TANK_INKS].corners[i], 0.8f * radius);
    }
    tw_draw_disc(canvas, middle, radius, TW_INK_BACKDROP);
    if (pale) {
        tw_draw_disc(canvas, middle, 0.9f * radius, TW_INK_WHITE);
    }
    tw_draw_polygon(canvas, points, count, pale ? TW_INK_BACKDROP : TW_INK_WHITE);
}
