#include "ui/scroll.h"

#include <string.h>

#include "store/text.h"

#define BAR_WIDTH 12.0f
#define THUMB_WIDTH 5.0f
#define LEAST_THUMB 24.0f
#define DRAG_DISTANCE 8.0f /* a finger that moves less taps */
#define WHEEL_LINES 3.0f
#define GLIDE_SECONDS 0.3f /* in which the speed of a flick falls to a third */
#define LEAST_SPEED 10.0f  /* points a second */

/* The one that was seen longest ago makes room for a new one. */
static TwScrollPlace *place_of(TwUi *ui, const char *name) {
    TwScrollPlace *oldest = ui->scroll_places;
    for (TwScrollPlace *place = oldest; place < ui->scroll_places + TW_SCROLL_PLACES; place++) {
        if (strcmp(place->name, name) == 0) {
            return place;
        }
        oldest = oldest->name[0] && (!place->name[0] || place->seen_at < oldest->seen_at) ? place
                                                                                          : oldest;
    }
    *oldest = (TwScrollPlace){.seen_at = ui->now};
    tw_text_copy(oldest->name, sizeof oldest->name, name);
    return oldest;
}

static TwPoint travel_of(const TwScrollPlace *place, TwBox view) {
    const TwPoint more = {place->content.x - view.width, place->content.y - view.height};
    return (TwPoint){more.x > 1 ? more.x : 0, more.y > 1 ? more.y : 0};
}

static void keep_within(TwScrollPlace *place, TwBox view) {
    const TwPoint travel = travel_of(place, view);
    place->offset =
        (TwPoint){tw_clampf(place->offset.x, 0, travel.x), tw_clampf(place->offset.y, 0, travel.y)};
}

TwScroll tw_ui_scroll_begin_sized(TwUi *ui, const char *name, TwBox view, TwPoint least) {
    TwScroll scroll = {.view = view, .place = place_of(ui, name)};
    scroll.hovered = tw_ui_widget(ui, TW_WIDGET_SCROLL, name, view, NULL).hovered;
    scroll.widget = ui->scrolling = ui->widget_count;
    scroll.place->seen_at = ui->now;
    keep_within(scroll.place, view);
    scroll.place->drawn_at =
        (TwPoint){rintf(scroll.place->offset.x), rintf(scroll.place->offset.y)};
    const float beside = ui->style.touch ? BAR_WIDTH / 2 : BAR_WIDTH;
    const float bar = travel_of(scroll.place, view).y > 0 ? beside : 0;
    scroll.room = scroll.whole =
        (TwBox){view.x - scroll.place->drawn_at.x, view.y - scroll.place->drawn_at.y,
                tw_maxf(view.width - bar, least.x), tw_maxf(view.height, least.y)};
    scroll.clip = tw_canvas_clip(ui->canvas, view);
    return scroll;
}

TwScroll tw_ui_scroll_begin(TwUi *ui, const char *name, TwBox view) {
    return tw_ui_scroll_begin_sized(ui, name, view, (TwPoint){0, 0});
}

/* A drag takes the press away from whatever had it, unless that is itself dragged. */
static void follow_finger(TwUi *ui, const TwScroll *scroll, TwPoint travel) {
    TwScrollPlace *place = scroll->place;
    const TwPoint drag = tw_way(ui->pressed_at, ui->pointer.at);
    const bool keeps = ui->held[0] && ui->held_kind != TW_WIDGET_TARGET &&
                       ui->held_kind != TW_WIDGET_MAIN && ui->held_kind != TW_WIDGET_NOTE;
    if (ui->pointer.is_finger && ui->pointer.down && !keeps && ui->layer >= ui->top_layer &&
        tw_box_contains(scroll->view, ui->pressed_at) &&
        ((travel.x > 0 && fabsf(drag.x) > DRAG_DISTANCE) ||
         (travel.y > 0 && fabsf(drag.y) > DRAG_DISTANCE))) {
        memcpy(ui->held, place->name, sizeof ui->held);
        ui->held_kind = TW_WIDGET_SCROLL;
    }
    if (strcmp(ui->held, place->name) == 0) {
        place->offset = tw_along(place->offset, ui->moved, -1);
        if (ui->seconds > 0 && ui->pointer.down) {
            const TwPoint speed = tw_along((TwPoint){0, 0}, ui->moved, -1 / ui->seconds);
            place->speed = tw_point_lerp(place->speed, speed, 0.5f);
        }
    } else {
        const bool glides = !ui->pressed && tw_length(place->speed) > LEAST_SPEED;
        place->speed = tw_along((TwPoint){0, 0}, place->speed,
                                glides ? expf(-ui->seconds / GLIDE_SECONDS) : 0);
        place->offset = tw_along(place->offset, place->speed, ui->seconds);
    }
}

