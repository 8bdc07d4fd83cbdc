/* The public API, through its own header alone. */
#include "tankwars/tankwars.h"

#include "support/scratch.h"

static TwMarks examine(const TwCrew *crew, uint32_t threads) {
    TwExamineDef def = tw_default_examine_def();
    def.arena = "small";
    def.fights = 8;
    def.threads = threads;
    TwMarks marks;
    TwError error;
    assert_works(tw_crew_examine(crew, &def, &marks, &error));
    return marks;
}

static void crews_are_examined(void **state) {
    (void)state;
    TwError error;
    TwCrew *essay = tw_crew_open("essay", &error);
    TwCrew *idle = tw_crew_open("idle", &error);
    assert_works(essay && idle);
    const TwMarks marks = examine(essay, 0);
    assert_true(marks.steering.mean > 1000 && marks.steering.se > 0);
    assert_near(examine(idle, 0).steering.mean, 0, 50);

    TwExamineDef def = tw_default_examine_def();
    TwMarks unused;
    def.arena = "moon";
    assert_refused(tw_crew_examine(essay, &def, &unused, &error), "'moon' is neither");
    def.fights = 0;
    assert_refused(tw_crew_examine(essay, &def, &unused, &error), "fights must be");
    assert_refused(tw_crew_open("nobody", &error), "nobody");
    tw_crew_close(essay);
    tw_crew_close(idle);
}

static void a_training_is_saved_and_goes_on(void **state) {
    (void)state;
    TwError error;
    TwTrainingDef def = tw_default_training_def();
    assert_refused(tw_training_open(&def, &error), "needs a folder");
    def.folder = "run";
    def.recipe = "classic";
    def.settings = (const char *[]){"generations=2", "population=8",     "steps=50",
                                    "arena=small",   "playoff_steps=50", "exam_every=0"};
    def.setting_count = 6;
    TwTraining *training = tw_training_open(&def, &error);
    assert_works(training);
    assert_refused(tw_training_champion(training, &error), "no generation yet");
    while (tw_training_generations(training) < tw_training_length(training)) {
        assert_works(tw_training_step(training, &error));
    }
    assert_works(tw_training_save(training, &error));
    TwCrew *champion = tw_training_champion(training, &error);
    tw_training_close(training);

    TwCrew *saved = tw_crew_open("run", &error);
    assert_works(champion && saved);
    const TwMarks marks[] = {examine(champion, 1), examine(saved, 3)};
    assert_memory_equal(&marks[0], &marks[1], sizeof marks[0]);
    tw_crew_close(champion);
    tw_crew_close(saved);

    training = tw_training_open(&def, &error);
    assert_works(training);
    assert_int_equal(tw_training_generations(training), 2);
    tw_training_close(training);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crews_are_examined),
        scratch_test(a_training_is_saved_and_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
