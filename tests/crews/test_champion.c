/* If a change to a crew or to the rules fails this, train the champion again: docs/battles.md. */
#include "base/memory.h"
#include "support/battles.h"
#include "support/check.h"

static void it_wins_three_battles_in_five(void **state) {
    static const char *const OPPONENTS[] = {"veteran", "reflex", "scorpion", "essay"};
    const TwContest contest = {.team_size = 1, .matches = 200, .seed = 1};
    for (size_t i = 0; i < TW_COUNT(OPPONENTS); i++) {
        const TwContestResult result =
            contest_of(*state, "maze", "champion", OPPONENTS[i], contest);
        assert_in_range(result.standings[0].wins, 120, 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_three_battles_in_five),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
