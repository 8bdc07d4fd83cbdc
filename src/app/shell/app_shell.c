#include "app/shell/app_shell.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/parts/transport_bar.h"
#include "app/shell/panels.h"
#include "ui/gallery.h"

enum {
    SCALE_NOTCH = 25 /* per cent */
};

#define WARNING_HOLDS 60.0 /* seconds within which quitting again gives up the unsaved work */
#define PHONE_SIDE 480.0f  /* points; a window with a shorter side is taken for a touch screen */

/* Saves all that can be saved. Fails with the names of the rest, and the cause. */
static bool save(TwAppShell *shell, TwError *error) {
    TwSaving *saving = &shell->session.folders.saving;
    tw_preferences_follow(&shell->preferences_file, &shell->preferences, saving, INFINITY);
    const bool kept = shell->ctx.host || tw_navigation_save(&shell->navigation, &shell->ctx, error);
    if (shell->session.trainer) {
        tw_session_flush(&shell->session);
    }
    tw_saving_retry(saving);
    if (saving->count == 0) {
        return kept;
    }
    TwBuffer names = {0};
    tw_saving_list(saving, &names);
    tw_fail(error, "%s%sNot saved: %s.\n%s", kept ? "" : error->message, kept ? "" : "\n",
            names.data, saving->waiting[0].cause.message);
    tw_buffer_free(&names);
    return false;
}

void tw_app_shell_quit(TwAppShell *shell) {
    TwError error;
    shell->quitting = save(shell, &error) || (shell->now < shell->warned_until &&
                                              strcmp(error.message, shell->warning.message) == 0);
    if (!shell->quitting) {
        shell->warning = error;
        shell->warned_until = shell->now + WARNING_HOLDS;
        tw_notice_say(&shell->notice,
                      "%s\nPut that right to keep your work, or quit again to lose it.",
                      error.message);
        shell->notice.alarm = true;
    }
}

static void keep_saving(TwAppShell *shell) {
    TwSaving *saving = &shell->session.folders.saving;
    tw_preferences_follow(&shell->preferences_file, &shell->preferences, saving, shell->now);
    tw_saving_poll(saving);
    if (shell->was_unsaved && saving->count == 0) {
        tw_notice_say(&shell->notice, "Everything is saved now.");
        shell->warning.message[0] = '\0';
    }
    shell->was_unsaved = saving->count > 0;
    if (saving->news.message[0]) {
        tw_notice_alarm(&shell->notice, &saving->news);
        saving->news.message[0] = '\0';
    }
}

static void rescale(TwContext *ctx, int notches) {
    const float largest = 100 * tw_largest_scale(ctx->canvas->width, ctx->canvas->height,
                                                 ((const TwAppShell *)ctx)->density);
    const float wanted =
        (rintf(100 * ctx->canvas->scale / SCALE_NOTCH) + (float)notches) * SCALE_NOTCH;
    const float scale = tw_clampf(tw_minf(wanted, largest), TW_MIN_SCALE, TW_MAX_SCALE);
    ctx->preferences->scale = notches ? (uint32_t)scale : 0;
    if (notches == 0) {
        tw_notice_say(ctx->notice, "The size of the interface follows the window.");
    } else {
        tw_notice_say(ctx->notice, "Interface at %u%%%s", ctx->preferences->scale,
                      wanted > largest ? ", the most that fits in this window." : ".");
    }
}

static void go(TwContext *ctx, int screen) {
    ctx->destination.screen = TW_SCREENS[screen]->name;
}

static bool is_shown(const TwContext *ctx, int screen) {
    return TW_SCREENS[screen] == ctx->screen;
}

static void take_picture(TwContext *ctx) {
    ((TwAppShell *)ctx)->capture.picture_wanted = true;
}

#ifndef TW_NO_GIF
static bool is_recording(const TwContext *ctx) {
    return ((const TwAppShell *)ctx)->capture.recording;
}

