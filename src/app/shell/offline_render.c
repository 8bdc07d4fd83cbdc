#include "app/shell/offline_render.h"

#include "app/survival/survival_session.h"
#include "store/recipe_file.h"
#include "view/battle_view.h"

enum {
    CAPTIONED_TANKS = 2
};

#define DESIGN_WIDTH 800.0f /* points */
#define MARGIN 14.0f
#define CAPTION_HEIGHT 22.0f

/* Moves on by that many steps, and paints. */
typedef const TwImage *Shoot(void *context, uint32_t steps);

static bool film(const TwOfflineRenderDef *def, Shoot *shoot, void *context, TwError *error) {
    if (!def->gif) {
        return tw_image_save(shoot(context, def->last), def->path, error);
    }
    const TwImage *image = shoot(context, def->first);
    TwGif *gif = tw_gif_begin(image, 1);
    for (uint32_t step = def->first; step <= def->last; step += def->speed) {
        tw_gif_add(gif, step == def->first ? image : shoot(context, def->speed),
                   100 / TW_STEPS_PER_SECOND);
    }
    return tw_gif_finish(gif, def->path, error);
}

typedef struct Studio {
    const TwOfflineRenderDef *def;
    TwFightPlayer *show;
    TwReplayCursor *reel; /* in place of the show */
    TwUi ui;
    TwCanvas canvas;
    TwPainter painter;
} Studio;

static void caption(Studio *studio, TwBox row, uint32_t tank) {
    const TwScore *score = &tw_fight_player_tank(studio->show, tank)->score;
    const float scores[TW_ROLES] = {score->steering, score->aiming};
    tw_ui_tank_badge(&studio->ui, tw_cut_left(&row, 18, 8), tank);
    for (int role = TW_GUNNER; role >= TW_DRIVER; role--) {
        tw_draw_text_in(&studio->canvas, tw_cut_right(&row, 48, 6),
                        tw_text_anchored(TW_TEXT_FIGURE, TW_ANCHOR_START),
                        tw_phrase("%ld", lroundf(scores[role])).text);
        tw_draw_text_in(&studio->canvas, tw_cut_right(&row, 48, 0),
                        tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END),
                        role == TW_DRIVER ? "steering" : "aiming");
    }
    tw_draw_text_in(&studio->canvas, row, TW_TEXT_TITLE,
                    tw_fight_player_member(studio->show, tank)->label);
}

/* Returns the room for the arena. */
static TwBox begin_shot(Studio *studio, TwBox *caption_row) {
    const TwOfflineRenderDef *def = studio->def;
    TwBox box = tw_canvas_begin(&studio->canvas, def->width, def->height,
                                (float)def->width / DESIGN_WIDTH, TW_INK_BACKDROP);
    box = tw_box_inset(box, MARGIN, MARGIN);
    *caption_row = tw_cut_bottom(&box, CAPTION_HEIGHT, MARGIN);
    return box;
}

static const TwImage *shoot_fight(void *context, uint32_t steps) {
    Studio *studio = context;
    const TwOfflineRenderDef *def = studio->def;
    const TwMoment *moment = tw_fight_player_moment(studio->show);
    tw_fight_player_play(studio->show, steps, INFINITY);
    TwBox row;
    const TwBox box = begin_shot(studio, &row);
    for (uint32_t tank = 0; tank < CAPTIONED_TANKS; tank++) {
        caption(studio, tw_box_cell(row, CAPTIONED_TANKS, 1, tank, 40), tank);
    }
    TwOverlays overlays = {def->rays, def->rays, true, {false}};
    for (uint32_t tank = 0; tank < moment->rules->tanks; tank++) {
        overlays.tracks[tank] = def->tracks;
    }
    const TwLens lens = tw_camera_lens((TwCamera){0}, moment->arena, box);
    tw_draw_fight(&studio->canvas, &lens, moment, &overlays);
    tw_painter_paint(&studio->painter, &studio->canvas);
    return &studio->painter.raster.image;
}

/* Each team is named after its first tank, for as long as there is room. */
static void name_teams(TwCanvas *canvas, TwBox row, const TwReplayCursor *reel) {
    bool named[TW_MAX_TANKS] = {false};
    for (uint32_t tank = 0; tank < reel->now.tanks; tank++) {
        const uint32_t team = reel->now.fighters[tank].team;
        const char *name = tw_replay_header(reel->replay)->names[tank];
        const float width = tw_text_width(canvas, TW_TEXT_TITLE, name) + 1;
        if (!named[team] && width < row.width) {
            tw_draw_text_in(canvas, tw_cut_left(&row, width, 16),
                            tw_text_inked(TW_TEXT_TITLE, tw_tank_ink(team)), name);
        }
        named[team] = true;
    }
}

