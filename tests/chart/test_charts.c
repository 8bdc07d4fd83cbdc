#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "chart/chart.h"
#include "chart/svg.h"
#include "support/check.h"
#include "support/fights.h"

static const TwChartStyle STYLE = {{20, 30, 600, 300}, 13, &TW_CHART_LIGHT, NULL};

/* Every figure of generation g is g times `slope`, and every tenth is examined. */
static TwEvolution ramp(uint32_t generations, float slope) {
    TwEvolution evolution = {0};
    tw_recipe_init(&evolution.recipe);
    for (uint32_t g = 1; g <= generations; g++) {
        const float value = (float)g * slope;
        const TwFitnessSummary fitness = {value, value, 0, value};
        const TwHistoryRow row = {
            g, {fitness, fitness}, g % 10 == 0, .exam = {value, 1, value, 1, 0}};
        tw_history_add_row(&evolution.history, &row);
    }
    return evolution;
}

/* The nth of that kind, from 0; NULL if there are not so many. */
static const TwChartMark *find(const TwPicture *picture, TwMarkKind kind, size_t nth) {
    for (size_t i = 0; i < picture->mark_count; i++) {
        if (picture->marks[i].kind == kind && nth-- == 0) {
            return &picture->marks[i];
        }
    }
    return NULL;
}

static const TwChartMark *label(const TwPicture *picture, const char *text) {
    const TwChartMark *mark = NULL;
    for (size_t i = 0; (mark = find(picture, TW_MARK_LABEL, i)) != NULL; i++) {
        if (strcmp(picture->text.data + mark->first, text) == 0) {
            break;
        }
    }
    return mark;
}

static void assert_inside(TwBox box, float x, float y) {
    assert_near(x, box.x + box.width / 2, box.width / 2 + 1);
    assert_near(y, box.y + box.height / 2, box.height / 2 + 1);
}

static void assert_all_inside(const TwPicture *picture, TwBox box) {
    for (size_t i = 0; i < picture->point_count; i++) {
        assert_inside(box, picture->points[i].x, picture->points[i].y);
    }
    for (const TwChartMark *mark = picture->marks; mark < picture->marks + picture->mark_count;
         mark++) {
        if (mark->kind == TW_MARK_LABEL) {
            const float width = tw_label_width(picture->text.data + mark->first, mark->size);
            const float left = mark->box.x - width * (float)mark->anchor / 2;
            assert_inside(box, left, mark->box.y - mark->size / 2);
            assert_inside(box, left + width, mark->box.y + mark->size / 2);
        } else if (mark->kind == TW_MARK_BOX) {
            assert_inside(box, mark->box.x, mark->box.y);
            assert_inside(box, mark->box.x + mark->box.width, mark->box.y + mark->box.height);
        }
    }
}

static void curves_pass_through_their_data_at_any_length(void **state) {
    (void)state;
    const uint32_t lengths[] = {30, 100000};
    for (size_t n = 0; n < 2; n++) {
        TwEvolution evolution = ramp(lengths[n], 3);
        TwPicture picture = {0};
        const TwChartFrame frame =
            tw_chart_fitness(&picture, &STYLE, &(TwCurves){.evolution = &evolution}, TW_DRIVER);
        assert_in_range(picture.point_count, 2 * 30, 1000);
        double x = 0;
        for (size_t i = 0; i < picture.point_count; i++) {
            double y = 0;
            assert_true(tw_chart_value(&frame, picture.points[i], &x, &y));
            assert_near(y, 3 * x, 1e-3 * lengths[n]);
        }
        assert_near(x, lengths[n], 0.01 * lengths[n]);
        tw_picture_free(&picture);
        tw_evolution_free(&evolution);
    }
}

static void nothing_leaves_the_box(void **state) {
    (void)state;
    const float slopes[] = {0, 1e-9f, -2, 700, 1e30f, NAN};
    const uint32_t lengths[] = {0, 1, 10, 5000};
    TwPicture picture = {0};
    for (size_t i = 0; i < 48; i++) {
        TwChartStyle style = STYLE;
        style.box = i % 2 ? STYLE.box : (TwBox){5, 5, 190, 80};
        TwEvolution evolution = ramp(lengths[i / 2 % 4], slopes[i / 8]);
        const TwCurves curves = {&evolution, &evolution, "parent"};
        tw_picture_clear(&picture);
        tw_chart_fitness(&picture, &style, &curves, TW_GUNNER);
        tw_chart_exam(&picture, &style, &curves, TW_GUNNER, 1590, "essay crew");
        tw_chart_diversity(&picture, &style, &curves);
        assert_all_inside(&picture, style.box);
        tw_evolution_free(&evolution);
    }
    tw_picture_free(&picture);
}

static void an_exam_shows_its_band_its_level_and_the_stages(void **state) {
    (void)state;
    TwError error;
    TwEvolution evolution = ramp(100, 1);
    const TwSetting *sigma = tw_setting_find("sigma", &error);
    assert_true(tw_recipe_change(&evolution.recipe, 40, sigma, "2", &error));
    assert_true(tw_recipe_change(&evolution.recipe, 101, sigma, "3", &error));
    TwPicture picture = {0};
    const TwChartFrame frame = tw_chart_exam(&picture, &STYLE, &(TwCurves){.evolution = &evolution},
                                             TW_GUNNER, 170, "essay crew");
    assert_near(frame.top, 200, 0);
    const TwChartMark *band = find(&picture, TW_MARK_BAND, 0);
    assert_int_equal(band->count, 2 * 10);
    assert_near(picture.points[band->first].y, tw_chart_pixel(&frame, 10, 11.96).y, 1e-3);
    const TwChartMark *level = find(&picture, TW_MARK_LINE, 1); /* the first is in the legend */
    assert_true(level->dashed);
    assert_near(picture.points[level->first].y, tw_chart_pixel(&frame, 0, 170).y, 1e-3);
    assert_near(label(&picture, "mutation size 2")->box.x, tw_chart_pixel(&frame, 40, 0).x, 6);
    assert_null(label(&picture, "mutation size 3"));
    tw_picture_free(&picture);
    tw_evolution_free(&evolution);
}

