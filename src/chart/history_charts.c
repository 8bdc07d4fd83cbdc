/* Charts of a run, generation by generation. A long run is cut into spans of generations, a point
 * for each. Their length is a power of two, so the old part of a growing curve holds still. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/graph.h"

enum {
    SAMPLES_PER_SPAN = 16,
    MOST_SERIES = TW_EXAM_FOES,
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
    TwSeries series[MOST_SERIES];
    uint32_t span;
    size_t room; /* for the data of one series */
    TwDatum *data;
    uint32_t steps; /* that fitness is scaled to; 0 leaves it as it is */
    bool scaled;    /* some of it was earned in fights of another length */
} Builder;

static void begin(Builder *builder, const TwChartStyle *style, const TwCurves *curves,
                  const char *title) {
    uint32_t generations = curves->evolution->history.generations;
    if (curves->other != NULL && curves->other->history.generations > generations) {
        generations = curves->other->history.generations;
    }
    *builder = (Builder){.span = 1};
    const uint32_t most_points = (uint32_t)fmaxf(16, 8 * style->box.width / style->font_size);
    while (generations / builder->span > most_points) {
        builder->span *= 2;
    }
    builder->room = generations / builder->span + 1;
    builder->data = tw_alloc(MOST_SERIES * builder->room, sizeof(TwDatum));
    builder->graph = (TwGraph){.title = title,
                               .x_name = "generation",
                               .x_to = fmax(generations, LEAST_GENERATIONS_SHOWN),
                               .series = builder->series,
                               .stages = &curves->evolution->recipe};
}

