#include "ui/menu.h"

#include <string.h>

#include "base/memory.h"
#include "store/text.h"
#include "ui/widgets.h"

#define MENU_NOTE_GAP 14.0f
#define MENU_GUTTER 16.0f
#define MENU_RIM 4.0f
#define WIDEST_MENU_COLUMN 380.0f
#define ARROW_WIDTH 16.0f
#define TEXT_MARGIN 9.0f

TwMenuItem *tw_menu_add(TwMenu *menu, const char *label, const char *value) {
    return tw_menu_add_noted(menu, label, "", value);
}

TwMenuItem *tw_menu_add_noted(TwMenu *menu, const char *label, const char *note,
                              const char *value) {
    menu->items = tw_grow(menu->items, &menu->capacity, menu->count + 1, sizeof(TwMenuItem));
    TwMenuItem *item = &menu->items[menu->count];
    *item = (TwMenuItem){.index = (uint32_t)menu->count++};
    tw_text_copy(item->label, sizeof item->label, label);
    tw_text_copy(item->note, sizeof item->note, note);
    item->value = tw_duplicate_text(value);
    for (const TwMenuItem *other = menu->items; other < item && !item->repeats; other++) {
        item->repeats = strcmp(other->label, item->label) == 0;
    }
    return item;
}

TwFormatted tw_menu_widget(const TwMenuItem *item) {
    return item->repeats ? tw_format("menu.%s.%u", item->label, item->index)
                         : tw_format("menu.%s", item->label);
}

bool tw_ui_menu_of(TwUi *ui, const char *name, TwBox box, bool clicked) {
    TwMenu *menu = &ui->menu;
    if (clicked) {
        tw_menu_free(menu);
        tw_text_copy(menu->owner, sizeof menu->owner, name);
        tw_ui_scroll_reset(ui, "menu-list");
    }
    if (strcmp(menu->owner, name) == 0) {
        menu->anchor = box;
        menu->seen = !menu->chosen;
    }
    return clicked;
}

float tw_ui_dropdown_width(const TwUi *ui, const char *shown) {
    return ceilf(tw_text_width(ui->canvas, TW_TEXT_BODY, shown)) + 2 * TEXT_MARGIN + ARROW_WIDTH;
}

bool tw_ui_dropdown(TwUi *ui, const char *name, TwBox box, const char *shown) {
    const TwTouch touch = tw_ui_touch(ui, name, box, NULL);
    tw_ui_control_face(ui, box, TW_INK_CONTROL, touch);
    TwBox inside = tw_box_inset(box, TEXT_MARGIN, 0);
    const TwBox arrow = tw_cut_right(&inside, ARROW_WIDTH, 0);
    tw_draw_icon(ui->canvas, tw_along(tw_box_middle(arrow), (TwPoint){3, 0}, 1), TW_ICON_DOWN,
                 TW_INK_MUTED);
    tw_draw_text_in(ui->canvas, inside, TW_TEXT_BODY, shown);
    return tw_ui_menu_of(ui, name, box, touch.clicked);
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
        tw_draw_box(ui->canvas, row, TW_CONTROL_CORNER, TW_INK_EDGE);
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

static float widest_item(const TwUi *ui) {
    const TwMenu *menu = &ui->menu;
    float widest = tw_ui_button_width(ui, "None yet");
    for (const TwMenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        widest = tw_maxf(widest, tw_ui_button_width(ui, item->label) + note_width(ui, item->note));
    }
    return tw_minf(widest + MENU_GUTTER, WIDEST_MENU_COLUMN);
}

void tw_ui_menu(TwUi *ui) {
    TwMenu *menu = &ui->menu;
    if (!menu->seen) {
        menu->owner[0] = '\0';
        return;
    }
    if (menu->gallery.draw) {
        return;
    }
    const TwBox room = tw_box_inset(ui->area, 2 * MENU_RIM, 2 * MENU_RIM);
    const float row = ui->style.touch ? ui->style.control : ui->style.control - 2;
    const float widest = widest_item(ui);
    const float count = tw_maxf((float)menu->count, 1);
    const float columns = tw_clampf(ceilf(count / tw_maxf(floorf(room.height / row), 1)), 1,
                                    tw_maxf(floorf(room.width / widest), 1));
    const uint32_t rows = (uint32_t)ceilf(count / columns);
    const float width =
        tw_minf(tw_maxf(widest * columns, menu->anchor.width - 2 * MENU_RIM), room.width);
    const float height = tw_minf(row * (float)rows, room.height);
    const TwBox box = {
        tw_clampf(menu->anchor.x + MENU_RIM, room.x, room.x + room.width - width),
        tw_minf(menu->anchor.y + menu->anchor.height + 2 * MENU_RIM, room.y + room.height - height),
        width, height};
    tw_ui_layer(ui, TW_LAYER_MENU, ui->area);
    tw_ui_popup(ui, tw_box_inset(box, -MENU_RIM, -MENU_RIM), TW_INK_EDGE);
    TwScroll list = tw_ui_scroll_begin(ui, "menu-list", box);
    const TwBox all = tw_ui_cut(ui, &list.room, TW_TOP, row * (float)rows);
    for (uint32_t i = 0; i < menu->count; i++) {
        const uint32_t place = i % rows * (uint32_t)columns + i / rows;
        const TwBox cell = tw_box_cell(all, (uint32_t)columns, rows, place, 0);
        if (menu_row(ui, cell, menu->items[i].label, menu->items[i].note)) {
            menu->chosen = &menu->items[i];
        }
    }
    if (menu->count == 0 && menu_row(ui, all, "None yet", "")) {
        menu->owner[0] = '\0';
    }
    tw_ui_scroll_end(ui, &list);
    if (tw_ui_note(ui, "menu", ui->area, NULL).pressed) {
        menu->owner[0] = '\0';
    }
}
