#include "api/env.h"

#include <math.h>
#include <stdlib.h>

#include "api/arguments.h"
#include "api/env_private.h"
#include "base/memory.h"

enum {
    TANKS_A_THREAD = 2048, /* with fewer, waking a thread takes longer than its work */
};

/* ---- Opening ---- */

TwEnvDef tw_default_env_def(TwFightKind kind) {
    static const char *const PARTS[] = {"proximity", "vision",     "battle_senses",
                                        "tracking",  "own_motion", "trigger"};
    const bool battle = kind == TW_FIGHT_BATTLE;
    const float classic = battle ? 0.0f : 1.0f;
    return (TwEnvDef){.kind = kind,
                      .slots = 1,
                      .team_size = 1,
                      .arena = tw_default_fight_def().arena,
                      .observation = PARTS,
                      .part_count = battle ? TW_COUNT(PARTS) : 2,
                      .rewards = {0.1f, -0.1f, 1.0f, -1.0f, classic, classic, 0.0f}};
}

TwEnv *tw_env_create(TwEnvPlan *plan, uint32_t threads) {
    TwEnv *env = tw_alloc(1, sizeof *env);
    env->plan = plan;
    env->starts = tw_alloc(plan->slots, sizeof *env->starts);
    env->groups = (TwEnvGroup **)tw_alloc(plan->group_count, sizeof(TwEnvGroup *));
    env->seats = (const TwSeats **)tw_alloc(plan->group_count, sizeof(const TwSeats *));
    env->asker = tw_asker_create();
    env->threads = threads < plan->group_count ? threads : plan->group_count;
    env->pool = tw_pool_create(env->threads);
    return env;
}

TwEnv *tw_env_open_for(const TwEnvDef *def, TwIsa isa, TwError *error) {
    TwEnvPlan *plan = tw_env_plan_create(def, isa, TW_OR_SPARE(error));
    if (!plan) {
        return NULL;
    }
    const uint32_t shares = (def->slots * plan->fight.tanks + TANKS_A_THREAD - 1) / TANKS_A_THREAD;
    const uint32_t cores = tw_core_count(), worthwhile = shares < cores ? shares : cores;
    return tw_env_create(plan, def->threads > 0 ? def->threads : worthwhile);
}

TwEnv *tw_env_open(const TwEnvDef *def, TwError *error) {
    return tw_env_open_for(def, TW_ISA_AUTO, error);
}

static void free_groups_and_tables(TwEnv *env) {
    for (uint32_t i = 0; i < env->plan->group_count; i++) {
        tw_env_group_destroy(env->groups[i]);
        env->groups[i] = NULL;
    }
    if (env->arenas && atomic_fetch_sub(&env->arenas->users, 1) == 1) {
        for (uint32_t i = 0; i < env->plan->arena_count; i++) {
            tw_terrain_free(&env->arenas->of[i].terrain);
            tw_navmap_destroy(env->arenas->of[i].navmap);
        }
        free(env->arenas);
    }
    env->arenas = NULL;
}

void tw_env_close(TwEnv *env) {
    if (!env) {
        return;
    }
    tw_recorder_destroy(env->recorder);
    free_groups_and_tables(env);
    tw_pool_destroy(env->pool);
    tw_asker_destroy(env->asker);
    free((void *)env->seats);
    free((void *)env->groups);
    free(env->starts);
    tw_buffer_free(&env->saved);
    tw_env_plan_release(env->plan);
    free(env);
}

uint32_t tw_env_seat_count(const TwEnv *env) {
    return env ? env->plan->seat_count : 0;
}

uint32_t tw_env_observation_size(const TwEnv *env) {
    return env ? env->plan->observation_size : 0;
}

const char *tw_env_part(const TwEnv *env, uint32_t part, uint32_t *size) {
    if (!env || part >= env->plan->layout.count) {
        return NULL;
    }
    if (size) {
        *size = tw_part_width(env->plan->layout.parts[part], env->plan->fight.tanks);
    }
    return tw_part_name(env->plan->layout.parts[part]);
}

/* ---- Resetting and stepping ---- */

static void build_tables(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    const TwEnv *env = context;
    const TwEnvPlan *plan = env->plan;
    TwEnvArena *arena = &env->arenas->of[index];
    /* For one fight, culling would cost more than it saves. */
    tw_terrain_build(&arena->terrain, &arena->walls, &plan->reach,
                     !plan->generates || plan->slots > 1, NULL);
    arena->navmap = plan->has_scripts ? tw_navmap_create(&arena->walls) : NULL;
}

static bool build_arenas(TwEnv *env, TwError *error) {
    const TwEnvPlan *plan = env->plan;
    TwEnvArenas *arenas = tw_alloc(1, sizeof *arenas + plan->arena_count * sizeof *arenas->of);
    atomic_init(&arenas->users, 1);
    arenas->of[0].walls = plan->fight.arena;
    for (uint32_t i = 0; plan->generates && i < plan->arena_count; i++) {
        if (!tw_fight_plan_generate(&plan->fight, env->starts[i].seed, env->starts[i].number,
                                    &arenas->of[i].walls, error)) {
            free(arenas);
            return false;
        }
    }
    env->arenas = arenas;
    tw_pool_run(env->pool, build_tables, env, plan->arena_count);
    return true;
}

void tw_env_build_groups(TwEnv *env) {
    for (uint32_t i = 0; i < env->plan->group_count; i++) {
        env->groups[i] = tw_env_group_create(
            env->plan, i, tw_env_arena_of(env, env->plan->groups[i].of[0]), env->starts);
        env->seats[i] = tw_env_group_seats(env->groups[i]);
        tw_env_group_set_recorder(env->groups[i], env->recorder);
    }
}

