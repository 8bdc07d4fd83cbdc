/* The keys that work on every screen with the features that they need. */
#include <string.h>

#include "app/parts/parts.h"
#include "app/screen/key_places.h"
#include "app/shell/panels.h"

enum {
    SKIP_STEPS = 5 * TW_STEPS_PER_SECOND,
    CHOSEN_TANK = -1,
};

static void resume(TwContext *ctx) {
    ctx->transport.paused = false;
}

static void assist(TwContext *ctx) {
    ctx->view->playback->player.aims_at_mark = false;
}

/* Most of these are for the help: app/shell/input.c reads the keys while they steer. */
static const TwAction TANK[] = {
    {"steer-keys", "{WASD}", "Drive", "These keys are in the same places on every layout.",
     .run = resume},
    {"steer-arrows", "Arrows", "Drive", "Or the left stick of a gamepad.", .run = resume},
    {"aim-mouse", "Mouse", "Aim", "Or the right stick of a gamepad.", .run = resume},
    {"aim-assist", TW_AIM_KEY, "Gun aims itself",
     "It follows the nearest enemy, until you move the mouse.", .run = assist, .also = "Q"},
    {"fire", "Space", "Fire", "Or click, or pull the right trigger of a gamepad.", .run = resume},
};

const TwKeyGroup TW_TANK_KEYS = {"In a tank", TW_ACTIONS(TANK), .needs = TW_WHILE_ABOARD};

static void pause_evolution(TwContext *ctx) {
    tw_session_pause(ctx->session, !ctx->session->paused);
}

static bool is_evolution_paused(const TwContext *ctx) {
    return ctx->session->paused;
}

static void cycle_pace(TwContext *ctx) {
    tw_session_set_pace(ctx->session, (TwPace)(((int)ctx->session->pace + 1) % TW_PACE_COUNT));
}

static void start_afresh(TwContext *ctx) {
    ctx->dialog = (TwDialog){0};
    tw_session_start_afresh(ctx->session);
}

static void draw_question(TwContext *ctx) {
    const bool mine = tw_session_has_my_tank_open(ctx->session);
    TwUi *ui = ctx->ui;
    TwBox row = tw_dialog_of_text(
        ctx, mine ? "Breed a new tank?" : "Start a new run?",
        tw_format("It starts from random genes, with the same settings%s. %s stays %s.",
                  mine ? ", and becomes your tank" : "", ctx->session->tank.card.crew.name,
                  ctx->session->kind.battles ? "in the garage" : "in the list of runs")
            .text,
        ui->style.main_control);
    if (tw_ui_button(ui, tw_ui_cut(ui, &row, TW_RIGHT, tw_ui_letters(ui, 19)),
                     (TwButton){"start-afresh", "Start anew", "Or press Return.",
                                .emphasis = TW_BUTTON_MAIN})) {
        start_afresh(ctx);
    }
    if (tw_ui_button(ui, tw_ui_cut_button(ui, &row, TW_RIGHT, "Cancel"),
                     (TwButton){"cancel", .label = "Cancel"})) {
        ctx->dialog = (TwDialog){0};
    }
}

static void ask_to_start_afresh(TwContext *ctx) {
    tw_dialog_toggle(ctx, (TwDialog){"restart", draw_question, start_afresh});
}

static void save(TwContext *ctx) {
    tw_trainer_save(ctx->session->trainer);
}

static void back_to_tank(TwContext *ctx) {
    if (tw_session_go_to(ctx->session, TW_BOOKMARK_TANK)) {
        ctx->destination.screen = "watch";
    }
}

