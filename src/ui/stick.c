#include "ui/stick.h"

#define RADIUS 52.0f
#define KNOB_RADIUS 24.0f
#define DEAD_ZONE 0.18f

float tw_ui_stick_size(const TwUi *ui) {
    return 2 * (RADIUS + ui->style.gap);
}

TwStick tw_ui_stick(TwUi *ui, const char *name, TwBox area, TwPoint home, const char *label,
                    TwInk ink) {
    tw_ui_widget(ui, TW_WIDGET_FLOOR, name, tw_box_around(home, 2 * RADIUS, 2 * RADIUS), NULL);
    TwStick stick = {0};
    TwPoint way = {0, 0};
    for (size_t i = 0; i < TW_MAX_FINGERS && !stick.held; i++) {
        const TwFinger *finger = &ui->pointer.fingers[i];
        if (finger->down && tw_box_contains(area, finger->from) &&
            ui->top_layer == TW_LAYER_SCREEN &&
            !tw_ui_is_covered(ui, tw_box_around(finger->from, 1, 1))) {
            stick.held = true;
            home = finger->from;
            way = tw_way(home, finger->at);
        }
    }
    way = tw_along((TwPoint){0, 0}, way, 1 / tw_maxf(tw_length(way), RADIUS));
    if (tw_length(way) > DEAD_ZONE) {
        stick.push = (TwPoint){way.x, -way.y};
    }
    const float strength = stick.held ? 1 : 0.6f;
    const TwPoint knob = tw_along(home, way, RADIUS);
    tw_draw_disc(ui->canvas, home, RADIUS, tw_ink_faded(TW_INK_BACKDROP, 0.4f));
    tw_draw_ring(ui->canvas, home, RADIUS, ui->style.stroke, tw_ink_faded(ink, strength));
    tw_draw_disc(ui->canvas, knob, KNOB_RADIUS, tw_ink_faded(TW_INK_BACKDROP, 0.9f));
    tw_draw_ring(ui->canvas, knob, KNOB_RADIUS, ui->style.stroke, ink);
    if (!stick.held) {
        tw_draw_text(ui->canvas, knob, tw_text_inked(TW_TEXT_NOTE_MIDDLE, TW_INK_TEXT), label);
    }
    return stick;
}
