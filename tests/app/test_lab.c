/* The Lab and the editor by keyboard, by gamepad and by touch. */
#include <stdlib.h>
#include <string.h>

#include "app/editor/editor_field.h"
#include "app/lab/panels.h"
#include "app/parts/parts.h"
#include "app/still.h"
#include "store/text.h"
#include "support/scratch.h"
#include "ui/focus.h"

static const char *const SCREENS[] = {"arena",   "brain",    "charts", "timeline", "generation",
                                      "genomes", "mutation", "steer",  "survival", "editor"};

static void leave(TwAppShell *shell) {
    TwError error;
    assert_works(tw_app_shell_destroy(shell, &error));
}

static void press(TwAppShell *shell, const char *key) {
    tw_app_shell_key(shell, key);
    settle_at(shell, shell->canvas.width, shell->canvas.height);
}

static void focus_on(TwAppShell *shell, const char *name) {
    const TwWidget *widget = tw_ui_find(&shell->ui, name);
    assert_non_null(widget);
    tw_focus_put(&shell->ui, widget);
    settle_at(shell, shell->canvas.width, shell->canvas.height);
}

static void every_screen_suits_its_window(void **state) {
    (void)state;
    for (const char *const *run = (const char *[]){"scoring=shared", FIGHTER, NULL}; *run; run++) {
        TwAppShell *shell = still_shell(*run, 12);
        for (size_t i = 0; i < TW_COUNT(SCREENS); i++) {
            go(shell, SCREENS[i]);
            check_touch_sizes(shell);
        }
        go(shell, "editor");
        for (const char *const *key = (const char *[]){"B", "W", "Z", "V", NULL}; *key; key++) {
            tw_app_shell_key(shell, *key);
            check_sizes(shell);
        }
        go(shell, "steer");
        click(shell, "group.scoring");
        check_touch_sizes(shell);
        leave(shell);
    }
}

/* Marks what the gamepad's four directions lead to from a widget, and on from there. */
static void explore(TwUi *ui, const TwWidget *from, bool *reached) {
    reached[from - ui->widgets] = true;
    for (TwFocusMove move = TW_FOCUS_LEFT; move < TW_FOCUS_NEXT; move++) {
        tw_focus_put(ui, from);
        tw_focus_move(ui, move);
        if (!reached[tw_focused(ui) - ui->widgets]) {
            explore(ui, tw_focused(ui), reached);
        }
    }
}

static void the_focus_reaches_every_target(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("scoring=shared", 12);
    TwUi *ui = &shell->ui;
    for (size_t i = 0; i < 2 * TW_COUNT(SCREENS); i++) {
        go(shell, SCREENS[i / 2]);
        ui->focus = (TwFocus){0};
        settle_at(shell, i % 2 ? 800 : 1280, i % 2 ? 600 : 720);
        press(shell, i % 2 ? "Up" : "Down");
        assert_non_null(tw_focused(ui));
        bool *reached = tw_alloc(ui->widget_count, sizeof *reached);
        explore(ui, tw_focused(ui), reached);
        uint32_t mains = 0;
        for (size_t at = 0; at < ui->widget_count; at++) {
            mains += ui->widgets[at].kind == TW_WIDGET_MAIN;
            if (tw_widget_is_target(&ui->widgets[at]) && !reached[at]) {
                fail_layout(shell, ui->widgets[at].name, "is out of reach of", "the focus");
            }
        }
        assert_in_range(mains, 0, 1);
        free(reached);
    }
    leave(shell);
}

/* Begins a frame in which a key moves the widget of that name. */
static TwBox begin_nudge(TwAppShell *shell, const char *name, int nudge) {
    TwUi *ui = &shell->ui;
    ui->focus = (TwFocus){.shown = true, .nudge = nudge};
    tw_text_copy(ui->focus.names[TW_LAYER_SCREEN], TW_WIDGET_NAME_MAX, name);
    const TwBox area = tw_canvas_begin(&shell->canvas, 800, 600, 1, TW_INK_BACKDROP);
    tw_ui_begin(ui, &shell->canvas, area, tw_ui_style(TW_LAYOUT_FULL, false), TW_NO_POINTER, 0);
    return area;
}

