/* A round robin at a glance: bars for the levels of each factor, over a grid of all the points. */
#include <math.h>
#include <string.h>

#include "chart/frame.h"
#include "chart/study_charts.h"

/* Shares between these count as balanced. */
static const double FAIR_LOW = 0.4, FAIR_HIGH = 0.6;

/* Lengths in font sizes. */
static const float BAR_ROW = 2, BAR_MARGINS = 6.5f, PANEL_GAP = 2.5f;
static const float GRID_ROW = 2.3f, GRID_HEAD = 4.6f, GROUP_GAP = 0.35f, SHARE_ROOM = 4.6f;

enum {
    MOST_NAMED = 18 /* variants; a larger grid has only colours */
};

static TwLabelStyle text_style(const TwChartStyle *style, TwAnchor anchor, bool strong) {
    return (TwLabelStyle){style->font_size, style->theme->text, anchor, strong};
}

/* Cuts the text short, between characters, until it is no wider than `room`. */
static TwFormatted shortened(const char *text, float size, float room) {
    TwFormatted cut = tw_format("%s", text);
    for (size_t length = strlen(cut.text); length > 0 && tw_label_width(cut.text, size) > room;) {
        do {
            length--;
        } while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80);
        cut = tw_format("%.*s...", (int)length, text);
    }
    return cut;
}

/* All factors have one axis, which reaches this far either side of 50%. */
static double bar_reach(const TwRoundRobin *robin) {
    double reach = 0.2;
    for (uint32_t f = 0; f < robin->study->factor_count; f++) {
        for (uint32_t level = 0; level < robin->study->factors[f].level_count; level++) {
            const TwSpread *share = &robin->factors[f].levels[level];
            reach = fmax(reach, fmax(0.5 - share->least, share->most - 0.5));
        }
    }
    return ceil(10 * reach - 1e-9) / 10;
}

static void draw_bar(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                     const TwSpread *share, float y) {
    const float font = style->font_size, hair = tw_hairline(style);
    const double mean = share->tally.mean;
    const bool fair = mean >= FAIR_LOW && mean <= FAIR_HIGH;
    const TwInk ink = style->theme->series[fair ? 2 : 1];
    const float middle = tw_chart_pixel(frame, 50, 0).x,
                end = tw_chart_pixel(frame, 100 * mean, 0).x;
    tw_picture_box(picture,
                   (TwBox){fminf(middle, end), y - 0.6f * font,
                           fmaxf(fabsf(end - middle), 2 * hair), 1.2f * font},
                   ink);
    if (share->tally.count > 1) {
        const float least = tw_chart_pixel(frame, 100 * share->least, 0).x;
        const float most = tw_chart_pixel(frame, 100 * share->most, 0).x;
        const TwInk dark = style->theme->text;
        tw_picture_box(picture, (TwBox){least, y - hair / 2, most - least, hair}, dark);
        tw_picture_box(picture, (TwBox){least, y - font / 4, hair, font / 2}, dark);
        tw_picture_box(picture, (TwBox){most - hair, y - font / 4, hair, font / 2}, dark);
    }
    tw_picture_label(picture, (TwPoint){frame->plot.x + frame->plot.width + 3.4f * font, y},
                     (TwLabelStyle){font, fair ? style->theme->text : ink, TW_ANCHOR_END, true},
                     tw_format("%.1f%%", 100 * mean).text);
}

static void draw_factor(TwPicture *picture, const TwChartStyle *style, const TwRoundRobin *robin,
                        uint32_t index) {
    const TwFactor *factor = &robin->study->factors[index];
    const float font = style->font_size;
    const double reach = 100 * bar_reach(robin);
    float names = 4 * font;
    for (uint32_t level = 0; level < factor->level_count; level++) {
        names = fmaxf(names, tw_label_width(factor->levels[level], font));
    }
    names = fminf(names, 0.35f * style->box.width);
    tw_picture_label(picture, (TwPoint){style->box.x, style->box.y + 0.7f * font},
                     text_style(style, TW_ANCHOR_START, true),
                     tw_format("Share of the points, by %s", factor->key).text);

    TwChartStyle inner = *style;
    inner.box = (TwBox){style->box.x + names + font / 2, style->box.y + 1.4f * font,
                        style->box.width - names - 3.5f * font, style->box.height - 2.8f * font};
    const TwFrameDef def = {.title = "",
                            .x = {50 - reach, 50 + reach, .whole = true},
                            .y = {0, 1, .bare = true},
                            .rows_above = 0.9f};
    const TwChartFrame frame = tw_frame_draw(picture, &inner, &def);
    const TwBox plot = frame.plot;
    const float low = tw_chart_pixel(&frame, 100 * FAIR_LOW, 0).x;
    const float high = tw_chart_pixel(&frame, 100 * FAIR_HIGH, 0).x;
    const float middle = tw_chart_pixel(&frame, 50, 0).x;
    tw_picture_box(picture, (TwBox){low, plot.y, high - low, plot.height},
                   tw_ink_faded(style->theme->series[2], 0.13f));
    tw_picture_label(picture, (TwPoint){middle, plot.y - 0.7f * font},
                     tw_small_print(style, TW_ANCHOR_MIDDLE),
                     tw_format("%.0f%% to %.0f%%", 100 * FAIR_LOW, 100 * FAIR_HIGH).text);
    tw_picture_box(
        picture, (TwBox){middle - tw_hairline(style) / 2, plot.y, tw_hairline(style), plot.height},
        style->theme->muted);
    for (uint32_t level = 0; level < factor->level_count; level++) {
        const float y = plot.y + plot.height * ((float)level + 0.5f) / (float)factor->level_count;
        tw_picture_label(picture, (TwPoint){style->box.x + names, y},
                         text_style(style, TW_ANCHOR_END, false),
                         shortened(factor->levels[level], font, names).text);
        draw_bar(picture, style, &frame, &robin->factors[index].levels[level], y);
    }
}