static void fitness_does_not_jump_with_the_length_of_fights(void **state) {
    (void)state;
    TwError error;
    TwEvolution evolution = ramp(40, 0);
    TwRecipe *recipe = &evolution.recipe;
    assert_true(tw_recipe_change(recipe, 1, tw_setting_find("steps", &error), "400", &error));
    assert_true(tw_recipe_change(recipe, 21, tw_setting_find("steps", &error), "2000", &error));
    assert_true(tw_recipe_change(recipe, 21, tw_setting_find("islands", &error), "1", &error));
    for (uint32_t row = 0; row < 40; row++) {
        const float total = row < 20 ? 200 : 1000;
        evolution.history.rows[row].fitness[TW_DRIVER] = (TwFitnessSummary){total, total, 0, 0};
    }
    TwPicture picture = {0};
    const TwChartFrame frame =
        tw_chart_fitness(&picture, &STYLE, &(TwCurves){.evolution = &evolution}, TW_DRIVER);
    assert_int_equal(picture.point_count, 2 * 40);
    for (size_t i = 0; i < picture.point_count; i++) {
        assert_near(picture.points[i].y, tw_chart_pixel(&frame, 0, 1000).y, 1e-3);
    }
    assert_non_null(label(&picture, "Steering fitness per 2000 steps"));
    assert_non_null(label(&picture, "2000 steps, 1 island"));
    tw_picture_free(&picture);
    tw_evolution_free(&evolution);
}

static void aim_breaks_at_a_wrap_and_shades_hidden_spells(void **state) {
    (void)state;
    const TwAimSample samples[] = {{2, false}, {3, true}, {-3, true}, {-2, false}, {0, false}};
    TwPicture picture = {0};
    const TwChartFrame frame = tw_chart_aim(&picture, &STYLE, samples, 5, 100, 10);
    assert_int_equal(find(&picture, TW_MARK_LINE, 0)->count, 2);
    assert_int_equal(find(&picture, TW_MARK_LINE, 1)->count, 3);
    const TwBox spell = (find(&picture, TW_MARK_LINE, 0) - 1)->box;
    assert_near(spell.x, tw_chart_pixel(&frame, 101, 0).x, 1e-3);
    assert_near(spell.x + spell.width, tw_chart_pixel(&frame, 103, 0).x, 1e-3);
    tw_picture_free(&picture);
}

static void genomes_are_ranked_and_named(void **state) {
    (void)state;
    const TwShape shape = tw_shape_classic();
    TwPopulation population = tw_population_make(3, 1, tw_shape_genes(&shape));
    population.fitness[2] = 1;
    tw_population_genome(&population, 2)[4] = 9;
    TwPicture picture = {0};
    tw_chart_genomes(&picture, &STYLE, &population, &shape, false);
    assert_int_equal(picture.cell_count, 3 * 31);
    for (size_t i = 0; i < picture.cell_count; i++) {
        assert_true(i == 4 || picture.cells[i].r < picture.cells[4].r);
    }
    const TwChartFrame frame = tw_chart_genes(&picture, &STYLE, &population, &shape, TW_DRIVER);
    assert_true(frame.top > 3 + 4 && frame.bottom < 3 - 4);
    assert_near(label(&picture, "Th0")->box.x, tw_chart_pixel(&frame, 1.5, 0).x, 1e-3);
    assert_all_inside(&picture, STYLE.box);
    tw_picture_free(&picture);
    tw_population_free(&population);
}

static void tracks_keep_the_arenas_shape_with_north_up(void **state) {
    (void)state;
    TwArena *arena = builtin_arena("maze");
    const TwPoint track[] = {{0, 0}, {0, 0.01f}, {140, 80}};
    TwPicture picture = {0};
    const TwBox plot = tw_chart_tracks(&picture, &STYLE, arena, track, 1, 3).plot;
    assert_near(plot.width / plot.height, 140.0 / 80, 1e-4);
    const TwChartMark *line = find(&picture, TW_MARK_LINE, arena->wall_count);
    assert_int_equal(line->count, 2);
    assert_near(picture.points[line->first + 1].x, plot.x + plot.width, 1e-3);
    assert_near(picture.points[line->first + 1].y, plot.y, 1e-3);
    tw_picture_free(&picture);
    free(arena);
}

static void text_stays_text_in_markup(void **state) {
    (void)state;
    TwBuffer out = {0};
    tw_markup_escape(&out, "<a b='\"'>&\xC3\xA9\x01\xC0\x80\xE2\x82");
    assert_string_equal(out.data, "&#60;a b=&#39;&#34;&#39;&#62;&#38;\xC3\xA9"
                                  "&#xFFFD;&#xFFFD;&#xFFFD;&#xFFFD;&#xFFFD;");
    tw_buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_pass_through_their_data_at_any_length),
        cmocka_unit_test(nothing_leaves_the_box),
        cmocka_unit_test(an_exam_shows_its_band_its_level_and_the_stages),
        cmocka_unit_test(fitness_does_not_jump_with_the_length_of_fights),
        cmocka_unit_test(aim_breaks_at_a_wrap_and_shades_hidden_spells),
        cmocka_unit_test(genomes_are_ranked_and_named),
        cmocka_unit_test(tracks_keep_the_arenas_shape_with_north_up),
        cmocka_unit_test(text_stays_text_in_markup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
