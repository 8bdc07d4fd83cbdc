/* A crowd that evolves with no generations. It lives only while this screen is shown. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/parts/menus.h"
#include "app/survival/survival_state.h"
#include "base/error.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/crew_file.h"
#include "store/crowd_file.h"
#include "store/run_folder.h"
#include "store/text.h"

enum {
    CHART_LINES = 7 /* at least */
};

#define VERDICT_SECONDS 8.0

static void drive(TwContext *ctx) {
    TwSurvivalState *state = ctx->state;
    const bool again = state->player.driven.id != 0;
    if (tw_is_aboard(ctx) && ctx->transport.paused) {
        ctx->transport.paused = false;
    } else if (tw_is_aboard(ctx)) {
        tw_crowd_player_get_out(&state->player);
    } else if (tw_crowd_player_admit(&state->player, NULL)) {
        tw_opening_cut(&state->opening, &ctx->transport);
        tw_hud_take_over(ctx);
        state->watching_speed = again ? state->watching_speed : ctx->transport.speed;
        state->drove_until = ctx->ui->now;
        ctx->transport.speed = ctx->transport.speed > 0 ? 0 : ctx->transport.speed;
    }
}

/* Puts away the verdict on the user's life, and goes back to watching. */
static void end_verdict(TwContext *ctx, TwSurvivalState *state) {
    state->player.driven.id = 0;
    if (!state->player.chosen.who.life.id) {
        state->view.camera = (TwCamera){0};
    }
    ctx->transport.speed = ctx->transport.speed == 0 ? state->watching_speed : ctx->transport.speed;
}

static void admit_guest(TwContext *ctx, const TwCrew *crew) {
    if (tw_crowd_player_admit(tw_crowd_player_of(ctx), crew) &&
        ctx->transport.speed > TW_WATCHING_SPEED) {
        ctx->transport.speed = TW_WATCHING_SPEED;
    }
}

static bool has_guns(const TwContext *ctx) {
    return tw_crowd_player_of(ctx)->crowd->settings.survival.guns;
}

static void flip_guns(TwContext *ctx) {
    const char *assignment = has_guns(ctx) ? "guns=off" : "guns=on";
    tw_alarm_unless(
        ctx, tw_survival_run_change(tw_crowd_player_of(ctx)->run, &assignment, 1, ctx->error));
    tw_crowd_player_of(ctx)->unsaved = true;
}

static void choose_eldest(TwContext *ctx) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const uint32_t slot = tw_crowd_eldest(player->crowd);
    if (slot != TW_NOBODY) {
        tw_crowd_player_choose(player, player->crowd->slots[slot].life.id);
    }
}

static bool is_following(const TwContext *ctx) {
    return ctx->view->following && ctx->view->camera.zoom > 0 &&
           ctx->view->playback->chosen != TW_NOBODY;
}

static void follow(TwContext *ctx) {
    if (is_following(ctx)) {
        ctx->view->camera = (TwCamera){0};
        return;
    }
    if (ctx->view->playback->chosen == TW_NOBODY) {
        choose_eldest(ctx);
    }
    tw_viewport_follow(ctx->view);
}

/* With nobody chosen, it takes the eldest. */
static void keep(TwContext *ctx, int to_train) {
    const TwLife *life = &tw_crowd_player_of(ctx)->chosen.who.life;
    TwPath folder;
    if (!life->id) {
        choose_eldest(ctx);
    }
    if (!life->id || !tw_life_is_native(life)) {
        tw_notice_say(ctx->notice, "First choose a tank of the crowd itself.");
    } else if (!tw_saved_crowds_keep_chosen(ctx, &folder)) {
        return;
    } else if (!to_train) {
        tw_notice_say(ctx->notice,
                      tw_saving_find(&ctx->session->folders.saving, folder.text)
                          ? "Kept as %s, which Teams, under Play, will list once it can be saved."
                          : "Saved as %s, which Teams, under Play, lists among its crews.",
                      tw_path_name(folder.text));
    } else if (tw_session_load(ctx->session, folder.text)) {
        tw_session_pause(ctx->session, false);
        ctx->destination.screen = "arena";
    }
}