static const TwAction EVOLUTION[] = {
    {"evolve", "E", "Pause or evolve",
     "Stops evolution, or lets it go on. The shown fight goes on either way.",
     .run = pause_evolution, .is_on = is_evolution_paused, .needs = TW_HAS_RUN},
    {"pace", "Shift+E", "Change the pace",
     "One generation at a time, a pace that can be watched, or flat out.", .run = cycle_pace,
     .needs = TW_HAS_RUN},
    {"restart", "R", "New population",
     "Asks, and then starts again from random genes, with these settings. The old run stays saved.",
     .run = ask_to_start_afresh, .needs = TW_HAS_RUN},
    {"my-tank", "Shift+R", "Back to my tank", "From whatever run is open. That run stays saved.",
     .run = back_to_tank, .needs = TW_HAS_RUN},
    {"save", "S", "Save", "Saves now. A run also saves itself, and when you quit.", .run = save,
     .needs = TW_HAS_RUN},
    {"load", "L", "Runs and arenas", "Open, name or delete them.", .run = tw_load_dialog},
};

/* Whoever steers a tank has a finger beside the key for a new population. */
const TwKeyGroup TW_EVOLUTION_KEYS = {"Evolution", TW_ACTIONS(EVOLUTION),
                                      .needs = TW_WHILE_WATCHING, .game_only = true};

static bool is_paused(const TwContext *ctx) {
    return ctx->transport.paused;
}

static void flip_paused(TwContext *ctx) {
    ctx->transport.paused = !is_paused(ctx);
}

static void skip(TwContext *ctx, int steps) {
    if (ctx->view->playback) {
        tw_playback_seek(ctx->view->playback, ctx->view->playback->goal + steps);
    }
}

static void step(TwContext *ctx, int steps) {
    ctx->transport.paused = true;
    skip(ctx, steps);
}

static void change_speed(TwContext *ctx, int doublings) {
    if (ctx->transport.speed + doublings >= TW_SLOWEST &&
        ctx->transport.speed + doublings <= TW_FASTEST) {
        ctx->transport.speed += doublings;
    }
}

static void next_fight(TwContext *ctx, int live) {
    if (live) {
        ctx->picker->kind = TW_FIGHT_PICKER_LIVE;
    }
    tw_fight_picker_next(ctx->picker, ctx->evolution);
    tw_session_fight_begins(ctx->session);
    if (ctx->screen->restart) {
        ctx->screen->restart(ctx);
    }
}

static const TwAction PLAYBACK[] = {
    {"pause", "Space", "Pause the fight", "Or play it. Evolution goes on.", .run = flip_paused,
     .is_on = is_paused},
    {"hold", "P", "Pause", "Also while Space fires.", .run = flip_paused, .is_on = is_paused,
     .also = "Pad Back", .needs = TW_HAS_DRIVING},
    {"step", ".", "One step", "A twentieth of a second.", .run_with = step, .argument = 1},
    {"step-back", ",", "One step back", "A twentieth of a second.", .run_with = step,
     .argument = -1, .needs = TW_HAS_END},
    {"skip", "Right", "Five seconds on", "Or drag along the bar.", .run_with = skip,
     .argument = SKIP_STEPS, .needs = TW_WHILE_WATCHING},
    {"skip-back", "Left", "Five seconds back", "Or drag along the bar.", .run_with = skip,
     .argument = -SKIP_STEPS, .needs = TW_HAS_END | TW_WHILE_WATCHING},
    {"faster", "+", "Faster", "Doubles the speed of the shown fight.", .run_with = change_speed,
     .also = "=", .argument = 1},
    {"slower", "-", "Slower", "Halves the speed of the shown fight.", .run_with = change_speed,
     .argument = -1},
    {"next", "N", "Next fight", "From another start.", .run_with = next_fight, .needs = TW_HAS_END,
     .game_only = true},
    {"live", "Home", "Latest champions", "Back from the past to the present.",
     .run_with = next_fight, .argument = true, .needs = TW_HAS_END, .game_only = true},
    {"mute", "M", "Mute", "Or bring the sound back.", TW_PREFERENCE(mute)},
};

const TwKeyGroup TW_PLAYBACK_KEYS = {"Fight", TW_ACTIONS(PLAYBACK), .needs = TW_HAS_TRANSPORT};

static void flip_tracks(TwContext *ctx, int offset) {
    tw_flip_preference(ctx, offset);
    memset(tw_inspected_view(ctx)->tracks, 0, sizeof tw_inspected_view(ctx)->tracks);
}

