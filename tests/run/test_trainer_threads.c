/* The trainer, as a window uses it. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "platform/clock.h"
#include "run/trainer.h"
#include "store/run_folder.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "tankwars/version.h"

/* Polls until the condition holds; only a hang makes it give up. */
#define poll_until(trainer, view, condition)                                                       \
    for (int polls = 0; tw_trainer_poll(trainer, view), !(condition); nap()) {                     \
        assert_true(++polls < 60000);                                                              \
    }

static void nap(void) {
    tw_clock_sleep(0.002);
}

static TwRun *create(const char *folder, uint64_t seed, const char *settings) {
    TwEvolution model = small_run(seed, settings);
    TwError error;
    TwRun *run = tw_run_adopt(folder, &model, TW_RULES_VERSION, &error);
    assert_works(run);
    tw_evolution_free(&model);
    return run;
}

static TwTrainer *start(const char *settings, bool paused) {
    TwError error;
    TwTrainer *trainer =
        tw_trainer_start(create("run", 1, settings),
                         &(TwEngineDef){.threads = 3, .test_every_edge = true}, paused, &error);
    assert_works(trainer);
    return trainer;
}

static void stop(TwTrainer *trainer, TwTrainerView *view) {
    TwError error;
    assert_works(tw_trainer_stop(trainer, &error));
    tw_trainer_view_free(view);
}

/* Returns when the trainer has done all that it was told before. */
static void settle(TwTrainer *trainer, TwTrainerView *view) {
    const uint32_t saves = view->saves;
    tw_trainer_save(trainer);
    poll_until(trainer, view, view->saves > saves);
}

static uint32_t generations(const TwTrainerView *view) {
    return view->evolution.history.generations;
}

static void assert_as_if_left_alone(const TwEvolution *evolution) {
    TwEvolution alone;
    tw_evolution_init(&alone, &evolution->recipe, evolution->seed);
    evolve(&alone, evolution->history.generations);
    assert_true(hash_run(&alone) == hash_run(evolution));
    tw_evolution_free(&alone);
}

static void assert_saved(const char *folder, uint32_t at_least) {
    TwEvolution saved;
    TwError error;
    assert_works(tw_run_folder_load(&saved, folder, &error));
    assert_true(saved.history.generations >= at_least);
    assert_as_if_left_alone(&saved);
    tw_evolution_free(&saved);
}

static void a_steered_run_can_be_repeated(void **state) {
    (void)state;
    TwTrainer *trainer = start("", false);
    TwTrainerView view = {0};
    assert_true(tw_trainer_poll(trainer, &view));
    assert_string_equal(view.folder.text, "run");
    poll_until(trainer, &view, generations(&view) >= 2);
    tw_trainer_amend(trainer,
                     &(TwAmendment){.assignments = (const char *[]){"population=8"}, .count = 1});
    tw_trainer_amend(trainer,
                     &(TwAmendment){.assignments = (const char *[]){"sigma=lots"}, .count = 1});
    poll_until(trainer, &view, view.failures == 1 && view.evolution.populations[0].size == 8);
    assert_mentions(view.failure.message, "sigma must be");
    const uint32_t seen = generations(&view);
    TwError error;
    assert_works(tw_trainer_stop(trainer, &error));
    assert_as_if_left_alone(&view.evolution);
    assert_saved("run", seen);
    tw_trainer_view_free(&view);
}

static void it_works_only_when_asked(void **state) {
    (void)state;
    TwTrainer *trainer = start("", true);
    TwTrainerView view = {0};
    poll_until(trainer, &view, generations(&view) == 1);
    tw_trainer_request_generation(trainer);
    settle(trainer, &view);
    tw_trainer_set_pace(trainer, TW_PACE_ON_REQUEST);
    tw_trainer_pause(trainer, false);
    settle(trainer, &view);
    assert_int_equal(generations(&view), 1);
    tw_trainer_request_generation(trainer);
    poll_until(trainer, &view, generations(&view) > 1);
    settle(trainer, &view);
    assert_int_equal(generations(&view), 2);
    assert_false(tw_trainer_poll(trainer, &view));

    tw_trainer_set_pace(trainer, TW_PACE_WATCHABLE);
    poll_until(trainer, &view, generations(&view) > 3 && view.generations_per_second > 0);
    assert_true(view.generations_per_second < 10);
    tw_trainer_pause(trainer, true);
    poll_until(trainer, &view, view.generations_per_second == 0);
    stop(trainer, &view);
}

