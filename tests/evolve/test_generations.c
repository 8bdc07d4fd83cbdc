/* Whole generations: what is scored, what is recorded, and what a stage may change. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/builtin.h"
#include "evolve/exam.h"
#include "evolve/scored_fights.h"
#include "evolve/task.h"
#include "support/battles.h"
#include "support/check.h"
#include "support/fights.h"
#include "support/runs.h"

enum {
    MAX_PLACES = 64
};

static void replay_fight(const TwEvolution *run, uint32_t index, TwTally scores[][MAX_PLACES]) {
    TwScoredFight fight;
    tw_scored_fight(run, index, &fight);
    TwWorld *world = tw_world_create(fight.arena, &fight.rules, fight.crews, fight.key);
    tw_world_step(world, fight.rules.lead_in + fight.rules.steps);
    for (uint32_t i = 0; i < fight.rules.tanks; i++) {
        const uint32_t place = fight.places[i];
        const TwScore score = tank_of(world, i).score;
        if (place != TW_NO_PLACE && fight.scored != TW_WANT_AIMING) {
            tw_tally_add(&scores[TW_DRIVER][place], score.steering);
        }
        if (place != TW_NO_PLACE && fight.scored != TW_WANT_STEERING) {
            tw_tally_add(&scores[TW_GUNNER][place], score.aiming);
        }
    }
    tw_world_destroy(world);
}

/* Watching the latest generation's fights again gives its fitness and its row of the history. */
static void check_lineup(const TwEvolution *run) {
    const TwSettings settings = tw_recipe_settings(&run->recipe, run->history.generations);
    const TwHistoryRow *row = &run->history.rows[run->history.generations - 1];
    const uint32_t size = settings.population * settings.islands;
    assert_in_range(size, 2, MAX_PLACES);
    TwTally scores[TW_ROLES][MAX_PLACES] = {0};
    for (uint32_t i = 0; i < tw_scored_fight_count(run); i++) {
        replay_fight(run, i, scores);
    }
    const bool single = settings.shape.layout == TW_LAYOUT_SINGLE;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const TwPopulation *population = &run->populations[role];
        assert_int_equal(population->size, single && role == TW_GUNNER ? 0 : size);
        TwTally all = {0};
        double best = -INFINITY;
        for (uint32_t place = 0; place < size; place++) {
            const double score = scores[role][place].mean;
            const double bonus =
                single ? settings.aiming_weight * scores[TW_GUNNER][place].mean : 0;
            assert_true(scores[role][place].count > 0);
            if (population->size > 0) {
                assert_near(population->fitness[place], score + bonus, 1e-4);
            }
            tw_tally_add(&all, score);
            best = fmax(best, score);
        }
        assert_near(row->fitness[role].best, best, 1e-4);
        assert_near(row->fitness[role].mean, all.mean, 1e-4);
        assert_near(row->fitness[role].sd, tw_tally_estimate(&all).sd, 1e-4);
    }
}

static void the_lineup_gives_the_recorded_fitness(void **state) {
    (void)state;
    const char *const recipes[] = {
        "",
        "population=11",
        "tanks=5",
        "scoring=shared",
        "scoring=shared tanks=3 islands=2",
        "scoring=shared stop_to_shoot=on",
        "network=single aiming_weight=0.3",
        "network=single scoring=shared",
    };
    for (size_t i = 0; i < TW_COUNT(recipes); i++) {
        TwEvolution run = small_run(i, recipes[i]);
        set_stage(&run.recipe, 1, "starts=scattered steps=200 recordings=8");
        assert_int_equal(tw_scored_fight_count(&run), 0);
        for (int generation = 0; generation < 3; generation++) {
            evolve(&run, 1);
            check_lineup(&run);
        }
        assert_true(run.history.rows[2].fitness[TW_GUNNER].best > 0);
        tw_evolution_free(&run);
    }
}

