/* Every pixel of random, clipped shapes against a plain model of its cover. */
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "gfx/raster.h"
#include "gfx/theme.h"
#include "support/check.h"

enum {
    WIDTH = 157,
    HEIGHT = 90,
    SHAPES = 300,
    SAMPLES = 16, /* along each side of a pixel */
};

typedef struct Sheet {
    uint8_t alpha[HEIGHT][WIDTH];
    bool given[HEIGHT][WIDTH];
    int patched; /* pixels */
} Sheet;

typedef void DrawShape(TwCanvas *canvas, TwRandom *random);
typedef float Cover(const TwDraw *draw, const TwPoint *points, TwPoint pixel);

static void put(Sheet *sheet, int x, int y, uint8_t alpha) {
    assert_true(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && !sheet->given[y][x]);
    sheet->given[y][x] = true;
    sheet->alpha[y][x] = alpha;
}

static void take_even(void *sheet, TwRect rect, uint8_t alpha) {
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            put(sheet, x, y, alpha);
        }
    }
}

static void take_patch(void *context, const TwCoverPatch *patch) {
    Sheet *sheet = context;
    const TwRect rect = patch->rect;
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            put(sheet, x, y, patch->alpha[y - rect.top][x - rect.left]);
            sheet->patched++;
        }
    }
}

static void cut_last(Sheet *sheet, TwRaster *raster, const TwCanvas *canvas) {
    memset(sheet, 0, sizeof *sheet);
    tw_raster_shape(raster, canvas, &canvas->draws[canvas->draw_count - 1],
                    (TwCoverSink){take_even, take_patch, sheet});
}

static TwPoint any_point(TwRandom *random) {
    const float x = tw_random_uniform(random, -40, WIDTH + 40);
    const float y = tw_random_uniform(random, -40, HEIGHT + 40);
    return tw_random_below(random, 4) ? (TwPoint){x, y} : (TwPoint){10 * rintf(x / 10), 30.5f};
}

static void check(DrawShape *draw_shape, Cover *cover, double tolerance) {
    TwCanvas canvas = {0};
    TwRaster raster = {0};
    TwRandom random = {5};
    Sheet sheet;
    for (int shape = 0; shape < SHAPES;) {
        const TwBox all = tw_canvas_begin(&canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK);
        tw_canvas_clip(&canvas, tw_box_inset(all, (float)(shape % 23), (float)(shape % 7)));
        draw_shape(&canvas, &random);
        if (canvas.draw_count != 2) {
            continue;
        }
        shape++;
        cut_last(&sheet, &raster, &canvas);
        const TwDraw *draw = &canvas.draws[1];
        const TwPoint *points = canvas.data ? tw_canvas_data(&canvas, draw) : (const TwPoint[3]){0};
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const TwRect pixel =
                    tw_rect_intersection(canvas.clip, (TwRect){x, y, x + 1, y + 1});
                const TwPoint middle = {(float)x + 0.5f, (float)y + 0.5f};
                assert_near(sheet.alpha[y][x] / 255.0,
                            tw_rect_is_empty(pixel) ? 0 : cover(draw, points, middle), tolerance);
            }
        }
    }
    tw_raster_free(&raster);
    tw_canvas_free(&canvas);
}

static void draw_box(TwCanvas *canvas, TwRandom *random) {
    const TwPoint middle = any_point(random);
    const float width = expf(tw_random_uniform(random, -1, 5));
    const float height = expf(tw_random_uniform(random, -1, 5));
    const float radius = tw_maxf(tw_random_uniform(random, -10, 30), 0);
    const float thickness = tw_maxf(tw_random_uniform(random, -10, 20), 0);
    if (tw_random_below(random, 2)) {
        tw_draw_border(canvas, tw_box_around(middle, width, height), radius, thickness,
                       TW_INK_WHITE);
    } else {
        tw_draw_ring(canvas, middle, width, thickness, TW_INK_WHITE);
    }
}

