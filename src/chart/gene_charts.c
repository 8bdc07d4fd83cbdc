/* Charts of a population, with a column for each gene. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/frame.h"

enum {
    NAME_ROWS = 2,
    SHADES = 16, /* either side of the middle */
};

/* The gene that decodes to a weight or a bias of 0. */
static const float NEUTRAL_GENE = 0.5f;

/* A name goes in the first row that has room, or is left out. */
static void name_genes(TwPicture *picture, const TwChartStyle *style, const TwChartFrame *frame,
                       const TwShape *shape, uint32_t count) {
    const TwLabelStyle label = tw_small_print(style, TW_ANCHOR_MIDDLE);
    float taken[NAME_ROWS] = {-INFINITY, -INFINITY};
    for (uint32_t gene = 0; gene < count && count == tw_shape_genes(shape); gene++) {
        const TwGeneName name = tw_gene_name(tw_gene_at(shape, gene));
        const TwPoint foot = tw_chart_pixel(frame, gene + 0.5, frame->bottom);
        const float half = tw_label_width(name.text, label.size) / 2 + 0.2f * label.size;
        uint32_t row = 0;
        while (row < NAME_ROWS && foot.x - half < taken[row]) {
            row++;
        }
        if (row < NAME_ROWS && foot.x + half <= style->box.x + style->box.width) {
            taken[row] = foot.x + half;
            const float y = foot.y + style->font_size * (1.0f + (float)row);
            tw_picture_label(picture, (TwPoint){foot.x, y}, label, name.text);
        }
    }
}

/* `level` runs from -1 to 1. */
static TwInk shade(const TwChartTheme *theme, float level, bool colour) {
    level = roundf(fminf(fmaxf(level, -1), 1) * SHADES) / SHADES;
    if (!colour) {
        return tw_ink_between((TwInk){0, 0, 0, 255}, (TwInk){235, 235, 235, 255}, (level + 1) / 2);
    }
    return tw_ink_between(theme->paper, theme->series[level < 0 ? 0 : 1], fabsf(level));
}

/* How far from neutral the darkest and lightest shades are. Genes are never clamped, so it follows
 * the population. */
static float shade_reach(const TwPopulation *population) {
    const uint32_t stride = 1 + population->size / 256;
    double sum = 0;
    double count = 0;
    for (uint32_t place = 0; place < population->size; place += stride) {
        const float *genes = tw_population_genome(population, place);
        for (uint32_t gene = 0; gene < population->gene_count; gene++) {
            sum += fabsf(genes[gene] - NEUTRAL_GENE);
            count++;
        }
    }
    return (float)tw_round_step(fmin(fmax(1.8 * sum / fmax(count, 1), NEUTRAL_GENE), 1e30));
}

TwChartFrame tw_chart_genomes(TwPicture *picture, const TwChartStyle *style,
                              const TwPopulation *population, const TwShape *shape, bool colour) {
    const float reach = shade_reach(population);
    const TwFormatted low = tw_tick_text(NEUTRAL_GENE - reach, reach);
    const TwFormatted middle = tw_tick_text(NEUTRAL_GENE, 1);
    const TwFormatted high = tw_tick_text(NEUTRAL_GENE + reach, reach);
    const TwLegendKey keys[] = {
        {low.text, shade(style->theme, -1, colour), TW_SWATCH_PATCH},
        {colour ? NULL : middle.text, shade(style->theme, 0, colour), TW_SWATCH_PATCH},
        {high.text, shade(style->theme, 1, colour), TW_SWATCH_PATCH}};
    const uint32_t genes = population->gene_count;
    const TwFrameDef def = {.title = "Genomes, fittest on top",
                            .x = {0, genes, .bare = true},
                            .y = {population->size, 0, .whole = true},
                            .keys = keys,
                            .key_count = TW_COUNT(keys),
                            .rows_below = NAME_ROWS};
    const TwChartFrame frame = tw_frame_draw(picture, style, &def);
    if (population->size == 0) {
        return frame;
    }
    uint32_t *order = tw_alloc(population->size, sizeof *order);
    tw_population_rank(population, 0, population->size, order);
    const uint32_t rows = (uint32_t)fminf((float)population->size, frame.plot.height);
    TwInk *cells = tw_picture_cells(picture, frame.plot, genes, rows);
    for (uint64_t row = 0; row < rows; row++) {
        const float *genome =
            tw_population_genome(population, order[row * population->size / rows]);
        for (uint32_t gene = 0; gene < genes; gene++) {
            *cells++ = shade(style->theme, (genome[gene] - NEUTRAL_GENE) / reach, colour);
        }
    }
    free(order);
    name_genes(picture, style, &frame, shape, genes);
    return frame;
}

TwChartFrame tw_chart_genes(TwPicture *picture, const TwChartStyle *style,
                            const TwPopulation *population, const TwShape *shape, TwRole role) {
    const uint32_t genes = population->size > 0 ? population->gene_count : 0;
    float means[TW_MAX_GENES];
    float deviations[TW_MAX_GENES];
    if (genes > 0) {
        tw_population_gene_statistics(population, means, deviations);
    }
    const TwInk ink = style->theme->series[role];
    const TwLegendKey keys[] = {{"mean", ink, TW_SWATCH_STROKE},
                                {"deviation", tw_ink_faded(ink, 0.3f), TW_SWATCH_PATCH}};
    TwFrameDef def = {.title = "Genes",
                      .x = {0, genes, .bare = true},
                      .y = {0, 1, .rounded = true},
                      .keys = keys,
                      .key_count = TW_COUNT(keys),
                      .rows_below = NAME_ROWS};
    for (uint32_t gene = 0; gene < genes; gene++) {
        def.y.from = fmin(def.y.from, (double)means[gene] - deviations[gene]);
        def.y.to = fmax(def.y.to, (double)means[gene] + deviations[gene]);
    }
    const TwChartFrame frame = tw_frame_draw(picture, style, &def);
    const float hair = tw_hairline(style);
    for (uint32_t gene = 0; gene < genes; gene++) {
        const double mean = means[gene];
        const TwPoint top = tw_chart_pixel(&frame, gene + 0.15, mean + deviations[gene]);
        const TwPoint bottom = tw_chart_pixel(&frame, gene + 0.85, mean - deviations[gene]);
        const float width = bottom.x - top.x;
        const float middle = tw_chart_pixel(&frame, gene, mean).y;
        tw_picture_box(picture, (TwBox){top.x, top.y, width, bottom.y - top.y}, keys[1].ink);
        tw_picture_box(picture, (TwBox){top.x, middle - hair, width, 2 * hair}, ink);
    }
    name_genes(picture, style, &frame, shape, genes);
    return frame;
}
