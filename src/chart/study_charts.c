#include "chart/study_charts.h"

#include <math.h>

#include "chart/graph.h"

/* Variants whose generations differ in cost by more than this factor are set against tank-steps. */
static const double LIKE_COSTS = 1.25;

/* In the order of TwMeasure. */
static const TwMeasureLabel LABELS[TW_MEASURE_RECOVERY] = {
    {"Steering exam", 0, "", 1},
    {"Aiming exam", 0, "", 1},
    {"Contact", 1, "%", 100},
    {"Wins", 1, "%", 100},
    [TW_MEASURE_BATTLE + TW_BATTLE_RATING] = {"Rating", 0, "", 1},
    {"Hits dealt", 1, "", 1},
    {"Hits taken", 1, "", 1},
    {"Accuracy", 1, "%", 100},
    {"Misses", 1, "", 1},
    {"Steps alive", 0, "", 1},
    {"Range", 0, "", 1},
    {"To a team-mate", 0, "", 1},
    {"Moving", 1, "%", 100},
    [TW_MEASURE_BEST_STEERING] = {"Best steering fitness", 0, "", 1},
    {"Mean steering fitness", 0, "", 1},
    {"Best aiming fitness", 0, "", 1},
    {"Mean aiming fitness", 0, "", 1},
    {"Diversity of drivers", 2, "", 1},
    {"Diversity of gunners", 2, "", 1},
    {"Tank-steps", 1, "M", 1e-6},
    {"Target lost", 1, "%", 100},
};

static const TwMeasureLabel RECOVERY_LABELS[TW_RECOVERY_MEASURES] = {
    {"Aim error as it ends (radians)", 2, "", 1},
    {"Aim error of a turret that froze (radians)", 2, "", 1},
    {"Gain over a turret that froze (radians)", 2, "", 1},
    {"Steps to find the target again", 1, "", 1},
};

TwMeasureLabel tw_measure_label(const TwStudy *study, const TwStudyExam *exam, TwMeasure measure) {
    static const char *const OF_BATTLES[] = {"Best driver's points", "Mean driver's points",
                                             "Best gunner's points", "Mean gunner's points"};
    if (measure >= TW_MEASURE_RECOVERY) {
        return RECOVERY_LABELS[(measure - TW_MEASURE_RECOVERY) / TW_MAX_OCCLUSION_LENGTHS];
    }
    if (measure >= TW_MEASURE_FOE_WINS && measure < TW_MEASURE_BEST_STEERING) {
        return (TwMeasureLabel){tw_study_foe_name(exam, measure - TW_MEASURE_FOE_WINS), 1, "%",
                                100};
    }
    if (measure == tw_battle_measure(TW_BATTLE_RATING) && exam && exam->foes.count > 0) {
        return (TwMeasureLabel){0};
    }
    if (measure >= TW_MEASURE_BEST_STEERING && measure <= TW_MEASURE_MEAN_AIMING &&
        study->variants->recipe.first.scoring == TW_SCORING_BATTLES) {
        return (TwMeasureLabel){OF_BATTLES[measure - TW_MEASURE_BEST_STEERING], 0, "", 1};
    }
    return LABELS[measure];
}

/* Begins the curve of the page's next variant, if there is one. */
static bool add_variant(TwGraph *graph, const TwChartStyle *style, TwStudyPage page,
                        uint32_t variant) {
    const TwStudy *study = page.results->study;
    const bool fits = variant < page.first + TW_THEME_SERIES && variant < study->variant_count;
    if (fits) {
        tw_graph_add_series(graph, (TwSeries){.name = study->variants[variant].short_name,
                                              .ink = style->theme->series[variant - page.first]});
    }
    return fits;
}

static void add_point(TwGraph *graph, double x, TwInterval y) {
    const double margin = y.count > 1 ? y.margin : 0;
    if (y.count > 0) {
        tw_graph_add_point(graph, (TwDatum){x, y.mean, margin, margin});
        graph->x_to = fmax(graph->x_to, x);
    }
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
    const TwStudy *study = page.results->study;
    const bool by_cost = costs_differ(page.results);
    TwGraph graph = {.title = tw_measure_label(study, NULL, measure).title,
                     .x_name = by_cost ? "tank-steps" : "generation",
                     .stages = by_cost ? NULL : &study->variants[page.first].recipe};
    for (uint32_t variant = page.first; add_variant(&graph, style, page, variant); variant++) {
        const TwCurvePoint *points = page.results->curves[variant].points[measure];
        for (uint32_t i = 0; i < TW_CURVE_POINTS; i++) {
            add_point(&graph, by_cost ? points[i].tank_steps.mean : points[i].generation,
                      tw_interval_95(&points[i].value));
        }
    }
    tw_graph_draw(picture, style, &graph);
    return graph.x_to > 0;
}

/* The last point before the change stands for generation 0. */
static void add_leads(TwGraph *graph, const TwStudyResults *results, uint32_t variant) {
    const TwMeasure rating = tw_battle_measure(TW_BATTLE_RATING);
    const TwCurvePoint *own = results->curves[variant].points[rating];
    const TwCurvePoint *first = results->curves[0].points[rating];
    const uint32_t from = results->study->variants[variant].from;
    TwInterval before = {0};
    for (uint32_t i = 0; from > 1 && i < TW_CURVE_POINTS; i++) {
        const TwCurvePoint *control = NULL;
        for (uint32_t k = 0; k < TW_CURVE_POINTS && first[k].generation <= own[i].generation; k++) {
            control = first[k].value.count > 0 ? &first[k] : control;
        }
        if (own[i].value.count == 0 || control == NULL) {
            continue;
        }
        const TwInterval lead = {own[i].value.mean - control->value.mean, .count = 1};
        if (own[i].generation < from) {
            before = lead;
        } else {
            add_point(graph, 0, before);
            add_point(graph, own[i].generation - from + 1, lead);
            before.count = 0;
        }
    }
}

bool tw_chart_study_change(TwPicture *picture, const TwChartStyle *style, TwStudyPage page) {
    TwGraph graph = {.title = "Rating, less that of the first variant",
                     .x_name = "generations since the change"};
    for (uint32_t variant = page.first; add_variant(&graph, style, page, variant); variant++) {
        add_leads(&graph, page.results, variant);
    }
    tw_graph_draw(picture, style, &graph);
    return graph.x_to > 0;
}

bool tw_chart_study_recovery(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                             uint32_t exam, TwRecoveryMeasure measure) {
    const TwOcclusions *occlusions = &page.results->study->exams[exam].occlusions;
    TwGraph graph = {.title = RECOVERY_LABELS[measure].title,
                     .x_name = occlusions->kind == TW_OCCLUSION_BLINK
                                   ? "steps blind"
                                   : "steps behind a wall, at most"};
    for (uint32_t variant = page.first; add_variant(&graph, style, page, variant); variant++) {
        for (uint32_t i = 0; i < occlusions->length_count; i++) {
            const TwMeasure which = tw_recovery_measure(measure, i);
            add_point(&graph, occlusions->lengths[i],
                      tw_study_summary(page.results, exam, variant, which).value);
        }
    }
    tw_graph_draw(picture, style, &graph);
    return graph.x_to > 0;
}
