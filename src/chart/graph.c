#include "chart/graph.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chart/frame.h"

static const float BAND_OPACITY = 0.18f;

void tw_graph_add_series(TwGraph *graph, TwSeries series) {
    assert(graph->series_count < TW_COUNT(graph->series));
    graph->series[graph->series_count++] = series;
}

void tw_graph_add_point(TwGraph *graph, TwDatum datum) {
    TwSeries *series = &graph->series[graph->series_count - 1];
    series->data = tw_grow(series->data, &series->capacity, series->count + 1, sizeof datum);
    series->data[series->count++] = datum;
}

/* Always takes in 0, so that heights can be compared. */
static TwAxis fit_axis(const TwGraph *graph) {
    const double level = graph->level_name ? graph->level : 0;
    TwAxis axis = {fmin(level, 0), fmax(level, 0), .rounded = true};
    for (size_t s = 0; s < graph->series_count; s++) {
        for (size_t i = 0; i < graph->series[s].count; i++) {
            const TwDatum datum = graph->series[s].data[i];
            axis.from = fmin(axis.from, datum.y - datum.below);
            axis.to = fmax(axis.to, datum.y + datum.above);
        }
    }
    return axis;
}

static void draw_band(TwPicture *picture, const TwChartFrame *frame, const TwSeries *series) {
    bool wide = false;
    for (size_t i = 0; i < series->count; i++) {
        wide = wide || series->data[i].below + series->data[i].above > 0;
    }
    if (!wide || series->count < 2) {
        return;
    }
    TwPoint *points =
        tw_picture_band(picture, series->count, tw_ink_faded(series->ink, BAND_OPACITY));
    for (size_t i = 0; i < series->count; i++) {
        const TwDatum datum = series->data[i];
        points[2 * i] = tw_chart_pixel(frame, datum.x, datum.y + datum.above);
        points[2 * i + 1] = tw_chart_pixel(frame, datum.x, datum.y - datum.below);
    }
}

static void draw_curve(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                       const TwSeries *series) {
    const float size = tw_hairline(style) * (series->thin ? 1.1f : 1.8f);
    if (series->count == 1) {
        const TwPoint at = tw_chart_pixel(frame, series->data[0].x, series->data[0].y);
        tw_picture_box(picture, (TwBox){at.x - size, at.y - size, 2 * size, 2 * size}, series->ink);
    } else if (series->count > 1) {
        TwPoint *points = tw_picture_line(picture, series->count, size, series->ink);
        for (size_t i = 0; i < series->count; i++) {
            points[i] = tw_chart_pixel(frame, series->data[i].x, series->data[i].y);
        }
    }
}

/* The settings that recipes stage most have a wording of their own. */
static TwFormatted describe_change(const TwChange *change) {
    static const struct {
        const char *key, *before, *after;
    } wordings[] = {
        {"battle_steps", "", "-step battles"},
        {"playoff_steps", "", "-step play-offs"},
        {"playoff_every", "play-off every ", ""},
        {"playoff_entrants", "", " in a play-off"},
        {"sigma", "mutation size ", ""},
        {"starts", "", " starts"},
        {"arena", "", ""},
    };
    const char *key = change->setting->key;
    const char *value = change->value.text;
    for (size_t i = 0; i < TW_COUNT(wordings); i++) {
        if (strcmp(key, wordings[i].key) == 0) {
            return tw_format("%s%s%s", wordings[i].before, value, wordings[i].after);
        }
    }
    const int length = (int)strlen(key);
    const bool plural =
        change->setting->type == TW_SETTING_COUNT && key[length - 1] == 's'; /* "4 islands" */
    TwFormatted words = plural
                            ? tw_format("%s %.*s", value, length - (strcmp(value, "1") == 0), key)
                            : tw_format("%s %s", key, value);
    for (char *at = strchr(words.text, '_'); at; at = strchr(at, '_')) {
        *at = ' ';
    }
    return words;
}