/* Two factors to a row. Returns their height. */
static float draw_factors(TwPicture *picture, const TwChartStyle *style,
                          const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    const float font = style->font_size, width = (style->box.width - PANEL_GAP * font) / 2;
    float height = 0;
    for (uint32_t first = 0; first < study->factor_count; first += 2) {
        const uint32_t last = first + 1 < study->factor_count ? first + 1 : first;
        const float levels = fmaxf((float)study->factors[first].level_count,
                                   (float)study->factors[last].level_count);
        TwChartStyle panel = *style;
        panel.box = (TwBox){style->box.x, style->box.y + height, width,
                            font * (BAR_MARGINS + BAR_ROW * levels)};
        for (uint32_t f = first; f <= last; f++) {
            draw_factor(picture, &panel, robin, f);
            panel.box.x += width + PANEL_GAP * font;
        }
        height += panel.box.height;
    }
    if (height > 0 && study->seed_count > 1) {
        tw_picture_label(picture, (TwPoint){style->box.x, style->box.y + height - 0.7f * font},
                         tw_small_print(style, TW_ANCHOR_START),
                         tw_format("A bar is the mean of %u seeds, and its line runs from the "
                                   "lowest of them to the highest.",
                                   study->seed_count)
                             .text);
        height += 1.5f * font;
    }
    return height;
}

typedef struct Grid {
    const TwChartStyle *style;
    const TwRoundRobin *robin;
    TwBox first;                       /* the top left cell */
    float gaps[TW_STUDY_MAX_VARIANTS]; /* all that come before a row or a column */
    bool numbered;                     /* the columns are too narrow for names */
} Grid;

/* Sets apart the variants that share a level of the first factor, if all have a neighbour that
 * does. Returns the sum of the gaps. */
static float part_groups(Grid *grid) {
    const TwStudy *study = grid->robin->study;
    const uint32_t count = study->variant_count;
    for (uint32_t f = 0; f < study->factor_count; f++) {
        const uint32_t *level = study->factors[f].level_of;
        uint32_t groups = 1;
        for (uint32_t v = 1; v < count; v++) {
            groups += level[v] != level[v - 1];
            grid->gaps[v] = (float)(groups - 1) * GROUP_GAP * grid->style->font_size;
        }
        if (groups == study->factors[f].level_count && 2 * groups <= count) {
            return grid->gaps[count - 1];
        }
    }
    memset(grid->gaps, 0, sizeof grid->gaps);
    return 0;
}

static TwBox cell_of(const Grid *grid, uint32_t row, uint32_t column) {
    TwBox cell = grid->first;
    cell.x += (float)column * cell.width + grid->gaps[column];
    cell.y += (float)row * cell.height + grid->gaps[row];
    return cell;
}

static void draw_cell(TwPicture *picture, const TwChartStyle *style, TwBox cell,
                      const TwSpread *points, bool strong) {
    const TwChartTheme *theme = style->theme;
    const float hair = tw_hairline(style), mean = (float)points->tally.mean;
    const TwPoint middle = {cell.x + cell.width / 2, cell.y + cell.height / 2};
    const TwBox inside = {cell.x, cell.y, cell.width - hair, cell.height - hair};
    if (points->tally.count == 0) {
        tw_picture_box(picture, inside, theme->grid);
        return;
    }
    const TwInk ink = fabsf(mean - 0.5f) > 0.4f ? theme->paper : theme->text;
    tw_picture_box(picture, inside, tw_ink_of_points(theme, mean));
    tw_picture_label(picture, middle,
                     (TwLabelStyle){style->font_size, ink, TW_ANCHOR_MIDDLE, strong},
                     tw_format("%.0f", 100 * points->tally.mean).text);
}

/* A column's name is its first word over the rest. */
static void split_name(const char *name, TwFormatted lines[2]) {
    const char *space = strchr(name, ' ');
    lines[0] = tw_format("%.*s", space ? (int)(space - name) : 0, name);
    lines[1] = tw_format("%s", space ? space + 1 : name);
}

