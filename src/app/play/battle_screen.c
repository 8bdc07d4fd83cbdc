/* A battle or a replay, to watch or to join. */
#include <stdlib.h>

#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/parts/transport_bar.h"
#include "app/play/battle_tab.h"
#include "platform/system.h"
#include "sim/bytes.h"
#include "store/replay_file.h"
#include "view/battle_view.h"

#define ADVICE_SECONDS 8.0 /* for which a user who has boarded is told the controls */
#define REST_STEPS (2.5 * TW_STEPS_PER_SECOND) /* between two rounds */
#define COUNTDOWN 2.0 /* seconds before a game that the user begins in a tank */

static bool can_be_joined(const TwBattlePlayer *player) {
    return player && player->battle &&
           tw_battle_outcome(player->battle).ending == TW_ENDING_NOT_YET;
}

/* In the chosen tank, else a living team-mate, else anybody who lives. */
static void board(TwContext *ctx, TwBattlePlayer *player) {
    TwPlayback *playback = &player->playback;
    tw_playback_seek(playback, playback->last);
    const TwBattleTank *tanks = player->cursor.now.tanks;
    const uint32_t team = tanks[playback->chosen].team;
    for (int anybody = 0; anybody <= 1; anybody++) {
        for (uint32_t tank = 0; tank < playback->tanks && tanks[playback->chosen].health == 0;
             tank++) {
            if (tanks[tank].health > 0 && (anybody || tanks[tank].team == team)) {
                playback->chosen = tank;
            }
        }
    }
    playback->second = (TwPlayer){.aboard = player->teams.second > 0};
    tw_hud_take_over(ctx);
    ctx->transport.speed = ctx->transport.speed > 1 ? 0 : ctx->transport.speed;
}

/* The user's post lasts from round to round, but not into another game. */
static void begin_round(TwContext *ctx, TwPost post, bool boards) {
    TwBattleTab *tab = ctx->state;
    tab->player = tab->series->player;
    tab->player->playback.player.post = post;
    tab->view = (TwViewport){&tab->player->playback, .following = true, .directed = true,
                             .hides_crew = tab->view.hides_crew};
    tab->shown++;
    tab->rested = 0;
    tab->starts_at = tab->series->def.by_hand ? ctx->ui->now + COUNTDOWN : 0;
    if (boards || tab->series->def.by_hand) {
        board(ctx, tab->player);
    }
}

void tw_battle_restart(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const bool aboard = tw_is_aboard(ctx);
    if (!tab->series) {
        tw_setup_start(ctx, &tab->setups.teams);
    } else if (!tab->player->battle) {
        tw_playback_seek(&tab->player->playback, 0);
    } else if (tw_series_begin_again(ctx, tab->series)) {
        begin_round(ctx, TW_POST_BOTH, aboard);
    }
}

/* If that cannot be made, it pauses on the last result, and so tries again when the user likes. */
static void next_round(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const TwPlayer user = tab->player->playback.player;
    if (tw_series_go_on(ctx, tab->series)) {
        begin_round(ctx, user.post, user.aboard);
    } else {
        tab->rested = 0;
        ctx->transport.paused = true;
    }
}

static bool is_between_rounds(const TwBattleTab *tab) {
    return tab->series->counted && !tw_series_is_over(tab->series);
}

static void rest(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const bool rests = is_between_rounds(tab) && tw_shown_result(tab->player).kind;
    tab->rested = !rests ? 0 : tab->rested + (ctx->dialog.name ? 0 : ctx->transport.steps);
    const TwSeriesKind *kind = tab->series->def.kind;
    const bool due = tab->rested >= REST_STEPS;
    if (kind->has_next
            ? kind->has_next(tab->series) &&
                  (due || tw_replay_outcome(tab->player->cursor.replay).ending == TW_ENDING_NOT_YET)
            : due) {
        next_round(ctx);
    }
}