static void save(TwContext *ctx) {
    TwSurvivalState *state = ctx->state;
    state->save_asked =
        tw_alarm_unless(ctx, tw_survival_run_folder(state->player.run)[0] ||
                                 tw_fail(ctx->error, "This crowd has no folder to be saved in."));
    if (state->save_asked) {
        tw_survival_run_save_soon(state->player.run);
    }
}

/* The crowd is written on another thread. */
static void poll_saving(TwContext *ctx) {
    TwSurvivalState *state = ctx->state;
    TwSurvivalRun *run = state->player.run;
    if (!run) {
        return;
    }
    if (tw_saved_crowds_poll(ctx) && state->save_asked) {
        tw_notice_say(ctx->notice, "Saved in %s",
                      tw_system_hand_out(tw_survival_run_folder(run)).text);
        state->save_asked = false;
    }
    TwError *news = tw_survival_run_notice(run);
    tw_notice_unless(ctx->notice, !news->message[0], news);
    news->message[0] = '\0';
}

static const TwAction KEYS[] = {
    {"drive", "Return", "Drive in", "Or get out. See how long you last.", .run = drive},
    {"guns", "X", "Guns", "With guns on, a hit drains energy too.", .run = flip_guns,
     .is_on = has_guns},
    {"eldest", "O", "Choose the eldest", "It has the gold ring.", .run = choose_eldest},
    {"follow", "F", "Follow the tank",
     "The camera stays on the chosen tank, or else on the eldest.", .run = follow,
     .is_on = is_following},
    {"keep", "K", "Save it as a crew",
     "The chosen tank joins the crews that you can pick for battles.", .run_with = keep,
     .argument = false},
    {"train-on", "T", "Train from it",
     "Starts a run of generations from copies of the chosen tank. The crowd stays saved.",
     .run_with = keep, .argument = true},
    {"new-crowd", "N", "New crowd", "Or an earlier one. This one stays saved.",
     .run = tw_crowd_dialog, .also = "R"},
    {"save", "S", "Save the crowd", "It also saves itself, and goes on the next time.",
     .run = save},
};

static void toolbar(TwContext *ctx, TwBox row) {
    const TwUi *ui = ctx->ui;
    tw_action_button_right(ctx, &row, "new-crowd", "New crowd", TW_BUTTON_PLAIN);
    tw_action_button(ctx, tw_ui_cut_button(ui, &row, TW_LEFT, "Drive in"), "drive",
                     tw_is_aboard(ctx) ? "Get out" : "Drive in", TW_BUTTON_MAIN);
    const TwButton release = {"release", .label = "Release a crew"};
    TwCrewChoice choice = {0};
    TwCrew crew;
    const bool clicked = tw_ui_button_from(ctx->ui, &row, TW_LEFT, release);
    if (tw_choose_crew(ctx, release.name, clicked, release.label, &choice) &&
        tw_alarm_unless(ctx, tw_crew_choice_load(ctx, &choice, &crew, ctx->error))) {
        admit_guest(ctx, &crew);
    }
    tw_action_chip(ctx, &row, "guns", "Guns");
    tw_action_chip(ctx, &row, "follow", "Follow");
    tw_action_button_left(ctx, &row, "eldest", "Eldest");
    if (ctx->view->camera.zoom > 0) {
        tw_action_button_left(ctx, &row, "whole", "Fit");
    }
}

/* The chosen tank's panel takes the room that it needs: first the families', then the lifetimes',
 * and last the wheel's, unless that has the focus. */
