/* Builds and the zone through the public API. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "battle/contest.h"
#include "sim/crew.h"
#include "store/arena_file.h"
#include "store/run_folder.h"
#include "support/library.h"

#define SMALL_RUN "population=8", "battle_steps=60", "battle_exam_every=0"

static TwCrew *refit(const TwCrew *crew, TwBuildDef build) {
    TwError error;
    TwCrew *fitted = tw_crew_refit(crew, &build, &error);
    assert_works(fitted != NULL);
    return fitted;
}

static TwFightDef duel(const TwCrew *const *crews) {
    TwFightDef def = tw_default_fight_def();
    def.kind = TW_FIGHT_BATTLE;
    def.crews = crews;
    def.crew_count = 2;
    return def;
}

static void assert_parts(TwBodyView body, const char *hull, const char *gun) {
    assert_string_equal(body.hull, hull);
    assert_string_equal(body.gun, gun);
}

/* Drives to the middle of the zone by its sense alone, and stops there. */
static void drive_to_zone(const float *sense, float *left, float *right) {
    const float turn = sense[0] > 0 ? sense[2] : 1.0f;
    *left = 0.3f * sense[0] - 0.3f * turn;
    *right = 0.3f * sense[0] + 0.3f * turn;
}

static void seek_zone(void *context, void *memory, const TwSenses *senses, TwDecision *decision) {
    (void)memory;
    drive_to_zone(senses->zone_sense, &decision->left_motor, &decision->right_motor);
    decision->turret_rate = 0.05f;
    decision->trigger = TW_TRIGGER_HOLD;
    *(TwSenses *)context = *senses;
}

/* It has no walls inside. */
static const char *open_field(void) {
    write_text("field.ini", "width = 100\nheight = 100\n");
    return "field.ini";
}

static void any_crew_can_be_refitted(void **state) {
    (void)state;
    TwSenses senses;
    TwCrew *crews[] = {open_crew("ace"), open_crew("veteran+scout"),
                       make_crew(seek_zone, &senses, 0)};
    assert_string_equal(tw_crew_build(crews[1]).hull, "scout");
    for (size_t i = 0; i < TW_COUNT(crews); i++) {
        const TwBodyView usual = tw_crew_body(crews[0]);
        TwCrew *custom = refit(crews[i], (TwBuildDef){"heavy", "long", 2, 3, 2, 4, 5, 70, 2});
        TwFightDef def = duel((const TwCrew *[]){custom, crews[i]});
        TwFight *fight = tw_fight_open(&def, NULL);
        const TwBodyView body = tw_fight_tank(fight, 0)->body;
        assert_parts(body, "heavy", "long");
        assert_true(body.custom && body.speed == 2 && body.armour == 3 * usual.armour);
        assert_true(body.reload == 2 * usual.reload && body.shell_speed == 4 * usual.shell_speed);
        assert_true(body.damage == 5 && body.reach == 70 && body.bounces == 2);
        assert_near(tw_fight_tank(fight, 0)->health, body.armour, 0);
        assert_parts(tw_fight_tank(fight, 1)->body, i == 1 ? "scout" : "medium", "cannon");
        assert_null(tw_fight_zone(fight));
        tw_fight_close(fight);

        /* What is read can be set again, and a setting overrules that part of every build. */
        TwCrew *copy = refit(crews[i], tw_crew_build(custom));
        assert_true(tw_build_equal(copy->build, custom->build));
        SETTINGS(def, "gun=scatter");
        fight = tw_fight_open(&def, NULL);
        assert_parts(tw_fight_tank(fight, 0)->body, "heavy", "scatter");
        assert_string_equal(tw_fight_tank(fight, 1)->body.gun, "scatter");
        tw_fight_close(fight);
        tw_crew_close(copy);
        tw_crew_close(custom);
    }
    for (size_t i = 0; i < TW_COUNT(crews); i++) {
        tw_crew_close(crews[i]);
    }
}