static void in_pairs_neighbours_ride_and_fight_together(void **state) {
    (void)state;
    TwEvolution run = small_run(1, "");
    evolve(&run, 3);
    assert_int_equal(tw_scored_fight_count(&run), 12 / 2 * 2);
    for (uint32_t i = 0; i < tw_scored_fight_count(&run); i++) {
        TwScoredFight fight;
        tw_scored_fight(&run, i, &fight);
        assert_int_equal(fight.places[0] % 2, 0);
        assert_int_equal(fight.places[1], fight.places[0] + 1);
        for (uint32_t k = 0; k < 2 * TW_ROLES; k++) {
            assert_ptr_equal(fight.crews[k / 2].genes[k % 2],
                             tw_population_genome(&run.populations[k % 2], fight.places[k / 2]));
        }
    }
    /* Generation 3 has no play-off. */
    assert_int_equal(run.history.rows[2].tank_steps - run.history.rows[1].tank_steps, 12 * 2 * 100);
    tw_evolution_free(&run);
}

/* A value that differs from that in `settings`. */
static TwSettingText another_value(const TwSetting *setting, const TwSettings *settings) {
    const double value = tw_setting_value(setting, settings);
    TwSettingText other = {"open"};
    if (setting->choices) {
        snprintf(other.text, sizeof other.text, "%s", setting->choices[value == 0]);
    } else if (setting->type == TW_SETTING_COUNT) {
        snprintf(other.text, sizeof other.text, "%.0f", value + 2);
    } else if (setting->type == TW_SETTING_NUMBER) {
        snprintf(other.text, sizeof other.text, "%g", value / 4 + 0.1);
    }
    return other;
}

/* In at least one of these, every setting has something to act on. */
static const char *const BACKGROUNDS[] = {
    ("scoring=shared blink_every=20 blink_steps=5 hidden_reward=1 hidden_steps=1 sigma_max=2 "
     "mutation=locus crossover=0.5 locus_rate=0.5 playoff_every=1"),
    "network=single exam_every=3 playoff_every=3",
    "islands=2",
};

static void every_setting_can_change_between_stages_and_has_an_effect(void **state) {
    (void)state;
    uint64_t unchanged[TW_COUNT(BACKGROUNDS)];
    for (size_t k = 0; k < TW_COUNT(BACKGROUNDS); k++) {
        TwEvolution run = small_run(1, BACKGROUNDS[k]);
        evolve(&run, 5);
        unchanged[k] = hash_run(&run);
        tw_evolution_free(&run);
    }
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        /* These concern the start and the end of a run; test_mixed_arenas.c tries the rest. */
        bool acted = (setting->choices && !setting->choices[1]) ||
                     battle_setting_trial(setting->key) != NULL ||
                     strcmp(setting->group, "survival") == 0 ||    /* see test_survival.c */
                     strcmp(setting->key, "fair_starts") == 0 ||   /* see test_starts.c */
                     strncmp(setting->key, "adapt_", 6) == 0 ||    /* see test_settings.c */
                     strncmp(setting->key, "self_play", 9) == 0 || /* see test_league.c */
                     strcmp(setting->key, "generations") == 0 ||
                     strcmp(setting->key, "start_generation") == 0 ||
                     strcmp(setting->key, "founders") == 0;
        for (size_t k = 0; k < TW_COUNT(BACKGROUNDS) && !acted; k++) {
            TwEvolution run = small_run(1, BACKGROUNDS[k]);
            const TwSettings first = run.recipe.first;
            TwError error;
            assert_true(tw_recipe_change(&run.recipe, 2, setting,
                                         another_value(setting, &first).text, &error));
            assert_true(tw_recipe_change(&run.recipe, 5, setting,
                                         tw_setting_text(setting, &first).text, &error));
            evolve(&run, 2);
            check_lineup(&run);
            evolve(&run, 3);
            check_lineup(&run);
            acted = hash_run(&run) != unchanged[k];
            tw_evolution_free(&run);
        }
        if (!acted) {
            fail_msg("changing %s changed nothing", setting->key);
        }
    }
}

static void put_essay(TwEvolution *run, TwRole role, uint32_t place) {
    memcpy(tw_population_genome(&run->populations[role], place), tw_crew_essay().genes[role],
           TW_PLAIN_GENES * sizeof(float));
}

