/* A battle or a replay, to watch or to join. */
#include "app/battle/battle_tab.h"
#include "app/model/gauntlet.h"
#include "app/parts/generation_picker.h"
#include "app/parts/hud.h"
#include "platform/path.h"
#include "store/bytes.h"
#include "store/replay_file.h"
#include "view/battle_view.h"

#define PANEL_WIDTH 300.0f
#define COUNTDOWN 2.0 /* seconds before a battle of the gauntlet */

static bool can_be_joined(const TwBattlePlayer *player) {
    return player && player->battle &&
           tw_battle_outcome(player->battle).ending == TW_ENDING_NOT_YET;
}

/* In the chosen tank, else a living team-mate, else anybody who lives. */
static void board(TwContext *ctx, TwBattlePlayer *player) {
    TwPlayback *playback = &player->playback;
    tw_playback_seek(playback, playback->last);
    const TwBattleTank *tanks = player->cursor.now.fighters;
    const uint32_t team = tanks[playback->chosen].team;
    for (int anybody = 0; anybody <= 1; anybody++) {
        for (uint32_t tank = 0; tank < playback->tanks && !tanks[playback->chosen].hits_left;
             tank++) {
            if (tanks[tank].hits_left > 0 && (anybody || tanks[tank].team == team)) {
                playback->chosen = tank;
            }
        }
    }
    tw_hud_board(ctx);
    ctx->transport.speed = ctx->transport.speed > 1 ? 0 : ctx->transport.speed;
}

/* In the gauntlet a loss is fought again, and a win leads to the next champion. */
static void restart(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    const TwLadder ladder = tw_ladder_of(ctx->evolution);
    const uint32_t next = tw_ladder_next(&ladder, tab->challenged);
    if (tab->challenged && tw_battle_outcome(tab->player->battle).winner != 0) {
        tw_gauntlet_challenge(ctx, tab->challenged);
    } else if (tab->challenged && next < ladder.count) {
        tw_gauntlet_challenge(ctx, ladder.generations[next]);
    } else if (tab->challenged) {
        ctx->next.screen = "gauntlet";
    } else if (tab->player && !tab->player->battle) {
        tw_playback_seek(&tab->player->playback, 0);
    } else if (tw_setup_start(ctx, &tab->setup)) {
        ctx->next.join = tw_is_aboard(ctx);
    }
}

static void take_over(TwContext *ctx, int unused) {
    (void)unused;
    TwBattleTab *tab = ctx->state;
    const bool driving = tw_is_aboard(ctx) && tw_battle_player_chosen(tab->player)->hits_left > 0;
    if (!can_be_joined(tab->player)) {
        restart(ctx);
    } else if (tab->challenged || (driving && ctx->transport.paused)) {
        ctx->transport.paused = false;
    } else if (driving) {
        tab->player->playback.player.aboard = false;
    } else {
        board(ctx, tab->player);
    }
}

static void change_post(TwContext *ctx, int stride) {
    TwPlayback *playback = ctx->view->playback;
    if (playback) {
        playback->player.post = (TwPost)(((int)playback->player.post + stride) % TW_POSTS);
    }
}

static bool shows_crew(const TwContext *ctx, int offset) {
    return !tw_has_switch(ctx, offset);
}

static void save_replay(TwContext *ctx, int unused) {
    (void)unused;
    const TwBattlePlayer *player = ((TwBattleTab *)ctx->state)->player;
    TwPath path;
    if (player &&
        tw_alarm_unless(ctx, tw_data_folder_new_path(&ctx->session->folders, "replays", "battle",
                                                     TW_REPLAY_SUFFIX, &path, ctx->error) &&
                                 tw_replay_save(player->cursor.replay, path.text, ctx->error))) {
        tw_notice_say(ctx->notice, "Saved in %s", path.text);
    }
}

static void join(TwContext *ctx, int unused) {
    (void)unused;
    ctx->next = (TwDestination){"battle", .join = true};
}

