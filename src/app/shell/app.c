#include "app/shell/app.h"

#include <stdlib.h>

#include "app/battle/game.h"
#include "app/survival/saved_crowds.h"
#include "app/survival/survival_parts.h"
#include "base/memory.h"
#include "store/crowd_file.h"

#define BUDGET 0.0012        /* seconds */
#define FASTEST_BUDGET 0.008 /* leaves time to draw 60 frames a second */
#define TOP_BAR_HEIGHT 46.0f
#define SIDEBAR_WIDTH 244.0f
#define TRANSPORT_HEIGHT 46.0f

const TwEvolution *tw_app_evolution(const TwApp *app) {
    return &app->session.view.evolution;
}

static TwPath preferences_path(const TwApp *app) {
    return tw_path_join(app->session.library.data.text, "preferences.ini");
}

static void release_states(TwApp *app) {
    for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
        if (app->states[id] && tw_screen(id)->release) {
            tw_screen(id)->release(app->states[id]);
        }
        free(app->states[id]);
        app->states[id] = NULL;
    }
}

static void take_up_run(TwApp *app) {
    release_states(app);
    for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
        app->states[id] = tw_alloc(1, tw_screen(id)->state_size + 1);
    }
    tw_game_forget_run(app->game);
    tw_fight_picker_start_live(&app->match, tw_app_evolution(app));
    app->camera = (TwCamera){0};
    if (app->session.trainer) {
        tw_essay_level(app); /* so that it is there when the charts are first opened */
    }
}

static TwApp *create(TwError *error) {
    TwFonts *fonts = tw_fonts_open(error);
    if (!fonts) {
        return NULL;
    }
    TwApp *app = tw_alloc(1, sizeof *app);
    app->canvas.fonts = fonts;
    app->session.notice = &app->notice;
    app->preferences = tw_preferences_default();
    app->chart_theme = tw_chart_theme();
    app->budget = BUDGET;
    app->game = tw_game_create();
    app->colony = tw_survival_session_create();
    app->overlays = true;
    return app;
}

static bool start_session(TwApp *app, const TwAppDef *def, TwError *error) {
    TwSession *session = &app->session;
    if (!tw_data_folder_open(&session->library, def->data_folder, error)) {
        return false;
    }
    tw_recipe_copy(&session->recipe, def->recipe);
    session->paused = def->paused;
    TwRun *run = tw_session_first_run(session, def->folder, def->seed, error);
    return run && tw_session_start(session, run, &def->engine, error);
}

/* A crowd that cannot be opened does not keep the window from opening. */
static bool open_screen(TwApp *app, const TwAppDef *def, const char *crowd, TwError *error) {
    TwError trouble;
    const bool opened = !crowd || tw_saved_crowds_open(app, crowd, &trouble);
    if (def->crowd && !tw_saved_crowds_start(app, def->crowd, def->seed, error)) {
        return false;
    }
    tw_app_go(app, def->screen);
    tw_notice_unless(&app->notice, opened, &trouble);
    return true;
}

/* `crowd` is the folder of one to open on, or NULL. */
static TwApp *launch(const TwAppDef *def, const char *crowd, TwError *error) {
    TwApp *app = create(error);
    TwError other;
    if (!app || !start_session(app, def, error)) {
        tw_app_destroy(app, &other);
        return NULL;
    }
    if (!tw_preferences_load(&app->preferences, preferences_path(app).text,
                             &app->may_save_preferences, &other)) {
        tw_notice_alarm(&app->notice, &other);
    }
    take_up_run(app);
    if (!open_screen(app, def, crowd, error)) {
        tw_app_destroy(app, &other);
        return NULL;
    }
    return app;
}

TwApp *tw_app_create(const TwAppDef *def, TwError *error) {
    const char *crowd =
        def->folder && tw_crowd_folder_holds_crowd(def->folder) ? def->folder : NULL;
    TwAppDef meant = *def;
    if (crowd) {
        meant.folder = NULL;
        meant.screen = def->screen == TW_SCREEN_ARENA ? TW_SCREEN_SURVIVAL : def->screen;
    }
    meant.paused = def->paused || meant.screen == TW_SCREEN_SURVIVAL;
    return launch(&meant, crowd, error);
}

TwApp *tw_app_create_still(const TwEvolution *evolution, TwError *error) {
    TwApp *app = create(error);
    if (!app) {
        return NULL;
    }
    tw_evolution_catch_up(&app->session.view.evolution, evolution);
    tw_recipe_copy(&app->session.recipe, &evolution->recipe);
    app->session.paused = true;
    app->session.pace = TW_PACE_FLAT_OUT;
    app->preferences.introduction = false;
    app->budget = INFINITY;
    take_up_run(app);
    return app;
}

bool tw_app_destroy(TwApp *app, TwError *error) {
    if (!app) {
        return true;
    }
    app->capture.recording = false;
    if (app->painter.raster.image.pixels) {
        tw_app_paint(app);
    }
    bool saved = !app->may_save_preferences || app->session.library.trouble.message[0] ||
                 tw_preferences_save(&app->preferences, preferences_path(app).text, error);
    saved = tw_editor_keep(app, error) && saved;
    saved = tw_survival_session_destroy(app, error) && saved;
    saved = tw_session_stop(&app->session, error) && saved;
    release_states(app);
    tw_game_destroy(app->game);
    tw_reference_exam_destroy(app->yardstick);
    tw_fight_picker_free(&app->match);
    tw_picture_free(&app->picture);
    tw_ui_free(&app->ui);
    tw_painter_free(&app->painter);
    tw_fonts_close(app->canvas.fonts);
    tw_canvas_free(&app->canvas);
    free(app);
    return saved;
}

