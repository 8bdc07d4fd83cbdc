#include "ui/frame.h"

#include "ui/focus.h"
#include "ui/popup.h"

static float spread(const TwFinger *fingers) {
    return fingers[0].down && fingers[1].down ? tw_apart(fingers[0].at, fingers[1].at) : 0;
}

static void follow_device(TwUi *ui, TwPointer pointer) {
    const float before = spread(ui->device.fingers);
    const float after = spread(pointer.fingers);
    ui->pinch = before > 0 && after > 0 ? log2f(after / before) : 0;
    ui->moved = tw_way(ui->device.at, pointer.at);
    ui->pressed = pointer.down && !ui->device.down;
    ui->released = !pointer.down && ui->device.down;
    if (pointer.down || (tw_length(ui->moved) > 0 && tw_box_contains(ui->area, pointer.at))) {
        ui->input = pointer.is_finger ? TW_INPUT_FINGER : TW_INPUT_DESK;
    }
    ui->pointer = ui->device = pointer;
}

void tw_ui_begin(TwUi *ui, TwCanvas *canvas, TwBox area, TwUiStyle style, TwPointer pointer,
                 double now) {
    ui->canvas = canvas;
    ui->area = area;
    ui->style = style;
    ui->seconds = (float)(now - ui->now);
    ui->now = now;
    ui->chart_theme = tw_chart_theme();
    follow_device(ui, pointer);
    tw_focus_begin(ui);
    if (ui->pressed) {
        ui->pressed_at = ui->pointer.at;
        ui->pressed_since = now;
        ui->moved = (TwPoint){0, 0};
    }
    ui->layer = ui->top_layer = TW_LAYER_SCREEN;
    for (int layer = 0; layer < TW_LAYERS; layer++) {
        if (tw_box_contains(ui->blocked[layer], ui->pointer.at)) {
            ui->top_layer = (TwLayer)layer;
        }
        ui->blocked[layer] = (TwBox){0};
    }
    const TwBoxes covers = ui->covers_before;
    ui->covers_before = ui->covers;
    ui->covers = covers;
    ui->covers.count = ui->kept_clear.count = ui->widget_count = ui->scrolling = 0;
    ui->has_floor = false;
    ui->tip[0] = '\0';
    ui->tip_avoids = ui->tank = (TwBox){0};
    ui->field.seen = ui->menu.seen = false;
}

void tw_ui_end(TwUi *ui) {
    tw_focus_end(ui);
    if (ui->tip[0]) {
        tw_ui_draw_tooltip(ui);
    } else if (ui->moved.x != 0 || ui->moved.y != 0) {
        ui->hovered[0] = '\0';
    }
    if (!ui->pointer.down) {
        ui->held[0] = '\0';
    }
    if (!ui->field.seen) {
        ui->field.owner[0] = '\0';
    }
}
