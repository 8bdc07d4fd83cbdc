/* What long work does while it cannot save. Time passes by moving the autosave's own marks. */
#include <math.h>

#include "run/autosave.h"
#include "support/scratch.h"

typedef struct Work {
    TwAutosave autosave;
    int failures_left, saves;
    int patience; /* of the watcher, in questions */
    int told;
    TwError news;
} Work;

static bool save(void *context, TwError *error) {
    Work *work = context;
    if (work->failures_left > 0) {
        work->failures_left--;
        return tw_fail(error, "no room");
    }
    work->saves++;
    return true;
}

static bool go_on(void *context) {
    Work *work = context;
    work->autosave.next_try = 0;
    return work->patience-- > 0;
}

static void tell(void *context, const char *news) {
    Work *work = context;
    work->told++;
    tw_fail(&work->news, "%s", news);
}

static TwWatcher start(Work *work, double unsaved_for) {
    static TwError no_notice;
    work->autosave = tw_autosave_start(save, work, &no_notice);
    work->autosave.unsaved = true;
    work->autosave.saved_at -= unsaved_for;
    return (TwWatcher){go_on, tell, work};
}

static void an_outage_is_told_once_and_so_is_its_end(void **state) {
    (void)state;
    Work work = {.failures_left = 3};
    const TwWatcher watcher = start(&work, 0);
    for (int i = 0; i < 3; i++) {
        work.autosave.next_try = 0;
        tw_autosave_carry_on(&work.autosave, watcher);
        assert_int_equal(work.told, 1);
        assert_mentions(work.news.message, "no room; going on unsaved");
    }
    work.autosave.next_try = INFINITY;
    tw_autosave_carry_on(&work.autosave, watcher);
    assert_int_equal(work.saves, 0);
    work.autosave.next_try = 0;
    tw_autosave_carry_on(&work.autosave, watcher);
    assert_int_equal(work.saves, 1);
    assert_mentions(work.news.message, "works again");
    assert_true(isinf(tw_autosave_due(&work.autosave)));
}

static void an_hour_of_work_waits_for_room(void **state) {
    (void)state;
    Work work = {.failures_left = 3, .patience = 9};
    TwError error;
    assert_works(tw_autosave_finish(&work.autosave, start(&work, 3600), &error));
    assert_int_equal(work.saves, 1);
    assert_int_equal(work.told, 2);
}

static void the_watcher_can_end_the_wait(void **state) {
    (void)state;
    Work work = {.failures_left = 9, .patience = 2};
    TwError error;
    assert_refused(tw_autosave_finish(&work.autosave, start(&work, 3570), &error),
                   "no room; the folder keeps its last save");
    assert_mentions(work.news.message, "waits up to 60 min");
    assert_int_equal(work.failures_left, 6);
}

static void a_moment_of_work_does_not_wait(void **state) {
    (void)state;
    Work work = {.failures_left = 1, .patience = 9};
    TwError error;
    assert_refused(tw_autosave_finish(&work.autosave, start(&work, 0), &error), "no room");
    assert_int_equal(work.told, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outage_is_told_once_and_so_is_its_end),
        cmocka_unit_test(an_hour_of_work_waits_for_room),
        cmocka_unit_test(the_watcher_can_end_the_wait),
        cmocka_unit_test(a_moment_of_work_does_not_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
