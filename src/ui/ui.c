#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/text.h"

#define TIP_DELAY 0.45 /* seconds, as the next two */
#define FOCUS_TIP_DELAY 1.5
#define LONG_PRESS 0.6

TwPointer tw_pointer_scaled(TwPointer pointer, float factor) {
    const TwPoint origin = {0, 0};
    pointer.at = tw_along(origin, pointer.at, factor);
    for (size_t i = 0; i < TW_MAX_FINGERS; i++) {
        pointer.fingers[i].from = tw_along(origin, pointer.fingers[i].from, factor);
        pointer.fingers[i].at = tw_along(origin, pointer.fingers[i].at, factor);
    }
    return pointer;
}

void tw_menu_free(TwMenu *menu) {
    for (size_t i = 0; i < menu->count; i++) {
        free(menu->items[i].value);
        free(menu->items[i].data);
    }
    free(menu->items);
    *menu = (TwMenu){0};
}

void tw_ui_free(TwUi *ui) {
    tw_menu_free(&ui->menu);
    tw_picture_free(&ui->picture);
    free(ui->widgets);
    free(ui->covers.boxes);
    free(ui->covers_before.boxes);
    free(ui->kept_clear.boxes);
    *ui = (TwUi){0};
}

void tw_ui_layer(TwUi *ui, TwLayer layer, TwBox area) {
    ui->layer = layer;
    ui->blocked[layer] = area;
}

void tw_boxes_add(TwBoxes *boxes, TwBox box) {
    boxes->boxes = tw_grow(boxes->boxes, &boxes->capacity, boxes->count + 1, sizeof box);
    boxes->boxes[boxes->count++] = box;
}

void tw_ui_cover(TwUi *ui, TwBox box) {
    if (ui->has_floor && ui->layer == TW_LAYER_SCREEN && !ui->scrolling &&
        ui->canvas->opacity > 0) {
        tw_boxes_add(&ui->covers, box);
    }
}

bool tw_ui_is_covered(const TwUi *ui, TwBox box) {
    return tw_box_overlaps_any(box, ui->covers_before.boxes, ui->covers_before.count);
}

const TwWidget *tw_ui_find(const TwUi *ui, const char *name) {
    for (size_t i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].name, name) == 0) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

static bool is_under_pointer(const TwUi *ui, const TwWidget *widget) {
    const TwPoint at = ui->pointer.at;
    if (widget->inert) {
        return false;
    }
    if (ui->focus.shown) {
        return strcmp(widget->name, ui->focus.names[ui->focus.layer]) == 0;
    }
    for (size_t view = widget->scroll; view > 0; view = ui->widgets[view - 1].scroll) {
        if (!tw_box_contains(ui->widgets[view - 1].box, at)) {
            return false;
        }
    }
    return ui->layer >= ui->top_layer && tw_box_contains(widget->box, at) &&
           !(widget->kind == TW_WIDGET_FLOOR && tw_ui_is_covered(ui, tw_box_around(at, 1, 1)));
}

void tw_ui_tooltip(TwUi *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(ui->tip, sizeof ui->tip, format, arguments);
    va_end(arguments);
}

void tw_ui_want_bars(TwUi *ui) {
    ui->bars.wanted_at = ui->now;
}

static void hover(TwUi *ui, const char *name, const char *tip) {
    if (strcmp(ui->hovered, name) != 0) {
        tw_text_copy(ui->hovered, sizeof ui->hovered, name);
        ui->hovered_since = ui->now;
    }
    /* A widget that was used needs no explaining, nor one that has taken its place since. */
    const bool left_there = !ui->focus.shown && tw_apart(ui->pointer.at, ui->pressed_at) == 0;
    if (ui->pointer.down || ui->pressed || ui->nudge || left_there) {
        ui->hovered_since = INFINITY;
    }
    if (ui->now - ui->hovered_since >= (ui->focus.shown ? FOCUS_TIP_DELAY : TIP_DELAY)) {
        tw_ui_tooltip(ui, "%s", tip);
    }
}

/* A finger that has been lifted is on nothing, but for the note that it tapped. */
static void follow_finger(TwUi *ui, const TwWidget *widget, TwTouch *touch, const char *tip) {
    const bool note = widget->kind == TW_WIDGET_NOTE;
    if (ui->pressed && strcmp(ui->hovered, widget->name) == 0) {
        ui->hovered[0] = '\0';
    } else if (touch->pressed && note) {
        tw_text_copy(ui->hovered, sizeof ui->hovered, widget->name);
    }
    const bool tapped = note && strcmp(ui->hovered, widget->name) == 0;
    const bool rests = tip && touch->held && widget->kind <= TW_WIDGET_MAIN &&
                       ui->now - ui->pressed_since >= LONG_PRESS;
    touch->hovered = touch->hovered && (touch->held || tapped);
    touch->clicked = touch->clicked && !rests;
    if (tip && touch->hovered && (tapped || rests)) {
        tw_ui_tooltip(ui, "%s", tip);
    }
}

TwTouch tw_ui_widget(TwUi *ui, TwWidgetKind kind, const char *name, TwBox box, const char *tip) {
    ui->widgets =
        tw_grow(ui->widgets, &ui->widget_capacity, ui->widget_count + 1, sizeof(TwWidget));
    TwWidget *widget = &ui->widgets[ui->widget_count++];
    *widget = (TwWidget){.box = box,
                         .kind = kind,
                         .layer = ui->layer,
                         .scroll = ui->scrolling,
                         .inert = ui->bars.drawing && !ui->bars.live};
    tw_text_copy(widget->name, sizeof widget->name, name);
    if (kind != TW_WIDGET_FLOOR && (kind != TW_WIDGET_NOTE || tip)) {
        tw_ui_cover(ui, box);
    }
    ui->has_floor = ui->has_floor || kind == TW_WIDGET_FLOOR;

    const bool inside = is_under_pointer(ui, widget);
    if (kind == TW_WIDGET_SCROLL) {
        return (TwTouch){.hovered = inside};
    }
    /* The floor cannot know of bars that come back with this very press. */
    const bool gives_way = ui->held_kind == TW_WIDGET_NOTE
                               ? kind < TW_WIDGET_NOTE
                               : ui->held_kind == TW_WIDGET_FLOOR && ui->bars.drawing;
    const bool taken = ui->held[0] && !gives_way;
    TwTouch touch = {.pressed = inside && ui->pressed && !taken, .nudge = inside ? ui->nudge : 0};
    if (touch.pressed) {
        memcpy(ui->held, widget->name, sizeof ui->held);
        ui->held_kind = kind;
    }
    touch.held = strcmp(ui->held, widget->name) == 0;
    touch.hovered = inside && (touch.held || !ui->held[0]);
    touch.released = touch.held && ui->released;
    touch.clicked = touch.released && inside;
    if (ui->pointer.is_finger) {
        follow_finger(ui, widget, &touch, tip);
    } else if (touch.hovered && tip) {
        hover(ui, widget->name, tip);
    }
    if (ui->bars.drawing && (touch.hovered || touch.held)) {
        tw_ui_want_bars(ui);
    }
    return touch;
}
