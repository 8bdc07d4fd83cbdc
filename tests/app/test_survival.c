/* The survival screen with no window: its text at every size, its pace, and its files. */
#include "app/frames.h"
#include "app/shell/app_shell.h"
#include "app/survival/opening.h"
#include "app/survival/survival_state.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"
#include "support/scratch.h"
#include "ui/focus.h"
#include "view/crowd_view.h"

enum {
    FORMAT_AT = 12,           /* in a crowd's file */
    LONGEST_IDLE_LIFE = 5000, /* steps, with room to spare */
};

/* On the survival screen: of a new crowd of 12 with that setting, or with NULL of last time's. */
static TwAppShell *launch(const char *setting) {
    TwRecipe quick;
    TwRecipe crowd;
    TwError error;
    assert_works(tw_recipe_load(&quick, TW_TEST_DATA "/quick.ini", &error));
    assert_works(tw_recipe_load(&crowd, TW_SURVIVAL_RECIPE, &error));
    assert_works(tw_recipe_assign(&crowd, 1, "arena=small", &error));
    assert_works(tw_recipe_assign(&crowd, 1, "tanks=12", &error));
    assert_works(!setting || tw_recipe_assign(&crowd, 1, setting, &error));
    const TwAppShellDef def = {
        .data_folder = ".",
        .recipe = &quick,
        .seed = 1,
        .engine = {.threads = 1, .test_every_edge = true},
        .paused = true,
        .first = {{"survival", .recipe = setting ? &crowd : NULL, .seed = 1}}};
    TwAppShell *shell = tw_app_shell_create(&def, &error);
    assert_works(shell != NULL);
    tw_recipe_free(&quick);
    tw_recipe_free(&crowd);
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, 0);
    return shell;
}

static void quit(TwAppShell *shell) {
    TwError error;
    assert_works(tw_app_shell_destroy(shell, &error));
}

static TwCrowdPlayer *player_of(const TwAppShell *shell) {
    return (TwCrowdPlayer *)shell->ctx.view->playback;
}

static const TwCrowd *crowd_of(const TwAppShell *shell) {
    return player_of(shell)->crowd;
}

static TwPath folder_of(const TwAppShell *shell) {
    return tw_path_join(tw_survival_run_folder(player_of(shell)->run), "");
}

static void pass(TwAppShell *shell, double seconds) {
    tw_app_shell_frame(shell, 1024, 600, TW_NO_POINTER, seconds);
}

/* Just so many, whatever the speed. */
static void play(TwAppShell *shell, int steps) {
    tw_playback_advance(shell->ctx.view->playback, steps, INFINITY);
    shell->ctx.transport.held = true;
    pass(shell, 0);
}

static void release(TwAppShell *shell, const char *name) {
    TwCrew crew;
    assert_true(tw_crew_builtin(name, &crew));
    crew = tw_named_crew(tw_crew_ref(&crew), name);
    tw_crowd_player_admit(player_of(shell), &crew);
}

static void no_text_is_clipped_or_overlaps(void **state) {
    (void)state;
    static const char *const crowds[] = {"guns=on", "neurons=feedforward", "battle_senses=on",
                                         "network=single"};
    for (size_t i = 0; i < TW_COUNT(crowds); i++) {
        TwAppShell *shell = launch(crowds[i]);
        check_sizes(shell);
        play(shell, 3000);
        check_sizes(shell);
        for (const char *const *key = (const char *[]){"O", "F", "H", "N", "Escape", "Return", "P",
                                                       "Escape", "Escape", NULL};
             *key; key++) {
            tw_app_shell_key(shell, *key);
            check_sizes(shell);
            check_touch_sizes(shell);
        }
        assert_true(
            tw_crowd_player_choose(player_of(shell), crowd_of(shell)->pool.members[0].life.id));
        check_sizes(shell);
        quit(shell);
    }
}

static void every_kind_of_guest_is_marked_and_explained(void **state) {
    (void)state;
    TwAppShell *shell = launch("arena=park");
    uint64_t idle = 0;
    for (size_t i = 0; i < tw_builtin_crew_count(); i++) {
        /* Backwards, so that the last crowd has idle, and is full. */
        const size_t row = tw_builtin_crew_count() - 1 - i;
        const char *name = tw_builtin_crew_at(row)->name;
        if (i > 0 && row % TW_MAX_GUESTS == TW_MAX_GUESTS - 1) {
            quit(shell);
            shell = launch("arena=park");
        }
        release(shell, name);
        assert_string_equal(player_of(shell)->chosen.who.name, name);
        check_sizes(shell);
        assert_true(shows(shell, "guest: "));
        idle = strcmp(name, "idle") == 0 ? player_of(shell)->chosen.who.life.id : idle;
    }
    release(shell, "idle");
    assert_mentions(shell->notice.text, "no room");
    shell->notice = (TwNotice){0};
    assert_true(tw_crowd_player_choose(player_of(shell), idle));
    for (int steps = 0; player_of(shell)->chosen.who.alive; steps += 100) {
        assert_in_range(steps, 0, LONGEST_IDLE_LIFE);
        play(shell, 100);
    }
    assert_true(shows(shell, "Died of idling"));
    quit(shell);
}

