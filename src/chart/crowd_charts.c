#include "chart/crowd_charts.h"

#include <math.h>

#include "chart/frame.h"
#include "chart/graph.h"

enum {
    MINUTE = 60 * TW_STEPS_PER_SECOND,
    HOUR = 60 * MINUTE,
    LEAST_STEPS_SHOWN = 2 * MINUTE,
    MOST_STEPS_IN_MINUTES = 3 * HOUR,
};

typedef struct TimeAxis {
    const char *name;
    double period; /* in its unit */
    double end;
} TimeAxis;

static TimeAxis time_axis(const TwCensus *census) {
    const double period = (double)tw_census_period_steps(census);
    const double steps = fmax(period * census->period_count, LEAST_STEPS_SHOWN);
    const bool hours = steps > MOST_STEPS_IN_MINUTES;
    const double unit = hours ? HOUR : MINUTE;
    return (TimeAxis){hours ? "hours" : "minutes", period / unit, steps / unit};
}

uint32_t tw_chart_period_at(const TwCensus *census, double x) {
    return (uint32_t)fmin(fmax(round(x / time_axis(census).period), 1), census->period_count) - 1;
}

TwLifeMeans tw_lives_up_to(const TwCrowd *crowd, uint32_t period) {
    TwLifeTotals sum = {0};
    uint64_t deaths = 0;
    for (uint32_t i = period + 1;
         i-- > 0 && (deaths < crowd->settings.rules.tanks || period - i < period / 20);) {
        tw_life_totals_add(&sum, crowd->census.periods[i].totals);
        deaths += crowd->census.periods[i].deaths;
    }
    return tw_life_means(sum, deaths);
}

TwChartFrame tw_chart_lifetimes(TwPicture *picture, const TwChartStyle *style,
                                const TwCrowd *crowd) {
    const TimeAxis time = time_axis(&crowd->census);
    TwGraph graph = {.title = "Lifetime",
                     .x_name = time.name,
                     .x_to = time.end,
                     .level = tw_crowd_founders(crowd).lifetime / MINUTE,
                     .level_name = "founders",
                     .if_empty = "Nobody has died yet."};
    tw_graph_add_series(&graph, (TwSeries){.name = "minutes lived", .ink = style->theme->text});
    for (uint32_t period = 0; period < crowd->census.period_count; period++) {
        const TwLifeMeans means = tw_lives_up_to(crowd, period);
        if (means.lives > 0) {
            tw_graph_add_point(
                &graph, (TwDatum){(period + 1) * time.period, means.lifetime / MINUTE, 0, 0});
        }
    }
    return tw_graph_draw(picture, style, &graph);
}

/* Goes through the families in rising order. In each period, the present one has the places from
 * `below` up to `above`. */
typedef struct Stack {
    uint32_t below[TW_MAX_PERIODS], above[TW_MAX_PERIODS];
    uint64_t family;
    uint32_t first, last; /* periods in which it has members */
} Stack;

static bool next_family(Stack *stack, const TwCensus *census) {
    bool found = false;
    for (uint32_t i = 0; i < census->period_count; i++) {
        const TwPeriod *period = &census->periods[i];
        const uint32_t place = stack->below[i] = stack->above[i];
        if (place < period->living && (!found || period->families[place] < stack->family)) {
            stack->family = period->families[place];
            stack->first = i;
            found = true;
        }
    }
    for (uint32_t i = stack->first; found && i < census->period_count; i++) {
        const TwPeriod *period = &census->periods[i];
        while (stack->above[i] < period->living &&
               period->families[stack->above[i]] == stack->family) {
            stack->above[i]++;
            stack->last = i;
        }
    }
    return found;
}

static double mean_of(const uint32_t *places, uint32_t first, uint32_t end) {
    double sum = 0;
    for (uint32_t i = first; i < end; i++) {
        sum += places[i];
    }
    return sum / (end - first);
}

/* A point for each `stride` periods, at their end. It tapers to nothing in the points either side,
 * and the first reaches back to time 0. */
static void draw_family(TwPicture *picture, const TwChartFrame *frame, const TwCensus *census,
                        const Stack *stack, uint32_t stride, TwInk ink) {
    const double period = time_axis(census).period;
    const uint32_t count = census->period_count;
    const uint32_t first = stack->first / stride;
    const uint32_t within = stack->last / stride + 1;
    const uint32_t last = within + (within * stride < count);
    TwPoint *points = tw_picture_band(picture, last - first + 1, ink);
    for (uint32_t point = first; point <= last; point++) {
        const uint32_t from = point > 0 ? (point - 1) * stride : 0;
        const uint32_t end = from + stride < count ? from + stride : count;
        const double x = point > 0 ? end * period : 0;
        *points++ = tw_chart_pixel(frame, x, mean_of(stack->above, from, end));
        *points++ = tw_chart_pixel(frame, x, mean_of(stack->below, from, end));
    }
}

TwChartFrame tw_chart_families(TwPicture *picture, const TwChartStyle *style, const TwCrowd *crowd,
                               TwFamilyInker *ink, const void *context) {
    const TimeAxis time = time_axis(&crowd->census);
    const TwFrameDef def = {.title = "Families",
                            .x_name = time.name,
                            .x = {0, time.end, .whole = true},
                            .y = {0, crowd->settings.rules.tanks, .whole = true}};
    const TwChartFrame frame = tw_frame_draw(picture, style, &def);
    const double pixels = frame.plot.width * time.period / time.end;
    const uint32_t stride = (uint32_t)ceil(0.4 * style->font_size / pixels);
    for (Stack stack = {0}; next_family(&stack, &crowd->census);) {
        draw_family(picture, &frame, &crowd->census, &stack, stride, ink(context, stack.family));
    }
    return frame;
}