typedef struct Job {
    const TwEnv *env;
    const float *actions; /* NULL for a reset */
    const TwEnvArrays *arrays;
} Job;

static void play_share(void *context, uint32_t share, uint32_t worker) {
    (void)worker;
    const Job *job = context;
    const uint32_t groups = job->env->plan->group_count, threads = job->env->threads;
    for (uint32_t i = share * groups / threads; i < (share + 1) * groups / threads; i++) {
        if (job->actions) {
            tw_env_group_step(job->env->groups[i], job->actions, job->arrays);
        } else {
            tw_env_group_reset(job->env->groups[i], job->arrays);
        }
    }
}

void tw_env_clear_endings(const TwEnv *env, const TwEnvArrays *arrays) {
    if (arrays->terminated) {
        memset(arrays->terminated, 0, env->plan->slots * sizeof(bool));
    }
    if (arrays->truncated) {
        memset(arrays->truncated, 0, env->plan->slots * sizeof(bool));
    }
    if (arrays->winners) {
        memset(arrays->winners, 0xff, env->plan->slots * sizeof(int32_t));
    }
    if (arrays->endings) {
        memset(arrays->endings, 0, env->plan->slots * sizeof(TwEnding));
    }
}

void tw_env_play(TwEnv *env, const float *actions, const TwEnvArrays *arrays) {
    tw_env_clear_endings(env, arrays);
    Job job = {env, actions, arrays};
    tw_pool_run(env->pool, play_share, &job, env->threads);
    tw_recorder_after_play(env->recorder, actions != NULL);
}

bool tw_env_check_call(const TwEnv *env, const TwEnvArrays *arrays, TwError *error) {
    return TW_GIVEN(env, error) && TW_GIVEN(arrays, error) &&
           (!env->asking || tw_fail(error, "a crew cannot step or reset its own environment"));
}

bool tw_env_start_all(TwEnv *env, const TwEnvArrays *arrays, TwError *error) {
    if (env->plan->generates) {
        free_groups_and_tables(env);
    }
    env->started = env->arenas || build_arenas(env, error);
    if (env->started && !env->groups[0]) {
        tw_env_build_groups(env);
    }
    if (env->started) {
        tw_env_play(env, NULL, arrays);
    }
    return env->started;
}

bool tw_env_reset(TwEnv *env, uint64_t seed, const TwEnvArrays *arrays, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!tw_env_check_call(env, arrays, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < env->plan->slots; slot++) {
        env->starts[slot] = (TwEnvStart){seed, slot};
    }
    return tw_env_start_all(env, arrays, error);
}

bool tw_env_reset_each(TwEnv *env, const uint64_t *seeds, const TwEnvArrays *arrays,
                       TwError *error) {
    error = TW_OR_SPARE(error);
    if (!tw_env_check_call(env, arrays, error) || !TW_GIVEN(seeds, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < env->plan->slots; slot++) {
        /* The number decides the side, so seeds that count up take turns. */
        env->starts[slot] = (TwEnvStart){seeds[slot], (uint32_t)seeds[slot]};
    }
    return tw_env_start_all(env, arrays, error);
}

static bool check_actions(const TwEnv *env, const float *actions, TwError *error) {
    static const char *const NAMES[] = {"left motor", "right motor", "turret rate", "trigger"};
    const size_t seats = env->plan->seat_count;
    const size_t i = tw_first_bad_action(actions, env->plan->slots * seats);
    if (i == env->plan->slots * seats * TW_ACTION_SIZE) {
        return true;
    }
    return tw_fail(error, "the %s of seat %zu in slot %zu is %s", NAMES[i % TW_ACTION_SIZE],
                   i / TW_ACTION_SIZE % seats, i / TW_ACTION_SIZE / seats,
                   isnan(actions[i]) ? "NaN" : "infinite");
}

bool tw_env_step(TwEnv *env, const float *actions, const TwEnvArrays *arrays, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!tw_env_check_call(env, arrays, error) || !TW_GIVEN(actions, error) ||
        !(env->started || tw_fail(error, "reset the environment before its first step")) ||
        !check_actions(env, actions, error) || !tw_recorder_before_step(env->recorder, error)) {
        return false;
    }
    env->asking = true;
    const bool ok = !env->plan->has_policies ||
                    tw_ask_policies(env->asker, env->seats, env->plan->group_count, error);
    env->asking = false;
    if (ok) {
        tw_env_play(env, actions, arrays);
    }
    return ok;
}

/* ---- Recording ---- */

uint32_t tw_env_tank_count(const TwEnv *env) {
    return env->plan->fight.tanks;
}

TwRecorder *tw_env_recorder(const TwEnv *env) {
    return env && !env->asking ? env->recorder : NULL;
}

TwRecorder *tw_env_recorder_for(TwEnv *env, uint32_t slot, TwError *error) {
    if (!TW_GIVEN(env, error) || !tw_check_count("slot", slot, 0, env->plan->slots - 1, error) ||
        (env->asking && !tw_fail(error, "a crew cannot record or show its own environment")) ||
        (!env->plan->fight.is_battle &&
         !tw_fail(error, "only battles can be recorded or shown, and these are classic fights"))) {
        return NULL;
    }
    if (!env->recorder) {
        env->recorder = tw_recorder_create(env->plan->slots);
        for (uint32_t i = 0; i < env->plan->group_count && env->groups[i]; i++) {
            tw_env_group_set_recorder(env->groups[i], env->recorder);
        }
    }
    return env->recorder;
}

void tw_env_begin_replay(TwEnv *env, uint32_t slot) {
    if (env->started) {
        uint32_t lane;
        const TwEnvGroup *group = tw_env_group_of(env, slot, &lane);
        tw_env_group_begin_replay(group, lane);
    }
}
