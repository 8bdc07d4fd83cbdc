/* The garage's tournament. */
#include <stdlib.h>

#include "app/garage/tournament.h"
#include "app/live.h"
#include "app/play/battle_tab.h"
#include "store/arena_file.h"

static void check_all_sizes(TwAppShell *shell) {
    shell->notice = (TwNotice){0};
    check_sizes(shell);
    check_touch_sizes(shell);
}

static void add(TwAppShell *shell, const char *crew, const char *name) {
    const TwCard card = card_of(crew, name);
    TwError error;
    assert_works(tw_garage_add(&shell->garage, &card, &error));
}

static TwCupTab *enter_cards(TwAppShell *shell) {
    go(shell, "garage");
    click(shell, "tournament");
    click(shell, "enter-cards");
    return shell->ctx.state;
}

static void the_battles_that_are_shown_decided_the_tie(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    add(shell, "essay", "Absent");
    add(shell, "champion", "%s <b>Zoë");
    add(shell, "ace", "Ada");
    add(shell, "whippet", "Ben");
    TwCupTab *tab = enter_cards(shell);
    click(shell, tw_format("entrant.%zu", shell->garage.bred).text);
    click(shell, "cup.arena");
    click(shell, "menu.small");
    click(shell, "cup.zone");
    click(shell, "menu.hill");
    click(shell, "play-on");
    play_until(shell, shows(shell, "3 tanks in small with the hill")) {
    }
    assert_true(shows(shell, "%s <b>Zoë") && shows(shell, "Drawn") && !shows(shell, "Absent"));
    const TwTournament *tournament = &tw_cup_of(tab)->tournament;
    tw_app_shell_key(shell, "Return");
    settle_at(shell, 1280, 720);
    assert_true(shows(shell, "has a bye"));
    assert_null(tw_ui_find(&shell->ui, "tie.2"));

    for (uint32_t index = 1; index <= 2; index++) {
        const TwTie *tie = &tournament->ties[index];
        assert_false(tw_is_revealed(tab, index));
        tw_app_shell_key(shell, "Return");
        settle_at(shell, 800, 600);
        shell->ctx.transport.speed = TW_FASTEST;
        play_until(shell, shows(shell, "Watch again")) {
        }
        const TwSeries *series = ((const TwBattleTab *)shell->ctx.state)->series;
        assert_int_equal(series->played, tie->battles);
        TwCrewRef crews[TW_MAX_RATED];
        const TwContest contest = tw_cup_contest(tw_cup_of(tab), crews);
        for (uint32_t i = 0; i < tie->battles; i++) {
            TwEntry entries[2];
            const TwBattleDef def = tw_tie_battle(tournament, &contest, index, i, entries);
            TwBattle *battle = tw_battle_create(&def);
            while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
                tw_battle_step(battle);
            }
            assert_int_equal(series->rounds[i].outcome.steps, tw_battle_outcome(battle).steps);
            assert_int_equal(series->rounds[i].outcome.winner, tie->winners[i]);
            tw_battle_destroy(battle);
        }
        assert_true(shows(shell, index == 2 ? "is the champion" : "goes through"));
        check_all_sizes(shell);
        tw_app_shell_key(shell, "Return");
        assert_true(tw_is_revealed(tab, index));
    }
    assert_int_equal(tab->page, TW_PAGE_CHAMPION);
    const TwTie *final = &tournament->ties[2];
    const TwCard *first = &card_at(shell, 1 + tournament->ranking[0])->card;
    assert_int_equal(first->wins, final->wins[0]);
    assert_int_equal(first->wins + first->draws + first->losses, final->battles);
    click(shell, "page-back");
    click(shell, "tie.2");
    settle_at(shell, 800, 600);
    play_until(shell, shows(shell, "Watch again")) {
    }
    assert_int_equal(first->wins + first->draws + first->losses, final->battles);
    tw_app_shell_key(shell, "Escape");
    assert_string_equal(shell->ctx.screen->name, "tournament");
    assert_int_equal(tab->page, TW_PAGE_BRACKET);
    leave(shell);
}

/* Of one step a battle, since the layout does not depend on who wins. */
static bool play_at_once(void *data, uint32_t part, TwEngine *engine) {
    TwCup *cup = data;
    TwCrewRef crews[TW_MAX_RATED];
    TwContest contest = tw_cup_contest(cup, crews);
    contest.battle.steps = contest.matches = 1;
    return part == 0 ? tw_tournament_play(&cup->tournament, &contest, engine)
                     : tw_tournament_play_round(&cup->tournament, &contest, part - 1, engine);
}

