/* The slots of an environment that share the lanes of one kernel, and so one arena. */
#ifndef TW_API_ENV_GROUP_H
#define TW_API_ENV_GROUP_H

#include "api/fight_plan.h"
#include "battle/battle_batch.h"

/* A slot's first fight is the one of this number under this seed. */
typedef struct TwEnvStart {
    uint64_t seed;
    uint32_t number;
} TwEnvStart;

/* What all the groups of an environment have in common. */
typedef struct TwEnvPlan {
    TwFightPlan fight;
    TwIsa isa;                                /* not TW_ISA_AUTO */
    uint32_t seat_count, seats[TW_MAX_TANKS]; /* the caller's tanks */
    TwObservationLayout layout;
    uint32_t observation_size;
    bool unit_actions, has_policies;
    TwEnvRewards rewards;
    uint32_t fight_steps; /* of a classic fight */
    uint32_t arena_count; /* and so the distance between the slots of a group */
    TwEnvStart *starts;   /* of each slot, by the last reset */
} TwEnvPlan;

/* An arena, with the tables that fights in it need. */
typedef struct TwEnvArena {
    TwArena walls;
    TwTerrain terrain;
    TwNavmap *navmap; /* NULL if no script takes part */
} TwEnvArena;

typedef struct TwEnvGroup TwEnvGroup;

/* The plan and the arena must outlast it. `count` is at most the lanes of the plan's kernel. */
TwEnvGroup *tw_env_group_create(const TwEnvPlan *plan, const TwEnvArena *arena, uint32_t first_slot,
                                uint32_t count);
void tw_env_group_destroy(TwEnvGroup *group);

/* The arrays are those of the whole environment. */
void tw_env_group_reset(TwEnvGroup *group, const TwEnvArrays *arrays);
void tw_env_group_step(TwEnvGroup *group, const float *actions, const TwEnvArrays *arrays);

/* To ask before each step, if the plan has policies. */
const TwSeats *tw_env_group_seats(const TwEnvGroup *group);

TwTankView tw_env_group_view(const TwEnvGroup *group, uint32_t lane, uint32_t tank);
/* Only of battles. */
TwZoneView tw_env_group_zone(const TwEnvGroup *group, uint32_t lane);

#endif
