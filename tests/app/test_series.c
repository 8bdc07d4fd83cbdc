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

static void begin(TwAppShell *shell, Script *script, TwSeriesDef def) {
    def.kind = &SCRIPTED;
    def.data = script;
    assert_true(tw_show_series(&shell->ctx, &def));
    tw_app_shell_go(shell, shell->ctx.destination);
    shell->ctx.transport.speed = 3;
}

static void rounds_go_on_by_themselves_until_the_series_is_decided(void **state) {
    (void)state;
    static const struct {
        const char *winners, *headline, *score;
        TwSeriesDef def;
        uint32_t hits;
    } cases[] = {
        {"0-10", " wins", "2 – 1, 1 drawn", {.first_to = 2}, 2},
        {"01", "A draw", "1 – 1", {.first_to = 2, .rounds = 2}, 1},
        {"0--", " loses", "1 – 0, 2 drawn", {.first_to = 3, .rounds = 4, .must_reach = true}, 1}};
    TwAppShell *shell = still_shell(FIGHTER, 1);
    shell->ctx.transport.budget = INFINITY;
    settle_at(shell, 800, 600);
    for (size_t i = 0; i < TW_COUNT(cases); i++) {
        Script script = {.winners = cases[i].winners};
        begin(shell, &script, cases[i].def);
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

/* It has no size if there is no such widget. */
static TwBox place_of(TwAppShell *shell, const char *name) {
    settle_at(shell, shell->canvas.width, shell->canvas.height);
    const TwWidget *widget = tw_ui_find(&shell->ui, name);
    return widget ? widget->box : (TwBox){0};
}

static void assert_stays(TwBox *first, TwBox box) {
    *first = first->width > 0 ? *first : box;
    assert_true(box.width > 0);
    assert_near(box.x, first->x, 0.01);
    assert_near(box.y, first->y, 0.01);
}

static void buttons_keep_their_places(void **state) {
    (void)state;
    static const char *const winners[] = {"0-0", "11", "---"};
    TwAppShell *shell = still_shell(FIGHTER, 1);
    settle_at(shell, 1280, 720);
    TwBox skip = {0};
    TwBox more = {0};
    TwBox rematch = {0};
    for (size_t i = 0; i < TW_COUNT(winners); i++) {
        Script script = {.winners = winners[i]};
        begin(shell, &script,
              (TwSeriesDef){.first_to = 2, .rounds = 3, .keeps_seats = true, .counts = true});
        for (uint32_t frame = 0; place_of(shell, "rematch").width == 0; frame++) {
            assert_true(frame < 1000);
            assert_stays(&skip, place_of(shell, "skip"));
            assert_stays(&more, place_of(shell, "field-more"));
            run_for(shell, 1);
        }
        assert_stays(&more, place_of(shell, "field-more"));
        assert_stays(&rematch, place_of(shell, "rematch"));
        check_touch_sizes(shell);
        settle_at(shell, 1280, 720);
    }

    /* The page Battle does not stay on a bout that is over. */
    go(shell, "play");
    go(shell, "battle");
    assert_true(player_of(shell)->playback.tanks > 2);
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

static void escape_asks_a_player_before_it_leaves(void **state) {
    (void)state;
    TwAppShell *shell = still_shell(FIGHTER, 1);
    settle_at(shell, 800, 600);
    for (uint32_t rounds = 0; rounds <= 1; rounds++) {
        Script script = {.winners = "--"};
        go(shell, "play");
        begin(shell, &script, (TwSeriesDef){.rounds = 2, .by_hand = true, .keeps_seats = true});
        for (uint32_t frame = 0; rounds > 0 && !shows(shell, "Round 1 is drawn"); frame++) {
            assert_true(frame < 1000);
            run_for(shell, 1);
        }
        tw_app_shell_key(shell, "Escape");
        run_for(shell, 100);
        assert_int_equal(script.told, rounds);
        assert_true(shows(shell, "Go on, or leave it?"));
        check_touch_sizes(shell);
        click(shell, "back");
        assert_string_equal(shell->ctx.screen->name, "play");
        assert_false(shell->ctx.transport.paused);
    }
    assert_true(tw_app_shell_destroy(shell, &(TwError){""}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_go_on_by_themselves_until_the_series_is_decided),
        cmocka_unit_test(buttons_keep_their_places),
        cmocka_unit_test(escape_asks_a_player_before_it_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
