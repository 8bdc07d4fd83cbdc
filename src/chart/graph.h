/* Curves with bands, on axes that fit them. */
#ifndef TW_CHART_GRAPH_H
#define TW_CHART_GRAPH_H

#include "chart/chart.h"

typedef struct TwDatum {
    double x, y;
    double below, above; /* how far the band reaches from y */
} TwDatum;

typedef struct TwSeries {
    const char *name, *band_name; /* for the legend; either may be NULL */
    TwInk ink;
    bool thin;
    TwDatum *data; /* by x */
    size_t count, capacity;
} TwSeries;

typedef struct TwGraph {
    const char *title, *x_name;
    double x_to;                      /* the axis begins at 0 */
    TwSeries series[TW_THEME_SERIES]; /* the last is on top */
    size_t series_count;
    double level;           /* a dashed line... */
    const char *level_name; /* ...unless this is NULL */
    const TwRecipe *stages; /* marked, if not NULL; x must count generations */
    const char *if_empty;   /* said when there are no data; may be NULL */
} TwGraph;

/* Adds a series that has no data yet, and a point to the latest series. */
void tw_graph_add_series(TwGraph *graph, TwSeries series);
void tw_graph_add_point(TwGraph *graph, TwDatum datum);

/* Frees the points too. */
TwChartFrame tw_graph_draw(TwPicture *picture, const TwChartStyle *style, TwGraph *graph);

#endif
