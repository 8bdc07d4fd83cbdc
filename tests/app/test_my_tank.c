/* The player's tank is one thing, with one name and one set of figures. */
#include "app/live.h"
#include "app/play/battle_tab.h"
#include "app/watch/watch.h"
#include "store/run_folder.h"
#include "store/zip.h"

#define RELEASED TW_TEST_DATA "/release-2/data"
#define RELEASED_RUN "runs/fighter-20270102-061718"

static const char ODD_NAME[] = "Zoë's \"best\" = #1 ; [x]";

static const char *open_folder(const TwAppShell *shell) {
    return shell->session.view.folder.text;
}

static void await_other_than(TwAppShell *shell, TwPath folder) {
    play_until(shell, strcmp(open_folder(shell), folder.text) != 0 &&
                          shell->ctx.evolution->history.generations > 0) {
    }
    assert_false(shell->notice.alarm);
    shell->notice = (TwNotice){0}; /* which may lie over other text */
}

static void press_for_another_run(TwAppShell *shell, const char *key) {
    const TwPath before = shell->session.view.folder;
    tw_app_shell_key(shell, key);
    await_other_than(shell, before);
}

static TwAppShell *launch_named(const char *name) {
    TwAppShell *shell = launch();
    train_to(shell, 3);
    tw_session_flush(&shell->session);
    tw_session_poll(&shell->session);
    tw_session_rename(&shell->session, open_folder(shell), name);
    return shell;
}

static void no_other_run_becomes_my_tank(void **state) {
    (void)state;
    TwAppShell *shell = launch_named("Rex");
    const TwPath mine = shell->session.view.folder;
    for (int way = 0; way < 3; way++) {
        assert_true(way == 0   ? tw_session_load(&shell->session, TW_SOURCE_DIR "/populations/ace")
                    : way == 1 ? tw_session_fork(&shell->session, 2, NULL, 0)
                               : tw_session_new(&shell->session, &shell->session.recipe, 7));
        await_other_than(shell, mine);
        if (way < 2) {
            assert_string_equal(shell->session.tank.card.crew.name, way ? "Rex, fork" : "ace");
        }
        check_sizes(shell);
        assert_true(shows(shell, "Back to my tank"));
        press_for_another_run(shell, "Shift+R");
        assert_string_equal(open_folder(shell), mine.text);
    }
    assert_true(tw_session_fork(&shell->session, 2, NULL, 0));
    await_other_than(shell, mine);
    const TwPath fork = shell->session.view.folder;
    leave(shell);

    shell = launch();
    assert_string_equal(open_folder(shell), mine.text);
    assert_true(tw_session_load(&shell->session, fork.text));
    await_other_than(shell, mine);
    click(shell, "adopt");
    leave(shell);
    shell = launch();
    assert_string_equal(open_folder(shell), fork.text);
    assert_string_equal(shell->garage.tanks[0].file.text, fork.text);
    leave(shell);
}

static bool starts_paused(bool then) {
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_TEST_DATA "/quick-fighter.ini", &error));
    TwAppShell *shell = tw_app_shell_create(
        &(TwAppShellDef){".", .resumes = true, .recipe = &recipe, .engine.threads = 1}, &error);
    tw_recipe_free(&recipe);
    assert_works(shell != NULL);
    const bool paused = shell && shell->session.paused;
    if (shell) {
        tw_session_pause(&shell->session, then);
        leave(shell);
    }
    return paused;
}

static void a_pause_is_remembered_but_not_the_option(void **state) {
    (void)state;
    leave(launch_named("Rex"));
    assert_true(starts_paused(false));
    leave(launch());
    assert_false(starts_paused(true));
    assert_true(starts_paused(true));
}

