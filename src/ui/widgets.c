#include "ui/widgets.h"

#include <string.h>

#include "base/memory.h"
#include "gfx/canvas.h"
#include "store/text.h"

#define KNOB_RADIUS 7.0f
#define ICON_WIDTH 20.0f /* beside a label */
#define LIP 2.0f         /* under a button, which it sinks into when it is held */

static TwBox below_title(TwUi *ui, TwBox box, const char *title) {
    tw_ui_cover(ui, box);
    box = tw_ui_padded(ui, box);
    if (title) {
        tw_draw_text_in(ui->canvas, tw_ui_cut(ui, &box, TW_TOP, ui->style.line), TW_TEXT_TITLE,
                        title);
    }
    return box;
}

TwBox tw_ui_card(TwUi *ui, TwBox box, const char *title) {
    tw_draw_box(ui->canvas, box, TW_CORNER, TW_INK_PANEL);
    return below_title(ui, box, title);
}

TwBox tw_ui_overlay(TwUi *ui, TwBox box, const char *title) {
    tw_draw_box(ui->canvas, box, TW_CORNER, tw_ink_faded(TW_INK_BACKDROP, TW_OVERLAY_OPACITY));
    return below_title(ui, box, title);
}

static TwInk lit(TwInk ink, TwTouch touch) {
    return tw_ink_between(ink, TW_INK_WHITE, touch.held ? 0.14f : touch.hovered ? 0.07f : 0);
}

TwBox tw_ui_control_face(TwUi *ui, TwBox box, TwInk fill, TwTouch touch) {
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, tw_ink_between(fill, TW_INK_BLACK, 0.35f));
    box.height -= LIP;
    box.y += touch.held ? LIP : 0;
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, lit(fill, touch));
    return box;
}

static void draw_label(TwUi *ui, TwBox box, TwTextStyle style, TwButton button) {
    box = tw_box_inset(box, 1, 0);
    if (button.label && button.icon) {
        const float width = tw_text_width(ui->canvas, style, button.label) + ICON_WIDTH;
        box = tw_box_around(tw_box_middle(box), tw_minf(width, box.width), box.height);
        tw_draw_icon(ui->canvas, tw_box_middle(tw_cut_left(&box, ICON_WIDTH - 6, 6)), button.icon,
                     style.ink);
    }
    if (button.label) {
        tw_draw_text_in(ui->canvas, box, tw_text_fitted(ui->canvas, style, button.label, box.width),
                        button.label);
    } else {
        tw_draw_icon(ui->canvas, tw_box_middle(box), button.icon, style.ink);
    }
}

bool tw_ui_button(TwUi *ui, TwBox box, TwButton button) {
    const bool main = button.emphasis == TW_BUTTON_MAIN;
    const TwTouch touch =
        tw_ui_widget(ui, main ? TW_WIDGET_MAIN : TW_WIDGET_TARGET, button.name, box, button.tip);
    const bool flat = button.emphasis == TW_BUTTON_FLAT;
    TwInk fill = TW_INK_CONTROL;
    TwTextStyle style = tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE);
    if (main) {
        fill = TW_INK_MAIN;
        style.ink = TW_INK_BACKDROP;
        style.face = TW_FACE_STRONG;
        style.size = box.height >= 1.5f * ui->style.main_control ? TW_FONT_HUGE
                     : box.height >= ui->style.main_control      ? TW_FONT_LARGE
                                                                 : TW_FONT;
    } else if (button.on) {
        fill = tw_ink_between(TW_INK_PANEL, TW_INK_ACCENT, 0.26f);
        style.ink = tw_ink_between(TW_INK_ACCENT, TW_INK_WHITE, 0.5f);
    } else if (flat && !touch.hovered) {
        fill.a = 0;
        style.ink = tw_ink_between(TW_INK_MUTED, TW_INK_TEXT, 0.4f);
    }
    if (button.emphasis == TW_BUTTON_SWITCH) {
        tw_draw_box(ui->canvas, box, box.height, lit(TW_INK_PANEL, touch));
        tw_draw_ring(ui->canvas, (TwPoint){box.x + 14, tw_box_middle(box).y}, 4,
                     button.on ? 0 : 1.2f, button.on ? TW_INK_ACCENT : TW_INK_MUTED);
        tw_cut_left(&box, TW_INDICATOR_WIDTH, 0);
        style.ink = button.on ? TW_INK_TEXT : TW_INK_MUTED;
    } else if (flat) {
        tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, fill.a ? lit(fill, touch) : fill);
    } else {
        box = tw_ui_control_face(ui, box, fill, touch);
    }
    draw_label(ui, box, style, button);
    return touch.clicked;
}

float tw_ui_width_of(const TwUi *ui, TwButton button) {
    if (!button.label) {
        return ui->style.control;
    }
    return tw_ui_button_width(ui, button.label) + (button.icon ? ICON_WIDTH : 0) +
           (button.emphasis == TW_BUTTON_SWITCH ? TW_INDICATOR_WIDTH : 0);
}

bool tw_ui_button_from(TwUi *ui, TwBox *row, TwBoxEdge edge, TwButton button) {
    return tw_ui_button(ui, tw_ui_cut(ui, row, edge, tw_ui_width_of(ui, button)), button);
}

