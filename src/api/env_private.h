/* The inside of a TwEnv. env.c opens and steps it, env_state.c copies, saves and restores it, and
 * env_views.c shows its tanks and walls. */
#ifndef TW_API_ENV_PRIVATE_H
#define TW_API_ENV_PRIVATE_H

#include "api/env_group.h"

/* They never change, so an environment and its copies share them. */
typedef struct TwEnvArenas {
    atomic_uint users;
    TwEnvArena of[];
} TwEnvArenas;

struct TwEnv {
    TwEnvPlan *plan;
    uint32_t threads;
    bool started, asking;
    TwEnvStart *starts;  /* of each slot, by the last reset */
    TwEnvArenas *arenas; /* NULL until then */
    TwBuffer saved;
    TwEnvGroup **groups;   /* each is NULL until its arena is there */
    const TwSeats **seats; /* of each group */
    TwAsker *asker;
    TwPool *pool;
    TwRecorder *recorder; /* NULL until a slot is recorded or shown */
    TwTankView tank;
    TwWallEdge edge;
    TwZoneView zone;
};

static inline const TwEnvArena *tw_env_arena_of(const TwEnv *env, uint32_t slot) {
    return &env->arenas->of[slot % env->plan->arena_count];
}

static inline TwEnvGroup *tw_env_group_of(const TwEnv *env, uint32_t slot, uint32_t *lane) {
    *lane = env->plan->places[slot].lane;
    return env->groups[env->plan->places[slot].group];
}

/* It takes over the plan, and has no arenas or groups yet. */
TwEnv *tw_env_create(TwEnvPlan *plan, uint32_t threads);

/* Once it has its arenas. */
void tw_env_build_groups(TwEnv *env);

/* Starts every slot as `starts` says, and builds the arenas and groups that this needs. */
bool tw_env_start_all(TwEnv *env, const TwEnvArrays *arrays, TwError *error);

/* A step of every slot, or a reset if `actions` is NULL. */
void tw_env_play(TwEnv *env, const float *actions, const TwEnvArrays *arrays);

/* The groups report only the fights that end. */
void tw_env_clear_endings(const TwEnv *env, const TwEnvArrays *arrays);

/* For a call that changes the slots. */
bool tw_env_check_call(const TwEnv *env, const TwEnvArrays *arrays, TwError *error);

#endif