/* Presses a key until the setting stops, or would go wrong. Returns how often it changed. */
static uint32_t slide(TwAppShell *shell, const TwSetting *setting, TwSettings *settings,
                      int nudge) {
    for (uint32_t presses = 0;; presses++) {
        const TwBox row = begin_nudge(shell, tw_format("set.%s", setting->key).text, nudge);
        TwSettingText value;
        if (!tw_setting_row(&shell->ui, row, setting, settings, NULL, false, &value)) {
            return presses;
        }
        TwSettings after = *settings;
        TwError error;
        assert_works(tw_setting_parse(setting, &after, value.text, &error));
        assert_true(
            (tw_setting_value(setting, &after) - tw_setting_value(setting, settings)) * nudge > 0);
        if (!tw_settings_check(&after, &error)) {
            return presses;
        }
        *settings = after;
    }
}

static void a_key_takes_every_slider_from_end_to_end(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (setting->choices || tw_setting_is_name(setting)) {
            continue;
        }
        TwSettings settings = tw_settings_classic();
        for (int nudge = -1; nudge <= 1; nudge += 2) {
            assert_in_range(slide(shell, setting, &settings, nudge), 0, 40);
            TwSettings end = settings;
            const TwFormatted text = tw_format("%.9g", nudge < 0 ? setting->min : setting->max);
            if (tw_setting_parse(setting, &end, text.text, TW_IGNORE_ERROR) &&
                tw_settings_check(&end, TW_IGNORE_ERROR)) {
                assert_string_equal(tw_setting_text(setting, &settings).text,
                                    tw_setting_text(setting, &end).text);
            }
        }
    }
    /* A symmetric network has an even number of neurons, so the odd ones are passed over. */
    const TwSetting *hidden = tw_setting_find("hidden", TW_IGNORE_ERROR);
    TwSettings settings = tw_settings_classic();
    assert_int_equal(slide(shell, hidden, &settings, 1), 6);
    assert_near(tw_setting_value(hidden, &settings), 16, 0);
    leave(shell);
}

static void a_key_picks_each_generation_of_a_short_run(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 12);
    uint32_t picked = 1;
    for (uint32_t presses = 1; presses <= 22; presses++) {
        const TwBox row = begin_nudge(shell, "pick", presses <= 11 ? 1 : -1);
        tw_generation_picker(&shell->ctx, "pick", row, TW_INK_ACCENT, &picked);
        assert_int_equal(tw_picked_generation(&shell->ctx, picked),
                         presses <= 11 ? 1 + presses : 23 - presses);
    }
    leave(shell);
}

static void the_focus_scrolls_the_settings_and_shows_their_help(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    go(shell, "steer");
    settle_at(shell, 800, 600);
    focus_on(shell, "group.scoring");
    press(shell, "Pad A");
    const TwBox list = tw_ui_find(&shell->ui, "settings")->box;
    assert_false(is_within(tw_ui_find(&shell->ui, "set.practice")->box, list));
    focus_on(shell, "set.fights");
    for (int presses = 0; strcmp(tw_focused(&shell->ui)->name, "set.practice") != 0; presses++) {
        assert_in_range(presses, 0, 30);
        press(shell, "Pad Down");
    }
    assert_true(is_within(tw_focused(&shell->ui)->box, list));
    const char *help = tw_setting_find("practice", TW_IGNORE_ERROR)->help;
    assert_true(shows(shell, tw_format("%.30s", help).text));
    leave(shell);
}

