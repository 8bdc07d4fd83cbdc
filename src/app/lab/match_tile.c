/* A small match, with its score. */
#include "app/lab/panels.h"
#include "app/parts/hud.h"

void tw_match_tile(TwContext *ctx, const TwPlayback *match, TwBox box) {
    static const char *const names[2][TW_ROLES] = {{"steering", "aiming"},
                                                   {"health", "hits dealt"}};
    const bool battle = tw_as_battle(match) != NULL;
    TwBox rows[TW_ROLES];
    rows[TW_GUNNER] = tw_cut_bottom(&box, 18, 0);
    rows[TW_DRIVER] = tw_cut_bottom(&box, 18, 8);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        const float first = tw_playback_tank(match, 0).scores[role];
        const float score = battle ? first : (first + tw_playback_tank(match, 1).scores[role]) / 2;
        tw_label(ctx, rows[role], tw_text_inked(TW_TEXT_NOTE, tw_role_ink(role)), "%s",
                 names[battle][role]);
        tw_label(ctx, rows[role], TW_TEXT_FIGURE, "%ld", lroundf(score));
    }
    tw_hud_tile(ctx, match, box, true);
}