static void a_bad_build_is_refused(void **state) {
    (void)state;
    static const struct {
        TwBuildDef build;
        const char *words;
    } BAD[] = {{{.hull = "hevy"}, "heavy"},
               {{.gun = "laser"}, "bouncer"},
               {{.gun = ""}, "gun"},
               {{.hull_speed = 4.5f}, "hull_speed must be from 0.1 to 4,"},
               {{.hull_armour = NAN}, "hull_armour must be from 0.1 to 20,"},
               {{.gun_reload = -1}, "gun_reload must be from 0.1 to 20,"},
               {{.shell_speed = INFINITY}, "shell_speed must be from 0.1 to 8,"},
               {{.shell_damage = 0.01f}, "shell_damage must be from 0.1 to 20,"},
               {{.shell_reach = 1}, "shell_reach must be from 5 to 3000,"},
               {{.shell_bounces = 4}, "shell_bounces must be from 1 to 3,"}};
    TwCrew *ace = open_crew("ace");
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.crews = (const TwCrew *[]){ace, NULL};
    def.crew_count = 2;
    TwError error;
    for (size_t i = 0; i < TW_COUNT(BAD); i++) {
        assert_null(tw_crew_refit(ace, &BAD[i].build, &error));
        assert_non_null(strstr(error.message, BAD[i].words));
        error = (TwError){""};
        def.seat_builds = (TwBuildDef[]){{0}, BAD[i].build};
        assert_null(tw_env_open(&def, &error));
        assert_non_null(strstr(error.message, BAD[i].words));
    }
    assert_null(tw_crew_refit(ace, NULL, NULL));
    assert_null(tw_crew_refit(NULL, &(TwBuildDef){0}, NULL));
    assert_true(!tw_fight_zone(NULL) && !tw_env_zone(NULL, 0));
    assert_false(tw_fight_tank_result(NULL, 0, &(TwTankResult){0}, NULL));
    def.kind = TW_FIGHT_CLASSIC;
    def.part_count = 2;
    def.seat_builds = (TwBuildDef[]){{0}, {.hull = "scout"}};
    assert_null(tw_env_open(&def, &error));
    assert_non_null(strstr(error.message, "only in battles"));
    tw_crew_close(ace);
}

static void results_tell_how_the_hits_landed(void **state) {
    (void)state;
    enum {
        MATCHES = 8
    };
    TwCrew *bouncer = open_crew("ace+bouncer"), *idle = open_crew("idle");
    const TwFightDef def = duel((const TwCrew *[]){bouncer, idle});
    TwBattleResult results[MATCHES];
    TwTankResult tanks[MATCHES][2];
    TwError error;
    assert_works(tw_fight_play_battles(&def, MATCHES, 1, results, tanks[0], &error));
    TwHitTotals totals = {0};
    for (uint32_t match = 0; match < MATCHES; match++) {
        const TwTankResult *own = tanks[match];
        const double hits = own->hits_dealt;
        if (hits > 0) {
            tw_hits_add(&totals, (TwHitTotals){hits, hits * own->hit_range, hits * own->banked});
        }
        assert_true(isnan(tanks[match][1].hit_range) && isnan(tanks[match][1].banked));
    }
    TwArena maze;
    tw_arena_builtin(&maze, "maze");
    const TwCrewRef refs[] = {tw_crew_ref(bouncer), tw_crew_ref(idle)};
    const TwContest contest = {
        &maze,    tw_rules_classic(), tw_battle_rules_default(), 2, refs, 1, .matches = MATCHES,
        .seed = 1};
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 1}, &error);
    TwContestResult played;
    assert_true(tw_contest_play(&contest, engine, &played));
    tw_engine_destroy(engine);
    assert_true(totals.banked > 0);
    assert_near(tw_hit_range(totals), tw_hit_range(played.standings->landed), 1e-3);
    assert_near(tw_banked_share(totals), tw_banked_share(played.standings->landed), 1e-5);

    TwFight *fight = fight_out(&def);
    TwTankResult single;
    assert_works(tw_fight_tank_result(fight, 0, &single, &error));
    assert_true(single.hits_dealt > 0);
    assert_memory_equal(&single, tanks[0], sizeof single);
    assert_int_equal(tw_fight_ending(fight), results->ending);
    assert_false(tw_fight_tank_result(fight, 2, &single, &error));
    tw_fight_close(fight);
    tw_crew_close(bouncer);
    tw_crew_close(idle);
}

static void a_crew_of_ones_own_senses_the_hill_and_wins_it(void **state) {
    (void)state;
    TwSenses senses;
    TwCrew *own = make_crew(seek_zone, &senses, 0), *idle = open_crew("idle");
    TwCrew *foe = refit(idle, (TwBuildDef){.hull_speed = 1.25f, .shell_bounces = 1});
    TwFightDef def = duel((const TwCrew *[]){foe, own});
    def.arena = open_field();
    SETTINGS(def, "zone=hill", "hill_steps=200");
    TwFight *fight = tw_fight_open(&def, NULL);
    const TwZoneView *zone = tw_fight_zone(fight);
    assert_true(zone->kind == TW_ZONE_HILL && zone->x == 50 && zone->y == 50 && zone->goal == 200);
    for (uint32_t held = 0; !tw_fight_is_over(fight);) {
        assert_int_equal(tw_fight_ending(fight), TW_ENDING_NOT_YET);
        assert_true(tw_fight_step(fight, NULL));
        held += zone->holder == 1;
        assert_int_equal(tw_fight_tank(fight, 1)->held, held);
    }
    assert_int_equal(tw_fight_ending(fight), TW_ENDING_HILL);
    assert_int_equal(tw_fight_winner(fight), 1);
    assert_int_equal(tw_fight_tank(fight, 1)->held, 200);
    assert_true(senses.foe_sense[0] == 0.25f && senses.foe_sense[9] == 0.5f);

    TwBattleResult result;
    TwTankResult tanks[2];
    assert_true(tw_fight_play_battles(&def, 1, 1, &result, tanks, NULL));
    assert_true(result.ending == TW_ENDING_HILL && result.steps == tw_fight_steps_done(fight));
    assert_true(tanks[0].held == 0 && tanks[1].held == 200);
    tw_fight_close(fight);
    tw_crew_close(own);
    tw_crew_close(idle);
    tw_crew_close(foe);
}

