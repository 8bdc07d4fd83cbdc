/* Picking one of the run's generations, and waiting for the first. */
#include "app/parts/parts.h"

#include "base/number.h"

uint32_t tw_picked_generation(const TwApp *app, uint32_t picked) {
    const uint32_t latest = tw_app_evolution(app)->history.generations;
    return picked > 0 && picked < latest ? picked : latest;
}

/* The slider's scale is a square one, since most is learnt early. */
void tw_generation_picker(TwApp *app, const char *name, TwBox row, TwInk ink,
                          uint32_t *generation) {
    const TwBox field = tw_cut_right(&row, 76, 6);
    const float span = tw_greater((float)tw_picked_generation(app, 0) - 1, 1);
    float share = sqrtf(((float)tw_picked_generation(app, *generation) - 1) / span);
    if (tw_ui_slider(&app->ui, name, row, &share, ink).held) {
        *generation = share < 1 ? 1 + (uint32_t)lroundf(share * share * span) : 0;
    }
    const char *typed = tw_ui_field(&app->ui, tw_phrase("%s.field", name).text, field,
                                    tw_phrase("%u", tw_picked_generation(app, *generation)).text);
    uint64_t number = 0;
    TwError error;
    if (typed && tw_parse_whole(typed, 1, tw_picked_generation(app, 0), &number, &error)) {
        *generation = (uint32_t)number;
    } else if (typed) {
        tw_notice_alarm(&app->notice, &error);
    }
}

bool tw_awaits_generation(TwApp *app, TwBox box) {
    if (tw_app_evolution(app)->populations[TW_DRIVER].size > 0) {
        return false;
    }
    tw_draw_text_in(&app->canvas, tw_ui_card(&app->ui, box, NULL),
                    tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE),
                    "Scoring the first generation…");
    return true;
}