float tw_ui_choice_width(const TwUi *ui, const char *const *labels, uint32_t count) {
    float width = 0;
    for (uint32_t i = 0; i < count; i++) {
        width += tw_ui_button_width(ui, labels[i]);
    }
    return width;
}

bool tw_ui_choice(TwUi *ui, const char *name, TwBox box, const char *const *labels, uint32_t count,
                  uint32_t *choice, const char *tip) {
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, TW_INK_BACKDROP);
    const float spare = box.width - tw_ui_choice_width(ui, labels, count);
    const uint32_t shown = *choice;
    bool clicked = false;
    for (uint32_t i = 0; i < count; i++) {
        const float width = tw_ui_button_width(ui, labels[i]) + spare / (float)count;
        if (tw_ui_button(ui, tw_cut_left(&box, width, 0),
                         (TwButton){.name = tw_format("%s.%u", name, i).text,
                                    .label = labels[i],
                                    .tip = tip,
                                    .emphasis = TW_BUTTON_FLAT,
                                    .on = i == shown})) {
            *choice = i;
            clicked = true;
        }
    }
    return clicked;
}

TwTouch tw_ui_slider(TwUi *ui, const char *name, TwBox box, float *share, uint32_t notches,
                     TwInk ink) {
    TwTouch touch = tw_ui_widget(ui, TW_WIDGET_SLIDER, name, box, NULL);
    TwBox rail = tw_box_around(tw_box_middle(box), box.width - 2 * KNOB_RADIUS, 4);
    *share = touch.held ? (ui->pointer.at.x - rail.x) / rail.width : *share;
    if (touch.nudge) {
        *share += (float)touch.nudge / (float)notches;
        touch.held = touch.released = true;
    }
    *share = tw_clampf(*share, 0, 1);
    tw_draw_box(ui->canvas, rail, 2, TW_INK_EDGE);
    rail.width *= *share;
    tw_draw_box(ui->canvas, rail, 2, ink);
    const TwPoint knob = {rail.x + rail.width, rail.y + 2};
    if (touch.hovered || touch.held) {
        tw_draw_disc(ui->canvas, knob, KNOB_RADIUS + 4, tw_ink_faded(ink, 0.25f));
    }
    tw_draw_disc(ui->canvas, knob, KNOB_RADIUS, TW_INK_TEXT);
    return touch;
}

static const char *edit(TwUi *ui, const char *name, TwBox box, const char *shown, TwTextStyle style,
                        bool takes_text) {
    const TwTouch touch =
        tw_ui_touch(ui, name, box, takes_text ? "The name, which you can change." : NULL);
    TwField *field = &ui->field;
    if (touch.clicked && !field->owner[0]) {
        tw_field_open(field, name, shown, takes_text);
    }
    const bool focused = strcmp(field->owner, name) == 0;
    tw_draw_box(ui->canvas, box, TW_CONTROL_CORNER, TW_INK_BACKDROP);
    tw_draw_border(ui->canvas, box, TW_CONTROL_CORNER, 1,
                   focused ? TW_INK_ACCENT : lit(TW_INK_CONTROL, touch));
    const TwBox inside = tw_box_around(tw_box_middle(box), box.width - 16, ui->style.line);
    if (!focused) {
        tw_draw_text_in(ui->canvas, inside, style, shown);
        return NULL;
    }
    tw_field_show(ui, inside, style, touch);
    field->seen = true;
    if (!field->entered && !(ui->pressed && !touch.pressed)) {
        return NULL;
    }
    field->owner[0] = '\0';
    return field->typed && field->text[0] ? field->text : NULL;
}

const char *tw_ui_field(TwUi *ui, const char *name, TwBox box, const char *shown) {
    return edit(ui, name, box, shown, TW_TEXT_FIGURE, false);
}

const char *tw_ui_name_field(TwUi *ui, const char *name, TwBox box, const char *shown) {
    const bool large = box.height >= ui->style.main_control;
    return edit(ui, name, box, shown, large ? TW_TEXT_HEADING : TW_TEXT_TITLE, true);
}

void tw_ui_key_cap(TwUi *ui, TwBox box, const char *key) {
    const TwTextStyle style = {TW_FACE_MONO, TW_FONT_SMALL, TW_INK_TEXT, TW_ANCHOR_MIDDLE};
    const float width = tw_maxf(tw_text_width(ui->canvas, style, key) + 10, 20);
    const TwBox cap = tw_box_around(tw_box_middle(box), width, 19);
    tw_draw_box(ui->canvas, cap, 4, TW_INK_BACKDROP);
    tw_draw_border(ui->canvas, cap, 4, 1, TW_INK_EDGE);
    tw_draw_text_in(ui->canvas, cap, style, key);
}

TwChartStyle tw_ui_chart_begin(const TwUi *ui, TwPicture *picture, TwBox card, const char *title) {
    tw_picture_clear(picture);
    return (TwChartStyle){tw_box_inset(card, 10, 8), TW_FONT, &ui->chart_theme, title};
}

void tw_ui_chart_end(TwUi *ui, const TwPicture *picture, TwBox card) {
    tw_ui_card(ui, card, NULL);
    const TwRect clip = tw_canvas_clip(ui->canvas, card);
    tw_draw_picture(ui->canvas, picture);
    ui->canvas->clip = clip;
}
