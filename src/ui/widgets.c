#include "ui/widgets.h"

#include <string.h>

#include "base/memory.h"
#include "gfx/canvas.h"
#include "store/text.h"

enum {
    MENU_ROWS = 19, /* of items; "More" is under them */
    MENU_COLUMNS = 3,
};

#define CONTROL_CORNER 6.0f
#define KNOB_RADIUS 7.0f
#define MENU_ROW 26.0f
#define MENU_NOTE_GAP 14.0f
#define MENU_GUTTER 16.0f
#define WIDEST_MENU_COLUMN 380.0f

TwBox tw_ui_card(TwUi *ui, TwBox box, const char *title) {
    tw_draw_box(ui->canvas, box, TW_CORNER, TW_INK_PANEL);
    box = tw_box_inset(box, 12, 9);
    if (title) {
        tw_draw_text_in(ui->canvas, tw_cut_top(&box, 20, 4), TW_TEXT_TITLE, title);
    }
    return box;
}

static TwInk lit(TwInk ink, TwTouch touch) {
    return tw_ink_between(ink, TW_INK_WHITE, touch.held ? 0.14f : touch.hovered ? 0.07f : 0);
}

bool tw_ui_button(TwUi *ui, TwBox box, TwButton button) {
    const TwTouch touch = tw_ui_touch(ui, button.name, box, button.tip);
    const bool flat = button.emphasis == TW_BUTTON_FLAT;
    TwInk fill = TW_INK_CONTROL;
    TwTextStyle style = tw_text_anchored(TW_TEXT_BODY, TW_ANCHOR_MIDDLE);
    if (button.emphasis == TW_BUTTON_MAIN) {
        fill = TW_INK_ACCENT;
        style.ink = TW_INK_BACKDROP;
        style.face = TW_FACE_STRONG;
    } else if (button.on) {
        fill = tw_ink_between(TW_INK_PANEL, TW_INK_ACCENT, 0.22f);
        style.ink = tw_ink_between(TW_INK_ACCENT, TW_INK_WHITE, 0.4f);
    } else if (flat && !touch.hovered) {
        fill.a = 0;
        style.ink = tw_ink_between(TW_INK_MUTED, TW_INK_TEXT, 0.3f);
    }
    if (button.emphasis == TW_BUTTON_SWITCH) {
        tw_draw_box(ui->canvas, box, box.height, lit(TW_INK_PANEL, touch));
        tw_draw_ring(ui->canvas, (TwPoint){box.x + 14, tw_box_middle(box).y}, 4,
                     button.on ? 0 : 1.2f, button.on ? TW_INK_ACCENT : TW_INK_MUTED);
        tw_cut_left(&box, TW_INDICATOR_WIDTH, 0);
        style.ink = button.on ? TW_INK_TEXT : TW_INK_MUTED;
    } else {
        tw_draw_box(ui->canvas, box, CONTROL_CORNER, fill.a ? lit(fill, touch) : fill);
    }
    if (button.label) {
        tw_draw_text_in(ui->canvas, tw_box_inset(box, 1, 0), style, button.label);
    } else {
        tw_draw_icon(ui->canvas, tw_box_middle(box), button.icon, style.ink);
    }
    return touch.clicked;
}

float tw_ui_button_width(const TwUi *ui, const char *label) {
    return ceilf(tw_text_width(ui->canvas, TW_TEXT_BODY, label)) + 22;
}

