/* What an environment shows of a slot, beside its observations. */
#include "api/env_private.h"
#include "battle/tank_views.h"

const TwTankView *tw_env_tank(TwEnv *env, uint32_t slot, uint32_t tank) {
    if (!env || !env->started || slot >= env->plan->slots || tank >= env->plan->fight.tanks) {
        return NULL;
    }
    uint32_t lane;
    const TwEnvGroup *group = tw_env_group_of(env, slot, &lane);
    env->tank = tw_env_group_view(group, lane, tank);
    return &env->tank;
}

const TwZoneView *tw_env_zone(TwEnv *env, uint32_t slot) {
    if (!env || !env->started || slot >= env->plan->slots ||
        env->plan->fight.battle.zone == TW_ZONE_NONE) {
        return NULL;
    }
    uint32_t lane;
    const TwEnvGroup *group = tw_env_group_of(env, slot, &lane);
    env->zone = tw_env_group_zone(group, lane);
    return &env->zone;
}

const TwWallEdge *tw_env_edge(TwEnv *env, uint32_t slot, uint32_t edge) {
    if (!env || !env->started || slot >= env->plan->slots) {
        return NULL;
    }
    const TwArena *arena = &tw_env_arena_of(env, slot)->walls;
    if (edge >= arena->corner_count) {
        return NULL;
    }
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    tw_arena_edges(arena, edges);
    env->edge = tw_view_of_edge(edges[edge]);
    return &env->edge;
}
