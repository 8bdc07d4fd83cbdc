/* What the user has drawn, set or dropped is neither lost nor mistaken for something else. */
#include <assert.h>

#include "app/editor/editor_field.h"
#include "app/frames.h"
#include "app/shell/app_shell.h"
#include "base/error.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "support/runs.h"
#include "support/scratch.h"

static void pass(TwAppShell *shell) {
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
}

/* Until so many runs have been open, the last with a generation and that many recorded changes. */
static void await_run(TwAppShell *shell, uint32_t number, size_t changes) {
    const TwTrainerView *view = &shell->session.view;
    const double deadline = tw_clock_now() + 120;
    while (view->run_number < number || view->evolution.history.generations == 0 ||
           view->evolution.recipe.change_count < changes) {
        assert_true(tw_clock_now() < deadline);
        tw_clock_sleep(0.005);
        pass(shell);
    }
}

static TwAppShell *launch(const char *setting) {
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_TEST_DATA "/quick.ini", &error) &&
                 tw_recipe_assign(&recipe, 1, setting, &error));
    const TwAppShellDef def = {"data", .recipe = &recipe,
                               .engine = {.threads = 1, .test_every_edge = true}, .paused = true};
    TwAppShell *shell = tw_app_shell_create(&def, &error);
    assert_works(shell != NULL);
    assert(shell);
    tw_recipe_free(&recipe);
    await_run(shell, 1, 0);
    return shell;
}

static void quit(TwAppShell *shell) {
    TwError error;
    assert_works(tw_app_shell_destroy(shell, &error));
}

static TwEditor *draw_wall(TwAppShell *shell, TwPoint low, TwPoint high) {
    go(shell, "editor");
    TwEditor *editor = shell->ctx.state;
    TwPoint corners[4];
    tw_zone_corners((TwBounds){low, high}, corners);
    assert_true(tw_arena_add_wall(&editor->edit.arena, corners, 4, &(TwError){""}));
    tw_arena_edit_commit(&editor->edit);
    return editor;
}

static void count_file(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
}

static int saved_arenas(const char *root) {
    int count = 0;
    tw_folder_list(tw_path_join(root, "arenas").text, count_file, &count, &(TwError){""});
    return count;
}

static void a_drawing_is_saved_before_another_replaces_it(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=open");
    const TwPath other = tw_path_join(TW_SOURCE_DIR, "assets/arenas/open.ini");
    for (int way = 0; way < 3; way++) {
        draw_wall(shell, (TwPoint){1, 1}, (TwPoint){4, 4});
        if (way < 2) {
            tw_app_shell_key(shell, way ? "R" : "N");
        } else {
            tw_app_shell_drop(shell, &other, 1);
        }
        assert_int_equal(saved_arenas("data"), way + 1);
    }
    const TwArena *arena = &((TwEditor *)shell->ctx.state)->edit.arena;
    assert_false(draw_wall(shell, (TwPoint){1, 1}, (TwPoint){arena->width - 1, arena->height - 1})
                     ->edit.usable);
    quit(shell);
    assert_int_equal(saved_arenas("data"), 4);
}

static void quitting_tells_of_a_drawing_that_the_data_folder_refuses(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=open");
    write_text("data/arenas", "a file, where the folder should be");
    draw_wall(shell, (TwPoint){1, 1}, (TwPoint){4, 4});
    tw_app_shell_key(shell, "Ctrl+Q");
    assert_false(shell->quitting);
    assert_mentions(shell->notice.text, "arena");
    tw_app_shell_key(shell, "Ctrl+Q");
    assert_true(shell->quitting);
    assert_true(tw_path_remove_tree("data/arenas"));
    quit(shell);
    assert_int_equal(saved_arenas("data"), 1);
}

static void an_unusable_drawing_opens_again(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=open");
    draw_wall(shell, (TwPoint){1, 1}, (TwPoint){139, 79});
    const TwEditor *editor = draw_wall(shell, (TwPoint){1, 1}, (TwPoint){9, 1});
    assert_mentions(editor->edit.fault.message, "no area");
    const TwArena drawn = editor->edit.arena;
    quit(shell);

    shell = launch("arena=open");
    go(shell, "editor");
    editor = shell->ctx.state;
    click(shell, "open");
    const TwMenuItem saved = shell->ui.menu.items[shell->ui.menu.count - 1];
    const TwPath path = tw_path_join(saved.value, "");
    click(shell, tw_format("menu.%s", saved.label).text);
    pass(shell);
    assert_true(tw_arena_same_walls(&editor->edit.arena, &drawn));
    tw_app_shell_key(shell, "N");
    tw_app_shell_drop(shell, &path, 1);
    assert_true(tw_arena_same_walls(&editor->edit.arena, &drawn));
    assert_false(editor->edit.usable);
    quit(shell);
}

static void the_window_tells_of_files_that_change_under_it(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=open");
    for (uint32_t saves = 1; saves <= 2; saves++) {
        if (saves == 2) {
            write_text(tw_path_join(shell->session.view.folder.text, "gunners.txt").text, "mine");
        }
        tw_app_shell_key(shell, "S");
        for (const double deadline = tw_clock_now() + 120; shell->session.view.saves < saves;
             pass(shell)) {
            assert_true(tw_clock_now() < deadline);
            tw_clock_sleep(0.005);
        }
    }
    assert_mentions(shell->notice.text, "gunners.txt was changed");
    quit(shell);
}

