/* Fitness in a mix of arenas is the mean of the very fights and battles that can be watched. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "evolve/scored_fights.h"
#include "evolve/sparring.h"
#include "store/recipe_file.h"
#include "support/battles.h"
#include "support/fights.h"
#include "support/hash.h"
#include "support/scratch.h"

#define MIX                                                                                        \
    "population = 4\nelites = 1\nexam_every = 0\nplayoff_fights = 1\nplayoff_steps = 5\narenas = " \
    "2\narena = small\narena_2 = rooms\n"

static void evolve(TwEvolution *evolution, TwEngine *engine, const char *text) {
    TwError error;
    TwRecipe recipe;
    assert_works(tw_recipe_decode(&recipe, "mix", text, strlen(text), &error));
    tw_evolution_init(evolution, &recipe, 1);
    tw_recipe_free(&recipe);
    for (int generation = 0; generation < 3; generation++) {
        assert_true(tw_evolution_step(evolution, engine));
    }
}

static void fights_take_turns_in_the_arenas(void **state) {
    TwEvolution evolution;
    evolve(&evolution, *state, MIX "fights = 4\nsteps = 200\n");
    TwScoredFight *fight = tw_alloc(1, sizeof *fight);
    uint32_t in_rooms = 0;
    double steering = 0;
    for (uint32_t i = 0; i < tw_scored_fight_count(&evolution); i++) {
        tw_scored_fight(&evolution, i, fight);
        in_rooms += fight->arena->wall_count > 1;
        TwWorld *world = tw_world_create(fight->arena, &fight->rules, fight->seats, fight->key);
        tw_world_step(world, 200);
        steering += fight->places[0] == 2 ? tank_of(world, 0).score.steering / 4.0 : 0;
        tw_world_destroy(world);
    }
    assert_int_equal(in_rooms, 4);
    assert_near(evolution.populations[TW_DRIVER].fitness[2], steering, 1e-4);
    free(fight);
    tw_evolution_free(&evolution);
}

static void battles_pay_for_hits_and_wins(void **state) {
    TwEvolution evolution;
    evolve(&evolution, *state,
           MIX "scoring = battles\nfights = 2\nbattle_senses = on\nbattle_steps = 400\n");
    const TwGeneration generation = tw_generation_latest(&evolution);
    TwTrial trials[TW_ROLES];
    assert_int_equal(tw_generation_trials(&generation, trials), 1);
    assert_int_equal(tw_sparring_count(trials), 10);
    static const TwBot *const BOTS[5] = {&TW_BOT_VETERAN, &TW_BOT_SCORPION};
    TwSparringBattle *sparring = tw_alloc(1, sizeof *sparring);
    uint32_t in_rooms = 0;
    double points = 0;
    for (uint32_t i = 0; i < 10; i++) {
        tw_sparring_battle(trials, 1, i, sparring);
        in_rooms += sparring->def.arena->wall_count > 1;
        assert_ptr_equal(sparring->opponent.bot, BOTS[i % 5]);
        assert_int_equal(sparring->opponent.shape.senses[TW_SENSE_BATTLE], i % 5 == 4);
        TwBattle *battle = tw_battle_create(&sparring->def);
        const TwBattleTank *own = tw_battle_frame(battle)->fighters;
        while (tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
            tw_battle_step(battle);
        }
        points += 100.0 * (tw_battle_outcome(battle).winner == 0) + 10.0 * own->hits_dealt -
                  7.0 * (10 - own->hits_left);
        tw_battle_destroy(battle);
    }
    assert_int_equal(in_rooms, 5);
    assert_true(points != 0);
    assert_near(evolution.populations[TW_GUNNER].fitness[1], points / 10, 1e-4);
    free(sparring);
    tw_evolution_free(&evolution);
}

static uint64_t hash_with(TwEngine *engine, const char *key, const char *value) {
    static const char TEXT[] = "population = 4\nelites = 1\nexam_every = 0\nplayoff_fights = 1\n"
                               "playoff_entrants = 1\nscoring = battles\nfights = 2\npractice = 1\n"
                               "team_size = 2\nbattle_steps = 450\narenas = 4\narena = small\n"
                               "arena_2 = open\narena_3 = open\narena_4 = open\n";
    TwError error;
    TwRecipe recipe;
    assert_works(tw_recipe_decode(&recipe, "battles", TEXT, sizeof TEXT - 1, &error));
    assert_works(tw_recipe_change(&recipe, 1, tw_setting_find(key, &error), value, &error));
    TwEvolution evolution;
    tw_evolution_init(&evolution, &recipe, 1);
    assert_true(tw_evolution_step(&evolution, engine));
    const uint64_t hash = hash_run(&evolution);
    tw_evolution_free(&evolution);
    tw_recipe_free(&recipe);
    return hash;
}

static void every_setting_of_battles_has_an_effect(void **state) {
    const uint64_t unchanged = hash_with(*state, "practice", "1");
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const char *key = tw_setting_at(i)->key;
        if (battle_setting_trial(key) &&
            hash_with(*state, key, battle_setting_trial(key)) == unchanged) {
            fail_msg("changing %s changed nothing", key);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fights_take_turns_in_the_arenas),
        cmocka_unit_test(battles_pay_for_hits_and_wins),
        cmocka_unit_test(every_setting_of_battles_has_an_effect),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
