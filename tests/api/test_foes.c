/* Any crew as a foe in training, and the battle exam. */
#include <math.h>

#include "run/run.h"
#include "support/forks.h"
#include "support/library.h"

typedef struct Turret {
    uint32_t calls;
    float rate;
} Turret;

static void spin(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)memory;
    Turret *turret = context;
    turret->calls++;
    decision->turret_rate = senses->vision[2] + senses->vision[3] > 0 ? 0 : turret->rate;
}

static TwTraining *open_run(const char *folder, uint32_t threads) {
    TwError error;
    TwTrainingDef def = tw_default_training_def();
    def.folder = folder;
    def.recipe = "fighter";
    def.threads = threads;
    SETTINGS(def, "population=4", "battle_steps=100", "playoff_fights=1", "battle_exam_every=0",
             "foes=idle");
    def.setting_count = tw_path_exists(folder) ? 0 : def.setting_count;
    TwTraining *training = tw_training_open(&def, &error);
    assert_works(training);
    return training;
}

static void go_on(TwTraining *training, const TwCrew *foe, uint32_t generations) {
    TwError error;
    assert_works(tw_training_add_foe(training, "turret", foe, &error));
    while (tw_training_generations(training) < generations) {
        assert_works(tw_training_step(training, &error));
    }
    assert_works(tw_training_save(training, &error));
    tw_training_close(training);
}

static void a_function_is_a_foe_and_must_be_given_again(void **state) {
    (void)state;
    TwError error;
    Turret turret = {.rate = 0.05f};
    TwCrew *foe = make_crew(spin, &turret, 0);
    go_on(open_run("whole", 2), foe, 4);
    assert_true(turret.calls > 500);

    go_on(open_run("parts", 1), foe, 2);
    TwTraining *training = open_run("parts", 1);
    assert_refused(tw_training_step(training, &error), "'turret' is a function of another program");
    go_on(training, foe, 4);
    assert_true(same_files("whole/checkpoint.tw", "parts/checkpoint.tw"));

    training = open_run("parts", 1);
    assert_refused(tw_training_add_foe(training, "veteran", foe, &error), "built-in");
    assert_refused(tw_training_add_foe(training, "a,b", foe, &error), "name");
    TwCrew *essay = open_crew("essay");
    assert_refused(tw_training_add_foe(training, "turret", essay, &error), "another foe");
    assert_works(tw_training_add_foe(training, "turret", foe, &error));
    turret.rate = NAN;
    bool stepped = true;
    while (stepped && tw_training_generations(training) < 10) {
        stepped = tw_training_step(training, &error);
    }
    assert_refused(stepped, "turret_rate that is not finite");
    tw_training_close(training);
    tw_crew_close(essay);
    tw_crew_close(foe);
}

/* The window forks runs; the optimiser's memory and the exploiters must come back with them. */
static void a_fork_is_the_run_as_it_was(void **state) {
    (void)state;
    TwError error;
    TwCrew *foe = open_crew("reflex");
    go_on(open_run("parent", 1), foe, 1);
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    TwRun *parent = tw_run_open("parent", &error);
    assert_works(tw_run_change(
        parent, (const char *[]){"exploiter_every=2", "exploiter_generations=2"}, 2, &error));
    for (uint32_t generation = 2; generation <= 7; generation++) {
        assert_works(tw_run_step(parent, engine, &error) && tw_run_save(parent, &error));
    }
    TwRun *fork = fork_run(parent, &(TwForkDef){.folder = "fork", .generation = 3}, engine, &error);
    assert_works(fork);
    while (tw_run_evolution(fork)->history.generations < 7) {
        assert_works(tw_run_step(fork, engine, &error));
    }
    assert_works(tw_run_save(fork, &error));
    assert_true(same_files("parent/checkpoint.tw", "fork/checkpoint.tw"));
    tw_run_close(fork);
    tw_run_close(parent);
    tw_engine_destroy(engine);
    tw_crew_close(foe);
}

static TwBattleMarks examined(TwCrew *crew, uint32_t battles) {
    TwError error;
    TwBattleExamineDef def = tw_default_battle_examine_def();
    def.battles = battles;
    TwBattleMarks marks;
    assert_works(tw_crew_examine_battles(crew, &def, &marks, &error));
    tw_crew_close(crew);
    return marks;
}

static void the_battle_exam_takes_any_crew(void **state) {
    (void)state;
    const TwBattleMarks idle = examined(open_crew("idle"), 2);
    assert_true(idle.wins == 0 && idle.wins_low == 0 && idle.accuracy == 0 && idle.moving == 0);
    assert_near(idle.wins_high, 3.8415 / (16 + 3.8415), 1e-4);
    const TwBattleMarks veteran = examined(open_crew("veteran"), 16);
    assert_true(veteran.wins_low < veteran.wins && veteran.wins < veteran.wins_high);
    assert_near(veteran.rating, 1500, 120);
    Turret turret = {.rate = 0.03f};
    const TwBattleMarks own = examined(make_crew(spin, &turret, 0), 1);
    assert_true(own.hits_dealt > 0 && own.hits_taken > 0 && own.range > 0 && own.moving < 0.01);
    assert_true(idle.rating < own.rating && own.rating < veteran.rating + 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_function_is_a_foe_and_must_be_given_again),
        scratch_test(a_fork_is_the_run_as_it_was),
        cmocka_unit_test(the_battle_exam_takes_any_crew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
