/* Curves with bands, on axes that fit them. */
#ifndef TW_CHART_GRAPH_H
#define TW_CHART_GRAPH_H

#include "chart/chart.h"

enum {
    TW_GRAPH_MAX_SERIES = 16
};

typedef struct TwDatum {
    double x, y;
    double below, above; /* how far the band reaches from y */
} TwDatum;

typedef struct TwSeries {
    const char *name, *band_name; /* for the legend; either may be NULL */
    TwInk ink;
    bool thin;
    const TwDatum *data; /* by x */
    size_t count;
} TwSeries;

typedef struct TwGraph {
    const char *title, *x_name;
    double x_to;            /* the axis begins at 0 */
    const TwSeries *series; /* the last is on top */
    size_t series_count;
    double level;           /* a dashed line... */
    const char *level_name; /* ...unless this is NULL */
    const TwRecipe *stages; /* marked, if not NULL; x must count generations */
    const char *if_empty;   /* said when there are no data; may be NULL */
} TwGraph;

TwChartFrame tw_graph_draw(TwPicture *picture, const TwChartStyle *style, const TwGraph *graph);

#endif
