/* The survival screen with no window: its text at every size, its pace, and its files. */
#include "app/frames.h"
#include "app/survival/opening.h"
#include "app/survival/saved_crowds.h"
#include "bots/builtin.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"
#include "support/scratch.h"

enum {
    FORMAT_AT = 12 /* in a crowd's file */
};

/* On the survival screen: of a new crowd of 12 with that setting, or with NULL of last time's. */
static TwApp *launch(const char *setting) {
    TwRecipe quick;
    TwRecipe crowd;
    TwError error;
    assert_works(tw_recipe_load(&quick, TW_TEST_DATA "/quick.ini", &error));
    assert_works(tw_recipe_load(&crowd, TW_SURVIVAL_RECIPE, &error));
    assert_works(tw_recipe_assign(&crowd, 1, "arena=small", &error));
    assert_works(tw_recipe_assign(&crowd, 1, "tanks=12", &error));
    assert_works(!setting || tw_recipe_assign(&crowd, 1, setting, &error));
    const TwAppDef def = {.data_folder = ".",
                          .recipe = &quick,
                          .seed = 1,
                          .engine = {.threads = 1, .test_every_edge = true},
                          .screen = TW_SCREEN_SURVIVAL,
                          .crowd = setting ? &crowd : NULL};
    TwApp *app = tw_app_create(&def, &error);
    assert_works(app != NULL);
    tw_recipe_free(&quick);
    tw_recipe_free(&crowd);
    tw_app_frame(app, 1024, 600, TW_NO_POINTER, 0);
    return app;
}

static void quit(TwApp *app) {
    TwError error;
    assert_works(tw_app_destroy(app, &error));
}

static const TwCrowd *crowd_of(const TwApp *app) {
    return tw_survival_session_crowd(app->colony);
}

static TwPath folder_of(const TwApp *app) {
    return tw_path_join(tw_survival_run_folder(app->colony->run), "");
}

static void pass(TwApp *app, double seconds) {
    tw_app_frame(app, 1024, 600, TW_NO_POINTER, seconds);
}

/* Just so many, whatever the speed; and a second frame for the figures to catch up. */
static void play(TwApp *app, int steps) {
    app->sideshow.skip = steps;
    for (int frame = 0; frame < 2; frame++) {
        app->held = true;
        pass(app, 0);
    }
}

static bool shows(const TwApp *app, const char *words) {
    for (size_t i = 0; i < app->canvas.draw_count; i++) {
        const TwDraw *draw = &app->canvas.draws[i];
        if (draw->kind == TW_DRAW_TEXT && strstr(tw_canvas_data(&app->canvas, draw), words)) {
            return true;
        }
    }
    return false;
}

static void release(TwApp *app, const char *name) {
    TwCrew crew;
    assert_true(tw_crew_builtin(name, &crew));
    tw_survival_session_release(app, &crew, name);
}

static void no_text_is_clipped_or_overlaps(void **state) {
    (void)state;
    static const char *const crowds[] = {"guns=on", "neurons=feedforward", "battle_senses=on",
                                         "network=single"};
    for (size_t i = 0; i < TW_COUNT(crowds); i++) {
        TwApp *app = launch(crowds[i]);
        check_sizes(app);
        play(app, 3000);
        check_sizes(app);
        for (const char *const *key = (const char *[]){"O", "F", "H", "N", "Escape", "Return", "P",
                                                       "Escape", "Escape", NULL};
             *key; key++) {
            tw_app_key(app, *key);
            check_sizes(app);
        }
        assert_true(tw_survival_session_choose(app, crowd_of(app)->pool.members[0].life.id));
        check_sizes(app);
        quit(app);
    }
}

static void every_kind_of_guest_is_marked_and_explained(void **state) {
    (void)state;
    TwApp *app = launch("arena=park");
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        const char *name = tw_builtin_crew_at(i)->name;
        release(app, name);
        assert_string_equal(app->colony->chosen.who.name, name);
        check_sizes(app);
        assert_true(shows(app, "guest: "));
    }
    release(app, "idle");
    assert_mentions(app->notice.text, "no seat");
    app->notice = (TwNotice){0};
    while (app->colony->chosen.who.alive) {
        play(app, 100);
    }
    assert_true(shows(app, "Died of idling"));
    quit(app);
}

