/* Two windows on one data folder, a data folder that takes nothing, and what the user is told. */
#include <signal.h>
#include <sys/resource.h>

#include "app/live.h"
#include "app/model/earlier_campaign.h"
#include "app/survival/survival_state.h"
#include "store/crowd_file.h"
#include "store/run_folder.h"

static void pass(TwAppShell *shell) {
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
}

static void keep(TwAppShell *shell, const char *crew, const char *name) {
    const TwCard card = card_of(crew, name);
    TwError error;
    assert_works(tw_garage_add(&shell->garage, &card, &error));
}

static TwCard *first(const TwAppShell *shell) {
    return &card_at(shell, 0)->card;
}

static void change(TwAppShell *shell, const char *name, uint32_t hull, uint32_t more_wins) {
    TwCard card = *first(shell);
    TwError error;
    assert_works(!name || tw_card_rename(&card, name, &error));
    card.hull = hull ? hull : card.hull;
    card.wins += more_wins;
    tw_garage_change(&shell->garage, card_at(shell, 0), &card);
}

static void two_windows_change_one_tank(void **state) {
    (void)state;
    TwAppShell *one = launch();
    keep(one, "champion", "Rex");
    TwAppShell *other = launch();
    other->notice = (TwNotice){0}; /* that the first window has the last run open */
    change(one, "Max", 0, 1);
    change(other, NULL, 0x123456, 2);
    change(one, NULL, 0, 4);
    play_until(other, first(other)->measured) {
    }
    assert_string_equal(other->notice.text, "");
    leave(other);
    leave(one);

    one = launch();
    assert_string_equal(first(one)->crew.name, "Max");
    assert_int_equal(first(one)->hull, 0x123456);
    assert_int_equal(first(one)->wins, 7);
    assert_true(first(one)->measured);
    leave(one);
}

static void two_windows_keep_and_delete(void **state) {
    (void)state;
    TwError error;
    TwAppShell *one = launch();
    TwAppShell *other = launch();
    keep(one, "champion", "Rex");
    keep(other, "ace", "Ada");
    play_until(other, cards_in(other) == 2) {
    }
    play_until(one, cards_in(one) == 2) {
    }
    assert_string_equal(other->garage.tanks[other->garage.chosen].card.crew.name, "Ada");

    assert_works(tw_garage_delete(&one->garage, one->garage.bred + 1, &error));
    change(other, "Bea", 0, 1);
    play_until(other, cards_in(other) == 1) {
    }
    assert_works(tw_garage_restore(&one->garage, &error));
    assert_string_equal(card_at(one, 1)->card.crew.name, "Bea");
    assert_int_equal(card_at(one, 1)->card.wins, 1);

    assert_works(tw_garage_delete(&one->garage, one->garage.bred, &error) &&
                 tw_garage_delete(&other->garage, other->garage.bred, &error));
    tw_session_rename(&other->session, one->session.view.folder.text, "Mine");
    play_until(one, strcmp(one->session.tank.card.crew.name, "Mine") == 0) {
    }
    leave(other);
    leave(one);
}

static void preferences_are_saved_as_they_change_and_merged(void **state) {
    (void)state;
    TwAppShell *one = launch();
    TwAppShell *other = launch();
    one->preferences.mute = true;
    pass(one);
    other->preferences.tracks = true;
    pass(other);
    TwPreferences saved;
    TwError error;
    assert_works(tw_preferences_load(&saved, "preferences.ini", &error));
    assert_true(saved.mute && saved.tracks);
    one->preferences.width = 999;
    play_until(one, tw_preferences_load(&saved, "preferences.ini", &error) && saved.width == 999) {
    }
    leave(one);
    leave(other);
    assert_works(tw_preferences_load(&saved, "preferences.ini", &error));
    assert_true(saved.mute && saved.tracks && saved.width == 999);
}

