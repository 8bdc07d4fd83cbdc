/* What every dialog has: a backdrop, a title and ways to close it. */
#include "app/parts/parts.h"

TwBox tw_dialog_begin(TwApp *app, float width, float height, const char *title) {
    TwUi *ui = &app->ui;
    TwBox box = tw_box_around(tw_box_middle(ui->area), width, height);
    tw_ui_layer(ui, TW_LAYER_DIALOG, ui->area);
    tw_draw_box(ui->canvas, ui->area, 0, tw_ink_faded(TW_INK_BLACK, 0.55f));
    tw_ui_float(ui, box, TW_INK_EDGE);
    if (ui->pressed && ui->top_layer == TW_LAYER_DIALOG && !tw_box_holds(box, ui->pointer.at)) {
        app->dialog = TW_DIALOG_NONE;
    }
    box = tw_box_inset(box, 20, 16);
    TwBox row = tw_cut_top(&box, TW_ROW, 8);
    if (tw_ui_button(
            ui, tw_cut_right(&row, TW_ROW, 0),
            (TwButton){.name = "close", .icon = TW_ICON_CLOSE, .emphasis = TW_BUTTON_FLAT})) {
        app->dialog = TW_DIALOG_NONE;
    }
    tw_draw_text_in(ui->canvas, row,
                    (TwTextStyle){TW_FACE_STRONG, 17, TW_INK_TEXT, TW_ANCHOR_START}, title);
    return box;
}
