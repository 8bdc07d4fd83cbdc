/* The batched environment, against single fights and against itself at other sizes. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/env.h"
#include "base/hash.h"
#include "base/memory.h"
#include "support/library.h"

enum {
    SLOTS = 37,
    MOST_SEATS = 4,
    MOST_FLOATS = 160,
};

typedef struct Results {
    float observations[SLOTS * MOST_SEATS * MOST_FLOATS], finals[SLOTS * MOST_SEATS * MOST_FLOATS];
    float rewards[SLOTS * MOST_SEATS], actions[SLOTS * MOST_SEATS * TW_ACTION_SIZE];
    bool alive[SLOTS * MOST_SEATS], terminated[SLOTS], truncated[SLOTS];
    int32_t winners[SLOTS];
} Results;

static Results out;
static const TwEnvArrays ARRAYS = {out.observations, out.alive,     out.rewards,
                                   out.terminated,   out.truncated, .winners = out.winners};

static const char *const ALL_PARTS[] = {"proximity", "vision",     "vision_noise", "battle_senses",
                                        "tracking",  "own_motion", "trigger",      "mate_senses",
                                        "distances", "pose",       "motors",       "health",
                                        "others"};

static TwEnv *start(const TwEnvDef *def, TwIsa isa, uint64_t seed) {
    TwError error;
    TwEnv *env = tw_env_open_for(def, isa, &error);
    assert_works(env);
    assert_true(tw_env_observation_size(env) <= MOST_FLOATS);
    assert_works(tw_env_reset(env, seed, &ARRAYS, &error));
    return env;
}

/* It keeps off walls, sweeps its gun, and uses all three states of the trigger. */
static void react(const float *proximity, const float *vision, const float *noise, float *action) {
    const float left = vision[0] + vision[1] + vision[2], right = vision[3] + vision[4] + vision[5];
    const bool blocked = proximity[2] + proximity[3] > 1.0f;
    action[0] = blocked ? 0.3f : 0.4f - proximity[4];
    action[1] = blocked ? -0.3f : 0.4f - proximity[1];
    /* Fractions of 0.2 pass through a callback unchanged. */
    action[2] = 0.2f * (left + right == 0 ? 0.25f : left > right ? -0.125f : 0.125f);
    action[3] = noise[0] > 0.03f ? 1.0f : noise[0] < -0.01f ? -1.0f : 0.0f;
}

static void react_as_crew(void *context, void *memory, const TwSenses *senses,
                          TwDecision *decision) {
    (void)context;
    assert_int_equal((*(uint32_t *)memory)++, senses->step);
    float action[TW_ACTION_SIZE];
    react(senses->proximity, senses->vision, senses->vision_noise, action);
    *decision = (TwDecision){action[0], action[1], action[2],
                             action[3] > 0   ? TW_TRIGGER_FIRE
                             : action[3] < 0 ? TW_TRIGGER_HOLD
                                             : TW_TRIGGER_AUTO};
}

static void step(TwEnv *env, uint32_t slots, const TwEnvArrays *arrays) {
    for (size_t row = 0; row < slots * tw_env_seat_count(env); row++) {
        const float *seen = out.observations + row * tw_env_observation_size(env);
        react(seen, seen + 6, seen + 12, out.actions + row * TW_ACTION_SIZE);
    }
    TwError error;
    assert_works(tw_env_step(env, out.actions, arrays, &error));
}

static TwEnvDef def_of(TwFightKind kind, const TwCrew *const *crews, size_t count) {
    TwEnvDef def = tw_default_env_def(kind);
    def.slots = SLOTS;
    def.crews = crews;
    def.crew_count = count;
    def.arena = "small";
    def.observation = ALL_PARTS;
    def.part_count = kind == TW_FIGHT_BATTLE ? TW_COUNT(ALL_PARTS) : 3;
    return def;
}

