/* The battle rules, compiled once for each instruction set. Only src/sim sees this interface. */
#ifndef TW_SIM_KERNEL_BATTLE_KERNEL_H
#define TW_SIM_KERNEL_BATTLE_KERNEL_H

#include "sim/battle_world.h"
#include "sim/kernel/kernel.h"

struct TwBattleWorld {
    TwBattleWorldDef def;
    const TwKernel *kernel;
    uint32_t step; /* the one being played, from 1; between steps, how many are done */
    bool reseated; /* since the last step, so that the lists of neighbours are out of date */
    void *tanks;
    void *stand_ins; /* as many again; see neighbours.h */
    void *fighters;
};

struct TwBattleKernel {
    size_t fighter_bytes;
    void (*enlist)(TwBattleWorld *melee, uint32_t tank, uint32_t team, bool has_genes);
    bool (*step)(TwBattleWorld *melee, const TwOrdersOverride *helms);
    void (*read)(const TwBattleWorld *melee, uint32_t lane, TwBattleFrame *frame);
    void (*read_proximity)(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                           float *proximity);
    void (*read_cues)(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                      float cues[TW_ROLES][TW_BATTLE_INPUTS]);
    void (*remove)(TwBattleWorld *melee, uint32_t tank);
    void (*set_hits)(TwBattleWorld *melee, uint32_t tank, uint32_t hits_left);
    void (*get_state)(const TwBattleWorld *melee, uint32_t tank, TwTankState *state);
    void (*set_state)(TwBattleWorld *melee, uint32_t tank, const TwTankState *state);
};

#endif