static bool is_essay(const float *genes, TwRole role) {
    return memcmp(genes, tw_crew_essay().genes[role], TW_PLAIN_GENES * sizeof(float)) == 0;
}

static const char *const FAIR_PLAYOFFS = "scoring=shared steps=600 recording_steps=600 "
                                         "playoff_steps=1000 playoff_fights=6 sigma=0 crossover=0";

static void the_best_crew_takes_the_title_at_a_playoff_and_keeps_it(void **state) {
    (void)state;
    TwEvolution run = small_run(1, FAIR_PLAYOFFS);
    set_stage(&run.recipe, 1, "playoff_every=4");
    evolve(&run, 2);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        put_essay(&run, role, 7);
        run.populations[role].fitness[7] = 1e6f;
    }
    evolve(&run, 1);
    assert_false(is_essay(tw_evolution_champion(&run).genes[TW_DRIVER], TW_DRIVER));

    /* From generation 5 on, wild mutation wrecks everybody but the champion. */
    set_stage(&run.recipe, 5, "elites=0 sigma=1000 mutation=locus locus_rate=1");
    evolve(&run, 5);
    const TwChampion *champion = tw_history_champion(&run.history, 8);
    assert_int_equal(champion->generation, 4);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        assert_true(is_essay(champion->crew.genes[role], role));
    }
    assert_true(tw_history_champion(&run.history, 3)->generation < 3);
    tw_evolution_free(&run);
}

static void when_islands_merge_the_best_of_each_role_goes_on(void **state) {
    (void)state;
    TwEvolution run = small_run(2, FAIR_PLAYOFFS);
    set_stage(&run.recipe, 1, "islands=3");
    set_stage(&run.recipe, 2, "islands=1");
    evolve(&run, 1);
    for (uint32_t place = 0; place < 12; place++) {
        put_essay(&run, TW_DRIVER, 24 + place);
        put_essay(&run, TW_GUNNER, 12 + place);
    }
    evolve(&run, 1);
    for (TwRole role = TW_DRIVER; role < TW_ROLES; role++) {
        assert_int_equal(run.populations[role].size, 12);
        for (uint32_t place = 0; place < 12; place++) {
            assert_true(is_essay(tw_population_genome(&run.populations[role], place), role));
        }
    }
    tw_evolution_free(&run);
}

static TwPose pose_of_elite(const TwEvolution *run) {
    const TwShape shape = tw_recipe_settings(&run->recipe, run->history.generations).shape;
    const TwCrewRef elite = {.shape = &shape,
                             .genes = {run->populations[0].genes, run->populations[1].genes}};
    const TwRules rules = tw_rules_classic();
    TwWorld *world = world_of(tw_recipe_arena(&run->recipe, "small"), &rules, elite, 5);
    tw_world_step(world, 60);
    const TwPose pose = tank_of(world, 0).pose;
    tw_world_destroy(world);
    return pose;
}

static void a_network_that_grows_or_merges_behaves_as_before(void **state) {
    (void)state;
    const char *const stages[] = {"hidden=6", "symmetry=off", "symmetry=off hidden=7",
                                  "network=single hidden=8"};
    for (size_t i = 0; i < TW_COUNT(stages); i++) {
        TwEvolution run = small_run(i, "");
        set_stage(&run.recipe, 2, stages[i]);
        evolve(&run, 1);
        run.populations[TW_DRIVER].fitness[0] = run.populations[TW_GUNNER].fitness[0] = 1e6f;
        const TwPose before = pose_of_elite(&run);
        evolve(&run, 1);
        const TwPose after = pose_of_elite(&run);
        assert_near(after.x, before.x, 1e-3);
        assert_near(after.heading, before.heading, 1e-4);
        assert_near(after.turret, before.turret, 1e-4);
        tw_evolution_free(&run);
    }
}

