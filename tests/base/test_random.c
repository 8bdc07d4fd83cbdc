#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "support/check.h"
#include "support/samples.h"

enum {
    DRAWS = 100000
};

static void splitmix_gives_its_published_numbers(void **state) {
    (void)state;
    TwRandom random = {UINT64_C(1477776061723855037)};
    assert_int_equal(tw_random_bits(&random), UINT64_C(1985237415132408290));
    assert_int_equal(tw_random_bits(&random), UINT64_C(2979275885539914483));
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void every_part_of_a_key_counts(void **state) {
    (void)state;
    enum {
        SIDE = 10,
        KEYS = SIDE * SIDE * SIDE * SIDE
    };
    uint64_t keys[KEYS];
    for (uint32_t i = 0; i < KEYS; i++) {
        keys[i] = tw_random_key(i % SIDE, (TwPurpose)(i / SIDE % SIDE), i / SIDE / SIDE % SIDE,
                                i / SIDE / SIDE / SIDE);
    }
    qsort(keys, KEYS, sizeof *keys, compare_keys);
    for (uint32_t i = 1; i < KEYS; i++) {
        assert_int_not_equal(keys[i - 1], keys[i]);
    }
}

static void neighbouring_streams_are_unrelated(void **state) {
    (void)state;
    static double firsts[DRAWS];
    for (uint32_t i = 0; i < DRAWS; i++) {
        TwRandom random = {tw_random_key(1, TW_FOR_FIGHT, 1, i)};
        firsts[i] = tw_random_uniform(&random, -3, 5);
    }
    assert_uniform(firsts, DRAWS, -3, 5);
    assert_uncorrelated(firsts, firsts + 1, DRAWS - 1);
}

static void whole_numbers_are_equally_likely(void **state) {
    (void)state;
    TwRandom random = {2};
    uint32_t counts[7] = {0};
    for (uint32_t i = 0; i < DRAWS; i++) {
        const uint32_t number = tw_random_below(&random, 7);
        assert_in_range(number, 0, 6);
        counts[number]++;
    }
    for (uint32_t i = 0; i < 7; i++) {
        assert_share(counts[i], DRAWS, 1.0 / 7);
    }
}

static void log_uniform_is_uniform_in_the_logarithm(void **state) {
    (void)state;
    static double logs[DRAWS];
    TwRandom random = {3};
    for (uint32_t i = 0; i < DRAWS; i++) {
        logs[i] = logf(tw_random_log_uniform(&random, 0.2f, 4));
    }
    assert_uniform(logs, DRAWS, log(0.2), log(4));
}

static void gaussians_are_gaussian(void **state) {
    (void)state;
    static double draws[DRAWS];
    TwRandom random = {4};
    for (uint32_t i = 0; i < DRAWS; i++) {
        draws[i] = tw_random_gaussian(&random);
    }
    assert_gaussian(draws, DRAWS, 1);
    assert_uncorrelated(draws, draws + 1, DRAWS - 1);
}

static void gaussians_in_bulk_are_those_of_single_draws(void **state) {
    (void)state;
    float bulk[700];
    for (size_t count = 0; count <= TW_COUNT(bulk); count += 1 + count / 3) {
        TwRandom together = {count}, singly = {count};
        tw_random_gaussians(&together, bulk, count);
        for (size_t i = 0; i < count; i++) {
            const float single = tw_random_gaussian(&singly);
            assert_memory_equal(&bulk[i], &single, sizeof single);
        }
        assert_int_equal(together.state, singly.state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitmix_gives_its_published_numbers),
        cmocka_unit_test(every_part_of_a_key_counts),
        cmocka_unit_test(neighbouring_streams_are_unrelated),
        cmocka_unit_test(whole_numbers_are_equally_likely),
        cmocka_unit_test(log_uniform_is_uniform_in_the_logarithm),
        cmocka_unit_test(gaussians_are_gaussian),
        cmocka_unit_test(gaussians_in_bulk_are_those_of_single_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