/* No file can grow, but folders can still be made. */
static void fill_disk(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Files are where the folders should be. */
static void block_folders(bool blocked) {
    static const char *const NAMES[] = {"runs", "garage", "crowds", "names", "parents"};
    for (size_t i = 0; i < TW_COUNT(NAMES); i++) {
        if (blocked) {
            write_text(NAMES[i], "");
        } else {
            assert_true(tw_path_remove_tree(NAMES[i]));
        }
    }
}

static uint32_t saved_generations(const char *folder) {
    TwEvolution saved;
    TwError error;
    assert_works(tw_run_folder_load(&saved, folder, &error));
    const uint32_t generations = saved.history.generations;
    tw_evolution_free(&saved);
    return generations;
}

static void note_crowd(void *count, const char *name) {
    *(int *)count += tw_crowd_folder_holds_crowd(tw_path_join("crowds", name).text);
}

static void all_waits_and_is_saved_later(void (*fail_disk)(bool)) {
    fail_disk(true);
    TwAppShell *shell = launch();
    TwSession *session = &shell->session;
    train_to(shell, 2);
    const TwPath parent = session->view.folder;
    tw_session_rename(session, parent.text, "First");
    assert_true(tw_session_fork(session, 1, NULL, 0));
    play_until(shell, session->view.run_number == 2) {
    }
    train_to(shell, 3);
    const TwPath fork = session->view.folder;
    keep(shell, "champion", "Rex");
    change(shell, "Max", 0, 1);
    TwEarlierWins campaign = {0};
    tw_earlier_add(&campaign, (TwEarlierWins){.by_hand = 1}, &session->folders);
    shell->preferences.mute = true;
    go(shell, "survival");
    pass(shell);
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, "survival", &error));
    tw_app_shell_go(shell, (TwDestination){"survival", .recipe = &recipe, .seed = 1});
    tw_recipe_free(&recipe);
    shell->notice.text[0] = '\0'; /* that of the fork may not have faded yet */
    check_sizes(shell);
    const bool shown = shows(shell, "Cannot save");
    tw_app_shell_quit(shell);
    const TwNotice warning = shell->notice;
    const bool quitting = shell->quitting;

    fail_disk(false);
    assert_true(shown && !quitting);
    assert_mentions(warning.text, "the run First");
    assert_mentions(warning.text, tw_path_name(fork.text));
    assert_mentions(warning.text, "the tank First");
    assert_mentions(warning.text, "the tank Max");
    assert_mentions(warning.text, "the crowd");
    assert_true(fail_disk != fill_disk ||
                (strstr(warning.text, "campaign") && strstr(warning.text, "preferences")));
    play_until(shell, session->folders.saving.count == 0) {
    }
    pass(shell);
    assert_false(shows(shell, "Cannot save"));
    assert_true(saved_generations(parent.text) >= 2 && saved_generations(fork.text) >= 3);
    assert_string_equal(tw_data_folder_title(&session->folders, parent.text).text, "First");
    int crowds = 0;
    assert_works(tw_folder_list("crowds", note_crowd, &crowds, &error));
    assert_int_equal(crowds, 2);
    leave(shell);

    shell = launch();
    assert_string_equal(first(shell)->crew.name, "Max");
    assert_int_equal(first(shell)->wins, 1);
    assert_true(shell->preferences.mute);
    assert_works(tw_earlier_load(&campaign, &shell->session.folders, &error));
    assert_int_equal(campaign.by_hand, 1);
    leave(shell);
}

static void a_full_disk_loses_nothing(void **state) {
    (void)state;
    all_waits_and_is_saved_later(fill_disk);
}

static void folders_that_cannot_be_made_lose_nothing(void **state) {
    (void)state;
    all_waits_and_is_saved_later(block_folders);
}

static void unsaved_runs_and_crowds_can_be_gone_back_to(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    TwSession *session = &shell->session;
    const TwPath run = session->view.folder;
    go(shell, "survival");
    const TwPath crowd = tw_path_of(tw_survival_run_folder(tw_crowd_player_of(&shell->ctx)->run));
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, "survival", &error));

    fill_disk(true);
    train_to(shell, 3);
    tw_app_shell_key(shell, "X");
    const bool guns = tw_crowd_player_of(&shell->ctx)->crowd->settings.survival.guns;
    tw_app_shell_go(shell, (TwDestination){"survival", .recipe = &recipe, .seed = 1});
    tw_app_shell_go(shell, (TwDestination){"survival", .path = crowd.text});
    const bool guns_again = tw_crowd_player_of(&shell->ctx)->crowd->settings.survival.guns;
    tw_session_new(session, &session->recipe, 2);
    play_until(shell, session->view.run_number == 2) {
    }
    const bool loaded = tw_session_load(session, run.text);
    fill_disk(false);

    assert_true(loaded && guns == guns_again && guns != recipe.first.survival.guns);
    play_until(shell, session->view.run_number == 3) {
    }
    tw_recipe_free(&recipe);
    leave(shell);
    assert_true(saved_generations(run.text) >= 3);
}

