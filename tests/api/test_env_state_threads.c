/* Unequal teams, a lineup for each slot, and environments that are copied, saved and restored. */
#include <stdlib.h>
#include <string.h>

#include "api/env.h"
#include "base/memory.h"
#include "platform/pool.h"
#include "sim/bytes.h"
#include "support/library.h"
#include "tankwars/policy.h"

enum {
    SLOTS = 11,
    MOST_SEATS = 3,
    MOST_FLOATS = 200,
};

static const char *const PARTS[] = {
    "proximity", "vision",  "vision_noise", "distances", "pose",        "motors", "battle_senses",
    "tracking",  "trigger", "zone_sense",   "foe_sense", "mate_senses", "health", "others"};

typedef struct Results {
    float observations[SLOTS * MOST_SEATS * MOST_FLOATS], rewards[SLOTS * MOST_SEATS];
    int32_t winners[SLOTS];
    TwEnding endings[SLOTS];
    bool alive[SLOTS * MOST_SEATS];
} Results;

typedef struct Game {
    TwEnv *env;
    uint32_t slots;
    Results out;
} Game;

static TwEnvArrays arrays_of(Game *game) {
    Results *out = &game->out;
    return (TwEnvArrays){out->observations, out->alive, out->rewards, .winners = out->winners,
                         .endings = out->endings};
}

static Game *open_game(const TwEnvDef *def, TwIsa isa) {
    TwError error;
    Game *game = tw_alloc(1, sizeof *game);
    game->env = tw_env_open_for(def, isa, &error);
    game->slots = def->slots;
    assert_works(game->env);
    assert_true(tw_env_observation_size(game->env) <= MOST_FLOATS);
    return game;
}

static Game *start_game(const TwEnvDef *def, TwIsa isa, uint64_t seed) {
    Game *game = open_game(def, isa);
    const TwEnvArrays arrays = arrays_of(game);
    TwError error;
    assert_works(tw_env_reset(game->env, seed, &arrays, &error));
    return game;
}

static void close_game(Game *game) {
    tw_env_close(game->env);
    free(game);
}

static void react(const float *seen, float *action) {
    const float left = seen[6] + seen[7] + seen[8], right = seen[9] + seen[10] + seen[11];
    action[0] = 0.4f - seen[4] - seen[3];
    action[1] = 0.4f - seen[1];
    action[2] = left + right == 0 ? 0.05f : left > right ? -0.02f : 0.02f;
}

/* Returns how many fights ended. */
static uint32_t step(Game *game) {
    float actions[SLOTS * MOST_SEATS * TW_ACTION_SIZE] = {0};
    for (size_t row = 0; row < game->slots * tw_env_seat_count(game->env); row++) {
        react(game->out.observations + row * tw_env_observation_size(game->env),
              actions + row * TW_ACTION_SIZE);
    }
    const TwEnvArrays arrays = arrays_of(game);
    TwError error;
    assert_works(tw_env_step(game->env, actions, &arrays, &error));
    uint32_t ended = 0;
    for (uint32_t slot = 0; slot < game->slots; slot++) {
        ended += game->out.endings[slot] != TW_ENDING_NOT_YET;
    }
    return ended;
}

static bool restore(Game *game, const void *state, size_t size, TwError *error) {
    const TwEnvArrays arrays = arrays_of(game);
    return tw_env_restore(game->env, state, size, &arrays, error);
}

/* Its gun turns by what it remembers. */
static bool act_from_memory(void *context, const TwPolicyBatch *batch) {
    (void)context;
    for (size_t row = 0; row < batch->count; row++) {
        float *action = batch->actions + row * TW_ACTION_SIZE;
        react(batch->observations + row * batch->observation_size, action);
        action[2] += ((uint32_t *)batch->memory)[row]++ % 50 < 20 ? 0.03f : 0.0f;
    }
    return true;
}

static TwCrew *open_foe(const char *name) {
    if (strcmp(name, "policy") != 0) {
        return open_crew(name);
    }
    TwPolicyDef def = tw_default_policy_def();
    def.act = act_from_memory;
    def.memory_size = sizeof(uint32_t);
    return tw_crew_of_policy(&def, NULL);
}

typedef struct League {
    TwEnvDef def;
    TwCrew *crews[SLOTS][2];
} League;

