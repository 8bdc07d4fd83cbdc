/* The colours of families, their chart, the wheel and the trail map, against the crowd they show.
 */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chart/crowd_charts.h"
#include "gfx/painter.h"
#include "run/survival_run.h"
#include "store/recipe_file.h"
#include "support/scratch.h"
#include "view/crowd_view.h"
#include "view/wheel_view.h"

/* Its lives are short, so that families come and go. */
static TwSurvival *hasty_crowd(int steps) {
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error));
    recipe.first.survival.energy /= 10;
    TwSurvival *survival = tw_survival_create(
        tw_crowd_create(&recipe.first, tw_recipe_arena(&recipe, recipe.first.arena), 1));
    tw_recipe_free(&recipe);
    while (steps-- > 0) {
        tw_survival_step(survival);
    }
    return survival;
}

static bool same_ink(TwInk a, TwInk b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static uint32_t members_of(const TwCrowd *crowd, uint64_t family) {
    uint32_t members = 0;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        members += crowd->slots[slot].alive && crowd->slots[slot].life.family == family;
    }
    return members;
}

static void large_families_differ_in_colour_and_keep_it(void **state) {
    (void)state;
    TwSurvival *survival = hasty_crowd(0);
    const TwCrowd *crowd = tw_survival_crowd(survival);
    TwCrowdScene *scene = tw_alloc(1, sizeof *scene);
    tw_crowd_scene_init(scene, survival);
    uint32_t pairs = 0;
    uint32_t alike = 0;
    TwFamilyColour first = {0};
    TwInk first_ink = {0};
    for (int step = 1; step <= 4000; step++) {
        tw_survival_step(survival);
        tw_crowd_scene_step(scene, survival, 1);
        tw_crowd_scene_note_lives(scene, survival);
        if (!first.family && scene->colours.count > 0) {
            first = scene->colours.assigned[0];
            first_ink = tw_family_ink(&scene->colours, first.family);
        }
        for (uint32_t a = 0; step % 100 == 0 && a < crowd->settings.rules.tanks; a++) {
            const uint64_t family = crowd->slots[a].life.family;
            assert_true(
                same_ink(scene->shown.paints[a].hull, tw_family_ink(&scene->colours, family)));
            for (uint32_t b = 0; b < a && members_of(crowd, family) >= 8; b++) {
                const uint64_t other = crowd->slots[b].life.family;
                if (other != family && members_of(crowd, other) >= 8) {
                    pairs++;
                    alike += same_ink(scene->shown.paints[a].hull, scene->shown.paints[b].hull);
                }
            }
        }
    }
    assert_true(pairs > 1000);
    assert_int_equal(alike, 0);
    assert_true(same_ink(first_ink, tw_family_ink(&scene->colours, first.family)));
    tw_crowd_scene_free(scene);
    free(scene);
    tw_survival_destroy(survival);
}

static TwInk ink_of_id(const void *context, uint64_t family) {
    (void)context;
    return (TwInk){(uint8_t)family, (uint8_t)(family >> 8), (uint8_t)(family >> 16), 255};
}

static void each_band_is_as_thick_as_its_family_was_large(void **state) {
    (void)state;
    TwSurvival *survival = hasty_crowd(2400);
    const TwCrowd *crowd = tw_survival_crowd(survival);
    const TwCensus *census = &crowd->census;
    TwPicture picture = {0};
    const TwChartStyle style = {{0, 0, 1000, 700}, 12, &TW_CHART_DARK, NULL};
    const TwChartFrame frame = tw_chart_families(&picture, &style, crowd, ink_of_id, NULL);
    uint32_t drawn[TW_MAX_PERIODS] = {0};
    for (const TwChartMark *mark = picture.marks; mark < picture.marks + picture.mark_count;
         mark++) {
        for (size_t i = 0; mark->kind == TW_MARK_BAND && i < mark->count; i += 2) {
            double x = 0;
            double top = 0;
            double bottom = 0;
            tw_chart_value(&frame, picture.points[mark->first + i], &x, &top);
            tw_chart_value(&frame, picture.points[mark->first + i + 1], &x, &bottom);
            const uint32_t period = tw_chart_period_at(census, x);
            for (long tank = lround(bottom); x > 0 && tank < lround(top); tank++) {
                assert_true(
                    same_ink(mark->ink, ink_of_id(NULL, census->periods[period].families[tank])));
                drawn[period]++;
            }
        }
    }
    assert_int_equal(census->period_count, 48);
    for (uint32_t period = 0; period < census->period_count; period++) {
        assert_int_equal(drawn[period], census->periods[period].living);
    }
    tw_picture_free(&picture);
    tw_survival_destroy(survival);
}

