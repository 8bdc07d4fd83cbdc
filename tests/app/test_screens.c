/* Every screen at every size, for runs of every kind, and under a user who clicks at random. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/frames.h"
#include "base/random.h"
#include "store/recipe_file.h"
#include "support/runs.h"
#include "support/scratch.h"

/* Clicks each widget whose name starts so, and checks what that brings up. */
static void check_tabs(TwApp *app, const char *prefix) {
    for (size_t i = 0; i < app->ui.widget_count; i++) {
        if (strncmp(app->ui.widgets[i].name, prefix, strlen(prefix)) == 0) {
            click_at(app, middle_of(app, &app->ui.widgets[i]));
            check_sizes(app);
        }
    }
}

static TwApp *still_app(const char *settings, uint32_t generations) {
    TwEvolution evolution = small_run(1, tw_phrase("exam_fights=2 %s", settings).text);
    evolve(&evolution, generations);
    TwError error;
    TwApp *app = tw_app_create_still(&evolution, &error);
    assert_non_null(app);
    tw_evolution_free(&evolution);
    return app;
}

static void no_text_is_clipped_or_overlaps(void **state) {
    (void)state;
    static const char *const runs[] = {"scoring=shared",
                                       "network=single hidden=8 arena=small",
                                       "hidden=16 symmetry=off tanks=6 arena=open",
                                       "neurons=feedforward network=single hidden=16",
                                       "battle_senses=on scoring=battles battle_steps=20",
                                       "neurons=reflex network=single hidden=2"};
    for (size_t run = 0; run < TW_COUNT(runs); run++) {
        TwApp *app = still_app(runs[run], 12);
        for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
            tw_app_go(app, id);
            check_sizes(app);
        }
        check_tabs(app, "group.");
        check_tabs(app, "mode.");
        for (const char *const *key = (const char *[]){"I", "B", "H", NULL}; *key; key++) {
            tw_app_key(app, *key);
            check_sizes(app);
        }
        assert_true(tw_app_destroy(app, &(TwError){""}));
    }
}

static void long_histories_cost_no_more_to_draw(void **state) {
    (void)state;
    TwApp *app = still_app("arena=maze", 2);
    TwHistory *history = &app->session.view.evolution.history;
    const TwHistoryRow row = history->rows[0];
    tw_app_go(app, TW_SCREEN_CHARTS);
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        while (history->generations < (i ? 100000 : 1000)) {
            tw_history_add_row(history, &row);
        }
        check_sizes(app);
        sizes[i] = app->canvas.data_size;
    }
    assert_true(sizes[1] < 2 * sizes[0]);
    assert_true(tw_app_destroy(app, &(TwError){""}));
}

static void a_paused_window_paints_nothing(void **state) {
    (void)state;
    TwApp *app = still_app("arena=maze", 2);
    app->paused = true;
    for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
        tw_app_go(app, id);
        for (int frame = 0; frame < 3; frame++) {
            tw_app_frame(app, 1024, 600, TW_NO_POINTER, 1);
            const bool still = tw_rect_is_empty(tw_app_paint(app));
            assert_true(frame == 1 || still == (frame == 2));
        }
    }
    assert_true(tw_app_destroy(app, &(TwError){""}));
}

static void a_screen_that_is_opened_again_shows_the_latest_generation(void **state) {
    (void)state;
    static const TwScreenId screens[] = {TW_SCREEN_GENERATION, TW_SCREEN_TIMELINE};
    TwApp *app = still_app("arena=maze", 2);
    for (size_t i = 0; i < TW_COUNT(screens); i++) {
        tw_app_go(app, screens[i]);
        tw_app_frame(app, 1024, 600, TW_NO_POINTER, 0.2);
        for (uint32_t bred = 0; bred < 2; bred++) {
            tw_app_go(app, TW_SCREEN_ARENA);
            evolve(&app->session.view.evolution, bred);
            tw_app_go(app, screens[i]);
            tw_app_frame(app, 1024, 600, TW_NO_POINTER, 0);
            assert_int_equal(app->sideshow.step == 0, bred);
        }
    }
    assert_true(tw_app_destroy(app, &(TwError){""}));
}

static void the_essay_level_is_finer_than_an_exam(void **state) {
    (void)state;
    TwEvolution evolution = small_run(1, "exam_fights=2");
    TwReferenceExam *yardstick = NULL;
    const TwExam *level = tw_reference_exam_read(&yardstick, &evolution, true);
    assert(level);
    assert_int_equal(lround(pow(level->aiming.sd / level->aiming.se, 2)), 16);
    tw_reference_exam_destroy(yardstick);
    tw_evolution_free(&evolution);
}

static void no_two_actions_share_a_key(void **state) {
    (void)state;
    for (size_t i = 0; i < tw_action_count(); i++) {
        assert_ptr_equal(tw_action(tw_action_at(i)->name), tw_action_at(i));
        for (size_t other = 0; other < i; other++) {
            assert_string_not_equal(tw_action_at(i)->key, tw_action_at(other)->key);
        }
    }
}

/* Those that could start hours of work, or that take long to encode. */
static bool is_costly(const char *name) {
    return strncmp(name, "set.", 4) == 0 || strstr(name, "record") || strstr(name, "picture") ||
           strstr(name, "bundled") || strcmp(name, "recipe") == 0;
}

static void act_at_random(TwApp *app, TwRandom *random) {
    const TwAction *action = tw_action_at(tw_random_below(random, (uint32_t)tw_action_count()));
    const TwWidget *widget =
        &app->ui.widgets[tw_random_below(random, (uint32_t)app->ui.widget_count)];
    assert(widget);
    const uint32_t deed = tw_random_below(random, 8);
    if (deed < 2 && !is_costly(action->name)) {
        action->run(app, action->argument);
    } else if (deed < 7 && !is_costly(widget->name) && app->dialog != TW_DIALOG_LOAD) {
        click_at(app, middle_of(app, widget));
    } else {
        const int width = 1 + (int)tw_random_below(random, 1500);
        const int height = 1 + (int)tw_random_below(random, 900);
        tw_app_frame(app, width, height,
                     (TwPointer){{(float)width / 3, (float)height / 2}, false, 3}, 0.1);
        tw_app_paint(app);
    }
    tw_app_frame(app, 1024, 600, TW_NO_POINTER, 0.05);
}

static void random_use_leaves_a_run_that_opens(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, TW_TEST_DATA "/quick.ini", &error));
    const TwAppDef def = {
        .data_folder = ".", .recipe = &recipe, .engine = {.threads = 1, .test_every_edge = true}};
    TwApp *app = tw_app_create(&def, &error);
    if (!app) {
        fail_msg("%s", error.message);
        return;
    }
    tw_app_frame(app, 1024, 600, TW_NO_POINTER, 0);
    const char *asked = getenv("TW_TEST_DEEDS");
    TwRandom random = {1};
    for (long deed = asked ? strtol(asked, NULL, 10) : 500; deed > 0; deed--) {
        act_at_random(app, &random);
    }
    const TwPath folder = app->session.view.folder;
    assert_works(tw_app_destroy(app, &error));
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
        cmocka_unit_test(a_screen_that_is_opened_again_shows_the_latest_generation),
        cmocka_unit_test(the_essay_level_is_finer_than_an_exam),
        cmocka_unit_test(no_two_actions_share_a_key),
        scratch_test(random_use_leaves_a_run_that_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