static const char *const BATTLE_FOES[SLOTS] = {
    "veteran", "scorpion+scout", "ace",    "policy", "dodger+bouncer", "ace+heavy+bouncer",
    "sniper",  "champion",       "policy", "ace",    "ambusher"};
static const char *const CLASSIC_FOES[SLOTS] = {"essay", "essay", "policy", "ace",   "essay", "ace",
                                                "ace",   "essay", "policy", "essay", "policy"};

static void open_league(League *league, TwFightKind kind) {
    static const uint32_t SIZES[] = {2, 3};
    const bool battle = kind == TW_FIGHT_BATTLE;
    *league = (League){.def = tw_default_env_def(kind)};
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        league->crews[slot][1] = open_foe((battle ? BATTLE_FOES : CLASSIC_FOES)[slot]);
    }
    TwEnvDef *def = &league->def;
    def->slots = def->lineups = SLOTS;
    def->crews = (const TwCrew *const *)league->crews;
    def->crew_count = 2;
    def->team_sizes = battle ? SIZES : NULL;
    def->arena = "small";
    def->max_steps = 130;
    def->observation = PARTS;
    def->part_count = battle ? TW_COUNT(PARTS) : 6;
}

static void close_league(League *league) {
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        tw_crew_close(league->crews[slot][1]);
    }
}

static void compare_slots_with_their_foes_alone(TwFightKind kind) {
    League league;
    open_league(&league, kind);
    league.def.threads = 2;
    Game *mixed = start_game(&league.def, TW_ISA_AUTO, 3), *alone[SLOTS];
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        TwEnvDef def = league.def;
        def.slots = def.threads = 1;
        def.lineups = 0;
        def.crews = (const TwCrew *const *)league.crews[slot];
        alone[slot] = start_game(&def, TW_ISA_AUTO, slot);
        const TwEnvArrays arrays = arrays_of(alone[slot]);
        assert_true(tw_env_reset_each(alone[slot]->env, &(uint64_t){slot}, &arrays, NULL));
    }
    const TwEnvArrays arrays = arrays_of(mixed);
    assert_true(tw_env_reset_each(mixed->env, (uint64_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
                                  &arrays, NULL));
    const size_t seats = tw_env_seat_count(mixed->env);
    const size_t floats = seats * tw_env_observation_size(mixed->env);
    for (uint32_t i = 0; i < 200; i++) {
        step(mixed);
        for (uint32_t slot = 0; slot < SLOTS; slot++) {
            step(alone[slot]);
            const Results *own = &alone[slot]->out, *all = &mixed->out;
            assert_memory_equal(own->observations, all->observations + slot * floats,
                                floats * sizeof(float));
            assert_memory_equal(own->rewards, all->rewards + slot * seats, seats * sizeof(float));
            assert_memory_equal(own->alive, all->alive + slot * seats, seats);
            assert_int_equal(own->winners[0], all->winners[slot]);
        }
    }
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        close_game(alone[slot]);
    }
    close_game(mixed);
    close_league(&league);
}

static void a_slot_in_a_league_plays_as_it_does_alone(void **state) {
    (void)state;
    compare_slots_with_their_foes_alone(TW_FIGHT_BATTLE);
    compare_slots_with_their_foes_alone(TW_FIGHT_CLASSIC);
}

static void unequal_teams_are_paid_by_their_crew(void **state) {
    (void)state;
    TwEnvDef def = tw_default_env_def(TW_FIGHT_BATTLE);
    def.slots = SLOTS;
    def.crews = (const TwCrew *[]){NULL, NULL};
    def.crew_count = 2;
    def.team_sizes = (const uint32_t[]){1, 2};
    def.arena = "small";
    def.rewards = (TwEnvRewards){.win = 1, .loss = -1};
    SETTINGS(def, "hits=1");
    Game *game = start_game(&def, TW_ISA_AUTO, 1);
    for (uint32_t tank = 0; tank < 3; tank++) {
        assert_int_equal(tw_env_tank(game->env, 0, tank)->team, tank > 0);
    }
    assert_null(tw_env_tank(game->env, 0, 3));
    uint32_t wins[2] = {0};
    for (uint32_t i = 0; i < 1500; i++) {
        step(game);
        for (size_t slot = 0; slot < SLOTS; slot++) {
            const int32_t winner = game->out.winners[slot];
            if (winner >= 0 && game->out.endings[slot] == TW_ENDING_DESTRUCTION) {
                const float first = winner == 0 ? 1.0f : -1.0f, paid[] = {first, -first, -first};
                assert_memory_equal(game->out.rewards + 3 * slot, paid, sizeof paid);
                wins[winner]++;
            }
        }
    }
    assert_true(wins[0] > 0 && wins[1] > wins[0]);
    close_game(game);
}

