/* A policy as a crew: in battles, exams, tournaments and environments. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/crew.h"
#include "sim/external_controller.h"
#include "store/replay_file.h"
#include "support/library.h"
#include "support/scratch.h"

enum {
    MATCHES = 45,
    NETWORK_STEPS = 160,
};

typedef struct Calls {
    uint32_t count, most_rows;
    uint32_t fails_at; /* a call, or 0 */
    bool by_nan;
} Calls;

/* It keeps off walls and sweeps its gun, and fires by a count in its memory. */
static bool roam(void *context, const TwPolicyBatch *batch) {
    Calls *calls = context;
    calls->count++;
    calls->most_rows = batch->count > calls->most_rows ? batch->count : calls->most_rows;
    for (size_t row = 0; row < batch->count; row++) {
        const float *near = batch->observations + row * batch->observation_size, *seen = near + 6;
        float *action = batch->actions + row * TW_ACTION_SIZE;
        const uint32_t steps = ((uint32_t *)batch->memory)[row]++;
        const float lean = seen[3] + seen[4] + seen[5] - seen[0] - seen[1] - seen[2];
        action[0] = 1 - 2 * near[4];
        action[1] = 1 - 2 * near[1] - 2 * near[2];
        action[2] = lean == 0 ? 0.5f : lean;
        action[3] = steps % 50 == 7 ? 1.0f : 0.0f;
    }
    if (calls->count == calls->fails_at) {
        batch->actions[batch->count * TW_ACTION_SIZE - 2] = NAN;
    }
    return calls->count != calls->fails_at || calls->by_nan;
}

static TwCrew *roamer(Calls *calls) {
    TwError error;
    TwPolicyDef def = tw_default_policy_def();
    def.act = roam;
    def.context = calls;
    def.memory_size = sizeof(uint32_t);
    def.unit_actions = true;
    TwCrew *crew = tw_crew_of_policy(&def, &error);
    assert_works(crew);
    return crew;
}

static TwCrew *named(const char *name) {
    TwError error;
    TwCrew *crew = tw_crew_open(name, &error);
    assert_works(crew);
    return crew;
}

static TwFightDef battle_of(const TwCrew *const *crews, size_t count) {
    static const char *const SHORT[] = {"battle_steps=400", "hits=2"};
    return (TwFightDef){TW_FIGHT_BATTLE,   crews, count, 1, "small", 3, .settings = SHORT,
                        .setting_count = 2};
}

typedef struct Played {
    TwBattleResult battles[MATCHES];
    TwTankResult tanks[MATCHES * 6];
} Played;

static Played play(const TwFightDef *def, uint32_t threads) {
    Played played = {0};
    TwError error;
    assert_works(
        tw_fight_play_battles(def, MATCHES, threads, played.battles, played.tanks, &error));
    return played;
}

static void assert_as_alone(TwFightDef def, const Played *played) {
    const uint32_t tanks = (uint32_t)def.crew_count * def.team_size;
    for (def.number = 0; def.number < MATCHES; def.number += 4) {
        TwError error;
        TwFight *fight = tw_fight_open(&def, &error);
        while (!tw_fight_is_over(fight)) {
            assert_works(tw_fight_step(fight, &error));
        }
        assert_int_equal(tw_fight_steps_done(fight), played->battles[def.number].steps);
        for (uint32_t tank = 0; tank < tanks; tank++) {
            TwTankResult result;
            assert_works(tw_fight_tank_result(fight, tank, &result, &error));
            assert_memory_equal(&result, &played->tanks[def.number * tanks + tank], sizeof result);
        }
        tw_fight_close(fight);
    }
}

static void battles_in_lanes_are_those_of_single_fights(void **state) {
    (void)state;
    Calls calls = {0}, other = {0};
    TwCrew *crews[] = {roamer(&calls), named("veteran"), roamer(&other)};
    TwFightDef def = battle_of((const TwCrew *const *)crews, 3);
    def.team_size = 2;
    for (def.generated_arenas = 0; def.generated_arenas <= 9; def.generated_arenas += 9) {
        calls = (Calls){0};
        const Played played = play(&def, 1);
        assert_true(def.generated_arenas > 0 ||
                    (calls.most_rows == 2 * MATCHES && calls.count <= 400));
        const Played threaded = play(&def, 3);
        assert_memory_equal(&played, &threaded, sizeof played);
        assert_as_alone(def, &played);
    }
    for (size_t i = 0; i < 3; i++) {
        tw_crew_close(crews[i]);
    }
}

