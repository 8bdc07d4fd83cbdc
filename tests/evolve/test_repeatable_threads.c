/* A seed is the whole run, however it is computed. */
#include <pthread.h>
#include <time.h>

#include "support/check.h"
#include "support/runs.h"

enum {
    GENERATIONS = 5
};

static TwEvolution staged_run(uint64_t seed) {
    TwEvolution run = small_run(seed, "population=21 islands=2 exam_every=100");
    set_stage(&run.recipe, 2, "scoring=shared mutation=isotropic");
    set_stage(&run.recipe, 4, "islands=1 hidden=6 exam_every=0");
    return run;
}

/* Frees the run. */
static uint64_t finish(TwEvolution run, TwEngineDef def) {
    evolve_with(&run, def, GENERATIONS - run.history.generations);
    const uint64_t hash = hash_run(&run);
    tw_evolution_free(&run);
    return hash;
}

static uint64_t usual_hash(uint64_t seed) {
    return finish(staged_run(seed), (TwEngineDef){.threads = 1});
}

static void instruction_sets_and_thread_counts_agree_and_seeds_do_not(void **state) {
    (void)state;
    const uint64_t expected = usual_hash(1);
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            assert_int_equal(finish(staged_run(1), (TwEngineDef){.isa = isa, .threads = 2}),
                             expected);
        }
    }
    assert_int_equal(finish(staged_run(1), (TwEngineDef){.threads = 7}), expected);
    assert_int_not_equal(usual_hash(2), expected);
}

static void a_copy_goes_on_like_the_original(void **state) {
    (void)state;
    TwEvolution run = staged_run(1);
    TwEvolution copy = {0};
    for (int generation = 0; generation < 3; generation++) {
        evolve(&run, 1);
        tw_evolution_catch_up(&copy, &run);
        assert_int_equal(hash_run(&copy), hash_run(&run));
    }
    tw_evolution_free(&run);
    assert_int_equal(finish(copy, (TwEngineDef){.threads = 1}), usual_hash(1));
}

typedef struct Heckler {
    TwEngine *engine;
    long nanoseconds;
} Heckler;

static void *heckle(void *context) {
    const Heckler *heckler = context;
    const struct timespec delay = {heckler->nanoseconds / 1000000000,
                                   heckler->nanoseconds % 1000000000};
    nanosleep(&delay, NULL);
    tw_engine_interrupt(heckler->engine, true);
    return NULL;
}

/* Each generation is interrupted before it starts, and then later and later until it gets through,
 * so interruptions fall in all of its phases on a machine of any speed. */
static void an_interrupted_generation_changes_nothing(void **state) {
    (void)state;
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 2}, &error);
    TwEvolution run = staged_run(1);
    while (run.history.generations < GENERATIONS) {
        const uint64_t before = hash_run(&run);
        tw_engine_interrupt(engine, true);
        bool stepped = tw_evolution_step(&run, engine);
        assert_false(stepped);
        for (Heckler heckler = {engine, 50000}; !stepped;
             heckler.nanoseconds += heckler.nanoseconds / 2) {
            assert_int_equal(hash_run(&run), before);
            tw_engine_interrupt(engine, false);
            pthread_t thread;
            assert_int_equal(pthread_create(&thread, NULL, heckle, &heckler), 0);
            stepped = tw_evolution_step(&run, engine);
            pthread_join(thread, NULL);
        }
    }
    assert_int_equal(hash_run(&run), usual_hash(1));
    tw_evolution_free(&run);
    tw_engine_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instruction_sets_and_thread_counts_agree_and_seeds_do_not),
        cmocka_unit_test(a_copy_goes_on_like_the_original),
        cmocka_unit_test(an_interrupted_generation_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