static void exams_cost_no_budget_and_steer_nothing(void **state) {
    (void)state;
    TwEvolution runs[] = {small_run(3, "scoring=shared"),
                          small_run(3, "scoring=shared exam_every=3")};
    evolve(&runs[0], 6);
    evolve(&runs[1], 6);
    for (uint32_t i = 0; i < 6; i++) {
        TwHistoryRow *row = &runs[1].history.rows[i];
        assert_false(runs[0].history.rows[i].examined);
        assert_int_equal(row->examined, i != 3 && i != 4);
        row->exam = (TwExamSummary){0};
    }
    assert_int_equal(hash_run(&runs[0]), hash_run(&runs[1]));
    tw_evolution_free(&runs[0]);
    tw_evolution_free(&runs[1]);
}

static void an_exam_scores_the_crew_on_alternate_sides(void **state) {
    (void)state;
    enum {
        FIGHTS = 7
    };
    TwArena *arena = builtin_arena("small");
    TwRandom random = {1};
    TwCrew opponent = able_crew(&random, 1);
    TwExamDef def = {arena, tw_rules_classic(), tw_crew_essay(), tw_crew_ref(&opponent), FIGHTS, 9};
    TwTally aiming = {0};
    TwTally contact = {0};
    for (uint32_t fight = 0; fight < FIGHTS; fight++) {
        TwCrewRef crews[] = {def.opponent, def.opponent};
        crews[fight % 2] = def.crew;
        TwWorld *world =
            tw_world_create(arena, &def.rules, crews, tw_random_key(9, TW_FOR_EXAM, 0, fight));
        tw_world_step(world, def.rules.steps);
        tw_tally_add(&aiming, tank_of(world, fight % 2).score.aiming);
        tw_tally_add(&contact, tank_of(world, fight % 2).score.contacts / 4000.0);
        tw_world_destroy(world);
    }
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    TwExam exam;
    assert_true(tw_exam(engine, &def, &exam));
    assert_near(exam.aiming.mean, aiming.mean, 1e-6);
    assert_near(exam.aiming.se, tw_tally_estimate(&aiming).se, 1e-6);
    assert_near(exam.contact.mean, contact.mean, 1e-9);
    assert_true(contact.mean > 0);
    tw_engine_destroy(engine);
    free(arena);
}

/* On exams, which play no part in selection, and over several seeds, since any one can stall. */
static void a_short_run_learns_to_drive_and_to_aim(void **state) {
    (void)state;
    TwTally gains[TW_ROLES] = {0};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        TwEvolution run = small_run(
            seed, "arena=open exam_arena=open scoring=shared population=48 fights=1 "
                  "steps=1000 recordings=4 recording_steps=400 mutation=isotropic sigma_max=4 "
                  "playoff_every=10 playoff_steps=2000 exam_every=40 exam_fights=32");
        evolve(&run, 40);
        const TwExamSummary first = run.history.rows[0].exam;
        const TwExamSummary last = run.history.rows[39].exam;
        print_message("steering %.0f to %.0f, aiming %.0f to %.0f\n", first.steering, last.steering,
                      first.aiming, last.aiming);
        tw_tally_add(&gains[TW_DRIVER], last.steering - first.steering);
        tw_tally_add(&gains[TW_GUNNER], last.aiming - first.aiming);
        tw_evolution_free(&run);
    }
    assert_true(gains[TW_DRIVER].mean > 500 && gains[TW_GUNNER].mean > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lineup_gives_the_recorded_fitness),
        cmocka_unit_test(in_pairs_neighbours_ride_and_fight_together),
        cmocka_unit_test(every_setting_can_change_between_stages_and_has_an_effect),
        cmocka_unit_test(the_best_crew_takes_the_title_at_a_playoff_and_keeps_it),
        cmocka_unit_test(when_islands_merge_the_best_of_each_role_goes_on),
        cmocka_unit_test(a_network_that_grows_or_merges_behaves_as_before),
        cmocka_unit_test(exams_cost_no_budget_and_steer_nothing),
        cmocka_unit_test(an_exam_scores_the_crew_on_alternate_sides),
        cmocka_unit_test(a_short_run_learns_to_drive_and_to_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