static void a_new_population_has_the_changed_settings(void **state) {
    (void)state;
    TwAppShell *shell = launch("population=6");
    assert_true(tw_session_change(&shell->session, (const char *[]){"population=9"}, 1));
    tw_app_shell_key(shell, "R");
    tw_app_shell_key(shell, "Return");
    await_run(shell, 2, 0);
    assert_int_equal(shell->ctx.evolution->populations[TW_DRIVER].size, 9);
    quit(shell);
}

static void training_here_replaces_every_arena(void **state) {
    (void)state;
    TwAppShell *shell = launch("arenas=3");
    const TwEditor *editor = draw_wall(shell, (TwPoint){1, 1}, (TwPoint){4, 4});
    tw_app_shell_key(shell, "T");
    await_run(shell, 1, 2);
    const TwRecipe *recipe = &shell->ctx.evolution->recipe;
    const TwSettings settings = tw_recipe_settings(recipe, TW_MAX_GENERATIONS);
    assert_int_equal(settings.arenas, 1);
    assert_true(tw_arena_same_walls(tw_recipe_arena(recipe, settings.arena), &editor->edit.arena));
    quit(shell);
}

static void the_files_that_are_dropped_are_the_ones_that_load(void **state) {
    (void)state;
    TwAppShell *shell = launch("population=6");
    TwError error;
    assert_works(tw_folder_make("run", &error));
    for (const char *const *name = (const char *[]){"run.ini", "drivers.txt", "gunners.txt", NULL};
         *name; name++) {
        copy_file(tw_path_join(TW_SOURCE_DIR "/populations/classic", *name).text,
                  tw_path_join("run", *name).text);
    }
    copy_file(TW_SOURCE_DIR "/populations/essay-1/drivers.txt", "run/gen100-drivers.txt");
    copy_file("run/gen100-drivers.txt", "run/drivers-old.txt");
    static const TwPath unclear[][2] = {{{"run/drivers-old.txt"}, {"run/gunners.txt"}},
                                        {{"run/gunners.txt"}, {"run/drivers-old.txt"}},
                                        {{"run/drivers.txt"}, {"run/gen100-drivers.txt"}}};
    for (size_t i = 0; i < TW_COUNT(unclear); i++) {
        shell->notice = (TwNotice){0};
        tw_app_shell_drop(shell, unclear[i], 2);
        assert_mentions(shell->notice.text, "names end in");
    }
    copy_file(TW_SOURCE_DIR "/populations/essay-1/gunners.txt", "run/gunners.txt");
    tw_app_shell_drop(shell, (TwPath[]){{"run/gen100-drivers.txt"}, {"run/gunners.txt"}}, 2);
    await_run(shell, 2, 0);
    TwEvolution wanted = {0};
    assert_works(tw_folder_make("wanted", &error));
    copy_file("run/gen100-drivers.txt", "wanted/drivers.txt");
    copy_file("run/gunners.txt", "wanted/gunners.txt");
    assert_works(tw_run_folder_load(&wanted, "wanted", &error));
    const TwPopulation *drivers = &wanted.populations[TW_DRIVER];
    assert_memory_equal(tw_population_genome(&shell->ctx.evolution->populations[TW_DRIVER], 0),
                        tw_population_genome(drivers, 0), drivers->gene_count * sizeof(float));
    assert_true(shows(shell, "population files") && !shows(shell, "seed"));
    tw_evolution_free(&wanted);
    quit(shell);
}

static void no_two_crews_have_the_same_label(void **state) {
    (void)state;
    TwAppShell *shell = launch("population=6");
    shell->session.folders.bundled = tw_path_join(TW_SOURCE_DIR, "populations");
    go(shell, "teams");
    click(shell, "crew.0");
    const TwMenu *menu = &shell->ui.menu;
    assert_true(menu->count > 1 + tw_builtin_crew_count());
    for (size_t i = 0; i < menu->count; i++) {
        for (size_t other = 0; other < i; other++) {
            assert_string_not_equal(menu->items[i].label, menu->items[other].label);
        }
    }
    quit(shell);
}

static void the_open_run_is_known_however_its_path_is_spelled(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=open");
    const char *name = tw_path_name(shell->session.view.folder.text);
    assert_true(tw_session_has_open(&shell->session, tw_path_join("data/../data/runs", name).text));
    assert_false(tw_session_has_open(&shell->session, tw_path_join("data", name).text));
    quit(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_drawing_is_saved_before_another_replaces_it),
        scratch_test(quitting_tells_of_a_drawing_that_the_data_folder_refuses),
        scratch_test(a_new_population_has_the_changed_settings),
        scratch_test(the_open_run_is_known_however_its_path_is_spelled),
        scratch_test(training_here_replaces_every_arena),
        scratch_test(an_unusable_drawing_opens_again),
        scratch_test(the_window_tells_of_files_that_change_under_it),
        scratch_test(the_files_that_are_dropped_are_the_ones_that_load),
        scratch_test(no_two_crews_have_the_same_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
