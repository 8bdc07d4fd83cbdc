#include "api/env.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "api/arguments.h"
#include "api/env_group.h"
#include "base/memory.h"
#include "battle/tank_views.h"

enum {
    TANKS_A_THREAD = 2048, /* with fewer, waking a thread takes longer than its work */
};

struct TwEnv {
    TwEnvPlan plan;
    TwCrew *crews; /* which the plan points to */
    uint32_t slots, lanes, threads;
    bool generates, started, asking;
    uint32_t group_count;
    TwEnvArena *arenas;
    TwEnvGroup **groups;   /* each is NULL until its arena is there */
    const TwSeats **seats; /* of each group */
    TwAsker *asker;
    TwPool *pool;
    TwTankView tank;
    TwWallEdge edge;
    TwZoneView zone;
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

static bool check_def(const TwEnvDef *def, TwError *error) {
    if (!TW_GIVEN(def, error)) {
        return false;
    }
    const TwEnvRewards *pay = &def->rewards;
    return tw_check_count("slots", def->slots, 1, TW_MAX_ENV_SLOTS, error) &&
           tw_check_count("crew_count", def->crew_count, 2, TW_MAX_TANKS, error) &&
           tw_check_count("generated_arenas", def->generated_arenas, 0, TW_MAX_ENV_ARENAS, error) &&
           tw_check_count("threads", def->threads, 0, TW_MAX_THREADS, error) &&
           TW_GIVEN(def->crews, error) &&
           (isfinite(pay->hit_dealt + pay->hit_taken + pay->win + pay->loss + pay->steering +
                     pay->aiming + pay->hill) ||
            tw_fail(error, "the rewards must be finite"));
}

static bool fit_seat(TwBuild *build, const TwEnvDef *def, size_t crew, TwError *error) {
    return tw_build_of_def(build, &def->seat_builds[crew], error) &&
           (def->kind == TW_FIGHT_BATTLE || tw_build_equal(*build, (TwBuild){0}) ||
            tw_fail(error, "a seat can have a build only in battles"));
}

static bool plan_fights(TwEnv *env, const TwEnvDef *def, TwError *error) {
    TwEnvPlan *plan = &env->plan;
    const TwShape seat = tw_external_shape(&plan->layout);
    const TwCrew *crews[TW_MAX_TANKS];
    env->crews = tw_alloc(def->crew_count, sizeof *env->crews);
    for (size_t i = 0; i < def->crew_count; i++) {
        env->crews[i] = def->crews[i] ? *def->crews[i] : (TwCrew){.shape = seat};
        crews[i] = &env->crews[i];
        plan->has_policies |= crews[i]->policy.answer != NULL;
        if (!def->crews[i] && def->seat_builds && !fit_seat(&env->crews[i].build, def, i, error)) {
            return false;
        }
    }
    const TwFightDef fight = {.kind = def->kind,
                              .crews = crews,
                              .crew_count = def->crew_count,
                              .team_size = def->team_size,
                              .arena = def->arena,
                              .settings = def->settings,
                              .setting_count = def->setting_count};
    if (!tw_fight_plan(&plan->fight, &fight, error)) {
        return false;
    }
    const uint32_t tanks = plan->fight.tanks;
    for (uint32_t tank = 0; tank < tanks; tank++) {
        if (!def->crews[tank / def->team_size]) {
            plan->seats[plan->seat_count++] = tank;
        }
    }
    plan->observation_size = tw_observation_size(&plan->layout, tanks);
    return (plan->seat_count > 0 ||
            tw_fail(error, "no seat is yours: leave one of the crews out")) &&
           (def->slots * tanks <= TW_MAX_ENV_TANKS ||
            tw_fail(error, "%u slots of %u tanks each are over the limit of %d tanks", def->slots,
                    tanks, TW_MAX_ENV_TANKS));
}

static uint32_t shares_of(uint32_t count, uint32_t share) {
    return (count + share - 1) / share;
}

static uint32_t lesser(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

TwEnv *tw_env_open_for(const TwEnvDef *def, TwIsa isa, TwError *error) {
    error = TW_OR_SPARE(error);
    TwEnv *env = tw_alloc(1, sizeof *env);
    TwEnvPlan *plan = &env->plan;
    if (!check_def(def, error) ||
        !tw_layout_of(&plan->layout, def->observation, def->part_count,
                      def->kind == TW_FIGHT_BATTLE, error) ||
        !plan_fights(env, def, error)) {
        tw_env_close(env);
        return NULL;
    }
    env->generates = def->generated_arenas > 0;
    plan->arena_count = env->generates ? lesser(def->generated_arenas, def->slots) : 1;
    const TwIsa fastest = def->slots == plan->arena_count ? tw_isa_single() : tw_isa_best();
    plan->isa = isa != TW_ISA_AUTO ? isa : fastest;
    plan->unit_actions = def->unit_actions;
    plan->rewards = def->rewards;
    plan->starts = tw_alloc(def->slots, sizeof *plan->starts);
    const uint32_t max_steps = def->max_steps > 0 ? def->max_steps : UINT32_MAX;
    plan->fight.battle.steps = lesser(plan->fight.battle.steps, max_steps);
    plan->fight_steps = lesser(plan->fight.rules.lead_in + plan->fight.rules.steps, max_steps);
    env->slots = def->slots;
    env->lanes = tw_battle_world_lanes(plan->isa);
    env->arenas = tw_alloc(plan->arena_count, sizeof *env->arenas);
    const uint32_t block = plan->arena_count * env->lanes;
    env->group_count =
        def->slots / block * plan->arena_count + lesser(def->slots % block, plan->arena_count);
    env->groups = (TwEnvGroup **)tw_alloc(env->group_count, sizeof(TwEnvGroup *));
    env->seats = (const TwSeats **)tw_alloc(env->group_count, sizeof(const TwSeats *));
    env->asker = tw_asker_create();
    const uint32_t worthwhile =
        lesser(shares_of(def->slots * plan->fight.tanks, TANKS_A_THREAD), tw_core_count());
    env->threads = lesser(def->threads > 0 ? def->threads : worthwhile, env->group_count);
    env->pool = tw_pool_create(env->threads);
    return env;
}

TwEnv *tw_env_open(const TwEnvDef *def, TwError *error) {
    return tw_env_open_for(def, TW_ISA_AUTO, error);
}

static void free_groups_and_tables(TwEnv *env) {
    if (env->group_count == 0 || !env->groups[0]) {
        return;
    }
    for (uint32_t i = 0; i < env->group_count; i++) {
        tw_env_group_destroy(env->groups[i]);
        env->groups[i] = NULL;
    }
    for (uint32_t i = 0; i < env->plan.arena_count; i++) {
        tw_terrain_free(&env->arenas[i].terrain);
        tw_navmap_destroy(env->arenas[i].navmap);
    }
}

void tw_env_close(TwEnv *env) {
    if (!env) {
        return;
    }
    free_groups_and_tables(env);
    if (env->pool) {
        tw_pool_destroy(env->pool);
    }
    tw_asker_destroy(env->asker);
    free((void *)env->seats);
    free((void *)env->groups);
    free(env->plan.starts);
    free(env->arenas);
    free(env->crews);
    free(env);
}

uint32_t tw_env_seat_count(const TwEnv *env) {
    return env ? env->plan.seat_count : 0;
}

uint32_t tw_env_observation_size(const TwEnv *env) {
    return env ? env->plan.observation_size : 0;
}

const char *tw_env_part(const TwEnv *env, uint32_t part, uint32_t *size) {
    if (!env || part >= env->plan.layout.count) {
        return NULL;
    }
    if (size) {
        *size = tw_part_width(env->plan.layout.parts[part], env->plan.fight.tanks);
    }
    return tw_part_name(env->plan.layout.parts[part]);
}

/* ---- Resetting and stepping ---- */

static const TwEnvArena *arena_of(const TwEnv *env, uint32_t slot) {
    return &env->arenas[slot % env->plan.arena_count];
}

/* Arenas take turns among the groups as they do among the slots, since a group has only one. */
static const TwEnvGroup *group_of(const TwEnv *env, uint32_t slot, uint32_t *lane) {
    const uint32_t arenas = env->plan.arena_count;
    *lane = slot / arenas % env->lanes;
    return env->groups[slot / arenas / env->lanes * arenas + slot % arenas];
}

static void build_tables(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    const TwEnv *env = context;
    const TwFightPlan *fight = &env->plan.fight;
    TwEnvArena *arena = &env->arenas[index];
    TwRules reach = fight->rules;
    bool scripted = false;
    for (uint32_t i = 0; i < fight->crew_count; i++) {
        tw_rules_cover(&reach, fight->crews[i].ranges);
        scripted |= fight->crews[i].bot != NULL;
    }
    /* For one fight, culling would cost more than it saves. */
    tw_terrain_build(&arena->terrain, &arena->walls, &reach, !env->generates || env->slots > 1,
                     NULL);
    arena->navmap = scripted ? tw_navmap_create(&arena->walls) : NULL;
}

static bool build_groups(TwEnv *env, TwError *error) {
    const uint32_t arenas = env->plan.arena_count;
    assert(arenas > 0);
    env->arenas[0].walls = env->plan.fight.arena;
    for (uint32_t i = 0; env->generates && i < arenas; i++) {
        const TwEnvStart start = env->plan.starts[i];
        if (!tw_fight_plan_generate(&env->plan.fight, start.seed, start.number,
                                    &env->arenas[i].walls, error)) {
            return false;
        }
    }
    tw_pool_run(env->pool, build_tables, env, arenas);
    for (uint32_t i = 0; i < env->group_count; i++) {
        const uint32_t first = i / arenas * arenas * env->lanes + i % arenas;
        env->groups[i] =
            tw_env_group_create(&env->plan, arena_of(env, first), first,
                                lesser(env->lanes, shares_of(env->slots - first, arenas)));
        env->seats[i] = tw_env_group_seats(env->groups[i]);
    }
    return true;
}

typedef struct Job {
    const TwEnv *env;
    const float *actions; /* NULL for a reset */
    const TwEnvArrays *arrays;
} Job;

static void play_share(void *context, uint32_t share, uint32_t worker) {
    (void)worker;
    const Job *job = context;
    const uint32_t groups = job->env->group_count, threads = job->env->threads;
    for (uint32_t i = share * groups / threads; i < (share + 1) * groups / threads; i++) {
        if (job->actions) {
            tw_env_group_step(job->env->groups[i], job->actions, job->arrays);
        } else {
            tw_env_group_reset(job->env->groups[i], job->arrays);
        }
    }
}

/* The groups report only the fights that end. */
static void play(TwEnv *env, const float *actions, const TwEnvArrays *arrays) {
    if (arrays->terminated) {
        memset(arrays->terminated, 0, env->slots * sizeof(bool));
    }
    if (arrays->truncated) {
        memset(arrays->truncated, 0, env->slots * sizeof(bool));
    }
    if (arrays->winners) {
        memset(arrays->winners, 0xff, env->slots * sizeof(int32_t));
    }
    if (arrays->endings) {
        memset(arrays->endings, 0, env->slots * sizeof(TwEnding));
    }
    Job job = {env, actions, arrays};
    tw_pool_run(env->pool, play_share, &job, env->threads);
}

static bool check_call(const TwEnv *env, const TwEnvArrays *arrays, TwError *error) {
    return TW_GIVEN(env, error) && TW_GIVEN(arrays, error) &&
           (!env->asking || tw_fail(error, "a crew cannot step or reset its own environment"));
}

static bool start_all(TwEnv *env, const TwEnvArrays *arrays, TwError *error) {
    if (env->generates) {
        free_groups_and_tables(env);
    }
    env->started = env->groups[0] || build_groups(env, error);
    if (env->started) {
        play(env, NULL, arrays);
    }
    return env->started;
}

bool tw_env_reset(TwEnv *env, uint64_t seed, const TwEnvArrays *arrays, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_call(env, arrays, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < env->slots; slot++) {
        env->plan.starts[slot] = (TwEnvStart){seed, slot};
    }
    return start_all(env, arrays, error);
}

bool tw_env_reset_each(TwEnv *env, const uint64_t *seeds, const TwEnvArrays *arrays,
                       TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_call(env, arrays, error) || !TW_GIVEN(seeds, error)) {
        return false;
    }
    for (uint32_t slot = 0; slot < env->slots; slot++) {
        /* The number decides the side, so seeds that count up take turns. */
        env->plan.starts[slot] = (TwEnvStart){seeds[slot], (uint32_t)seeds[slot]};
    }
    return start_all(env, arrays, error);
}

static bool check_actions(const TwEnv *env, const float *actions, TwError *error) {
    static const char *const NAMES[] = {"left motor", "right motor", "turret rate", "trigger"};
    const size_t seats = env->plan.seat_count;
    const size_t i = tw_first_bad_action(actions, env->slots * seats);
    if (i == env->slots * seats * TW_ACTION_SIZE) {
        return true;
    }
    return tw_fail(error, "the %s of seat %zu in slot %zu is %s", NAMES[i % TW_ACTION_SIZE],
                   i / TW_ACTION_SIZE % seats, i / TW_ACTION_SIZE / seats,
                   isnan(actions[i]) ? "NaN" : "infinite");
}

bool tw_env_step(TwEnv *env, const float *actions, const TwEnvArrays *arrays, TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_call(env, arrays, error) || !TW_GIVEN(actions, error) ||
        !(env->started || tw_fail(error, "reset the environment before its first step")) ||
        !check_actions(env, actions, error)) {
        return false;
    }
    env->asking = true;
    const bool ok =
        !env->plan.has_policies || tw_ask_policies(env->asker, env->seats, env->group_count, error);
    env->asking = false;
    if (ok) {
        play(env, actions, arrays);
    }
    return ok;
}