static void r_asks_first_and_is_a_rematch_in_a_battle(void **state) {
    (void)state;
    TwAppShell *shell = launch_named("Rex");
    const TwPath rex = shell->session.view.folder;
    go(shell, "garage");
    click(shell, "send");
    const TwBattleTab *tab = shell->ctx.state;
    const uint32_t battles = tab->shown;
    tw_app_shell_key(shell, "R");
    assert_int_equal(tab->shown, battles + 1);
    assert_null(shell->ctx.dialog.name);

    go(shell, "watch");
    tw_app_shell_key(shell, "R");
    check_sizes(shell);
    click(shell, "cancel");
    assert_string_equal(tw_session_my_tank(&shell->session), rex.text);
    assert_true(tw_session_has_my_tank_open(&shell->session));
    tw_app_shell_key(shell, "R");
    press_for_another_run(shell, "Return");
    assert_string_equal(tw_session_my_tank(&shell->session), open_folder(shell));

    /* The old one is in the garage, where it can be deleted, brought back and taken up again. */
    go(shell, "garage");
    play_until(shell, shell->garage.bred == 2) {
    }
    check_sizes(shell);
    click(shell, "kept.0");
    click(shell, "delete-tank");
    assert_mentions(shell->notice.text, "in use");
    click(shell, "kept.1");
    click(shell, "delete-tank");
    assert_false(tw_path_exists(rex.text));
    click(shell, "undo");
    press_for_another_run(shell, "B");
    assert_string_equal(tw_session_my_tank(&shell->session), rex.text);
    assert_string_equal(shell->session.tank.card.crew.name, "Rex");
    leave(shell);
}

static void name_and_colours_travel_with_the_run(void **state) {
    (void)state;
    TwAppShell *shell = launch_named(ODD_NAME);
    const TwPath mine = shell->session.view.folder;
    TwError error;
    go(shell, "garage");
    click(shell, "Hull.4");
    tw_app_shell_key(shell, "L");
    assert_string_equal(shell->session.folders.runs[0].title.text, ODD_NAME);
    TwCard card;
    assert_works(tw_crew_load_card(&card, tw_format("%s@2", mine.text).text, &error));
    assert_string_equal(card.crew.name, ODD_NAME);
    assert_int_equal(card.hull, TW_CARD_PALETTE[4]);

    assert_works(tw_zip_folder(mine.text, "download", "run.zip", &error));
    drop(shell, "run.zip");
    await_other_than(shell, mine);
    assert_string_equal(shell->session.tank.card.crew.name, ODD_NAME);
    assert_int_equal(shell->session.tank.card.hull, TW_CARD_PALETTE[4]);
    leave(shell);
}

static void assert_same_figures(const TwCard *a, const TwCard *b) {
    assert_true(a->measured && b->measured);
    assert_near(a->rating, b->rating, 0);
    assert_near(a->range, b->range, 0);
    assert_near(a->accuracy, b->accuracy, 0);
    assert_near(a->moving, b->moving, 0);
}

/* A run's sensor ranges are part of its tank. */
static void a_tank_has_the_same_figures_everywhere(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    assert_true(tw_session_change(&shell->session, (const char *[]){"vision_range=40"}, 1));
    train_to(shell, 12);
    tw_session_flush(&shell->session);
    tw_session_poll(&shell->session);
    const uint32_t latest = shell->ctx.evolution->history.generations;
    play_until(shell, tw_shown_tank(&shell->ctx)->card.measured &&
                          tw_shown_tank(&shell->ctx)->generation == latest) {
    }
    const TwCard shown = tw_shown_tank(&shell->ctx)->card;
    const TwFormatted rating = tw_format("%.0f", shown.rating);
    static const char *const screens[] = {"watch", "coach", "garage"};
    for (size_t i = 0; i < TW_COUNT(screens); i++) {
        go(shell, screens[i]);
        tw_app_shell_key(shell, i == 0 ? "C" : "");
        check_sizes(shell);
        assert_true(shows(shell, rating.text));
    }
    tw_app_shell_key(shell, "K");
    play_until(shell, card_at(shell, 0)->card.measured) {
    }
    assert_string_equal(card_at(shell, 0)->card.crew.name,
                        tw_format("Plucky Beetle at %u", latest).text);
    assert_same_figures(&card_at(shell, 0)->card, &shown);
    TwCard of_command;
    TwError error;
    assert_works(tw_crew_load_card(&of_command, open_folder(shell), &error));
    TwJob *job = tw_job_measure(&of_command);
    assert_same_figures(tw_job_result(job, true), &shown);
    tw_job_end(&job);

    /* Once its card is made, the garage shows it without its checkpoint. */
    const TwPath old = shell->session.view.folder;
    assert_true(tw_session_start_afresh(&shell->session));
    await_other_than(shell, old);
    train_to(shell, 2);
    leave(shell);
    write_text(tw_path_join(old.text, TW_CHECKPOINT_NAME).text, "unreadable");
    shell = launch();
    assert_int_equal(shell->garage.bred, 2);
    assert_int_equal(shell->garage.stale_count, 0);
    assert_same_figures(&shell->garage.tanks[1].card, &shown);
    leave(shell);
}

