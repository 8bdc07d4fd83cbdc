/* The mirrored optimiser, the league, the rewards, and starting from a crew. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "battle/battles_play.h"
#include "bots/builtin.h"
#include "bots/card_codec.h"
#include "evolve/battle_task.h"
#include "evolve/champion_table.h"
#include "evolve/evolution.h"
#include "evolve/reshape.h"
#include "store/recipe_file.h"
#include "support/battles.h"
#include "support/scratch.h"

#define SMALL                                                                                      \
    "population=6", "islands=1", "battle_steps=150", "playoff_fights=1", "battle_exam_every=0"
#define RUN_OF(recipe, ...)                                                                        \
    run_of(recipe, (const char *[]){__VA_ARGS__}, TW_COUNT(((const char *[]){__VA_ARGS__})))

static TwEvolution run_of(const char *name, const char *const *settings, size_t count) {
    TwError error;
    TwRecipe recipe, changed;
    assert_works(tw_recipe_load(&recipe, name, &error));
    assert_works(tw_recipe_with(&changed, &recipe, 1, settings, count, &error));
    TwEvolution evolution;
    tw_evolution_init(&evolution, &changed, 5);
    tw_recipe_free(&recipe);
    tw_recipe_free(&changed);
    return evolution;
}

static void breed(TwEvolution *evolution, TwEngine *engine, uint32_t generations) {
    while (evolution->history.generations < generations) {
        assert_true(tw_evolution_step(evolution, engine));
    }
}

static void children_are_opposite_mutations_and_share_their_battles(void **state) {
    TwEvolution run = RUN_OF("fighter", SMALL);
    breed(&run, *state, 2);
    const TwPopulation *children = &run.populations[TW_GUNNER];
    for (uint32_t gene = 0; gene < children->gene_count; gene++) {
        float sums[3];
        for (uint32_t pair = 0; pair < 3; pair++) {
            const float first = tw_population_genome(children, 2 * pair)[gene];
            sums[pair] = first + tw_population_genome(children, 2 * pair + 1)[gene];
        }
        assert_near(sums[1], sums[0], 1e-6);
        assert_near(sums[2], sums[0], 1e-6);
    }
    assert_true(children->genes[0] != children->genes[children->gene_count]);

    const TwGeneration generation = tw_generation_latest(&run);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&generation, trials);
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trials);
    TwEntry entries[2];
    TwOpponent opponent;
    const uint64_t key = tw_league_battle(league, 2, 1, entries, &opponent).key;
    assert_true(tw_league_battle(league, 3, 1, entries, &opponent).key == key);
    assert_true(tw_league_battle(league, 4, 1, entries, &opponent).key != key);
    free(league);
    tw_evolution_free(&run);
}

#define ONLY_TWINS                                                                                 \
    "against_foes=0", "against_twin=2", "practice=0", "reward_range=0", "penalty_misses=0"

static void one_battle_scores_both_twins(void **state) {
    TwEvolution run =
        RUN_OF("fighter", SMALL, "start_from=marshal", ONLY_TWINS, "against_champions=0",
               "reward_win=0", "generated_size=60", "hits=100", "sigma=0.01", "playoff_every=1000");
    breed(&run, *state, 3);
    const TwHistoryRow *rows = run.history.rows;
    assert_int_equal(rows[2].tank_steps - rows[1].tank_steps, 3 * 2 * 150 * 2);
    const float *drivers = run.populations[TW_DRIVER].fitness,
                *gunners = run.populations[TW_GUNNER].fitness;
    double hits = 0;
    for (uint32_t place = 0; place < 6; place += 2) {
        assert_near(drivers[place] + drivers[place + 1], 0, 1e-4);
        hits += gunners[place] + gunners[place + 1]; /* which pay for only half of what they take */
    }
    assert_true(hits > 0);
    tw_evolution_free(&run);
}