static void a_won_hill_terminates_and_pays(void **state) {
    (void)state;
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.crews = (const TwCrew *[]){NULL, NULL};
    def.crew_count = 2;
    def.seat_builds = (TwBuildDef[]){{.gun = "long"}, {.hull = "scout"}};
    def.arena = open_field();
    def.rewards.hill = 0.25f;
    SETTINGS(def, "zone=hill", "hill_steps=40");
    TwEnv *env = tw_env_open(&def, NULL);
    assert_int_equal(tw_env_observation_size(env), 42);
    tw_env_close(env);

    def.observation = (const char *[]){"zone_sense", "foe_sense"};
    def.part_count = 2;
    env = tw_env_open(&def, NULL);
    assert_int_equal(tw_env_observation_size(env), 16);
    assert_null(tw_env_zone(env, 0));
    float seen[2][16], rewards[2], earned[2] = {0};
    float actions[2][TW_ACTION_SIZE] = {{0, 0, 0, -1}, {0, 0, 0, -1}};
    bool terminated, truncated;
    int32_t winner;
    TwEnding ending;
    const TwEnvArrays arrays = {seen[0],    NULL,    rewards, &terminated,
                                &truncated, &winner, NULL,    &ending};
    assert_true(tw_env_reset(env, 1, &arrays, NULL));
    assert_parts(tw_env_tank(env, 0, 0)->body, "medium", "long");
    assert_parts(tw_env_tank(env, 0, 1)->body, "scout", "cannon");
    while (!terminated && !truncated) {
        assert_int_equal(ending, TW_ENDING_NOT_YET);
        drive_to_zone(seen[1], &actions[1][0], &actions[1][1]);
        assert_true(tw_env_step(env, actions[0], &arrays, NULL));
        earned[0] += rewards[0];
        earned[1] += rewards[1];
    }
    assert_true(terminated && !truncated && winner == 1 && ending == TW_ENDING_HILL);
    assert_near(earned[0], -1, 0);
    assert_near(earned[1], 1 + 40 * 0.25, 0);
    assert_int_equal(tw_env_zone(env, 0)->holder, 1);

    /* The next fight starts with nothing owed. */
    assert_true(tw_env_step(env, actions[0], &arrays, NULL));
    assert_true(rewards[1] == 0 && ending == TW_ENDING_NOT_YET &&
                tw_env_tank(env, 0, 1)->held == 0);
    tw_env_close(env);
}

static void the_exam_has_the_crews_zone_and_refuses_custom_numbers(void **state) {
    (void)state;
    TwBattleExamineDef def = tw_default_battle_examine_def();
    def.battles = 2;
    TwCrew *crew = open_crew("ace+bouncer");
    TwBattleMarks plain, in_ring;
    TwError error;
    assert_works(tw_crew_examine_battles(crew, &def, &plain, &error));
    assert_true(plain.hit_range > 4 && plain.banked > 0 && plain.banked < 1);
    crew->bred.zone = TW_ZONE_RING;
    assert_works(tw_crew_examine_battles(crew, &def, &in_ring, &error));
    assert_true(in_ring.hits_taken != plain.hits_taken);

    TwCrew *custom = refit(crew, (TwBuildDef){.shell_damage = 9});
    assert_int_equal(tw_crew_zone(custom), TW_ZONE_RING);
    assert_false(tw_crew_examine_battles(custom, &def, &plain, &error));
    assert_non_null(strstr(error.message, "not rated"));
    tw_crew_close(custom);
    tw_crew_close(crew);
}