/* `across` lays it along the bottom. With a finger it only shows that there is more. */
static void bar(TwUi *ui, const TwScroll *scroll, float travel, bool across) {
    TwBox rail = scroll->view;
    rail = across ? tw_cut_bottom(&rail, BAR_WIDTH, 0) : tw_cut_right(&rail, BAR_WIDTH, 0);
    float *offset = across ? &scroll->place->offset.x : &scroll->place->offset.y;
    const float length = across ? rail.width : rail.height;
    const float thumb = tw_maxf(length * length / (length + travel), LEAST_THUMB);
    const TwFormatted name = tw_format("%s.bar%s", scroll->place->name, across ? "-across" : "");
    if (!ui->pointer.is_finger && tw_ui_note(ui, name.text, rail, NULL).held) {
        const TwPoint at = tw_way((TwPoint){rail.x, rail.y}, ui->pointer.at);
        *offset = travel * tw_clampf(((across ? at.x : at.y) - thumb / 2) / (length - thumb), 0, 1);
    }
    const float start = (length - thumb) * *offset / travel;
    const float width = ui->style.touch ? THUMB_WIDTH / 2 : THUMB_WIDTH;
    const float side = BAR_WIDTH - width;
    tw_draw_box(ui->canvas,
                across ? (TwBox){rail.x + start, rail.y + side, thumb, width}
                       : (TwBox){rail.x + side, rail.y + start, width, thumb},
                width, tw_ink_faded(TW_INK_MUTED, 0.6f));
}

void tw_ui_scroll_end(TwUi *ui, const TwScroll *scroll) {
    TwScrollPlace *place = scroll->place;
    ui->canvas->clip = scroll->clip;
    ui->scrolling = ui->widgets[scroll->widget - 1].scroll;
    const float used = scroll->room.y - scroll->whole.y - ui->style.spacing;
    place->content = (TwPoint){scroll->whole.width, tw_maxf(scroll->whole.height, used)};
    const TwPoint travel = travel_of(place, scroll->view);
    if (scroll->hovered && travel.y > 0) {
        place->offset.y -= WHEEL_LINES * ui->style.line * ui->pointer.wheel;
        ui->pointer.wheel = 0;
    }
    follow_finger(ui, scroll, travel);
    keep_within(place, scroll->view);
    if (travel.y > 0) {
        bar(ui, scroll, travel.y, false);
    }
    if (travel.x > 0) {
        bar(ui, scroll, travel.x, true);
    }
}

bool tw_scroll_shows(const TwScroll *scroll, TwBox item) {
    return tw_boxes_overlap(tw_box_inset(item, -2 * item.width, -2 * item.height), scroll->view);
}

/* The least move that brings a stretch into another, or its start if it is the longer. */
static float shift(float start, float length, float view_start, float view_length) {
    return tw_minf(start - view_start, tw_maxf(start + length - view_start - view_length, 0));
}

/* Returns where the item then is. */
static TwBox reveal(TwScrollPlace *place, TwBox view, TwBox item) {
    const TwPoint move = {shift(item.x, item.width, view.x, view.width),
                          shift(item.y, item.height, view.y, view.height)};
    if (tw_length(move) > 0) {
        place->offset = tw_along(place->drawn_at, move, 1);
    }
    place->speed = (TwPoint){0, 0};
    return (TwBox){item.x - move.x, item.y - move.y, item.width, item.height};
}

void tw_scroll_reveal(const TwScroll *scroll, TwBox item) {
    reveal(scroll->place, scroll->view, item);
}

void tw_ui_reveal(TwUi *ui, const TwWidget *widget) {
    TwBox box = widget->box;
    for (size_t view = widget->scroll; view > 0; view = ui->widgets[view - 1].scroll) {
        box = reveal(place_of(ui, ui->widgets[view - 1].name), ui->widgets[view - 1].box, box);
    }
}

void tw_ui_scroll_on(TwUi *ui, const TwWidget *widget, float halves) {
    if (widget->scroll) {
        const TwWidget *view = &ui->widgets[widget->scroll - 1];
        place_of(ui, view->name)->offset.y += halves * view->box.height / 2;
    }
}

void tw_ui_scroll_reset(TwUi *ui, const char *name) {
    TwScrollPlace *place = place_of(ui, name);
    place->offset = place->speed = (TwPoint){0, 0};
}
