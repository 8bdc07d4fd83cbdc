/* Every screen at every size, for runs of every kind, and under a user who clicks at random. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/frames.h"
#include "app/lab/panels.h"
#include "app/parts/parts.h"
#include "app/shell/app_shell.h"
#include "app/still.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "platform/path.h"
#include "store/arena_file.h"
#include "store/recipe_file.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "view/brain.h"

/* Clicks each widget whose name starts so, and checks what that brings up. */
static void check_tabs(TwAppShell *shell, const char *prefix) {
    for (size_t i = 0; i < shell->ui.widget_count; i++) {
        if (strncmp(shell->ui.widgets[i].name, prefix, strlen(prefix)) == 0) {
            click_at(shell, middle_of(shell, &shell->ui.widgets[i]));
            check_sizes(shell);
        }
    }
}

static void no_text_is_clipped_or_overlaps(void **state) {
    (void)state;
    static const char *const runs[] = {"scoring=shared",
                                       "network=single hidden=8 arena=small",
                                       "hidden=16 symmetry=off tanks=6 arena=open",
                                       "neurons=feedforward network=single hidden=16",
                                       "battle_senses=on scoring=battles battle_steps=20",
                                       "neurons=reflex network=single hidden=2",
                                       (FIGHTER)};
    for (size_t run = 0; run < TW_COUNT(runs); run++) {
        TwAppShell *shell = still_shell(runs[run], 12);
        for (size_t i = 0; tw_screen_name(i); i++) {
            go(shell, tw_screen_name(i));
            check_sizes(shell);
            if (run + 1 == TW_COUNT(runs)) {
                tw_app_shell_key(shell, "H");
                click(shell, "help.keys");
                check_sizes(shell);
                check_touch_sizes(shell);
            }
        }
        go(shell, "steer");
        check_sizes(shell);
        check_tabs(shell, "group.");
        check_tabs(shell, "mode.");
        for (const char *const *key = (const char *[]){"I", "B", "H", NULL}; *key; key++) {
            tw_app_shell_key(shell, *key);
            check_sizes(shell);
        }
        assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
    }
}