static void the_figures_of_an_old_crowd_fit(void **state) {
    (void)state;
    TwApp *app = launch("guns=off");
    play(app, 1000);
    tw_opening_cut(app);
    TwCrowd *crowd = (TwCrowd *)crowd_of(app);
    crowd->steps = TW_MAX_SURVIVAL_STEPS / 10;
    crowd->births = crowd->steps / 50;
    crowd->census.period_merges = 26;
    check_sizes(app);
    app->colony->unsaved = false;
    quit(app);
}

static void slow_motion_moves_tanks_between_steps(void **state) {
    (void)state;
    TwApp *app = launch("guns=off");
    play(app, 100);
    const TwCrowdScene *scene = &app->colony->scene;
    uint32_t seat = 0;
    while (tw_apart(tw_centre(scene->figurines[seat].now),
                    tw_centre(scene->figurines[seat].before)) < 0.1f) {
        assert_in_range(++seat, 0, 11);
    }
    app->speed = TW_SLOWEST;
    for (int frame = 0; frame < 23; frame++) {
        const TwPoint before = tw_centre(tw_scene_pose(scene, seat));
        pass(app, 1.0 / 60);
        const float moved = tw_apart(before, tw_centre(tw_scene_pose(scene, seat)));
        assert_true(moved > 0 && moved < TW_MOTOR_MAX / 20);
    }
    assert_int_equal(crowd_of(app)->steps, 101);
    quit(app);
}

static void the_opening_races_and_then_settles(void **state) {
    (void)state;
    TwApp *app = launch("tanks=2");
    assert_true(shows(app, "2 tanks with random brains"));
    const int first = app->speed;
    play(app, 5000);
    assert_true(app->speed > first && shows(app, "Fast forward"));
    play(app, 56000);
    assert_true(shows(app, "50 min later"));
    play(app, 1000);
    assert_false(app->colony->opening);
    assert_int_equal(app->speed, TW_WATCHING_SPEED);
    quit(app);
}

static void high_speed_is_calm(void **state) {
    (void)state;
    TwApp *app = launch("energy=5");
    app->speed = TW_FASTEST - 1;
    app->budget = INFINITY;
    for (int frame = 0; frame < 60; frame++) {
        pass(app, 1.0 / 60);
    }
    assert_true(crowd_of(app)->births > 500);
    assert_in_range(app->colony->scene.flourish_count, 10, 40);
    assert_near(app->colony->scene.blur, 1, 0);

    /* Paused, the tanks are back, and the wheel is up to date. */
    tw_app_key(app, "Space");
    pass(app, 0);
    assert_near(app->colony->scene.blur, 0, 0);
    assert_int_equal(app->colony->spin.child.id, crowd_of(app)->arrivals);
    quit(app);
}

static void a_ride_ends_in_a_verdict(void **state) {
    (void)state;
    TwApp *app = launch("guns=off");
    app->speed = 5;
    play(app, 2000);
    tw_app_key(app, "Return");
    assert_int_equal(app->speed, 0);
    while (tw_app_player(app)) {
        play(app, 50);
    }
    const TwPhrase lasted = tw_span_text((double)app->colony->ride.life.mileage.steps);
    assert_true(shows(app, tw_phrase("You lasted %s", lasted.text).text));
    assert_true(shows(app, tw_span_text(tw_survival_session_lately(app->colony).lifetime).text));
    pass(app, 10);
    assert_int_equal(app->speed, 5);
    quit(app);
}

