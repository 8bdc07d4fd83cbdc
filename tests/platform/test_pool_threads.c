#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/memory.h"
#include "platform/pool.h"
#include "support/check.h"

enum {
    MAX_TASKS = 200
};

typedef struct Ledger {
    uint32_t threads;
    uint32_t runs[MAX_TASKS]; /* plain memory, so that TSan sees a missing hand-over */
    atomic_bool busy[TW_MAX_THREADS];
    atomic_uint faults;
} Ledger;

static void note_task(void *context, uint32_t task, uint32_t worker) {
    Ledger *ledger = context;
    if (worker >= ledger->threads || atomic_exchange(&ledger->busy[worker], true)) {
        ledger->faults++;
        return;
    }
    ledger->runs[task]++;
    ledger->busy[worker] = false;
}

static void every_task_runs_once_on_a_free_worker(void **state) {
    (void)state;
    const uint32_t thread_counts[] = {1, 2, 7, 32};
    for (size_t i = 0; i < TW_COUNT(thread_counts); i++) {
        TwPool *pool = tw_pool_create(thread_counts[i]);
        for (uint32_t count = 0; count <= MAX_TASKS; count += 1 + count / 8) {
            Ledger ledger = {.threads = thread_counts[i]};
            tw_pool_run(pool, note_task, &ledger, count);
            assert_int_equal(ledger.faults, 0);
            for (uint32_t task = 0; task < MAX_TASKS; task++) {
                assert_int_equal(ledger.runs[task], task < count);
            }
        }
        tw_pool_destroy(pool);
    }
}

static void wait_for_three(void *context, uint32_t task, uint32_t worker) {
    (void)task;
    (void)worker;
    atomic_uint *arrived = context;
    for (++*arrived; *arrived < 3;) {
        sched_yield();
    }
}

/* A pool that ran them one after another would hang here. */
static void tasks_run_at_the_same_time(void **state) {
    (void)state;
    TwPool *pool = tw_pool_create(3);
    atomic_uint arrived = 0;
    tw_pool_run(pool, wait_for_three, &arrived, 3);
    assert_int_equal(arrived, 3);
    tw_pool_destroy(pool);
}

static void an_unused_pool_shuts_down(void **state) {
    (void)state;
    assert_in_range(tw_core_count(), 1, TW_MAX_THREADS);
    for (int i = 0; i < 50; i++) {
        tw_pool_destroy(tw_pool_create(4));
    }
}

static void added_tasks_join_only_the_next_run_of_several_threads(void **state) {
    (void)state;
    for (uint32_t threads = 1; threads <= 3; threads++) {
        TwPool *pool = tw_pool_create(threads);
        Ledger own = {.threads = threads}, replaced = {.threads = threads},
               added = {.threads = threads};
        tw_pool_add_to_next_run(pool, note_task, &replaced, 1);
        tw_pool_add_to_next_run(pool, note_task, &added, 2);
        tw_pool_run(pool, note_task, &own, 5);
        tw_pool_run(pool, note_task, &own, 5);
        for (uint32_t task = 0; task < 6; task++) {
            assert_int_equal(own.runs[task], task < 5 ? 2 : 0);
            assert_int_equal(added.runs[task], task < 2 && threads > 1);
            assert_int_equal(replaced.runs[task], 0);
        }
        tw_pool_destroy(pool);
    }
}

typedef struct Turns {
    TwPool *pool;
    uint32_t inside, overlaps, done; /* plain memory, as only one core runs at a time */
} Turns;

static void take_turns(void *context, uint32_t task, uint32_t worker) {
    Turns *turns = context;
    for (uint32_t turn = 0; turn <= task % 3; turn++) {
        turns->overlaps += turns->inside++;
        sched_yield();
        turns->inside--;
        tw_pool_await_turn(turns->pool, worker);
    }
    turns->done++;
}

static void modelled_cores_run_one_at_a_time_and_do_all_tasks(void **state) {
    (void)state;
    const uint32_t cores = 5;
    TwCoreModel *model = tw_core_model_create(cores);
    Turns turns = {.pool = tw_pool_create(cores)};
    tw_pool_model(turns.pool, model);
    for (uint32_t count = 0; count < 20; count++) {
        turns.done = 0;
        tw_pool_run(turns.pool, take_turns, &turns, count);
        assert_int_equal(turns.done, count);
    }
    assert_int_equal(turns.overlaps, 0);
    const TwCoreTimes times = tw_core_model_times(model);
    assert_true(times.span > 0 && times.span * cores >= times.work);
    tw_pool_destroy(turns.pool);
    tw_core_model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_runs_once_on_a_free_worker),
        cmocka_unit_test(tasks_run_at_the_same_time),
        cmocka_unit_test(an_unused_pool_shuts_down),
        cmocka_unit_test(added_tasks_join_only_the_next_run_of_several_threads),
        cmocka_unit_test(modelled_cores_run_one_at_a_time_and_do_all_tasks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
