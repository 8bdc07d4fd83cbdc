/* The kernel's own maths against libm, one lane wide: test_same_bits covers the other widths. */
#include "sim/kernel/lane_maths.h"

#include <float.h>

#include "base/random.h"
#include "support/check.h"
#include "support/samples.h"

enum {
    POINTS = 1000000
};

static void directions_keep_their_error_bound(void **state) {
    (void)state;
    for (int i = -POINTS; i <= POINTS; i++) {
        const float angle = (float)(M_PI * i / POINTS);
        const double exact = angle;
        const Vectors direction = direction_of(angle);
        assert_near(direction.x, cos(exact), 1e-6);
        assert_near(direction.y, -sin(exact), 1e-6);
    }
}

static void wrapping_keeps_the_direction(void **state) {
    (void)state;
    for (int i = -900; i <= 900; i++) {
        const float angle = (float)i / 100;
        assert_near(wrap(angle), remainder((double)i / 100, 2 * M_PI), 1e-6);
    }
}

static void the_sigmoid_keeps_its_error_bound(void **state) {
    (void)state;
    for (int i = -POINTS; i <= POINTS; i++) {
        const float x = 40.0f * (float)i / POINTS;
        const double exact = x;
        assert_near(sigmoid(x), 1 / (1 + exp(-exact)), 3e-7);
    }
    for (int power = 5; power < FLT_MAX_EXP; power++) {
        assert_near(sigmoid(ldexpf(1.9f, power)), 1, 3e-7);
        assert_near(sigmoid(ldexpf(-1.9f, power)), 0, 3e-7);
    }
}

static void the_logarithm_keeps_its_error_bound_and_its_sign(void **state) {
    (void)state;
    for (uint32_t odd = 1; odd < 1u << 21; odd += 2) {
        assert_near(minus_two_log(odd), -2 * log(odd * 0x1p-21), 2e-4);
        assert_true(minus_two_log(odd) >= 0);
    }
}

static void noise_is_gaussian_and_white(void **state) {
    (void)state;
    static double xs[POINTS];
    static double ys[POINTS];
    TwRandom random = {1};
    Noise noise;
    for (int i = 0; i < 4; i++) {
        noise.state[i] = (uint32_t)tw_random_bits(&random);
    }
    for (int i = 0; i < POINTS; i++) {
        const Vectors pair = gaussians_of(noise_bits(&noise), 0.5f);
        xs[i] = pair.x;
        ys[i] = pair.y;
    }
    assert_gaussian(xs, POINTS, 0.5);
    assert_gaussian(ys, POINTS, 0.5);
    assert_uncorrelated(xs, xs + 1, POINTS - 1);
    assert_uncorrelated(ys, ys + 1, POINTS - 1);
    assert_uncorrelated(xs, ys, POINTS);

    /* The two of a pair share a radius, yet their sizes must be independent too. */
    for (int i = 0; i < POINTS; i++) {
        xs[i] = fabs(xs[i]);
        ys[i] = fabs(ys[i]);
    }
    assert_uncorrelated(xs, ys, POINTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_keep_their_error_bound),
        cmocka_unit_test(wrapping_keeps_the_direction),
        cmocka_unit_test(the_sigmoid_keeps_its_error_bound),
        cmocka_unit_test(the_logarithm_keeps_its_error_bound_and_its_sign),
        cmocka_unit_test(noise_is_gaussian_and_white),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
