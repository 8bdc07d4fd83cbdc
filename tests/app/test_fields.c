/* Typing in a field. */
#include <SDL.h>

#include "app/live.h"

static void press(TwField *field, const char *const *keys) {
    for (; *keys; keys++) {
        assert_true(tw_field_key(field, *keys));
    }
}

#define PRESS(field, ...) press(field, (const char *const[]){__VA_ARGS__, NULL})

static void the_cursor_moves_by_whole_characters(void **state) {
    (void)state;
    TwField field;
    tw_field_open(&field, "name", "Ré戦🐢e\xcc\x81!", true);
    PRESS(&field, "End", "Left", "Backspace");
    assert_string_equal(field.text, "Ré戦🐢!");
    PRESS(&field, "Home", "Backspace", "Left", "Right", "Right", "Delete");
    assert_string_equal(field.text, "Ré🐢!");
    tw_field_type(&field, "ß");
    PRESS(&field, "Shift+Right");
    tw_field_type(&field, "x");
    assert_string_equal(field.text, "Réßx!");
    PRESS(&field, "Shift+Home", "Right", "Shift+End", "Delete", "Delete");
    assert_string_equal(field.text, "Réßx");
    PRESS(&field, "Ctrl+A");
    tw_field_type(&field, "new");
    assert_string_equal(field.text, "new");
}

static void a_paste_is_one_line_of_what_fits(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    TwField field;
    tw_field_open(&field, "name", "[]", true);
    SDL_SetClipboardText("");
    PRESS(&field, "Ctrl+V");
    SDL_SetClipboardText("\nIron\r\n\tYak\r\n");
    PRESS(&field, "Left", "Right", "Ctrl+V");
    assert_string_equal(field.text, "[Iron Yak]");
    for (int i = 0; i < TW_FIELD_MAX; i++) {
        tw_field_type(&field, "戦戦戦戦");
    }
    assert_int_equal(strlen(field.text), 100);
    assert_string_equal(field.text + 96, "戦]");
    SDL_Quit();
}

static void a_number_takes_only_its_signs_and_leaves_other_keys(void **state) {
    (void)state;
    TwField field;
    tw_field_open(&field, "seed", "150", false);
    PRESS(&field, "X", "Home", "Right", ".", "End", "E", "2");
    assert_string_equal(field.text, "1.50e2");
    assert_false(tw_field_key(&field, "F10"));
}

static void a_name_is_corrected_in_place(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    tw_app_shell_key(shell, "K");
    const TwFormatted before = tw_format("%s", card_at(shell, 0)->card.crew.name);
    click(shell, "card-name");
    PRESS(&shell->ui.field, "Home", "Delete");
    tw_field_type(&shell->ui.field, "Ü");
    click(shell, "card-name"); /* past the end of the text */
    for (int i = 0; i < 70; i++) {
        tw_field_type(&shell->ui.field, "W");
    }
    tw_field_type(&shell->ui.field, "!");
    check_sizes(shell);
    assert_true(shows(shell, "WW!"));
    for (int i = 0; i < 70; i++) {
        tw_app_shell_key(shell, "Backspace");
    }
    tw_app_shell_key(shell, "Return");
    play_frame(shell, INFINITY);
    assert_string_equal(card_at(shell, 0)->card.crew.name, tw_format("Ü%sW", before.text + 1).text);
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_moves_by_whole_characters),
        cmocka_unit_test(a_paste_is_one_line_of_what_fits),
        cmocka_unit_test(a_number_takes_only_its_signs_and_leaves_other_keys),
        scratch_test(a_name_is_corrected_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