static void a_slice_is_as_wide_as_its_life_was_long(void **state) {
    (void)state;
    enum {
        PROBES = 10000
    };
    TwSurvival *survival = hasty_crowd(300);
    const TwGenePool *pool = &tw_survival_crowd(survival)->pool;
    const TwWheel wheel = tw_wheel_layout(tw_survival_crowd(survival), (TwBox){10, 20, 200, 200});
    uint32_t hits[TW_MAX_POOL] = {0};
    for (int i = 0; i < PROBES; i++) {
        const uint32_t member =
            tw_wheel_slice_at(&wheel, tw_wheel_point(&wheel, (float)i / PROBES, 70));
        assert_in_range(member, 0, pool->count - 1);
        hits[member]++;
    }
    double total = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        total += (double)pool->members[i].life.totals.steps;
    }
    for (uint32_t i = 0; i < pool->count; i++) {
        assert_near(hits[i], PROBES * (double)pool->members[i].life.totals.steps / total, 2);
        const TwPoint ball = tw_wheel_point(&wheel, tw_wheel_slice_middle(&wheel, i), wheel.radius);
        assert_int_equal(tw_wheel_slice_at(&wheel, ball), i);
    }
    assert_int_equal(tw_wheel_slice_at(&wheel, wheel.middle), TW_NOBODY);
    tw_survival_destroy(survival);
}

static void light_stays_where_it_fell_and_fades(void **state) {
    (void)state;
    enum {
        WIDTH = 900,
        HEIGHT = 600
    };
    const TwArena arena = {.width = 300, .height = 200};
    TwTrailMap trails;
    TwCanvas canvas = {0};
    TwPainter painter = {0};
    tw_trail_map_init(&trails, &arena);
    tw_trail_map_add(&trails, (TwPoint){100, 150}, TW_INK_WHITE, 0.01f);
    for (int faded = 0; faded < 2; faded++) {
        tw_trail_map_update(&trails, 20, 1);
        tw_draw_gradient(&canvas, tw_canvas_begin(&canvas, WIDTH, HEIGHT, 1, TW_INK_BLACK),
                         trails.cells, trails.columns, trails.rows);
        tw_painter_paint(&painter, &canvas);
        const uint32_t *pixels = painter.image.pixels;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (faded || abs(x - 300) > 5 || abs(y - 150) > 5) {
                    assert_int_equal(pixels[y * WIDTH + x], tw_pixel_of(TW_INK_FLOOR));
                }
            }
        }
        assert_true(faded || (pixels[150 * WIDTH + 300] & 255) > 200);
    }
    tw_painter_free(&painter);
    tw_canvas_free(&canvas);
    tw_trail_map_free(&trails);
}

static void durations_read_as_time(void **state) {
    (void)state;
    assert_string_equal(tw_duration_text(0).text, "0 s");
    assert_string_equal(tw_duration_text(1199).text, "59 s");
    assert_string_equal(tw_duration_text(5000).text, "4 min 10 s");
    assert_string_equal(tw_duration_text(222000).text, "3 h 5 min");
    assert_string_equal(tw_duration_brief(1728000).text, "1 d");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_families_differ_in_colour_and_keep_it),
        cmocka_unit_test(each_band_is_as_thick_as_its_family_was_large),
        cmocka_unit_test(a_slice_is_as_wide_as_its_life_was_long),
        cmocka_unit_test(light_stays_where_it_fell_and_fades),
        cmocka_unit_test(durations_read_as_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