static TwChartFrame finish(Builder *builder, TwPicture *picture, const TwChartStyle *style) {
    const TwChartFrame frame = tw_graph_draw(picture, style, &builder->graph);
    free(builder->data);
    return frame;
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
typedef struct Walk {
    const TwEvolution *evolution;
    TwSettings settings;
    size_t changes; /* taken in so far */
} Walk;

static double fitness_scale(Builder *builder, Walk *walk, uint32_t generation, TwRole role) {
    const TwRecipe *recipe = &walk->evolution->recipe;
    while (walk->changes < recipe->change_count &&
           recipe->changes[walk->changes].generation <= generation) {
        const TwChange *change = &recipe->changes[walk->changes++];
        TwError checked_before;
        tw_setting_parse(change->setting, &walk->settings, change->value.text, &checked_before);
    }
    const uint32_t steps = scored_steps(&walk->settings, role);
    if (steps == 0 || builder->steps == 0 || steps == builder->steps) {
        return 1;
    }
    builder->scaled = true;
    return (double)builder->steps / steps;
}

/* The mean of evenly spaced rows from `first` up to `end`. */
static TwDatum average(Builder *builder, Walk *walk, uint32_t first, uint32_t end, Figure figure,
                       TwRole role) {
    const uint32_t stride = (end - first + SAMPLES_PER_SPAN - 1) / SAMPLES_PER_SPAN;
    TwDatum sum = {0};
    double count = 0;
    for (uint32_t row = first; row < end; row += stride) {
        const TwFitnessSummary *fitness = &walk->evolution->history.rows[row].fitness[role];
        const double scale = fitness_scale(builder, walk, row + 1, role);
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

static bool last_exam(const TwHistory *history, uint32_t first, uint32_t end, Figure figure,
                      TwRole role, TwDatum *datum) {
    for (uint32_t generation = end; generation > first; generation--) {
        const TwHistoryRow *row = &history->rows[generation - 1];
        if (figure != EXAM && row->battle_examined) {
            const float *figures = row->battle_exam.figures;
            const float wins = figure >= FOE_WINS ? row->battle_exam.foe_wins[figure - FOE_WINS]
                                                  : figures[TW_BATTLE_WINS];
            *datum = (TwDatum){generation,
                               figure == RATING ? figures[TW_BATTLE_RATING] : 100 * wins, 0, 0};
            if (figure == WINS) {
                datum->below = 100 * (wins - figures[TW_BATTLE_WINS_LOW]);
                datum->above = 100 * (figures[TW_BATTLE_WINS_HIGH] - wins);
            }
            return true;
        }
        if (figure == EXAM && row->examined) {
            const bool steering = role == TW_DRIVER;
            const double se = steering ? row->exam.steering_se : row->exam.aiming_se;
            *datum = (TwDatum){generation, steering ? row->exam.steering : row->exam.aiming,
                               TW_ERRORS_FOR_95 * se, TW_ERRORS_FOR_95 * se};
            return true;
        }
    }
    return false;
}

static void add_series(Builder *builder, const TwEvolution *evolution, Figure figure, TwRole role,
                       TwSeries series) {
    const TwHistory *history = &evolution->history;
    Walk walk = {evolution, evolution->recipe.first, 0};
    TwDatum *data = builder->data + builder->graph.series_count * builder->room;
    for (uint32_t first = 0; first < history->generations; first += builder->span) {
        const uint32_t left = history->generations - first;
        const uint32_t end = first + (left < builder->span ? left : builder->span);
        if (figure < EXAM) {
            data[series.count++] = average(builder, &walk, first, end, figure, role);
        } else if (last_exam(history, first, end, figure, role, &data[series.count])) {
            series.count++;
        }
    }
    series.data = data;
    builder->series[builder->graph.series_count++] = series;
}

static void add_other(Builder *builder, const TwChartStyle *style, const TwCurves *curves,
                      Figure figure, TwRole role, bool named) {
    if (curves->other != NULL) {
        add_series(builder, curves->other, figure, role,
                   (TwSeries){.name = named ? curves->other_name : NULL,
                              .ink = tw_ink_faded(style->theme->muted, 0.8f),
                              .thin = true});
    }
}

TwChartFrame tw_chart_fitness(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                              TwRole role) {
    const TwInk ink = style->theme->series[role];
    static const char *const TITLES[][TW_ROLES] = {
        {"Steering fitness", "Aiming fitness"},
        {"Drivers' battle points", "Gunners' battle points"}};
    const TwSettings latest =
        tw_recipe_settings(&curves->evolution->recipe, curves->evolution->history.generations);
    Builder builder;
    begin(&builder, style, curves, TITLES[latest.scoring == TW_SCORING_BATTLES][role]);
    builder.steps = scored_steps(&latest, role);
    add_other(&builder, style, curves, MEAN, role, true);
    add_series(
        &builder, curves->evolution, BEST, role,
        (TwSeries){.name = "best", .ink = tw_ink_faded(style->theme->text, 0.7f), .thin = true});
    add_series(&builder, curves->evolution, MEAN, role,
               (TwSeries){.name = "mean", .band_name = "spread", .ink = ink});
    char title[64];
    if (builder.scaled) {
        snprintf(title, sizeof title, "%s per %u steps", builder.graph.title, builder.steps);
        builder.graph.title = title;
    }
    return finish(&builder, picture, style);
}

TwChartFrame tw_chart_exam(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           TwRole role, double level, const char *level_name) {
    Builder builder;
    begin(&builder, style, curves, role == TW_DRIVER ? "Steering exam" : "Aiming exam");
    builder.graph.level = level;
    builder.graph.level_name = level_name;
    builder.graph.if_empty = "no exam yet";
    add_other(&builder, style, curves, EXAM, role, true);
    add_series(&builder, curves->evolution, EXAM, role,
               (TwSeries){.name = "champion", .ink = style->theme->series[role]});
    return finish(&builder, picture, style);
}

TwChartFrame tw_chart_wins(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           bool by_foe) {
    Builder builder;
    begin(&builder, style, curves, by_foe ? "Exam wins against each foe, %" : "Exam wins, %");
    builder.graph.if_empty = "no exam yet";
    for (uint32_t foe = 0; by_foe && foe < TW_EXAM_FOES; foe++) {
        add_series(&builder, curves->evolution, (Figure)(FOE_WINS + foe), TW_DRIVER,
                   (TwSeries){.name = TW_EXAM_PANEL[foe].name, .ink = style->theme->series[foe]});
    }
    if (!by_foe) {
        add_other(&builder, style, curves, WINS, TW_DRIVER, true);
        add_series(&builder, curves->evolution, WINS, TW_DRIVER,
                   (TwSeries){.name = "champion",
                              .band_name = "95% interval",
                              .ink = style->theme->series[0]});
    }
    return finish(&builder, picture, style);
}

TwChartFrame tw_chart_rating(TwPicture *picture, const TwChartStyle *style,
                             const TwCurves *curves) {
    Builder builder;
    begin(&builder, style, curves, "Rating");
    builder.graph.level = TW_VETERAN_RATING;
    builder.graph.level_name = "veteran";
    builder.graph.if_empty = "no exam yet";
    add_other(&builder, style, curves, RATING, TW_DRIVER, true);
    add_series(&builder, curves->evolution, RATING, TW_DRIVER,
               (TwSeries){.name = "champion", .ink = style->theme->series[1]});
    return finish(&builder, picture, style);
}

TwChartFrame tw_chart_diversity(TwPicture *picture, const TwChartStyle *style,
                                const TwCurves *curves) {
    static const char *const NAMES[TW_ROLES] = {"drivers", "gunners"};
    const bool paired = curves->evolution->populations[TW_GUNNER].size > 0;
    const TwRole end = paired ? TW_ROLES : TW_GUNNER;
    Builder builder;
    begin(&builder, style, curves, "Diversity of genes");
    for (TwRole role = TW_DRIVER; role < end; role++) {
        add_other(&builder, style, curves, DIVERSITY, role, role == TW_DRIVER);
    }
    for (TwRole role = TW_DRIVER; role < end; role++) {
        add_series(
            &builder, curves->evolution, DIVERSITY, role,
            (TwSeries){.name = paired ? NAMES[role] : NULL, .ink = style->theme->series[role]});
    }
    return finish(&builder, picture, style);
}
