/* A graphics card must show what the software renderer does. Mesa stands in for the card. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "gfx/marks.h"
#include "gfx/painter.h"
#include "gfx/text.h"
#include "gfx/texture.h"
#include "support/scratch.h"

enum {
    WIDTH = 331,
    HEIGHT = 203,
    PIXELS = WIDTH * HEIGHT,
    TOLERANCE = 8, /* of 255, for several clear layers that each renderer rounds in its own way */
};

typedef struct Pair {
    SDL_Window *window;
    TwCanvas canvas;
    TwPainter card, software;
    uint32_t shown[PIXELS];
} Pair;

static int open_pair(void **state) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, *state, SDL_HINT_OVERRIDE);
    Pair *pair = *state = tw_alloc(1, sizeof *pair);
    assert_int_equal(SDL_VideoInit("offscreen"), 0);
    pair->window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0);
    pair->card.window = SDL_CreateRenderer(pair->window, -1, SDL_RENDERER_ACCELERATED);
    if (!pair->card.window) {
        fail_msg("no accelerated renderer: %s", SDL_GetError());
    }
    TwError error;
    assert_works(tw_canvas_open(&pair->canvas, &error));
    return 0;
}

static int close_pair(void **state) {
    Pair *pair = *state;
    tw_painter_free(&pair->card);
    tw_painter_free(&pair->software);
    tw_canvas_free(&pair->canvas);
    SDL_DestroyRenderer(pair->card.window);
    SDL_DestroyWindow(pair->window);
    SDL_VideoQuit();
    free(pair);
    return 0;
}

static void assert_alike(Pair *pair) {
    assert_true(tw_painter_paint(&pair->card, &pair->canvas));
    tw_painter_paint(&pair->software, &pair->canvas);
    assert_int_equal(SDL_RenderReadPixels(pair->card.window, NULL, SDL_PIXELFORMAT_RGB888,
                                          pair->shown, WIDTH * sizeof(uint32_t)),
                     0);
    for (int i = 0; i < 3 * PIXELS; i++) {
        const int shift = 8 * (i % 3);
        const uint32_t shown = pair->shown[i / 3];
        const uint32_t wanted = pair->software.image.pixels[i / 3];
        if (abs((int)(shown >> shift & 255) - (int)(wanted >> shift & 255)) > TOLERANCE) {
            fail_msg("at %d, %d the card shows %06x, not %06x", i / 3 % WIDTH, i / 3 / WIDTH,
                     shown & 0xffffff, wanted);
        }
    }
}

static void make_ground(TwTexture *texture, const void *context) {
    (void)context;
    for (int i = 0; i < texture->width * texture->height; i++) {
        texture->pixels[i] = (TwInk){(uint8_t)(i * 7), (uint8_t)(i / 31), 90, 255};
    }
}

static void make_dart(TwTexture *texture, const void *context) {
    (void)context;
    mark_texture(texture, (TwRect){2, 2, 9, 18}, tw_ink_faded(TW_INK_FIRE, 0.6f));
    mark_texture(texture, (TwRect){9, 7, 30, 13}, TW_INK_FIRE);
}

static TwTexture *ground_of(TwCanvas *canvas) {
    return tw_canvas_texture(canvas, 1, 250, 150, make_ground, NULL);
}

static void draw_scene(TwCanvas *canvas, float time) {
    const TwBox all = tw_canvas_begin(canvas, WIDTH, HEIGHT, 1, TW_INK_BACKDROP);
    tw_canvas_clip(canvas, tw_box_inset(all, 7, 5));
    tw_draw_texture(canvas, ground_of(canvas), (TwBox){-20.3f - time, -9.1f, 400 + time, 190.2f},
                    TW_INK_WHITE);
    const TwInk cells[] = {TW_INK_ALARM, TW_INK_WALL, TW_INK_ACCENT, TW_INK_FIRE};
    tw_draw_cells(canvas, (TwBox){250, 20, 90, 40}, cells, 2, 2);
    tw_draw_gradient(canvas, (TwBox){200, 140, 90, 50}, cells, 2, 2);
    tw_draw_box(canvas, (TwBox){20, 20, 120, 60}, 9, tw_ink_faded(TW_INK_PANEL, 0.8f));
    tw_draw_border(canvas, (TwBox){20, 20, 120, 60}, 9, 1, TW_INK_ACCENT);
    tw_draw_text(canvas, (TwPoint){1.3f + time, 50}, TW_TEXT_TITLE, "Größe 12, and more");
    tw_draw_ring(canvas, (TwPoint){150 + time, 100}, 110, 30, tw_ink_faded(TW_INK_ALARM, 0.4f));
    tw_draw_polygon(canvas, (const TwPoint[]){{-9, 90}, {200 + time, 99}, {60, 260}}, 3,
                    tw_ink_faded(TW_INK_ACCENT, 0.6f));
    tw_draw_line(canvas, (TwPoint){0, time}, (TwPoint){340, 170}, 1.5f, TW_INK_WHITE);
    tw_draw_glow(canvas, (TwPoint){310 + time, 100}, 40, TW_INK_FIRE);
    tw_draw_sprite(canvas, tw_canvas_texture(canvas, 2, 32, 20, make_dart, NULL),
                   (TwBox){170.4f, 60, 70, 44}, time, (TwInk){255, 128, 200, 220});
}

