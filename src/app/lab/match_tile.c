/* A small match, with its score. */
#include "app/lab/panels.h"
#include "app/parts/hud.h"

void tw_match_tile(TwContext *ctx, const TwPlayback *match, TwBox box) {
    static const char *const names[2][TW_ROLES] = {{"steering", "aiming"},
                                                   {"health", "hits dealt"}};
    const bool battle = tw_as_battle(match) != NULL;
    TwBox scores = tw_ui_cut(ctx->ui, &box, TW_BOTTOM, tw_ui_lines(ctx->ui, TW_ROLES));
    const float width = box.height * match->arena->width / match->arena->height;
    scores = tw_box_around(tw_box_middle(scores),
                           tw_minf(tw_maxf(width, tw_ui_letters(ctx->ui, 24)), box.width),
                           scores.height);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        const float first = tw_playback_tank(match, 0).scores[role];
        const float score = battle ? first : (first + tw_playback_tank(match, 1).scores[role]) / 2;
        const TwBox row = tw_ui_line(ctx->ui, &scores);
        tw_label(ctx, row, tw_text_inked(TW_TEXT_NOTE, tw_role_ink(role)), "%s",
                 names[battle][role]);
        tw_label(ctx, row, TW_TEXT_FIGURE, "%ld", lroundf(score));
    }
    tw_hud_tile(ctx, match, box, true);
}