/* Whoever steers a tank has a finger beside this key, so it ends no game that is under way. */
static void rematch(TwContext *ctx) {
    const TwBattleTab *tab = ctx->state;
    if (!tw_steering_player(ctx) || tw_series_is_over(tab->series) ||
        (!tw_series_has_rounds(tab->series) && tw_battle_player_chosen(tab->player)->health == 0)) {
        tw_battle_restart(ctx);
    }
}

static void take_over(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const bool driving = tw_is_aboard(ctx) && tw_battle_player_chosen(tab->player)->health > 0;
    if (!tab->series || !tab->player->battle) {
        tw_battle_restart(ctx);
    } else if (tw_series_is_over(tab->series)) {
        const char *first = tw_series_words(ctx, tab->series).buttons[0].name;
        if (first) {
            tw_battle_answer(ctx, first);
        }
    } else if (is_between_rounds(tab) && !tw_is_aboard(ctx)) {
        next_round(ctx);
    } else if (is_between_rounds(tab) || tab->series->def.keeps_seats ||
               tab->player->teams.second || (driving && ctx->transport.paused)) {
        ctx->transport.paused = false;
    } else if (driving) {
        tab->player->playback.player.aboard = false;
    } else {
        board(ctx, tab->player);
    }
}

static bool can_skip(const TwBattleTab *tab) {
    return tab->series && tab->series->def.counts && !tab->series->def.by_hand &&
           !(tw_series_is_over(tab->series) && tw_shown_result(tab->player).kind);
}

/* Every step is still played, so the result is the same. */
static void skip(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    for (uint32_t before = 0; can_skip(tab) && before != tab->shown;) {
        before = tab->shown;
        TwPlayback *playback = &tab->player->playback;
        for (int64_t reached = -1; !tw_playback_is_over(playback) && playback->step != reached;) {
            reached = playback->step;
            tw_playback_seek(playback, playback->length);
            tw_playback_advance(playback, 0, INFINITY);
        }
        tw_battle_record_outcome(ctx);
        if (!tw_series_is_over(tab->series)) {
            next_round(ctx);
        }
    }
}

static void change_post(TwContext *ctx) {
    TwPlayback *playback = ctx->view->playback;
    if (playback) {
        playback->player.post = (TwPost)(((int)playback->player.post + 1) % TW_POSTS);
    }
}

static bool shows_crew(const TwContext *ctx, int offset) {
    return !tw_has_switch(ctx, offset);
}

static void save_replay(TwContext *ctx) {
    const TwBattlePlayer *player = ((TwBattleTab *)ctx->state)->player;
    TwPath path;
    if (player &&
        tw_alarm_unless(ctx, tw_data_folder_new_path(&ctx->session->folders, "replays", "battle",
                                                     TW_REPLAY_SUFFIX, &path, ctx->error) &&
                                 tw_replay_save(player->cursor.replay, path.text, ctx->error))) {
        tw_notice_say(ctx->notice, "Saved in %s", tw_system_hand_out(path.text).text);
    }
}

/* The plans on the ground come and go with it. */
static void flip_brain(TwContext *ctx, int offset) {
    tw_flip_preference(ctx, offset);
    ctx->view->hides_crew = !ctx->preferences->beside;
}

static void list_replays(TwContext *ctx) {
    ((TwBattleTab *)ctx->state)->lists_replays = true;
}

static void join(TwContext *ctx) {
    ctx->destination = (TwDestination){"battle", .join = true};
}

static const TwAction JOIN = {"join", "Return", "Take over a tank", "In a battle, at once.",
                              .run = join};