/* From the distance to the box that the corners' middles span. */
static float box_cover(const TwDraw *draw, const TwPoint *points, TwPoint pixel) {
    (void)points;
    const TwBox core = tw_box_inset(draw->box, draw->radius, draw->radius);
    const float x = tw_maxf(core.x - pixel.x, pixel.x - core.x - core.width);
    const float y = tw_maxf(core.y - pixel.y, pixel.y - core.y - core.height);
    const float depth =
        draw->radius + 0.5f - hypotf(tw_maxf(x, 0), tw_maxf(y, 0)) - tw_minf(tw_maxf(x, y), 0);
    return tw_clampf(depth, 0, 1) -
           (draw->thickness > 0 ? tw_clampf(depth - draw->thickness, 0, 1) : 0);
}

static void draw_path(TwCanvas *canvas, TwRandom *random) {
    TwPoint points[4];
    for (size_t i = 0; i < TW_COUNT(points); i++) {
        points[i] = any_point(random);
    }
    const size_t count = 2 + tw_random_below(random, 3);
    tw_draw_path(canvas, points, count, expf(tw_random_uniform(random, 0, 3)), TW_INK_WHITE);
}

static float path_cover(const TwDraw *draw, const TwPoint *points, TwPoint pixel) {
    float nearest = INFINITY;
    for (size_t i = 1; i < draw->size / sizeof *points; i++) {
        nearest = tw_minf(nearest, tw_segment_distance(pixel, points[i - 1], points[i]));
    }
    return tw_clampf(draw->thickness / 2 + 0.5f - nearest, 0, 1);
}

static void draw_triangle(TwCanvas *canvas, TwRandom *random) {
    TwPoint points[3];
    for (size_t i = 0; i < TW_COUNT(points); i++) {
        points[i] = any_point(random);
    }
    tw_draw_polygon(canvas, points, 3, TW_INK_WHITE);
}

static bool is_inside(const TwPoint *corners, TwPoint point) {
    int sides = 0;
    for (int i = 0; i < 3; i++) {
        const TwPoint edge = tw_way(corners[i], corners[(i + 1) % 3]);
        const TwPoint way = tw_way(corners[i], point);
        sides += edge.x * way.y > edge.y * way.x ? 1 : edge.x * way.y < edge.y * way.x ? -1 : 0;
    }
    return sides == 3 || sides == -3;
}

static float triangle_cover(const TwDraw *draw, const TwPoint *points, TwPoint pixel) {
    (void)draw;
    float nearest = INFINITY;
    for (int i = 0; i < 3; i++) {
        nearest = tw_minf(nearest, tw_segment_distance(pixel, points[i], points[(i + 1) % 3]));
    }
    const int samples = nearest < 1 ? SAMPLES : 1;
    int inside = 0;
    for (int y = 0; y < samples; y++) {
        for (int x = 0; x < samples; x++) {
            inside +=
                is_inside(points, (TwPoint){pixel.x + ((float)x + 0.5f) / (float)samples - 0.5f,
                                            pixel.y + ((float)y + 0.5f) / (float)samples - 0.5f});
        }
    }
    return (float)inside / (float)(samples * samples);
}

static void boxes_and_rings(void **state) {
    (void)state;
    check(draw_box, box_cover, 1 / 255.0);
}

static void paths(void **state) {
    (void)state;
    check(draw_path, path_cover, 1 / 255.0);
}

static void polygons(void **state) {
    (void)state;
    check(draw_triangle, triangle_cover, 1.5 / SAMPLES);
}

static void only_an_outline_needs_patches(void **state) {
    (void)state;
    TwCanvas canvas = {0};
    TwRaster raster = {0};
    Sheet sheet;
    const TwBox all = tw_canvas_begin(&canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK);
    cut_last(&sheet, &raster, &canvas);
    assert_int_equal(sheet.patched, 0);
    tw_draw_border(&canvas, all, 8, 1, TW_INK_WHITE);
    cut_last(&sheet, &raster, &canvas);
    assert_in_range(sheet.patched, 1, 4 * 12 * 12);
    tw_draw_line(&canvas, (TwPoint){0, 0}, (TwPoint){WIDTH, HEIGHT}, 1, TW_INK_WHITE);
    cut_last(&sheet, &raster, &canvas);
    assert_in_range(sheet.patched, WIDTH, WIDTH * HEIGHT / 4);
    tw_raster_free(&raster);
    tw_canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_and_rings),
        cmocka_unit_test(paths),
        cmocka_unit_test(polygons),
        cmocka_unit_test(only_an_outline_needs_patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
