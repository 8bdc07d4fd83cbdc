/* Finds faults in the layout of a frame, from the places of its texts and its widgets. */
#ifndef TW_TESTS_APP_LAYOUT_H
#define TW_TESTS_APP_LAYOUT_H

#include <string.h>

#include "app/shell/app_shell.h"
#include "support/check.h"

static inline bool overlap(TwBox a, TwBox b) {
    return tw_boxes_overlap(tw_box_inset(a, 0.5f, 0.5f), b);
}

static inline bool is_within(TwBox inner, TwBox outer) {
    return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 &&
           inner.x + inner.width <= outer.x + outer.width + 1 &&
           inner.y + inner.height <= outer.y + outer.height + 1;
}

static inline TwBox rect_box(TwRect rect) {
    return (TwBox){(float)rect.left, (float)rect.top, (float)(rect.right - rect.left),
                   (float)(rect.bottom - rect.top)};
}

static inline TwBox in_points(const TwAppShell *shell, TwBox pixels) {
    const float scale = shell->canvas.scale;
    return (TwBox){pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale};
}

static inline void fail_layout(const TwAppShell *shell, const char *what, const char *fault,
                               const char *other) {
    fail_msg("%s at %dx%d: '%s' %s %s", shell->ctx.screen->name, shell->canvas.width,
             shell->canvas.height, what, fault, other);
}

/* What is partly scrolled out of view is not cut off. */
static inline bool is_cut_off(const TwAppShell *shell, const TwDraw *draw) {
    const TwBox text = in_points(shell, draw->box);
    const TwBox seen = in_points(shell, rect_box(draw->bounds));
    for (size_t i = 0; i < shell->ui.widget_count; i++) {
        const TwWidget *view = &shell->ui.widgets[i];
        const bool fits_across =
            text.x >= view->box.x - 1 && text.x + text.width <= view->box.x + view->box.width + 1;
        if (view->kind == TW_WIDGET_SCROLL && is_within(seen, view->box) &&
            !is_within(text, tw_box_inset(view->box, 2, 2)) &&
            (fits_across || strcmp(view->name, "instrument") == 0)) {
            return false;
        }
    }
    return !is_within(tw_box_inset(draw->box, -1, -1), rect_box(draw->bounds));
}

/* Text before the last box that fills the window lies under a dialog. */
static inline size_t first_visible(const TwCanvas *canvas) {
    size_t first = canvas->draw_count - 1;
    while (first > 0 && (canvas->draws[first].kind != TW_DRAW_BOX ||
                         canvas->draws[first].box.width < (float)canvas->width ||
                         canvas->draws[first].box.height < (float)canvas->height)) {
        first--;
    }
    return first;
}

/* A notice and an open menu float over the screen, and may hide what is under them. */
static inline bool floats(const TwAppShell *shell, const TwDraw *draw) {
    const TwWidget *notice = tw_ui_find(&shell->ui, "notice");
    const TwWidget *menu = tw_ui_find(&shell->ui, "menu-list");
    const TwBox seen = in_points(shell, rect_box(draw->bounds));
    return (notice && is_within(seen, notice->box)) || (menu && is_within(seen, menu->box));
}

static inline TwBox seen_part(const TwDraw *draw) {
    const TwBox box = draw->box;
    const TwRect rect = {(int)ceilf(box.x), (int)ceilf(box.y), (int)(box.x + box.width),
                         (int)(box.y + box.height)};
    return rect_box(tw_rect_intersection(rect, draw->bounds));
}

static inline void assert_text_is_readable(const TwAppShell *shell) {
    const TwCanvas *canvas = &shell->canvas;
    const TwDraw *end = canvas->draws + canvas->draw_count;
    for (const TwDraw *draw = canvas->draws + first_visible(canvas); draw < end; draw++) {
        if (draw->kind != TW_DRAW_TEXT) {
            continue;
        }
        const char *text = tw_canvas_data(canvas, draw);
        if (is_cut_off(shell, draw)) {
            fail_layout(shell, text, "runs into", "the edge");
        }
        if (draw->font_size < 12) {
            fail_layout(shell, text, "is in", "small print");
        }
        if (strstr(text, "…") && strcmp(text, "Choose settings…") != 0) {
            fail_layout(shell, text, "runs into", "the end of its box");
        }
        const TwBox seen = seen_part(draw);
        for (const TwDraw *other = draw + 1; other < end && seen.height > 0; other++) {
            if (other->kind == TW_DRAW_TEXT && tw_boxes_overlap(seen, seen_part(other)) &&
                !floats(shell, other)) {
                fail_layout(shell, text, "runs into", tw_canvas_data(canvas, other));
            }
        }
    }
}

static inline TwBox view_of(const TwUi *ui, const TwWidget *widget) {
    return widget->scroll ? ui->widgets[widget->scroll - 1].box : ui->area;
}

/* Of two widgets in different scrolling areas, it is the areas that must keep apart. */
static inline bool collide(const TwWidget *a, const TwWidget *b) {
    const bool solid = (tw_widget_is_target(a) || a->kind == TW_WIDGET_SCROLL) &&
                       (tw_widget_is_target(b) || b->kind == TW_WIDGET_SCROLL);
    return solid && a->layer == b->layer && a->scroll == b->scroll && overlap(a->box, b->box);
}

static inline void assert_widgets_fit(const TwAppShell *shell) {
    const TwUi *ui = &shell->ui;
    const bool instrument = tw_needs_full_layout(shell->ctx.screen);
    for (const TwWidget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        if (!tw_widget_is_target(widget) && widget->kind != TW_WIDGET_SCROLL) {
            continue;
        }
        TwBox view = view_of(ui, widget);
        view = widget->scroll ? tw_box_inset(view, instrument ? -1e4f : 0, -1e6f) : view;
        if (!is_within(widget->box, view) || widget->box.width <= 0 || widget->box.height <= 0) {
            fail_layout(shell, widget->name, "runs into", "the edge");
        }
        const float side = tw_minf(widget->box.width, widget->box.height) * shell->canvas.scale;
        if (ui->style.touch && !(instrument && widget->scroll) && side < TW_TOUCH_TARGET - 0.01f) {
            fail_layout(shell, widget->name, "is too small for", "a finger");
        }
        for (const TwWidget *other = ui->widgets; other < widget; other++) {
            if (collide(widget, other)) {
                fail_layout(shell, widget->name, "overlaps", other->name);
            }
            if (strcmp(widget->name, other->name) == 0) {
                fail_layout(shell, widget->name, "is the name of", "two widgets");
            }
        }
    }
}

static inline void assert_layout_is_sound(const TwAppShell *shell) {
    assert_text_is_readable(shell);
    assert_widgets_fit(shell);
}

#endif