static bool names_fit_columns(const Grid *grid) {
    const float size = grid->style->font_size * TW_SMALL_PRINT;
    bool fit = true;
    for (uint32_t v = 0; v < grid->robin->study->variant_count; v++) {
        TwFormatted lines[2];
        split_name(grid->robin->study->variants[v].short_name, lines);
        fit = fit && tw_label_width(lines[0].text, size) <= grid->first.width &&
              tw_label_width(lines[1].text, size) <= grid->first.width;
    }
    return fit;
}

static void draw_variant(TwPicture *picture, const Grid *grid, uint32_t v) {
    const TwChartStyle *style = grid->style;
    const TwRobinStanding *standing = &grid->robin->standings[v];
    const uint32_t count = grid->robin->study->variant_count;
    const char *name = grid->robin->study->variants[v].short_name;
    const float font = style->font_size;
    const TwBox own = cell_of(grid, v, v);
    TwFormatted lines[2] = {{""}, tw_format("%u", v + 1)};
    if (!grid->numbered) {
        split_name(name, lines);
    }
    for (uint32_t line = 0; line < 2; line++) {
        tw_picture_label(
            picture, (TwPoint){own.x + own.width / 2, grid->first.y - font * (line ? 0.8f : 1.9f)},
            tw_small_print(style, TW_ANCHOR_MIDDLE), lines[line].text);
    }
    const TwFormatted label =
        grid->numbered ? tw_format("%u. %s", v + 1, name) : tw_format("%s", name);
    tw_picture_label(picture, (TwPoint){style->box.x, own.y + own.height / 2},
                     text_style(style, TW_ANCHOR_START, false),
                     shortened(label.text, font, grid->first.x - style->box.x).text);
    for (uint32_t other = 0; other < count; other++) {
        draw_cell(picture, style, cell_of(grid, v, other), &standing->points[other],
                  other == standing->worst);
    }
    TwBox share = cell_of(grid, v, count - 1);
    share.x += share.width + font;
    share.width = (SHARE_ROOM - 1) * font;
    draw_cell(picture, style, share, &standing->share, true);
    if (v == 0) {
        tw_picture_label(picture, (TwPoint){share.x + share.width / 2, share.y - 0.8f * font},
                         text_style(style, TW_ANCHOR_MIDDLE, true), "Share");
    }
}

/* Returns its height. */
static float draw_colours(TwPicture *picture, const TwChartStyle *style,
                          const TwRoundRobin *robin) {
    const uint32_t count = robin->study->variant_count;
    const float head = 2 * style->font_size;
    const TwBox box = {style->box.x, style->box.y + head, style->box.width, style->box.width};
    TwInk *cells = tw_picture_cells(picture, box, count, count);
    for (uint32_t i = 0; i < count * count; i++) {
        const TwTally *points = &robin->standings[i / count].points[i % count].tally;
        cells[i] = tw_ink_of_points(style->theme, points->count > 0 ? (float)points->mean : 0.5f);
    }
    return head + box.height;
}

/* Returns its height. */
static float draw_grid(TwPicture *picture, const TwChartStyle *style, const TwRoundRobin *robin) {
    const uint32_t count = robin->study->variant_count;
    const float font = style->font_size;
    const TwLegendKey keys[] = {
        {"the row wins", tw_ink_of_points(style->theme, 1), TW_SWATCH_PATCH},
        {"the column wins", tw_ink_of_points(style->theme, 0), TW_SWATCH_PATCH}};
    const TwFrameDef def = {.title = "The row's points against the column, in percent",
                            .x = {0, 1, .bare = true},
                            .y = {0, 1, .bare = true},
                            .keys = keys,
                            .key_count = 2};
    tw_frame_draw(picture, style, &def);
    if (count > MOST_NAMED) {
        return draw_colours(picture, style, robin);
    }
    float names = 0;
    for (uint32_t v = 0; v < count; v++) {
        names = fmaxf(names, tw_label_width(robin->study->variants[v].short_name, font));
    }
    names = fminf(names + 2.2f * font, 0.3f * style->box.width);
    Grid grid = {.style = style, .robin = robin};
    const float gaps = part_groups(&grid);
    const float across = (style->box.width - names - gaps - SHARE_ROOM * font) / (float)count;
    grid.first = (TwBox){roundf(style->box.x + names), roundf(style->box.y + GRID_HEAD * font),
                         floorf(fminf(across, 9 * font)), roundf(GRID_ROW * font)};
    grid.numbered = !names_fit_columns(&grid);
    for (uint32_t v = 0; v < count; v++) {
        draw_variant(picture, &grid, v);
    }
    const float bottom = cell_of(&grid, count - 1, 0).y + grid.first.height;
    tw_picture_label(picture, (TwPoint){style->box.x, bottom + 1.1f * font},
                     tw_small_print(style, TW_ANCHOR_START),
                     "A draw counts half. Each row's worst opponent is in bold.");
    return bottom + 2 * font - style->box.y;
}

float tw_chart_balance(TwPicture *picture, const TwChartStyle *style, const TwRoundRobin *robin) {
    const float bars = draw_factors(picture, style, robin);
    TwChartStyle below = *style;
    below.box.y += bars;
    return bars + draw_grid(picture, &below, robin);
}
