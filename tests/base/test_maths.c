#include <math.h>

#include "base/portable_maths.h"
#include "base/statistics.h"
#include "support/check.h"

static void the_logarithm_keeps_its_error_bound(void **state) {
    (void)state;
    for (int i = -70000; i <= 70000; i++) {
        const double anywhere = exp(i / 100.0);
        const double near_one = 1 + i / 100000.0;
        assert_near(tw_log(anywhere), log(anywhere), 1e-12);
        assert_near(tw_log(near_one), log(near_one), 1e-12);
    }
}

static void the_exponential_keeps_its_error_bound(void **state) {
    (void)state;
    for (int i = -69999; i < 70000; i++) {
        const double x = i / 100.0;
        assert_near(tw_exp(x) / exp(x), 1, 1e-12);
    }
    assert_near(tw_exp(0), 1, 0);
}

static void a_tally_gives_the_sample_deviation_even_far_from_zero(void **state) {
    (void)state;
    const double values[] = {2, 4, 4, 4, 5, 5, 7, 9};
    TwTally tally = {0};
    for (int i = 0; i < 8; i++) {
        tw_tally_add(&tally, 1e9 + values[i]);
    }
    const TwEstimate estimate = tw_tally_estimate(&tally);
    assert_near(estimate.mean, 1e9 + 5, 1e-6);
    assert_near(estimate.sd, sqrt(32.0 / 7), 1e-6);
    assert_near(estimate.se, sqrt(32.0 / 7 / 8), 1e-6);
}

static void one_value_has_no_spread(void **state) {
    (void)state;
    TwTally tally = {0};
    tw_tally_add(&tally, 3);
    assert_near(tw_tally_estimate(&tally).mean, 3, 0);
    assert_near(tw_tally_estimate(&tally).se, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_logarithm_keeps_its_error_bound),
        cmocka_unit_test(the_exponential_keeps_its_error_bound),
        cmocka_unit_test(a_tally_gives_the_sample_deviation_even_far_from_zero),
        cmocka_unit_test(one_value_has_no_spread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
