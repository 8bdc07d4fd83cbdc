/* The memory of a battle world, which only the kernel of its width can read. */
#ifndef TW_SIM_KERNEL_BATTLE_STORAGE_H
#define TW_SIM_KERNEL_BATTLE_STORAGE_H

#include "sim/battle_world_types.h"
#include "sim/kernel/kernel.h"

typedef struct TwBattleWorld {
    TwBattleWorldDef def;
    const TwKernel *kernel;
    uint32_t step; /* the one being played, from 1; between steps, how many are done */
    uint32_t begun_at[TW_MAX_LANES]; /* the step from which each lane counts its own */
    bool newcomers;  /* since the last step, so that the lists of neighbours are out of date */
    float top_speed; /* of all the bodies that have entered */
    TwZone zone;
    TwBody *bodies; /* by tank, and then by lane */
    void *tanks;
    void *scene_hulls; /* a hull for each; see neighbours.h */
    void *combats;
} TwBattleWorld;

#endif