static void a_gamepad_resizes_the_arena(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    go(shell, "editor");
    settle_at(shell, 800, 600);
    const TwEditor *editor = shell->ctx.state;
    const float width = editor->edit.arena.width;
    focus_on(shell, "arena.width");
    for (const char *const *key =
             (const char *[]){"Pad A", "Pad Up", "Up", "Pad Up", "Pad Down", "Pad A", NULL};
         *key; key++) {
        press(shell, *key);
    }
    assert_near(editor->edit.arena.width, width + 2, 0);
    assert_true(shows(shell, "not saved"));
    check_sizes(shell);
    leave(shell);
}

static void a_notice_moves_off_the_buttons_of_the_next_screen(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    go(shell, "steer");
    tw_notice_say(&shell->notice, "From the next generation on, recordings = 5");
    settle_at(shell, 800, 600);
    const TwBox before = tw_ui_find(&shell->ui, "notice")->box;
    go(shell, "mutation");
    settle_at(shell, 800, 600);
    const TwBox button = tw_ui_find(&shell->ui, "mutate")->box;
    assert_true(overlap(before, button));
    assert_false(overlap(tw_ui_find(&shell->ui, "notice")->box, button));
    leave(shell);
}

/* Two fingers, or one if `apart` is 0, go down at a pixel and move by `way`. The second moves twice
 * as far. */
static void swipe(TwAppShell *shell, TwPoint from, TwPoint way, float apart) {
    const TwPoint second = {from.x + apart, from.y};
    for (int frame = 0; frame <= 4; frame++) {
        const TwPoint at = tw_along(from, way, (float)frame / 4);
        point(shell, (TwPointer){at, true, .is_finger = true,
                                 .fingers = {{true, from, at},
                                             {apart > 0 && frame > 0, second,
                                              tw_along(second, way, (float)frame / 2)}}});
    }
    point(shell, (TwPointer){tw_along(from, way, 1), .is_finger = true});
}

static void a_finger_draws_and_does_not_scroll(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    go(shell, "editor");
    settle_at(shell, 390, 720);
    const TwEditor *editor = shell->ctx.state;
    const uint32_t walls = editor->edit.arena.wall_count;
    const float left = tw_ui_find(&shell->ui, "plan")->box.x;
    const TwPoint from = {200, 360};
    press(shell, "B");
    swipe(shell, from, (TwPoint){-60, 40}, 0);
    assert_int_equal(editor->edit.arena.wall_count, walls + 1);
    assert_near(tw_ui_find(&shell->ui, "plan")->box.x, left, 0);

    press(shell, "W");
    tap_at(shell, from);
    assert_int_equal(editor->outline_count, 1);
    for (const char *const *tool = (const char *[]){"W", "B", NULL}; *tool; tool++) {
        press(shell, *tool);
        const uint32_t corners = editor->outline_count;
        const float zoom = editor->view.camera.zoom;
        swipe(shell, from, (TwPoint){30, 20}, 60);
        assert_true(editor->view.camera.zoom > zoom);
        assert_int_equal(editor->outline_count, corners);
        assert_int_equal(editor->edit.arena.wall_count, walls + 1);
    }

    go(shell, "arena");
    settle_at(shell, 390, 720);
    const float floor = tw_ui_find(&shell->ui, "floor")->box.x;
    swipe(shell, from, (TwPoint){-60, 0}, 0);
    assert_near(tw_ui_find(&shell->ui, "floor")->box.x, floor, 0);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_suits_its_window),
        cmocka_unit_test(the_focus_reaches_every_target),
        cmocka_unit_test(a_key_takes_every_slider_from_end_to_end),
        cmocka_unit_test(a_key_picks_each_generation_of_a_short_run),
        cmocka_unit_test(the_focus_scrolls_the_settings_and_shows_their_help),
        cmocka_unit_test(a_gamepad_resizes_the_arena),
        cmocka_unit_test(a_notice_moves_off_the_buttons_of_the_next_screen),
        cmocka_unit_test(a_finger_draws_and_does_not_scroll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