/* Names as many of a stage's changes as fit in `room`. */
static void name_stage(TwPicture *picture, const TwChartStyle *style, const TwChange *changes,
                       size_t count, TwPoint at, float room) {
    const TwLabelStyle label = tw_small_print(style, TW_ANCHOR_START);
    char text[160] = "";
    for (size_t i = 0; i < count; i++) {
        const size_t kept = strlen(text);
        snprintf(text + kept, sizeof text - kept, "%s%.127s", kept ? ", " : "",
                 describe_change(&changes[i]).text);
        if (tw_label_width(text, label.size) > room || strlen(text) + 1 == sizeof text) {
            text[kept] = '\0';
        }
    }
    tw_picture_label(picture, at, label, text);
}

static void draw_stages(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                        const TwRecipe *recipe, bool named) {
    const TwChange *changes = recipe->changes;
    const float hair = tw_hairline(style);
    const float font = style->font_size;
    const float top = frame->plot.y - (named ? 1.2f * font : 0);
    float drawn = -INFINITY;
    size_t next = 0;
    while (next < recipe->change_count && changes[next].generation <= frame->right) {
        const size_t first = next;
        while (next < recipe->change_count &&
               changes[next].generation == changes[first].generation) {
            next++;
        }
        const float x = roundf(tw_chart_pixel(frame, changes[first].generation, 0).x);
        if (x < drawn + 3 * hair) {
            continue;
        }
        drawn = x;
        tw_picture_box(picture, (TwBox){x, top, hair, frame->plot.y + frame->plot.height - top},
                       tw_ink_faded(style->theme->muted, 0.55f));
        const double until = next < recipe->change_count ? changes[next].generation : frame->right;
        const float room = tw_chart_pixel(frame, until, 0).x - x - 0.3f * font;
        if (named && room > font) {
            name_stage(picture, style, changes + first, next - first,
                       (TwPoint){x + 0.3f * font, top + font / 2}, room);
        }
    }
}

static size_t list_keys(const TwChartStyle *style, const TwGraph *graph, TwLegendKey *keys) {
    size_t count = 0;
    for (size_t s = 0; s < graph->series_count; s++) {
        const TwSeries *series = &graph->series[s];
        keys[count++] = (TwLegendKey){series->name, series->ink, TW_SWATCH_STROKE};
        keys[count++] = (TwLegendKey){
            series->band_name, tw_ink_faded(series->ink, 1.5f * BAND_OPACITY), TW_SWATCH_PATCH};
    }
    keys[count++] = (TwLegendKey){graph->level_name, style->theme->muted, TW_SWATCH_DASHES};
    return count;
}

TwChartFrame tw_graph_draw(TwPicture *picture, const TwChartStyle *style, TwGraph *graph) {
    const TwRecipe *stages = graph->stages;
    const bool staged =
        stages != NULL && stages->change_count > 0 && stages->changes[0].generation <= graph->x_to;
    const bool stages_named = staged && style->box.height >= 10 * style->font_size;
    TwLegendKey keys[2 * TW_THEME_SERIES + 1];
    const TwFrameDef def = {.title = graph->title,
                            .x_name = graph->x_name,
                            .x = {0, graph->x_to, .whole = true},
                            .y = fit_axis(graph),
                            .keys = keys,
                            .key_count = list_keys(style, graph, keys),
                            .rows_above = stages_named ? 0.9f : 0};
    const TwChartFrame frame = tw_frame_draw(picture, style, &def);
    if (staged) {
        draw_stages(picture, style, &frame, stages, stages_named);
    }
    size_t data = 0;
    for (size_t s = 0; s < graph->series_count; s++) {
        draw_band(picture, &frame, &graph->series[s]);
        data += graph->series[s].count;
    }
    if (graph->level_name != NULL) {
        tw_picture_dashes(picture, tw_chart_pixel(&frame, frame.left, graph->level),
                          tw_chart_pixel(&frame, frame.right, graph->level), tw_hairline(style),
                          style->theme->muted);
    }
    for (size_t s = 0; s < graph->series_count; s++) {
        draw_curve(picture, style, &frame, &graph->series[s]);
        free(graph->series[s].data);
    }
    if (data == 0) {
        const TwBox plot = frame.plot;
        tw_picture_label(picture, (TwPoint){plot.x + plot.width / 2, plot.y + plot.height * 0.55f},
                         tw_small_print(style, TW_ANCHOR_MIDDLE), graph->if_empty);
    }
    return frame;
}