/* With all tracks on show, a digit leaves just that one. */
static void flip_track(TwContext *ctx, int digit) {
    TwViewport *view = tw_inspected_view(ctx);
    const uint32_t tank =
        digit == CHOSEN_TANK && view->playback ? view->playback->chosen : (uint32_t)digit;
    if (view->playback && tank < view->playback->tanks) {
        ctx->preferences->tracks = false;
        view->tracks[tank] = !view->tracks[tank];
        view->playback->chosen = tw_is_aboard(ctx) ? view->playback->chosen : tank;
    }
}

static void choose_tank(TwContext *ctx) {
    TwPlayback *playback = tw_inspected_view(ctx)->playback;
    for (uint32_t ahead = 1; playback && ahead <= playback->tanks; ahead++) {
        const uint32_t tank = (playback->chosen + ahead) % playback->tanks;
        if (tw_playback_tank(playback, tank).alive) {
            playback->chosen = tank;
            return;
        }
    }
}

static bool is_following(const TwContext *ctx) {
    const TwViewport *view = tw_inspected_view(ctx);
    return view->following && !view->directed && view->camera.zoom > 0;
}

static void follow(TwContext *ctx) {
    if (is_following(ctx)) {
        tw_inspected_view(ctx)->following = false;
    } else {
        tw_viewport_follow(tw_inspected_view(ctx));
    }
}

/* Where one can drive, zooming in again is to be on the chosen tank. */
static void zoom_out(TwContext *ctx) {
    tw_inspected_view(ctx)->camera = (TwCamera){0};
    tw_inspected_view(ctx)->directed = false;
    tw_inspected_view(ctx)->following = ctx->screen->features & TW_HAS_DRIVING;
}

static void heal(TwContext *ctx) {
    TwFightPlayer *fight = ctx->picker->fight;
    for (uint32_t tank = 0; tw_fight_player_has_ghost(fight) && tank < fight->rules.tanks; tank++) {
        tw_fight_player_set_lesion(fight, tank, (TwLesion){0});
    }
}

static const TwAction VIEW[] = {
    {"proximity", "P", "Feelers",
     "The proximity rays: what the driver feels. A ray that touches something turns green. Shift+P "
     "where P pauses.",
     TW_PREFERENCE(proximity), .also = "Shift+P"},
    {"vision", "V", "Sight",
     "The vision rays: what the gunner sees. A ray that meets a tank turns yellow.",
     TW_PREFERENCE(vision)},
    {"tracks", "T", "All tracks", "Where the tanks have been.", .run_with = flip_tracks,
     .is_on_with = tw_has_preference, .argument = (int)offsetof(TwPreferences, tracks),
     .also = "Shift+T"},
    {"track", TW_ANY_DIGIT, "One tank's track", "Also chooses that tank.", .run_with = flip_track,
     .argument = CHOSEN_TANK},
    {"choose", "Tab", "Next tank", "Or click on one.", .run = choose_tank,
     .needs = TW_WHILE_WATCHING},
    {"follow", "F", "Follow the tank", "The camera stays on the chosen tank.", .run = follow,
     .is_on = is_following, .needs = TW_WHILE_WATCHING},
    {"whole", "Z", "Whole arena", "The wheel zooms in, and dragging the floor pans.",
     .run = zoom_out},
    {"beside", "B", "Brain beside arena", "The chosen tank's networks, and how far off its aim is.",
     TW_PREFERENCE(beside), .needs = TW_HAS_SIDEBAR},
    {"heal", "U", "Undo silencing", "Wakes every silenced sensor and neuron.", .run = heal,
     .needs = TW_HAS_SIDEBAR},
    {"colour", "C", "Genomes in colour", "Or in grey, as the essay has them.",
     TW_PREFERENCE(colour), .needs = TW_HAS_SIDEBAR},
};

const TwKeyGroup TW_VIEW_KEYS = {"View", TW_ACTIONS(VIEW), .needs = TW_HAS_CAMERA};
