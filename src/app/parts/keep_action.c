/* Putting a card in the garage. */
#include "app/parts/parts.h"
#include "store/text.h"

const TwGarageTank *tw_keep_card(TwContext *ctx, const TwCard *card, bool by_name) {
    TwGarage *garage = ctx->garage;
    const TwGarageTank *twin = by_name ? tw_garage_find_twin(garage, card)
                                       : tw_garage_find(garage, tw_crew_ref(&card->crew), NULL);
    if (twin) {
        garage->chosen = (size_t)(twin - garage->tanks);
        tw_notice_say(ctx->notice, "%s is in the garage already.", twin->card.crew.name);
    } else if (!tw_alarm_unless(ctx, tw_garage_add(garage, card, ctx->error))) {
        return NULL;
    }
    return &garage->tanks[garage->chosen];
}

void tw_name_after_generation(TwCard *card, uint32_t generation) {
    char stem[TW_CARD_NAME_MAX - 16];
    tw_text_copy(stem, sizeof stem, card->crew.name);
    tw_text_copy(card->crew.name, TW_CARD_NAME_MAX, tw_format("%s at %u", stem, generation).text);
}

const TwGarageTank *tw_keep_generation(TwContext *ctx, uint32_t generation) {
    TwCard card = tw_own_tank(ctx, generation);
    card.wins = card.losses = card.draws = 0;
    tw_name_after_generation(&card, generation);
    return tw_keep_card(ctx, &card, false);
}

const TwGarageTank *tw_keep_latest(TwContext *ctx) {
    if (!tw_has_crews(ctx->evolution)) {
        tw_notice_say(ctx->notice, "There is no tank yet: the first generation is being scored.");
        return NULL;
    }
    return tw_keep_generation(ctx, tw_latest_generation(ctx));
}

void tw_keep_tank(TwContext *ctx) {
    if (tw_keep_latest(ctx)) {
        ctx->destination.screen = "garage";
    }
}
