/* Layout, scrolling, touch and the focus, on a small form that has nothing to do with the game. */
#include <string.h>

#include "support/check.h"
#include "ui/focus.h"
#include "ui/frame.h"
#include "ui/menu.h"
#include "ui/stick.h"
#include "ui/widgets.h"

enum {
    WIDTH = 390,
    HEIGHT = 720,
    ROWS = 40,
};

typedef struct Form {
    TwCanvas canvas;
    TwUi ui;
    TwBarsMode bars;
    int clicked_row, pauses, floor_presses, chosen;
    float share;
    TwStick stick;
} Form;

static void draw_list(Form *form, TwBox box) {
    TwUi *ui = &form->ui;
    TwScroll list = tw_ui_scroll_begin(ui, "list", box);
    tw_ui_slider(ui, "slider", tw_ui_row(ui, &list.room), &form->share, 4, TW_INK_ACCENT);
    for (int row = 0; row < ROWS; row++) {
        const TwBox place = tw_ui_row(ui, &list.room);
        const TwFormatted name = tw_format("row.%d", row);
        if (tw_scroll_shows(&list, place) &&
            tw_ui_button(ui, place, (TwButton){name.text, name.text, .tip = "What it does."})) {
            form->clicked_row = row;
        }
    }
    tw_ui_scroll_end(ui, &list);
}

static void frame(Form *form, TwPointer pointer, double seconds) {
    TwUi *ui = &form->ui;
    TwBox box = tw_canvas_begin(&form->canvas, WIDTH, HEIGHT, 1, TW_INK_BACKDROP);
    tw_ui_begin(ui, &form->canvas, box, tw_ui_style(TW_LAYOUT_TALL, true), pointer,
                ui->now + seconds);
    tw_ui_follow_bars(ui, form->bars, true);
    TwBox row = tw_ui_row(ui, &box);
    if (tw_ui_dropdown(ui, "numbers", tw_ui_cell(ui, row, 2, 1, 0), "Numbers")) {
        for (int i = 0; i < ROWS; i++) {
            tw_menu_add(&ui->menu, tw_format("an item with a long name, number %d", i).text, "");
        }
    }
    form->chosen = tw_ui_chosen(ui, "numbers") ? (int)ui->menu.chosen->index : form->chosen;
    tw_ui_note(ui, "figure", tw_ui_cell(ui, row, 2, 1, 1), "What it means.");
    draw_list(form, tw_ui_cut(ui, &box, TW_TOP, HEIGHT / 2.0f));
    form->floor_presses += tw_ui_widget(ui, TW_WIDGET_FLOOR, "floor", box, NULL).pressed;
    form->stick = tw_ui_stick(ui, "stick", box, tw_box_middle(box), "Drive", TW_INK_WHITE);
    tw_ui_bars_begin(ui);
    form->pauses += tw_ui_button(ui, tw_ui_cut(ui, &box, TW_BOTTOM, ui->style.control),
                                 (TwButton){"pause", "Pause", .emphasis = TW_BUTTON_MAIN});
    tw_ui_bars_end(ui);
    tw_ui_menu(ui);
    tw_ui_end(ui);
}

static int open_form(void **state) {
    static Form form;
    form = (Form){.clicked_row = -1, .chosen = -1};
    assert_true(tw_canvas_open(&form.canvas, TW_IGNORE_ERROR));
    frame(&form, TW_NO_POINTER, 0);
    *state = &form;
    return 0;
}

static int close_form(void **state) {
    Form *form = *state;
    tw_ui_free(&form->ui);
    tw_canvas_free(&form->canvas);
    return 0;
}

static TwPoint middle(const Form *form, const char *name) {
    const TwWidget *widget = tw_ui_find(&form->ui, name);
    assert_non_null(widget);
    return widget ? tw_box_middle(widget->box) : (TwPoint){0, 0};
}

static TwPointer finger(TwPoint from, TwPoint at) {
    return (TwPointer){at, true, .is_finger = true, .fingers = {{true, from, at}}};
}

