#include "view/result_view.h"

#include "base/memory.h"
#include "base/random.h"
#include "gfx/theme.h"

enum {
    STAR_CORNERS = 10,
    CONFETTI = 64,
};

#define CONFETTI_SECONDS 2.0f
#define SETTLED_SECONDS 3.0f

static TwInk ink_of(TwResultKind kind) {
    return kind == TW_RESULT_WIN    ? TW_INK_MAIN
           : kind == TW_RESULT_LOSS ? (TwInk){176, 38, 46, 255}
                                    : (TwInk){92, 112, 140, 255};
}

TwInk tw_result_text_ink(TwResultKind kind) {
    return kind == TW_RESULT_WIN ? TW_INK_BACKDROP : TW_INK_WHITE;
}

void tw_draw_result_band(TwCanvas *canvas, TwBox card, TwBox band, TwResultLook look) {
    const TwInk ink = ink_of(look.kind);
    tw_draw_border(canvas, card, TW_CORNER, 2, ink);
    tw_draw_box(canvas, band, TW_CORNER, ink);
    const TwBox lip = tw_cut_bottom(&band, 3, 0);
    tw_draw_box(canvas, tw_cut_bottom(&band, TW_CORNER, 0), 0, ink);
    tw_draw_box(canvas, lip, 0, tw_ink_between(ink, TW_INK_BLACK, 0.3f));
}

/* From 1 to 0, by way of a few swings. */
static float spring(float age, float swings) {
    return age < SETTLED_SECONDS ? expf(-4 * age) * cosf(TW_TURN * swings * age) : 0;
}

/* The corners are in radii, and are turned clockwise about the middle. */
static void draw_shape(TwCanvas *canvas, TwPoint middle, float radius, float angle,
                       const TwPoint *corners, size_t count, TwInk ink) {
    const TwPoint across = {cosf(angle), sinf(angle)};
    const TwPoint down = {-across.y, across.x};
    TwPoint points[STAR_CORNERS];
    for (size_t i = 0; i < count; i++) {
        points[i] =
            tw_along(tw_along(middle, across, radius * corners[i].x), down, radius * corners[i].y);
    }
    tw_draw_polygon(canvas, points, count, ink);
}

/* It spins in. */
static void draw_star(TwCanvas *canvas, TwPoint middle, float radius, float age) {
    TwPoint corners[STAR_CORNERS];
    for (int i = 0; i < STAR_CORNERS; i++) {
        const float angle = TW_TURN * (float)i / STAR_CORNERS;
        const float reach = i % 2 ? 0.31f : 0.7f;
        corners[i] = (TwPoint){reach * sinf(angle), -reach * cosf(angle)};
    }
    draw_shape(canvas, middle, radius * (1 - 0.9f * spring(age, 1.5f)), -3 * spring(age, 0),
               corners, STAR_CORNERS, TW_INK_MAIN);
}

/* It cracks, and its halves fall apart. */
static void draw_shield(TwCanvas *canvas, TwPoint middle, float radius, float age) {
    static const TwPoint halves[2][7] = {{{0, -0.6f},
                                          {-0.46f, -0.44f},
                                          {-0.44f, 0.14f},
                                          {0, 0.62f},
                                          {-0.08f, 0.28f},
                                          {0.1f, 0.02f},
                                          {-0.1f, -0.26f}},
                                         {{0, -0.6f},
                                          {0.46f, -0.44f},
                                          {0.44f, 0.14f},
                                          {0, 0.62f},
                                          {-0.08f, 0.28f},
                                          {0.1f, 0.02f},
                                          {-0.1f, -0.26f}}};
    const float broken = 1 - spring(tw_maxf(age - 0.3f, 0), 1);
    for (int half = 0; half < 2; half++) {
        const float side = half ? broken : -broken;
        draw_shape(canvas, tw_along(middle, (TwPoint){side, 0.6f * side}, 0.09f * radius), radius,
                   0.13f * side, halves[half], TW_COUNT(halves[half]), TW_INK_ALARM);
    }
}

/* They rock as scales do, and come level. */
static void draw_bars(TwCanvas *canvas, TwPoint middle, float radius, float age) {
    for (int bar = 0; bar < 2; bar++) {
        const float top = bar ? 0.1f : -0.32f;
        const TwPoint corners[] = {
            {-0.5f, top}, {0.5f, top}, {0.5f, top + 0.22f}, {-0.5f, top + 0.22f}};
        draw_shape(canvas, middle, radius, 0.8f * spring(age / 2, 3), corners, TW_COUNT(corners),
                   TW_INK_TEXT);
    }
}

void tw_draw_result_medal(TwCanvas *canvas, TwPoint middle, float radius, TwResultLook look) {
    tw_draw_disc(canvas, middle, radius, TW_INK_BACKDROP);
    tw_draw_ring(canvas, middle, 0.93f * radius, 0.07f * radius, ink_of(look.kind));
    (look.kind == TW_RESULT_WIN    ? draw_star
     : look.kind == TW_RESULT_LOSS ? draw_shield
                                   : draw_bars)(canvas, middle, radius, look.age);
}

void tw_draw_confetti(TwCanvas *canvas, TwBox card, float age) {
    static const TwPoint scrap[] = {{-1, -0.55f}, {1, -0.55f}, {1, 0.55f}, {-1, 0.55f}};
    TwRandom random = {1};
    for (uint32_t i = 0; age < CONFETTI_SECONDS && i < CONFETTI; i++) {
        const float across = tw_random_uniform(&random, -1, 1);
        const float lift = tw_random_uniform(&random, 60, 230);
        const float spin = tw_random_uniform(&random, -9, 9);
        const float flown = 1 - expf(-3.5f * age);
        const TwPoint at = {tw_box_middle(card).x + across * (0.4f * card.width + 190 * flown),
                            card.y + 12 - lift * flown + 70 * age * age};
        draw_shape(canvas, at, 6 * tw_minf(3 * (CONFETTI_SECONDS - age), 1), spin * (1 + age),
                   scrap, TW_COUNT(scrap), i % 3 ? tw_tank_ink(i) : TW_INK_WHITE);
    }
}