static void a_kept_tank_is_that_crew(void **state) {
    (void)state;
    TwApp *app = launch("neurons=feedforward");
    play(app, 500);
    tw_app_key(app, "O");
    TwPath folder;
    TwCrew crew;
    TwError error;
    assert_true(tw_saved_crowds_keep_chosen(app, &folder));
    assert_works(tw_crew_load(&crew, folder.text, &error));
    const TwCrew *eldest = &crowd_of(app)->seats[tw_crowd_eldest(crowd_of(app))].crew;
    assert_true(tw_shape_equal(&crew.shape, &eldest->shape));
    assert_memory_equal(crew.genes[TW_DRIVER], eldest->genes[TW_DRIVER],
                        tw_shape_genes(&crew.shape) * sizeof(float));
    quit(app);
}

static TwPath saved_crowd(void) {
    TwApp *app = launch("guns=off");
    play(app, 123);
    const TwPath folder = folder_of(app);
    quit(app);
    return folder;
}

static void the_crowd_goes_on_next_time(void **state) {
    (void)state;
    const TwPath folder = saved_crowd();
    TwApp *app = launch(NULL);
    assert_string_equal(folder_of(app).text, folder.text);
    assert_int_equal(crowd_of(app)->steps, 123);
    assert_false(app->colony->opening);

    /* Leaving the screen saves it. */
    play(app, 7);
    tw_app_go(app, TW_SCREEN_ARENA);
    TwError error;
    TwSurvivalRun *saved = tw_survival_run_peek(folder.text, &error);
    assert_works(saved != NULL);
    assert_int_equal(tw_survival_crowd(tw_survival_run_world(saved))->steps, 130);
    tw_survival_run_close(saved);
    quit(app);
}

static void assert_left_alone(const char *folder, const char *cause) {
    const TwPath file = tw_path_join(folder, "survival.tw");
    copy_file(file.text, "before");
    TwApp *app = launch(NULL);
    assert_true(app->notice.alarm);
    assert_mentions(app->notice.text, cause);
    assert_string_not_equal(folder_of(app).text, folder);
    play(app, 5);
    assert_int_equal(crowd_of(app)->steps, 5);
    quit(app);
    assert_true(same_files(file.text, "before"));
}

static void a_crowd_that_cannot_be_used_is_left_alone(void **state) {
    (void)state;
    TwError error;
    TwPath folder = saved_crowd();
    write_text(tw_path_join(folder.text, "survival.tw").text, "damaged");
    assert_left_alone(folder.text, "survival.tw");

    folder = saved_crowd();
    TwSurvivalRun *holder = tw_survival_run_open(folder.text, &error);
    assert_works(holder != NULL);
    assert_left_alone(folder.text, "another");
    tw_survival_run_close(holder);

    folder = saved_crowd();
    const TwPath file = tw_path_join(folder.text, "survival.tw");
    TwBuffer bytes = read_file(file.text);
    bytes.data[FORMAT_AT]++;
    assert_works(tw_file_write(file.text, bytes.data, bytes.size, &error));
    tw_buffer_free(&bytes);
    assert_left_alone(folder.text, "newer");

    folder = saved_crowd();
    /* Unlike a lack of permission, this stops root's saves too. */
    write_text(tw_path_join(folder.text, "survival.tw" TW_PARTIAL_SUFFIX "/obstacle").text, "");
    assert_left_alone(folder.text, "survival.tw");
}

static void a_crowd_with_nowhere_to_be_saved_still_lives(void **state) {
    (void)state;
    write_text("crowds", "a file, where the folder should be");
    TwApp *app = launch("guns=off");
    assert_mentions(app->notice.text, "will not be saved");
    play(app, 5);
    assert_int_equal(crowd_of(app)->steps, 5);
    quit(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_text_is_clipped_or_overlaps),
        scratch_test(every_kind_of_guest_is_marked_and_explained),
        scratch_test(the_figures_of_an_old_crowd_fit),
        scratch_test(slow_motion_moves_tanks_between_steps),
        scratch_test(the_opening_races_and_then_settles),
        scratch_test(high_speed_is_calm),
        scratch_test(a_ride_ends_in_a_verdict),
        scratch_test(a_kept_tank_is_that_crew),
        scratch_test(the_crowd_goes_on_next_time),
        scratch_test(a_crowd_that_cannot_be_used_is_left_alone),
        scratch_test(a_crowd_with_nowhere_to_be_saved_still_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