/* A finger comes down, takes that long to move by `way`, rests a moment, and lifts. */
static void stroke(Form *form, TwPoint from, TwPoint way, double seconds) {
    for (int step = 0; step <= 20; step++) {
        frame(form, finger(from, tw_along(from, way, tw_minf((float)step / 4, 1))), seconds / 20);
    }
    frame(form, (TwPointer){tw_along(from, way, 1), .is_finger = true}, 0.01);
}

static void tap(Form *form, const char *name) {
    stroke(form, middle(form, name), (TwPoint){0, 0}, 0.1);
}

static void move(Form *form, TwFocusMove how) {
    tw_focus_move(&form->ui, how);
    frame(form, form->ui.device, 0.01);
}

static void assert_focus(const Form *form, const char *name) {
    const TwWidget *focused = tw_focused(&form->ui);
    assert_string_equal(focused ? focused->name : "", name);
}

static void a_finger_scrolls_a_list_and_presses_nothing(void **state) {
    Form *form = *state;
    const float before = middle(form, "row.6").y;
    stroke(form, middle(form, "row.4"), (TwPoint){0, -120}, 0.3);
    assert_int_equal(form->clicked_row, -1);
    assert_in_range((int)(before - middle(form, "row.6").y), 115, 125);
    tap(form, "row.6");
    assert_int_equal(form->clicked_row, 6);
    /* It has scrolled up to where the dropdown is. */
    stroke(form, (TwPoint){WIDTH - 20, middle(form, "row.1").y}, (TwPoint){0, 0}, 0.1);
    assert_int_equal(form->clicked_row, 6);
}

static void a_slider_in_a_list_keeps_the_finger(void **state) {
    Form *form = *state;
    const TwPoint from = middle(form, "slider");
    stroke(form, from, (TwPoint){WIDTH / 4.0f, -30}, 0.3);
    assert_near(form->share, 0.76, 0.02);
    assert_true(middle(form, "slider").y == from.y);
}

static void a_finger_gets_tips_without_hovering(void **state) {
    Form *form = *state;
    tap(form, "figure");
    frame(form, form->ui.device, 5);
    assert_string_equal(form->ui.tip, "What it means.");
    tap(form, "row.2");
    frame(form, form->ui.device, 5);
    assert_string_equal(form->ui.tip, "");
    const TwPoint at = middle(form, "row.3");
    frame(form, finger(at, at), 0.01);
    frame(form, finger(at, at), 1);
    assert_string_equal(form->ui.tip, "What it does.");
    frame(form, (TwPointer){at, .is_finger = true}, 0.01);
    assert_int_equal(form->clicked_row, 2);
}

static void what_comes_under_a_mouse_that_has_clicked_gives_no_tip(void **state) {
    Form *form = *state;
    TwPointer mouse = {middle(form, "row.2"), .down = true};
    frame(form, mouse, 0.01);
    mouse.down = false;
    frame(form, mouse, 0.01);
    form->ui.hovered[0] = '\0'; /* as when another screen has a widget there */
    frame(form, mouse, 0.01);
    frame(form, mouse, 5);
    assert_string_equal(form->ui.tip, "");
    mouse.at.x += 2;
    frame(form, mouse, 0.01);
    frame(form, mouse, 0.01);
    frame(form, mouse, 5);
    assert_string_equal(form->ui.tip, "What it does.");
}

static void bars_leave_and_a_tap_only_brings_them_back(void **state) {
    Form *form = *state;
    form->bars = TW_BARS_LEAVE;
    tap(form, "pause");
    assert_true(form->pauses == 1 && form->floor_presses == 0);
    frame(form, form->ui.device, 3);
    assert_true(form->ui.bars.shown == 1);
    frame(form, form->ui.device, 3);
    assert_true(form->ui.bars.shown == 0);
    tap(form, "pause");
    assert_true(form->pauses == 1 && form->ui.bars.shown == 1);

    form->bars = TW_BARS_GONE;
    frame(form, form->ui.device, 1);
    const int presses = form->floor_presses;
    tap(form, "pause");
    assert_true(form->pauses == 1 && form->floor_presses == presses + 1);
}