static void record(TwContext *ctx) {
    ((TwAppShell *)ctx)->capture.recording = !is_recording(ctx);
    ctx->notice->text[0] = '\0'; /* or it would be in the GIF */
}
#endif

/* Above the run's fight, where its button comes here too; or else the help. */
static void introduce(TwContext *ctx) {
    TwPreferences *preferences = ctx->preferences;
    if (!ctx->picker->fight) {
        tw_toggle_help(ctx);
        return;
    }
    preferences->introduction = strcmp(ctx->screen->name, "arena") != 0 || preferences->beside ||
                                !preferences->introduction;
    preferences->beside = false;
    ctx->destination.screen = "arena";
}

static void back(TwContext *ctx) {
    const TwScreen *came_from = ((TwAppShell *)ctx)->navigation.came_from;
    if (ctx->ui->menu.owner[0]) {
        ctx->ui->menu.owner[0] = '\0';
    } else if (ctx->notice->text[0] && ctx->notice->alarm) {
        ctx->notice->text[0] = '\0';
    } else if (ctx->dialog.name) {
        ctx->dialog = (TwDialog){0};
    } else if (ctx->screen->close && ctx->screen->close(ctx)) {
        return;
    } else if (ctx->host) {
        tw_app_shell_quit((TwAppShell *)ctx);
    } else if (ctx->screen != came_from) {
        ctx->destination.screen = came_from->name;
    } else if (ctx->preferences->introduction) {
        ctx->preferences->introduction = false;
    } else {
        ctx->preferences->full_screen = false;
    }
}

static void quit(TwContext *ctx) {
    tw_app_shell_quit((TwAppShell *)ctx);
}

static const TwAction SHARE[] = {
    {"picture", "F12", "Save a picture", "A PNG of the window.", .run = take_picture},
#ifndef TW_NO_GIF
    {"record", "G", "Record a GIF", "Press again to stop. Thirty seconds at most.", .run = record,
     .is_on = is_recording},
#endif
};

static const TwAction WINDOW[] = {
    {"help", "H", "Help", "How to play, and every key.", .run = tw_toggle_help, .also = "?"},
    {"introduction", "I", "Introduction", "What this is all about, in a few lines.",
     .run = introduce, .game_only = true},
    {"full-screen", "F11", "Full screen", "Or back to a window.", TW_PREFERENCE(full_screen)},
    {"reduce-motion", "Ctrl+M", "Reduce motion",
     "No shaking, flashes or slow motion, and a camera that keeps still.",
     TW_PREFERENCE(reduce_motion)},
    {"larger", "]", "Larger interface", "Text and buttons.", .run_with = rescale, .argument = 1},
    {"smaller", "[", "Smaller interface", "Text and buttons.", .run_with = rescale, .argument = -1},
    {"suited", "Ctrl+0", "Automatic size", "Suits the interface to the window.",
     .run_with = rescale},
    {"back", "Escape", "Back", "Closes what is open, or goes back.", .run = back},
    {"quit", "Ctrl+Q", "Quit", "The run is saved.", .run = quit},
};

static void gather_keys(TwAppShell *shell) {
    const TwScreen *shown = shell->ctx.screen;
    size_t count = 0;
    for (; TW_SCREENS[count]; count++) {
        const TwScreen *screen = TW_SCREENS[count];
        shell->screen_keys[count] =
            (TwAction){screen->name,          screen->key,    screen->label,
                       screen->help,          .run_with = go, .is_on_with = is_shown,
                       .argument = (int)count};
    }
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if ((*screen)->shortcut) {
            shell->screen_keys[count++] = *(*screen)->shortcut;
        }
    }
    const TwKeyGroup common[] = {TW_TANK_KEYS,
                                 {"Screens", shell->screen_keys, .count = count, .game_only = true},
                                 TW_EVOLUTION_KEYS,
                                 TW_PLAYBACK_KEYS,
                                 {"Share", TW_ACTIONS(SHARE)},
                                 TW_VIEW_KEYS,
                                 {"Window", TW_ACTIONS(WINDOW)},
                                 {0}};
    _Static_assert(TW_OWN_KEY_GROUPS + TW_COUNT(common) == TW_COUNT(shell->keys), "room for all");
    size_t own = 0;
    for (; own < TW_OWN_KEY_GROUPS && shown->keys[own].title; own++) {
        shell->keys[own] = shown->keys[own];
    }
    memcpy(shell->keys + own, common, sizeof common);
}

