#include "ui/focus.h"

#include <string.h>

#include "ui/scroll.h"

#define SIDEWAYS_COST 3.0f /* of a point across the way of a move, against one along it */
#define OTHER_AREA_COST 1e5f

static bool can_have_focus(const TwUi *ui, const TwWidget *widget) {
    return tw_widget_is_target(widget) && widget->layer == ui->focus.layer;
}

const TwWidget *tw_focused(const TwUi *ui) {
    const TwWidget *widget = tw_ui_find(ui, ui->focus.names[ui->focus.layer]);
    return ui->focus.shown && widget && can_have_focus(ui, widget) ? widget : NULL;
}

void tw_focus_put(TwUi *ui, const TwWidget *widget) {
    TwFocus *focus = &ui->focus;
    focus->shown = true;
    focus->layer = widget->layer;
    focus->at = tw_box_middle(widget->box);
    memcpy(focus->names[focus->layer], widget->name, sizeof widget->name);
    tw_ui_reveal(ui, widget);
}

static TwLayer modal_layer(const TwUi *ui) {
    if (ui->blocked[TW_LAYER_MENU].width > 0) {
        return TW_LAYER_MENU;
    }
    return ui->blocked[TW_LAYER_DIALOG].width > 0 ? TW_LAYER_DIALOG : TW_LAYER_SCREEN;
}

/* On the widget that had it in this layer; else on the main one; else on the nearest. */
static void settle(TwUi *ui) {
    TwFocus *focus = &ui->focus;
    const TwLayer before = focus->layer;
    focus->layer = modal_layer(ui);
    for (int above = (int)focus->layer + 1; above < TW_LAYERS; above++) {
        focus->names[above][0] = '\0';
    }
    const TwWidget *best = tw_focused(ui);
    if (best) {
        focus->at = tw_box_middle(best->box);
        return;
    }
    const bool fresh = before != focus->layer || !focus->names[focus->layer][0];
    float least = INFINITY;
    for (const TwWidget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        const float cost = !fresh ? tw_apart(focus->at, tw_box_middle(widget->box))
                                  : (float)(widget->kind != TW_WIDGET_MAIN);
        if (can_have_focus(ui, widget) && cost < least) {
            least = cost;
            best = widget;
        }
    }
    if (best) {
        tw_focus_put(ui, best);
    }
}

/* Mirrors and turns the box, so that the move is to the right. */
static TwBox facing(TwBox box, TwFocusMove move) {
    if (move == TW_FOCUS_UP || move == TW_FOCUS_DOWN) {
        box = (TwBox){box.y, box.x, box.height, box.width};
    }
    if (move == TW_FOCUS_LEFT || move == TW_FOCUS_UP) {
        box.x = -box.x - box.width;
    }
    return box;
}

/* From outside its area, a widget that has scrolled away counts as at that end of the view. */
static TwBox seen_from_outside(const TwUi *ui, const TwWidget *widget) {
    TwBox box = widget->box;
    if (widget->scroll) {
        const TwBox view = ui->widgets[widget->scroll - 1].box;
        box.x = tw_clampf(box.x, view.x, view.x + view.width - box.width);
        box.y = tw_clampf(box.y, view.y, view.y + view.height - box.height);
    }
    return box;
}

/* Up and Down go to the end of a scrolling area before they leave it. */
static float cost_of(const TwUi *ui, const TwWidget *from, const TwWidget *to, TwFocusMove move) {
    const TwBox here = facing(from->box, move);
    const bool elsewhere = to->scroll != from->scroll;
    const TwBox seen = elsewhere ? seen_from_outside(ui, to) : to->box;
    const TwBox there = facing(seen, move);
    const float hidden = fabsf(seen.x - to->box.x) + fabsf(seen.y - to->box.y);
    const float along = there.x - (here.x + here.width);
    if (along < -tw_minf(here.width, there.width) / 2) {
        return INFINITY;
    }
    const float beside =
        tw_maxf(tw_maxf(there.y - here.y - here.height, here.y - there.y - there.height) + 1, 0);
    const bool leaves = elsewhere && from->scroll && move >= TW_FOCUS_UP;
    return tw_maxf(along, 0) + hidden / 2 + SIDEWAYS_COST * beside + fabsf(there.y - here.y) / 100 +
           (leaves ? OTHER_AREA_COST : 0);
}

static const TwWidget *neighbour(const TwUi *ui, const TwWidget *from, TwFocusMove move) {
    const size_t count = ui->widget_count;
    const size_t stride = move == TW_FOCUS_PREVIOUS ? count - 1 : 1;
    const TwWidget *best = from;
    float least = INFINITY;
    for (size_t i = 1; i < count; i++) {
        const TwWidget *to = &ui->widgets[((size_t)(from - ui->widgets) + i * stride) % count];
        const float cost = move >= TW_FOCUS_NEXT ? (float)i : cost_of(ui, from, to, move);
        if (can_have_focus(ui, to) && cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

void tw_focus_move(TwUi *ui, TwFocusMove move) {
    const TwWidget *from = tw_focused(ui);
    if (!from) {
        ui->focus.shown = true;
        if (!tw_focused(ui)) {
            ui->focus.names[ui->focus.layer][0] = '\0';
        }
        settle(ui);
    } else if (from->kind == TW_WIDGET_SLIDER && move <= TW_FOCUS_RIGHT) {
        ui->focus.nudge = move == TW_FOCUS_LEFT ? -1 : 1;
    } else if (move == TW_FOCUS_CLICK) {
        ui->focus.clicks = from->kind != TW_WIDGET_SLIDER;
    } else {
        const TwWidget *to = neighbour(ui, from, move);
        if (to->scroll != from->scroll || to == from) { /* what is left may be only text */
            tw_ui_scroll_on(ui, from, move == TW_FOCUS_DOWN ? 1 : move == TW_FOCUS_UP ? -1 : 0);
        }
        tw_focus_put(ui, to);
    }
}

void tw_focus_begin(TwUi *ui) {
    TwFocus *focus = &ui->focus;
    const bool points = tw_length(ui->moved) > 0 && tw_box_contains(ui->area, ui->pointer.at);
    focus->shown = focus->shown && !ui->pressed && !points;
    ui->nudge = focus->shown ? focus->nudge : 0;
    if (focus->shown) {
        ui->pointer = (TwPointer){.at = focus->at};
        ui->pressed = ui->released = focus->clicks;
    }
    focus->clicks = false;
    focus->nudge = 0;
}

void tw_focus_end(TwUi *ui) {
    if (!ui->focus.shown) {
        return;
    }
    settle(ui);
    const TwWidget *widget = tw_focused(ui);
    if (widget) {
        const float stroke = ui->style.stroke;
        const TwBox view = widget->scroll ? ui->widgets[widget->scroll - 1].box : ui->area;
        const TwRect clip = tw_canvas_clip(ui->canvas, tw_box_inset(view, -stroke, -stroke));
        tw_draw_border(ui->canvas, tw_box_inset(widget->box, -stroke, -stroke), TW_CORNER, stroke,
                       TW_INK_WHITE);
        ui->canvas->clip = clip;
    }
}
