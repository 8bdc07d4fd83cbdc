/* A small match, with its score. */
#include "app/lab/panels.h"
#include "app/parts/hud.h"
#include <math.h>

static void figure(TwContext *ctx, TwBox row, TwRole role, const char *name, float value) {
    tw_label(ctx, row, tw_text_inked(TW_TEXT_NOTE, tw_role_ink(role)), "%s", name);
    tw_label(ctx, row, TW_TEXT_FIGURE, "%ld", lroundf(value));
}

void tw_match_tile(TwContext *ctx, const TwPlayback *match, TwBox box) {
    const TwBattlePlayer *battle = tw_as_battle(match);
    const TwBox lower = tw_cut_bottom(&box, 18, 0);
    const TwBox upper = tw_cut_bottom(&box, 18, 8);
    if (battle) {
        const TwBattleTank *tank = &battle->cursor.now.fighters[0];
        figure(ctx, upper, TW_DRIVER, "health", (float)tank->hits_left);
        figure(ctx, lower, TW_GUNNER, "hits dealt", (float)tank->hits_dealt);
    } else {
        const TwScore first = tw_fight_player_tank((const TwFightPlayer *)match, 0)->score;
        const TwScore second = tw_fight_player_tank((const TwFightPlayer *)match, 1)->score;
        figure(ctx, upper, TW_DRIVER, "steering", (first.steering + second.steering) / 2);
        figure(ctx, lower, TW_GUNNER, "aiming", (first.aiming + second.aiming) / 2);
    }
    tw_hud_tile(ctx, match, box, true);
}
