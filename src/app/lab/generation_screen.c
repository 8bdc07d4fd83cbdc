/* The whole generation at once. */
#include "app/lab/generation_grid.h"
#include "app/lab/panels.h"
#include "app/parts/parts.h"

enum {
    MAX_CORNERS = 20000 /* of all the small arenas together; beyond it they show no walls */
};

typedef struct State {
    TwViewport view;
    TwGenerationGrid grid;
    bool enlarged;
    TwSparringPanel sparring; /* of a generation that was scored on battles */
} State;

static void release(void *opaque) {
    tw_generation_grid_free(&((State *)opaque)->grid);
    tw_group_clear(&((State *)opaque)->sparring.group);
}

static bool back(TwContext *ctx) {
    State *state = ctx->state;
    const bool was = state->enlarged;
    state->enlarged = false;
    return was;
}

static TwFormatted describe(const TwGenerationGrid *grid, const TwTile *tile) {
    const TwGridFight *fight = tw_generation_grid_leader(grid, tile);
    if (tile->scored == TW_WANT_AIMING) {
        return tw_format("%u gunners share one recorded hull. No. %u leads, with aiming %.0f.",
                         tile->fight_count, fight->places[0], fight->score.aiming);
    }
    if (tile->scored == TW_WANT_STEERING) {
        return tw_format("Driver no. %u against its own clone: steering %.0f.", fight->places[0],
                         fight->score.steering);
    }
    const TwFormatted rival = fight->places[1] == fight->places[0] ? tw_format("its own clone")
                              : fight->places[1] == TW_NO_PLACE
                                  ? tw_format("a stand-in")
                                  : tw_format("no. %u", fight->places[1]);
    return tw_format("Crew no. %u against %s: mean steering %.0f, aiming %.0f.", fight->places[0],
                     rival.text, fight->score.steering, fight->score.aiming);
}

/* The tiles from `first` up to `end`, as large as fit. */
static void draw_tiles(TwContext *ctx, State *state, TwBox box, uint32_t first, uint32_t end) {
    const TwGenerationGrid *grid = &state->grid;
    const float aspect = grid->playback.arena->width / grid->playback.arena->height;
    const uint32_t count = end - first;
    const float gap = ctx->ui->style.stroke;
    uint32_t columns = 1;
    float width = 0;
    for (uint32_t tried = 1; tried <= count; tried++) {
        const TwBox cell = tw_box_cell(box, tried, (count + tried - 1) / tried, 0, gap);
        if (tw_minf(cell.width, cell.height * aspect) > width) {
            width = tw_minf(cell.width, cell.height * aspect);
            columns = tried;
        }
    }
    const uint32_t rows = (count + columns - 1) / columns;
    box = tw_box_around(tw_box_middle(box), (width + gap) * (float)columns - gap,
                        (width / aspect + gap) * (float)rows - gap);
    for (uint32_t i = first; i < end; i++) {
        const TwBox cell = tw_box_cell(box, columns, rows, i - first, gap);
        const TwSurface surface =
            tw_camera_surface((TwCamera){0}, ctx->canvas, grid->playback.arena, cell);
        tw_generation_grid_draw(grid, &grid->tiles[i], &surface,
                                grid->tile_count * grid->playback.arena->corner_count <=
                                    MAX_CORNERS);
        const TwTouch touch = tw_ui_touch(ctx->ui, tw_format("tile.%u", i).text, cell, NULL);
        if (touch.hovered) {
            tw_draw_border(ctx->canvas, tw_box_inset(cell, -gap, -gap), gap, gap, TW_INK_ACCENT);
            tw_ui_tooltip(ctx->ui, "%s Click to enlarge.", describe(grid, &grid->tiles[i]).text);
        }
        if (touch.clicked) {
            state->enlarged = true;
            state->grid.tile = i;
        }
    }
}

/* Recordings come last, and get a band of their own. */
static void overview(TwContext *ctx, State *state, TwBox box) {
    const TwGenerationGrid *grid = &state->grid;
    uint32_t others = 0;
    while (others < grid->tile_count && grid->tiles[others].scored != TW_WANT_AIMING) {
        others++;
    }
    if (others < grid->tile_count) {
        TwBox band = others ? tw_ui_cut(ctx->ui, &box, TW_BOTTOM, 0.3f * box.height) : box;
        tw_label(ctx, tw_ui_cut(ctx->ui, &band, TW_TOP, ctx->ui->style.line), TW_TEXT_NOTE_MIDDLE,
                 "The gunners all share the same recorded hulls. Each needle is one gunner's aim.");
        draw_tiles(ctx, state, band, others, grid->tile_count);
    }
    if (others > 0) {
        draw_tiles(ctx, state, box, 0, others);
    }
}