static const TwAction JOIN = {"play", "Return", "Take over a tank", "In a battle, at once.",
                              .run = join};

static const TwAction KEYS[] = {
    {"take-over", "Return", "Take over the tank",
     "Or hand it back. After a battle it starts the next.", .run = take_over},
    {"post", "C", "Change your post",
     "Drive and shoot, or leave one of the two to the tank's own crew.", change_post, .argument = 1,
     .also = "Pad Y"},
    {"overlays", "O", "Overlays",
     "What the chosen tank's crew senses and plans, and the waves in the ground.", tw_flip_switch,
     shows_crew, .argument = (int)offsetof(TwBattleTab, view.hides_crew)},
    {"save-replay", "Ctrl+S", "Save the replay", "All of the battle so far.", .run = save_replay},
};

static void play_replay(TwContext *ctx, const char *path) {
    TwBattlePlayer *replay = tw_battle_player_load(path, ctx->error);
    if (tw_alarm_unless(ctx, replay != NULL)) {
        ctx->next = (TwDestination){"battle", .returns = true, .battle = replay};
    }
}

static bool drop(TwContext *ctx, const char *path, bool shown) {
    (void)shown;
    const bool replay =
        tw_bytes_file_is(path, TW_KIND_REPLAY) || tw_path_ends_in(path, TW_REPLAY_SUFFIX);
    if (replay) {
        play_replay(ctx, path);
    }
    return replay;
}

static void toolbar(TwContext *ctx, TwBox row) {
    tw_battle_pages(ctx, &row);
    tw_action_chip(ctx, &row, "overlays", "Overlays");
    tw_action_chip(ctx, &row, "mute", "Mute");
    if (tw_ui_dropdown(ctx->ui, "replays", tw_cut_right(&row, 200, 6), "Play a replay")) {
        tw_menu_add_files(ctx, "replays", TW_REPLAY_SUFFIX, NULL);
    }
    const TwMenuItem *replay = tw_ui_chosen(ctx->ui, "replays");
    if (replay) {
        play_replay(ctx, replay->value);
    }
    tw_action_button_right(ctx, &row, "save-replay", "Save replay", TW_BUTTON_PLAIN);
}

static void take_up(TwContext *ctx, TwBattlePlayer *player, uint32_t challenged) {
    TwBattleTab *tab = ctx->state;
    player->playback.player.post = tab->player ? tab->player->playback.player.post : TW_POST_BOTH;
    tw_battle_player_destroy(tab->player);
    tab->player = player;
    tab->view =
        (TwViewport){&player->playback, .following = true, .hides_crew = tab->view.hides_crew};
    tab->shown++;
    tab->challenged = challenged;
    tab->starts_at = challenged ? ctx->ui->now + COUNTDOWN : 0;
}

/* With no battle of its own, a destination that needs one gets one of the teams that are set up. */
static void enter(TwContext *ctx, const TwDestination *destination) {
    TwBattleTab *tab = ctx->state;
    tw_gauntlet_update(ctx);
    if (destination->arena) {
        tab->setup.arena = *destination->arena;
    }
    if (destination->battle) {
        take_up(ctx, destination->battle, destination->generation);
        ctx->transport.paused = ctx->transport.paused && !destination->fresh;
    } else if (destination->arena || (destination->join && !can_be_joined(tab->player))) {
        ctx->transport.paused = false;
        ctx->next.join = tw_setup_start(ctx, &tab->setup) && destination->join;
        return;
    } else if (!tab->player && ctx->evolution->populations[TW_DRIVER].size > 0) {
        tw_setup_start(ctx, &tab->setup);
    }
    if (destination->join) {
        board(ctx, tab->player);
    }
}

enum {
    SHAKE_STEPS = 6
};

