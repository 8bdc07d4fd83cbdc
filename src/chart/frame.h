/* What every chart has: a title, a legend, two axes and a grid. */
#ifndef TW_CHART_FRAME_H
#define TW_CHART_FRAME_H

#include "base/format.h"
#include "chart/chart.h"

/* Of small print, as a share of the font size. */
#define TW_SMALL_PRINT (12.0f / 13)

typedef struct TwAxis {
    double from, to; /* left to right, or bottom to top */
    bool rounded;    /* grows to the next ticks */
    bool whole;      /* ticks only at whole numbers */
    bool bare;       /* no ticks */
} TwAxis;

typedef enum TwSwatch {
    TW_SWATCH_STROKE,
    TW_SWATCH_DASHES,
    TW_SWATCH_PATCH,
} TwSwatch;

typedef struct TwLegendKey {
    const char *name; /* NULL leaves it out */
    TwInk ink;
    TwSwatch swatch;
} TwLegendKey;

typedef struct TwFrameDef {
    const char *title; /* unless the style has one */
    const char *x_name;
    TwAxis x, y;
    const TwLegendKey *keys;
    size_t key_count;
    float rows_above, rows_below; /* of small print, for the caller's own labels */
    bool same_scale;              /* a unit is as long on both axes */
} TwFrameDef;

TwChartFrame tw_frame_draw(TwPicture *picture, const TwChartStyle *style, const TwFrameDef *def);

/* The least of 1, 2 or 5 times a power of ten that is not below `least`, which is above 0. */
double tw_round_step(double least);

/* Such as "0.25", "1500", "20k" or "1.5M". The ticks of an axis share the unit of its largest. */
TwFormatted tw_tick_text(double value, double largest);

TwLabelStyle tw_small_print(const TwChartStyle *style, TwAnchor anchor);

/* For a share of the points, from 0 to 1: paper at a half, and a colour either way. */
TwInk tw_ink_of_points(const TwChartTheme *theme, float points);

/* The thickness of a grid line; all others are multiples of it. */
float tw_hairline(const TwChartStyle *style);

#endif
