/* Bout files and links, their rounds, the reasons for a loss, and the challenges. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "bots/card_codec.h"
#include "campaign/bout_link.h"
#include "campaign/breeding.h"
#include "campaign/challenge.h"
#include "campaign/diagnosis.h"
#include "evolve/battle_task.h"
#include "run/run.h"
#include "store/recipe_file.h"
#include "support/scratch.h"

#define SAMPLE TW_TEST_DATA "/bout-1.ini"
#define PLAIN "name = Plain\nfoes = veteran\narena = small\n"

static const TwBoutMatch FIRST = {TW_BOUT_SEED, 0};

static TwBout *bout_of(const char *text) {
    TwError error;
    TwBout *bout = tw_bout_decode("in.ini", text, strlen(text), &error);
    assert_works(bout != NULL);
    return bout;
}

static TwBout *sample(void) {
    TwError error;
    TwBout *bout = tw_bout_open(SAMPLE, &error);
    assert_works(bout != NULL);
    return bout;
}

static TwEngine *start_engine(void) {
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    assert_works(engine != NULL);
    return engine;
}

static void a_file_gives_all_that_it_says(void **state) {
    (void)state;
    TwBout *bout = sample();
    assert_string_equal(bout->name, "Room 12's gauntlet");
    assert_true(bout->ally_count == 1 && bout->foe_count == 2 && bout->rounds == 5);
    assert_string_equal(bout->crews[0].name, "veteran");
    assert_true(bout->arena.wall_count == 3 && bout->rules.battle.zone == TW_ZONE_HILL);
    assert_true(bout->budget == 2500000 && bout->solution_count == 2);
    assert_int_equal(tw_bout_stars(bout, 500000), 3);
    assert_int_equal(tw_bout_stars(bout, 500001), 2);
    assert_int_equal(tw_bout_stars(bout, 2000001), 1);
    const TwEntry ally = tw_bout_entry(bout, 1, (TwCrewRef){0});
    const TwEntry foe = tw_bout_entry(bout, 2, (TwCrewRef){0});
    assert_true(ally.team == 0 && foe.team == 1);
    assert_near(tw_body_of(ally.crew.build, 4, 20).armour, 4, 0);
    assert_near(tw_body_of(foe.crew.build, 4, 20).armour, 6, 0);
    free(bout);
}

static void a_bad_file_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {PLAIN "ronds = 3\n", "in.ini:4: a bout has no key 'ronds'; did you mean 'rounds'?"},
        {PLAIN "foes = vetran\n", "did you mean 'veteran'?"},
        {PLAIN "foes = " SAMPLE "\n", "in.ini:4:"},
        {PLAIN "foes = idle ; ace\n", "in.ini:4: the ';'"},
        {PLAIN "foes = idle,idle,idle,idle,idle,idle,idle,idle\n", "at most 8 foes"},
        {PLAIN "rounds = 26\n", "in.ini:4: rounds"},
        {PLAIN "rounds = 3\nrounds = 5\n", "in.ini:5: rounds is set on line 4"},
        {PLAIN "budget = 40000000\n", "in.ini:4: budget is in millions"},
        {PLAIN "budget = 1,500\n", "in.ini:4:"},
        {PLAIN "budget = 5\nstars = 6, 1\n", "in.ini:5: two stars"},
        {PLAIN "battle_steps = 12001\n", "at most 12000 steps"},
        {PLAIN "format = 2\n", "in.ini:4:"},
        {PLAIN "[generated]\nseed = 1\n", "in.ini:4: line 3 gives the arena"},
        {PLAIN "[solution]\nfoes = idle\n", "in.ini:5: a solution cannot set foes"},
        {"name = A\nfoes = idle\narena = " TW_SOURCE_DIR "/assets/arenas/maze.ini\n",
         "is no built-in arena"},
        {"name = A\narena = maze\n", "in.ini: the bout has no foes"},
    };
    TwError error;
    for (size_t i = 0; i < TW_COUNT(CASES); i++) {
        assert_refused(tw_bout_decode("in.ini", CASES[i][0], strlen(CASES[i][0]), &error),
                       CASES[i][1]);
    }
    char *large = tw_alloc(TW_BOUT_MAX_BYTES + 1, 1);
    assert_refused(tw_bout_decode("in.ini", large, TW_BOUT_MAX_BYTES + 1, &error), "256 KiB");
    free(large);
}

static void a_link_holds_the_bout_and_never_a_path(void **state) {
    (void)state;
    TwBuffer text = read_file(SAMPLE), link = {0}, file = {0};
    TwError error;
    tw_buffer_printf(&link, "Try this: https://example.org/tanks/#");
    tw_bout_link_to_file(&link, text.data);
    tw_buffer_printf(&link, " by Friday");
    TwBout *sent = sample(), *got = tw_bout_from_text("link", link.data, &file, &error);
    assert_works(got != NULL);
    assert_string_equal(file.data, text.data);
    assert_memory_equal(got->id, sent->id, sizeof sent->id);
    link.data[link.size / 2] = '\0';
    assert_refused(tw_bout_open(link.data, &error), "cut short");
    write_text("mine", text.data);
    assert_refused(tw_bout_open(TW_BOUT_PREFIX "@mine", &error), "does not have");
    free(got);
    got = tw_bout_open(TW_BOUT_PREFIX "@challenge-7.", &error);
    assert_works(got && strcmp(got->id, "challenge-7") == 0);
    assert_true(tw_bout_file_is(SAMPLE));
    assert_false(tw_bout_file_is(TW_SOURCE_DIR "/assets/recipes/fighter.ini") ||
                 tw_bout_file_is(TW_SOURCE_DIR "/assets/arenas/maze.ini") ||
                 tw_bout_file_is(TW_TEST_DATA "/teams-2.ini"));
    free(sent);
    free(got);
    tw_buffer_free(&text);
    tw_buffer_free(&link);
    tw_buffer_free(&file);
}

static void assert_trains_on(const TwEvolution *evolution, const TwBout *bout) {
    const TwGeneration generation = tw_generation_latest(evolution);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&generation, trials);
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trials);
    TwEntry entries[TW_MAX_TANKS];
    TwOpponent opponent;
    const TwBattleDef def = tw_league_battle(league, 0, 0, entries, &opponent);
    assert_int_equal(def.tanks, tw_bout_tanks(bout));
    assert_true(tw_arena_same_walls(def.arena, &bout->arena));
    assert_memory_equal(&def.battle, &bout->rules.battle, sizeof def.battle);
    assert_int_equal(entries[0].crew.build.parts.gun, TW_GUN_LONG);
    for (uint32_t tank = 1; tank < def.tanks; tank++) {
        const TwEntry wanted = tw_bout_entry(bout, tank, (TwCrewRef){0});
        assert_true(entries[tank].team == wanted.team &&
                    entries[tank].crew.bot == wanted.crew.bot &&
                    tw_build_equal(entries[tank].crew.build, wanted.crew.build));
        assert_true(wanted.crew.bot || tw_crew_same_genes(entries[tank].crew, wanted.crew));
    }
    free(league);
}

static void breeding_meets_the_bout_and_only_that_is_spent(void **state) {
    (void)state;
    TwBuffer text = {0}, rest = read_file(SAMPLE);
    TwCard card;
    const TwCrew champion = tw_builtin_crew("champion");
    tw_card_init(&card, tw_crew_ref(&champion), "Rex");
    tw_buffer_printf(&text, "foe = ");
    tw_card_write_text(&text, &card);
    tw_buffer_printf(&text, "+heavy\n%s", rest.data);
    TwBout *bout = bout_of(text.data);
    assert_string_equal(bout->labels[1].name, "Rex");
    assert_int_equal(bout->crews[1].build.parts.hull, TW_HULL_HEAVY);

    TwRecipe recipe;
    TwError error;
    TwEngine *engine = start_engine();
    assert_works(tw_recipe_load(&recipe, TW_TEST_DATA "/quick-fighter.ini", &error));
    TwRun *run = tw_run_create("run", &recipe, 1, &error);
    TwBoutChanges changes;
    tw_bout_changes(&changes, bout);
    assert_works(run && tw_run_change(run, (const char *[]){"gun=long"}, 1, &error) &&
                 tw_run_step(run, engine, &error) &&
                 tw_run_amend(run, &changes.amendment, &error) && tw_run_save(run, &error));
    tw_run_close(run);
    run = tw_run_open("run", &error);
    assert_works(run && tw_run_step(run, engine, &error) && tw_run_step(run, engine, &error));
    const TwEvolution *evolution = tw_run_evolution(run);
    assert_trains_on(evolution, bout);
    assert_works(tw_run_change(run, (const char *[]){"foe_team=none"}, 1, &error) &&
                 tw_run_step(run, engine, &error));
    const TwHistoryRow *rows = evolution->history.rows;
    assert_int_equal(tw_bout_spent(bout, evolution), rows[2].tank_steps - rows[0].tank_steps);
    bout->stars[1] = rows[2].tank_steps - rows[0].tank_steps - 2;
    bout->stars[0] = bout->stars[1] + 10;
    assert_int_equal(tw_bout_spent(bout, evolution), bout->stars[1]);
    assert_int_equal(tw_bout_until_stop(bout, evolution), 8);
    bout->budget = bout->stars[0] = bout->stars[1] + 1;
    assert_int_equal(tw_bout_until_stop(bout, evolution), 0);
    assert_int_equal(tw_bout_spent(bout, evolution), bout->budget);
    tw_run_close(run);
    tw_recipe_free(&recipe);
    tw_engine_destroy(engine);
    tw_buffer_free(&text);
    tw_buffer_free(&rest);
    free(bout);
}

static void each_reason_is_given_where_it_holds(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"idle+scatter", "foes = veteran+long\narena = open", "and your gun reaches 21."},
        {"idle", "foes = veteran\narena = open\nzone = hill\nhits = 100", "held the hill for"},
        {"idle", "foes = reflex-shy\narena = open\nzone = ring", "The ring did"},
        {"idle", "foes = pinball\narena = maze", "hits came off a wall"},
        {"idle", "foes = charger+scatter\narena = small", "can shoot only 21 units"},
        {"idle", "foes = idle\narena = small\nbattle_steps = 20", "Time ran out in 5 of the 5"},
        {"idle", "foes = veteran\narena = small", "You never fired"},
        {"idle", "foes = veteran\narena = small", "% of its shots, from"},
        {"essay", "foes = marshal\narena = small", "of your shots hit"},
        {"idle+heavy", "foes = veteran+scout\narena = small", "2.1 times as fast"},
        {"veteran", "foes = veteran\narena = small\nfoe_armour = 4", "and lost 100% of yours"},
    };
    TwEngine *engine = start_engine();
    for (size_t i = 0; i < TW_COUNT(CASES); i++) {
        TwBout *bout = bout_of(tw_format("name = A\nrounds = 5\n%s\n", CASES[i][1]).text);
        const TwCrew crew = tw_builtin_crew(CASES[i][0]);
        TwBoutTotals totals;
        assert_true(tw_bout_play(bout, tw_crew_ref(&crew), FIRST, 1, engine, &totals));
        assert_int_equal(totals.matches_won, 0);
        const TwReasons reasons = tw_bout_reasons(bout, crew.build, &totals);
        const TwFormatted all = tw_format("%s %s %s", reasons.items[0].text, reasons.items[1].text,
                                          reasons.items[2].text);
        assert_mentions(all.text, CASES[i][2]);
        for (size_t other = 0; other < 5; other++) { /* those that need a part or a zone */
            assert_true(other == i || !strstr(all.text, CASES[other][2]));
        }
        free(bout);
    }
    tw_engine_destroy(engine);
}