static const TwAction KEYS[] = {
    {"take-over", "Return", "Take over the tank",
     "Or hand it back. After a battle it starts the next.", .run = take_over, .game_only = true},
    {"rematch", "R", "Rematch", "The same tanks again. While you drive, pause first.",
     .run = rematch, .game_only = true},
    {"skip-to-result", "End", "Skip to the result", "Of a bout that your tank is fighting.",
     .run = skip, .game_only = true},
    {"post", "C", "Drive, shoot or both",
     "Each press changes it. You can leave one of the two to the tank's own crew.",
     .run = change_post, .also = "Pad Y", .game_only = true},
    {"overlays", "O", "Plans",
     "What the chosen tank's crew senses and plans, and the waves in the ground.",
     .run_with = tw_flip_switch, .is_on_with = shows_crew,
     .argument = (int)offsetof(TwBattleTab, view.hides_crew)},
    {"scoreboard", "Shift+B", "Scoreboard", "The health, hits and kills of every tank.",
     TW_SWITCH(TwBattleTab, scoreboard)},
    {"networks", "B", "Brain", "What the chosen tank thinks, while you only watch.",
     .run_with = flip_brain, .is_on_with = tw_has_preference,
     .argument = (int)offsetof(TwPreferences, beside)},
    TW_DIRECT_ACTION,
    {"replays", "Shift+L", "Play a replay", "One of those that you saved.", .run = list_replays,
     .game_only = true},
    {"save-replay", "Ctrl+S", "Save the replay", "All of the battle so far.", .run = save_replay},
};

static bool drop(TwContext *ctx, const char *path) {
    const bool replay =
        tw_bytes_file_is(path, TW_KIND_REPLAY) || tw_path_ends_in(path, TW_REPLAY_SUFFIX);
    if (replay) {
        tw_show_replay(ctx, path);
    }
    return replay;
}

static void controls(TwContext *ctx, const TwStage *stage) {
    static const char *const posts[TW_POSTS] = {"You drive and shoot", "You only drive",
                                                "You only shoot"};
    TwBattleTab *tab = ctx->state;
    const bool aboard = tw_is_aboard(ctx);
    const TwPost post = tab->player ? tab->player->playback.player.post : TW_POST_BOTH;
    const TwBarItem items[] = {{"scoreboard", "Scores"},
                               {!aboard     ? "networks"
                                : ctx->host ? NULL
                                            : "post",
                                aboard ? posts[post] : "Brain"},
                               {aboard || ctx->host ? NULL : "overlays", "Plans"},
                               {"save-replay", "Save replay"},
                               {ctx->host ? NULL : "replays", "Replays"},
                               {"mute", NULL}};
    tw_field_bar(ctx, stage->bar, items, TW_COUNT(items));
    TwBox anchor = stage->bar.width > 0 ? stage->bar : stage->scores;
    anchor = tw_cut(&anchor, TW_RIGHT, anchor.width / 4);
    if (tw_ui_menu_of(ctx->ui, "replays", anchor, tab->lists_replays)) {
        tw_menu_add_files(ctx, "replays", TW_REPLAY_SUFFIX, NULL);
    }
    tab->lists_replays = false;
    const TwMenuItem *replay = tw_ui_chosen(ctx->ui, "replays");
    if (replay) {
        tw_show_replay(ctx, replay->value);
    }
}

/* A bout or a tie, whose result leads back to the screen that it came from. */
static bool is_done_with(const TwBattleTab *tab) {
    return tab->series->def.keeps_seats && !tab->player->teams.second &&
           tw_series_is_over(tab->series);
}

/* With no battle of its own, a destination that needs one gets one of the teams that are set up. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    TwBattleTab *tab = ctx->state;
    if (destination->arena) {
        tab->setups.teams.arena = *destination->arena;
    }
    if (destination->series) {
        tw_series_destroy(tab->series);
        tab->series = destination->series;
        begin_round(ctx, TW_POST_BOTH, false);
        ctx->transport.paused = ctx->transport.paused && !destination->fresh;
    } else if (destination->arena || (destination->join && (!can_be_joined(tab->player) ||
                                                            (tab->series->def.keeps_seats &&
                                                             !tab->series->def.by_hand)))) {
        ctx->transport.paused = false;
        ctx->destination.join = tw_setup_start(ctx, &tab->setups.teams) && destination->join;
        return;
    } else if ((!tab->player || (destination->fresh && is_done_with(tab))) &&
               tw_has_crews(ctx->evolution)) {
        tw_setup_start(ctx, &tab->setups.teams);
    }
    if (destination->join) {
        board(ctx, tab->player);
    }
}

/* The first time it pauses, and the pause's card asks. The next screen is not left paused. */
static bool hold_back(TwContext *ctx) {
    if (!tw_battle_is_being_played(ctx)) {
        return false;
    }
    ctx->transport.paused = !ctx->transport.paused;
    return ctx->transport.paused;
}

