/* Series of rounds on the screen Battle. */
#include "app/battles.h"
#include "app/still.h"

/* The team that wins each round, or '-' for a draw. */
typedef struct Script {
    const char *winners;
    uint32_t told, hits;
} Script;

static TwBattlePlayer *scripted_round(TwContext *ctx, const TwSeries *series) {
    static const TwPose poses[] = {{60, 40, 0, 0}, {80, 40, 3.14f, 3.14f}};
    const char winner = ((const Script *)series->def.data)->winners[series->played];
    const TwCrew crews[] = {tw_builtin_crew(winner == '0' ? "veteran" : "idle"),
                            tw_builtin_crew(winner == '1' ? "veteran" : "idle")};
    TwTeams teams = {.own = true};
    TwArena arena;
    tw_arena_builtin(&arena, "open");
    tw_teams_add(&teams, 0, &crews[0], 1);
    tw_teams_add(&teams, 1, &crews[1], 1);
    TwBattleDef def = tw_battle_under(tw_rule_set_game(), &arena, 1);
    def.poses = poses;
    def.battle.hits = 1;
    def.battle.steps = winner == '-' ? 5 : def.battle.steps;
    return tw_round_create(ctx, def, &teams);
}

static void note_round(TwContext *ctx, const TwSeries *series) {
    (void)ctx;
    Script *script = series->def.data;
    script->told++;
    script->hits += series->rounds[series->played - 1].records[0].hits_dealt;
}

static const TwSeriesKind SCRIPTED = {scripted_round, .round_ended = note_round};

static void rounds_go_on_by_themselves_until_the_series_is_decided(void **state) {
    (void)state;
    static const struct {
        const char *winners, *headline, *score;
        TwSeriesDef def;
        uint32_t hits;
    } cases[] = {{"0-10", " wins", "2 – 1", {.first_to = 2}, 2},
                 {"01", "A draw", "1 – 1", {.first_to = 2, .rounds = 2}, 1},
                 {"0--", " loses", "1 – 0", {.first_to = 3, .rounds = 4, .must_reach = true}, 1}};
    TwAppShell *shell = still_shell(FIGHTER, 1);
    shell->ctx.transport.budget = INFINITY;
    settle_at(shell, 800, 600);
    for (size_t i = 0; i < TW_COUNT(cases); i++) {
        Script script = {.winners = cases[i].winners};
        TwSeriesDef def = cases[i].def;
        def.kind = &SCRIPTED;
        def.data = &script;
        assert_true(tw_show_series(&shell->ctx, &def));
        tw_app_shell_go(shell, shell->ctx.destination);
        shell->ctx.transport.speed = 3;
        for (uint32_t frame = 0; !shows(shell, "Rematch") || frame == 0; frame++) {
            assert_true(frame < 1000);
            run_for(shell, 1);
        }
        run_for(shell, 10);
        assert_true(shows(shell, cases[i].headline) && shows(shell, cases[i].score));
        assert_int_equal(script.told, strlen(script.winners));
        assert_int_equal(script.hits, cases[i].hits);
        tw_app_shell_key(shell, "Return");
        assert_int_equal(((TwBattleTab *)shell->ctx.state)->series->wins[0], 0);
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_go_on_by_themselves_until_the_series_is_decided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