static void a_crew_that_does_not_sense_its_zone_is_saved_as_a_run_that_opens(void **state) {
    (void)state;
    TwCrew *crew = open_crew("ace");
    crew->bred.zone = TW_ZONE_RING;
    TwError error;
    assert_works(tw_crew_save_run(crew, "run", &error));
    TwCrew *saved = open_crew("run");
    assert_true(saved->shape.senses[TW_SENSE_ZONE] && !crew->shape.senses[TW_SENSE_ZONE]);

    TwBattleExamineDef def = tw_default_battle_examine_def();
    def.battles = 2;
    TwBattleMarks before, after;
    assert_works(tw_crew_examine_battles(crew, &def, &before, &error));
    assert_works(tw_crew_examine_battles(saved, &def, &after, &error));
    assert_near(after.hit_range, before.hit_range, 0);
    tw_crew_close(saved);
    tw_crew_close(crew);
}

static void assert_hill_scout(TwCrew *crew) {
    assert_parts(tw_crew_body(crew), "scout", "cannon");
    assert_near(tw_crew_build(crew).shell_reach, 50, 0);
    assert_int_equal(tw_crew_zone(crew), TW_ZONE_HILL);
    tw_crew_close(crew);
}

static void a_scorers_crew_keeps_its_build_and_zone_in_files(void **state) {
    (void)state;
    TwScorerDef def = tw_default_scorer_def();
    def.recipe = "fighter";
    SETTINGS(def, "hull=scout", "shell_reach=50", "zone=hill", "battle_steps=60");
    TwError error;
    TwScorer *scorer = tw_scorer_open(&def, &error);
    assert_works(scorer != NULL);
    static const float GENES[TW_ROLES * TW_MAX_GENES];
    const TwBatchDef batch = {GENES, 1, tw_scorer_gene_count(scorer), .generation = 1};
    assert_works(tw_scorer_score(scorer, &batch, &(TwGenomeScore){0}, &error));
    TwCrew *crew = tw_scorer_crew(scorer, GENES, batch.gene_count, &error);
    assert_true(crew->shape.senses[TW_SENSE_ZONE]);
    assert_works(tw_crew_save(crew, "found.crew", false, &error));
    assert_works(tw_crew_save_run(crew, "found", &error));
    assert_hill_scout(crew);
    assert_hill_scout(open_crew("found.crew"));
    assert_hill_scout(open_crew("found"));
    tw_scorer_close(scorer);
}

static void a_run_and_its_foes_keep_their_own_builds(void **state) {
    (void)state;
    TwTrainingDef def = tw_default_training_def();
    def.folder = "run";
    def.recipe = "fighter";
    SETTINGS(def, "hull=scout", "shell_reach=50", "zone=hill", SMALL_RUN);
    TwError error;
    TwTraining *training = tw_training_open(&def, &error);
    assert_works(training != NULL);
    TwCrew *veteran = open_crew("veteran"), *ace = open_crew("ace");
    TwCrew *script = refit(veteran, (TwBuildDef){"heavy", .gun = "long"});
    TwCrew *fast_script = refit(veteran, (TwBuildDef){.hull_speed = 3});
    TwCrew *fast_ace = refit(ace, (TwBuildDef){.hull_speed = 3});
    assert_works(tw_training_add_foe(training, "script", script, &error));
    assert_works(tw_training_add_foe(training, "rival", fast_ace, &error));
    assert_false(tw_training_add_foe(training, "rival", ace, &error));
    assert_false(tw_training_add_foe(training, "other", fast_script, &error));
    assert_non_null(strstr(error.message, "no custom numbers"));
    assert_works(tw_training_step(training, &error) && tw_training_save(training, &error));
    assert_hill_scout(tw_training_champion(training, &error));
    tw_training_close(training);

    TwEvolution saved;
    assert_works(tw_run_folder_load(&saved, "run", &error));
    assert_true(tw_build_equal(tw_recipe_crew(&saved.recipe, "rival")->build, fast_ace->build));
    assert_true(
        tw_build_equal(tw_recipe_crew(&saved.recipe, "veteran+heavy+long")->build, script->build));
    tw_evolution_free(&saved);
    TwCrew *all[] = {veteran, ace, script, fast_script, fast_ace};
    for (size_t i = 0; i < TW_COUNT(all); i++) {
        tw_crew_close(all[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_crew_can_be_refitted),
        scratch_test(a_bad_build_is_refused),
        scratch_test(results_tell_how_the_hits_landed),
        scratch_test(a_crew_of_ones_own_senses_the_hill_and_wins_it),
        scratch_test(a_won_hill_terminates_and_pays),
        scratch_test(the_exam_has_the_crews_zone_and_refuses_custom_numbers),
        scratch_test(a_crew_that_does_not_sense_its_zone_is_saved_as_a_run_that_opens),
        scratch_test(a_scorers_crew_keeps_its_build_and_zone_in_files),
        scratch_test(a_run_and_its_foes_keep_their_own_builds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
