#include "chart/frame.h"

#include <math.h>

/* Lengths in font sizes. */
static const float ROW = 1.45f;
static const float SWATCH = 1.1f;
static const float LEAST_GUTTER = 2.9f; /* holds most tick labels, so that stacked charts line up */
static const float LEAST_HEIGHT_FOR_LEGEND = 7;
static const float LEAST_HEIGHT_FOR_AXIS_NAME = 13;

typedef struct Ticks {
    double from, to, step;
    double first;
    uint32_t count;
} Ticks;

/* NaN gives 0. */
static double share_of(double value, double from, double to) {
    return fmin(fmax((value - from) / (to - from), 0), 1);
}

TwPoint tw_chart_pixel(const TwChartFrame *frame, double x, double y) {
    const TwBox plot = frame->plot;
    return (TwPoint){plot.x + plot.width * (float)share_of(x, frame->left, frame->right),
                     plot.y + plot.height * (float)share_of(y, frame->top, frame->bottom)};
}

bool tw_chart_value(const TwChartFrame *frame, TwPoint pixel, double *x, double *y) {
    const TwBox plot = frame->plot;
    const float right = plot.x + plot.width;
    const float bottom = plot.y + plot.height;
    *x = frame->left + (frame->right - frame->left) * share_of(pixel.x, plot.x, right);
    *y = frame->top + (frame->bottom - frame->top) * share_of(pixel.y, plot.y, bottom);
    return pixel.x >= plot.x && pixel.x <= right && pixel.y >= plot.y && pixel.y <= bottom;
}

double tw_round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    const double digit = least / power;
    if (digit > 2) {
        return power * (digit > 5 ? 10 : 5);
    }
    return power * (digit > 1 ? 2 : 1);
}

TwFormatted tw_tick_text(double value, double largest) {
    const double size = value == 0 ? 0 : fabs(largest);
    if (size >= 1e12 || size < 1e4) {
        return tw_format("%g", value + 0.0); /* the sum turns -0 into 0 */
    }
    return size >= 1e6 ? tw_format("%gM", value / 1e6) : tw_format("%gk", value / 1e3);
}

TwLabelStyle tw_small_print(const TwChartStyle *style, TwAnchor anchor) {
    return (TwLabelStyle){style->font_size * TW_SMALL_PRINT, style->theme->muted, anchor, false};
}

TwInk tw_ink_of_points(const TwChartTheme *theme, float points) {
    return tw_ink_between(theme->paper, theme->series[points > 0.5f ? 0 : 1],
                          2 * fabsf(points - 0.5f));
}

float tw_hairline(const TwChartStyle *style) {
    return fmaxf(1, roundf(style->font_size / 13));
}

/* `room` is how many intervals fit. */
static Ticks choose_ticks(TwAxis axis, float room) {
    if (!isfinite(axis.to - axis.from)) {
        axis.from = axis.to = 0;
    }
    if (fabs(axis.to - axis.from) <= 1e-6 * fabs(axis.from) + 1e-12) {
        axis.to = axis.from + fmax(1, fabs(axis.from) / 10);
    }
    Ticks ticks = {.from = axis.from, .to = axis.to};
    ticks.step = tw_round_step(fabs(axis.to - axis.from) / fmin(fmax(room, 2), 8));
    ticks.step = axis.whole ? fmax(ticks.step, 1) : ticks.step;
    if (axis.rounded) {
        /* A sliver below a tick, such as a band that dips under 0, is not worth a whole step. */
        const double below = axis.from / ticks.step;
        ticks.from = below - floor(below) > 0.7 ? axis.from : floor(below) * ticks.step;
        ticks.to = ceil(axis.to / ticks.step) * ticks.step;
    }
    const double slack = 1e-6;
    ticks.first = ceil(fmin(ticks.from, ticks.to) / ticks.step - slack);
    const double last = floor(fmax(ticks.from, ticks.to) / ticks.step + slack);
    ticks.count = axis.bare ? 0 : (uint32_t)(last - ticks.first + 1);
    return ticks;
}

static double tick_at(const Ticks *ticks, uint32_t index) {
    return (ticks->first + index) * ticks->step;
}

static TwFormatted tick_text(const Ticks *ticks, uint32_t index) {
    return tw_tick_text(tick_at(ticks, index), fmax(fabs(ticks->from), fabs(ticks->to)));
}

static float key_width(const TwChartStyle *style, const TwLegendKey *key) {
    const float font = style->font_size;
    return key->name ? font * (SWATCH + 1.2f) + tw_label_width(key->name, font * TW_SMALL_PRINT)
                     : 0;
}

static void draw_key(TwPicture *picture, const TwChartStyle *style, const TwLegendKey *key,
                     TwPoint at) {
    const float font = style->font_size;
    const float height = key->swatch == TW_SWATCH_PATCH ? font * 0.7f : 2.5f * tw_hairline(style);
    if (key->swatch == TW_SWATCH_DASHES) {
        tw_picture_dashes(picture, at, (TwPoint){at.x + font * SWATCH, at.y}, tw_hairline(style),
                          key->ink);
    } else {
        tw_picture_box(picture, (TwBox){at.x, at.y - height / 2, font * SWATCH, height}, key->ink);
    }
    tw_picture_label(picture, (TwPoint){at.x + font * (SWATCH + 0.35f), at.y},
                     tw_small_print(style, TW_ANCHOR_START), key->name);
}

