/* The whole generation at once. */
#include "app/battle/game.h"

#include "app/lab/generation_grid.h"
#include "view/arena_view.h"
#include "view/tank_view.h"

enum {
    MOST_CORNERS = 20000 /* of all the small arenas together; beyond it they show no walls */
};

#define TILE_GAP 3.0f

typedef struct State {
    TwGenerationGrid mosaic;
    bool enlarged;
    uint32_t tile;
    uint32_t bout; /* of a generation that was scored on battles */
} State;

static void release(void *opaque) {
    tw_generation_grid_free(&((State *)opaque)->mosaic);
}

static bool back(TwApp *app, void *opaque) {
    (void)app;
    State *state = opaque;
    const bool was = state->enlarged;
    state->enlarged = false;
    return was;
}

static void draw_tile(TwCanvas *canvas, const TwGenerationGrid *mosaic, const TwTile *tile,
                      TwBox box, bool walls) {
    const TwLens lens = tw_camera_lens((TwCamera){0}, mosaic->arena, box);
    const TwRide *leader = tw_generation_grid_leader(mosaic, tile);
    const TwRect clip = tw_canvas_clip(canvas, tw_box_inset(box, -2, -2));
    tw_draw_floor(canvas, &lens, mosaic->arena);
    if (walls) {
        tw_draw_walls(canvas, &lens, mosaic->arena);
    }
    for (uint32_t tank = 0; tank < mosaic->tanks; tank++) {
        TwTankLook look = {.pose = leader->poses[tank], .ink = tw_tank_ink(tank)};
        for (uint32_t i = 0; tile->ride_count > 1 && i < tile->ride_count; i++) {
            TwPose pose = look.pose;
            pose.turret = mosaic->rides[tile->first_ride + i].poses[tank].turret;
            tw_draw_needle(canvas, &lens, pose, 20, tw_ink_faded(look.ink, 0.22f));
        }
        tw_draw_tank(canvas, &lens, &look);
    }
    canvas->clip = clip;
}

static TwPhrase describe(const TwGenerationGrid *mosaic, const TwTile *tile) {
    const TwRide *ride = tw_generation_grid_leader(mosaic, tile);
    if (tile->scored == TW_WANT_AIMING) {
        return tw_phrase("%u gunners ride one recorded hull. No. %u leads, with aiming %.0f.",
                         tile->ride_count, ride->places[0], ride->score.aiming);
    }
    if (tile->scored == TW_WANT_STEERING) {
        return tw_phrase("Driver no. %u against its own clone: steering %.0f.", ride->places[0],
                         ride->score.steering);
    }
    const TwPhrase rival = ride->places[1] == ride->places[0] ? tw_phrase("its own clone")
                           : ride->places[1] == TW_NO_PLACE   ? tw_phrase("a stand-in")
                                                            : tw_phrase("no. %u", ride->places[1]);
    return tw_phrase("Crew no. %u against %s: mean steering %.0f, aiming %.0f.", ride->places[0],
                     rival.text, ride->score.steering, ride->score.aiming);
}

/* The tiles from `first` up to `end`, as large as fit. */
static void grid(TwApp *app, State *state, TwBox box, uint32_t first, uint32_t end) {
    const TwGenerationGrid *mosaic = &state->mosaic;
    const float aspect = mosaic->arena->width / mosaic->arena->height;
    const uint32_t count = end - first;
    uint32_t columns = 1;
    float width = 0;
    for (uint32_t tried = 1; tried <= count; tried++) {
        const TwBox cell = tw_box_cell(box, tried, (count + tried - 1) / tried, 0, TILE_GAP);
        if (tw_lesser(cell.width, cell.height * aspect) > width) {
            width = tw_lesser(cell.width, cell.height * aspect);
            columns = tried;
        }
    }
    const uint32_t rows = (count + columns - 1) / columns;
    box = tw_box_around(tw_box_middle(box), (width + TILE_GAP) * (float)columns - TILE_GAP,
                        (width / aspect + TILE_GAP) * (float)rows - TILE_GAP);
    for (uint32_t i = first; i < end; i++) {
        const TwBox cell = tw_box_cell(box, columns, rows, i - first, TILE_GAP);
        draw_tile(&app->canvas, mosaic, &mosaic->tiles[i], cell,
                  mosaic->tile_count * mosaic->arena->corner_count <= MOST_CORNERS);
        const TwTouch touch = tw_ui_touch(&app->ui, tw_phrase("tile.%u", i).text, cell, NULL);
        if (touch.hovered) {
            tw_draw_rim(&app->canvas, tw_box_inset(cell, -2, -2), 2, 2, TW_INK_ACCENT);
            tw_ui_hint(&app->ui, "%s Click to enlarge.", describe(mosaic, &mosaic->tiles[i]).text);
        }
        if (touch.clicked) {
            state->enlarged = true;
            state->tile = i;
        }
    }
}

