#include "battle/rating.h"

#include <math.h>
#include <stdbool.h>

#include "base/random.h"
#include "support/check.h"
#include "support/samples.h"

static void ten_to_one_is_400_points(void **state) {
    (void)state;
    /* With the draw that is added, and one of their own: 1000 to 100. */
    const TwWinTable table = {2, 1099, {{0, 999}, {99, 0}}};
    TwRating ratings[2];
    tw_rate(&table, ratings);
    assert_near(ratings[0].value, 1700, 1e-6);
    assert_near(ratings[1].value, 1300, 1e-6);
    const double error = sqrt(1 / 1000.0 + 1 / 100.0) * 400 / log(10) / 2;
    assert_near(ratings[0].high - ratings[0].value, 1.96 * error, 0.01);
}

static void a_crew_that_never_lost_has_a_rating(void **state) {
    (void)state;
    TwWinTable table = {.count = TW_MAX_RATED, .matches = 1000000};
    for (uint32_t a = 0; a < table.count; a++) {
        for (uint32_t b = a + 1; b < table.count; b++) {
            table.wins[a][b] = table.matches;
        }
    }
    TwRating ratings[TW_MAX_RATED];
    tw_rate(&table, ratings);
    for (uint32_t a = 1; a < table.count; a++) {
        assert_true(ratings[a].value < ratings[a - 1].value && isfinite(ratings[a].high));
    }
}

static void intervals_hold_the_truth_19_times_in_20(void **state) {
    (void)state;
    static const double TRUTH[] = {1750, 1550, 1450, 1250};
    TwRandom random = {1};
    uint32_t held = 0;
    for (uint32_t round = 0; round < 1000; round++) {
        TwWinTable table = {.count = 4, .matches = 100};
        for (uint32_t i = 0; i < 16 * table.matches; i++) {
            const uint32_t a = i % 4;
            const uint32_t b = i / 4 % 4;
            const double odds = pow(10, (TRUTH[a] - TRUTH[b]) / 400);
            const bool won = tw_random_uniform(&random, 0, 1) < odds / (1 + odds);
            table.wins[won ? a : b][won ? b : a] += a < b;
        }
        TwRating ratings[4];
        tw_rate(&table, ratings);
        const uint32_t crew = round % 4;
        held += ratings[crew].low < TRUTH[crew] && TRUTH[crew] < ratings[crew].high;
    }
    assert_share(held, 1000, 0.95);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_to_one_is_400_points),
        cmocka_unit_test(a_crew_that_never_lost_has_a_rating),
        cmocka_unit_test(intervals_hold_the_truth_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