static void hold_at_once(TwAppShell *shell, TwCupTab *tab) {
    TwCup *cup = tw_alloc(1, sizeof *cup);
    const TwCard *cards[TW_MAX_RATED];
    TwCrewRef crews[TW_MAX_RATED];
    const char *names[TW_MAX_RATED];
    const uint32_t count = tw_entrants(&shell->ctx, cards);
    for (uint32_t i = 0; i < count; i++) {
        cup->cards[i] = *cards[i];
        crews[i] = tw_crew_ref(&cards[i]->crew);
        names[i] = cards[i]->crew.name;
    }
    tw_arena_builtin(&cup->arena, "crossroads");
    cup->rules = tw_rule_set_game();
    tw_tournament_begin(&cup->tournament, crews, names, count);
    tw_job_end(&tab->job);
    tab->job = tw_job_start(
        &(TwJobDef){play_at_once, cup, sizeof *cup, .parts = 1 + cup->tournament.rounds});
    assert_non_null(tw_job_result(tab->job, true));
    tab->revealed = 0;
    tab->page = TW_PAGE_TABLE;
    free(cup);
}

static void every_page_fits_every_window(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    go(shell, "tournament");
    click(shell, "enter-none");
    check_all_sizes(shell);
    assert_true(shows(shell, "It takes two tanks") && !tw_ui_find(&shell->ui, "play-on"));
    tw_app_shell_key(shell, "Return");
    assert_mentions(shell->notice.text, "two tanks or more");
    for (const size_t *count = (const size_t[]){2, 13, TW_MAX_RATED + 1, 0}; *count; count++) {
        while (cards_in(shell) < *count) {
            add(shell, "essay", tw_format("Mighty Otter at %zu", 1200 + cards_in(shell)).text);
        }
        TwCupTab *tab = enter_cards(shell);
        check_all_sizes(shell);
        hold_at_once(shell, tab);
        check_all_sizes(shell);
        click(shell, "play-on");
        check_all_sizes(shell);
        click(shell, "skip-tie");
        while (tab->page == TW_PAGE_BRACKET) {
            click(shell, "skip-round");
        }
        assert_int_equal(tab->page, TW_PAGE_CHAMPION);
        check_all_sizes(shell);
        click(shell, "page-back");
        check_all_sizes(shell);
    }

    /* The arrows lead through all the ties. */
    const TwCupTab *tab = shell->ctx.state;
    uint64_t seen = 0;
    for (const char *const *way = (const char *[]){"earlier-ties", "later-ties", NULL}; *way;
         way++) {
        seen = 0;
        for (bool more = true; more;) {
            settle_at(shell, 800, 600);
            for (uint32_t tie = 0; tie < TW_MAX_RATED - 1; tie++) {
                seen |= (uint64_t)(tw_ui_find(&shell->ui, tw_format("tie.%u", tie).text) != NULL)
                        << tie;
            }
            more = tw_ui_find(&shell->ui, *way) != NULL;
            if (more) {
                click_at(shell, reach(shell, *way, 800, 600));
            }
        }
        assert_true(seen == tab->revealed && seen == UINT64_MAX >> 1);
    }
    leave(shell);
}

static void a_card_can_be_of_the_budgets_generation(void **state) {
    (void)state;
    TwAppShell *shell = launch();
    train_to(shell, 4);
    go(shell, "garage");
    settle_at(shell, 1280, 720);
    assert_true(shows(shell, "A card is a copy") && shows(shell, "drawn in Play"));
    click(shell, "keep-earlier");
    check_all_sizes(shell);
    click(shell, "card-generation.field");
    tw_field_type(&shell->ui.field, "2");
    tw_app_shell_key(shell, "Return");
    click(shell, "keep-picked");
    const TwCard second = tw_own_tank(&shell->ctx, 2);
    const TwCrew *kept = &card_at(shell, 0)->card.crew;
    assert_mentions(kept->name, " at 2");
    assert_true(tw_crew_same_tank(tw_crew_ref(kept), tw_crew_ref(&second.crew)));
    leave(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_battles_that_are_shown_decided_the_tie),
        scratch_test(every_page_fits_every_window),
        scratch_test(a_card_can_be_of_the_budgets_generation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
