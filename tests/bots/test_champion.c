/* If a change to a crew or to the rules fails this, train the champion again: docs/battles.md. */
#include "base/memory.h"
#include "bots/builtin.h"
#include "store/crew_file.h"
#include "support/battles.h"
#include "support/scratch.h"

static void it_wins_three_battles_in_five(void **state) {
    static const char *const OPPONENTS[] = {"veteran", "reflex", "scorpion", "essay"};
    const TwContest contest = {.team_size = 1, .matches = 200, .seed = 1};
    for (size_t i = 0; i < TW_COUNT(OPPONENTS); i++) {
        const TwContestResult result =
            contest_of(*state, "maze", "champion", OPPONENTS[i], contest);
        assert_in_range(result.standings[0].wins, 120, 200);
    }
}

/* A mismatch prints the run's genes, for the crew's file in src/bots. */
static void assert_is_champion_of(const char *name, const char *run) {
    TwError error;
    TwCrew trained;
    assert_works(tw_crew_load(&trained, run, &error));
    TwCrew champion;
    assert_true(tw_crew_builtin(name, &champion));
    const TwCrewRef built_in = tw_crew_ref(&champion);
    const uint32_t count = tw_shape_genes(&trained.shape);
    bool same = tw_shape_equal(built_in.shape, &trained.shape);
    for (uint32_t i = 0; same && i < TW_ROLES * count; i++) {
        same = built_in.genes[i / count][i % count] == trained.genes[i / count][i % count];
    }
    for (uint32_t i = 0; !same && i < TW_ROLES * count; i++) {
        print_message("%.9ef%s", trained.genes[i / count][i % count],
                      (i + 1) % count ? ", " : "\n\n");
    }
    assert_true(same);
}

static void evolved_crews_are_the_champions_of_the_shipped_runs(void **state) {
    (void)state;
    assert_is_champion_of("champion", TW_SOURCE_DIR "/populations/warrior");
    assert_is_champion_of("ace", TW_SOURCE_DIR "/populations/ace");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_three_battles_in_five),
        cmocka_unit_test(evolved_crews_are_the_champions_of_the_shipped_runs),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
