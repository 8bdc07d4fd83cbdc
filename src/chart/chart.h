/* Charts. Each call adds one to a picture, inside style->box, and returns its frame. The cost
 * depends on the size in pixels, hardly on the number of generations. */
#ifndef TW_CHART_CHART_H
#define TW_CHART_CHART_H

#include "chart/picture.h"
#include "evolve/champion_table.h"

enum {
    TW_THEME_SERIES = 8
};

#define TW_ERRORS_FOR_95 1.96 /* standard errors either side of an exam's score */

/* Charts draw no background; `paper` is what they are meant to lie on. */
typedef struct TwChartTheme {
    TwInk paper, text, muted, grid, shade;
    TwInk series[TW_THEME_SERIES]; /* safe for colour-blind eyes; the first two are the roles' */
} TwChartTheme;

extern const TwChartTheme TW_CHART_LIGHT, TW_CHART_DARK;

typedef struct TwChartStyle {
    TwBox box; /* a small one drops axis names, then the legend */
    float font_size;
    const TwChartTheme *theme;
    const char *title; /* NULL: the chart's own; "": none */
} TwChartStyle;

/* Where the data went. */
typedef struct TwChartFrame {
    TwBox plot;
    double left, right, bottom, top; /* the values at its edges */
} TwChartFrame;

TwPoint tw_chart_pixel(const TwChartFrame *frame, double x, double y);

/* The values under a pixel, clamped to the plot. Says whether the pixel is inside it. */
bool tw_chart_value(const TwChartFrame *frame, TwPoint pixel, double *x, double *y);

/* Generation against score. Stages and changes are marked. An evolution may be empty. */
typedef struct TwCurves {
    const TwEvolution *evolution;
    const TwEvolution *other; /* drawn in grey behind it, such as a fork's parent; may be NULL */
    const char *other_name;
} TwCurves;

/* Best, and mean with one deviation either side. Fitness is a total over steps, so what was earned
 * in fights of another length is scaled to that of the latest, and the chart's own title says so.
 */
TwChartFrame tw_chart_fitness(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                              TwRole role);

/* The champion's steering (TW_DRIVER) or aiming, with its 95% band. `level` is drawn as a line
 * named level_name, unless that is NULL. */
TwChartFrame tw_chart_exam(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           TwRole role, double level, const char *level_name);

/* The battle exams: wins in all, with their interval, or against each foe; and the rating. */
TwChartFrame tw_chart_wins(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves,
                           bool by_foe);
TwChartFrame tw_chart_rating(TwPicture *picture, const TwChartStyle *style, const TwCurves *curves);

TwChartFrame tw_chart_diversity(TwPicture *picture, const TwChartStyle *style,
                                const TwCurves *curves);

typedef struct TwAimSample {
    float error; /* radians */
    bool hidden; /* a wall is in the way */
} TwAimSample;

/* One sample a step, from first_step on. The axis is at least `span` steps long. */
TwChartFrame tw_chart_aim(TwPicture *picture, const TwChartStyle *style, const TwAimSample *samples,
                          size_t count, uint32_t first_step, uint32_t span);

/* A column for each gene and a row for each individual, the fittest on top. In the frame, gene g
 * spans x from g to g + 1, and rank r spans y from r to r + 1. */
TwChartFrame tw_chart_genomes(TwPicture *picture, const TwChartStyle *style,
                              const TwPopulation *population, const TwShape *shape, bool colour);

/* Each gene's mean, and one deviation either side. Columns line up with those of the genomes. */
TwChartFrame tw_chart_genes(TwPicture *picture, const TwChartStyle *style,
                            const TwPopulation *population, const TwShape *shape, TwRole role);

/* The arena from above. `points` holds `steps` positions of tank 0, then of tank 1, and so on. */
TwChartFrame tw_chart_tracks(TwPicture *picture, const TwChartStyle *style, const TwArena *arena,
                             const TwPoint *points, uint32_t tanks, size_t steps);

/* A table of champions as a grid of colours. */
void tw_chart_champions(TwPicture *picture, const TwChartStyle *style,
                        const TwChampionTable *table);

#endif