/* More battles than take their steps together. */
static void lanes_are_filled_again(void **state) {
    (void)state;
    enum {
        MANY = 1300
    };
    static TwBattleResult all[MANY];
    Calls calls = {0};
    TwCrew *crews[] = {roamer(&calls), named("champion")};
    TwFightDef def = battle_of((const TwCrew *const *)crews, 2);
    def.settings = (const char *[]){"battle_steps=120", "hits=1"};
    TwError error;
    assert_works(tw_fight_play_battles(&def, MANY, 2, all, NULL, &error));
    assert_true(calls.most_rows < MANY);
    def.number = MANY - MATCHES;
    const Played last = play(&def, 1);
    assert_memory_equal(last.battles, all + def.number, sizeof last.battles);
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

typedef struct Past {
    uint32_t steps;
    TwReadings readings[NETWORK_STEPS];
} Past;

/* The kernel's own networks think through all that the tank has sensed. */
static bool think(void *context, const TwPolicyBatch *batch) {
    for (size_t row = 0; row < batch->count; row++) {
        const float *seen = batch->observations + row * batch->observation_size;
        Past *past = (Past *)batch->memory + row;
        TwReadings *now = &past->readings[past->steps++];
        memcpy(now, seen, offsetof(TwReadings, extra_inputs));
        memcpy(now->extra_inputs[TW_DRIVER], seen + 18, 6 * sizeof(float));
        memcpy(now->extra_inputs[TW_GUNNER], seen + 24, 6 * sizeof(float));
        TwAnswer answers[NETWORK_STEPS];
        tw_external_evaluate(tw_crew_ref(context), past->readings, past->steps, answers);
        const TwAnswer *answer = &answers[past->steps - 1];
        const float action[] = {answer->left_motor, answer->right_motor, answer->turret_rate, 0};
        memcpy(batch->actions + row * TW_ACTION_SIZE, action, sizeof action);
    }
    return true;
}

static void a_network_fights_through_it_as_it_does_itself(void **state) {
    (void)state;
    TwError error;
    TwCrew *network = named("champion"), *foe = named("veteran");
    TwPolicyDef own = tw_default_policy_def();
    own.act = think;
    own.context = network;
    own.observation = (const char *[]){"proximity", "vision", "vision_noise", "battle_senses"};
    own.part_count = 4;
    own.memory_size = sizeof(Past);
    own.proximity_range = network->ranges.proximity;
    own.vision_range = network->ranges.vision;
    TwCrew *policy = tw_crew_of_policy(&own, &error);
    TwFightDef def = battle_of((const TwCrew *[]){network, foe}, 2);
    def.settings = (const char *[]){"battle_steps=160", "hits=2"};
    const Played itself = play(&def, 1);
    def.crews = (const TwCrew *[]){policy, foe};
    const Played through = play(&def, 1);
    assert_memory_equal(&itself, &through, sizeof itself);
    uint32_t hits = 0;
    for (size_t match = 0; match < MATCHES; match++) {
        hits += through.tanks[2 * match].hits_dealt;
    }
    assert_true(hits > 10);

    TwMarks marks[2];
    const TwExamineDef exam = {NULL, "maze", 9, 1, 1, (const char *[]){"steps=100"}, 1};
    assert_works(tw_crew_examine(network, &exam, &marks[0], &error) &&
                 tw_crew_examine(policy, &exam, &marks[1], &error));
    assert_memory_equal(&marks[0], &marks[1], sizeof *marks);
    tw_crew_close(policy);
    tw_crew_close(network);
    tw_crew_close(foe);
}

static void a_recorded_battle_is_that_match(void **state) {
    (void)state;
    Calls calls = {0};
    TwCrew *crews[] = {roamer(&calls), named("veteran")};
    TwFightDef def = battle_of((const TwCrew *const *)crews, 2);
    def.generated_arenas = 2;
    const Played played = play(&def, 1);
    TwBattleResult result;
    TwError error;
    def.number = 3;
    assert_works(tw_fight_record_battle(&def, "a.twr", false, &result, NULL, &error));
    assert_memory_equal(&result, &played.battles[3], sizeof result);
    TwReplay *replay = tw_replay_load("a.twr", &error);
    assert_works(replay);
    assert_int_equal(tw_replay_outcome(replay).steps, result.steps);
    assert_string_equal(tw_replay_header(replay)->names[0], "policy");
    tw_replay_destroy(replay);
    assert_refused(tw_fight_record_battle(&def, "a.twr", false, &result, NULL, &error), "exists");
    assert_refused(tw_fight_record_battle(&def, "a.txt", false, &result, NULL, &error), ".twr");
    calls = (Calls){.fails_at = 5};
    assert_refused(tw_fight_record_battle(&def, "b.twr", false, &result, NULL, &error), "failed");
    assert_false(tw_path_exists("b.twr"));
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

static void two_policies_meet_in_a_tournament(void **state) {
    (void)state;
    Calls calls = {0}, other = {0};
    TwCrew *crews[] = {named("idle"), roamer(&calls), named("ace"), roamer(&other)};
    const TwFightDef def = battle_of((const TwCrew *const *)crews, 4);
    TwPlacing placings[4];
    uint32_t wins[4 * 4];
    TwError error;
    assert_works(tw_fight_play_tournament(&def, 20, 2, placings, wins, &error));
    assert_true(placings[0].place == 3 && placings[2].place == 0 && placings[2].wins_knockout);
    assert_true(placings[1].rating > placings[0].rating && calls.most_rows == 3 * 20);
    assert_int_equal(placings[1].wins, wins[4] + wins[6] + wins[7]);
    assert_int_equal(placings[3].wins + placings[3].draws + placings[3].losses, 3 * 20);
    for (size_t i = 0; i < 4; i++) {
        tw_crew_close(crews[i]);
    }
}

static void a_failure_comes_out_of_each_call(void **state) {
    (void)state;
    Calls calls;
    TwCrew *crews[] = {roamer(&calls), named("veteran")};
    const TwFightDef def = battle_of((const TwCrew *const *)crews, 2);
    const TwExamineDef exam = tw_default_examine_def();
    const TwBattleExamineDef battle_exam = tw_default_battle_examine_def();
    TwError error;
    for (int by_nan = 0; by_nan < 2; by_nan++) {
        const Calls failing = {.fails_at = 3, .by_nan = by_nan};
        const char *cause = by_nan ? "gave a turret_rate that is not finite" : "a policy failed";
        Played played;
        TwPlacing placings[2];
        calls = failing;
        assert_refused(tw_fight_play_battles(&def, 9, 2, played.battles, NULL, &error), cause);
        assert_int_equal(calls.count, 3);
        calls = failing;
        assert_refused(tw_fight_play_tournament(&def, 9, 2, placings, NULL, &error), cause);
        calls = failing;
        assert_refused(tw_crew_examine(crews[0], &exam, &(TwMarks){0}, &error), cause);
        calls = failing;
        assert_refused(tw_crew_examine_battles(crews[0], &battle_exam, &(TwBattleMarks){0}, &error),
                       cause);
    }
    tw_crew_close(crews[0]);
    tw_crew_close(crews[1]);
}

static void an_environment_goes_on_after_a_failure_as_if_there_was_none(void **state) {
    (void)state;
    static const float ACTIONS[5 * TW_ACTION_SIZE];
    TwTankView foes[2];
    for (uint32_t fails = 0; fails < 2; fails++) {
        Calls calls = {.fails_at = 5 * fails};
        TwCrew *foe = roamer(&calls);
        TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
        def.crews = (const TwCrew *[]){NULL, foe};
        def.crew_count = 2;
        def.slots = 5;
        TwError error;
        TwEnv *env = tw_env_open(&def, &error);
        tw_crew_close(foe);
        assert_works(tw_env_reset(env, 1, &(TwEnvArrays){0}, &error));
        for (uint32_t done = 0; done < 20;) {
            done += tw_env_step(env, ACTIONS, &(TwEnvArrays){0}, &error);
        }
        assert_int_equal(calls.count, 20 + fails);
        foes[fails] = *tw_env_tank(env, 4, 1);
        tw_env_close(env);
    }
    assert_true(foes[0].x == foes[1].x && foes[0].reload == foes[1].reload && foes[0].shots > 0);
}

static void a_bad_definition_is_refused(void **state) {
    (void)state;
    TwError error;
    TwPolicyDef def = tw_default_policy_def();
    assert_refused(tw_crew_of_policy(&def, &error), "act is NULL");
    def.act = roam;
    def.vision_range = NAN;
    assert_refused(tw_crew_of_policy(&def, &error), "vision_range");
    def.vision_range = 0;
    def.observation = (const char *[]){"others", "smell"};
    def.part_count = 2;
    assert_refused(tw_crew_of_policy(&def, &error), "'smell' is no part");
    def.part_count = 1;
    TwCrew *crew = tw_crew_of_policy(&def, &error);
    const TwExamineDef exam = tw_default_examine_def();
    assert_refused(tw_crew_examine(crew, &exam, &(TwMarks){0}, &error), "only a battle has");
    tw_crew_close(crew);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(battles_in_lanes_are_those_of_single_fights),
        cmocka_unit_test(lanes_are_filled_again),
        cmocka_unit_test(a_network_fights_through_it_as_it_does_itself),
        scratch_test(a_recorded_battle_is_that_match),
        cmocka_unit_test(two_policies_meet_in_a_tournament),
        cmocka_unit_test(a_failure_comes_out_of_each_call),
        cmocka_unit_test(an_environment_goes_on_after_a_failure_as_if_there_was_none),
        cmocka_unit_test(a_bad_definition_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