/* So many frames fill the atlas several times. */
static void a_moving_scene_looks_alike(void **state) {
    Pair *pair = *state;
    for (int frame = 0; frame < 80; frame++) {
        draw_scene(&pair->canvas, 0.37f * (float)frame);
        assert_alike(pair);
        assert_false(tw_painter_paint(&pair->card, &pair->canvas));
    }
}

/* The layers of grey have more pixels than it, and the squares are more shapes than are kept. */
static void a_frame_may_outgrow_the_atlas(void **state) {
    Pair *pair = *state;
    TwCanvas *canvas = &pair->canvas;
    const TwBox all = tw_canvas_begin(canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK);
    for (int layer = 0; layer < 20; layer++) {
        const uint8_t grey = (uint8_t)(10 * layer);
        tw_draw_cells(canvas, tw_box_inset(all, (float)layer, 0), &(TwInk){grey, grey, grey, 255},
                      1, 1);
    }
    for (int y = 0; y < HEIGHT - 1; y++) {
        for (int x = y % 2; x < WIDTH; x += 2) {
            tw_draw_box(canvas, (TwBox){(float)x, (float)y, 1, 1}, 0, TW_INK_WHITE);
        }
    }
    assert_alike(pair);
    for (int i = 0; i < PIXELS; i++) {
        const int x = i % WIDTH;
        const int y = i / WIDTH;
        const int layer = SDL_min(SDL_min(x, WIDTH - 1 - x), 19);
        assert_int_equal(pair->software.image.pixels[i],
                         y < HEIGHT - 1 && x % 2 == y % 2 ? 0xffffff : 0x0a0a0a * layer);
    }
}

static void the_card_learns_of_few_marks_and_of_many(void **state) {
    Pair *pair = *state;
    TwRandom random = {1};
    static const int MARKS[] = {0, 1, 5, TW_TEXTURE_CHANGES, TW_TEXTURE_CHANGES + 9, 2};
    for (size_t frame = 0; frame < TW_COUNT(MARKS); frame++) {
        for (int mark = 0; mark < MARKS[frame]; mark++) {
            const int x = (int)tw_random_uniform(&random, -2, 250);
            const int y = (int)tw_random_uniform(&random, -2, 150);
            mark_texture(ground_of(&pair->canvas), (TwRect){x, y, x + 5, y + 3},
                         tw_tank_ink((uint32_t)frame));
        }
        draw_scene(&pair->canvas, 0);
        assert_alike(pair);
    }
}

static void a_freed_painter_draws_on_a_new_device(void **state) {
    Pair *pair = *state;
    draw_scene(&pair->canvas, 1);
    assert_alike(pair);
    tw_painter_free(&pair->card);
    SDL_DestroyRenderer(pair->card.window);
    pair->card.window = SDL_CreateRenderer(pair->window, -1, SDL_RENDERER_ACCELERATED);
    assert_alike(pair);
}

#define on_driver(test, driver)                                                                    \
    cmocka_unit_test_prestate_setup_teardown(test, open_pair, close_pair, driver)

int main(void) {
    const struct CMUnitTest tests[] = {
        on_driver(a_moving_scene_looks_alike, "opengl"),
        on_driver(a_moving_scene_looks_alike, "opengles2"),
        on_driver(the_card_learns_of_few_marks_and_of_many, "opengl"),
        on_driver(the_card_learns_of_few_marks_and_of_many, "opengles2"),
        on_driver(a_frame_may_outgrow_the_atlas, "opengl"),
        on_driver(a_freed_painter_draws_on_a_new_device, "opengl"),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fflush(NULL);
    _Exit(failures); /* Mesa does not free all its memory, so no leaks are looked for */
}