static void compare_with_single_fight(TwEnv *env, const TwEnvDef *def, uint32_t slot,
                                      double reward) {
    TwCrew *own = make_crew(react_as_crew, NULL, sizeof(uint32_t));
    TwFight *fight =
        fight_out(&(TwFightDef){def->kind, (const TwCrew *[]){own, def->crews[1]}, 2, 1, def->arena,
                                5, slot, def->settings, .setting_count = def->setting_count});
    for (uint32_t tank = 0; tank < 2; tank++) {
        const TwTankView *p = tw_env_tank(env, slot, tank), *q = tw_fight_tank(fight, tank);
        assert_true(p->x == q->x && p->y == q->y && p->turret == q->turret);
        assert_true(p->shots == q->shots && p->hits_left == q->hits_left);
    }
    const TwTankView *me = tw_fight_tank(fight, 0), *foe = tw_fight_tank(fight, 1);
    const int32_t winner = tw_fight_winner(fight);
    const bool battle = def->kind == TW_FIGHT_BATTLE;
    const bool decided = battle && (me->hits_left == 0 || foe->hits_left == 0);
    assert_int_equal(out.winners[slot], winner);
    assert_true(out.terminated[slot] == decided && out.truncated[slot] == !decided);
    assert_int_equal(out.alive[slot], !battle || me->hits_left > 0);
    const double for_outcome = !decided || winner < 0 ? 0 : winner == 0 ? 1 : -1;
    const double earned = battle ? 0.1 * ((double)me->hits_left - foe->hits_left) + for_outcome
                                 : (double)me->steering + me->aiming;
    assert_near(reward, earned, 1e-3);
    tw_fight_close(fight);
    tw_crew_close(own);
}

/* Returns how many of the first fights ended before their time. */
static uint32_t compare_first_fights(TwFightKind kind, TwCrew *foe) {
    const TwCrew *crews[] = {NULL, foe};
    TwEnvDef def = def_of(kind, crews, 2);
    def.slots = 18;
    def.settings = kind == TW_FIGHT_BATTLE ? (const char *const[]){"hits=3", "battle_steps=300"}
                                           : (const char *const[]){"starts=scattered", "steps=200"};
    def.setting_count = 2;
    TwEnv *env = start(&def, TW_ISA_AUTO, 5);
    double rewards[SLOTS] = {0};
    bool done[SLOTS] = {false};
    uint32_t decided = 0;
    for (uint32_t left = def.slots; left > 0;) {
        step(env, def.slots, &ARRAYS);
        for (uint32_t slot = 0; slot < def.slots; slot++) {
            rewards[slot] += out.rewards[slot];
            if (!done[slot] && (out.terminated[slot] || out.truncated[slot])) {
                compare_with_single_fight(env, &def, slot, rewards[slot]);
                done[slot] = true;
                decided += out.terminated[slot];
                left--;
            }
        }
    }
    tw_env_close(env);
    tw_crew_close(foe);
    return decided;
}

static void a_slot_plays_the_fight_of_its_number(void **state) {
    (void)state;
    assert_in_range(compare_first_fights(TW_FIGHT_BATTLE, open_crew("champion")), 1, 17);
    compare_first_fights(TW_FIGHT_BATTLE, open_crew("veteran"));
    compare_first_fights(TW_FIGHT_BATTLE, open_crew("scorpion"));
    compare_first_fights(TW_FIGHT_BATTLE, make_crew(react_as_crew, NULL, sizeof(uint32_t)));
    assert_int_equal(compare_first_fights(TW_FIGHT_CLASSIC, open_crew("essay")), 0);
    compare_first_fights(TW_FIGHT_CLASSIC, make_crew(react_as_crew, NULL, sizeof(uint32_t)));
}

/* Fills a hash of all that each slot gives. Returns how many fights ended. */
static uint32_t hash_slots(TwEnvDef def, uint32_t slots, uint32_t threads, TwIsa isa, uint64_t seed,
                           uint32_t *hashes) {
    def.slots = slots;
    def.threads = threads;
    TwEnv *env = start(&def, isa, seed + 1);
    step(env, slots, &ARRAYS); /* a reset must leave no trace of this */
    assert_true(tw_env_reset(env, seed, &ARRAYS, NULL));
    const size_t seats = tw_env_seat_count(env), floats = seats * tw_env_observation_size(env);
    uint32_t endings = 0;
    memset(hashes, 0, slots * sizeof *hashes);
    for (uint32_t i = 0; i < 400; i++) {
        step(env, slots, &ARRAYS);
        for (size_t slot = 0; slot < slots; slot++) {
            uint32_t hash = tw_hash(hashes[slot], out.observations + slot * floats, 4 * floats);
            hash = tw_hash(hash, out.rewards + slot * seats, 4 * seats);
            hashes[slot] = tw_hash(hash, &out.winners[slot], sizeof(int32_t));
            endings += out.terminated[slot] || out.truncated[slot];
        }
    }
    tw_env_close(env);
    return endings;
}

