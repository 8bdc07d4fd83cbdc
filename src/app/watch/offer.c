/* Watch's offer of the campaign. */
#include "app/model/bout_wins.h"
#include "app/watch/watch.h"

enum {
    STALLED_MATCHES = 2,
    LONG_WATCH = 3, /* duels */
};

/* The campaign itself tells of a damaged file. */
static bool has_played_campaign(const TwContext *ctx) {
    TwBoutWins wins = {0};
    if (ctx->session->trainer) {
        tw_bout_wins_load(&wins, &ctx->session->folders, TW_IGNORE_ERROR);
    }
    const bool played = wins.count > 0;
    tw_bout_wins_free(&wins);
    return played;
}

void tw_watch_consider_offer(TwContext *ctx) {
    TwWatch *watch = ctx->state;
    const TwLadder *ladder = &watch->ladder;
    if (watch->offer != TW_OFFER_OVER &&
        (ladder->rung == TW_RUNGS || watch->battles >= LONG_WATCH ||
         (ladder->rung > 0 && ladder->failures >= STALLED_MATCHES))) {
        watch->offer = has_played_campaign(ctx) ? TW_OFFER_OVER : TW_OFFER_STANDS;
    }
}

void tw_watch_offer(TwContext *ctx, TwBox *room) {
    TwUi *ui = ctx->ui;
    TwWatch *watch = ctx->state;
    const TwButton play = {"to-campaign", "Play the campaign",
                           "Foes that waiting does not beat. Choose parts for each, and breed.",
                           .emphasis = TW_BUTTON_MAIN};
    if (watch->offer != TW_OFFER_STANDS || room->height < ui->style.control) {
        return;
    }
    TwBox row = *room; /* a wide room has space for a result beside it */
    row = tw_ui_row(ui, ui->style.layout == TW_LAYOUT_WIDE ? &row : room);
    const TwBox close = tw_ui_cut_icon(ui, &row, TW_RIGHT);
    const TwBox button = tw_cut(&row, TW_RIGHT, tw_ui_width_of(ui, play));
    if (ui->style.layout == TW_LAYOUT_WIDE) {
        room->width = row.width - ui->style.spacing;
    }
    tw_ui_keep_clear(ui, button);
    tw_ui_keep_clear(ui, close);
    if (tw_ui_button(ui, button, play)) {
        watch->offer = TW_OFFER_OVER;
        ctx->destination.screen = "campaign";
    }
    if (tw_ui_button(ui, close, (TwButton){"offer.close", .icon = TW_ICON_CLOSE})) {
        watch->offer = TW_OFFER_OVER;
    }
}