void tw_app_shell_go(TwAppShell *shell, TwDestination destination) {
    if (shell->ctx.host && !destination.series) {
        destination = (TwDestination){0};
    }
    if (destination.opens) {
        const TwPath path = tw_path_of(destination.opens);
        shell->ctx.destination = (TwDestination){0};
        tw_app_shell_drop(shell, &path, 1);
        return;
    }
    shell->ctx.destination = destination;
    tw_navigation_follow(&shell->navigation, &shell->ctx);
    gather_keys(shell);
}

void tw_app_shell_key(TwAppShell *shell, const char *key) {
    static const char shift[] = "Shift+";
    TwContext *ctx = &shell->ctx;
    const char *meant = strcmp(key, "Pad B") == 0   ? "Escape"
                        : strcmp(key, "Pad A") == 0 ? "Return"
                                                    : key;
    if (strcmp(meant, "Return") == 0 || strcmp(meant, "Escape") == 0) {
        tw_notice_user_acts(&shell->notice);
    }
    if (strncmp(key, "Pad ", 4) == 0) {
        shell->ui.input = TW_INPUT_GAMEPAD;
    } else if (strcmp(key, "Return") != 0 && !shell->ui.field.owner[0]) {
        shell->ui.input = TW_INPUT_DESK; /* Start is Return too, and a phone types in fields */
    }
    if (tw_menu_key(ctx, key)) {
        tw_app_shell_go(shell, ctx->destination);
        return;
    }
    key = meant;
    if (shell->ui.field.owner[0] && tw_field_key(&shell->ui.field, key)) {
        return;
    }
    if (ctx->dialog.accept && strcmp(key, "Return") == 0) {
        ctx->dialog.accept(ctx);
        tw_app_shell_go(shell, ctx->destination);
        return;
    }
    const bool digit = isdigit((unsigned char)key[0]) && !key[1];
    const TwAction *action = tw_action_of_key(ctx, tw_features(ctx), digit ? TW_ANY_DIGIT : key);
    if (!action && strncmp(key, shift, strlen(shift)) == 0) {
        action = tw_action_of_key(ctx, tw_features(ctx), key + strlen(shift));
    }
    if (action) {
        tw_ui_want_bars(&shell->ui);
        tw_notice_user_acts(&shell->notice);
        tw_action_run(ctx, action, digit ? key[0] - '0' : action->argument);
        tw_app_shell_go(shell, ctx->destination);
    }
}

static void start_showing_run(TwAppShell *shell) {
    tw_fight_picker_start_live(&shell->picker, shell->ctx.evolution);
    shell->picker.view.camera = (TwCamera){0};
    shell->navigation.came_from = tw_home_screen(&shell->ctx, shell->ctx.screen->tab);
    tw_navigation_reset(&shell->navigation, &shell->ctx);
    gather_keys(shell);
    if (shell->session.trainer) {
        /* So that it is there when the charts are first opened. */
        tw_session_essay_level(&shell->session);
    }
}

static TwAppShell *create(TwError *error) {
    TwCanvas canvas;
    if (!tw_canvas_open(&canvas, error)) {
        return NULL;
    }
    TwAppShell *shell = tw_alloc(1, sizeof *shell);
    shell->canvas = canvas;
    shell->density = 1;
    shell->session.notice = &shell->notice;
    shell->garage.session = &shell->session;
    shell->preferences = tw_preferences_default();

    shell->ctx = (TwContext){&shell->ui,          &shell->canvas,
                             &shell->notice,      &shell->error,
                             &shell->preferences, &shell->session,
                             &shell->garage,      &shell->session.view.evolution,
                             &shell->picker,      .screen = TW_SCREENS[0],
                             .keys = shell->keys};
    return shell;
}

