/* The editor's open wall, and what the editor and Teams remember from one start to the next. */
#include "app/editor/editor_field.h"
#include "app/live.h"
#include "app/play/battle_tab.h"
#include "store/arena_file.h"

static const TwPoint CORNERS[] = {{60, 20}, {70, 20}, {65, 30}};

static TwEditor *place_corners(TwAppShell *shell, size_t count) {
    go(shell, "editor");
    TwEditor *editor = shell->ctx.state;
    tw_app_shell_key(shell, "N");
    tw_app_shell_key(shell, "W");
    play_frame(shell, INFINITY);
    for (size_t i = 0; i < count; i++) {
        click_at(shell, tw_to_canvas(&editor->view.surface, CORNERS[i]));
    }
    assert_int_equal(editor->outline_count, count);
    return editor;
}

static void an_open_wall_is_closed_before_the_arena_is_used(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwError error;
    for (const char *const *key = (const char *[]){"Ctrl+S", "F", "B", "T", NULL}; *key; key++) {
        const TwEditor *editor = place_corners(shell, 3);
        tw_app_shell_key(shell, *key);
        TwArena used = editor->edit.arena;
        if (strcmp(*key, "F") == 0) {
            used = *shell->ctx.view->playback->arena;
        } else if (strcmp(*key, "B") != 0) {
            assert_works(tw_arena_load(&used, editor->file.text, &error));
        }
        assert_int_equal(used.wall_count, 2);
        assert_memory_equal(used.corners + used.walls[1].first, CORNERS, sizeof CORNERS);
    }
    place_corners(shell, 3);
    tw_app_shell_key(shell, "N");
    assert_mentions(shell->notice.text, "The arena before it is saved");
    leave(shell);
}

static void two_corners_are_neither_saved_nor_dropped(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    const TwEditor *editor = place_corners(shell, 2);
    for (const char *const *key = (const char *[]){"Ctrl+S", "F", "T", NULL}; *key; key++) {
        shell->notice = (TwNotice){0};
        tw_app_shell_key(shell, *key);
        assert_mentions(shell->notice.text, "Finish the open wall");
    }
    go(shell, "garage");
    go(shell, "editor");
    assert_int_equal(editor->outline_count, 2);
    leave(shell);
    shell = launch();
    go(shell, "editor");
    editor = shell->ctx.state;
    assert_true(editor->outline_count == 2 && editor->tool == TW_TOOL_OUTLINE);
    assert_memory_equal(editor->outline, CORNERS, 2 * sizeof *CORNERS);
    leave(shell);
}

static void changes_are_saved_as_they_happen(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    assert_false(tw_path_exists("drawing.ini") || tw_path_exists("teams.ini"));
    place_corners(shell, 3);
    go(shell, "teams");
    click(shell, "add-squad");
    click(shell, "free-for-all");
    play_frame(shell, INFINITY);
    TwDrawing drawing = {0};
    TwSetups setup = {0};
    TwError error;
    assert_works(tw_drawing_load(&drawing, "drawing.ini", &error) &&
                 tw_setups_load(&setup, "teams.ini", &error));
    assert_true(drawing.outline_count == 3 && setup.teams.squad_count == 6 &&
                setup.teams.free_for_all);
    assert_true(tw_setups_same(&setup, &((TwBattleTab *)shell->ctx.state)->setups));
    leave(shell);
}

static void the_samples_of_format_1_open(void **state) {
    (void)state;
    copy_file(TW_TEST_DATA "/drawing-1.ini", "drawing.ini");
    copy_file(TW_TEST_DATA "/teams-1.ini", "teams.ini");
    TwAppShell *shell = launch();
    go(shell, "editor");
    play_frame(shell, INFINITY);
    const TwEditor *editor = shell->ctx.state;
    assert_true(shows(shell, "walls: 1   zones: 1   not saved"));
    assert_true(editor->outline_count == 2 && editor->outline[1].y == 25.5f);
    go(shell, "battle");
    const TwBattlePlayer *player = ((TwBattleTab *)shell->ctx.state)->player;
    assert_true(player->teams.tanks == 5 && player->teams.entries[4].team == 4);
    assert_string_equal(player->header->names[4], "sniper");
    assert_string_equal(player->header->arena.name, "yard");
    leave(shell);
}

static void a_damaged_file_is_put_aside_and_a_newer_one_left(void **state) {
    (void)state;
    write_text("teams.ini", "format = 1\n[squad x]\nteam = 99\n");
    TwAppShell *shell = launch();
    assert_mentions(shell->notice.text, "teams.ini:3");
    assert_true(tw_path_exists("teams-damaged.ini"));
    leave(shell);
    write_text("drawing.ini", "format = 2\n");
    shell = launch();
    place_corners(shell, 3);
    leave(shell);
    TwError error;
    assert_refused(tw_drawing_load(&(TwDrawing){0}, "drawing.ini", &error), "newer version");
    assert_true(tw_path_exists("arenas")); /* which has the wall */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_open_wall_is_closed_before_the_arena_is_used),
        scratch_test(two_corners_are_neither_saved_nor_dropped),
        scratch_test(changes_are_saved_as_they_happen),
        scratch_test(the_samples_of_format_1_open),
        scratch_test(a_damaged_file_is_put_aside_and_a_newer_one_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
