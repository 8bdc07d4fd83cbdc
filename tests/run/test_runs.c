/* Runs in their folders, and forks of them. */
#include <math.h>
#include <stdio.h>

#include "run/run.h"
#include "run/survival_run.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"
#include "support/forks.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "tankwars/version.h"

#define REFERENCE TW_TEST_DATA "/reference/populations/"

static TwEngine *make_engine(void) {
    TwError error;
    TwEngine *engine =
        tw_engine_create(&(TwEngineDef){.threads = 1, .test_every_edge = true}, &error);
    assert_works(engine);
    return engine;
}

static TwRun *create(const char *folder, TwError *error) {
    TwEvolution model = small_run(9, "islands=2");
    set_stage(&model.recipe, 4, "islands=1 hidden=6");
    TwRun *run = tw_run_create(folder, &model.recipe, model.seed, error);
    tw_evolution_free(&model);
    return run;
}

static void step(TwRun *run, TwEngine *engine, int count) {
    for (int i = 0; i < count; i++) {
        TwError error;
        assert_works(tw_run_step(run, engine, &error));
    }
}

static TwRun *fork_at(const TwRun *parent, const char *folder, uint32_t generation,
                      TwEngine *engine, TwError *error) {
    return fork_run(parent, &(TwForkDef){.folder = folder, .generation = generation}, engine,
                    error);
}

static void a_folder_is_never_taken_from_its_owner(void **state) {
    (void)state;
    TwError error;
    write_text("metadata/thesis.txt", "mine");
    assert_refused(create("metadata", &error), "metadata: holds something else (thesis.txt)");
    assert_refused(tw_run_open("metadata", &error), "holds no run");
    assert_false(tw_path_exists("metadata/" TW_CHECKPOINT_NAME));

    write_text("a/run/" TW_CHECKPOINT_NAME TW_PARTIAL_SUFFIX, "left by a kill");
    TwRun *run = create("a/run", &error);
    assert_works(run);
    assert_refused(tw_run_open("a/run", &error), "a/run: another program is using this folder");
    tw_run_close(run);
    assert_refused(create("a/run", &error), "holds a run already");
    run = tw_run_open("a/run", &error);
    assert_works(run);
    tw_run_close(run);
}

static void changes_are_all_or_nothing(void **state) {
    (void)state;
    TwError error;
    TwEngine *engine = make_engine();
    TwRun *run = create("run", &error);
    const TwRecipe *recipe = &tw_run_evolution(run)->recipe;
    assert_true(tw_run_save_due(run) == INFINITY);
    step(run, engine, 2);
    assert_true(isfinite(tw_run_save_due(run)));
    assert_refused(tw_run_change(run, (const char *[]){"sigma=3", "elites=20"}, 2, &error),
                   "elites");
    assert_near(tw_recipe_settings(recipe, 3).sigma, 0.2f, 0);
    assert_works(tw_run_change(run, (const char *[]){"elites=20", "population=30"}, 2, &error));
    assert_int_equal(tw_recipe_settings(recipe, 2).population, 12);
    assert_int_equal(tw_recipe_settings(recipe, 3).population, 30);
    tw_run_close(run);
    tw_engine_destroy(engine);
}

static void a_fork_is_its_parent_at_that_generation(void **state) {
    (void)state;
    TwError error;
    TwEngine *engine = make_engine();
    TwRun *parent = create("parent", &error);
    const TwEvolution *evolution = tw_run_evolution(parent);
    uint64_t hashes[7] = {hash_run(evolution)};
    for (uint32_t generation = 1; generation <= 6; generation++) {
        step(parent, engine, 1);
        hashes[generation] = hash_run(evolution);
        assert_works(generation != 3 || tw_run_save(parent, &error));
    }
    for (uint32_t generation = 0; generation <= 6; generation++) {
        const char folder[] = {(char)('0' + generation), '\0'};
        const uint64_t steps_before = tw_engine_tank_steps(engine);
        TwRun *fork = fork_at(parent, folder, generation, engine, &error);
        assert_works(fork);
        assert_true(hash_run(tw_run_evolution(fork)) == hashes[generation]);
        /* Nothing is played again where the populations were kept. */
        assert_int_equal(tw_engine_tank_steps(engine) == steps_before, generation % 3 == 0);
        step(fork, engine, 6 - (int)generation);
        assert_true(hash_run(tw_run_evolution(fork)) == hashes[6]);
        tw_run_close(fork);
    }
    assert_true(same_files("5/waypoints/00000003.tw", "parent/waypoints/00000003.tw"));
    assert_refused(fork_at(parent, "late", 7, engine, &error), "has only 6");

    write_text("parent/waypoints/00000003.tw", "damaged");
    TwRun *fork = fork_at(parent, "from-seed", 4, engine, &error);
    assert_true(hash_run(tw_run_evolution(fork)) == hashes[4]);
    tw_run_close(fork);

    evolution->history.rows[0].fitness[TW_DRIVER].mean += 1;
    assert_refused(fork_at(parent, "alien", 2, engine, &error), "other rules");
    assert_false(tw_path_exists("alien"));
    tw_run_close(parent);
    tw_engine_destroy(engine);
}