static void panels(TwContext *ctx, const TwSurvivalState *state, TwBox column) {
    const TwUi *ui = ctx->ui;
    const TwCrowdPlayer *player = &state->player;
    const bool chosen = player->chosen.who.life.id != 0;
    const float needed = chosen ? tw_tank_panel_height(ui, player) : 0;
    const float wheel =
        tw_clampf(0.28f * column.height, tw_wheel_panel_height(ui), 0.6f * column.width);
    const bool tight = column.height - wheel - ui->style.gap < needed;
    const bool focused = ui->focus.shown && strcmp(ui->focus.names[TW_LAYER_SCREEN], "wheel") == 0;
    if (!tight || focused) {
        tw_wheel_panel(ctx, tw_ui_split(ui, &column, TW_BOTTOM, wheel));
    }
    if (!chosen) {
        tw_lifetimes_panel(ctx, tw_ui_split(ui, &column, TW_TOP, 0.55f * column.height));
        tw_families_panel(ctx, column);
        return;
    }
    const float spare = tw_minf(column.height - 1.15f * needed, 0.45f * column.height);
    if (spare >= tw_ui_lines(ui, CHART_LINES)) {
        tw_lifetimes_panel(ctx, tw_ui_split(ui, &column, TW_TOP, spare));
    }
    tw_tank_panel(ctx, column, tight && focused);
}

static void start_showing_crowd(TwContext *ctx, TwSurvivalState *state) {
    if (state->player.is_new) {
        const bool live = ctx->session->trainer != NULL;
        state->player.is_new = false;
        state->view = (TwViewport){.playback = &state->player.playback};
        state->spin = (TwWheelSpin){0};
        ctx->transport.speed = live ? TW_WATCHING_SPEED : 0;
        state->opening = live && state->player.crowd->steps == 0 ? tw_opening_begin(&ctx->transport)
                                                                 : (TwOpening){0};
    }
}

