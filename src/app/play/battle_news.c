/* The banners over a battle, and what their buttons do. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/play/battle_tab.h"

#define QUIET_SECONDS 0.6 /* with no trigger pulled, after which a result can be answered */

void tw_battle_stand_down(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    TwPlayback *playback = &tab->player->playback;
    TwPlayer *first = &playback->player;
    if (first->stood_down && tw_battle_player_is_decided(tab->player)) {
        return;
    }
    bool fires = first->controls.fire || playback->second.controls.fire || ctx->ui->device.down;
    for (size_t i = 0; i < TW_MAX_FINGERS; i++) {
        fires = fires || ctx->ui->device.fingers[i].down;
    }
    if (fires || !tw_battle_player_is_decided(tab->player)) {
        tab->fired_at = ctx->ui->now;
    }
    first->stood_down = first->aboard && ctx->ui->now - tab->fired_at >= QUIET_SECONDS;
    playback->second.aboard = tab->player->teams.second && !first->stood_down;
}

static TwButton button(const char *action, const char *label, TwEmphasis emphasis) {
    return (TwButton){action, label, .emphasis = emphasis};
}

static TwBanner result_banner(const TwContext *ctx, const TwShownResult *result) {
    const TwBattleTab *tab = ctx->state;
    const TwPlayer *player = &tab->player->playback.player;
    const bool goes_on = tab->bout && tw_replay_outcome(tab->player->cursor.replay).winner == 0;
    const char *next = !tab->player->battle    ? "Play again"
                       : !tab->bout            ? "Rematch"
                       : !goes_on              ? "Try again"
                       : tab->bout == TW_BOUTS ? "Finish"
                                               : "Next bout";
    TwBanner banner = tw_result_banner(result);
    TwButton *more = banner.buttons;
    *more++ = button("take-over", next, TW_BUTTON_MAIN);
    if (goes_on) {
        *more++ = button("rematch", "Again", TW_BUTTON_PLAIN);
    }
    *more = button("back", "Back", TW_BUTTON_PLAIN);
    banner.waits = player->aboard && !player->stood_down;
    return banner;
}

/* In the campaign and in a game of two, a player keeps their tank. */
static bool can_change_tanks(const TwBattleTab *tab) {
    return !tab->bout && !tab->player->teams.second;
}

static TwBanner pause_banner(const TwBattleTab *tab) {
    TwBanner banner = {.headline = "Paused"};
    TwButton *more = banner.buttons;
    *more++ = button("go-on", "Go on", TW_BUTTON_MAIN);
    *more++ = button("rematch", "Restart", TW_BUTTON_PLAIN);
    if (can_change_tanks(tab)) {
        *more++ = button("hand-back", "Autopilot", TW_BUTTON_PLAIN);
    }
    *more = button("back", "Back", TW_BUTTON_PLAIN);
    return banner;
}

static void answer(TwContext *ctx, const char *clicked) {
    if (strcmp(clicked, "go-on") == 0) {
        ctx->transport.paused = false;
    } else if (strcmp(clicked, "hand-back") == 0) {
        ctx->view->playback->player.aboard = ctx->transport.paused = false;
    } else {
        ctx->ui->focus.shown = false; /* or going back would only hide it */
        tw_action_run(ctx, tw_action(ctx, clicked), 0);
    }
}

void tw_battle_news(TwContext *ctx, TwBox room) {
    const TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    const TwShownResult result = tw_shown_result(player);
    const bool aboard = tw_is_aboard(ctx) && !tw_battle_player_is_decided(player);
    TwFormatted words;
    TwBanner banner = {.headline = words.text};
    if (result.kind) {
        banner = result_banner(ctx, &result);
    } else if (aboard && ctx->transport.paused) {
        banner = pause_banner(tab);
    } else if (ctx->ui->now < tab->starts_at) {
        words = tw_format("%.0f", ceil(tab->starts_at - ctx->ui->now));
        banner.counts = true;
        banner.line = tab->bout ? TW_CAMPAIGN[tab->bout - 1].story : "Get ready";
    } else if (aboard && tw_battle_player_chosen(player)->health == 0 && !player->teams.second) {
        words = tw_battle_fate(player, player->playback.chosen);
        banner =
            (TwBanner){"You are out", words.text, .low = true,
                       .buttons = {can_change_tanks(tab)
                                       ? button("take-over", "Take another tank", TW_BUTTON_MAIN)
                                       : button("rematch", "Try again", TW_BUTTON_PLAIN)}};
    } else {
        return;
    }
    const char *clicked = tw_show_banner(ctx, room, &banner).clicked;
    if (clicked) {
        answer(ctx, clicked);
    }
}