static void quitting_warns_again_of_more_to_lose(void **state) {
    (void)state;
    block_folders(true);
    TwAppShell *shell = launch();
    tw_app_shell_quit(shell);
    assert_true(shell->quitting); /* nothing has been bred */
    keep(shell, "champion", "Rex");
    tw_app_shell_quit(shell);
    assert_false(shell->quitting);
    keep(shell, "ace", "Ada");
    tw_app_shell_quit(shell);
    assert_false(shell->quitting);
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 3600);
    tw_app_shell_quit(shell);
    assert_false(shell->quitting); /* that warning is long forgotten */
    tw_app_shell_quit(shell);
    assert_true(shell->quitting);
    TwError error;
    assert_refused(tw_app_shell_destroy(shell, &error), "the tank Rex, the tank Ada");
}

static void an_imported_population_outlasts_training_unsaved(void **state) {
    (void)state;
    block_folders(true);
    TwAppShell *shell = launch();
    copy_file(TW_SOURCE_DIR "/populations/essay-1/drivers.txt", "pair/drivers.txt");
    copy_file(TW_SOURCE_DIR "/populations/essay-1/gunners.txt", "pair/gunners.txt");
    write_text("pair/run.ini", "steps = 5\nplayoff_steps = 5\nexam_every = 0\n");
    const uint32_t imported = saved_generations("pair");
    assert_true(tw_session_load(&shell->session, "pair"));
    play_until(shell, shell->session.view.run_number == 2) {
    }
    train_to(shell, imported + 1);
    const TwPath folder = shell->session.view.folder;
    block_folders(false);
    leave(shell);
    assert_true(tw_path_exists(
        tw_path_join(folder.text, tw_format("waypoints/%08u.tw", imported).text).text));
}

static void the_last_tank_is_found_without_its_record(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    train_to(shell, 2);
    const TwPath folder = shell->session.view.folder;
    leave(shell);
    assert_true(tw_path_remove_tree(tw_path_join(folder.text, "run.ini").text));
    shell = launch();
    assert_string_equal(shell->session.view.folder.text, folder.text);
    leave(shell);
}

static TwBox box_of(const TwAppShell *shell, const char *name) {
    for (size_t i = 0; i < shell->ui.widget_count; i++) {
        if (strcmp(shell->ui.widgets[i].name, name) == 0) {
            return shell->ui.widgets[i].box;
        }
    }
    fail_msg("no widget is called %s", name);
    return (TwBox){0};
}

static void enter_name(TwAppShell *shell, const char *name) {
    for (size_t i = 0; i < TW_CARD_NAME_MAX; i++) {
        tw_app_shell_key(shell, "Backspace");
    }
    tw_field_type(&shell->ui.field, name);
    tw_app_shell_key(shell, "Return");
    pass(shell);
}

static void an_alarm_leaves_the_field_free_and_ends_with_its_cause(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    tw_app_shell_key(shell, "K");
    click(shell, "card-name");
    enter_name(shell, " ");
    assert_true(shell->notice.alarm && shell->notice.text[0]);
    const TwBox notice = box_of(shell, "notice");
    assert_false(tw_boxes_overlap(notice, box_of(shell, "card-name")));
    click(shell, "card-name");
    assert_true(shell->notice.text[0]);
    enter_name(shell, "Rex");
    assert_string_equal(shell->notice.text, "");

    tw_app_shell_key(shell, "Ctrl+Z");
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 60);
    assert_mentions(shell->notice.text, "no tank has been deleted");
    click(shell, "Hull.4");
    assert_string_equal(shell->notice.text, "");

    tw_notice_alarm(&shell->notice, &(TwError){"unasked"});
    pass(shell);
    click(shell, "Hull.5");
    assert_string_equal(shell->notice.text, "unasked");
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 60);
    assert_string_equal(shell->notice.text, "");
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_windows_change_one_tank),
        scratch_test(two_windows_keep_and_delete),
        scratch_test(preferences_are_saved_as_they_change_and_merged),
        scratch_test(a_full_disk_loses_nothing),
        scratch_test(folders_that_cannot_be_made_lose_nothing),
        scratch_test(unsaved_runs_and_crowds_can_be_gone_back_to),
        scratch_test(quitting_warns_again_of_more_to_lose),
        scratch_test(an_imported_population_outlasts_training_unsaved),
        scratch_test(the_last_tank_is_found_without_its_record),
        scratch_test(an_alarm_leaves_the_field_free_and_ends_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
