/* A crowd that is saved in the background while it steps on. */
#include <stdio.h>

#include "platform/clock.h"
#include "run/survival_run.h"
#include "support/crowds.h"
#include "support/scratch.h"

static TwSurvivalRun *create(const char *folder) {
    TwRecipe recipe = small_crowd_recipe("tanks=3 energy=10");
    TwError error;
    TwSurvivalRun *run = tw_survival_run_create(folder, &recipe, 1, &error);
    assert_works(run);
    tw_recipe_free(&recipe);
    return run;
}

static void step(TwSurvivalRun *run, int steps) {
    TwError error;
    for (int i = 0; i < steps; i++) {
        assert_works(tw_survival_run_step(run, &error));
    }
}

static bool outcome(TwSurvivalRun *run, TwError *error) {
    bool saved = false;
    for (int polls = 0; tw_survival_run_poll(run, &saved, error) && !saved; polls++) {
        assert_true(polls < 60000);
        tw_clock_sleep(0.002);
    }
    return saved;
}

static void the_bytes_are_those_of_one_plain_save(void **state) {
    (void)state;
    TwError error;
    TwSurvivalRun *plain = create("plain");
    step(plain, 120);
    assert_works(tw_survival_run_save(plain, &error));
    tw_survival_run_close(plain);

    TwSurvivalRun *run = create("crowd");
    step(run, 40);
    tw_survival_run_save_soon(run);
    step(run, 40);
    assert_works(outcome(run, &error));

    assert_int_equal(rename("crowd/survival.tw", "away"), 0);
    write_text("crowd/survival.tw/obstacle", "");
    tw_survival_run_save_soon(run);
    step(run, 40);
    assert_refused(outcome(run, &error), "crowd/");
    assert_true(tw_path_remove_tree("crowd/survival.tw"));
    assert_int_equal(rename("away", "crowd/survival.tw"), 0);
    assert_false(same_files("plain/survival.tw", "crowd/survival.tw"));

    tw_survival_run_save_soon(run);
    tw_survival_run_close(run);
    assert_true(same_files("plain/survival.tw", "crowd/survival.tw"));
    assert_true(same_files("plain/lives.csv", "crowd/lives.csv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_bytes_are_those_of_one_plain_save)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