static void refuses(const TwEnvDef *def, const char *words) {
    TwError error;
    assert_null(tw_env_open(def, &error));
    assert_non_null(strstr(error.message, words));
}

static void bad_teams_and_lineups_are_refused(void **state) {
    (void)state;
    League league;
    open_league(&league, TW_FIGHT_BATTLE);
    TwEnvDef def = league.def;
    def.team_sizes = (const uint32_t[]){0, 1};
    refuses(&def, "a team's size");
    def.team_sizes = (const uint32_t[]){TW_MAX_TANKS, 1};
    refuses(&def, "the number of tanks");
    def = league.def;
    def.slots = SLOTS - 1;
    refuses(&def, "lineups");
    league.crews[4][0] = league.crews[0][1];
    refuses(&league.def, "lineups 0 and 4");
    TwCrew *script = league.crews[0][1];
    league.crews[0][1] = open_crew("essay");
    league.crews[4][0] = NULL;
    league.def.kind = TW_FIGHT_CLASSIC;
    league.def.part_count = 2;
    refuses(&league.def, "no teams");
    league.def.team_sizes = NULL;
    refuses(&league.def, "outside battles");
    tw_crew_close(script);
    close_league(&league);
}

/* One environment plays straight on. The others, one of each width, pass a state round, each after
 * it has wandered off, and a copy is made of a copy. */
static void hand_the_state_round(const TwEnvDef *def) {
    Game *straight = start_game(def, TW_ISA_AUTO, 7), *others[TW_ISA_COUNT];
    uint32_t widths = 0, endings = 0, pending = 0;
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (tw_isa_available(isa)) {
            others[widths] = widths % 2 ? open_game(def, isa) : start_game(def, isa, 8);
            widths++;
        }
    }
    Game *holder = start_game(def, TW_ISA_AUTO, 7), *first = holder;
    for (uint32_t i = 0, turn = 0; i < 2 * def->max_steps + 20; i++) {
        const uint32_t ended = step(straight);
        step(holder);
        assert_memory_equal(&holder->out, &straight->out, sizeof(Results));
        endings += ended;
        if (i % 23 == 5 || ended > 0) {
            TwError error;
            size_t size;
            const void *state = tw_env_save(holder->env, &size, &error);
            step(holder);
            holder = others[turn++ % widths];
            assert_works(restore(holder, state, size, &error));
            memcpy(holder->out.rewards, straight->out.rewards, sizeof holder->out.rewards);
            assert_memory_equal(&holder->out, &straight->out, sizeof(Results));
            pending += ended;
        } else if (i % 23 == 16) {
            TwEnv *original = holder->env;
            holder->env = tw_env_copy(original, NULL);
            tw_env_close(original);
        }
    }
    assert_true(endings >= 2 * def->slots && pending > 0);
    for (uint32_t i = 0; i < widths; i++) {
        close_game(others[i]);
    }
    close_game(first);
    close_game(straight);
}

static void battles_go_on_with_the_same_bits_at_any_width(void **state) {
    (void)state;
    League league;
    open_league(&league, TW_FIGHT_BATTLE);
    SETTINGS(league.def, "hits=2", "zone=hill");
    hand_the_state_round(&league.def);
    league.def.team_sizes = NULL;
    league.def.generated_arenas = 2;
    SETTINGS(league.def, "zone=ring");
    hand_the_state_round(&league.def);
    /* Teams of scripts patrol here, and lose sight of their enemies for long. */
    league.def.slots = league.def.lineups = 2;
    league.def.team_sizes = (const uint32_t[]){2, 4};
    league.def.generated_arenas = 0;
    league.def.setting_count = 0;
    league.def.arena = "maze";
    league.def.max_steps = 600;
    hand_the_state_round(&league.def);
    close_league(&league);
}

