/* A TwEnvDef that has been checked: who fights in which slot, and which slots share lanes. It never
 * changes, so an environment and its copies share one. */
#ifndef TW_API_ENV_PLAN_H
#define TW_API_ENV_PLAN_H

#include <stdatomic.h>

#include "api/fight_plan.h"
#include "sim/kernel/kernel.h"
#include "tankwars/env.h"

/* The slots in the lanes of one kernel. They have one arena, and networks of the same shapes. */
typedef struct TwEnvSlots {
    uint32_t count;
    uint32_t stride; /* from each to the next, or 0 if that varies */
    uint32_t of[TW_MAX_LANES];
} TwEnvSlots;

typedef struct TwEnvPlace {
    uint32_t group, lane;
} TwEnvPlace;

typedef struct TwEnvPlan {
    atomic_uint users;
    TwFightPlan fight;            /* for its crews and team size, see the next fields instead */
    uint32_t teams[TW_MAX_TANKS]; /* the number of each tank's crew */
    uint32_t lineup_count;
    TwCrewRef *lineups; /* a row of crews for each */
    uint32_t *sources;  /* for each of those, its place among the next */
    TwCrew *crews;      /* each one once */
    uint32_t own_crews;
    uint32_t seat_count, seats[TW_MAX_TANKS]; /* the caller's tanks */
    TwObservationLayout layout;
    uint32_t observation_size;
    bool unit_actions, has_policies, has_scripts, generates;
    TwRules reach; /* the rules, with ranges that cover all crews */
    TwEnvRewards rewards;
    uint32_t fight_steps; /* of a classic fight */
    TwIsa isa;            /* not TW_ISA_AUTO */
    uint32_t slots, arena_count, group_count;
    TwEnvSlots *groups;
    TwEnvPlace *places;   /* of each slot */
    uint32_t fingerprint; /* of all that decides its fights, but for seeds and actions */
} TwEnvPlan;

/* It has one user. */
TwEnvPlan *tw_env_plan_create(const TwEnvDef *def, TwIsa isa, TwError *error);
TwEnvPlan *tw_env_plan_share(TwEnvPlan *plan);
void tw_env_plan_release(TwEnvPlan *plan);

static inline size_t tw_env_lineup_start(const TwEnvPlan *plan, uint32_t slot) {
    return (size_t)(slot % plan->lineup_count) * plan->fight.crew_count;
}

/* The crews of a slot. */
static inline const TwCrewRef *tw_env_lineup(const TwEnvPlan *plan, uint32_t slot) {
    return plan->lineups + tw_env_lineup_start(plan, slot);
}

/* The crew of a tank. */
static inline const TwCrew *tw_env_crew(const TwEnvPlan *plan, uint32_t slot, uint32_t tank) {
    return &plan->crews[plan->sources[tw_env_lineup_start(plan, slot) + plan->teams[tank]]];
}

#endif