static void check_same_bits(TwEnvDef def) {
    uint32_t wanted[SLOTS], got[SLOTS];
    assert_true(hash_slots(def, SLOTS, 1, TW_ISA_SCALAR, 9, wanted) >= SLOTS);
    for (TwIsa isa = TW_ISA_SSE2; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            hash_slots(def, SLOTS, 3, isa, 9, got);
            assert_memory_equal(got, wanted, sizeof got);
        }
    }
    for (uint32_t slots = 1; slots < 20; slots += 17) {
        hash_slots(def, slots, 0, TW_ISA_AUTO, 9, got);
        assert_memory_equal(got, wanted, slots * sizeof *got);
    }
    hash_slots(def, 1, 0, TW_ISA_AUTO, 10, got);
    assert_int_not_equal(got[0], wanted[0]);
    assert_int_not_equal(wanted[0], wanted[1]);
}

static void a_seed_gives_the_same_bits_at_any_size(void **state) {
    (void)state;
    TwCrew *ace = open_crew("ace"), *veteran = open_crew("veteran"), *essay = open_crew("essay");
    const TwCrew *mixed[] = {ace, NULL, veteran};
    TwEnvDef def = def_of(TW_FIGHT_BATTLE, mixed, 3);
    SETTINGS(def, "hits=1", "battle_steps=151");
    def.generated_arenas = 2;
    check_same_bits(def);
    def.generated_arenas = 5; /* with more slots in some than in others */
    check_same_bits(def);

    const TwCrew *all_seats[] = {NULL, NULL};
    def.crews = all_seats;
    def.crew_count = def.team_size = 2;
    def.generated_arenas = 0;
    check_same_bits(def);

    const TwCrew *classic[] = {NULL, essay, NULL};
    def = def_of(TW_FIGHT_CLASSIC, classic, 3);
    SETTINGS(def, "steps=90");
    check_same_bits(def);
    tw_crew_close(ace);
    tw_crew_close(veteran);
    tw_crew_close(essay);
}

static void a_fight_starts_again_in_the_next_step_or_at_once(void **state) {
    (void)state;
    const TwCrew *crews[] = {NULL, NULL};
    TwEnvDef def = def_of(TW_FIGHT_BATTLE, crews, 2);
    SETTINGS(def, "battle_steps=2");
    def.rewards.steering = 1;
    TwEnv *env = start(&def, TW_ISA_AUTO, 1);
    const size_t bytes = sizeof(float) * SLOTS * 2 * tw_env_observation_size(env);
    Results *kept = tw_alloc(3, sizeof *kept); /* the start, the end, and the next start */
    kept[0] = out;
    for (uint32_t i = 0; i < 3; i++) {
        step(env, SLOTS, &ARRAYS);
        assert_int_equal(out.truncated[SLOTS - 1], i == 1);
        kept[i == 2 ? 2 : 1] = out;
    }
    assert_true(kept[1].rewards[0] != 0 && kept[2].rewards[0] == 0);
    assert_true(kept[2].observations[0] == 1);
    assert_memory_not_equal(kept[2].observations, kept[0].observations, bytes);

    TwEnvArrays at_once = ARRAYS;
    at_once.final_observations = out.finals;
    assert_true(tw_env_reset(env, 1, &at_once, NULL));
    step(env, SLOTS, &at_once);
    step(env, SLOTS, &at_once);
    assert_true(out.truncated[0] && out.rewards[0] == kept[1].rewards[0]);
    assert_memory_equal(out.finals, kept[1].observations, bytes);
    assert_memory_equal(out.observations, kept[2].observations, bytes);
    free(kept);
    tw_env_close(env);
}

static void expect_refusal(TwEnvDef def, const char *cause) {
    TwError error;
    assert_null(tw_env_open(&def, &error));
    assert_mentions(error.message, cause);
}

