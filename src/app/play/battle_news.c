/* The banners over a battle, and what their buttons do. */
#include <string.h>

#include "app/parts/hud.h"
#include "app/play/battle_tab.h"

#define QUIET_SECONDS 0.6 /* with no trigger pulled, after which a result can be answered */

void tw_battle_stand_down(TwContext *ctx) {
    TwBattleTab *tab = ctx->state;
    TwPlayback *playback = &tab->player->playback;
    TwPlayer *first = &playback->player;
    if (first->stood_down) {
        return;
    }
    const bool over = tw_series_is_over(tab->series) && tw_shown_result(tab->player).kind;
    bool fires = first->controls.fire || playback->second.controls.fire || ctx->ui->device.down;
    for (size_t i = 0; i < TW_MAX_FINGERS; i++) {
        fires = fires || ctx->ui->device.fingers[i].down;
    }
    if (fires || !over) {
        tab->fired_at = ctx->ui->now;
    }
    first->stood_down = first->aboard && ctx->ui->now - tab->fired_at >= QUIET_SECONDS;
    playback->second.aboard = tab->player->teams.second && !first->stood_down;
}

static TwButton offer(const char *action, const char *label, TwEmphasis emphasis) {
    return (TwButton){action, label, .emphasis = emphasis};
}

static TwBanner result_banner(const TwPlayer *player, const TwSeriesWords *words) {
    TwBanner banner = tw_result_banner(&words->result);
    memcpy(banner.buttons, words->buttons, sizeof banner.buttons);
    banner.waits = player->aboard && !player->stood_down;
    return banner;
}

static bool can_change_tanks(const TwBattleTab *tab) {
    return !tab->series->def.keeps_seats && !tab->player->teams.second;
}

static TwBanner pause_banner(const TwBattleTab *tab) {
    TwBanner banner = {"Paused", .line = "This game is not over. Go on, or leave it?"};
    TwButton *more = banner.buttons;
    *more++ = offer("go-on", "Go on", TW_BUTTON_MAIN);
    if (tab->player->battle) {
        *more++ = offer("rematch", "Restart", TW_BUTTON_PLAIN);
    }
    if (can_change_tanks(tab)) {
        *more++ = offer("hand-back", "Autopilot", TW_BUTTON_PLAIN);
    }
    *more = offer("back", "Leave", TW_BUTTON_PLAIN);
    return banner;
}

void tw_battle_answer(TwContext *ctx, const char *button) {
    const TwSeries *series = ((TwBattleTab *)ctx->state)->series;
    if (strcmp(button, "go-on") == 0) {
        ctx->transport.paused = false;
    } else if (strcmp(button, "hand-back") == 0) {
        ctx->view->playback->player.aboard = ctx->transport.paused = false;
    } else if (strcmp(button, "rematch") == 0) {
        tw_battle_restart(ctx);
    } else if (strcmp(button, "back") == 0 || strcmp(button, "take-over") == 0) {
        tw_action_run(ctx, tw_action(ctx, button), 0);
    } else {
        series->def.kind->answer(ctx, series, button);
    }
}

const char *tw_battle_news(TwContext *ctx, TwBox room) {
    const TwBattleTab *tab = ctx->state;
    const TwBattlePlayer *player = tab->player;
    const TwSeries *series = tab->series;
    const TwSeriesWords ending = tw_series_words(ctx, series);
    const bool aboard = tw_is_aboard(ctx) && !player->playback.player.stood_down &&
                        !tw_battle_player_is_decided(player);
    TwFormatted words;
    TwFormatted line;
    TwBanner banner = {0};
    if (tw_battle_is_being_played(ctx) && ctx->transport.paused) {
        banner = pause_banner(tab);
    } else if (ending.result.kind) {
        banner = result_banner(&player->playback.player, &ending);
    } else if (ctx->ui->now < tab->starts_at) {
        line = series->played > 0          ? tw_format("Round %u", series->played + 1)
               : player->billing.text[0]   ? player->billing
               : series->def.story.text[0] ? series->def.story
                                           : tw_format("Get ready");
        banner = (TwBanner){tab->starts_at - ctx->ui->now > 1 ? "Ready" : "Set", line.text,
                            .counts = true};
    } else if (aboard && tw_battle_player_chosen(player)->health == 0 && !player->teams.second) {
        words = tw_battle_fate(player, player->playback.chosen);
        banner =
            (TwBanner){"You are out", words.text, .low = true,
                       .buttons = {can_change_tanks(tab)
                                       ? offer("take-over", "Take another tank", TW_BUTTON_MAIN)
                                       : offer(tw_series_has_rounds(series) ? NULL : "rematch",
                                               "Try again", TW_BUTTON_PLAIN)}};
    } else {
        return NULL;
    }
    return tw_show_banner(ctx, room, &banner).clicked;
}
