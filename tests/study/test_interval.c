#include <math.h>

#include "study/interval.h"
#include "support/check.h"

/* The first two have closed forms; the others are from printed tables. */
static void student_t_matches_known_values(void **state) {
    (void)state;
    assert_near(tw_student_t95(1), tan(0.475 * M_PI), 1e-6);
    assert_near(tw_student_t95(2), 0.95 * sqrt(2 / (1 - 0.95 * 0.95)), 1e-6);
    assert_near(tw_student_t95(3), 3.182, 1e-3);
    assert_near(tw_student_t95(4), 2.776, 1e-3);
    assert_near(tw_student_t95(9), 2.262, 1e-3);
    assert_near(tw_student_t95(30), 2.042, 1e-3);
    assert_near(tw_student_t95(999), 1.962, 1e-3);
}

static void an_interval_needs_two_values(void **state) {
    (void)state;
    TwTally tally = {0};
    assert_true(isnan(tw_interval_95(&tally).mean));
    tw_tally_add(&tally, 1);
    assert_near(tw_interval_95(&tally).mean, 1, 0);
    assert_true(isnan(tw_interval_95(&tally).margin));
    tw_tally_add(&tally, 2);
    tw_tally_add(&tally, 6);
    assert_near(tw_interval_95(&tally).mean, 3, 1e-12);
    assert_near(tw_interval_95(&tally).margin, 4.303 * sqrt(7.0 / 3), 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(student_t_matches_known_values),
        cmocka_unit_test(an_interval_needs_two_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