static void the_focus_goes_through_the_gene_pool(void **state) {
    (void)state;
    TwAppShell *shell = launch("guns=off");
    play(shell, 3000);
    const TwGenePool *pool = &crowd_of(shell)->pool;
    shell->ctx.transport.paused = true;
    settle_at(shell, 800, 600);
    tw_app_shell_key(shell, "Down");
    assert_true(shell->ui.focus.shown);
    tw_focus_put(&shell->ui, tw_ui_find(&shell->ui, "wheel"));
    static const struct {
        const char *key;
        uint32_t member;
    } presses[] = {{"Right", 0}, {"Pad Right", 1}, {"Right", 2}, {"Left", 1}};
    for (size_t i = 0; i < TW_COUNT(presses); i++) {
        tw_app_shell_key(shell, presses[i].key);
        settle_at(shell, 800, 600);
        assert_int_equal(player_of(shell)->chosen.who.life.id,
                         pool->members[presses[i].member].life.id);
        assert_layout_is_sound(shell);
    }
    quit(shell);
}

static void the_figures_of_an_old_crowd_fit(void **state) {
    (void)state;
    TwAppShell *shell = launch("guns=off");
    play(shell, 1000);
    tw_app_shell_key(shell, "-");
    pass(shell, 0);
    TwCrowd *crowd = (TwCrowd *)crowd_of(shell);
    crowd->steps = TW_MAX_SURVIVAL_STEPS / 10;
    crowd->births = crowd->steps / 50;
    crowd->census.period_merges = 26;
    check_sizes(shell);
    player_of(shell)->unsaved = false;
    quit(shell);
}

static void slow_motion_moves_tanks_between_steps(void **state) {
    (void)state;
    TwAppShell *shell = launch("guns=off");
    play(shell, 100);
    const TwScene *scene = &player_of(shell)->scene.shown;
    uint32_t slot = 0;
    while (tw_apart(tw_centre(scene->tanks[slot].now.pose),
                    tw_centre(scene->tanks[slot].before.pose)) < 0.1f) {
        assert_in_range(++slot, 0, 11);
    }
    shell->ctx.transport.speed = TW_SLOWEST;
    for (int frame = 0; frame < 23; frame++) {
        const TwPoint before = tw_centre(tw_scene_pose(scene, slot));
        pass(shell, 1.0 / 60);
        const float moved = tw_apart(before, tw_centre(tw_scene_pose(scene, slot)));
        assert_true(moved > 0 && moved < TW_MOTOR_MAX / 20);
    }
    assert_int_equal(crowd_of(shell)->steps, 101);
    quit(shell);
}

static void the_opening_races_and_then_settles(void **state) {
    (void)state;
    TwAppShell *shell = launch("tanks=2");
    assert_true(shows(shell, "2 tanks with random brains"));
    const int first = shell->ctx.transport.speed;
    play(shell, 5000);
    assert_true(shell->ctx.transport.speed > first && shows(shell, "Fast forward"));
    play(shell, 56000);
    assert_true(shows(shell, "50 min later"));
    play(shell, 1000);
    assert_false(shows(shell, "min later"));
    assert_int_equal(shell->ctx.transport.speed, TW_WATCHING_SPEED);
    quit(shell);
}

static void high_speed_is_calm(void **state) {
    (void)state;
    TwAppShell *shell = launch("energy=5");
    shell->ctx.transport.speed = TW_FASTEST - 1;
    shell->ctx.transport.budget = INFINITY;
    for (int frame = 0; frame < 60; frame++) {
        pass(shell, 1.0 / 60);
    }
    assert_true(crowd_of(shell)->births > 500);
    assert_in_range(player_of(shell)->scene.shown.effect_count, 10, 40);
    assert_near(player_of(shell)->scene.shown.blur, 1, 0);

    /* Paused, the tanks are back, and the wheel is up to date. */
    tw_app_shell_key(shell, "Space");
    pass(shell, 0);
    assert_near(player_of(shell)->scene.shown.blur, 0, 0);
    assert_true(shows(
        shell, tw_format("Born: tank %llu", (unsigned long long)crowd_of(shell)->arrivals).text));
    quit(shell);
}

