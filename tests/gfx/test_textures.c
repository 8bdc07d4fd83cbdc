/* Keeping, changing and drawing textures. */
#include "base/memory.h"
#include "gfx/marks.h"
#include "gfx/painter.h"
#include "gfx/texture.h"
#include "gfx/theme.h"
#include "support/check.h"

enum {
    SIDE = 100
};

/* A white rectangle of 20 by 10 pixels in its middle. */
static void make_bar(TwTexture *texture, const void *context) {
    (void)context;
    mark_texture(texture, (TwRect){10, 15, 30, 25}, TW_INK_WHITE);
}

static TwTexture *begin_with_bar(TwCanvas *canvas) {
    tw_canvas_begin(canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    return tw_canvas_texture(canvas, 7, 40, 40, make_bar, NULL);
}

static double painted_area(TwPainter *painter, const TwCanvas *canvas) {
    tw_painter_paint(painter, canvas);
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        area += (painter->image.pixels[i] & 255) / 255.0;
    }
    return area;
}

static void a_texture_is_stretched_turned_tinted_and_changed(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    const TwBox box = {10.3f, 10.6f, 80, 80};
    tw_draw_texture(&canvas, begin_with_bar(&canvas), box, TW_INK_WHITE);
    assert_near(painted_area(&painter, &canvas), 800, 8);
    tw_draw_sprite(&canvas, begin_with_bar(&canvas), box, 1, tw_ink_faded(TW_INK_WHITE, 0.5f));
    assert_near(painted_area(&painter, &canvas), 400, 8);
    TwTexture *bar = begin_with_bar(&canvas);
    mark_texture(bar, (TwRect){10, 4, 30, 6}, TW_INK_WHITE);
    tw_draw_texture(&canvas, bar, box, TW_INK_WHITE);
    assert_near(painted_area(&painter, &canvas), 800 + 4 * 40, 10);
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
}

/* Of the light, from the left. */
static double painted_middle(TwPainter *painter, const TwCanvas *canvas) {
    const double area = painted_area(painter, canvas);
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum += (painter->image.pixels[i] & 255) / 255.0 * (i % SIDE + 0.5);
    }
    return sum / area;
}

static void a_texture_moves_by_less_than_a_pixel(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    for (int step = 0; step < 20; step++) {
        const TwPoint middle = {50 + 0.1f * (float)step, 50};
        tw_draw_sprite(&canvas, begin_with_bar(&canvas), tw_box_around(middle, 80, 80),
                       (float)(step % 2), TW_INK_WHITE);
        assert_near(painted_middle(&painter, &canvas), middle.x, 0.02);
    }
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
}

static void clear_pixels_leave_no_dark_rim(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    const TwTexture *bar = begin_with_bar(&canvas);
    tw_draw_box(&canvas, (TwBox){0, 0, SIDE, SIDE}, 0, TW_INK_WHITE);
    tw_draw_sprite(&canvas, bar, (TwBox){-20, -20, 140, 140}, 0.4f, TW_INK_WHITE);
    assert_near(painted_area(&painter, &canvas), SIDE * SIDE, 4);
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
}

static void any_box_can_be_drawn(void **state) {
    (void)state;
    static const float SIZES[] = {0, -5, 1e-30f, 0.02f, 1e5f, 1e30f, INFINITY, NAN};
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    for (size_t i = 0; i < 2 * TW_COUNT(SIZES); i++) {
        const float size = SIZES[i / 2];
        tw_draw_sprite(&canvas, begin_with_bar(&canvas),
                       tw_box_around((TwPoint){50, 50}, size, size), (float)(i % 2), TW_INK_WHITE);
        const double area = painted_area(&painter, &canvas);
        if (size != 1e30f) { /* at which floats no longer tell one pixel from another */
            assert_near(area, size == 1e5f ? SIDE * SIDE : 0, 0);
        }
    }
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
}

static void a_texture_is_kept_until_it_is_long_unused(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    begin_with_bar(&canvas)->stage = 5;
    const uint64_t serial = begin_with_bar(&canvas)->serial;
    for (int frame = 0; frame < 5000; frame++) {
        assert_int_equal(begin_with_bar(&canvas)->stage, 5);
        tw_canvas_texture(&canvas, 8 + (uint64_t)frame % 9, 1, 1, make_bar, NULL);
        assert_true(tw_texture_store_has(&canvas.textures, serial));
    }
    for (int frame = 0; frame < 5000; frame++) {
        tw_canvas_begin(&canvas, SIDE, SIDE, 1, TW_INK_BLACK);
    }
    assert_int_equal(begin_with_bar(&canvas)->stage, 0);
    assert_false(tw_texture_store_has(&canvas.textures, serial));
    tw_canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_is_stretched_turned_tinted_and_changed),
        cmocka_unit_test(a_texture_moves_by_less_than_a_pixel),
        cmocka_unit_test(clear_pixels_leave_no_dark_rim),
        cmocka_unit_test(any_box_can_be_drawn),
        cmocka_unit_test(a_texture_is_kept_until_it_is_long_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