/* How many of 200 battles of the run's next generation are against an opponent of that name. */
static uint32_t count_opponents(const TwEvolution *run, const char *name, TwBuild *build) {
    const uint32_t next = run->history.generations + 1;
    const TwGeneration generation = {run, next, tw_recipe_settings(&run->recipe, next),
                                     run->populations};
    const TwTrial trial = {.generation = &generation, .purpose = TW_FOR_FIGHT, .group = 2};
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, &trial);
    uint32_t count = 0;
    for (uint32_t i = 0; i < 200; i++) {
        const TwOpponent opponent = tw_league_opponent(league, i);
        if (strcmp(opponent.name, name) == 0) {
            *build = opponent.crew.build;
            count++;
        }
    }
    free(league);
    return count;
}

static void foes_take_the_place_of_twins_for_any_gun_but_the_cannon(void **state) {
    (void)state;
    TwBuild build;
    TwEvolution cannon = RUN_OF("fighter", SMALL, "against_twin=2");
    TwEvolution other = RUN_OF("fighter", SMALL, "against_twin=2", "gun=scatter");
    TwEvolution asked =
        RUN_OF("fighter", SMALL, "against_twin=2", "gun=scatter", "self_play_any_gun=on");
    assert_int_equal(count_opponents(&cannon, "its twin", &build), 100);
    assert_int_equal(count_opponents(&other, "veteran", &build), 200);
    assert_int_equal(tw_settings_round_battles(&other.recipe.first), 3);
    assert_int_equal(count_opponents(&asked, "its twin", &build), 100);
    other.recipe.first.battle.zone = TW_ZONE_HILL;
    assert_int_equal(count_opponents(&other, "its twin", &build), 100);
    asked.recipe.first.self_play = false;
    assert_int_equal(tw_settings_round_battles(&asked.recipe.first), 2);
    tw_evolution_free(&cannon);
    tw_evolution_free(&other);
    tw_evolution_free(&asked);
}

static void a_refitted_tank_meets_its_former_self_with_the_new_parts_for_a_while(void **state) {
    TwError error;
    TwBuild build = {0};
    TwEvolution run = RUN_OF("fighter", SMALL, "adapt_generations=2");
    assert_works(tw_recipe_assign(&run.recipe, 3, "zone=ring", &error));
    assert_works(tw_recipe_assign(&run.recipe, 4, "hull=heavy", &error));
    for (uint32_t next = 2; next <= 6; next++) {
        breed(&run, *state, next - 1);
        const uint32_t count = count_opponents(&run, "its former self", &build);
        assert_near(count, next == 4 || next == 5 ? 100 : 0, count > 0 ? 25 : 0);
    }
    assert_int_equal(build.parts.hull, TW_HULL_HEAVY);
    tw_evolution_free(&run);
}

static void assert_foes(const TwEvolution *run, uint32_t generation, const char *foes) {
    const TwSettings settings = tw_recipe_settings(&run->recipe, generation);
    assert_string_equal(settings.foes, foes);
}

static void a_partner_joins_or_leaves_every_later_stage(void **state) {
    (void)state;
    TwError error;
    TwEvolution run = RUN_OF("fighter", SMALL);
    assert_works(tw_recipe_assign(&run.recipe, 10, "foes+=ace,charger", &error));
    assert_foes(&run, 9, "veteran");
    assert_foes(&run, 10, "veteran, ace, charger");
    assert_foes(&run, 100, "veteran, charger, dodger, ace");
    assert_works(tw_recipe_assign(&run.recipe, 20, "foes -= veteran", &error));
    assert_foes(&run, 19, "veteran, ace, charger");
    assert_foes(&run, 100, "charger, dodger, ace");
    assert_non_null(strstr(tw_recipe_settings(&run.recipe, 5000).foes, "idle, ace"));
    assert_refused(tw_recipe_assign(&run.recipe, 1, "sigma+=1", &error),
                   "+= is for a list of crews");
    tw_evolution_free(&run);
}

static void choosing_an_arena_ends_the_generated_ones(void **state) {
    (void)state;
    TwEvolution run = RUN_OF("fighter", "arena=maze");
    assert_int_equal(tw_recipe_settings(&run.recipe, 500).generated.count, 0);
    tw_evolution_free(&run);
    run = RUN_OF("fighter", "generated_arenas=2", "arena=maze");
    assert_int_equal(tw_recipe_settings(&run.recipe, 500).generated.count, 2);
    tw_evolution_free(&run);
}