static bool start_session(TwSession *session, const TwAppShellDef *def, TwError *error) {
    if (!tw_session_open(session, def->data_folder, error)) {
        return false;
    }
    tw_recipe_copy(&session->recipe, def->recipe);
    session->paused = def->paused;
    TwRun *run = def->resumes ? tw_session_first_tank(session, def->seed, error)
                              : tw_session_first_run(session, def->folder, def->seed, error);
    return run && tw_session_start(session, run, &def->engine, error);
}

static void open_preferences(TwAppShell *shell) {
    TwError error;
    tw_notice_unless(&shell->notice,
                     tw_preferences_open(&shell->preferences_file, &shell->preferences,
                                         shell->session.folders.data.text, &error),
                     &error);
}

/* The screens expect a run, so it has one that is in no folder and is never bred. */
static TwAppShell *create_for_host(const TwAppShellDef *def, TwError *error) {
    TwRun *run = tw_run_create(NULL, def->recipe, 1, error);
    TwAppShell *shell = run ? tw_app_shell_create_still(tw_run_evolution(run), error) : NULL;
    tw_run_close(run);
    if (!shell || !tw_data_folder_open(&shell->session.folders, def->data_folder, error)) {
        tw_app_shell_destroy(shell, TW_IGNORE_ERROR);
        return NULL;
    }
    open_preferences(shell);
    tw_app_shell_go(shell, (TwDestination){.screen = "battle"});
    shell->ctx.transport.budget = 0;
    shell->ctx.host = def->host;
    return shell;
}

TwAppShell *tw_app_shell_create(const TwAppShellDef *def, TwError *error) {
    if (def->host) {
        return create_for_host(def, error);
    }
    TwAppShell *shell = create(error);
    TwError other;
    if (!shell || !start_session(&shell->session, def, error)) {
        tw_app_shell_destroy(shell, &other);
        return NULL;
    }
    open_preferences(shell);
    tw_garage_open(&shell->garage, &shell->session.folders, &shell->notice);
    tw_garage_follow_runs(&shell->garage, false);
    start_showing_run(shell);
    tw_app_shell_go(shell,
                    (TwDestination){.screen = tw_home_screen(&shell->ctx, TW_TAB_WATCH)->name});
    if (def->path_count > 0 && !tw_app_shell_drop(shell, def->paths, def->path_count)) {
        tw_fail(error, "%s", shell->notice.text);
        tw_app_shell_destroy(shell, &other);
        return NULL;
    }
    for (size_t i = 0; i < TW_COUNT(def->first); i++) {
        tw_app_shell_go(shell, def->first[i]);
    }
    return shell;
}

TwAppShell *tw_app_shell_create_still(const TwEvolution *evolution, TwError *error) {
    TwAppShell *shell = create(error);
    if (!shell) {
        return NULL;
    }
    tw_evolution_catch_up(&shell->session.view.evolution, evolution);
    tw_recipe_copy(&shell->session.recipe, &evolution->recipe);
    shell->session.kind = tw_run_kind(evolution);
    shell->session.tank = tw_unnamed_tank(shell->session.kind, NULL);
    shell->session.paused = true;
    shell->session.pace = TW_PACE_FLAT_OUT;
    shell->preferences.introduction = false;
    shell->ctx.transport.budget = INFINITY;
    start_showing_run(shell);
    return shell;
}