static void the_experiment_goes_on_and_is_introduced(void **state) {
    (void)state;
    TwAppShell *shell = launch_named("Rex");
    tw_app_shell_key(shell, "I");
    check_sizes(shell);
    assert_true(shows(shell, "two tiny neural"));
    tw_app_shell_key(shell, "Escape");
    press_for_another_run(shell, "X");
    const TwPath experiment = shell->session.view.folder;
    check_sizes(shell);
    assert_true(shows(shell, "Evolution is paused") && !shows(shell, "learning right now"));
    click(shell, "introduction");
    go(shell, "charts");
    tw_app_shell_key(shell, "I");
    check_sizes(shell);
    assert_true(shows(shell, "Nobody programmed"));
    leave(shell);

    shell = launch();
    press_for_another_run(shell, "X");
    assert_string_equal(open_folder(shell), experiment.text);
    assert_int_equal(shell->garage.bred, 1);
    leave(shell);
}

static void a_released_name_moves_into_its_run(void **state) {
    (void)state;
    static const char *const files[] = {"checkpoint.tw", "run.ini", "history.csv", "drivers.txt",
                                        "gunners.txt"};
    for (size_t i = 0; i < TW_COUNT(files); i++) {
        copy_file(tw_path_join(RELEASED "/" RELEASED_RUN, files[i]).text,
                  tw_path_join(RELEASED_RUN, files[i]).text);
    }
    write_text("names/" RELEASED_RUN, ODD_NAME);
    TwAppShell *shell = launch();
    assert_mentions(tw_session_my_tank(&shell->session), RELEASED_RUN);
    assert_string_equal(shell->garage.tanks[0].card.crew.name, ODD_NAME);
    assert_int_equal(shell->garage.tanks[0].generation, 20);
    leave(shell);
    TwRunTank tank = {0};
    TwError error;
    assert_works(tw_tank_file_read(&tank, RELEASED_RUN, &error));
    assert_string_equal(tank.card.crew.name, ODD_NAME);
    shell = launch();
    assert_string_equal(shell->session.tank.card.crew.name, ODD_NAME);
    assert_false(tw_path_exists("names/" RELEASED_RUN));
    leave(shell);
}

static void a_bad_tank_file_is_reported_and_left(void **state) {
    (void)state;
    static const char *const bad[][2] = {{"format = 1\nhull = red\n", "tank.ini:2"},
                                         {"format = 1\nnmae = Max\n", "nmae"},
                                         {"format = 2\n", "tank.ini:1"}};
    TwAppShell *shell = launch_named("Rex");
    const TwPath file = tw_path_join(open_folder(shell), TW_TANK_FILE_NAME);
    leave(shell);
    for (size_t i = 0; i < TW_COUNT(bad); i++) {
        write_text(file.text, bad[i][0]);
        shell = launch();
        assert_mentions(shell->notice.text, bad[i][1]);
        tw_session_rename(&shell->session, open_folder(shell), "Max");
        leave(shell);
        TwBuffer left = read_file(file.text);
        assert_string_equal(left.data, bad[i][0]);
        tw_buffer_free(&left);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_other_run_becomes_my_tank),
        scratch_test(a_pause_is_remembered_but_not_the_option),
        scratch_test(r_asks_first_and_is_a_rematch_in_a_battle),
        scratch_test(name_and_colours_travel_with_the_run),
        scratch_test(a_tank_has_the_same_figures_everywhere),
        scratch_test(the_experiment_goes_on_and_is_introduced),
        scratch_test(a_released_name_moves_into_its_run),
        scratch_test(a_bad_tank_file_is_reported_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