bool tw_ui_choice(TwUi *ui, const char *name, TwBox box, const char *const *labels, uint32_t count,
                  uint32_t *choice, const char *tip) {
    tw_draw_box(ui->canvas, box, CONTROL_CORNER, TW_INK_BACKDROP);
    box = tw_box_inset(box, 2, 2);
    float spare = box.width;
    for (uint32_t i = 0; i < count; i++) {
        spare -= tw_ui_button_width(ui, labels[i]);
    }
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

TwTouch tw_ui_slider(TwUi *ui, const char *name, TwBox box, float *share, TwInk ink) {
    const TwTouch touch = tw_ui_touch(ui, name, box, NULL);
    TwBox rail = tw_box_around(tw_box_middle(box), box.width - 2 * KNOB_RADIUS, 4);
    *share = tw_clampf(touch.held ? (ui->pointer.at.x - rail.x) / rail.width : *share, 0, 1);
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

size_t tw_ui_scroll_bar(TwUi *ui, const char *name, TwBox bar, float rows, float room,
                        float *scroll) {
    if (rows <= room) {
        return 0;
    }
    const float thumb = tw_maxf(bar.height * room / rows, 24);
    const float travel = bar.height - thumb;
    *scroll -= ui->layer >= ui->top_layer ? 2 * ui->pointer.wheel : 0;
    if (tw_ui_touch(ui, name, bar, NULL).held) {
        *scroll = (ui->pointer.at.y - bar.y - thumb / 2) / travel * (rows - room);
    }
    *scroll = tw_clampf(*scroll, 0, rows - room);
    tw_draw_box(ui->canvas, (TwBox){bar.x + 3, bar.y + travel * *scroll / (rows - room), 6, thumb},
                3, TW_INK_EDGE);
    return (size_t)lroundf(*scroll);
}

static const char *edit(TwUi *ui, const char *name, TwBox box, const char *shown, TwTextStyle style,
                        bool takes_text) {
    const TwTouch touch =
        tw_ui_touch(ui, name, box, takes_text ? "Click to change the name." : NULL);
    TwField *field = &ui->field;
    if (touch.clicked && !field->owner[0]) {
        tw_field_open(field, name, shown, takes_text);
    }
    const bool focused = strcmp(field->owner, name) == 0;
    tw_draw_box(ui->canvas, box, CONTROL_CORNER, TW_INK_BACKDROP);
    tw_draw_border(ui->canvas, box, CONTROL_CORNER, 1,
                   focused ? TW_INK_ACCENT : lit(TW_INK_CONTROL, touch));
    const TwBox inside = tw_box_inset(box, 8, 5);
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
    return edit(ui, name, box, shown, TW_TEXT_TITLE, true);
}

void tw_menu_add(TwMenu *menu, const char *label, const char *value) {
    tw_menu_add_noted(menu, label, "", value);
}

void tw_menu_add_noted(TwMenu *menu, const char *label, const char *note, const char *value) {
    menu->items = tw_grow(menu->items, &menu->capacity, menu->count + 1, sizeof(TwMenuItem));
    TwMenuItem *item = &menu->items[menu->count];
    item->index = (uint32_t)menu->count++;
    tw_text_copy(item->label, sizeof item->label, label);
    tw_text_copy(item->note, sizeof item->note, note);
    item->value = tw_duplicate_text(value);
}

bool tw_ui_dropdown(TwUi *ui, const char *name, TwBox box, const char *shown) {
    const TwTouch touch = tw_ui_touch(ui, name, box, NULL);
    TwMenu *menu = &ui->menu;
    if (touch.clicked) {
        tw_menu_free(menu);
        menu->anchor = box;
        tw_text_copy(menu->owner, sizeof menu->owner, name);
    }
    tw_draw_box(ui->canvas, box, CONTROL_CORNER, lit(TW_INK_CONTROL, touch));
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut_right(&box, 26, -10)), TW_ICON_DOWN,
                 TW_INK_MUTED);
    tw_draw_text_in(ui->canvas, tw_box_inset(box, 10, 0), TW_TEXT_BODY, shown);
    if (strcmp(menu->owner, name) == 0) {
        menu->seen = !menu->chosen;
    }
    return touch.clicked;
}

const TwMenuItem *tw_ui_chosen(const TwUi *ui, const char *name) {
    return strcmp(ui->menu.owner, name) == 0 ? ui->menu.chosen : NULL;
}

static float note_width(const TwUi *ui, const char *note) {
    return note[0] ? ceilf(tw_text_width(ui->canvas, TW_TEXT_NOTE, note)) + MENU_NOTE_GAP : 0;
}

