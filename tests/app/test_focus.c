/* Every menu works by keyboard alone, and by gamepad. */
#include <SDL.h>
#include <string.h>

#include "app/live.h"
#include "app/shell/input.h"
#include "ui/focus.h"

enum {
    MAX_TARGETS = 1024
};

typedef struct Names {
    char names[MAX_TARGETS][TW_WIDGET_NAME_MAX];
    size_t count;
} Names;

static bool has(const Names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static void add(Names *names, const char *name) {
    if (!has(names, name)) {
        assert_true(names->count < MAX_TARGETS);
        memcpy(names->names[names->count++], name, TW_WIDGET_NAME_MAX);
    }
}

static const char *focus(const TwAppShell *shell) {
    return tw_focused(&shell->ui) ? tw_focused(&shell->ui)->name : "";
}

static void key(TwAppShell *shell, const char *name) {
    tw_app_shell_key(shell, name);
    for (int frame = 0; frame < 2; frame++) {
        tw_app_shell_frame(shell, shell->canvas.width, shell->canvas.height, TW_NO_POINTER, 0);
    }
}

/* From where the focus begins, the four directions lead to every target of the top layer. */
static void assert_all_is_reachable(TwAppShell *shell, int width, int height) {
    static const char *const directions[] = {"Pad Left", "Pad Right", "Pad Up", "Pad Down"};
    static Names reached;
    TwUi *ui = &shell->ui;
    reached.count = 0;
    ui->focus.shown = false;
    settle_at(shell, width, height);
    key(shell, "Down");
    assert_non_null(tw_focused(ui));
    add(&reached, focus(shell));
    for (size_t next = 0; next < reached.count; next++) {
        const TwWidget *from = tw_ui_find(ui, reached.names[next]);
        if (!from) { /* in a long list, which makes only what is near its view */
            continue;
        }
        tw_focus_put(ui, from);
        tw_app_shell_frame(shell, width, height, TW_NO_POINTER, 0);
        const TwFocus at = ui->focus;
        for (size_t i = 0; i < TW_COUNT(directions); i++) {
            tw_app_shell_key(shell, directions[i]);
            add(&reached, focus(shell));
            ui->focus = at;
        }
    }
    for (const TwWidget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++) {
        if (tw_widget_is_target(widget) && widget->layer == ui->focus.layer &&
            !has(&reached, widget->name)) {
            fail_layout(shell, widget->name, "cannot be reached by", "a gamepad");
        }
    }
    ui->focus.shown = false;
}

static void a_gamepad_reaches_every_target(void **state) {
    (void)state;
    TwEvolution evolution = small_run(1, "scoring=battles battle_steps=20 exam_every=0");
    evolve(&evolution, 3);
    TwAppShell *shell = tw_app_shell_create_still(&evolution, &(TwError){""});
    tw_evolution_free(&evolution);
    shell->ctx.transport.paused = true;
    for (size_t i = 0; tw_screen_name(i); i++) {
        go(shell, tw_screen_name(i));
        assert_all_is_reachable(shell, 800, 600);
        assert_all_is_reachable(shell, 1280, 720);
        if (!tw_needs_full_layout(shell->ctx.screen)) {
            assert_all_is_reachable(shell, 390, 720);
            assert_all_is_reachable(shell, 844, 390);
        }
    }
    go(shell, "watch");
    for (const char *const *name = (const char *[]){"H", "R", NULL}; *name; name++) {
        tw_app_shell_key(shell, *name);
        assert_all_is_reachable(shell, 800, 600);
        assert_int_equal(shell->ui.focus.layer, TW_LAYER_DIALOG);
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void tab_to(TwAppShell *shell, const char *name) {
    for (size_t presses = 0; strcmp(focus(shell), name) != 0; presses++) {
        assert_true(presses < MAX_TARGETS);
        key(shell, tw_focused(&shell->ui) ? "Tab" : "Down");
    }
}

static void the_keyboard_alone_works_menus_and_fields(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    settle_at(shell, 1024, 600);
    tab_to(shell, "more");
    key(shell, "Return");
    tab_to(shell, "menu.Reduce motion");
    key(shell, "Space");
    assert_true(shell->preferences.reduce_motion && !shell->ctx.transport.paused);
    assert_string_equal(focus(shell), "more");

    tab_to(shell, "tab.Garage");
    key(shell, "Return");
    tab_to(shell, "card-name");
    key(shell, "Return");
    tw_field_type(&shell->ui.field, "Rex");
    key(shell, "Return");
    assert_string_equal(shell->garage.tanks[shell->garage.chosen].card.crew.name, "Rex");

    key(shell, "Escape"); /* gives the keys back their usual meanings */
    assert_string_equal(shell->ctx.screen->name, "garage");
    key(shell, "Return");
    assert_true(tw_is_aboard(&shell->ctx));
    leave(shell);
}

static void pad_frame(TwAppShell *shell, TwInput *input) {
    for (int frame = 0; frame < 2; frame++) {
        tw_input_read(input, shell);
        tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    }
}

static void press(TwAppShell *shell, TwInput *input, SDL_Joystick *pad, int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        pad_frame(shell, input);
    }
}

static void a_gamepad_alone_starts_a_game_and_leaves_it(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwInput input = {.pointer = TW_NO_POINTER};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    pad_frame(shell, &input);
    for (int tab = 0; tab < 3; tab++) {
        press(shell, &input, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    assert_string_equal(shell->ctx.screen->name, "play");
    for (int lean = 1; lean >= 0; lean--) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(lean * 30000));
        pad_frame(shell, &input);
    }
    assert_non_null(tw_focused(&shell->ui));
    press(shell, &input, pad, SDL_CONTROLLER_BUTTON_A);
    assert_non_null(tw_steering_player(&shell->ctx));
    press(shell, &input, pad, SDL_CONTROLLER_BUTTON_B);
    press(shell, &input, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_true(tw_steering_player(&shell->ctx) && !tw_focused(&shell->ui));
    press(shell, &input, pad, SDL_CONTROLLER_BUTTON_BACK);
    press(shell, &input, pad, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(shell->ctx.screen->name, "play");
    leave(shell);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_reaches_every_target),
        scratch_test(the_keyboard_alone_works_menus_and_fields),
        scratch_test(a_gamepad_alone_starts_a_game_and_leaves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