/* The legend goes beside the title if it fits, else in rows below. Returns the height of both. */
static float draw_header(TwPicture *picture, const TwChartStyle *style, const TwFrameDef *def) {
    const TwBox box = style->box;
    const float font = style->font_size;
    const float row = font * ROW;
    const float right = box.x + box.width;
    const char *title = style->title ? style->title : def->title;
    TwPoint at = {box.x, box.y + row / 2};
    tw_picture_label(picture, at, (TwLabelStyle){font, style->theme->text, TW_ANCHOR_START, true},
                     title);
    float total = 0;
    for (size_t k = 0; k < def->key_count; k++) {
        total += key_width(style, &def->keys[k]);
    }
    const bool beside = 1.1f * tw_label_width(title, font) + font + total <= box.width;
    if (total == 0 || (!beside && box.height < LEAST_HEIGHT_FOR_LEGEND * font)) {
        return title[0] ? row : 0;
    }
    if (beside) {
        at.x = right - total;
    } else if (title[0]) {
        at.y += row;
    }
    for (size_t k = 0; k < def->key_count; k++) {
        const float width = key_width(style, &def->keys[k]);
        if (width == 0) {
            continue;
        }
        if (!beside && at.x > box.x && at.x + width > right) {
            at = (TwPoint){box.x, at.y + row};
        }
        draw_key(picture, style, &def->keys[k], at);
        at.x += width;
    }
    return at.y + row / 2 - box.y;
}

static float gutter_width(const TwChartStyle *style, const Ticks *y) {
    const float font = style->font_size;
    float gutter = y->count > 0 ? LEAST_GUTTER * font : tw_hairline(style);
    for (uint32_t i = 0; i < y->count; i++) {
        const float width = tw_label_width(tick_text(y, i).text, font * TW_SMALL_PRINT);
        gutter = fmaxf(gutter, width + font / 2);
    }
    return gutter;
}

static TwBox fit_shape(TwBox plot, float aspect) {
    const float width = fminf(plot.width, plot.height * aspect);
    return (TwBox){plot.x + (plot.width - width) / 2, plot.y, width, width / aspect};
}

static void draw_axes(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                      const Ticks *x, const Ticks *y) {
    const TwBox plot = frame->plot;
    const float font = style->font_size;
    const float hair = tw_hairline(style);
    const float bottom = plot.y + plot.height;
    const TwInk axis = tw_ink_faded(style->theme->muted, 0.6f);
    for (uint32_t i = 0; i < y->count; i++) {
        const float level = roundf(tw_chart_pixel(frame, 0, tick_at(y, i)).y);
        tw_picture_box(picture, (TwBox){plot.x, level, plot.width, hair}, style->theme->grid);
        tw_picture_label(picture, (TwPoint){plot.x - font * 0.4f, level},
                         tw_small_print(style, TW_ANCHOR_END), tick_text(y, i).text);
    }
    for (uint32_t i = 0; i < x->count; i++) {
        const TwFormatted tick = tick_text(x, i);
        const float at = roundf(tw_chart_pixel(frame, tick_at(x, i), 0).x);
        const float last =
            style->box.x + style->box.width - tw_label_width(tick.text, font * TW_SMALL_PRINT) / 2;
        tw_picture_box(picture, (TwBox){at, bottom, hair, font * 0.3f}, axis);
        tw_picture_label(picture, (TwPoint){fminf(at, last), bottom + font * 0.95f},
                         tw_small_print(style, TW_ANCHOR_MIDDLE), tick.text);
    }
    if (x->count > 0) {
        tw_picture_box(picture, (TwBox){plot.x, bottom, plot.width, hair}, axis);
    }
}

TwChartFrame tw_frame_draw(TwPicture *picture, const TwChartStyle *style, const TwFrameDef *def) {
    const TwBox box = style->box;
    const float font = style->font_size;
    const bool named = def->x_name != NULL && box.height >= LEAST_HEIGHT_FOR_AXIS_NAME * font;
    const float above = draw_header(picture, style, def) + font * (0.55f + def->rows_above);
    const float below = font * ((def->x.bare ? 0.5f : 1.6f) + (named ? 1.2f : 0) + def->rows_below);

    TwBox plot = {.y = roundf(box.y + above),
                  .height = fmaxf(1, floorf(box.height - above - below))};
    const Ticks y = choose_ticks(def->y, plot.height / (font * 1.8f));
    const float gutter = gutter_width(style, &y);
    plot.x = roundf(box.x + gutter);
    plot.width = fmaxf(1, floorf(box.width - gutter - font * 0.6f));
    const Ticks x = choose_ticks(def->x, plot.width / (font * 4.2f));
    if (def->same_scale) {
        plot = fit_shape(plot, (float)fabs((x.to - x.from) / (y.to - y.from)));
    }

    const TwChartFrame frame = {plot, x.from, x.to, y.from, y.to};
    draw_axes(picture, style, &frame, &x, &y);
    if (named) {
        tw_picture_label(picture,
                         (TwPoint){plot.x + plot.width / 2, box.y + box.height - font * 0.65f},
                         tw_small_print(style, TW_ANCHOR_MIDDLE), def->x_name);
    }
    return frame;
}