static void only_a_battle_crew_skips_the_first_stages(void **state) {
    (void)state;
    TwEvolution whole = RUN_OF("fighter", "start_from=essay");
    TwEvolution later = RUN_OF("fighter", "start_from=marshal");
    const uint32_t start = whole.recipe.first.start_generation;
    assert_true(start > 1 && whole.recipe.first.rewards.range > 0);
    for (uint32_t generation = 1; generation < 10000; generation++) {
        assert_near(tw_recipe_settings(&later.recipe, generation).learning_rate,
                    tw_recipe_settings(&whole.recipe, generation + start - 1).learning_rate, 0);
    }
    assert_near(later.recipe.first.rewards.range, 0, 0);
    tw_evolution_free(&whole);
    tw_evolution_free(&later);
}

static void a_new_tanks_link_fits_in_a_chat_message_with_the_same_bits(void **state) {
    TwEvolution run = RUN_OF("fighter", SMALL, "mate_senses=on");
    breed(&run, *state, 4);
    char longest_name[TW_CARD_NAME_MAX] = "";
    memset(longest_name, 'x', sizeof longest_name - 1);
    TwCard card, read;
    TwBuffer line = {0};
    TwError error;
    tw_card_init(&card, tw_evolution_champion(&run), longest_name);
    tw_card_write_text(&line, &card);
    assert_true(line.size + 400 <= 2000); /* which leaves room for a long address */
    assert_works(tw_card_parse_text(&read, line.data, &error));
    assert_true(tw_crew_same_genes(tw_crew_ref(&read.crew), tw_evolution_champion(&run)));
    tw_buffer_free(&line);
    tw_evolution_free(&run);
}

static float distance_from_target(TwCrewRef crew, TwRole role) {
    float square = 0;
    for (uint32_t i = 0; i < tw_shape_genes(crew.shape); i++) {
        square += (crew.genes[role][i] - 0.7f) * (crew.genes[role][i] - 0.7f);
    }
    return sqrtf(square);
}

static bool nearer_is_fitter(void *context, const TwFitnessCandidate *candidate, float *fitness) {
    (void)context;
    *fitness = -distance_from_target(candidate->crew, candidate->role);
    return true;
}

static void the_mirrored_optimiser_climbs_under_the_task_of_fights(void **state) {
    TwEvolution run =
        RUN_OF("classic", "optimiser=mirrored", "population=16", "sigma=0.05", "fights=1",
               "steps=1", "playoff_steps=1", "playoff_fights=1", "exam_every=0", "averaging=3");
    run.hook.decide = nearer_is_fitter;
    breed(&run, *state, 600); /* weights to motors move a tenth as fast as the rest */
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        assert_true(distance_from_target(tw_evolution_champion_at(&run, 1), role) > 1.0f);
        assert_near(distance_from_target(tw_evolution_champion(&run), role), 0, 0.3);
    }
    tw_evolution_free(&run);
}

static bool one_way_is_fitter(void *context, const TwFitnessCandidate *candidate, float *fitness) {
    *fitness =
        candidate->playoff ? *(float *)context * candidate->crew.genes[candidate->role][0] : 0;
    return true;
}

static void the_best_island_goes_on(void **state) {
    float ends[2];
    for (int i = 0; i < 2; i++) {
        float sign = i == 0 ? -1 : 1;
        TwEvolution run =
            RUN_OF("classic", "optimiser=mirrored", "population=2", "islands=8", "fights=1",
                   "steps=1", "playoff_steps=1", "playoff_fights=1", "exam_every=0");
        TwError error;
        assert_works(tw_recipe_assign(&run.recipe, 2, "islands=1", &error));
        run.hook = (TwFitnessHook){one_way_is_fitter, &sign};
        breed(&run, *state, 2);
        assert_int_equal(run.populations->size, 2);
        ends[i] =
            (run.populations->genes[0] + run.populations->genes[run.populations->gene_count]) / 2;
        assert_near(ends[i], tw_evolution_champion_at(&run, 1).genes[TW_DRIVER][0], 1e-6);
        tw_evolution_free(&run);
    }
    assert_true(ends[0] < ends[1]);
}

