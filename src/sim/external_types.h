/* What the kernel and a crew from outside hand to each other. */
#ifndef TW_SIM_EXTERNAL_TYPES_H
#define TW_SIM_EXTERNAL_TYPES_H

#include "sim/battle_world_types.h"
#include "sim/observation.h"
#include "tankwars/env.h"

/* One tank in a run of lanes. It lasts as long as their fights or battles. */
typedef struct TwExternalController {
    const struct TwKernel *kernel;
    const TwRules *rules;
    void *tanks;
    const struct TwBattleWorld *battle; /* NULL in classic fights */
    uint32_t index;                     /* of the tank */
    uint32_t first_lane, lane_count;
} TwExternalController;

#endif