bool tw_app_shell_destroy(TwAppShell *shell, TwError *error) {
    if (!shell) {
        return true;
    }
    shell->capture.recording = false;
    if (shell->canvas.draw_count > 0) {
        tw_app_shell_capture(shell);
    }
    TwError failure;
    bool saved = !shell->session.trainer || save(shell, error);
    if (!tw_session_stop(&shell->session, &failure) &&
        (saved || !strstr(error->message, failure.message))) {
        saved = tw_fail(error, "%s%s%s", saved ? "" : error->message, saved ? "" : "\n",
                        failure.message);
    }
    tw_app_shell_forget_unpacked(shell);
    free(shell->ctx.browsed.entries);
    tw_navigation_free(&shell->navigation);
    tw_garage_free(&shell->garage);
    tw_playback_destroy(shell->picker.view.playback);
    tw_ui_free(&shell->ui);
    tw_painter_free(&shell->painter);
    tw_canvas_free(&shell->canvas);
    free(shell);
    return saved;
}

static void play_fight(TwContext *ctx, bool playing, double now) {
    TwFightPicker *picker = ctx->picker;
    if (playing && tw_playback_is_over(picker->view.playback) &&
        picker->kind != TW_FIGHT_PICKER_SCORED) {
        tw_fight_picker_next(picker, ctx->evolution);
        tw_session_fight_begins(ctx->session);
    }
    tw_fight_picker_follow(picker, ctx->evolution, playing, now);
    tw_playback_play(picker->view.playback, &ctx->transport);
}

static TwBarsMode bars_mode(const TwContext *ctx) {
    if (!(ctx->screen->features & TW_FILLS_WINDOW) || !(ctx->session->trainer || ctx->host) ||
        ctx->transport.paused || ctx->dialog.name || !ctx->view->playback) {
        return TW_BARS_STAY;
    }
    return tw_steering_player(ctx) ? TW_BARS_GONE : TW_BARS_LEAVE;
}

static void begin_interface(TwAppShell *shell, int width, int height, TwPointer pointer) {
    const TwPreferences *preferences = &shell->preferences;
    const float chosen = preferences->scale ? tw_maxf((float)preferences->scale, TW_MIN_SCALE) : 0;
    const float scale = tw_choose_scale(width, height, shell->density, chosen / 100);
    const TwBox area = tw_canvas_begin(&shell->canvas, width, height, scale, TW_INK_BACKDROP);
    if (!pointer.down && !shell->ui.device.down) { /* nothing moves under a finger */
        shell->touched = pointer.is_finger;
    }
    if (tw_steering_player(&shell->ctx)) {
        shell->ui.focus.shown = false;
    }
    const bool phone = tw_minf((float)width, (float)height) < PHONE_SIDE * shell->density;
    tw_ui_begin(
        &shell->ui, &shell->canvas, area,
        tw_ui_style(tw_choose_layout(width, height, shell->density), phone || shell->touched),
        tw_pointer_scaled(pointer, 1 / scale), shell->now);
    tw_ui_follow_bars(&shell->ui, bars_mode(&shell->ctx), !preferences->reduce_motion);
}

static void draw_screen(TwContext *ctx, TwBox box) {
    const TwUi *ui = ctx->ui;
    const unsigned features = ctx->screen->features;
    if (features & TW_HAS_SIDEBAR && box.width >= tw_ui_letters(ui, 143)) {
        const float least = tw_ui_letters(ui, 35);
        tw_sidebar(ctx,
                   tw_ui_split(ui, &box, TW_RIGHT, tw_clampf(box.width / 5, least, 1.3f * least)));
    }
    const bool has_bar = features & TW_HAS_TRANSPORT && !(features & TW_FILLS_WINDOW);
    const TwBox bar =
        has_bar ? tw_ui_split(ui, &box, TW_BOTTOM, tw_ui_card_height(ui, ui->style.control, false))
                : (TwBox){0};
    ctx->screen->draw(ctx, box);
    if (has_bar) {
        tw_transport_bar(ctx, bar);
    }
}

