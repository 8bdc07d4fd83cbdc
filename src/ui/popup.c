#include "ui/popup.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

#define TIP_WIDTH 290.0f
#define KEPT_CLEAR_WEIGHT 100.0f /* against the same area of text */
#define TARGET_WEIGHT 4000.0f    /* square points of text that matter as much as a whole target */

void tw_ui_popup(TwUi *ui, TwBox box, TwInk edge) {
    TwBox shadow = tw_box_inset(box, -3, -3);
    shadow.y += 2;
    tw_draw_box(ui->canvas, shadow, TW_CORNER + 3, tw_ink_faded(TW_INK_BLACK, 0.3f));
    tw_draw_box(ui->canvas, box, TW_CORNER, tw_ink_between(TW_INK_PANEL, TW_INK_CONTROL, 0.35f));
    tw_draw_border(ui->canvas, box, TW_CORNER, 1, edge);
}

void tw_ui_keep_clear(TwUi *ui, TwBox box) {
    tw_boxes_add(&ui->kept_clear, box);
}

static float shared_area(TwBox a, TwBox b) {
    return tw_maxf(tw_minf(a.x + a.width, b.x + b.width) - tw_maxf(a.x, b.x), 0) *
           tw_maxf(tw_minf(a.y + a.height, b.y + b.height) - tw_maxf(a.y, b.y), 0);
}

float tw_ui_hidden_by(const TwUi *ui, TwBox box) {
    float hidden = 0;
    for (size_t i = 0; i < ui->kept_clear.count; i++) {
        hidden += KEPT_CLEAR_WEIGHT * shared_area(box, ui->kept_clear.boxes[i]);
    }
    for (size_t i = 0; i < ui->widget_count; i++) {
        const TwWidget *widget = &ui->widgets[i];
        const float area = widget->box.width * widget->box.height;
        if (tw_widget_is_target(widget) && area > 0) {
            hidden += TARGET_WEIGHT * shared_area(box, widget->box) / area;
        }
    }
    const float scale = ui->canvas->scale;
    const TwBox pixels = {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
    for (size_t i = 0; i < ui->canvas->draw_count; i++) {
        const TwDraw *draw = &ui->canvas->draws[i];
        hidden += draw->kind == TW_DRAW_TEXT ? shared_area(pixels, draw->box) / (scale * scale) : 0;
    }
    return hidden;
}

/* Below and to the right of a mouse, or above a finger, unless the window ends or the tank is
 * there. */
static TwBox place_tip(const TwUi *ui, float width, float height) {
    const TwPoint at = ui->pointer.at;
    const TwBox tank = ui->tank;
    const TwBox other =
        tw_box_contains(ui->tip_avoids, at) ? ui->tip_avoids : (TwBox){at.x, at.y, 0, 0};
    const TwBox explained = tw_box_contains(tank, at) ? tank : other;
    const float xs[] = {explained.x + explained.width + 14, explained.x - width - 14};
    const float below = at.y + ui->style.control * 0.75f;
    const float above = at.y - height - ui->style.control * 0.75f;
    const bool under_finger = ui->pointer.is_finger;
    const float ys[] = {under_finger ? above : below, under_finger ? below : above,
                        tank.y + tank.height + 1, tank.y - height - 1};
    TwBox best = {0};
    int least_faults = INT_MAX;
    for (size_t i = 0; i < 2 * TW_COUNT(ys); i++) {
        const TwPoint wanted = {xs[i % 2], ys[i / 2]};
        const TwBox box = {tw_clampf(wanted.x, 4, ui->area.width - width - 4),
                           tw_clampf(wanted.y, 4, ui->area.height - height - 4), width, height};
        const int faults =
            2 * tw_boxes_overlap(box, tank) + (box.x != wanted.x || box.y != wanted.y);
        if (faults < least_faults) {
            least_faults = faults;
            best = box;
        }
    }
    return best;
}

void tw_ui_draw_tooltip(TwUi *ui) {
    const char *rest = strchr(ui->tip, '\n');
    const TwFormatted heading = tw_format("%.*s", rest ? (int)(rest - ui->tip) : 0, ui->tip);
    const char *body = rest ? rest + 1 : ui->tip;
    const TwTextStyle style = tw_text_inked(TW_TEXT_NOTE, TW_INK_TEXT);
    const TwBox top = tw_paragraph_box(ui->canvas, TIP_WIDTH, TW_TEXT_TITLE, heading.text);
    const TwBox below = tw_paragraph_box(ui->canvas, TIP_WIDTH, style, body);
    TwBox box = place_tip(ui, tw_maxf(top.width, below.width) + 21, top.height + below.height + 14);
    tw_ui_popup(ui, box, TW_INK_EDGE);
    box = tw_box_inset(box, 10, 7);
    tw_draw_paragraph(ui->canvas, tw_cut_top(&box, top.height, 0), TW_TEXT_TITLE, heading.text);
    tw_draw_paragraph(ui->canvas, box, style, body);
}