void tw_app_go(TwApp *app, TwScreenId screen) {
    app->sideshow.entered = screen != app->screen && screen != app->came_from;
    app->came_from = TW_SCREEN_ARENA;
    app->dialog = TW_DIALOG_NONE;
    if (screen == app->screen) {
        return;
    }
    if (tw_screen(app->screen)->leave) {
        tw_screen(app->screen)->leave(app);
    }
    app->screen = screen;
    if (tw_screen(screen)->enter) {
        tw_screen(screen)->enter(app);
    }
}

TwPlayer *tw_app_player(const TwApp *app) {
    TwPlayer *pilot = app->screen == TW_SCREEN_BATTLE     ? &app->game->stage.pilot
                      : app->screen == TW_SCREEN_SURVIVAL ? &app->colony->ride.pilot
                                                          : NULL;
    return pilot && pilot->aboard && !app->paused && app->dialog == TW_DIALOG_NONE ? pilot : NULL;
}

void tw_app_drop(TwApp *app, const TwPath *paths, size_t count) {
    if (tw_saved_crowds_drop(app, paths[0].text) || tw_game_drop(app, paths[0].text) ||
        tw_session_drop(&app->session, paths, count)) {
        app->dialog = TW_DIALOG_NONE;
    }
}

void tw_app_next_fight(TwApp *app) {
    tw_fight_picker_next(&app->match, tw_app_evolution(app));
    tw_session_fight_begins(&app->session);
}

void tw_app_pit(TwApp *app, uint32_t generation, const TwMember *first, const TwMember *second) {
    const TwScreenId screen = app->screen;
    tw_fight_picker_start_picked(&app->match, tw_app_evolution(app), generation, first, second);
    tw_app_go(app, TW_SCREEN_ARENA);
    app->came_from = screen;
}

static void play(TwApp *app, double seconds) {
    const bool playing = !app->paused && !app->held;
    const bool fastest = playing && app->speed == TW_FASTEST;
    double steps = playing ? ldexp(seconds * TW_STEPS_PER_SECOND, app->speed) : 0;
    if (fastest) {
        steps = TW_MAX_STEPS;
    }
    if (isfinite(app->budget)) {
        app->budget = fastest ? FASTEST_BUDGET : BUDGET;
    }
    app->held = false;
    app->sideshow.steps = steps;
    app->sideshow.seconds = seconds;
    app->sideshow.busy = false;
    if (app->screen == TW_SCREEN_SURVIVAL) {
        return; /* the speed is the crowd's, which needs all of the frame */
    }
    if (playing && tw_fight_player_is_over(app->match.show) &&
        app->match.kind != TW_FIGHT_PICKER_SCORED) {
        tw_app_next_fight(app);
    }
    tw_fight_picker_follow(&app->match, tw_app_evolution(app), playing, app->now);
    tw_fight_player_play(app->match.show, steps, app->budget);
}

float tw_largest_scale(int width, int height) {
    return tw_lesser((float)width / TW_LEAST_WIDTH, (float)height / TW_LEAST_HEIGHT);
}

/* Left to itself, a larger window gets both larger print and more room. */
static float choose_scale(const TwPreferences *preferences, int width, int height) {
    const float largest = tw_largest_scale(width, height);
    const float suited = tw_greater(floorf(largest * 2.8f) / 4, 1);
    const float chosen = tw_greater((float)preferences->scale, TW_LEAST_SCALE) / 100;
    return tw_lesser(preferences->scale ? chosen : suited, largest);
}

uint32_t tw_app_tank(const TwApp *app) {
    return app->tank < tw_fight_player_moment(app->match.show)->rules->tanks ? app->tank : 0;
}

void tw_app_frame(TwApp *app, int width, int height, TwPointer pointer, double seconds) {
    app->now += seconds;
    if (tw_session_poll(&app->session)) {
        take_up_run(app);
    }
    play(app, seconds);

    const float scale = choose_scale(&app->preferences, width, height);
    TwBox box = tw_canvas_begin(&app->canvas, width, height, scale, TW_INK_BACKDROP);
    pointer.at = (TwPoint){pointer.at.x / scale, pointer.at.y / scale};
    tw_ui_begin(&app->ui, &app->canvas, box, pointer, app->now);
    tw_top_bar(app, tw_cut_top(&box, TOP_BAR_HEIGHT, 0));
    box = tw_box_inset(box, TW_GAP, 0);
    box.height -= TW_GAP;
    const float sidebar = tw_within(0.2f * box.width, SIDEBAR_WIDTH, 1.3f * SIDEBAR_WIDTH);
    const TwScreen *screen = tw_screen(app->screen);
    if (!screen->keys) {
        tw_sidebar(app, tw_cut_right(&box, sidebar, TW_GAP));
    }
    if (!screen->keys || screen->plays_its_own) {
        tw_transport(app, tw_cut_bottom(&box, TRANSPORT_HEIGHT, TW_GAP));
    }
    tw_screen(app->screen)->draw(app, app->states[app->screen], box);
    app->sideshow.skip = 0;
    app->sideshow.restart = app->sideshow.entered = false;

    if (app->dialog == TW_DIALOG_HELP) {
        tw_help_dialog(app);
    } else if (app->dialog == TW_DIALOG_LOAD) {
        tw_load_dialog(app);
    } else if (app->dialog == TW_DIALOG_CROWD) {
        tw_crowd_dialog(app);
    }
    tw_notice_show(&app->notice, &app->ui, box, seconds);
    tw_ui_menu(&app->ui);
    tw_ui_end(&app->ui);
}

TwRect tw_app_paint(TwApp *app) {
    const TwRect changed = tw_painter_paint(&app->painter, &app->canvas);
    tw_capture_frame(&app->capture, &app->painter.raster.image, app->now, &app->session.library,
                     &app->notice);
    return changed;
}