/* It has the layout for a mouse, and scrolls where the window is too small for that. */
static void draw_instrument(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    const TwUiStyle style = ui->style;
    const TwUiStyle full = tw_ui_style(TW_LAYOUT_FULL, false);
    if (style.layout == TW_LAYOUT_FULL && !style.touch) {
        draw_screen(ctx, box);
        return;
    }
    const TwPoint least = {TW_FULL_WIDTH - 2 * full.gap, TW_FULL_HEIGHT - 3 * full.control};
    const TwScroll whole = tw_ui_scroll_begin_sized(ui, "instrument", box, least);
    ui->style = full;
    draw_screen(ctx, whole.room);
    ui->style = style;
    tw_ui_scroll_end(ui, &whole);
}

static void follow_game(TwAppShell *shell, unsigned features) {
    if (tw_session_poll(&shell->session)) {
        start_showing_run(shell);
    }
    tw_garage_poll(&shell->garage);
    tw_garage_follow_runs(&shell->garage, features & TW_HAS_FIGURES);
    tw_navigation_poll(&shell->navigation, &shell->ctx);
}

void tw_app_shell_frame(TwAppShell *shell, int width, int height, TwPointer pointer,
                        double seconds) {
    TwContext *ctx = &shell->ctx;
    const unsigned features = ctx->screen->features;
    shell->now += seconds;
    if (ctx->host) {
        shell->quitting = !ctx->host->follow(ctx->host, ctx) || shell->quitting;
        tw_app_shell_go(shell, ctx->destination);
    } else {
        follow_game(shell, features);
    }
    keep_saving(shell);
    /* A GIF holds only what changes, and is ten times as large if the camera glides. */
    ctx->transport.steady = shell->preferences.reduce_motion || shell->capture.recording;
    tw_transport_tick(&ctx->transport, seconds);
    if (!ctx->host && features & (shell->picker.fight ? TW_HAS_RUN : TW_HAS_SIDEBAR)) {
        play_fight(ctx, ctx->transport.steps > 0, shell->now);
    }

    begin_interface(shell, width, height, pointer);
    TwBox box = shell->ui.area;
    const TwBox top = tw_cut(&box, TW_TOP, ctx->host ? 0 : tw_top_bar_height(&shell->ui));
    box = tw_box_inset(box, shell->ui.style.gap, 0);
    tw_cut(&box, TW_BOTTOM, shell->ui.style.gap);
    tw_cut(&box, TW_TOP, features & TW_FILLS_WINDOW ? shell->ui.style.gap : 0);
    const TwBox unsaved = tw_unsaved_room(ctx, &box);
    tw_page_bar(ctx, &box);
    (tw_needs_full_layout(ctx->screen) ? draw_instrument : draw_screen)(ctx, box);
    tw_session_pass(&shell->session, seconds, features & TW_HAS_SIDEBAR);
    tw_unsaved_bar(ctx, unsaved);
    if (!ctx->host) {
        tw_top_bar(ctx, top, shell->capture.recording);
    }
    const char *foremost = ctx->dialog.name ? ctx->dialog.name : ctx->screen->name;
    if (ctx->dialog.name) {
        ctx->dialog.draw(ctx);
    }
    tw_notice_show(&shell->notice, &shell->ui, box, foremost, seconds);
    tw_ui_menu(&shell->ui);
    tw_ui_gallery(&shell->ui);
    tw_ui_end(&shell->ui);
    if (!ctx->fetching.shown) {
        ctx->fetching.widget.text[0] = '\0';
    }
    ctx->fetching.shown = false;
    tw_app_shell_go(shell, ctx->destination);
}

bool tw_app_shell_paint(TwAppShell *shell) {
    return tw_painter_paint(&shell->painter, &shell->canvas);
}

void tw_app_shell_capture(TwAppShell *shell) {
    tw_capture_frame(&shell->capture, &shell->painter, &shell->canvas, shell->now,
                     &shell->session.folders, &shell->notice);
}
