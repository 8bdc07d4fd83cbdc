/* The first screen: the run's tank learns to win. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/watch/watch.h"

static void fight(TwContext *ctx) {
    const TwCard card = tw_own_tank(ctx, 0);
    tw_show_duel(ctx, &card, true);
}

static void show_story(TwContext *ctx, int from_start) {
    TwWatch *watch = ctx->state;
    watch->in_story = from_start;
    watch->generation = 0;
    tw_watch_next(ctx);
}

static void experiment(TwContext *ctx) {
    if (tw_session_go_to(ctx->session, TW_BOOKMARK_EXPERIMENT)) {
        ctx->destination.screen = "arena";
    }
}

static const TwAction KEYS[] = {
    {"duel", "Return", "Fight it", "You drive, against your latest tank.", .run = fight},
    TW_KEEP_ACTION,
    {"present", "Home", "Skip to now", "Your latest tank.", .run_with = show_story},
    {"story", "Backspace", "From the start", "Its story again, from generation 1.",
     .run_with = show_story, .argument = true},
    {"networks", "B", "Brain", "The chosen tank's two networks, at work.", TW_PREFERENCE(beside)},
    {"experiment", "X", "Original experiment",
     "Yvan Bourquin's, from which this game grew: tanks learn to steer and to aim. It goes on "
     "where "
     "it was, and so will your tank.",
     .run = experiment},
};

static void toolbar(TwContext *ctx, TwBox row) {
    const bool in_story = ((TwWatch *)ctx->state)->in_story;
    tw_action_button_right(ctx, &row, "duel", "Fight it", TW_BUTTON_MAIN);
    tw_action_button_right(ctx, &row, "keep", "Keep a card", TW_BUTTON_PLAIN);
    tw_action_button_right(ctx, &row, in_story ? "present" : "story",
                           in_story ? "Skip to now" : "From the start", TW_BUTTON_PLAIN);
    tw_action_button_right(ctx, &row, "experiment", "Original experiment", TW_BUTTON_PLAIN);
    tw_hud_chips(ctx, &row);
    tw_action_chip(ctx, &row, "networks", "Brain");
}

static void draw(TwContext *ctx, TwBox box) {
    const TwWatch *watch = ctx->state;
    if (!tw_watch_is_ready(ctx, box)) {
        return;
    }
    toolbar(ctx, tw_cut_top(&box, TW_ROW, 6));
    TwBox column = tw_cut_right(
        &box, tw_clampf(0.24f * box.width, ctx->preferences->beside ? 310 : 256, 340), TW_GAP);
    tw_watch_field(ctx, box);
    if (ctx->preferences->beside && watch->player) {
        tw_network_column(ctx, column);
    } else {
        tw_training_card(ctx, &column);
        tw_progress_panel(ctx, column);
    }
}

/* A run that has only just begun, from random genes, has its story to tell. */
static void init(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    const TwSettings settings = tw_next_settings(ctx);
    watch->in_story = ctx->session->began_here &&
                      strcmp(ctx->evolution->recipe.first.start_from, TW_NO_CREWS) == 0;
    watch->coaching = tw_coaching_of(&settings.rewards);
}

static void release(void *state) {
    TwWatch *watch = state;
    tw_battle_player_destroy(watch->player);
}

const TwScreen TW_WATCH_SCREEN = {
    .name = "watch",
    .tab = TW_TAB_WATCH,
    .key = "Shift+F1",
    .label = "Watch",
    .help = "See your tank learn to win.",
    .hints = "Click a tank to choose it, and the curve to watch that generation. Drop a tank's "
             "card on the window to add it to the garage, or a run's folder to load it.",
    .features = TW_HAS_MATCH | TW_HAS_FIGURES,
    .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwWatch),
    .draw = draw,
    .init = init,
    .release = release,
    .restart = tw_watch_next,
    .status = tw_watch_status};