/* ---- Looking ---- */

const TwTankView *tw_env_tank(TwEnv *env, uint32_t slot, uint32_t tank) {
    if (!env || !env->started || slot >= env->slots || tank >= env->plan.fight.tanks) {
        return NULL;
    }
    uint32_t lane;
    const TwEnvGroup *group = group_of(env, slot, &lane);
    env->tank = tw_env_group_view(group, lane, tank);
    return &env->tank;
}

const TwZoneView *tw_env_zone(TwEnv *env, uint32_t slot) {
    if (!env || !env->started || slot >= env->slots ||
        env->plan.fight.battle.zone == TW_ZONE_NONE) {
        return NULL;
    }
    uint32_t lane;
    const TwEnvGroup *group = group_of(env, slot, &lane);
    env->zone = tw_env_group_zone(group, lane);
    return &env->zone;
}

const TwWallEdge *tw_env_edge(TwEnv *env, uint32_t slot, uint32_t edge) {
    if (!env || !env->started || slot >= env->slots) {
        return NULL;
    }
    const TwArena *arena = &arena_of(env, slot)->walls;
    if (edge >= arena->corner_count) {
        return NULL;
    }
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    tw_arena_edges(arena, edges);
    env->edge = tw_view_of_edge(edges[edge]);
    return &env->edge;
}
