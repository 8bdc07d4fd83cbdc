/* The memory of a battle world, which only the kernel of its width can read. */
#ifndef TW_SIM_KERNEL_BATTLE_STORAGE_H
#define TW_SIM_KERNEL_BATTLE_STORAGE_H

#include "sim/battle_world_types.h"
#include "sim/kernel/kernel.h"

/* Those of the zones, by lane. */
typedef struct TwCircles {
    float x[TW_MAX_LANES], y[TW_MAX_LANES], radius[TW_MAX_LANES], closing[TW_MAX_LANES];
} TwCircles;

typedef struct TwBattleWorld {
    TwBattleWorldDef def;
    const TwKernel *kernel;
    uint32_t step; /* the one being played, from 1; between steps, how many are done */
    uint32_t begun_at[TW_MAX_LANES]; /* the step from which each lane counts its own */
    bool newcomers;  /* since the last step, so that the lists of neighbours are out of date */
    float top_speed; /* of all the bodies that have entered */
    uint32_t layers[TW_MAX_LANES]; /* of the terrain, for each lane */
    TwZone zones[TW_MAX_LAYERS];   /* which differ only in their circles */
    TwCircles circles;
    TwBody *bodies; /* by tank, and then by lane */
    void *tanks;
    void *scene_hulls; /* a hull for each; see neighbours.h */
    void *combats;
} TwBattleWorld;

#endif
