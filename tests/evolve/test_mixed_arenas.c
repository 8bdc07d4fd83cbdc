/* Fitness in a mix of arenas is the mean of the very fights and battles that can be watched. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot.h"
#include "evolve/battle_task.h"
#include "evolve/scored_fights.h"
#include "store/recipe_file.h"
#include "support/battles.h"
#include "support/fights.h"
#include "support/hash.h"
#include "support/scratch.h"

#define MIX                                                                                        \
    "population = 4\nelites = 1\nexam_every = 0\nbattle_exam_every = 0\nplayoff_fights = "         \
    "1\nplayoff_steps = 5\narenas = "                                                              \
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
        TwWorld *world = tw_world_create(fight->arena, &fight->rules, fight->crews, fight->key);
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
    assert_int_equal(tw_trial_battles(trials), 10);
    static const TwBot *const BOTS[5] = {&TW_BOT_VETERAN, &TW_BOT_SCORPION};
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trials);
    uint32_t in_rooms = 0;
    double points = 0;
    for (uint32_t i = 0; i < 10; i++) {
        TwEntry entries[2];
        TwOpponent opponent;
        const TwBattleDef def = tw_league_battle(league, 1, i, entries, &opponent);
        in_rooms += def.arena->wall_count > 1;
        assert_ptr_equal(opponent.crew.bot, BOTS[i % 5]);
        assert_int_equal(!opponent.crew.bot && opponent.crew.shape->senses[TW_SENSE_BATTLE],
                         i % 5 == 4);
        TwBattle *battle = tw_battle_create(&def);
        const TwBattleTank *own = tw_battle_frame(battle)->tanks;
        play_out(battle);
        points += 100.0 * (tw_battle_outcome(battle).winner == 0) + 10.0 * own->hits_dealt -
                  7.0 * (10 - own->health);
        tw_battle_destroy(battle);
    }
    assert_int_equal(in_rooms, 5);
    assert_true(points != 0);
    assert_near(evolution.populations[TW_GUNNER].fitness[1], points / 10, 1e-4);
    free(league);
    tw_evolution_free(&evolution);
}

#define BATTLES                                                                                    \
    "population = 4\nelites = 1\nexam_every = 0\nplayoff_fights = 1\nplayoff_entrants = "          \
    "1\nscoring = battles\npractice = 1\n"

/* A setting must make a difference under one of these, within so many generations. */
static const struct {
    const char *text;
    uint32_t generations;
} BACKGROUNDS[] = {
    {BATTLES "battle_exam_every = 0\nfights = 2\nteam_size = 2\nbattle_steps = 450\narenas = "
             "4\narena = small\narena_2 = open\narena_3 = open\narena_4 = open\n",
     1},
    {BATTLES "battle_exam_every = 0\nfights = 1\nbattle_steps = 200\noptimiser = mirrored\nfoes = "
             "veteran\ngenerated_arenas = 1\nexploiter_every = 1\nexploiter_generations = "
             "1\nreward_range = 9\nreward_moving = 9\nstart_from = champion\n",
     4},
    {BATTLES "battle_exam_battles = 4\nfights = 1\nbattle_steps = 9\nstart_from = champion\n", 1},
    {BATTLES "battle_exam_every = 0\nfights = 1\narena = small\nstart_from = champion\n", 1},
    {BATTLES "battle_exam_every = 0\nfights = 1\narena = small\nzone = hill\n", 1},
    {BATTLES "battle_exam_every = 0\nfights = 1\narena = small\nstart_from = champion\n"
             "optimiser = mirrored\nfoe_team = veteran\n",
     2},
};

static uint64_t hash_with(TwEngine *engine, size_t background, const char *key, const char *value) {
    const char *text = BACKGROUNDS[background].text;
    TwError error;
    TwRecipe recipe;
    assert_works(tw_recipe_decode(&recipe, "battles", text, strlen(text), &error));
    char assignment[100];
    snprintf(assignment, sizeof assignment, "%s=%s", key, value);
    assert_works(tw_recipe_assign(&recipe, 1, assignment, &error));
    TwEvolution evolution;
    tw_evolution_init(&evolution, &recipe, 1);
    while (evolution.history.generations < BACKGROUNDS[background].generations) {
        assert_true(tw_evolution_step(&evolution, engine));
    }
    const uint64_t hash =
        hash_run(&evolution) +
        (uint64_t)(1e6 * evolution.history.rows->battle_exam.figures[TW_BATTLE_RANGE]);
    tw_evolution_free(&evolution);
    tw_recipe_free(&recipe);
    return hash;
}

static void every_setting_of_battles_has_an_effect(void **state) {
    uint64_t unchanged[TW_COUNT(BACKGROUNDS)];
    for (size_t k = 0; k < TW_COUNT(BACKGROUNDS); k++) {
        unchanged[k] = hash_with(*state, k, "practice", "1");
    }
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const char *key = tw_setting_at(i)->key;
        bool acted = !battle_setting_trial(key);
        for (size_t k = 0; k < TW_COUNT(BACKGROUNDS) && !acted; k++) {
            acted = hash_with(*state, k, key, battle_setting_trial(key)) != unchanged[k];
        }
        if (!acted) {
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