static void imported_files_are_kept_and_can_be_forked(void **state) {
    (void)state;
    copy_file(REFERENCE "gen100-drivers.txt", "old/drivers.txt");
    copy_file(REFERENCE "gen100-gunners.txt", "old/gunners.txt");
    TwError error;
    TwEngine *engine = make_engine();
    TwRun *run = tw_run_open("old", &error);
    assert_works(run);
    assert_false(tw_path_exists("old/" TW_CHECKPOINT_NAME));
    const char *const quick[] = {"steps=10", "playoff_steps=10", "exam_every=0"};
    assert_works(tw_run_change(run, quick, 3, &error));
    step(run, engine, 1);
    const uint64_t hash = hash_run(tw_run_evolution(run));
    step(run, engine, 1);
    assert_true(same_files("old/imported/gunners.txt", REFERENCE "gen100-gunners.txt"));

    assert_refused(fork_at(run, "new", 99, engine, &error), "comes from population files");
    TwRun *fork = fork_at(run, "new", 101, engine, &error);
    assert_works(fork);
    assert_true(hash_run(tw_run_evolution(fork)) == hash);
    tw_run_close(fork);
    tw_run_close(run);
    tw_engine_destroy(engine);
}

static uint32_t rules_of(const char *folder) {
    TwEvolution evolution;
    TwRunOrigin origin;
    TwError error;
    assert_works(tw_run_folder_load_origin(&evolution, &origin, folder, &error));
    tw_evolution_free(&evolution);
    return origin.rules_version;
}

static void what_began_under_older_rules_stays_marked(void **state) {
    (void)state;
    const uint32_t older = TW_RULES_VERSION - 1;
    TwError error;
    TwEngine *engine = make_engine();
    TwEvolution evolution = small_run(1, "");
    evolve(&evolution, 2);
    assert_works(tw_folder_make("old", &error) &&
                 tw_run_folder_save(&evolution, older, "old", &error));
    TwRun *copy = tw_run_copy("copy", "old", &error);
    assert_works(copy);
    assert_mentions(tw_run_notice(copy)->message, "newer rules");
    tw_run_close(fork_at(copy, "late", 2, engine, &error));
    tw_run_close(fork_at(copy, "afresh", 0, engine, &error));
    assert_int_equal(rules_of("copy"), older);
    assert_int_equal(rules_of("late"), older);
    assert_int_equal(rules_of("afresh"), TW_RULES_VERSION);
    tw_run_close(copy);
    tw_evolution_free(&evolution);
    tw_engine_destroy(engine);
}

static void a_folder_that_took_the_place_of_ours_is_left_alone(void **state) {
    (void)state;
    TwError error;
    TwRun *run = create("run", &error);
    assert_int_equal(rename("run", "moved"), 0);
    write_text("run/thesis.txt", "mine");
    assert_refused(tw_run_save(run, &error), "another folder has taken its place");
    assert_refused(fork_at(run, "run", 0, NULL, &error), "holds something else");
    assert_false(tw_path_exists("run/" TW_CHECKPOINT_NAME));
    tw_run_close(run);
}

static bool go_on(void *told) {
    (void)told;
    return true;
}

static void tell(void *told, const char *news) {
    tw_fail(told, "%s", news);
}