static void bad_input_names_its_cause_and_moves_nothing(void **state) {
    (void)state;
    TwCrew *veteran = open_crew("veteran");
    const TwCrew *crews[] = {NULL, veteran, veteran};
    const TwEnvDef good = def_of(TW_FIGHT_BATTLE, crews, 2);
    expect_refusal(def_of(TW_FIGHT_CLASSIC, crews, 2), "is scripted");
    expect_refusal(def_of(TW_FIGHT_BATTLE, crews + 1, 2), "no seat is yours");
    TwEnvDef def = good;
    def.kind = TW_FIGHT_CLASSIC;
    expect_refusal(def, "only a battle has 'battle_senses'");
    def = good;
    def.observation = (const char *const[]){"pose", "pose"};
    def.part_count = 2;
    expect_refusal(def, "'pose' twice");
    def.observation = (const char *const[]){"pose", "smell"};
    expect_refusal(def, "'smell' is no part");
    def = good;
    def.slots = TW_MAX_ENV_SLOTS;
    def.team_size = 3;
    expect_refusal(def, "over the limit of 65536 tanks");
    def = good;
    def.rewards.win = NAN;
    expect_refusal(def, "finite");

    TwError error;
    TwEnv *env = tw_env_open(&good, &error);
    assert_false(tw_env_step(env, out.actions, &ARRAYS, &error));
    assert_mentions(error.message, "reset");
    assert_null(tw_env_tank(env, 0, 0));
    assert_true(tw_env_reset(env, 1, &(TwEnvArrays){0}, NULL));
    const float turret = tw_env_tank(env, 0, 0)->turret;
    out.actions[2] = 0.05f;
    out.actions[(SLOTS - 1) * TW_ACTION_SIZE + 1] = -INFINITY;
    assert_false(tw_env_step(env, out.actions, &ARRAYS, &error));
    assert_string_equal(error.message, "the right motor of seat 0 in slot 36 is infinite");
    assert_true(tw_env_tank(env, 0, 0)->turret == turret);
    out.actions[(SLOTS - 1) * TW_ACTION_SIZE + 1] = 3e38f;
    assert_true(tw_env_step(env, out.actions, &(TwEnvArrays){0}, NULL));
    assert_true(tw_env_tank(env, 0, 0)->turret != turret);
    tw_env_close(env);
    tw_crew_close(veteran);
}

static void many_battles_are_the_single_ones_and_can_be_interrupted(void **state) {
    (void)state;
    TwCrew *ace = open_crew("ace"), *veteran = open_crew("veteran");
    TwFightDef def = {TW_FIGHT_BATTLE, (const TwCrew *[]){ace, veteran}, 2, 1, "small", 3,
                      .number = 4};
    TwBattleResult results[3];
    TwTankResult tanks[3][2];
    TwError error;
    assert_works(tw_fight_play_battles(&def, 3, 2, results, tanks[0], &error));
    def.number = 6;
    TwFight *fight = fight_out(&def);
    assert_int_equal(results[2].steps, tw_fight_steps_done(fight));
    assert_int_equal(results[2].winner, tw_fight_winner(fight));
    assert_int_equal(tanks[2][1].shots, tw_fight_tank(fight, 1)->shots);

    TwInterrupt *interrupt = tw_interrupt_open();
    tw_interrupt_heed(interrupt);
    tw_interrupt_set(interrupt, true);
    assert_false(tw_fight_play_battles(&def, 3, 2, results, NULL, &error));
    assert_string_equal(error.message, "interrupted");
    tw_interrupt_heed(NULL);
    assert_works(tw_fight_play_battles(&def, 3, 2, results, NULL, &error));
    tw_interrupt_close(interrupt);
    tw_fight_close(fight);
    tw_crew_close(ace);
    tw_crew_close(veteran);
}

/* So many share the arena's tables, which a single one does without. */
static void many_battles_of_a_function_are_the_single_ones(void **state) {
    (void)state;
    TwCrew *own = make_crew(react_as_crew, NULL, sizeof(uint32_t)), *ace = open_crew("ace");
    TwFightDef def = {TW_FIGHT_BATTLE, (const TwCrew *[]){own, ace}, 2, 1, "maze", .seed = 3};
    TwBattleResult results[40];
    TwError error;
    assert_works(tw_fight_play_battles(&def, TW_COUNT(results), 1, results, NULL, &error));
    for (; def.number < TW_COUNT(results); def.number += 3) {
        TwFight *fight = fight_out(&def);
        assert_int_equal(results[def.number].steps, tw_fight_steps_done(fight));
        assert_int_equal(results[def.number].winner, tw_fight_winner(fight));
        tw_fight_close(fight);
    }
    tw_crew_close(own);
    tw_crew_close(ace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slot_plays_the_fight_of_its_number),
        cmocka_unit_test(a_seed_gives_the_same_bits_at_any_size),
        cmocka_unit_test(a_fight_starts_again_in_the_next_step_or_at_once),
        cmocka_unit_test(bad_input_names_its_cause_and_moves_nothing),
        cmocka_unit_test(many_battles_are_the_single_ones_and_can_be_interrupted),
        cmocka_unit_test(many_battles_of_a_function_are_the_single_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