static void a_stick_is_pushed_from_where_the_finger_came_down(void **state) {
    Form *form = *state;
    const TwPoint from = tw_along(middle(form, "floor"), (TwPoint){-100, -40}, 1);
    frame(form, finger(from, from), 0.01);
    assert_true(form->stick.held && tw_length(form->stick.push) == 0);
    frame(form, finger(from, tw_along(from, (TwPoint){0, -500}, 1)), 0.01);
    assert_near(form->stick.push.y, 1, 1e-5);
    frame(form, finger(middle(form, "pause"), from), 0.01);
    assert_false(form->stick.held);
}

static void the_focus_goes_through_a_list_and_a_menu(void **state) {
    Form *form = *state;
    move(form, TW_FOCUS_DOWN);
    assert_focus(form, "pause");
    while (strcmp(tw_focused(&form->ui)->name, "slider") != 0) {
        move(form, TW_FOCUS_UP);
    }
    move(form, TW_FOCUS_RIGHT);
    move(form, TW_FOCUS_CLICK);
    assert_near(form->share, 0.25, 1e-6);
    for (int row = 0; row < ROWS; row++) {
        move(form, TW_FOCUS_DOWN);
        move(form, TW_FOCUS_CLICK);
        assert_int_equal(form->clicked_row, row);
        assert_true(tw_box_contains(tw_ui_find(&form->ui, "list")->box,
                                    tw_box_middle(tw_focused(&form->ui)->box)));
    }
    move(form, TW_FOCUS_DOWN);
    move(form, TW_FOCUS_NEXT);
    assert_focus(form, "numbers");
    move(form, TW_FOCUS_CLICK);
    for (int item = 0; item < ROWS + 5; item++) {
        move(form, TW_FOCUS_DOWN);
    }
    move(form, TW_FOCUS_CLICK);
    frame(form, TW_NO_POINTER, 0.01);
    assert_int_equal(form->chosen, ROWS - 1);
    assert_focus(form, "numbers");
    frame(form, (TwPointer){.at = {5, 5}}, 0.01);
    assert_focus(form, "");
}

static void a_flow_wraps_and_a_grid_fills_its_rows(void **state) {
    const TwUi *ui = &((Form *)*state)->ui;
    TwBox box = {10, 0, 100, 500};
    TwFlow flow = {.box = &box};
    const TwBox first = tw_ui_flow(ui, &flow, 48);
    assert_true(tw_ui_flow(ui, &flow, 48).y == first.y);
    assert_true(tw_ui_flow(ui, &flow, 500).width == 100);
    for (int cell = 0; cell < 6; cell++) {
        const TwBox place = tw_ui_flow_cell(ui, &flow, 3);
        assert_int_equal(place.x + place.width > 109.9f, cell % 3 == 2);
    }
    assert_true(box.y == tw_ui_controls(ui, 4) + ui->style.spacing);
}

static void a_phone_is_laid_out_in_its_own_points(void **state) {
    (void)state;
    assert_int_equal(tw_choose_layout(1170, 2160, 3), TW_LAYOUT_TALL);
    assert_int_equal(tw_choose_layout(2532, 1170, 3), TW_LAYOUT_WIDE);
    assert_int_equal(tw_choose_layout(2532, 1170, 1), TW_LAYOUT_FULL);
    assert_true(tw_choose_scale(1170, 2160, 3, 0) == 3 && tw_choose_scale(2532, 1170, 3, 0) == 3);
    assert_true(tw_choose_scale(2560, 1440, 2, 0) == 2 && tw_choose_scale(800, 600, 1, 2) == 1);
}

#define form_test(test) cmocka_unit_test_setup_teardown(test, open_form, close_form)

int main(void) {
    const struct CMUnitTest tests[] = {
        form_test(a_finger_scrolls_a_list_and_presses_nothing),
        form_test(a_slider_in_a_list_keeps_the_finger),
        form_test(a_finger_gets_tips_without_hovering),
        form_test(what_comes_under_a_mouse_that_has_clicked_gives_no_tip),
        form_test(bars_leave_and_a_tap_only_brings_them_back),
        form_test(a_stick_is_pushed_from_where_the_finger_came_down),
        form_test(the_focus_goes_through_a_list_and_a_menu),
        form_test(a_flow_wraps_and_a_grid_fills_its_rows),
        cmocka_unit_test(a_phone_is_laid_out_in_its_own_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
