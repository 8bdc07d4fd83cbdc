/* A crowd's memory of its past, and a life's of its ancestors. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "survival/census.h"

/* The nth to die has lived n steps. */
static void bury_up_to(TwCensus *census, uint64_t deaths) {
    while (census->deaths < deaths) {
        const uint64_t steps = census->deaths + 1;
        tw_census_add_death(
            census, &(TwLife){.origin = TW_ORIGIN_BORN, .totals = {steps, 1, (double)steps / 4}});
    }
}

static void the_last_tenth_is_exact_and_later_nearly_so(void **state) {
    (void)state;
    TwCensus *census = tw_alloc(1, sizeof *census);
    assert_int_equal(tw_census_last_tenth(census).lives, 0);
    static const uint64_t DEATHS[] = {1, 10, 11, 32767, 32768, 32769, 65537, 300001};
    for (size_t i = 0; i < TW_COUNT(DEATHS); i++) {
        bury_up_to(census, DEATHS[i]);
        const TwLifeMeans last = tw_census_last_tenth(census);
        const uint64_t tenth = (DEATHS[i] + 9) / 10;
        assert_in_range(last.lives, tenth,
                        DEATHS[i] < TW_MAX_MILESTONES ? tenth : tenth + tenth * 7 / 10000);
        assert_near(last.lifetime, (double)DEATHS[i] - (double)(last.lives - 1) / 2, 1e-6);
        assert_near(last.distance_per_minute, 300, 1e-6);
        assert_near(last.collisions_per_minute, 1200 / last.lifetime, 1e-9);
    }
    free(census);
}

static void merged_periods_keep_every_death_and_the_later_families(void **state) {
    (void)state;
    TwCensus *census = tw_alloc(1, sizeof *census);
    const uint64_t steps = UINT64_C(5) * TW_MAX_PERIODS * TW_FIRST_PERIOD_STEPS;
    for (uint64_t step = 1; step <= steps; step++) {
        bury_up_to(census, step);
        if (step % tw_census_period_steps(census) == 0) {
            tw_census_close_period(census, (uint64_t[]){step, 1}, 2);
        }
    }
    const uint64_t length = tw_census_period_steps(census);
    assert_int_equal(length, 8 * TW_FIRST_PERIOD_STEPS);
    assert_int_equal(census->period_count, steps / length);
    for (uint64_t i = 0; i < census->period_count; i++) {
        const TwPeriod *period = &census->periods[i];
        assert_int_equal(period->deaths, length);
        assert_int_equal(period->longest, (i + 1) * length);
        assert_int_equal(period->totals.steps, i * length * length + length * (length + 1) / 2);
        assert_int_equal(period->families[0], 1);
        assert_int_equal(period->families[1], (i + 1) * length);
    }
    free(census);
}

/* In a full tree of ancestors, those of id n are 2n and 2n + 1. */
static void a_life_knows_three_generations_of_ancestors(void **state) {
    (void)state;
    TwLife lives[32];
    for (uint64_t id = 31; id > 0; id--) {
        lives[id] = id >= 16
                        ? tw_life_begin(id, TW_ORIGIN_FOUNDER, 0, NULL, NULL)
                        : tw_life_begin(id, TW_ORIGIN_BORN, 0, &lives[2 * id], &lives[2 * id + 1]);
        lives[id].totals.steps = 100 * id;
    }
    for (uint64_t i = 0; i < TW_ANCESTORS; i++) {
        assert_int_equal(lives[1].ancestors[i].id, i + 2);
        assert_int_equal(lives[1].ancestors[i].lifetime, 100 * (i + 2));
    }
    assert_int_equal(lives[1].generation, 4);
    assert_int_equal(lives[1].founder, 16);
    assert_int_equal(lives[1].family, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_tenth_is_exact_and_later_nearly_so),
        cmocka_unit_test(merged_periods_keep_every_death_and_the_later_families),
        cmocka_unit_test(a_life_knows_three_generations_of_ancestors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
