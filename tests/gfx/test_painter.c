/* The rasteriser against exact areas, and repainting only what changed against painting it all. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "gfx/image_file.h"
#include "gfx/painter.h"
#include "gfx/text.h"
#include "support/scratch.h"
#include "view/camera.h"

enum {
    WIDTH = 150,
    HEIGHT = 110,
    PIXELS = WIDTH * HEIGHT,
    SHAPES = 24,
};

typedef struct Fixture {
    TwCanvas canvas;
    TwPainter painter;
} Fixture;

static Fixture open_fixture(void) {
    TwError error;
    Fixture fixture = {.canvas.fonts = tw_fonts_open(&error)};
    assert_non_null(fixture.canvas.fonts);
    tw_canvas_begin(&fixture.canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK);
    return fixture;
}

static void close_fixture(Fixture *fixture) {
    tw_canvas_free(&fixture->canvas);
    tw_painter_free(&fixture->painter);
}

/* Of white on black, in pixels, of which SDL rounds each down. It begins another frame. */
static double painted_area(Fixture *fixture) {
    tw_painter_paint(&fixture->painter, &fixture->canvas);
    double area = 0;
    for (int i = 0; i < PIXELS; i++) {
        area += (fixture->painter.image.pixels[i] & 255) / 255.0;
    }
    tw_canvas_begin(&fixture->canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK);
    return area;
}

static void shapes_cover_their_exact_areas(void **state) {
    (void)state;
    Fixture fixture = open_fixture();
    TwCanvas *canvas = &fixture.canvas;
    const TwPoint dart[] = {{10.3f, 10.6f}, {110.3f, 50.6f}, {10.3f, 90.6f}, {40.3f, 50.6f}};
    tw_draw_polygon(canvas, dart, TW_COUNT(dart), TW_INK_WHITE);
    assert_near(painted_area(&fixture), 80 * 70 / 2.0, 2);
    tw_draw_polygon(canvas, (TwPoint[]){{-900, -900}, {960, -900}, {-900, 960}}, 3, TW_INK_WHITE);
    assert_near(painted_area(&fixture), 60 * 60 / 2.0, 1);
    tw_draw_disc(canvas, (TwPoint){70.2f, 50.7f}, 30, TW_INK_WHITE);
    assert_near(painted_area(&fixture), TW_PI * 900, 2);
    tw_draw_ring(canvas, (TwPoint){70.2f, 50.7f}, 30, 2, TW_INK_WHITE);
    assert_near(painted_area(&fixture), TW_PI * (900 - 784), 2);
    tw_draw_line(canvas, (TwPoint){20, 20}, (TwPoint){100, 80}, 4, TW_INK_WHITE);
    assert_near(painted_area(&fixture), 400 + TW_PI * 4, 4);
    tw_canvas_clip(canvas, (TwBox){5, 5, 20, 10});
    tw_draw_box(canvas, (TwBox){0, 0, 100, 100}, 0, tw_ink_faded(TW_INK_WHITE, 0.5f));
    assert_near(painted_area(&fixture), 100, 1);
    tw_draw_disc(canvas, (TwPoint){NAN, INFINITY}, NAN, TW_INK_WHITE);
    tw_draw_line(canvas, (TwPoint){NAN, NAN}, (TwPoint){-1e30f, -5}, 2, TW_INK_WHITE);
    assert_near(painted_area(&fixture), 0, 0);
    close_fixture(&fixture);
}

static void draw_shape(TwCanvas *canvas, uint64_t key) {
    TwRandom random = {key};
    TwPoint points[4];
    for (size_t i = 0; i < TW_COUNT(points); i++) {
        points[i].x = tw_random_uniform(&random, -20, WIDTH + 20);
        points[i].y = tw_random_uniform(&random, -20, HEIGHT + 20);
    }
    const TwInk ink = tw_ink_faded(tw_tank_ink(tw_random_below(&random, 8)), 0.7f);
    const float size = tw_random_uniform(&random, 1, 14);
    const TwBox box = tw_box_around(points[0], 3 * size, 2 * size);
    const uint32_t kind = tw_random_below(&random, 6);
    if (kind == 0) {
        tw_draw_polygon(canvas, points, 3, ink);
    } else if (kind == 1) {
        tw_draw_path(canvas, points, 4, size / 3, ink);
    } else if (kind == 2) {
        tw_draw_border(canvas, box, 5, 2, ink);
    } else if (kind == 3) {
        tw_draw_glow(canvas, points[0], size, ink);
    } else if (kind == 4) {
        tw_draw_cells(canvas, box, (TwInk[]){ink, TW_INK_WALL}, 2, 1);
    } else {
        tw_draw_text(canvas, points[0], tw_text_inked(TW_TEXT_BODY, ink), "Größe 12");
    }
}