/* From 1, as the user is hit, to 0. */
static float jolt(const TwBattlePlayer *player) {
    float strongest = 0;
    for (size_t i = 0; player->playback.player.aboard && i < player->cursor.effect_count; i++) {
        const TwEffect *effect = &player->cursor.effects[i];
        if (effect->event.victim == player->playback.chosen) {
            strongest =
                tw_greater(strongest, 1 - tw_effect_age(&player->cursor, effect) / SHAKE_STEPS);
        }
    }
    return strongest;
}

static void announce(TwContext *ctx, const TwBattleTab *tab) {
    const TwBattlePlayer *player = tab->player;
    const TwPhrase verdict = tw_battle_verdict(&player->cursor);
    const bool won = tw_replay_outcome(player->cursor.replay).winner == 0;
    if (ctx->ui->now < tab->starts_at) {
        tw_banner(ctx, tw_phrase("%.0f", ceil(tab->starts_at - ctx->ui->now)).text,
                  tw_phrase("You are blue, against generation %u", tab->challenged).text);
    } else if (verdict.text[0] && tab->challenged) {
        tw_banner(
            ctx,
            tw_phrase(won ? "Generation %u is beaten" : "Generation %u holds", tab->challenged)
                .text,
            won ? "Return goes on" : "Return tries again");
    } else if (verdict.text[0]) {
        tw_banner(ctx, verdict.text,
                  player->battle ? "Return starts another battle" : "Return plays it again");
    } else if (tw_is_aboard(ctx) && tw_battle_player_chosen(player)->hits_left == 0) {
        tw_banner(ctx, "You are destroyed", "Return takes over another tank");
    } else if (tw_is_aboard(ctx) && ctx->transport.paused) {
        tw_banner(ctx, "Paused", "P goes on");
    }
}

static void field(TwContext *ctx, const TwBattleTab *tab, TwBox card) {
    const TwBattlePlayer *player = tab->player;
    const char *advice =
        tw_is_aboard(ctx) ? tw_hud_advice(&player->playback.player)
        : player->battle
            ? "Click a tank to see what it thinks, or the floor to make a wave. The wheel zooms."
            : "A replay. Drag along the bar to go to any moment.";
    const TwPointed pointed = tw_hud_field(ctx, card, advice, jolt(player));
    const TwPoint place = tw_lens_place(&tab->view.lens, ctx->ui->pointer.at);
    if (pointed.tank != TW_NOBODY) {
        tw_ui_hint(ctx->ui, "%s", player->header->names[pointed.tank]);
    } else if (pointed.floor.pressed && tw_battle_player_is_live(player) &&
               tw_arena_is_clear(player->playback.arena, place, 0)) {
        tw_battle_stamp(player->battle, place);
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
        tw_gauntlet_update(ctx);
        tw_battle_panels(ctx, tab, tw_cut_right(&box, PANEL_WIDTH, TW_GAP));
        field(ctx, tab, box);
    }
}

static void init(TwContext *ctx) {
    tw_setup_init(&((TwBattleTab *)ctx->state)->setup);
}

static void release(void *state) {
    tw_battle_player_destroy(((TwBattleTab *)state)->player);
}

const TwScreen TW_BATTLE_SCREEN = {.name = "battle",
                                   .key = "F8",
                                   .label = "Battle",
                                   .help = "Teams fight to the end, and you can join in.",
                                   .features = TW_HAS_RUN | TW_HAS_VIEWPORT | TW_HAS_TRANSPORT |
                                               TW_HAS_END | TW_HAS_CAMERA | TW_HAS_DRIVING,
                                   .keys = {{"Battle", TW_ACTIONS(KEYS)}},
                                   .shortcut = &JOIN,
                                   .state_size = sizeof(TwBattleTab),
                                   .outlasts_run = true,
                                   .draw = draw,
                                   .init = init,
                                   .drop = drop,
                                   .release = release,
                                   .enter = enter,
                                   .restart = restart,
                                   .status = tw_battle_status};