static void files_that_change_while_the_run_is_open_are_kept(void **state) {
    (void)state;
    static const char *const cases[][3] = {{"drivers.txt", "run/imported", "imported/"},
                                           {"run.ini", "run/imported-2", "imported-2/"}};
    TwError error;
    TwError told = {""};
    const TwWatcher watcher = {go_on, tell, &told};
    TwEngine *engine = make_engine();
    TwRun *run = create("run", &error);
    assert_works(tw_run_train(run, engine, 1, watcher, &error));
    assert_string_equal(told.message, "");
    write_text("mine", "the work of a user");
    for (uint32_t i = 0; i < 2; i++) {
        copy_file("mine", tw_path_join("run", cases[i][0]).text);
        assert_works(tw_run_train(run, engine, 2 + i, watcher, &error));
        assert_true(same_files("mine", tw_path_join(cases[i][1], cases[i][0]).text));
        assert_mentions(told.message, cases[i][0]);
        assert_mentions(told.message, cases[i][2]);
    }
    told.message[0] = '\0';
    assert_works(tw_run_train(run, engine, 4, watcher, &error));
    assert_string_equal(told.message, "");
    assert_false(tw_path_exists("run/imported-3"));
    tw_run_close(run);
    tw_engine_destroy(engine);
}

static void a_record_that_is_edited_while_the_crowd_is_open_is_kept(void **state) {
    (void)state;
    TwError error;
    TwError told = {""};
    TwRecipe recipe;
    assert_works(tw_recipe_load(&recipe, TW_SURVIVAL_RECIPE, &error));
    TwSurvivalRun *run = tw_survival_run_create("crowd", &recipe, 1, &error);
    write_text("mine", "the work of a user");
    copy_file("mine", "crowd/survival.ini");
    assert_works(tw_survival_run_until(run, 2, (TwWatcher){go_on, tell, &told}, &error));
    assert_mentions(told.message, "survival-1.ini");
    assert_true(same_files("mine", "crowd/survival-1.ini"));
    tw_survival_run_close(run);
    tw_recipe_free(&recipe);
}

static void a_quick_save_is_enough_to_go_on_from(void **state) {
    (void)state;
    TwError error;
    TwEngine *engine = make_engine();
    TwRun *run = create("run", &error);
    step(run, engine, 1);
    assert_works(tw_run_save_quickly(run, &error)); /* the first with a generation is whole */
    copy_file("run/drivers.txt", "first");
    for (int i = 0; i < 2; i++) {
        assert_works(tw_run_step_by(run, tw_stepper_on(engine), &error));
        assert_works(tw_run_save_quickly(run, &error));
    }
    assert_true(same_files("run/drivers.txt", "first"));
    assert_true(tw_run_save_due(run) < INFINITY);
    const uint64_t hash = hash_run(tw_run_evolution(run));
    tw_run_close(run);

    run = tw_run_open("run", &error);
    assert_works(run);
    assert_true(hash_run(tw_run_evolution(run)) == hash);
    assert_string_equal(tw_run_notice(run)->message, "");
    assert_works(tw_run_save_quickly(run, &error));
    assert_false(same_files("run/drivers.txt", "first"));
    copy_file("run/drivers.txt", "third");
    assert_works(tw_run_step_by(run, tw_stepper_on(engine), &error));
    assert_works(tw_run_save_quickly(run, &error) && tw_run_save_quickly(run, &error));
    assert_false(same_files("run/drivers.txt", "third"));
    assert_true(tw_run_save_due(run) == INFINITY);
    assert_false(tw_path_exists("run/imported"));
    tw_run_close(run);
    tw_engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_folder_is_never_taken_from_its_owner),
        scratch_test(a_quick_save_is_enough_to_go_on_from),
        scratch_test(changes_are_all_or_nothing),
        scratch_test(files_that_change_while_the_run_is_open_are_kept),
        scratch_test(a_record_that_is_edited_while_the_crowd_is_open_is_kept),
        scratch_test(a_fork_is_its_parent_at_that_generation),
        scratch_test(imported_files_are_kept_and_can_be_forked),
        scratch_test(what_began_under_older_rules_stays_marked),
        scratch_test(a_folder_that_took_the_place_of_ours_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