static void a_drive_ends_in_a_verdict(void **state) {
    (void)state;
    TwAppShell *shell = launch("guns=off");
    shell->ctx.transport.speed = 5;
    play(shell, 2000);
    tw_app_shell_key(shell, "Return");
    assert_int_equal(shell->ctx.transport.speed, 0);
    for (int steps = 0; tw_steering_player(&shell->ctx); steps += 50) {
        assert_in_range(steps, 0, LONGEST_IDLE_LIFE);
        play(shell, 50);
    }
    const TwFormatted lasted = tw_duration_text((double)player_of(shell)->driven.totals.steps);
    assert_true(shows(shell, tw_format("You lasted %s", lasted.text).text));
    assert_true(shows(shell, tw_duration_text(tw_crowd_lately(crowd_of(shell)).lifetime).text));
    pass(shell, 10);
    assert_int_equal(shell->ctx.transport.speed, 5);
    quit(shell);
}

static void a_kept_tank_is_that_crew(void **state) {
    (void)state;
    TwAppShell *shell = launch("neurons=feedforward");
    play(shell, 500);
    tw_app_shell_key(shell, "O");
    TwPath folder;
    TwCrew crew;
    TwError error;
    assert_true(tw_saved_crowds_keep_chosen(&shell->ctx, &folder));
    assert_works(tw_crew_load(&crew, folder.text, &error));
    const TwCrew *eldest = &crowd_of(shell)->slots[tw_crowd_eldest(crowd_of(shell))].crew;
    assert_true(tw_shape_equal(&crew.shape, &eldest->shape));
    assert_memory_equal(crew.genes[TW_DRIVER], eldest->genes[TW_DRIVER],
                        tw_shape_genes(&crew.shape) * sizeof(float));
    quit(shell);
}

static TwPath saved_crowd(void) {
    TwAppShell *shell = launch("guns=off");
    play(shell, 123);
    const TwPath folder = folder_of(shell);
    quit(shell);
    return folder;
}

static void the_crowd_goes_on_next_time(void **state) {
    (void)state;
    const TwPath folder = saved_crowd();
    TwAppShell *shell = launch(NULL);
    assert_string_equal(folder_of(shell).text, folder.text);
    assert_int_equal(crowd_of(shell)->steps, 123);
    assert_false(shows(shell, "random brains"));

    /* Leaving the screen saves it, in the background. */
    play(shell, 7);
    go(shell, "arena");
    TwError error;
    const double deadline = tw_clock_now() + 120;
    for (uint64_t steps = 0; steps != 130; pass(shell, 0)) {
        assert_true(tw_clock_now() < deadline);
        TwSurvivalRun *saved = tw_survival_run_peek(folder.text, &error);
        assert_works(saved != NULL);
        steps = tw_survival_crowd(tw_survival_run_world(saved))->steps;
        tw_survival_run_close(saved);
    }
    quit(shell);
}

static void assert_left_alone(const char *folder, const char *cause) {
    const TwPath file = tw_path_join(folder, "survival.tw");
    copy_file(file.text, "before");
    TwAppShell *shell = launch(NULL);
    assert_true(shell->notice.alarm);
    assert_mentions(shell->notice.text, cause);
    assert_string_not_equal(folder_of(shell).text, folder);
    play(shell, 5);
    assert_int_equal(crowd_of(shell)->steps, 5);
    quit(shell);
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
    TwAppShell *shell = launch(NULL);
    assert_string_equal(folder_of(shell).text, folder.text);
    play(shell, 5);
    assert_refused(tw_app_shell_destroy(shell, &error), "Not saved: the crowd");
}

static void a_crowd_with_nowhere_to_be_saved_still_lives(void **state) {
    (void)state;
    write_text("crowds", "a file, where the folder should be");
    TwAppShell *shell = launch("guns=off");
    play(shell, 5);
    assert_true(shows(shell, "Cannot save"));
    assert_true(tw_path_remove_tree("crowds"));
    quit(shell);
    shell = launch(NULL);
    assert_int_equal(crowd_of(shell)->steps, 5);
    quit(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_text_is_clipped_or_overlaps),
        scratch_test(every_kind_of_guest_is_marked_and_explained),
        scratch_test(the_focus_goes_through_the_gene_pool),
        scratch_test(the_figures_of_an_old_crowd_fit),
        scratch_test(slow_motion_moves_tanks_between_steps),
        scratch_test(the_opening_races_and_then_settles),
        scratch_test(high_speed_is_calm),
        scratch_test(a_drive_ends_in_a_verdict),
        scratch_test(a_kept_tank_is_that_crew),
        scratch_test(the_crowd_goes_on_next_time),
        scratch_test(a_crowd_that_cannot_be_used_is_left_alone),
        scratch_test(a_crowd_with_nowhere_to_be_saved_still_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
