/* A battle or a replay, to watch or to join. */
#include "app/parts/hud.h"
#include "app/parts/parts.h"
#include "app/play/battle_tab.h"
#include "platform/system.h"
#include "sim/bytes.h"
#include "store/arena_file.h"
#include "store/replay_file.h"
#include "view/battle_view.h"

#define PANEL_WIDTH 280.0f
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

/* In the campaign a loss is fought again, and a win leads to the next bout. */
static void restart(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    const uint32_t bout =
        tab->bout ? tab->bout + (tw_battle_outcome(player->battle).winner == 0) : 0;
    if (bout > TW_BOUTS) {
        ctx->destination.screen = "campaign";
    } else if (bout) {
        tw_campaign_start(ctx, bout, tab->by_hand);
    } else if (player && !player->battle) {
        tw_playback_seek(&tab->player->playback, 0);
    } else if (player && !player->teams.of_setup) {
        ctx->destination =
            (TwDestination){"battle", .returns = true, .join = tab->by_hand || tw_is_aboard(ctx),
                            .battle = tw_battle_player_again(player, true)};
    } else if (tw_setup_start(ctx, &tab->setup)) {
        ctx->destination.join = tw_is_aboard(ctx);
    }
}

/* Whoever steers a tank has a finger beside this key, so it ends no game that is under way. */
static void rematch(TwContext *ctx) {
    const TwBattleTab *tab = ctx->state;
    if (tw_steering_player(ctx) && can_be_joined(tab->player) &&
        tw_battle_player_chosen(tab->player)->health > 0) {
        return;
    }
    if (tab->bout) {
        tw_campaign_start(ctx, tab->bout, tab->by_hand);
    } else {
        restart(ctx);
    }
}