static void play(TwContext *ctx, TwSurvivalState *state) {
    const TwCrowdPlayer *player = &state->player;
    start_showing_crowd(ctx, state);
    state->drove_until = tw_is_aboard(ctx) ? ctx->ui->now : state->drove_until;
    tw_context_play(ctx);
    if (player->chosen.who.life.id && player->chosen.who.life.id != state->chosen) {
        state->view.following = true;
        tw_opening_cut(&state->opening, &ctx->transport);
    }
    state->chosen = player->chosen.who.life.id;
    tw_opening_pace(&state->opening, &ctx->transport, player->crowd->steps);
    if (player->driven.id && ctx->ui->now > state->drove_until + VERDICT_SECONDS) {
        end_verdict(ctx, state);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    TwSurvivalState *state = ctx->state;
    play(ctx, state);
    const TwUi *ui = ctx->ui;
    toolbar(ctx, tw_ui_row(ui, &box));
    const float width = tw_clampf(0.29f * box.width, tw_ui_letters(ui, 45), tw_ui_letters(ui, 63));
    const TwBox column = tw_ui_split(ui, &box, TW_RIGHT, width);
    tw_survival_field(ctx, box);
    panels(ctx, state, column);
}

static void set_shown(TwContext *ctx, TwSurvivalState *state, bool shown) {
    if (state->shown != shown) {
        const int speed = ctx->transport.speed;
        ctx->transport.speed = state->other_speed;
        state->other_speed = speed;
        state->shown = shown;
    }
}

/* The folder of a crowd that a path stands for, if any does. */
static TwPath folder_at(const char *path) {
    return tw_path_is_folder(path) ? tw_path_of(path) : tw_path_beside(path, ".");
}

static void enter(TwContext *ctx, const TwDestination *destination) {
    TwSurvivalState *state = ctx->state;
    set_shown(ctx, state, true);
    if (destination->recipe || destination->path) {
        tw_alarm_unless(
            ctx,
            destination->path
                ? tw_saved_crowds_open(ctx, folder_at(destination->path).text, ctx->error)
                : tw_saved_crowds_start(ctx, destination->recipe, destination->seed, ctx->error));
    }
    if (!state->player.run) {
        tw_saved_crowds_resume(ctx);
    }
    start_showing_crowd(ctx, state);
}

static void leave(TwContext *ctx) {
    set_shown(ctx, ctx->state, false);
    if (tw_crowd_player_of(ctx)->unsaved) {
        tw_survival_run_save_soon(tw_crowd_player_of(ctx)->run);
    }
}

static bool go_back(TwContext *ctx) {
    TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    if (tw_is_aboard(ctx)) {
        tw_crowd_player_get_out(player);
    } else if (player->driven.id) {
        end_verdict(ctx, ctx->state);
    } else if (player->chosen.who.life.id) {
        tw_crowd_player_choose(player, 0);
    } else {
        return false;
    }
    return true;
}

/* A crowd opens. Anything else is taken for a crew; a file in a run that is none stands for the
 * run. */
static bool drop(TwContext *ctx, const char *path) {
    const TwPath folder = folder_at(path);
    if (tw_crowd_folder_holds_crowd(folder.text)) {
        ctx->destination = (TwDestination){"survival", .path = path};
        return true;
    }
    if (!((const TwSurvivalState *)ctx->state)->shown) {
        return false;
    }
    TwCrew crew;
    bool loaded = tw_crew_load_any(&crew, path, ctx->error);
    if (!loaded && tw_run_folder_holds_run(folder.text)) {
        path = folder.text;
        loaded = tw_crew_load_any(&crew, path, ctx->error);
    }
    if (tw_alarm_unless(ctx, loaded)) {
        tw_text_stem(crew.name, sizeof crew.name, tw_system_true_path(path).text);
        admit_guest(ctx, &crew);
    }
    return true;
}

static void release(void *state) {
    tw_crowd_player_open(&((TwSurvivalState *)state)->player, NULL, NULL);
}

static void status(const TwContext *ctx, TwBuffer *out) {
    const TwCrowdPlayer *player = tw_crowd_player_of(ctx);
    const TwCrowd *crowd = player->crowd;
    uint32_t guests = 0;
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        guests += crowd->slots[slot].alive && crowd->slots[slot].life.origin == TW_ORIGIN_GUEST;
    }
    tw_buffer_printf(out,
                     "crowd = %s\ncrowd_arena = %s\ncrowd_neurons = %d\ncrowd_step = %llu\n"
                     "births = %llu\nguns = %d\nguests = %u\nopening = %d\nblurred = %d\n"
                     "chosen = %llu\nchosen_alive = %d\nshots = %u\nlasted = %llu\n",
                     tw_survival_run_folder(player->run), crowd->arena.name,
                     crowd->settings.shape.neurons, (unsigned long long)crowd->steps,
                     (unsigned long long)crowd->births, crowd->settings.survival.guns, guests,
                     ((TwSurvivalState *)ctx->state)->opening.going_on, player->playback.blurred,
                     (unsigned long long)player->chosen.who.life.id, player->chosen.who.alive,
                     tw_is_aboard(ctx)
                         ? tw_survival_frame(player->world)->tanks[player->playback.chosen].shots
                         : 0,
                     (unsigned long long)player->driven.totals.steps);
}

const TwScreen TW_SURVIVAL_SCREEN = {
    .name = "survival",
    .key = "Shift+F9",
    .label = "Survival",
    .help = "A crowd that evolves with no generations: who lives long has children.",
    .hints = "Click a tank, a slice of the gene pool or an ancestor. Turn the wheel to zoom, and "
             "drag the "
             "floor to pan.\n"
             "Drop a crowd's folder on the window to go on with it, or any crew to release it.",
    .features = TW_HAS_VIEWPORT | TW_HAS_TRANSPORT | TW_HAS_CAMERA | TW_HAS_DRIVING,
    .keys = {{"Survival", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwSurvivalState),
    .outlasts_run = true,
    .draw = draw,
    .poll = poll_saving,
    .drop = drop,
    .save = tw_saved_crowds_save,
    .release = release,
    .enter = enter,
    .leave = leave,
    .close = go_back,
    .readout = tw_survival_figures,
    .status = status};
