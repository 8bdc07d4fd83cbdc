/* An evolution on its way to the page's workers, and its generations on their way back. */
#include "run/evolution_bytes.h"
#include "store/checkpoint.h"
#include "store/recipe_file.h"
#include "support/runs.h"
#include "support/scratch.h"

static void assert_same_run(const TwEvolution *a, const TwEvolution *b) {
    TwError error;
    assert_works(tw_checkpoint_write("a", a, 1, &error) && tw_checkpoint_write("b", b, 1, &error));
    assert_true(same_files("a", "b"));
}

/* Each generation is bred by a copy that has just been sent, and only its news come back. */
static void a_run_that_is_bred_elsewhere_is_the_same(void **state) {
    (void)state;
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, "fighter", &error));
    set_stage(&recipe, 1,
              "population=4 battle_steps=60 playoff_fights=1 exploiter_every=2 "
              "exploiter_generations=2 battle_exam_every=0");
    set_stage(&recipe, 4, "optimiser=genetic islands=1 elites=1 hidden=14");
    TwEvolution alone;
    TwEvolution own;
    tw_evolution_init(&alone, &recipe, 3);
    tw_evolution_init(&own, &recipe, 3);
    for (int generation = 1; generation <= 5; generation++) {
        TwBuffer there = {0};
        TwBuffer back = {0};
        TwEvolution copy;
        tw_evolution_pack(&there, &own);
        tw_evolution_unpack(&copy, there.data, there.size);
        assert_same_run(&copy, &own);
        evolve(&copy, 1);
        tw_evolution_pack_latest(&back, &copy);
        tw_evolution_unpack_latest(&own, back.data, back.size);
        evolve(&alone, 1);
        assert_same_run(&own, &alone);
        tw_evolution_free(&copy);
        tw_buffer_free(&there);
        tw_buffer_free(&back);
    }
    assert_int_equal(own.history.exploiter_count, 2);
    tw_evolution_free(&alone);
    tw_evolution_free(&own);
    tw_recipe_free(&recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_run_that_is_bred_elsewhere_is_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
