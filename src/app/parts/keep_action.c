#include "app/parts/keep_action.h"

void tw_keep_tank(TwContext *ctx, int unused) {
    (void)unused;
    TwCard card = tw_own_tank(ctx, 0);
    card.hull = TW_CARD_PALETTE[(ctx->evolution->seed / TW_CARD_COLOURS + ctx->garage->count) %
                                TW_CARD_COLOURS];
    card.hull = ctx->garage->count == 0 ? TW_CARD_PALETTE[0] : card.hull;
    if (ctx->evolution->populations[TW_DRIVER].size == 0) {
        tw_notice_say(ctx->notice, "There is no tank yet: the first generation is being scored.");
    } else if (tw_alarm_unless(ctx, tw_garage_add(ctx->garage, &card, ctx->error))) {

        ctx->next.screen = "garage";
    }
}
