#include "ui/ui.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/text.h"

#define TIP_DELAY 0.45 /* seconds */
#define TIP_WIDTH 290.0f

void tw_ui_begin(TwUi *ui, TwCanvas *canvas, TwBox area, TwPointer pointer, double now) {
    ui->canvas = canvas;
    ui->area = area;
    ui->now = now;
    ui->chart_theme = tw_chart_theme();
    ui->moved = (TwPoint){pointer.at.x - ui->pointer.at.x, pointer.at.y - ui->pointer.at.y};
    ui->pressed = pointer.down && !ui->pointer.down;
    ui->released = !pointer.down && ui->pointer.down;
    ui->pointer = pointer;
    if (ui->pressed) {
        ui->pressed_at = pointer.at;
        ui->moved = (TwPoint){0, 0};
    }
    ui->layer = ui->top_layer = TW_LAYER_SCREEN;
    for (int layer = 0; layer < TW_LAYERS; layer++) {
        if (tw_box_contains(ui->blocked[layer], pointer.at)) {
            ui->top_layer = (TwLayer)layer;
        }
        ui->blocked[layer] = (TwBox){0};
    }
    ui->tip[0] = '\0';
    ui->tip_avoids = ui->tank = (TwBox){0};
    ui->widget_count = 0;
    ui->field.seen = ui->menu.seen = false;
}

void tw_menu_free(TwMenu *menu) {
    for (size_t i = 0; i < menu->count; i++) {
        free(menu->items[i].value);
    }
    free(menu->items);
    *menu = (TwMenu){0};
}

void tw_ui_free(TwUi *ui) {
    tw_menu_free(&ui->menu);
    tw_picture_free(&ui->picture);
    free(ui->widgets);
    *ui = (TwUi){0};
}

void tw_ui_layer(TwUi *ui, TwLayer layer, TwBox area) {
    ui->layer = layer;
    ui->blocked[layer] = area;
}

static void hover(TwUi *ui, const char *name, const char *tip) {
    if (strcmp(ui->hovered, name) != 0) {
        tw_text_copy(ui->hovered, sizeof ui->hovered, name);
        ui->hovered_since = ui->now;
    }
    if (ui->pointer.down) {
        ui->hovered_since = INFINITY; /* a widget that was used needs no explaining */
    }
    if (ui->now - ui->hovered_since >= TIP_DELAY) {
        tw_ui_tooltip(ui, "%s", tip);
    }
}

TwTouch tw_ui_touch(TwUi *ui, const char *name, TwBox box, const char *tip) {
    ui->widgets =
        tw_grow(ui->widgets, &ui->widget_capacity, ui->widget_count + 1, sizeof(TwWidget));
    TwWidget *widget = &ui->widgets[ui->widget_count++];
    tw_text_copy(widget->name, sizeof widget->name, name);
    widget->box = box;

    const bool inside = ui->layer >= ui->top_layer && tw_box_contains(box, ui->pointer.at);
    TwTouch touch = {.pressed = inside && ui->pressed && !ui->held[0]};
    if (touch.pressed) {
        memcpy(ui->held, widget->name, sizeof ui->held);
    }
    touch.held = strcmp(ui->held, widget->name) == 0;
    touch.hovered = inside && (touch.held || !ui->held[0]);
    touch.released = touch.held && ui->released;
    touch.clicked = touch.released && inside;
    if (touch.hovered && tip) {
        hover(ui, widget->name, tip);
    }
    return touch;
}

void tw_ui_tooltip(TwUi *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(ui->tip, sizeof ui->tip, format, arguments);
    va_end(arguments);
}

void tw_ui_popup(TwUi *ui, TwBox box, TwInk edge) {
    TwBox shadow = tw_box_inset(box, -3, -3);
    shadow.y += 2;
    tw_draw_box(ui->canvas, shadow, TW_CORNER + 3, tw_ink_faded(TW_INK_BLACK, 0.3f));
    tw_draw_box(ui->canvas, box, TW_CORNER, tw_ink_between(TW_INK_PANEL, TW_INK_CONTROL, 0.35f));
    tw_draw_border(ui->canvas, box, TW_CORNER, 1, edge);
}

/* Below and to the right of the pointer, unless the window ends or the tank is there. */
static TwBox place_tip(const TwUi *ui, float width, float height) {
    const TwPoint at = ui->pointer.at;
    const TwBox tank = ui->tank;
    const TwBox other =
        tw_box_contains(ui->tip_avoids, at) ? ui->tip_avoids : (TwBox){at.x, at.y, 0, 0};
    const TwBox explained = tw_box_contains(tank, at) ? tank : other;
    const float xs[] = {explained.x + explained.width + 14, explained.x - width - 14};
    const float ys[] = {at.y + 20, at.y - height - 12, tank.y + tank.height + 1,
                        tank.y - height - 1};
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

static void draw_tip(TwUi *ui) {
    const char *rest = strchr(ui->tip, '\n');
    const TwFormatted heading = tw_format("%.*s", rest ? (int)(rest - ui->tip) : 0, ui->tip);
    const char *body = rest ? rest + 1 : ui->tip;
    TwTextStyle style = TW_TEXT_BODY;
    style.size -= 1;
    const TwBox top = tw_paragraph_box(ui->canvas, TIP_WIDTH, TW_TEXT_TITLE, heading.text);
    const TwBox below = tw_paragraph_box(ui->canvas, TIP_WIDTH, style, body);
    TwBox box = place_tip(ui, tw_maxf(top.width, below.width) + 21, top.height + below.height + 14);
    tw_ui_popup(ui, box, TW_INK_EDGE);
    box = tw_box_inset(box, 10, 7);
    tw_draw_paragraph(ui->canvas, tw_cut_top(&box, top.height, 0), TW_TEXT_TITLE, heading.text);
    tw_draw_paragraph(ui->canvas, box, style, body);
}

void tw_ui_end(TwUi *ui) {
    if (ui->tip[0]) {
        draw_tip(ui);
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
