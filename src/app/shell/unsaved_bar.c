/* The bar that stays for as long as something cannot be saved. It takes its own room, so that it
 * covers nothing. */
#include <string.h>

#include "app/shell/panels.h"

TwBox tw_unsaved_room(const TwContext *ctx, TwBox *box) {
    const TwUi *ui = ctx->ui;
    const float lines = ui->style.layout == TW_LAYOUT_TALL ? 2 : 1;
    return ctx->session->folders.saving.count > 0
               ? tw_ui_cut(ui, box, TW_TOP, tw_ui_lines(ui, lines) + ui->style.spacing)
               : (TwBox){0};
}

void tw_unsaved_bar(TwContext *ctx, TwBox bar) {
    const TwSaving *saving = &ctx->session->folders.saving;
    if (bar.height == 0 || saving->count == 0) {
        return;
    }
    const char *cause = saving->waiting[0].cause.message;
    const char *colon = strrchr(cause, ':');
    TwBuffer names = {0};
    TwBuffer tip = {0};
    tw_saving_list(saving, &names);
    tw_buffer_printf(&tip, "%s\nThese are saved as soon as they can be: %s.", cause, names.data);
    tw_ui_note(ctx->ui, "unsaved", bar, tip.data);
    tw_ui_popup(ctx->ui, bar, TW_INK_ALARM);
    bar = tw_box_inset(bar, ctx->ui->style.padding, ctx->ui->style.spacing / 2);
    const TwFormatted why = tw_format("Cannot save: %s.", colon && colon[1] ? colon + 2 : cause);
    if (ctx->ui->style.layout == TW_LAYOUT_TALL) {
        tw_label(ctx, tw_ui_line(ctx->ui, &bar), TW_TEXT_BODY, "%s", why.text);
    } else {
        tw_ui_cut_label(ctx->ui, &bar, TW_LEFT, TW_TEXT_BODY, why.text);
    }
    tw_label(ctx, bar, TW_TEXT_BODY, "Still trying. %s here to see what waits.",
             tw_ui_by_finger(ctx->ui) ? "Tap" : "Point");
    tw_buffer_free(&names);
    tw_buffer_free(&tip);
}