static void classic_fights_do_too(void **state) {
    (void)state;
    League league;
    open_league(&league, TW_FIGHT_CLASSIC);
    SETTINGS(league.def, "blink_every=20", "blink_steps=5", "hidden_reward=0.5");
    hand_the_state_round(&league.def);
    close_league(&league);
}

static void play_and_close(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    Game *game = (Game *)context + index;
    const TwEnvArrays arrays = arrays_of(game);
    const float actions[SLOTS * MOST_SEATS * TW_ACTION_SIZE] = {0.4f, 0.3f};
    for (uint32_t i = 0; i < 20; i++) {
        tw_env_step(game->env, actions, &arrays, NULL);
    }
    tw_env_close(game->env);
}

static void copies_play_on_threads_after_their_original_is_closed(void **state) {
    (void)state;
    League league;
    open_league(&league, TW_FIGHT_BATTLE);
    Game *original = start_game(&league.def, TW_ISA_AUTO, 1), *copies = tw_alloc(2, sizeof *copies);
    copies[0].env = tw_env_copy(original->env, NULL);
    copies[1].env = tw_env_copy(original->env, NULL);
    close_game(original);
    close_league(&league);
    TwPool *pool = tw_pool_create(2);
    tw_pool_run(pool, play_and_close, copies, 2);
    tw_pool_destroy(pool);
    assert_true(copies[0].out.alive[0]);
    assert_memory_equal(&copies[0].out, &copies[1].out, sizeof(Results));
    free(copies);
}

static void refuses_state(Game *game, const void *state, size_t size, const char *words) {
    TwError error;
    assert_false(restore(game, state, size, &error));
    assert_non_null(strstr(error.message, words));
}

static void refuses_resealed(Game *game, const char *state, size_t size, size_t changed,
                             const char *words) {
    TwBuffer other = {0};
    tw_buffer_append(&other, state, size - 4);
    other.data[changed] ^= 1;
    tw_bytes_seal(&other);
    refuses_state(game, other.data, other.size, words);
    tw_buffer_free(&other);
}

static void a_state_that_does_not_fit_changes_nothing(void **state) {
    (void)state;
    League league;
    open_league(&league, TW_FIGHT_BATTLE);
    league.def.slots = league.def.lineups = 3;
    Game *game = start_game(&league.def, TW_ISA_AUTO, 1);
    Game *twin = start_game(&league.def, TW_ISA_AUTO, 1);
    size_t size;
    const void *saved = tw_env_save(game->env, &size, NULL);
    char *bytes = tw_duplicate(saved, size, 1);
    step(game);
    step(twin);
    for (size_t at = 0; at < size; at += 1 + at / 4) {
        refuses_state(game, bytes, at, "damaged");
        bytes[at] ^= 4;
        refuses_state(game, bytes, size, "damaged");
        bytes[at] ^= 4;
    }
    const size_t version = TW_BYTES_HEADER_SIZE + 1;
    refuses_resealed(game, bytes, size, version, "was saved by Tank Wars 1");
    refuses_resealed(game, bytes, size, version + strlen(tw_version()), "lays it out");
    step(game);
    step(twin);
    assert_memory_equal(&game->out, &twin->out, sizeof(Results));

    TwEnvDef others[] = {league.def, league.def, league.def, league.def, league.def, league.def};
    others[0].slots = 4;
    others[1].crews += 2;
    others[2].arena = "maze";
    others[3].team_sizes = (const uint32_t[]){3, 2};
    others[4].max_steps++;
    SETTINGS(others[5], "motor_noise=0");
    for (size_t i = 0; i < TW_COUNT(others); i++) {
        Game *other = open_game(&others[i], TW_ISA_AUTO);
        refuses_state(other, bytes, size, "an environment with other");
        close_game(other);
    }
    free(bytes);
    close_game(twin);
    close_game(game);
    close_league(&league);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slot_in_a_league_plays_as_it_does_alone),
        cmocka_unit_test(unequal_teams_are_paid_by_their_crew),
        cmocka_unit_test(bad_teams_and_lineups_are_refused),
        cmocka_unit_test(battles_go_on_with_the_same_bits_at_any_width),
        cmocka_unit_test(classic_fights_do_too),
        cmocka_unit_test(copies_play_on_threads_after_their_original_is_closed),
        cmocka_unit_test(a_state_that_does_not_fit_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
