#include "chart/study_charts.h"

#include <math.h>

#include "chart/graph.h"

/* Variants whose generations differ in cost by more than this factor are set against tank-steps. */
static const double LIKE_COSTS = 1.25;

typedef struct Builder {
    TwGraph graph;
    TwSeries series[TW_THEME_SERIES];
    TwDatum data[TW_THEME_SERIES][TW_CURVE_POINTS];
} Builder;

const char *tw_measure_title(const TwStudy *study, TwMeasure measure) {
    static const char *const OF_BATTLES[] = {"Best driver's points", "Mean driver's points",
                                             "Best gunner's points", "Mean gunner's points"};
    static const char *const TITLES[TW_MEASURE_RECOVERY] = {"Steering exam",
                                                            "Aiming exam",
                                                            "Contact",
                                                            "Wins",
                                                            "",
                                                            "",
                                                            "Rating",
                                                            "Hits dealt",
                                                            "Hits taken",
                                                            "Accuracy",
                                                            "Misses",
                                                            "Steps alive",
                                                            "Range",
                                                            "To a team-mate",
                                                            "Moving",
                                                            [TW_MEASURE_BEST_STEERING] =
                                                                "Best steering fitness",
                                                            "Mean steering fitness",
                                                            "Best aiming fitness",
                                                            "Mean aiming fitness",
                                                            "Diversity of drivers",
                                                            "Diversity of gunners",
                                                            "Tank-steps",
                                                            "Target lost"};
    if (measure >= TW_MEASURE_FOE_WINS && measure < TW_MEASURE_BEST_STEERING) {
        return TW_EXAM_PANEL[measure - TW_MEASURE_FOE_WINS].name;
    }
    const bool points = study->variants->recipe.first.scoring == TW_SCORING_BATTLES &&
                        measure >= TW_MEASURE_BEST_STEERING && measure <= TW_MEASURE_MEAN_AIMING;
    return points ? OF_BATTLES[measure - TW_MEASURE_BEST_STEERING] : TITLES[measure];
}

const char *tw_recovery_title(TwRecoveryMeasure measure) {
    static const char *const TITLES[TW_RECOVERY_MEASURES] = {
        "Aim error as it ends (radians)", "Aim error of a turret that froze (radians)",
        "Gain over a turret that froze (radians)", "Steps to find the target again"};
    return TITLES[measure];
}

static void begin(Builder *builder, const TwChartStyle *style, TwStudyPage page) {
    const TwStudy *study = page.results->study;
    builder->graph = (TwGraph){.series = builder->series};
    for (uint32_t s = 0; s < TW_THEME_SERIES && page.first + s < study->variant_count; s++) {
        builder->series[builder->graph.series_count++] =
            (TwSeries){.name = study->variants[page.first + s].name,
                       .ink = style->theme->series[s],
                       .data = builder->data[s]};
    }
}

static void add_point(Builder *builder, uint32_t series, double x, TwInterval y) {
    const double margin = y.count > 1 ? y.margin : 0;
    if (y.count > 0) {
        builder->data[series][builder->series[series].count++] =
            (TwDatum){x, y.mean, margin, margin};
        builder->graph.x_to = fmax(builder->graph.x_to, x);
    }
}

static bool finish(const Builder *builder, TwPicture *picture, const TwChartStyle *style) {
    const bool any = builder->graph.x_to > 0;
    if (any) {
        tw_graph_draw(picture, style, &builder->graph);
    }
    return any;
}

static bool costs_differ(const TwStudyResults *results) {
    double least = INFINITY;
    double most = 0;
    for (uint32_t v = 0; v < results->study->variant_count; v++) {
        const TwCurvePoint *last = &results->curves[v].points[TW_MEASURE_TANK_STEPS][0];
        for (uint32_t i = 1; i < TW_CURVE_POINTS && last[1].generation > 0; i++) {
            last++;
        }
        least = fmin(least, last->value.mean / last->generation);
        most = fmax(most, last->value.mean / last->generation);
    }
    return most > LIKE_COSTS * least;
}

bool tw_chart_study_curve(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                          TwMeasure measure) {
    const bool by_cost = costs_differ(page.results);
    Builder builder;
    begin(&builder, style, page);
    builder.graph.title = tw_measure_title(page.results->study, measure);
    builder.graph.x_name = by_cost ? "tank-steps" : "generation";
    builder.graph.stages = by_cost ? NULL : &page.results->study->variants[page.first].recipe;
    for (uint32_t s = 0; s < builder.graph.series_count; s++) {
        const TwCurvePoint *points = page.results->curves[page.first + s].points[measure];
        for (uint32_t i = 0; i < TW_CURVE_POINTS; i++) {
            add_point(&builder, s, by_cost ? points[i].tank_steps.mean : points[i].generation,
                      tw_interval_95(&points[i].value));
        }
    }
    return finish(&builder, picture, style);
}

bool tw_chart_study_recovery(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                             uint32_t exam, TwRecoveryMeasure measure) {
    const TwOcclusions *occlusions = &page.results->study->exams[exam].occlusions;
    Builder builder;
    begin(&builder, style, page);
    builder.graph.title = tw_recovery_title(measure);
    builder.graph.x_name =
        occlusions->kind == TW_OCCLUSION_BLINK ? "steps blind" : "steps behind a wall, at most";
    for (uint32_t s = 0; s < builder.graph.series_count; s++) {
        for (uint32_t i = 0; i < occlusions->length_count; i++) {
            const TwMeasure which = tw_recovery_measure(measure, i);
            add_point(&builder, s, occlusions->lengths[i],
                      tw_study_summary(page.results, exam, page.first + s, which).value);
        }
    }
    return finish(&builder, picture, style);
}
