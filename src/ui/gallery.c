#include "ui/gallery.h"

#include <string.h>

#include "ui/menu.h"
#include "ui/widgets.h"

#define STRETCH 1.25f /* of tiles, where there is room */

bool tw_ui_tile(TwUi *ui, const char *name, TwBox *box, bool on, const char *tip) {
    const bool first = on && ui->layer == TW_LAYER_MENU;
    const TwTouch touch =
        tw_ui_widget(ui, first ? TW_WIDGET_MAIN : TW_WIDGET_TARGET, name, *box, tip);
    *box = tw_ui_control_face(ui, *box,
                              tw_ink_between(TW_INK_CONTROL, TW_INK_ACCENT, on ? 0.14f : 0), touch);
    if (on) {
        tw_draw_border(ui->canvas, *box, TW_CONTROL_CORNER, ui->style.stroke, TW_INK_ACCENT);
    }
    const float rim = box->height < tw_ui_lines(ui, 3) ? ui->style.stroke : 2 * ui->style.stroke;
    *box = tw_box_inset(*box, rim, rim);
    return touch.clicked;
}

bool tw_ui_closed_tile(TwUi *ui, const char *name, TwBox *box, const char *tip) {
    const bool clicked = tw_ui_tile(ui, name, box, false, tip);
    tw_draw_icon(ui->canvas, tw_box_middle(tw_cut(box, TW_RIGHT, ui->style.line)), TW_ICON_DOWN,
                 TW_INK_MUTED);
    return clicked;
}

/* How many items, from that one on, have its group. */
static size_t group_size(const TwMenu *menu, size_t first) {
    size_t end = first;
    while (end < menu->count && menu->items[end].group == menu->items[first].group) {
        end++;
    }
    return end - first;
}

static float height_of(const TwUi *ui, uint32_t columns) {
    const TwMenu *menu = &ui->menu;
    float height = 0;
    for (size_t first = 0; first < menu->count; first += group_size(menu, first)) {
        const size_t rows = (group_size(menu, first) + columns - 1) / columns;
        height += (float)rows * (menu->gallery.tile.y + ui->style.spacing) +
                  (menu->items[first].group ? ui->style.line + ui->style.spacing : 0);
    }
    return height - ui->style.spacing;
}

/* Of those that need no more rows than the most that fit, the fewest. */
static uint32_t columns_in(const TwUi *ui, float width) {
    const uint32_t count = (uint32_t)ui->menu.count + (ui->menu.count == 0);
    const uint32_t most = tw_ui_fitting(ui, width, ui->menu.gallery.tile.x);
    const uint32_t rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

static void draw_item(TwUi *ui, const TwScroll *list, TwBox cell, TwMenuItem *item) {
    TwMenu *menu = &ui->menu;
    const TwFormatted name = tw_menu_widget(item);
    if (item->current && !menu->drawn) {
        tw_scroll_reveal(list, tw_box_inset(cell, 0, -cell.height / 2));
    }
    if (!tw_boxes_overlap(cell, list->view)) {
        tw_ui_widget(ui, item->current ? TW_WIDGET_MAIN : TW_WIDGET_TARGET, name.text, cell, NULL);
        return;
    }
    if (tw_ui_tile(ui, name.text, &cell, item->current, NULL)) {
        menu->chosen = item;
    }
    menu->gallery.draw(ui, cell, item);
}

void tw_ui_gallery(TwUi *ui) {
    TwMenu *menu = &ui->menu;
    if (!menu->seen || !menu->gallery.draw) {
        return;
    }
    const TwUiStyle *style = &ui->style;
    const TwBox room = tw_box_inset(ui->area, style->gap, style->gap);
    const float rim = 2 * style->padding;
    const uint32_t columns = columns_in(ui, room.width - rim - (style->touch ? 0 : style->padding));
    const TwBox panel = tw_box_around(
        tw_box_middle(room),
        tw_minf((float)columns * STRETCH * menu->gallery.tile.x + rim, room.width),
        tw_minf(height_of(ui, columns) + style->control + style->spacing + rim, room.height));
    tw_ui_layer(ui, TW_LAYER_MENU, ui->area);
    tw_draw_box(ui->canvas, ui->area, 0, tw_ink_faded(TW_INK_BLACK, 0.6f));
    tw_ui_popup(ui, panel, TW_INK_EDGE);
    TwBox box = tw_box_inset(panel, style->padding, style->padding);
    TwBox head = tw_ui_row(ui, &box);
    const TwBox close = tw_ui_cut_icon(ui, &head, TW_RIGHT);
    tw_draw_text_in(ui->canvas, head, TW_TEXT_HEADING, menu->gallery.title);

    TwScroll list = tw_ui_scroll_begin(ui, "menu-list", box);
    TwFlow flow = {&list.room, .height = menu->gallery.tile.y};
    for (TwMenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->group && (item == menu->items || item[-1].group != item->group)) {
            flow.row = (TwBox){0};
            tw_draw_text_in(ui->canvas, tw_ui_cut(ui, &list.room, TW_TOP, style->line),
                            tw_text_inked(TW_TEXT_TITLE, TW_INK_MUTED), item->group);
        }
        draw_item(ui, &list, tw_ui_flow_cell(ui, &flow, columns), item);
    }
    tw_ui_scroll_end(ui, &list);
    menu->drawn = true;
    if (tw_ui_button(ui, close,
                     (TwButton){"close-menu", .icon = TW_ICON_CLOSE, .emphasis = TW_BUTTON_FLAT}) ||
        (tw_ui_note(ui, "menu", ui->area, NULL).pressed &&
         !tw_box_contains(panel, ui->pointer.at))) {
        menu->owner[0] = '\0';
    }
}