static int largest_difference(const uint32_t *a, const uint32_t *b) {
    int largest = 0;
    for (int i = 0; i < 3 * PIXELS; i++) {
        const int shift = 8 * (i % 3);
        const int apart = abs((int)(a[i / 3] >> shift & 255) - (int)(b[i / 3] >> shift & 255));
        largest = apart > largest ? apart : largest;
    }
    return largest;
}

static void repainting_leaves_nothing_stale(void **state) {
    (void)state;
    Fixture fixture = open_fixture();
    TwRandom random = {1};
    uint64_t keys[SHAPES] = {0};
    for (int frame = 0; frame < 120; frame++) {
        keys[frame % SHAPES] = tw_random_bits(&random);
        tw_canvas_begin(&fixture.canvas, WIDTH, HEIGHT, 1, TW_INK_BACKDROP);
        for (int i = 0; i < SHAPES; i++) {
            draw_shape(&fixture.canvas, keys[i]);
        }
        TwPainter fresh = {0};
        tw_painter_paint(&fresh, &fixture.canvas);
        tw_painter_paint(&fixture.painter, &fixture.canvas);
        assert_int_equal(largest_difference(fresh.image.pixels, fixture.painter.image.pixels), 0);
        assert_false(tw_painter_paint(&fixture.painter, &fixture.canvas));
        tw_painter_free(&fresh);
    }
    tw_draw_box(&fixture.canvas, (TwBox){40, 70, 4, 4}, 0, TW_INK_WHITE);
    assert_true(tw_painter_paint(&fixture.painter, &fixture.canvas));
    close_fixture(&fixture);
}

static void text_keeps_to_its_box(void **state) {
    (void)state;
    static const char *const texts[] = {"Several words that need more than one line",
                                        "/a/path/with/no/space/at/which/to/break", "cut \xe2\x80",
                                        "\xff\xfe bytes that are no UTF-8 \xc3"};
    Fixture fixture = open_fixture();
    const TwBox box = {20, 5, 70, 20};
    for (size_t i = 0; i < TW_COUNT(texts); i++) {
        tw_draw_text_in(&fixture.canvas, box, TW_TEXT_BODY, texts[i]);
        tw_draw_paragraph(&fixture.canvas, box, TW_TEXT_BODY, texts[i]);
        for (size_t draw = 1; draw < fixture.canvas.draw_count; draw++) {
            assert_true(fixture.canvas.draws[draw].box.width <= box.width + 0.5f);
        }
        assert_true(painted_area(&fixture) > 20);
    }
    assert_true(tw_paragraph_box(&fixture.canvas, 70, TW_TEXT_BODY, texts[0]).height > 3 * TW_FONT);
    close_fixture(&fixture);
}

/* ImageMagick decodes the file, which must have that many frames. Compares the last of them. */
static int difference_from_decoded(const uint32_t *pixels, const char *path, size_t frames) {
    char command[80];
    snprintf(command, sizeof command, "convert %s -coalesce -depth 8 rgba:decoded", path);
    assert_int_equal(system(command), 0);
    TwBuffer file = read_file("decoded");
    assert_int_equal(file.size, frames * 4 * PIXELS);
    const uint8_t *rgba = (const uint8_t *)file.data + (frames - 1) * 4 * PIXELS;
    uint32_t *decoded = tw_alloc(PIXELS, sizeof *decoded);
    for (int i = 0; i < PIXELS; i++, rgba += 4) {
        decoded[i] = tw_pixel_of((TwInk){rgba[0], rgba[1], rgba[2], 255});
    }
    const int difference = largest_difference(pixels, decoded);
    free(decoded);
    tw_buffer_free(&file);
    return difference;
}