static void other_runs_take_over(void **state) {
    (void)state;
    TwTrainer *trainer = start("", false);
    TwTrainerView view = {0};
    poll_until(trainer, &view, generations(&view) >= 3);
    tw_trainer_pause(trainer, true);
    const uint32_t first_number = view.run_number;
    tw_trainer_fork(trainer, "bad", 2, (const char *[]){"hidden=3"}, 1);
    poll_until(trainer, &view, view.failures == 1);
    assert_false(tw_path_exists("bad"));

    tw_trainer_fork(trainer, "fork", 2, (const char *[]){"sigma=2"}, 1);
    poll_until(trainer, &view, view.run_number > first_number);
    assert_string_equal(view.folder.text, "fork");
    assert_false(view.rebuilding);
    assert_int_equal(generations(&view), 2);
    assert_near(tw_recipe_settings(&view.evolution.recipe, 3).sigma, 2, 0);
    assert_as_if_left_alone(&view.evolution);
    assert_saved("run", 3);

    tw_trainer_switch(trainer, create("second", 2, ""));
    tw_trainer_switch(trainer, create("third", 3, "network=single"));
    poll_until(trainer, &view, view.evolution.seed == 3 && generations(&view) == 1);
    assert_as_if_left_alone(&view.evolution);
    tw_trainer_switch(trainer, create("last", 4, ""));
    stop(trainer, &view);
    TwError error;
    TwRun *run = tw_run_open("last", &error);
    assert_works(run);
    tw_run_close(run);
}

/* A generation of these settings takes far longer than any test may, and the stop comes once the
 * trainer has spent CPU time on it. */
static void stopping_does_not_wait_for_a_generation(void **state) {
    (void)state;
    TwTrainer *trainer = start("steps=1000000 fights=1000", false);
    TwTrainerView view = {0};
    const double others_before = (double)clock() / CLOCKS_PER_SEC - tw_clock_thread();
    poll_until(trainer, &view,
               (double)clock() / CLOCKS_PER_SEC - tw_clock_thread() > others_before + 0.1);
    stop(trainer, &view);
    TwEvolution saved;
    TwError error;
    assert_works(tw_run_folder_load(&saved, "run", &error));
    assert_int_equal(saved.history.generations, 0);
    tw_evolution_free(&saved);
}

static void a_failed_save_is_reported(void **state) {
    (void)state;
    TwTrainer *trainer = start("", true);
    TwTrainerView view = {0};
    poll_until(trainer, &view, generations(&view) == 1);
    assert_int_equal(rename("run", "moved"), 0);
    tw_trainer_save(trainer);
    poll_until(trainer, &view, view.failures > 0);
    assert_mentions(view.failure.message, "cannot write");
    assert_int_equal(view.saves, 0);
    TwError error;
    assert_refused(tw_trainer_stop(trainer, &error), "cannot write");
    tw_trainer_view_free(&view);
}

static void a_run_that_is_left_unsaved_is_handed_back(void **state) {
    (void)state;
    TwTrainer *trainer = start("", true);
    TwTrainerView view = {0};
    poll_until(trainer, &view, generations(&view) == 1);
    assert_int_equal(rename("run", "moved"), 0);
    tw_trainer_amend(trainer,
                     &(TwAmendment){.assignments = (const char *[]){"sigma=2"}, .count = 1});
    assert_mentions(tw_trainer_flush(trainer).unsaved.message, "cannot write");
    poll_until(trainer, &view, view.unsaved.message[0]);
    tw_trainer_switch(trainer, create("second", 2, ""));
    poll_until(trainer, &view, view.evolution.seed == 2);
    assert_string_equal(view.unsaved.message, "");
    TwRun *left = tw_trainer_take_unsaved(trainer);
    assert_null(tw_trainer_take_unsaved(trainer));
    assert_int_equal(rename("moved", "run"), 0);
    TwEvolution saved = {0};
    TwError error;
    assert_works(tw_run_save(left, &error) && tw_run_folder_load(&saved, "run", &error));
    assert_int_equal(saved.recipe.change_count, 1);
    tw_evolution_free(&saved);
    tw_run_close(left);
    stop(trainer, &view);
}

static void a_missing_instruction_set_is_an_error(void **state) {
    (void)state;
    const TwEngineDef def = {.isa = tw_isa_available(TW_ISA_NEON) ? TW_ISA_AVX2 : TW_ISA_NEON};
    TwError error;
    assert_refused(tw_trainer_start(create("run", 1, ""), &def, false, &error),
                   tw_isa_name(def.isa));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_steered_run_can_be_repeated),
        scratch_test(it_works_only_when_asked),
        scratch_test(other_runs_take_over),
        scratch_test(stopping_does_not_wait_for_a_generation),
        scratch_test(a_failed_save_is_reported),
        scratch_test(a_run_that_is_left_unsaved_is_handed_back),
        scratch_test(a_missing_instruction_set_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