static const TwImage *shoot_replay(void *context, uint32_t steps) {
    Studio *studio = context;
    TwReplayCursor *reel = studio->reel;
    tw_replay_cursor_seek(reel, reel->now.step + steps);
    TwBox row;
    const TwLens lens = tw_camera_lens((TwCamera){0}, &tw_replay_header(reel->replay)->arena,
                                       begin_shot(studio, &row));
    tw_draw_battleground(&studio->canvas, &lens, reel);
    tw_draw_battle(&studio->canvas, &lens, reel);
    tw_draw_text_in(&studio->canvas, tw_cut_right(&row, 180, 10),
                    tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_END), tw_battle_verdict(reel).text);
    name_teams(&studio->canvas, row, reel);
    tw_painter_paint(&studio->painter, &studio->canvas);
    return &studio->painter.raster.image;
}

int tw_offline_render_height(const TwArena *arena, int width) {
    const float floor = (DESIGN_WIDTH - 2 * MARGIN) * tw_lesser(arena->height / arena->width, 1);
    const float height = (floor + 3 * MARGIN + CAPTION_HEIGHT) * (float)width / DESIGN_WIDTH;
    return (int)tw_lesser(ceilf(height), TW_IMAGE_MAX_SIDE);
}

static bool film_in(Studio studio, Shoot *shoot, TwError *error) {
    studio.canvas.fonts = tw_fonts_open(error);
    studio.ui.canvas = &studio.canvas;
    const bool done = studio.canvas.fonts && film(studio.def, shoot, &studio, error);
    tw_painter_free(&studio.painter);
    tw_fonts_close(studio.canvas.fonts);
    tw_canvas_free(&studio.canvas);
    return done;
}

bool tw_offline_render_fight(const TwOfflineRenderDef *def, TwFightPlayer *show, TwError *error) {
    return film_in((Studio){.def = def, .show = show}, shoot_fight, error);
}

bool tw_offline_render_replay(const TwOfflineRenderDef *def, TwReplay *replay, TwError *error) {
    TwOfflineRenderDef cut = *def;
    cut.last = cut.last < tw_replay_frames(replay) ? cut.last : tw_replay_frames(replay) - 1;
    TwReplayCursor reel;
    tw_replay_cursor_init(&reel, replay);
    const bool done =
        cut.first <= cut.last
            ? film_in((Studio){.def = &cut, .reel = &reel}, shoot_replay, error)
            : tw_fail(error, "the replay ends at step %u, before step %u", cut.last, cut.first);
    tw_replay_cursor_free(&reel);
    tw_replay_destroy(replay);
    return done;
}

typedef struct Sitting {
    const TwOfflineRenderDef *def;
    TwApp *app;
} Sitting;

/* The transport is drawn before the screen has played, so a second frame brings it up to date. */
static const TwImage *shoot_screen(void *context, uint32_t steps) {
    const Sitting *sitting = context;
    TwApp *app = sitting->app;
    tw_app_frame(app, sitting->def->width, sitting->def->height, TW_NO_POINTER,
                 (double)steps / TW_STEPS_PER_SECOND);
    app->held = true;
    tw_app_frame(app, sitting->def->width, sitting->def->height, TW_NO_POINTER, 0);
    tw_app_paint(app);
    return &app->painter.raster.image;
}

bool tw_offline_render_crowd(const TwOfflineRenderDef *def, const char *folder, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, "default", error)) {
        return false;
    }
    TwEvolution unseen;
    tw_evolution_init(&unseen, &recipe, 1);
    tw_recipe_free(&recipe);
    TwApp *app = tw_app_create_still(&unseen, error);
    tw_evolution_free(&unseen);
    TwSurvivalRun *run = app ? tw_survival_run_peek(folder, error) : NULL;
    if (run) {
        tw_survival_session_adopt(app, run);
    }
    const bool done = run && film(def, shoot_screen, &(Sitting){def, app}, error);
    return tw_app_destroy(app, error) && done;
}

bool tw_offline_render_screen(const TwOfflineRenderDef *def, const TwEvolution *evolution,
                              TwScreenId screen, bool beside, TwError *error) {
    TwApp *app = tw_app_create_still(evolution, error);
    if (!app) {
        return false;
    }
    tw_app_go(app, screen);
    app->preferences.proximity = app->preferences.vision = def->rays;
    app->preferences.tracks = def->tracks;
    app->preferences.beside = beside;
    const bool done = film(def, shoot_screen, &(Sitting){def, app}, error);
    return tw_app_destroy(app, error) && done;
}
