/* The slots of an environment that share the lanes of one kernel, and so one arena. */
#ifndef TW_API_ENV_GROUP_H
#define TW_API_ENV_GROUP_H

#include "api/env_plan.h"
#include "api/env_recorder.h"
#include "battle/battle_batch.h"

/* A slot's first fight is the one of this number under this seed. */
typedef struct TwEnvStart {
    uint64_t seed;
    uint32_t number;
} TwEnvStart;

/* An arena, with the tables that fights in it need. */
typedef struct TwEnvArena {
    TwArena walls;
    TwTerrain terrain;
    TwNavmap *navmap; /* NULL if no script takes part */
} TwEnvArena;

typedef struct TwEnvGroup TwEnvGroup;

/* The plan's group of that number. `starts` has one for each slot of the environment. It, the plan
 * and the arena must outlast the group. */
TwEnvGroup *tw_env_group_create(const TwEnvPlan *plan, uint32_t number, const TwEnvArena *arena,
                                const TwEnvStart *starts);
void tw_env_group_destroy(TwEnvGroup *group);

/* The arrays are those of the whole environment. */
void tw_env_group_reset(TwEnvGroup *group, const TwEnvArrays *arrays);
void tw_env_group_step(TwEnvGroup *group, const float *actions, const TwEnvArrays *arrays);

/* Writes the state of a slot, or reads it into a group that has been reset. */
void tw_env_group_code(TwEnvGroup *group, uint32_t lane, TwCodec *codec);
/* Gives the observations and the pending endings. */
void tw_env_group_show(TwEnvGroup *group, const TwEnvArrays *arrays);

/* The recorder may be NULL, as it is at first. */
void tw_env_group_set_recorder(TwEnvGroup *group, TwRecorder *recorder);
/* If the lane's slot is to be recorded, and its battle has had no step. */
void tw_env_group_begin_replay(const TwEnvGroup *group, uint32_t lane);

/* To ask before each step, if the plan has policies. */
const TwSeats *tw_env_group_seats(const TwEnvGroup *group);

TwTankView tw_env_group_view(const TwEnvGroup *group, uint32_t lane, uint32_t tank);
/* Only of battles. */
TwZoneView tw_env_group_zone(const TwEnvGroup *group, uint32_t lane);

#endif
