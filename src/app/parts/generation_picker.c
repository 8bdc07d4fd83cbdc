/* Picking one of the run's generations, and waiting for the first. */
#include "app/parts/parts.h"
#include "base/number.h"
#include "ui/widgets.h"

enum {
    MAX_NOTCHES = 40
};

void tw_number_field(TwContext *ctx, const char *name, TwBox box, const char *shown, uint32_t least,
                     uint32_t most, uint32_t *value) {
    const char *typed = tw_ui_field(ctx->ui, name, box, shown);
    uint64_t number = 0;
    if (typed && tw_alarm_unless(ctx, tw_parse_whole(typed, least, most, &number, ctx->error))) {
        *value = (uint32_t)number;
    }
}

/* The slider's scale is a square one, since most is learnt early. */
void tw_generation_picker(TwContext *ctx, const char *name, TwBox row, TwInk ink,
                          uint32_t *generation) {
    const TwBox field = tw_ui_cut(ctx->ui, &row, TW_RIGHT, tw_ui_letters(ctx->ui, 11));
    const float span = tw_maxf((float)tw_latest_generation(ctx) - 1, 1);
    const float before = (float)tw_picked_generation(ctx, *generation) - 1;
    float share = sqrtf(before / span);
    const uint32_t notches = (uint32_t)tw_minf(2 * span, MAX_NOTCHES);
    const TwTouch touch = tw_ui_slider(ctx->ui, name, row, &share, notches, ink);
    if (touch.held) {
        float after = roundf(share * share * span);
        after = after == before ? tw_maxf(after + (float)touch.nudge, 0) : after;
        *generation = after < span ? 1 + (uint32_t)after : 0;
    }
    tw_number_field(ctx, tw_format("%s.field", name).text, field,
                    tw_format("%u", tw_picked_generation(ctx, *generation)).text, 1,
                    tw_latest_generation(ctx), generation);
}

bool tw_awaits_generation(TwContext *ctx, TwBox box) {
    if (tw_has_crews(ctx->evolution)) {
        return false;
    }
    tw_label(ctx, tw_ui_card(ctx->ui, box, NULL), tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE),
             "Scoring the first generation…");
    return true;
}