static void files_decode_to_what_was_painted(void **state) {
    (void)state;
    Fixture fixture = open_fixture();
    const TwImage *image = &fixture.painter.image;
    TwGif *gif = NULL;
    for (int frame = 0; frame < 3; frame++) {
        tw_canvas_begin(&fixture.canvas, WIDTH, HEIGHT, 1, TW_INK_FLOOR);
        /* The last frame brings a colour that the first palette lacks. */
        tw_draw_disc(&fixture.canvas, (TwPoint){30.3f * (float)frame, 50}, 20,
                     tw_tank_ink((uint32_t)frame + 1));
        tw_painter_paint(&fixture.painter, &fixture.canvas);
        gif = gif ? gif : tw_gif_begin(image, 1);
        tw_gif_add(gif, image, 5);
    }
    TwError error;
    assert_works(tw_gif_finish(gif, "a.gif", &error));
    assert_works(tw_image_save(image, "a.png", &error));
    assert_refused(tw_image_save(image, "missing/a.png", &error), "missing/a.png");

    assert_int_equal(difference_from_decoded(image->pixels, "a.png", 1), 0);
    assert_in_range(difference_from_decoded(image->pixels, "a.gif", 3), 0, 8);
    close_fixture(&fixture);
}

/* Discs move, stand still and leave, and then the floor changes, which needs a new palette. The
 * image is twice as wide as the GIF, and its last column is left over. */
static void every_frame_of_a_gif_is_whole(void **state) {
    (void)state;
    static const float PLACES[] = {10, 31, 31, 64, -50, 10, 88};
    const int width = 2 * WIDTH + 1;
    const TwImage large = {width, 2 * HEIGHT,
                           tw_alloc((size_t)width * 2 * HEIGHT, sizeof(uint32_t))};
    for (size_t frames = 1; frames <= TW_COUNT(PLACES); frames++) {
        Fixture fixture = open_fixture();
        const TwImage *image = &fixture.painter.image;
        TwGif *gif = NULL;
        for (size_t frame = 0; frame < frames; frame++) {
            tw_canvas_begin(&fixture.canvas, WIDTH, HEIGHT, 1,
                            frame < 5 ? TW_INK_FLOOR : tw_tank_ink(3));
            tw_draw_disc(&fixture.canvas, (TwPoint){PLACES[frame], 50}, 20, tw_tank_ink(1));
            tw_draw_box(&fixture.canvas, (TwBox){WIDTH - 1, (float)frame, 1, 1}, 0, TW_INK_WHITE);
            tw_painter_paint(&fixture.painter, &fixture.canvas);
            for (int i = 0; i < 4 * PIXELS; i++) {
                const int x = i % (2 * WIDTH), y = i / (2 * WIDTH);
                large.pixels[y * width + x] = image->pixels[y / 2 * WIDTH + x / 2];
            }
            gif = gif ? gif : tw_gif_begin(&large, 2);
            tw_gif_add(gif, &large, 5);
        }
        TwError error;
        assert_works(tw_gif_finish(gif, "a.gif", &error));
        assert_in_range(difference_from_decoded(image->pixels, "a.gif", frames), 0, 8);
        close_fixture(&fixture);
    }
    free(large.pixels);
}

static void the_camera_follows_the_rules_of_the_arena(void **state) {
    (void)state;
    const TwArena arena = {.width = 140, .height = 80};
    const TwBox box = {10, 20, 700, 400};
    TwCamera camera = {0};
    TwSurface surface = tw_camera_surface(camera, NULL, &arena, box);
    assert_near(tw_apart(tw_to_canvas(&surface, (TwPoint){0, 0}), (TwPoint){10, 420}), 0, 1e-3);
    const TwSurface southward = tw_body_surface(&surface, (TwPoint){70, 40}, TW_TURN / 4);
    assert_near(tw_apart(tw_to_canvas(&southward, (TwPoint){2, 1}), (TwPoint){365, 230}), 0, 1e-3);

    const TwPoint pivot = {500, 120};
    const TwPoint place = tw_from_canvas(&surface, pivot);
    tw_camera_zoom(&camera, &arena, box, pivot, 1.5f);
    surface = tw_camera_surface(camera, NULL, &arena, box);
    assert_near(tw_apart(tw_to_canvas(&surface, place), pivot), 0, 1e-2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_exact_areas),
        cmocka_unit_test(repainting_leaves_nothing_stale),
        cmocka_unit_test(text_keeps_to_its_box),
        scratch_test(files_decode_to_what_was_painted),
        scratch_test(every_frame_of_a_gif_is_whole),
        cmocka_unit_test(the_camera_follows_the_rules_of_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
