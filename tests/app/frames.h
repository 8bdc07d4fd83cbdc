/* Looking at the game's frames, and clicking in them. */
#ifndef TW_TESTS_APP_FRAMES_H
#define TW_TESTS_APP_FRAMES_H

#include <string.h>

#include "app/shell/app_shell.h"
#include "base/memory.h"
#include "support/check.h"

static const int SIZES[][2] = {{800, 600},   {1024, 600},  {1280, 720},
                               {2560, 1440}, {3840, 2160}, {1100, 1400}};

static inline void go(TwAppShell *shell, const char *screen) {
    tw_app_shell_go(shell, (TwDestination){.screen = screen});
}

static inline bool shows(const TwAppShell *shell, const char *words) {
    for (size_t i = 0; i < shell->canvas.draw_count; i++) {
        const TwDraw *draw = &shell->canvas.draws[i];
        if (draw->kind == TW_DRAW_TEXT && strstr(tw_canvas_data(&shell->canvas, draw), words)) {
            return true;
        }
    }
    return false;
}

static inline bool overlap(TwBox a, TwBox b) {
    return a.x + 0.5f < b.x + b.width && b.x + 0.5f < a.x + a.width &&
           a.y + 0.5f < b.y + b.height && b.y + 0.5f < a.y + a.height;
}

static inline bool is_clipped(const TwDraw *draw) {
    const TwRect bounds = draw->bounds;
    return draw->box.x < (float)bounds.left || draw->box.y < (float)bounds.top ||
           draw->box.x + draw->box.width > (float)bounds.right ||
           draw->box.y + draw->box.height > (float)bounds.bottom;
}

/* Text before the last box that fills the window lies under a dialog. */
static inline size_t first_visible(const TwCanvas *canvas) {
    size_t first = canvas->draw_count - 1;
    while (first > 0 && canvas->draws[first].box.width < (float)canvas->width) {
        first--;
    }
    return first;
}

static inline void assert_text_is_readable(const TwAppShell *shell) {
    const TwCanvas *canvas = &shell->canvas;
    const TwDraw *end = canvas->draws + canvas->draw_count;
    for (const TwDraw *draw = canvas->draws + first_visible(canvas); draw < end; draw++) {
        if (draw->kind != TW_DRAW_TEXT) {
            continue;
        }
        const char *text = tw_canvas_data(canvas, draw);
        const char *fault = is_clipped(draw)      ? "the edge"
                            : draw->font_size < 9 ? "small print"
                                                  : NULL;
        if (strstr(text, "…") && strcmp(text, "Choose settings…") != 0) {
            fault = "the end of its box";
        }
        for (const TwDraw *other = draw + 1; other < end; other++) {
            if (other->kind == TW_DRAW_TEXT && overlap(draw->box, other->box)) {
                fault = tw_canvas_data(canvas, other);
            }
        }
        if (fault) {
            fail_msg("%s at %dx%d: '%s' runs into '%s'", shell->ctx.screen->name, canvas->width,
                     canvas->height, text, fault);
        }
    }
}

static inline void check_sizes(TwAppShell *shell) {
    for (size_t i = 0; i < TW_COUNT(SIZES); i++) {
        tw_app_shell_frame(shell, SIZES[i][0], SIZES[i][1], TW_NO_POINTER, 0);
        assert_text_is_readable(shell);
    }
}

static inline void click_at(TwAppShell *shell, TwPoint pixel) {
    for (int down = 1; down >= 0; down--) {
        tw_app_shell_frame(shell, shell->canvas.width, shell->canvas.height,
                           (TwPointer){pixel, down, 0}, 0.05);
    }
}

static inline TwPoint middle_of(const TwAppShell *shell, const TwWidget *widget) {
    return tw_along((TwPoint){0, 0}, tw_box_middle(widget->box), shell->canvas.scale);
}

static inline void click(TwAppShell *shell, const char *name) {
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    for (size_t i = 0; i < shell->ui.widget_count; i++) {
        if (strcmp(shell->ui.widgets[i].name, name) == 0) {
            click_at(shell, middle_of(shell, &shell->ui.widgets[i]));
            return;
        }
    }
    fail_msg("there is no widget %s", name);
}

#endif
