/* Looking at the game's frames, and clicking in them. */
#ifndef TW_TESTS_APP_FRAMES_H
#define TW_TESTS_APP_FRAMES_H

#include <string.h>

#include "app/layout.h"
#include "base/memory.h"
#include "support/check.h"

static const int SIZES[][2] = {{800, 600},   {1024, 600},  {1280, 720},
                               {2560, 1440}, {3840, 2160}, {1100, 1400}};
static const int PHONE_SIZES[][2] = {{390, 720}, {844, 390}, {360, 600}, {667, 340}};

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

/* Two frames, since a scrolling area learns its size from the first. */
static inline void settle_at(TwAppShell *shell, int width, int height) {
    for (int frame = 0; frame < 2; frame++) {
        tw_ui_want_bars(&shell->ui);
        tw_app_shell_frame(shell, width, height, TW_NO_POINTER, 0);
    }
}

static inline void check_sizes(TwAppShell *shell) {
    for (size_t i = 0; i < TW_COUNT(SIZES); i++) {
        settle_at(shell, SIZES[i][0], SIZES[i][1]);
        assert_layout_is_sound(shell);
    }
}

/* The same on phones, and on a tablet, where the targets suit a finger. */
static inline void check_touch_sizes(TwAppShell *shell) {
    shell->ui.input = TW_INPUT_FINGER;
    for (size_t i = 0; i < TW_COUNT(PHONE_SIZES); i++) {
        settle_at(shell, PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        assert_true(shell->ui.style.touch);
        assert_layout_is_sound(shell);
    }
    for (int frame = 0; frame < 2; frame++) {
        tw_ui_want_bars(&shell->ui);
        tw_app_shell_frame(shell, 820, 1100, (TwPointer){{-1, -1}, .is_finger = true}, 0);
    }
    assert_true(shell->ui.style.touch);
    assert_layout_is_sound(shell);
}

static inline void point(TwAppShell *shell, TwPointer pointer) {
    tw_app_shell_frame(shell, shell->canvas.width, shell->canvas.height, pointer, 0.05);
}

static inline void click_at(TwAppShell *shell, TwPoint pixel) {
    point(shell, (TwPointer){pixel, .down = true});
    point(shell, (TwPointer){.at = pixel});
}

static inline void tap_at(TwAppShell *shell, TwPoint pixel) {
    point(shell, (TwPointer){pixel, true, .is_finger = true, .fingers = {{true, pixel, pixel}}});
    point(shell, (TwPointer){pixel, .is_finger = true});
}

static inline TwPoint middle_of(const TwAppShell *shell, const TwWidget *widget) {
    return tw_along((TwPoint){0, 0}, tw_box_middle(widget->box), shell->canvas.scale);
}

/* Scrolls to the widget, if need be, and returns the pixel at its middle. */
static inline TwPoint reach(TwAppShell *shell, const char *name, int width, int height) {
    const TwPointer away = {{-1, -1}, .is_finger = shell->touched};
    const TwWidget *widget = NULL;
    for (int frame = 0; frame < 2 && (frame == 0 || !widget || widget->scroll); frame++) {
        tw_ui_want_bars(&shell->ui);
        tw_app_shell_frame(shell, width, height, away, 0);
        widget = tw_ui_find(&shell->ui, name);
        if (widget) {
            tw_ui_reveal(&shell->ui, widget);
        }
    }
    if (!widget) {
        fail_msg("there is no widget %s", name);
        return (TwPoint){0, 0};
    }
    return middle_of(shell, widget);
}

static inline void click(TwAppShell *shell, const char *name) {
    click_at(shell, reach(shell, name, 1024, 600));
}

/* At the size of the frame before. */
static inline void tap_widget(TwAppShell *shell, const char *name) {
    tap_at(shell, reach(shell, name, shell->canvas.width, shell->canvas.height));
}

#endif