static bool menu_row(TwUi *ui, TwBox row, const char *label, const char *note) {
    const TwTouch touch = tw_ui_touch(ui, tw_format("menu.%s", label).text, row, NULL);
    if (touch.hovered) {
        tw_draw_box(ui->canvas, row, CONTROL_CORNER, TW_INK_EDGE);
    }
    row = tw_box_inset(row, 6, 0);
    /* Names may differ only at their ends, so it is the note that gives way. */
    if (note[0] &&
        tw_text_width(ui->canvas, TW_TEXT_BODY, label) + note_width(ui, note) <= row.width) {
        tw_draw_text_in(ui->canvas, tw_cut_right(&row, note_width(ui, note), 0), TW_TEXT_NOTE_END,
                        note);
    }
    tw_draw_text_in(ui->canvas, row, TW_TEXT_BODY, label);
    return touch.clicked;
}

static float column_width(const TwUi *ui, uint32_t columns) {
    const TwMenu *menu = &ui->menu;
    float widest = 0;
    for (const TwMenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        widest = tw_maxf(widest, tw_ui_button_width(ui, item->label) + note_width(ui, item->note));
    }
    widest += columns > 1 ? MENU_GUTTER : 0;
    const float wanted =
        tw_maxf(tw_minf(widest, WIDEST_MENU_COLUMN), (menu->anchor.width - 8) / (float)columns);
    return tw_minf(wanted, (ui->area.width - 16) / (float)columns);
}

void tw_ui_menu(TwUi *ui) {
    TwMenu *menu = &ui->menu;
    if (!menu->seen) {
        menu->owner[0] = '\0';
        return;
    }
    const size_t page = (size_t)MENU_ROWS * MENU_COLUMNS;
    const size_t end = menu->first + page < menu->count ? menu->first + page : menu->count;
    const uint32_t shown = (uint32_t)(end - menu->first);
    const uint32_t columns = shown > 0 ? (shown + MENU_ROWS - 1) / MENU_ROWS : 1;
    const uint32_t rows = (shown + columns - 1) / columns;
    const bool last_row = menu->count == 0 || menu->count > page;
    const float width = column_width(ui, columns) * (float)columns + 8;
    const float height = MENU_ROW * (float)(rows + last_row) + 8;
    TwBox box = {tw_minf(menu->anchor.x, ui->area.width - width - 4),
                 tw_minf(menu->anchor.y + menu->anchor.height + 4, ui->area.height - height - 4),
                 width, height};
    tw_ui_layer(ui, TW_LAYER_MENU, ui->area);
    tw_ui_popup(ui, box, TW_INK_EDGE);
    box = tw_box_inset(box, 4, 4);
    const TwBox list = tw_cut_top(&box, MENU_ROW * (float)rows, 0);
    for (uint32_t i = 0; i < shown; i++) {
        const TwMenuItem *item = &menu->items[menu->first + i];
        TwBox cell = tw_box_cell(list, columns, rows, i % rows * columns + i / rows, 0);
        tw_cut_right(&cell, i / rows + 1 < columns ? MENU_GUTTER : 0, 0);
        if (menu_row(ui, cell, item->label, item->note)) {
            menu->chosen = item;
        }
    }
    if (last_row && menu_row(ui, box, menu->count ? "More" : "None yet", "")) {
        menu->first = end < menu->count ? end : 0;
    }
    if (tw_ui_touch(ui, "menu", ui->area, NULL).pressed) {
        menu->owner[0] = '\0';
    }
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
    return (TwChartStyle){tw_box_inset(card, 10, 8), TW_FONT - 0.5f, &ui->chart_theme, title};
}

void tw_ui_chart_end(TwUi *ui, const TwPicture *picture, TwBox card) {
    tw_ui_card(ui, card, NULL);
    const TwRect clip = tw_canvas_clip(ui->canvas, card);
    tw_draw_picture(ui->canvas, picture);
    ui->canvas->clip = clip;
}