static void take_over(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const bool driving = tw_is_aboard(ctx) && tw_battle_player_chosen(tab->player)->health > 0;
    if (!can_be_joined(tab->player)) {
        restart(ctx);
    } else if (tab->bout || tab->player->teams.second || (driving && ctx->transport.paused)) {
        ctx->transport.paused = false;
    } else if (driving) {
        tab->player->playback.player.aboard = false;
    } else {
        board(ctx, tab->player);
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

static void join(TwContext *ctx) {
    ctx->destination = (TwDestination){"battle", .join = true};
}

static const TwAction JOIN = {"join", "Return", "Take over a tank", "In a battle, at once.",
                              .run = join};

static const TwAction KEYS[] = {
    {"take-over", "Return", "Take over the tank",
     "Or hand it back. After a battle it starts the next.", .run = take_over},
    {"rematch", "R", "Rematch", "The same tanks again. While you drive, pause first.",
     .run = rematch},
    {"post", "C", "Change your post",
     "Drive and shoot, or leave one of the two to the tank's own crew.", .run = change_post,
     .also = "Pad Y"},
    {"overlays", "O", "Plans",
     "What the chosen tank's crew senses and plans, and the waves in the ground.",
     .run_with = tw_flip_switch, .is_on_with = shows_crew,
     .argument = (int)offsetof(TwBattleTab, view.hides_crew)},
    {"save-replay", "Ctrl+S", "Save the replay", "All of the battle so far.", .run = save_replay},
};

static void play_replay(TwContext *ctx, const char *path) {
    TwBattlePlayer *replay = tw_battle_player_load(path, ctx->error);
    if (tw_alarm_unless(ctx, replay != NULL)) {
        ctx->destination = (TwDestination){"battle", .returns = true, .battle = replay};
    }
}

static bool drop(TwContext *ctx, const char *path) {
    const bool replay =
        tw_bytes_file_is(path, TW_KIND_REPLAY) || tw_path_ends_in(path, TW_REPLAY_SUFFIX);
    if (replay) {
        play_replay(ctx, path);
    }
    return replay;
}

static void toolbar(TwContext *ctx, TwBox row) {
    tw_hud_chips(ctx, &row);
    tw_action_chip(ctx, &row, "overlays", "Plans");
    tw_action_chip(ctx, &row, "mute", "Mute");
    if (tw_ui_dropdown(ctx->ui, "replays", tw_cut_right(&row, 190, 6), "Play a replay")) {
        tw_menu_add_files(ctx, "replays", TW_REPLAY_SUFFIX, NULL);
    }
    const TwMenuItem *replay = tw_ui_chosen(ctx->ui, "replays");
    if (replay) {
        play_replay(ctx, replay->value);
    }
    tw_action_button_right(ctx, &row, "save-replay", "Save replay", TW_BUTTON_PLAIN);
}

static void show_battle(TwContext *ctx, const TwDestination *destination) {
    TwBattleTab *tab = ctx->state;
    TwBattlePlayer *player = destination->battle;
    player->playback.player.post =
        tab->player && !player->teams.second ? tab->player->playback.player.post : TW_POST_BOTH;
    tw_battle_player_destroy(tab->player);
    tab->player = player;
    tab->view =
        (TwViewport){&player->playback, .following = true, .hides_crew = tab->view.hides_crew};
    tab->shown++;
    tab->bout = destination->bout;
    tab->by_hand = destination->join && !player->teams.of_setup;
    tab->recorded = false;
    player->skips_lulls = !player->teams.of_setup;
    tab->starts_at = tab->by_hand ? ctx->ui->now + COUNTDOWN : 0;
}

/* With no battle of its own, a destination that needs one gets one of the teams that are set up. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    TwBattleTab *tab = ctx->state;
    if (destination->arena) {
        tab->setup.arena = *destination->arena;
    }
    if (destination->battle) {
        show_battle(ctx, destination);
        ctx->transport.paused = ctx->transport.paused && !destination->fresh;
    } else if (destination->arena || (destination->join && (!can_be_joined(tab->player) ||
                                                            (tab->bout && !tab->by_hand)))) {
        ctx->transport.paused = false;
        ctx->destination.join = tw_setup_start(ctx, &tab->setup) && destination->join;
        return;
    } else if (!tab->player && tw_has_crews(ctx->evolution)) {
        tw_setup_start(ctx, &tab->setup);
    }
    if (destination->join) {
        board(ctx, tab->player);
    }
}

static void announce(TwContext *ctx, const TwBattleTab *tab) {
    const TwBattlePlayer *player = tab->player;
    const TwFormatted verdict = tw_battle_verdict(&player->cursor);
    const uint32_t winner = tw_replay_outcome(player->cursor.replay).winner;
    const bool destroyed = tw_is_aboard(ctx) && tw_battle_player_chosen(player)->health == 0;
    if (ctx->ui->now < tab->starts_at) {
        tw_banner(ctx, tw_format("%.0f", ceil(tab->starts_at - ctx->ui->now)).text,
                  tab->bout              ? TW_CAMPAIGN[tab->bout - 1].story
                  : player->teams.second ? "Players have white turrets"
                                         : "You have the white turret");
    } else if (verdict.text[0] && tab->bout) {
        tw_banner(ctx,
                  winner == 0           ? "The bout is won"
                  : winner == TW_NOBODY ? "The bout is a draw"
                                        : "The bout is lost",
                  winner == 0 ? "Return goes on" : "Return tries again");
    } else if (verdict.text[0]) {
        tw_banner(ctx, verdict.text,
                  player->battle ? "Return starts a rematch, and Escape goes back"
                                 : "Return plays it again");
    } else if (destroyed && !ctx->transport.paused) {
        tw_banner(ctx, tab->player->teams.second ? "Player 1 is destroyed" : "You are destroyed",
                  tab->bout || player->teams.second ? "The others fight on. N starts again."
                                                    : "Return takes over another tank");
    } else if (tw_is_aboard(ctx) && ctx->transport.paused) {
        tw_banner(ctx, "Paused", "P goes on");
    }
}

static void field(TwContext *ctx, const TwBattleTab *tab, TwBox card) {
    const TwBattlePlayer *player = tab->player;
    const char *advice =
        player->teams.second
            ? "Player 1: {W A S D} and Space. Player 2: the arrows and Return. Guns aim themselves."
        : tw_is_aboard(ctx) ? tw_hud_advice(&player->playback.player)
        : player->battle
            ? "Click a tank to see what it thinks, or the floor to make a wave. The wheel zooms."
            : "A replay. Drag along the bar to go to any moment.";
    const TwFieldTouch pointed = tw_battle_field(
        ctx, player, card, tab->bout ? TW_CAMPAIGN[tab->bout - 1].title : "", advice);
    const TwPoint place = tw_from_canvas(&tab->view.surface, ctx->ui->pointer.at);
    if (pointed.tank != TW_NOBODY) {
        const TwBody *body = &player->cursor.now.tanks[pointed.tank].body;
        tw_ui_tooltip(ctx->ui, "%s\n%s", player->header->names[pointed.tank],
                      tw_build_name(body->parts, body->custom).text);
    } else if (pointed.floor.pressed && tw_battle_player_is_live(player) &&
               tw_arena_is_clear(player->playback.arena, place, 0)) {
        tw_battle_add_wave(player->battle, place);
    }
    announce(ctx, tab);
}

static void draw(TwContext *ctx, TwBox box) {
    TwBattleTab *tab = ctx->state;
    if (!tab->player && tw_awaits_generation(ctx, box)) {
        tab->awaits_run = true;
        return;
    }
    if (!tab->player && tab->awaits_run) {
        tab->awaits_run = false;
        restart(ctx);
    }
    toolbar(ctx, tw_cut_top(&box, TW_ROW, 6));
    if (tab->player) {
        if (ctx->ui->now >= tab->starts_at) {
            tw_context_play(ctx);
        }
        tw_battle_record_outcome(ctx);
        if (tw_playback_is_over(&tab->player->playback)) {
            tab->player->playback.second.aboard = false; /* and so Return no longer fires */
        }
        tw_battle_panels(ctx, tab, tw_cut_right(&box, PANEL_WIDTH, TW_GAP));
        field(ctx, tab, box);
    }
}

static void init(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    tw_battle_recall_setup(ctx);
    tw_arena_builtin(&tab->arena, "pillars");
    tw_alarm_unless(ctx, !ctx->session->trainer ||
                             tw_campaign_load(&tab->campaign, &ctx->session->folders, ctx->error));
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
    tw_battle_player_destroy(((TwBattleTab *)state)->player);
}

const TwScreen TW_BATTLE_SCREEN = {.name = "battle",
                                   .tab = TW_TAB_PLAY,
                                   .key = "F8",
                                   .label = "Battle",
                                   .help = "Teams fight to the end, and you can join in.",
                                   .features = TW_HAS_MATCH | TW_HAS_DRIVING,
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
                                   .restart = restart,
                                   .status = tw_battle_status};
