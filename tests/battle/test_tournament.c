#include "battle/tournament.h"

#include <stdlib.h>

#include "base/memory.h"
#include "battle/battle.h"
#include "battle/rule_set.h"
#include "bots/builtin.h"
#include "store/arena_file.h"
#include "support/battles.h"
#include "support/check.h"

static TwContest contest_among(const TwCrewRef *crews, uint32_t steps) {
    static TwArena arena;
    tw_arena_builtin(&arena, "small");
    TwRuleSet rules = tw_rule_set_game();
    rules.battle.steps = steps;
    return (TwContest){&arena, rules.rules,    rules.battle, 2,
                       crews,  .team_size = 1, .matches = 2, .seed = 1};
}

static void knock_out(TwTournament *tournament, const TwContest *contest, TwEngine *engine) {
    for (uint32_t round = 0; round < tournament->rounds; round++) {
        assert_true(tw_tournament_play_round(tournament, contest, round, engine));
    }
}

/* Idle tanks draw every battle, so the seeds decide every tie. */
static void any_number_has_a_bracket_whose_byes_go_to_the_best(void **state) {
    const TwCrew idle = tw_builtin_crew("idle");
    TwCrewRef crews[TW_MAX_RATED];
    const char *names[TW_MAX_RATED];
    for (uint32_t i = 0; i < TW_MAX_RATED; i++) {
        crews[i] = tw_crew_ref(&idle);
        names[i] = "idle";
    }
    const TwContest contest = contest_among(crews, 1);
    for (uint32_t count = 2; count <= TW_MAX_RATED; count++) {
        TwTournament tournament;
        tw_tournament_begin(&tournament, crews, names, count);
        for (uint32_t i = 0; i < count; i++) {
            tournament.ranking[i] = i;
        }
        knock_out(&tournament, &contest, *state);
        const uint32_t places = 2 * tw_ties_in(&tournament, 0);
        assert_true(count <= places && places < 2 * count);
        uint32_t defeats[TW_MAX_RATED] = {0};
        for (uint32_t i = 0; i <= tw_final(&tournament); i++) {
            const TwTie *tie = &tournament.ties[i];
            const uint32_t round = tw_round_of(&tournament, i);
            assert_int_equal(tw_is_bye(tie), round == 0 && tie->seeds[0] < places - count);
            if (!tw_is_bye(tie)) {
                assert_int_equal(tie->battles, TW_TIE_BATTLES);
                assert_int_equal(tie->seeds[0] + tie->seeds[1], (places >> round) - 1);
                assert_true(tie->seeds[tie->through] < tie->seeds[1 - tie->through]);
                defeats[tie->seeds[1 - tie->through]]++;
            }
        }
        for (uint32_t seed = 0; seed < count; seed++) {
            assert_int_equal(defeats[seed], seed > 0);
        }
    }
}

static void the_order_of_entry_changes_nothing(void **state) {
    enum {
        COUNT = 6
    };
    static const char *const kinds[COUNT] = {"ace", "veteran", "ace", "whippet", "idle", "kestrel"};
    static const char *const pupils[COUNT] = {"Ada", "Ben", "Cy", "Di", "Ed", "Flo"};
    static const uint32_t orders[2][COUNT] = {{0, 1, 2, 3, 4, 5}, {5, 2, 4, 0, 3, 1}};
    TwTournament *both = tw_alloc(2, sizeof *both);
    TwCrew *own = tw_alloc(COUNT, sizeof *own);
    TwCrewRef crews[COUNT];
    const TwContest contest = contest_among(crews, 150);
    for (uint32_t run = 0; run < 2; run++) {
        const char *names[COUNT];
        for (uint32_t i = 0; i < COUNT; i++) {
            own[i] = tw_builtin_crew(kinds[orders[run][i]]);
            crews[i] = tw_crew_ref(&own[i]);
            names[i] = pupils[orders[run][i]];
        }
        tw_tournament_begin(&both[run], crews, names, COUNT);
        assert_true(tw_tournament_play(&both[run], &contest, *state));
        knock_out(&both[run], &contest, *state);
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_int_equal(both[0].ranking[i], orders[1][both[1].ranking[i]]);
        for (uint32_t j = 0; j < COUNT; j++) {
            assert_int_equal(both[1].table.wins[i][j],
                             both[0].table.wins[orders[1][i]][orders[1][j]]);
        }
    }
    assert_string_equal(pupils[both[0].ranking[COUNT - 1]], "Ed");
    assert_memory_equal(both[0].ties, both[1].ties, sizeof both[0].ties);

    /* A battle that is played again on its own has the winner that the tie gave it. */
    for (uint32_t i = 0; i <= tw_final(&both[1]); i++) {
        const TwTie *tie = &both[1].ties[i];
        for (uint32_t number = 0; number < tie->battles; number++) {
            TwEntry entries[2];
            const TwBattleDef def = tw_tie_battle(&both[1], &contest, i, number, entries);
            TwBattle *battle = tw_battle_create(&def);
            play_out(battle);
            assert_int_equal(tw_battle_outcome(battle).winner, tie->winners[number]);
            tw_battle_destroy(battle);
        }
        assert_true(tie->wins[tie->through] >= tie->wins[1 - tie->through]);
    }
    free(own);
    free(both);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_has_a_bracket_whose_byes_go_to_the_best),
        cmocka_unit_test(the_order_of_entry_changes_nothing),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