static void inspect(TwContext *ctx, const TwGenerationGrid *grid, const TwTile *tile) {
    const TwGridFight *fight = tw_generation_grid_leader(grid, tile);
    TwScoredFight scored;
    tw_scored_fight(&grid->evolution, fight->index, &scored);
    tw_fight_picker_start_scored(ctx->picker, &scored, grid->evolution.history.generations);
    tw_playback_seek(&ctx->picker->fight->playback, tw_world_steps_done(fight->world));
    ctx->destination = (TwDestination){"arena", .returns = true};
}

static void close_up(TwContext *ctx, State *state, TwBox row, TwBox box) {
    const TwTile *tile = &state->grid.tiles[state->grid.tile];
    tw_viewport_draw(&state->view, ctx->canvas, tw_ui_card(ctx->ui, box, NULL), ctx->preferences);
    if (tw_ui_button_from(ctx->ui, &row, TW_LEFT,
                          (TwButton){.name = "all", .label = "All fights"})) {
        state->enlarged = false;
    }
    if (tw_ui_button_from(ctx->ui, &row, TW_RIGHT,
                          (TwButton){.name = "inspect",
                                     .label = "Open in arena",
                                     .tip = "To scrub this fight, or to look into its brains."})) {
        inspect(ctx, &state->grid, tile);
    }
    tw_label(ctx, row, TW_TEXT_BODY, "%s", describe(&state->grid, tile).text);
}

static void heading(TwContext *ctx, TwGenerationGrid *grid, TwBox row) {
    const uint32_t generation = grid->evolution.history.generations;
    const uint32_t end = grid->first + grid->fight_count;
    const bool paged = grid->playback.last >= 0 && grid->fight_count < grid->total;
    const TwFormatted text =
        paged ? tw_format("Generation %u: fights %u to %u of the %u that it was scored on",
                          generation, grid->first + 1, end, grid->total)
              : tw_format("Generation %u: the %u fights that it was scored on", generation,
                          grid->total);
    if (generation < tw_latest_generation(ctx) &&
        tw_ui_button_from(ctx->ui, &row, TW_RIGHT,
                          (TwButton){.name = "latest", .label = "Latest generation"})) {
        tw_generation_grid_start(grid, ctx->evolution, 0);
    }
    if (paged && tw_ui_button_from(ctx->ui, &row, TW_RIGHT,
                                   (TwButton){.name = "page", .label = "Next page"})) {
        tw_generation_grid_start(grid, NULL, end);
    }
    tw_label(ctx, row, TW_TEXT_TITLE, "%s", text.text);
}

static void restart(TwContext *ctx) {
    State *state = ctx->state;
    state->view.playback = NULL;
    state->sparring.generation = 0;
    state->enlarged = false;
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    const State *state = ctx->state;
    if (destination->fresh &&
        state->grid.evolution.history.generations < tw_latest_generation(ctx)) {
        restart(ctx);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    State *state = ctx->state;
    TwGenerationGrid *grid = &state->grid;
    if (tw_awaits_generation(ctx, box)) {
        return;
    }
    if (tw_breeds_for_battle(ctx->evolution, tw_latest_generation(ctx))) {
        tw_sparring_panel(ctx, box, &state->sparring);
        return;
    }
    const bool over = !state->enlarged && tw_has_played_out(ctx, &grid->playback);
    if (state->view.playback != &grid->playback || over) {
        tw_generation_grid_start(grid, ctx->evolution, 0);
        state->view.playback = &grid->playback;
    }
    tw_context_play(ctx);

    const TwBox row = tw_ui_row(ctx->ui, &box);
    if (state->enlarged) {
        close_up(ctx, state, row, box);
        return;
    }
    heading(ctx, grid, row);
    if (grid->playback.last >= 0) {
        overview(ctx, state, box);
    }
}

const TwScreen TW_GENERATION_SCREEN = {.name = "generation",
                                       .key = "F5",
                                       .label = "Generation",
                                       .help = "All the fights that a generation was scored on.",
                                       .features = TW_HAS_LAB | TW_HAS_VIEWPORT,
                                       .state_size = sizeof(State),
                                       .draw = draw,
                                       .release = release,
                                       .enter = enter,
                                       .restart = restart,
                                       .close = back};