/* NULL once it is not wanted. */
static const char *advice(const TwContext *ctx, const TwBattlePlayer *player) {
    const TwPlayer *user = &player->playback.player;
    const bool touch = tw_ui_by_finger(ctx->ui);
    if (tw_battle_player_is_decided(player) ||
        (user->aboard && tw_battle_player_chosen(player)->health == 0) ||
        (!ctx->transport.paused && (user->aboard ? ctx->ui->now > user->boarded_at + ADVICE_SECONDS
                                                 : ctx->ui->bars.shown < 1))) {
        return NULL;
    }
    if (player->teams.second) {
        return touch ? "Player 1 has the two sticks, and player 2 a gamepad or the arrows."
                     : "Player 1: {W A S D} and Space. Player 2: the arrows and Return. Guns aim "
                       "themselves.";
    }
    if (user->aboard) {
        return tw_hud_advice(user);
    }
    if (player->feed.fetch) {
        return "Live from your program, which waits while you pause. + and - change the speed.";
    }
    if (!player->battle) {
        return "A replay. Drag along the bar to go to any moment.";
    }
    return touch ? "Tap a tank to choose it. Pinch to zoom."
           : ((const TwBattleTab *)ctx->state)->series->def.counts
               ? "Click a tank to choose it. The wheel zooms."
               : "Click a tank to choose it, or the floor to make a wave. The wheel zooms.";
}

static void point_at(TwContext *ctx, const TwBattlePlayer *player, TwFieldTouch pointed) {
    const TwPoint place = tw_from_canvas(&ctx->view->surface, ctx->ui->pointer.at);
    if (pointed.tank != TW_NOBODY) {
        const TwBody *body = &player->cursor.now.tanks[pointed.tank].body;
        tw_ui_tooltip(ctx->ui, "%s\n%s", tw_battle_player_name(player, pointed.tank),
                      tw_build_name(body->parts, body->custom).text);
    } else if (pointed.floor.pressed && !((TwBattleTab *)ctx->state)->series->def.counts &&
               tw_battle_player_is_live(player) &&
               tw_arena_is_clear(player->playback.arena, place, 0)) {
        tw_battle_add_wave(player->battle, place);
    }
}

/* It takes any finger, since the pointer is the first, which may be on a stick. */
static void pause_button(TwContext *ctx, TwBox box) {
    TwUi *ui = ctx->ui;
    bool pauses = tw_ui_button(ui, box, (TwButton){"break", .icon = TW_ICON_PAUSE});
    for (size_t i = 0; i < TW_MAX_FINGERS; i++) {
        const TwFinger *finger = &ui->pointer.fingers[i];
        pauses = pauses || (finger->down && tw_box_contains(box, finger->from));
    }
    ctx->transport.paused = ctx->transport.paused || pauses;
}

static TwFormatted title_of(const TwSeries *series) {
    if (!tw_series_has_rounds(series)) {
        return series->def.title;
    }
    if (series->def.first_to == TW_ENDLESS) {
        return tw_series_score(series);
    }
    return tw_format("%s%s%s, %s", series->def.title.text, series->def.title.text[0] ? ": " : "",
                     tw_series_score(series).text, tw_series_goal(series).text);
}