/* The exam is worth nothing if a recipe trains on it. */
static void fighters_never_train_in_built_in_arenas_or_against_held_out_crews(void **state) {
    (void)state;
    static const char *const RECIPES[] = {"fighter", "squad", "ace"};
    for (size_t r = 0; r < TW_COUNT(RECIPES); r++) {
        TwEvolution run = RUN_OF(RECIPES[r], "playoff_steps=1");
        for (uint32_t generation = 1; generation <= run.recipe.first.generations; generation++) {
            const TwSettings settings = tw_recipe_settings(&run.recipe, generation);
            assert_true(settings.generated.count > 0);
            assert_int_equal(settings.sparring[TW_PARTNER_ESSAY], 0);
        }
        static const char *const HELD_OUT[] = {"champion", "sniper", "essay"};
        for (size_t i = 0; i < TW_COUNT(HELD_OUT); i++) {
            assert_null(tw_recipe_crew(&run.recipe, HELD_OUT[i]));
        }
        assert_true(strcmp(RECIPES[r], "ace") == 0 || !tw_recipe_crew(&run.recipe, "circler"));
        tw_evolution_free(&run);
    }
}

static void the_league_draws_the_foes_that_win_and_its_exploiters(void **state) {
    TwEvolution run =
        RUN_OF("fighter", SMALL, "foes=idle,veteran", "against_foes=1", "against_champions=0",
               "against_exploiters=1", "exploiter_every=2", "exploiter_generations=2");
    breed(&run, *state, 5);
    assert_int_equal(run.history.exploiter_count, 2);
    assert_true(run.history.rows[3].foe_losses[1] > 0);
    run.history.rows[3].foe_losses[0] = 0;
    run.history.rows[3].foe_losses[1] = 0.6f;
    const TwGeneration generation = tw_generation_latest(&run);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&generation, trials);
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trials);
    uint32_t veterans = 0;
    for (uint32_t index = 0; index < 2000; index += 2) {
        veterans += strcmp(tw_league_opponent(league, index).name, "veteran") == 0;
        assert_ptr_equal(tw_league_opponent(league, index + 1).crew.shape,
                         run.history.exploiters[1].crew.shape);
    }
    assert_in_range(veterans, 930, 990); /* 25 to 1 */
    free(league);
    tw_evolution_free(&run);
}

static TwRecord duel(TwEngine *engine, TwCrewRef crew) {
    Skirmish *skirmish = skirmish_in("pillars");
    add_tank(skirmish, "idle", 0, (TwPose){0});
    add_tank(skirmish, "veteran", 1, (TwPose){0});
    skirmish->entries[0].crew = crew;
    skirmish->def.poses = NULL;
    skirmish->def.battle.steps = 600;
    TwOutcome outcome;
    TwRecord records[2];
    assert_true(tw_battles_play(engine, &skirmish->def, 1, &outcome, records));
    free(skirmish);
    return records[0];
}

static void a_crew_that_a_run_starts_from_behaves_as_before(void **state) {
    static const char *const STARTS[] = {"start_from=champion", "start_from=essay",
                                         "start_from=reflex"};
    for (size_t i = 0; i < TW_COUNT(STARTS); i++) {
        TwEvolution run =
            RUN_OF("fighter", SMALL, STARTS[i], "learning_rate=0", "round_champions=off");
        breed(&run, *state, 1);
        TwCrew start;
        assert_true(tw_crew_builtin(strchr(STARTS[i], '=') + 1, &start));
        const TwCrewRef grown = tw_evolution_champion(&run);
        assert_int_equal(grown.shape->senses[TW_SENSE_TRACKING], i < 2);
        assert_true(i == 2 || grown.shape->hidden > start.shape.hidden);
        const TwRecord before = duel(*state, tw_crew_ref(&start)), after = duel(*state, grown);
        assert_true(before.score.steering > 10);
        assert_true(after.score.steering == before.score.steering);
        assert_true(after.score.aiming == before.score.aiming);
        assert_int_equal(after.shots, before.shots);
        tw_evolution_free(&run);
    }
}

