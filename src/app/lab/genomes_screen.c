/* Both populations as heat maps, over the mean and deviation of each gene. */
#include <stdlib.h>
#include <string.h>

#include "app/parts/parts.h"
#include "base/memory.h"
#include "base/statistics.h"
#include "view/network_view.h"

typedef struct Column {
    const TwPopulation *population;
    TwShape shape;
    TwRole role;
} Column;

/* A large population takes long to chart, so a chart is kept until what it shows has changed. */
typedef struct Chart {
    TwPicture picture;
    TwChartFrame frame;
    TwBox card;
    uint32_t generation;
    bool colour;
} Chart;

typedef struct State {
    Chart maps[TW_ROLES], genes[TW_ROLES];
} State;

static TwFormatted meaning(const Column *column, TwGene gene) {
    TwBrain brain;
    tw_brain_init(&brain, &(TwCrew){.shape = column->shape}, column->role, &(TwLesion){0});
    const uint32_t hidden = brain.layer_sizes[TW_NODE_INPUT];
    const uint32_t motors = hidden + brain.layer_sizes[TW_NODE_HIDDEN];
    const TwFormatted neuron =
        tw_brain_name(&brain, (gene.kind >= TW_GENE_MOTOR_TIME ? motors : hidden) + gene.neuron);
    switch (gene.kind) {
    case TW_GENE_BIAS:
    case TW_GENE_MOTOR_BIAS:
        return tw_format("bias of %s", neuron.text);
    case TW_GENE_OUTPUT_BIAS:
        return tw_format("bias of %s to the motors", neuron.text);
    case TW_GENE_TIME:
    case TW_GENE_MOTOR_TIME:
        return tw_format("time constant of %s", neuron.text);
    case TW_GENE_INPUT_WEIGHT:
    case TW_GENE_HIDDEN_WEIGHT:
    case TW_GENE_MOTOR_WEIGHT:
        break;
    }
    const uint32_t source = (gene.kind == TW_GENE_INPUT_WEIGHT ? 0 : hidden) + gene.source;
    return tw_format("weight, %s → %s", tw_brain_name(&brain, source).text, neuron.text);
}

static TwFormatted individual(const TwPopulation *population, double height, uint32_t gene) {
    const uint32_t rank = (uint32_t)fmin(fmax(height, 0), population->size - 1);
    uint32_t *order = tw_alloc(population->size, sizeof *order);
    tw_population_rank(population, 0, population->size, order);
    const TwFormatted text = tw_format("\nRank %u, with fitness %.0f, has %.3f", rank + 1,
                                       population->fitness[order[rank]],
                                       tw_population_genome(population, order[rank])[gene]);
    free(order);
    return text;
}

static void point_at(TwContext *ctx, const Column *column, const TwChartFrame *frame, bool map) {
    const TwPopulation *population = column->population;
    if (!tw_ui_note(ctx->ui, tw_format("%s.%d", map ? "map" : "genes", column->role).text,
                    frame->plot, NULL)
             .hovered) {
        return;
    }
    double x = 0;
    double y = 0;
    tw_chart_value(frame, ctx->ui->pointer.at, &x, &y);
    const uint32_t index = (uint32_t)fmin(fmax(x, 0), population->gene_count - 1);
    TwTally tally = {0};
    for (uint32_t place = 0; place < population->size; place++) {
        tw_tally_add(&tally, tw_population_genome(population, place)[index]);
    }
    const TwEstimate estimate = tw_tally_estimate(&tally);
    const TwGene gene = tw_gene_at(&column->shape, index);
    tw_ui_tooltip(ctx->ui, "%s: %s\nMean %.3f, deviation %.3f%s", tw_gene_name(gene).text,
                  meaning(column, gene).text, estimate.mean, estimate.sd,
                  map ? individual(population, y, index).text : "");
    const TwBox stripe = {tw_chart_pixel(frame, index, 0).x, frame->plot.y,
                          frame->plot.width / (float)population->gene_count, frame->plot.height};
    const float hair = ctx->ui->style.stroke / 2;
    tw_draw_border(ctx->canvas, tw_box_inset(stripe, -hair, -hair), 0, hair, TW_INK_TEXT);
}

static void draw_chart(TwContext *ctx, Chart *chart, const Column *column, TwBox card, bool map) {
    const uint32_t generation = ctx->evolution->history.generations;
    const bool colour = ctx->preferences->colour;
    if (chart->generation != generation || chart->colour != colour ||
        memcmp(&chart->card, &card, sizeof card) != 0) {
        /* Low and high genes have the colours of the links. */
        TwChartTheme signs = ctx->ui->chart_theme;
        signs.series[0] = TW_INK_INHIBITS;
        signs.series[1] = TW_INK_EXCITES;
        const char *role = column->role == TW_DRIVER ? "Drivers" : "Gunners";
        TwChartStyle style = tw_ui_chart_begin(ctx->ui, &chart->picture, card, NULL);
        if (map) {
            style.title = column->shape.layout == TW_LAYOUT_SINGLE ? "Crews" : role;
            style.theme = &signs;
        }
        const TwChartFrame frame =
            map ? tw_chart_genomes(&chart->picture, &style, column->population, &column->shape,
                                   colour)
                : tw_chart_genes(&chart->picture, &style, column->population, &column->shape,
                                 column->role);
        *chart = (Chart){chart->picture, frame, card, generation, colour};
    }
    tw_ui_chart_end(ctx->ui, &chart->picture, card);
    point_at(ctx, column, &chart->frame, map);
}

static void release(void *opaque) {
    State *state = opaque;
    for (int role = 0; role < TW_ROLES; role++) {
        tw_picture_free(&state->maps[role].picture);
        tw_picture_free(&state->genes[role].picture);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    if (tw_awaits_generation(ctx, box)) {
        return;
    }
    const TwEvolution *evolution = ctx->evolution;
    const TwShape shape =
        tw_recipe_settings(&evolution->recipe, evolution->history.generations).shape;
    TwBox row = tw_ui_row(ctx->ui, &box);
    tw_action_chip(ctx, &row, "colour", "Colour");
    tw_label(ctx, row, TW_TEXT_NOTE_END,
             "A row is an individual and a column a gene. An even stripe is a gene that all "
             "agree on.");
    const uint32_t networks = tw_shape_networks(&shape);
    for (uint32_t role = 0; role < networks; role++) {
        const Column column = {&evolution->populations[role], shape, (TwRole)role};
        TwBox map = tw_ui_pane(ctx->ui, box, networks, 1, role);
        draw_chart(ctx, &state->genes[role], &column,
                   tw_ui_split(ctx->ui, &map, TW_BOTTOM, 0.4f * box.height), false);
        draw_chart(ctx, &state->maps[role], &column, map, true);
    }
}

const TwScreen TW_GENOMES_SCREEN = {.name = "genomes",
                                    .key = "F6",
                                    .label = "Genomes",
                                    .help = "Every gene of every driver and gunner.",
                                    .features = TW_HAS_LAB,
                                    .state_size = sizeof(State),
                                    .draw = draw,
                                    .release = release};