static void a_run_of_battles_shows_its_battle_exam(void **state) {
    (void)state;
    TwAppShell *shell = still_shell(FIGHTER, 2);
    for (const char *const *screen = (const char *[]){"timeline", "charts", NULL}; *screen;
         screen++) {
        go(shell, *screen);
        check_sizes(shell);
        assert_true(shows(shell, "Battle exam: wins") && shows(shell, "Battle exam: rating"));
        assert_false(shows(shell, "Steering exam") || shows(shell, "no exam yet"));
    }
    assert_true(shows(shell, "the veteran's is 1500"));
    go(shell, "brain");
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    TwBrain brain;
    assert_true(tw_chosen_brain(&shell->ctx, TW_GUNNER, &brain));
    for (uint32_t input = 0; input < brain.network.inputs; input++) {
        assert_true(shows(shell, tw_brain_name(&brain, input).text));
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void crews_that_are_built_on_the_veteran_show_its_rules(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    shell->preferences.beside = true;
    for (const char *const *name =
             (const char *[]){"charger", "ambusher", "dodger", "sniper", "circler", NULL};
         *name; name++) {
        TwCrew crew;
        TwTeams teams = {0};
        assert_true(tw_crew_builtin(*name, &crew));
        tw_teams_add(&teams, 0, &crew, 1);
        tw_teams_add(&teams, 1, &crew, 1);
        assert_true(tw_show_battle(
            &shell->ctx,
            tw_session_battle(&shell->session, tw_session_rules(&shell->session, TW_RULES_IN_FULL),
                              tw_exam_arenas()),
            &teams, false));
        tw_app_shell_go(shell, shell->ctx.destination);
        check_sizes(shell);
        assert_true(shows(shell, "drives to a waypoint"));
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void long_histories_cost_no_more_to_draw(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 2);
    TwHistory *history = &shell->session.view.evolution.history;
    const TwHistoryRow row = history->rows[0];
    go(shell, "charts");
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        while (history->generations < (i ? 100000 : 1000)) {
            tw_history_add_row(history, &row);
        }
        check_sizes(shell);
        sizes[i] = shell->canvas.data_size;
    }
    assert_true(sizes[1] < 2 * sizes[0]);
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void a_paused_window_paints_nothing(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 2);
    shell->ctx.transport.paused = true;
    for (size_t i = 0; tw_screen_name(i); i++) {
        go(shell, tw_screen_name(i));
        for (int frame = 0; frame < 3; frame++) {
            tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 1);
            const bool still = !tw_app_shell_paint(shell);
            assert_true(frame == 1 || still == (frame == 2));
        }
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void a_screen_that_is_opened_again_shows_the_latest_generation(void **state) {
    (void)state;
    static const char *const screens[] = {"generation", "timeline"};
    TwAppShell *shell = still_shell("arena=maze", 2);
    for (size_t i = 0; i < TW_COUNT(screens); i++) {
        go(shell, screens[i]);
        tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0.2);
        for (uint32_t bred = 0; bred < 2; bred++) {
            go(shell, "arena");
            evolve(&shell->session.view.evolution, bred);
            go(shell, screens[i]);
            tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
            assert_int_equal(shell->ctx.view->playback->step == 0, bred);
        }
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void the_essay_level_is_finer_than_an_exam(void **state) {
    (void)state;
    TwEvolution evolution = small_run(1, "exam_fights=2");
    TwReferenceExam reference = {0};
    const TwExam *level = tw_reference_exam_read(&reference, &evolution, true);
    assert(level);
    assert_int_equal(lround(pow(level->aiming.sd / level->aiming.se, 2)), 16);
    tw_job_end(&reference.job);
    tw_evolution_free(&evolution);
}

/* Only a screen's own keys, and those of a tank, may hide a common one. */
static void no_two_actions_share_a_key(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    for (size_t i = 0; tw_screen_name(i); i++) {
        go(shell, tw_screen_name(i));
        TwContext common = shell->ctx;
        const unsigned features = tw_features(&common);
        while (strcmp(common.keys->title, "Screens") != 0) {
            common.keys++;
        }
        for (const TwKeyGroup *group = shell->keys; group->title; group++) {
            for (const TwAction *action = group->actions; action < group->actions + group->count;
                 action++) {
                const TwContext *scope = group < common.keys ? &shell->ctx : &common;
                if (!((group->needs | action->needs) & ~features) &&
                    tw_action_of_key(scope, features, action->key) != action &&
                    (!action->also || tw_action_of_key(scope, features, action->also) != action)) {
                    fail_msg("%s: %s has no key of its own", tw_screen_name(i), action->name);
                }
            }
        }
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void the_first_step_explains_its_lit_sensors(void **state) {
    (void)state;
    TwAppShell *shell = still_shell("arena=maze", 1);
    go(shell, "arena");
    tw_app_shell_key(shell, "B");
    check_sizes(shell);
    assert_true(shows(shell, "Proximity reads 1"));
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0.05);
    assert_false(shows(shell, "Proximity reads 1"));
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

/* Those that could start hours of work, or that take long to encode. */
static bool is_costly(const char *name) {
    return strncmp(name, "set.", 4) == 0 || strstr(name, "record") || strstr(name, "picture") ||
           strstr(name, "bundled") || strcmp(name, "recipe") == 0;
}

static void act_at_random(TwAppShell *shell, TwRandom *random) {
    const TwKeyGroup *group =
        &shell->keys[tw_random_below(random, TW_MAX_KEY_GROUPS - TW_OWN_KEY_GROUPS)];
    const TwAction *action = &group->actions[tw_random_below(random, (uint32_t)group->count)];
    const TwWidget *widget =
        &shell->ui.widgets[tw_random_below(random, (uint32_t)shell->ui.widget_count)];
    assert(widget);
    const uint32_t choice = tw_random_below(random, 8);
    if (choice < 2 && !is_costly(action->name)) {
        tw_app_shell_key(shell, action->key);
    } else if (choice < 7 && !is_costly(widget->name) && !shows(shell, "Load a run")) {
        click_at(shell, middle_of(shell, widget));
    } else {
        const int width = 1 + (int)tw_random_below(random, 1500);
        const int height = 1 + (int)tw_random_below(random, 900);
        tw_app_shell_frame(shell, width, height,
                           (TwPointer){{(float)width / 3, (float)height / 2}, .wheel = 3}, 0.1);
        tw_app_shell_paint(shell);
    }
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0.05);
}

static void random_use_leaves_a_run_that_opens(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_TEST_DATA "/quick.ini", &error));
    const TwAppShellDef def = {
        .data_folder = ".", .recipe = &recipe, .engine = {.threads = 1, .test_every_edge = true}};
    TwAppShell *shell = tw_app_shell_create(&def, &error);
    if (!shell) {
        fail_msg("%s", error.message);
        return;
    }
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    const char *asked = getenv("TW_TEST_ACTIONS");
    TwRandom random = {1};
    for (long choice = asked ? strtol(asked, NULL, 10) : 500; choice > 0; choice--) {
        act_at_random(shell, &random);
    }
    const TwPath folder = shell->session.view.folder;
    assert_works(tw_app_shell_destroy(shell, &error));
    TwRun *run = tw_run_open(folder.text, &error);
    assert_works(run != NULL);
    tw_run_close(run);
    tw_recipe_free(&recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_is_clipped_or_overlaps),
        cmocka_unit_test(long_histories_cost_no_more_to_draw),
        cmocka_unit_test(a_paused_window_paints_nothing),
        cmocka_unit_test(a_run_of_battles_shows_its_battle_exam),
        cmocka_unit_test(crews_that_are_built_on_the_veteran_show_its_rules),
        cmocka_unit_test(a_screen_that_is_opened_again_shows_the_latest_generation),
        cmocka_unit_test(the_essay_level_is_finer_than_an_exam),
        cmocka_unit_test(no_two_actions_share_a_key),
        cmocka_unit_test(the_first_step_explains_its_lit_sensors),
        scratch_test(random_use_leaves_a_run_that_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
