/* Charts of a run, generation by generation. A long run is cut into spans of generations, a point
 * for each. Their length is a power of two, so the old part of a growing curve holds still. */
#include <math.h>

#include "base/format.h"
#include "chart/graph.h"

#define NO_EXAM "no exam yet"

enum {
    SAMPLES_PER_SPAN = 16,

    LEAST_GENERATIONS_SHOWN = 10,
};

typedef enum Figure {
    BEST,
    MEAN,
    DIVERSITY,
    EXAM,
    WINS,
    RATING,
    FOE_WINS, /* the first of those against each foe of the exam */
} Figure;

/* A graph in the making. */
typedef struct Builder {
    TwGraph graph;
    const TwChartTheme *theme;
    const TwCurves *curves;
    uint32_t span;
    uint32_t steps; /* that fitness is scaled to; 0 leaves it as it is */
    bool scaled;    /* some of it was earned in fights of another length */
} Builder;

/* The graph brings its title, and what else is its own. */
static Builder begin(const TwChartStyle *style, const TwCurves *curves, TwGraph graph) {
    uint32_t generations = curves->evolution->history.generations;
    if (curves->other != NULL && curves->other->history.generations > generations) {
        generations = curves->other->history.generations;
    }
    const uint32_t most_points = (uint32_t)fmaxf(16, 8 * style->box.width / style->font_size);
    uint32_t span = 1;
    while (generations / span > most_points) {
        span *= 2;
    }
    graph.x_name = "generation";
    graph.x_to = fmax(generations, LEAST_GENERATIONS_SHOWN);
    graph.stages = &curves->evolution->recipe;
    return (Builder){graph, style->theme, curves, .span = span};
}

/* Of the fights that a fitness is the total of. Battles end when they will, and give 0. */
static uint32_t scored_steps(const TwSettings *settings, TwRole role) {
    if (settings->scoring == TW_SCORING_BATTLES || settings->scoring == TW_SCORING_OWN) {
        return 0;
    }
    const bool recorded = role == TW_GUNNER && settings->scoring == TW_SCORING_SHARED &&
                          settings->shape.layout == TW_LAYOUT_PAIRED;
    return recorded ? settings->recording_steps : settings->rules.steps;
}

/* Goes through a run from its first generation on, and keeps up with the settings. */
typedef struct Cursor {
    const TwEvolution *evolution;
    TwSettings settings;
    size_t changes; /* taken in so far */
} Cursor;

static double fitness_scale(Builder *builder, Cursor *cursor, uint32_t generation, TwRole role) {
    const TwRecipe *recipe = &cursor->evolution->recipe;
    while (cursor->changes < recipe->change_count &&
           recipe->changes[cursor->changes].generation <= generation) {
        const TwChange *change = &recipe->changes[cursor->changes++];
        tw_setting_parse(change->setting, &cursor->settings, change->value.text, TW_IGNORE_ERROR);
    }
    const uint32_t steps = scored_steps(&cursor->settings, role);
    if (steps == 0 || builder->steps == 0 || steps == builder->steps) {
        return 1;
    }
    builder->scaled = true;
    return (double)builder->steps / steps;
}

/* The mean of evenly spaced rows from `first` up to `end`. */
static TwDatum average(Builder *builder, Cursor *cursor, uint32_t first, uint32_t end,
                       Figure figure, TwRole role) {
    const uint32_t stride = (end - first + SAMPLES_PER_SPAN - 1) / SAMPLES_PER_SPAN;
    TwDatum sum = {0};
    double count = 0;
    for (uint32_t row = first; row < end; row += stride) {
        const TwFitnessSummary *fitness = &cursor->evolution->history.rows[row].fitness[role];
        const double scale = fitness_scale(builder, cursor, row + 1, role);
        if (figure == MEAN) {
            sum.y += scale * fitness->mean;
            sum.above += scale * fitness->sd;
        } else {
            sum.y += figure == BEST ? scale * fitness->best : fitness->diversity;
        }
        count++;
    }
    return (TwDatum){(first + 1 + end) / 2.0, sum.y / count, sum.above / count, sum.above / count};
}

static TwDatum exam_datum(const TwHistoryRow *row, double x, Figure figure, TwRole role) {
    if (figure == EXAM) {
        const bool steering = role == TW_DRIVER;
        const double margin =
            TW_ERRORS_FOR_95 * (steering ? row->exam.steering_se : row->exam.aiming_se);
        return (TwDatum){x, steering ? row->exam.steering : row->exam.aiming, margin, margin};
    }
    const float *figures = row->battle_exam.figures;
    if (figure == WINS) {
        const float wins = figures[TW_BATTLE_WINS];
        return (TwDatum){x, 100 * wins, 100 * (wins - figures[TW_BATTLE_WINS_LOW]),
                         100 * (figures[TW_BATTLE_WINS_HIGH] - wins)};
    }
    return (TwDatum){x,
                     figure == RATING
                         ? figures[TW_BATTLE_RATING]
                         : 100 * tw_exam_wins_against(&row->battle_exam, figure - FOE_WINS),
                     0, 0};
}

static void add_last_exam(TwGraph *graph, const TwHistory *history, uint32_t first, uint32_t end,
                          Figure figure, TwRole role) {
    for (uint32_t generation = end; generation > first; generation--) {
        const TwHistoryRow *row = &history->rows[generation - 1];
        const TwDatum datum = exam_datum(row, generation, figure, role);
        if ((figure == EXAM ? row->examined : row->battle_examined) && !isnan(datum.y)) {
            tw_graph_add_point(graph, datum);
            return;
        }
    }
}