static void field(TwContext *ctx, TwBattleTab *tab, TwBox box) {
    const TwBattlePlayer *player = tab->player;
    const TwUi *ui = ctx->ui;
    const bool watched = tab->series->def.counts && !tab->series->def.by_hand;
    const bool decided = tw_battle_player_is_decided(player);
    const char *join = watched ? "Skip to result" : "Take over";
    const bool joinable = player->battle && !tab->series->def.keeps_seats &&
                          !player->teams.second && !tw_is_aboard(ctx);
    TwStage stage = tw_window_stage(
        ctx, box,
        (TwStageDef){
            tw_battle_has_panels(ctx),
            .right = joinable || watched ? tw_ui_button_width(ui, join) + tw_ui_letters(ui, 4) : 0,
            .ended = decided && !can_skip(tab) && ui->style.layout == TW_LAYOUT_WIDE});
    point_at(ctx, player,
             tw_battle_begin(ctx, player, &stage, title_of(tab->series).text, advice(ctx, player)));
    if (tw_is_driving(ctx) && ui->bars.shown == 0) {
        pause_button(ctx, stage.pause);
    }
    const bool skips =
        can_skip(tab) && stage.right.width > 0 &&
        tw_ui_button(
            ctx->ui, stage.right,
            (TwButton){"skip", join, .tip = tw_action_tip(tw_action(ctx, "skip-to-result")).text});
    if (joinable && !decided && stage.right.width > 0) {
        tw_action_button(ctx, stage.right, "take-over", join, TW_BUTTON_MAIN);
    }
    if (stage.panel.width > 0) {
        tw_battle_panels(ctx, stage.panel);
    }
    controls(ctx, &stage);
    const char *clicked =
        tw_viewport_is_placed(ctx->view) ? tw_battle_news(ctx, stage.clear) : NULL;
    tw_battle_end(ctx, &stage);
    if (clicked) {
        tw_battle_answer(ctx, clicked);
    } else if (skips) {
        skip(ctx);
    }
}

static void draw(TwContext *ctx, TwBox box) {
    TwBattleTab *tab = ctx->state;
    if (!tab->player && ctx->host) {
        tw_label(ctx, box, tw_text_anchored(TW_TEXT_TITLE, TW_ANCHOR_MIDDLE),
                 "Waiting for your program's next battle");
        return;
    }
    if (!tab->player && tw_awaits_generation(ctx, box)) {
        tab->awaits_run = true;
        return;
    }
    if (!tab->player && tab->awaits_run) {
        tab->awaits_run = false;
        tw_battle_restart(ctx);
    }
    if (!tab->player) {
        const TwStage stage = tw_window_stage(ctx, box, (TwStageDef){0});
        controls(ctx, &stage);
        return;
    }
    if (ctx->ui->now < tab->starts_at) {
        ctx->transport.steps = 0;
    }
    tw_context_play(ctx);
    tw_battle_record_outcome(ctx);
    rest(ctx);
    tw_battle_stand_down(ctx);
    field(ctx, tab, box);
}

static void init(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    tab->view.hides_crew = true;
    tw_battle_recall_setup(ctx);
    ctx->rating = TW_NEWCOMER;
    tw_recall_rating(ctx);
}

/* Not in each frame of a slider's drag. */
static void follow_setup(TwContext *ctx) {
    if (!ctx->ui->pointer.down) {
        tw_battle_remember_setup(ctx);
    }
}

static bool save_setup(TwContext *ctx, TwError *error) {
    (void)error;
    tw_battle_remember_setup(ctx);
    return true;
}

static void release(void *state) {
    TwBattleTab *tab = state;
    tw_series_destroy(tab->series);
    free(tab->recorded);
}

const TwScreen TW_BATTLE_SCREEN = {.name = "battle",
                                   .tab = TW_TAB_PLAY,
                                   .key = "F8",
                                   .label = "Battle",
                                   .help = "Teams fight to the end, and you can join in.",
                                   .features = TW_HAS_MATCH | TW_HAS_DRIVING | TW_FILLS_WINDOW,
                                   .keys = {{"Battle", TW_ACTIONS(KEYS)}},
                                   .shortcut = &JOIN,
                                   .state_size = sizeof(TwBattleTab),
                                   .outlasts_run = true,
                                   .draw = draw,
                                   .init = init,
                                   .poll = follow_setup,
                                   .drop = drop,
                                   .save = save_setup,
                                   .release = release,
                                   .enter = enter,
                                   .close = hold_back,
                                   .restart = tw_battle_restart,
                                   .status = tw_battle_status};