static void each_reward_pays_what_it_says(void **state) {
    TwEvolution run = RUN_OF(
        "fighter", SMALL, "start_from=champion", "team_size=2", "fights=1", "against_foes=1",
        "against_twin=0", "against_champions=0", "practice=0", "reward_win=3", "reward_hits=5",
        "penalty_hits=7", "reward_alive=11", "penalty_misses=13", "reward_range=17",
        "preferred_range=30", "reward_mates=19", "exploiter_every=0", "battle_steps=400");
    breed(&run, *state, 1);
    const TwGeneration generation = tw_generation_latest(&run);
    TwTrial trials[TW_ROLES];
    tw_generation_trials(&generation, trials);
    TwLeague *league = tw_alloc(1, sizeof *league);
    tw_league_init(league, trials);
    TwEntry entries[4];
    TwOpponent opponent;
    const TwBattleDef def = tw_league_battle(league, 3, 0, entries, &opponent);
    TwOutcome outcome;
    TwRecord records[4];
    assert_true(tw_battles_play(*state, &def, 1, &outcome, records));
    double points = outcome.winner == 0 ? 3 : 0;
    for (const TwRecord *own = records; own < records + 2; own++) {
        assert_true(own->shots > 0 && own->style.mate_distance > 4 &&
                    own->style.enemy_distance > 4);
        points += (0.5 * own->hits_dealt - 0.7 * (10 - own->health) +
                   11.0 * own->steps_alive / 400 - 1.3 * (own->shots - own->hits_dealt) +
                   17 * (1 - fabs(own->style.enemy_distance - 30.0) / 50) +
                   19 * (1 - own->style.mate_distance / 50.0)) /
                  2;
    }
    assert_near(run.populations[TW_DRIVER].fitness[3], points, 1e-4);
    free(league);
    tw_evolution_free(&run);
}

static void the_table_of_champions_tells_who_beats_whom(void **state) {
    TwEvolution run = RUN_OF("fighter", "battle_steps=1500");
    static const char *const NAMES[] = {"idle", "essay", "champion"};
    for (uint32_t i = 0; i < 3; i++) {
        TwCrew crew;
        assert_true(tw_crew_builtin(NAMES[i], &crew));
        tw_history_add_row(&run.history, &(TwHistoryRow){0});
        tw_history_add_champion(&run.history, i + 1, tw_crew_ref(&crew));
    }
    TwChampionTable *table = tw_alloc(1, sizeof *table);
    assert_true(tw_champion_table_play(table, &run, 2, 1, *state));
    assert_int_equal(table->count, 2);
    assert_int_equal(table->generations[1], 3);
    assert_true(table->points[1][0] > 0.7f);
    assert_near(table->points[0][1], 1 - table->points[1][0], 1e-6);
    free(table);
    tw_evolution_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_are_opposite_mutations_and_share_their_battles),
        cmocka_unit_test(the_mirrored_optimiser_climbs_under_the_task_of_fights),
        cmocka_unit_test(the_best_island_goes_on),
        cmocka_unit_test(one_battle_scores_both_twins),
        cmocka_unit_test(foes_take_the_place_of_twins_for_any_gun_but_the_cannon),
        cmocka_unit_test(a_refitted_tank_meets_its_former_self_with_the_new_parts_for_a_while),
        cmocka_unit_test(a_partner_joins_or_leaves_every_later_stage),
        cmocka_unit_test(choosing_an_arena_ends_the_generated_ones),
        cmocka_unit_test(only_a_battle_crew_skips_the_first_stages),
        cmocka_unit_test(a_new_tanks_link_fits_in_a_chat_message_with_the_same_bits),
        cmocka_unit_test(fighters_never_train_in_built_in_arenas_or_against_held_out_crews),
        cmocka_unit_test(the_league_draws_the_foes_that_win_and_its_exploiters),
        cmocka_unit_test(a_crew_that_a_run_starts_from_behaves_as_before),
        cmocka_unit_test(each_reward_pays_what_it_says),
        cmocka_unit_test(the_table_of_champions_tells_who_beats_whom),
    };
    return cmocka_run_group_tests(tests, start_plain_engine, stop_engine);
}
