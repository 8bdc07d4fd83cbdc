/* The first screen: the run's tank learns to win. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/parts/setup.h"
#include "app/parts/transport_bar.h"
#include "app/watch/watch.h"

static void flip_brood(TwContext *ctx) {
    (tw_watch_shows_brood(ctx->state) ? tw_watch_next : tw_watch_call_brood)(ctx);
}

static void experiment(TwContext *ctx) {
    if (tw_session_go_to(ctx->session, TW_BOOKMARK_EXPERIMENT)) {
        ctx->destination.screen = "arena";
    }
}

/* These two panels take turns. */
static void flip_progress(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    watch->progress = !watch->progress;
    ctx->preferences->beside = ctx->preferences->beside && !watch->progress;
}

static bool shows_progress(const TwContext *ctx) {
    return ((const TwWatch *)ctx->state)->progress;
}

static void flip_brain(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    ctx->preferences->beside = !ctx->preferences->beside || watch->progress;
    watch->progress = false;
}

static bool shows_brain(const TwContext *ctx) {
    return ctx->preferences->beside && !shows_progress(ctx);
}

static const TwAction KEYS[] = {
    {"duel", "Return", "Fair fight",
     "You drive, against the generation of your tank that matches you.",
     .run_with = tw_fight_own_tank},
    {"duel-latest", "Shift+Return", "Fight the latest",
     "You drive, against your tank as it is now.", .run_with = tw_fight_own_tank, .argument = true},
    TW_KEEP_ACTION,
    {"brood", "A", "Whole generation", "All its tanks as ghosts from one start, or back to a duel.",
     .run = flip_brood},
    {"networks", "B", "Brain", "The chosen tank's two networks, at work.", .run = flip_brain,
     .is_on = shows_brain},
    {"progress", "C", "Progress", "The curve of its wins, and the ladder of foes.",
     .run = flip_progress, .is_on = shows_progress},
    TW_DIRECT_ACTION,
    {"experiment", "X", "Original experiment",
     "Yvan Bourquin's, from which this game grew: tanks learn to steer and to aim. It goes on "
     "where "
     "it was, and so will your tank.",
     .run = experiment},
};

static void brain_panel(TwContext *ctx, TwWatch *watch, TwBox panel) {
    const TwUiStyle *style = &ctx->ui->style;
    TwBrain brain;
    if (tw_watch_shows_brood(watch)) {
        TwBox room = tw_stage_panel(ctx, panel, "Brain", "networks");
        tw_ui_paragraph(ctx->ui, &room, TW_TEXT_NOTE,
                        "Each ghost has its own. The champion's is shown here in its next duel.");
    } else if (style->layout == TW_LAYOUT_FULL && !style->touch &&
               tw_chosen_brain(ctx, TW_DRIVER, &brain)) {
        tw_network_column(ctx, panel);
    } else {
        tw_thoughts_panel(ctx, watch->player, panel, &watch->shown_network, "networks");
    }
}

/* The foe is seldom the generation that is being watched. */
static void draw(TwContext *ctx, TwBox box) {
    TwWatch *watch = ctx->state;
    const TwUi *ui = ctx->ui;
    if (!tw_watch_is_ready(ctx, box) || !tw_watch_play(ctx)) {
        return;
    }
    const bool roomy =
        ui->style.layout == TW_LAYOUT_FULL && !shows_progress(ctx) && !shows_brain(ctx);
    TwStage stage = tw_window_stage(
        ctx, box,
        (TwStageDef){shows_progress(ctx) || shows_brain(ctx),
                     .left = tw_ui_controls(ui, 2) + tw_ui_letters(ui, roomy ? 41 : 20),
                     .right = tw_ui_letters(ui, roomy ? 23 : 12)});
    tw_watch_field_begin(ctx, &stage);
    if (stage.panel.width == 0) {
        tw_watch_offer(ctx, &stage.clear);
    }
    if (roomy &&
        (watch->verdict || !(tw_watch_shows_brood(watch) || tw_watch_shows_ancestor(ctx)))) {
        tw_ladder_beside(ctx, stage.clear);
    }
    if (stage.right.width > 0) {
        tw_action_button(ctx, stage.right, "duel", roomy ? "Fight at your level" : "Fair fight",
                         TW_BUTTON_MAIN);
        tw_progress_button(ctx, stage.left, roomy);
    }
    if (stage.panel.width > 0 && shows_progress(ctx)) {
        tw_progress_panel(ctx, stage.panel);
    } else if (stage.panel.width > 0 && shows_brain(ctx)) {
        brain_panel(ctx, watch, stage.panel);
    }
    const TwBarItem items[] = {
        {"brood", tw_watch_shows_brood(watch) ? "To a duel" : "Whole generation"},
        {"networks", "Brain"},
        {"keep", "Keep a card"},
        {"experiment", "Original experiment"}};
    tw_field_bar(ctx, stage.bar, items, TW_COUNT(items));
    tw_watch_field_end(ctx, &stage);
}

static bool close_panel(TwContext *ctx) {
    const bool was_open = shows_progress(ctx) || shows_brain(ctx);
    ((TwWatch *)ctx->state)->progress = ctx->preferences->beside = false;
    return was_open;
}

/* A run that has only just begun, from random genes, has every rung before it. One with no rung on
 * record is placed. */
static void init(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    const uint32_t rung = ctx->session->tank.rung;
    watch->ladder.rung = rung < TW_RUNGS ? rung : TW_RUNGS;
    watch->ladder.placed =
        rung > 0 || (ctx->session->began_here &&
                     strcmp(ctx->evolution->recipe.first.start_from, TW_NO_CREWS) == 0);
    watch->view.directed = true;
    watch->progress = ctx->session->trainer && !tw_session_has_my_tank_open(ctx->session);
}

static void release(void *state) {
    tw_workshop_free(&((TwWatch *)state)->workshop);
    tw_watch_free(state);
}

const TwScreen TW_WATCH_SCREEN = {
    .name = "watch",
    .tab = TW_TAB_WATCH,
    .key = "Shift+F1",
    .label = "Watch",
    .help = "See your tank learn to win.",
    .hints = "Click a tank to choose it, and the curve to watch that generation. Drop a tank's "
             "card on the window to add it to the garage, or a run's folder to load it.",
    .features = TW_HAS_MATCH | TW_HAS_FIGURES | TW_FILLS_WINDOW,
    .keys = {{"Your tank", TW_ACTIONS(KEYS)}},
    .state_size = sizeof(TwWatch),
    .draw = draw,
    .init = init,
    .release = release,
    .close = close_panel,
    .restart = tw_watch_next,
    .status = tw_watch_status};