/* Recordings come last, and get a band of their own. */
static void overview(TwApp *app, State *state, TwBox box) {
    const TwGenerationGrid *mosaic = &state->mosaic;
    uint32_t others = 0;
    while (others < mosaic->tile_count && mosaic->tiles[others].scored != TW_WANT_AIMING) {
        others++;
    }
    if (others < mosaic->tile_count) {
        TwBox band = others ? tw_cut_bottom(&box, 0.3f * box.height, 4) : box;
        tw_draw_text_in(
            &app->canvas, tw_cut_top(&band, 20, 2), TW_TEXT_NOTE,
            "The gunners all ride the same recorded hulls. Each needle is one gunner's aim.");
        grid(app, state, band, others, mosaic->tile_count);
    }
    if (others > 0) {
        grid(app, state, box, 0, others);
    }
}

static void inspect(TwApp *app, const TwGenerationGrid *mosaic, const TwTile *tile) {
    const TwRide *ride = tw_generation_grid_leader(mosaic, tile);
    TwScoredFight fight;
    tw_scored_fight(&mosaic->evolution, ride->fight, &fight);
    tw_fight_picker_start_scored(&app->match, &fight, mosaic->evolution.history.generations);
    tw_fight_player_seek(app->match.show, tw_world_steps_done(ride->world));
    tw_app_go(app, TW_SCREEN_ARENA);
    app->came_from = TW_SCREEN_GENERATION;
}

static void close_up(TwApp *app, State *state, TwBox row, TwBox box) {
    const TwTile *tile = &state->mosaic.tiles[state->tile];
    draw_tile(&app->canvas, &state->mosaic, tile, tw_box_inset(box, 3, 3), true);
    if (tw_ui_button(&app->ui, tw_cut_left(&row, 84, 10),
                     (TwButton){.name = "all", .label = "All fights"})) {
        state->enlarged = false;
    }
    if (tw_ui_button(&app->ui, tw_cut_right(&row, 116, 10),
                     (TwButton){.name = "inspect",
                                .label = "Open in arena",
                                .tip = "To scrub this fight, or to look into its brains."})) {
        inspect(app, &state->mosaic, tile);
    }
    tw_draw_text_in(&app->canvas, row, TW_TEXT_BODY, describe(&state->mosaic, tile).text);
}

static void heading(TwApp *app, TwGenerationGrid *mosaic, TwBox row) {
    const uint32_t generation = mosaic->evolution.history.generations;
    const uint32_t end = mosaic->first + mosaic->ride_count;
    const bool paged = mosaic->ready && mosaic->ride_count < mosaic->total;
    const TwPhrase text =
        paged ? tw_phrase("Generation %u: fights %u to %u of the %u that it was scored on",
                          generation, mosaic->first + 1, end, mosaic->total)
              : tw_phrase("Generation %u: the %u fights that it was scored on", generation,
                          mosaic->total);
    if (generation < tw_picked_generation(app, 0) &&
        tw_ui_button(&app->ui, tw_cut_right(&row, 132, 6),
                     (TwButton){.name = "latest", .label = "Latest generation"})) {
        tw_generation_grid_start(mosaic, tw_app_evolution(app), 0);
    }
    if (paged && tw_ui_button(&app->ui, tw_cut_right(&row, 90, 6),
                              (TwButton){.name = "page", .label = "Next page"})) {
        tw_generation_grid_start(mosaic, NULL, end);
    }
    tw_draw_text_in(&app->canvas, row, TW_TEXT_TITLE, text.text);
}

static void draw(TwApp *app, void *opaque, TwBox box) {
    State *state = opaque;
    TwGenerationGrid *mosaic = &state->mosaic;
    if (tw_awaits_generation(app, box) || tw_sparring_panel(app, box, &state->bout)) {
        return;
    }
    const bool over = mosaic->ready && mosaic->step == mosaic->length && !state->enlarged;
    const bool stale = app->sideshow.entered &&
                       mosaic->evolution.history.generations < tw_picked_generation(app, 0);
    if (!mosaic->total || stale || app->sideshow.restart || (over && app->sideshow.steps > 0)) {
        tw_generation_grid_start(mosaic, tw_app_evolution(app), 0);
        state->enlarged = false;
    }
    if (app->sideshow.skip > 0) {
        tw_generation_grid_skip(mosaic, (uint32_t)app->sideshow.skip);
    }
    tw_generation_grid_play(mosaic, app->sideshow.steps, app->budget);
    app->sideshow.step = mosaic->step;
    app->sideshow.length = mosaic->length;
    app->sideshow.busy = !mosaic->ready || mosaic->goal > mosaic->step;

    const TwBox row = tw_cut_top(&box, TW_ROW, 6);
    if (state->enlarged) {
        close_up(app, state, row, box);
        return;
    }
    heading(app, mosaic, row);
    if (mosaic->ready) {
        overview(app, state, box);
    }
}

const TwScreen TW_GENERATION_SCREEN = {.name = "generation",
                                       .state_size = sizeof(State),
                                       .plays_its_own = true,
                                       .draw = draw,
                                       .close = back,
                                       .release = release};
