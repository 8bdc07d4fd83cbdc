/* The bar that stays for as long as something cannot be saved. It takes its own room, so that it
 * covers nothing. */
#include <string.h>

#include "app/shell/panels.h"

#define BAR_HEIGHT 22.0f

void tw_unsaved_bar(TwContext *ctx, TwBox *box) {
    const TwSaving *saving = &ctx->session->folders.saving;
    if (saving->count == 0) {
        return;
    }
    const char *cause = saving->waiting[0].cause.message;
    const char *colon = strrchr(cause, ':');
    TwBuffer names = {0};
    TwBuffer tip = {0};
    tw_saving_list(saving, &names);
    tw_buffer_printf(&tip, "%s\nThese are saved as soon as they can be: %s.", cause, names.data);
    const TwBox bar = tw_cut_top(box, BAR_HEIGHT, 4);
    tw_ui_touch(ctx->ui, "unsaved", bar, tip.data);
    tw_ui_popup(ctx->ui, bar, TW_INK_ALARM);
    tw_label(ctx, tw_box_inset(bar, 10, 0), TW_TEXT_BODY,
             "Cannot save: %s. Still trying. Point here to see what waits.",
             colon && colon[1] ? colon + 2 : cause);
    tw_buffer_free(&names);
    tw_buffer_free(&tip);
}
