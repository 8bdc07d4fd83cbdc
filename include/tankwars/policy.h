/* A policy as a crew: a function from many observations of an environment to as many actions. */
#ifndef TANKWARS_POLICY_H
#define TANKWARS_POLICY_H

#include "tankwars/crew.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A row for each living tank that the policy drives, in all the fights that are under way. Their
 * number and order change from call to call. The arrays last until the function returns. */
typedef struct TwPolicyBatch {
    uint32_t count;            /* of rows; 1 or more */
    uint32_t observation_size; /* floats in a row */
    const float *observations;
    void *memory;   /* memory_size bytes a row, which are that tank's own */
    float *actions; /* to fill with TW_ACTION_SIZE floats a row, as in env.h; zero at first */
} TwPolicyBatch;

/* Called once before each step. If it returns false, or an action is not finite, the call that
 * asked for it fails, and no tank has moved or kept what was written to its memory. */
typedef bool TwPolicyFunction(void *context, const TwPolicyBatch *batch);

typedef struct TwPolicyDef {
    TwPolicyFunction *act; /* there is no default */
    void *context;
    /* These three are as in a TwEnvDef for battles, and have its defaults. In a classic fight the
     * senses of battles are 0, and `health` and `others` are refused. */
    const char *const *observation;
    size_t part_count;
    bool unit_actions;
    size_t memory_size; /* bytes for each tank, zeroed at the start of each fight; 0 */
    /* Of its sensors, as the settings of these names. 0 leaves that to the rules. */
    float proximity_range, vision_range;
    TwZoneKind zone;  /* that it is rated with; TW_ZONE_NONE */
    const char *name; /* in replays; "policy" */
} TwPolicyDef;

TW_API TwPolicyDef tw_default_policy_def(void);

/* It goes wherever a crew does, and its fights are played many at a time. It has no genes to save.
 * It has a medium hull and a cannon, until tw_crew_refit gives it others. Crews that differ only in
 * their builds, ranges, zones or names share each call. */
TW_API TwCrew *tw_crew_of_policy(const TwPolicyDef *def, TwError *error);

#ifdef __cplusplus
}
#endif

#endif