static void holding_fire_wins_two_bouts_at_most(void **state) {
    (void)state;
    TwBout *bout = bout_of("name = A\nfoes = reflex\narena = open\nrounds = 3\n");
    assert_int_equal(tw_bout_hold_fire(bout, (TwParts){0}, FIRST, 1).matches_won, 1);
    free(bout);
    uint32_t won = 0;
    for (size_t i = 0; i < TW_BUILTIN_BOUTS.count; i++) {
        bout = tw_bout_builtin(i);
        won += tw_bout_hold_fire(bout, (TwParts){0}, FIRST, 1).matches_won;
        free(bout);
    }
    assert_true(TW_BUILTIN_BOUTS.count >= 12 && won <= 2);
}

static void a_seed_decides_a_challenge(void **state) {
    (void)state;
    assert_int_equal(tw_daily_seed(1798934399), 20270102);
    assert_int_equal(tw_daily_seed(1798934400), 20270103);
    TwBout *last = tw_challenge_make(0);
    uint32_t alike = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        TwBout *bout = tw_challenge_make(seed), *again = tw_bout_named(bout->id);
        assert_true(again && tw_arena_same_drawing(&bout->arena, &again->arena) &&
                    bout->handicap.armour == again->handicap.armour);
        assert_true(bout->solution_count > 0 && bout->arena.zone_count == 2);
        alike += tw_arena_same_walls(&bout->arena, &last->arena);
        free(again);
        free(last);
        last = bout;
    }
    assert_true(alike <= 1);
    free(last);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_all_that_it_says),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line),
        scratch_test(a_link_holds_the_bout_and_never_a_path),
        scratch_test(breeding_meets_the_bout_and_only_that_is_spent),
        cmocka_unit_test(each_reason_is_given_where_it_holds),
        cmocka_unit_test(holding_fire_wins_two_bouts_at_most),
        cmocka_unit_test(a_seed_decides_a_challenge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