static void add_series(Builder *builder, const TwEvolution *evolution, Figure figure, TwRole role,
                       TwSeries series) {
    const TwHistory *history = &evolution->history;
    Cursor cursor = {evolution, evolution->recipe.first, 0};
    tw_graph_add_series(&builder->graph, series);
    for (uint32_t first = 0; first < history->generations; first += builder->span) {
        const uint32_t left = history->generations - first;
        const uint32_t end = first + (left < builder->span ? left : builder->span);
        if (figure < EXAM) {
            tw_graph_add_point(&builder->graph,
                               average(builder, &cursor, first, end, figure, role));
        } else {
            add_last_exam(&builder->graph, history, first, end, figure, role);
        }
    }
}

static void add_other(Builder *builder, Figure figure, TwRole role, bool named) {
    if (builder->curves->other != NULL) {
        add_series(builder, builder->curves->other, figure, role,
                   (TwSeries){.name = named ? builder->curves->other_name : NULL,
                              .ink = tw_ink_faded(builder->theme->muted, 0.8f),
                              .thin = true});
    }
}

TwChartFrame tw_chart_fitness(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                              TwRole role) {
    static const char *const TITLES[][TW_ROLES] = {
        {"Steering fitness", "Aiming fitness"},
        {"Drivers' battle points", "Gunners' battle points"}};
    const TwEvolution *run = curves->evolution;
    const TwSettings latest = tw_recipe_settings(&run->recipe, run->history.generations);
    Builder builder = begin(style, curves,
                            (TwGraph){.title = TITLES[latest.scoring == TW_SCORING_BATTLES][role]});
    builder.steps = scored_steps(&latest, role);
    add_other(&builder, MEAN, role, true);
    add_series(
        &builder, run, BEST, role,
        (TwSeries){.name = "best", .ink = tw_ink_faded(style->theme->text, 0.7f), .thin = true});
    add_series(
        &builder, run, MEAN, role,
        (TwSeries){.name = "mean", .band_name = "spread", .ink = style->theme->series[role]});
    const TwFormatted scaled = tw_format("%s per %u steps", builder.graph.title, builder.steps);
    builder.graph.title = builder.scaled ? scaled.text : builder.graph.title;
    return tw_graph_draw(picture, style, &builder.graph);
}

/* The champion's curve, in the colour of the role. */
static TwChartFrame draw_exams(TwPicture *picture, const TwChartStyle *style,
                               const TwCurves *curves, TwGraph graph, Figure figure, TwRole role) {
    graph.if_empty = NO_EXAM;
    Builder builder = begin(style, curves, graph);
    add_other(&builder, figure, role, true);
    add_series(&builder, curves->evolution, figure, role,
               (TwSeries){.name = "champion",
                          .band_name = figure == WINS ? "95% interval" : NULL,
                          .ink = style->theme->series[role]});
    return tw_graph_draw(picture, style, &builder.graph);
}

TwChartFrame tw_chart_exam(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           TwRole role, double level, const char *level_name) {
    const TwGraph graph = {role == TW_DRIVER ? "Steering exam" : "Aiming exam", .level = level,
                           .level_name = level_name};
    return draw_exams(picture, style, curves, graph, EXAM, role);
}

TwChartFrame tw_chart_wins(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           bool by_foe) {
    if (!by_foe) {
        return draw_exams(picture, style, curves, (TwGraph){.title = "Exam wins, %"}, WINS,
                          TW_DRIVER);
    }
    Builder builder =
        begin(style, curves, (TwGraph){"Exam wins against each foe, %", .if_empty = NO_EXAM});
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        add_series(&builder, curves->evolution, (Figure)(FOE_WINS + foe), TW_DRIVER,
                   (TwSeries){.name = TW_EXAM_PANEL[foe].name, .ink = style->theme->series[foe]});
    }
    return tw_graph_draw(picture, style, &builder.graph);
}

TwChartFrame tw_chart_rating(TwPicture *picture, const TwChartStyle *style,
                             const TwCurves *curves) {
    const TwGraph graph = {"Rating", .level = TW_VETERAN_RATING, .level_name = "veteran"};
    return draw_exams(picture, style, curves, graph, RATING, TW_GUNNER);
}

TwChartFrame tw_chart_diversity(TwPicture *picture, const TwChartStyle *style,
                                const TwCurves *curves) {
    static const char *const NAMES[TW_ROLES] = {"drivers", "gunners"};
    const bool paired = curves->evolution->populations[TW_GUNNER].size > 0;
    const TwRole end = paired ? TW_ROLES : TW_GUNNER;
    Builder builder = begin(style, curves, (TwGraph){.title = "Diversity of genes"});
    for (TwRole role = TW_DRIVER; role < end; role++) {
        add_other(&builder, DIVERSITY, role, role == TW_DRIVER);
    }
    for (TwRole role = TW_DRIVER; role < end; role++) {
        add_series(
            &builder, curves->evolution, DIVERSITY, role,
            (TwSeries){.name = paired ? NAMES[role] : NULL, .ink = style->theme->series[role]});
    }
    return tw_graph_draw(picture, style, &builder.graph);
}
