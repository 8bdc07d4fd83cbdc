#include "ui/layout.h"

#define LABEL_MARGIN 11.0f /* on each side of a button's label */

float tw_ui_lines(const TwUi *ui, float count) {
    return count * ui->style.line;
}

float tw_ui_letters(const TwUi *ui, float count) {
    return count * ui->style.letter;
}

float tw_ui_controls(const TwUi *ui, float count) {
    return count * (ui->style.control + ui->style.spacing) - ui->style.spacing;
}

float tw_ui_card_height(const TwUi *ui, float inside, bool titled) {
    return inside + 2 * (ui->style.padding - TW_CARD_TRIM) +
           (titled ? ui->style.line + ui->style.spacing : 0);
}

static TwBox cut(TwBox *box, TwBoxEdge edge, float size, float gap) {
    static TwBox (*const cuts[])(TwBox *, float, float) = {[TW_TOP] = tw_cut_top,
                                                           [TW_BOTTOM] = tw_cut_bottom,
                                                           [TW_LEFT] = tw_cut_left,
                                                           [TW_RIGHT] = tw_cut_right};
    return cuts[edge](box, size, gap);
}

TwBox tw_ui_cut(const TwUi *ui, TwBox *box, TwBoxEdge edge, float size) {
    return cut(box, edge, size, ui->style.spacing);
}

TwBox tw_ui_split(const TwUi *ui, TwBox *box, TwBoxEdge edge, float size) {
    return cut(box, edge, size, ui->style.gap);
}

TwBox tw_cut(TwBox *box, TwBoxEdge edge, float size) {
    return cut(box, edge, size, 0);
}

TwBox tw_ui_row(const TwUi *ui, TwBox *box) {
    return tw_ui_cut(ui, box, TW_TOP, ui->style.control);
}

TwBox tw_ui_line(const TwUi *ui, TwBox *box) {
    return tw_cut(box, TW_TOP, ui->style.line);
}

TwBox tw_ui_cut_icon(const TwUi *ui, TwBox *row, TwBoxEdge edge) {
    return tw_ui_cut(ui, row, edge, ui->style.control);
}

float tw_ui_button_width(const TwUi *ui, const char *label) {
    return tw_maxf(ceilf(tw_text_width(ui->canvas, TW_TEXT_BODY, label)) + 2 * LABEL_MARGIN,
                   ui->style.control);
}

TwBox tw_ui_cut_button(const TwUi *ui, TwBox *row, TwBoxEdge edge, const char *label) {
    return tw_ui_cut(ui, row, edge, tw_ui_button_width(ui, label));
}

void tw_ui_cut_label(const TwUi *ui, TwBox *row, TwBoxEdge edge, TwTextStyle style,
                     const char *text) {
    const float width = tw_minf(ceilf(tw_text_width(ui->canvas, style, text)), row->width);
    tw_draw_text_in(ui->canvas, tw_ui_cut(ui, row, edge, width), style, text);
}

void tw_ui_paragraph(const TwUi *ui, TwBox *box, TwTextStyle style, const char *text) {
    const float height = tw_paragraph_box(ui->canvas, box->width, style, text).height;
    tw_draw_paragraph(ui->canvas, tw_ui_cut(ui, box, TW_TOP, height), style, text);
}

void tw_ui_paragraph_in(const TwUi *ui, TwBox box, TwTextStyle style, const char *text) {
    const float height = tw_paragraph_box(ui->canvas, box.width, style, text).height;
    tw_draw_paragraph(ui->canvas, tw_box_around(tw_box_middle(box), box.width, height), style,
                      text);
}

TwBox tw_ui_cell(const TwUi *ui, TwBox box, uint32_t columns, uint32_t rows, uint32_t index) {
    return tw_box_cell(box, columns, rows, index, ui->style.spacing);
}

TwBox tw_ui_pane(const TwUi *ui, TwBox box, uint32_t columns, uint32_t rows, uint32_t index) {
    return tw_box_cell(box, columns, rows, index, ui->style.gap);
}

TwBox tw_ui_padded(const TwUi *ui, TwBox box) {
    return tw_box_inset(box, ui->style.padding, ui->style.padding - TW_CARD_TRIM);
}

uint32_t tw_ui_fitting(const TwUi *ui, float room, float least) {
    return (uint32_t)tw_clampf((room + ui->style.spacing) / (least + ui->style.spacing), 1, 1e6f);
}

TwBox tw_ui_flow(const TwUi *ui, TwFlow *flow, float width) {
    width = tw_minf(width, flow->box->width);
    if (flow->row.height == 0 || flow->row.width < width - 0.01f) {
        flow->row =
            tw_ui_cut(ui, flow->box, TW_TOP, flow->height > 0 ? flow->height : ui->style.control);
    }
    return tw_ui_cut(ui, &flow->row, TW_LEFT, width);
}

TwBox tw_ui_flow_cell(const TwUi *ui, TwFlow *flow, uint32_t columns) {
    return tw_ui_flow(ui, flow, tw_ui_cell(ui, *flow->box, columns, 1, 0).width);
}
