/* The evolved crews are the cards in assets/crews. docs/architecture.md says how one is made. */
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

static void assert_is_champion_of(const char *name, const char *run) {
    TwError error;
    TwCrew trained;
    assert_works(tw_crew_load(&trained, run, &error));
    const TwCrew built_in = tw_builtin_crew(name);
    assert_true(tw_crew_same_genes(tw_crew_ref(&built_in), tw_crew_ref(&trained)));
}

static void every_card_is_a_built_in_crew(void **state) {
    (void)state;
    assert_true(TW_BUILTIN_CARDS.count >= 2);
    for (size_t i = 0; i < TW_BUILTIN_CARDS.count; i++) {
        const TwAsset *file = &TW_BUILTIN_CARDS.assets[i];
        TwError error;
        TwCard card;
        TwCrew crew;
        assert_works(tw_card_parse_text(&card, file->data, &error));
        assert_true(tw_crew_builtin(file->name, &crew));
        assert_string_equal(crew.name, file->name);
        assert_true(tw_crew_same_genes(tw_crew_ref(&crew), tw_crew_ref(&card.crew)));
    }
}

static void evolved_crews_are_the_champions_of_the_shipped_runs(void **state) {
    (void)state;
    assert_is_champion_of("champion", TW_SOURCE_DIR "/populations/warrior");
    assert_is_champion_of("ace", TW_SOURCE_DIR "/populations/ace");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_three_battles_in_five),
        cmocka_unit_test(every_card_is_a_built_in_crew),
        cmocka_unit_test(evolved_crews_are_the_champions_of_the_shipped_runs),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
