/* The battle rules, compiled once for each instruction set. Only src/sim sees this interface. */
#ifndef TW_SIM_KERNEL_BATTLE_KERNEL_H
#define TW_SIM_KERNEL_BATTLE_KERNEL_H

#include "sim/external_types.h"
#include "sim/kernel/battle_storage.h"
#include "sim/tank_state.h"

struct TwBattleKernel {
    size_t combat_bytes, hull_bytes;
    bool (*admits)(const TwBattleWorld *world, uint32_t tank, const TwShape *shape);
    void (*set_body)(TwBattleWorld *world, uint32_t lane, uint32_t tank, const TwBody *body);
    void (*enter)(TwBattleWorld *world, uint32_t lane, uint32_t tank, uint32_t team, bool has_genes,
                  bool reads_proximity);
    void (*remove)(TwBattleWorld *world, uint32_t lane, uint32_t tank);
    void (*assist_scripts)(TwBattleWorld *world);
    TwStepEvents (*step)(TwBattleWorld *world);
    void (*read)(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame);
    void (*read_one)(const TwBattleWorld *world, uint32_t lane, uint32_t tank, TwBattleTank *plain);
    void (*read_motion)(const TwBattleWorld *world, TwLaneSet lanes, TwBattleFrame *const *frames);
    void (*read_shells)(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame);
    TwLaneView (*view)(const TwBattleWorld *world, uint32_t lane);
    TwStyle (*style)(const TwBattleWorld *world, uint32_t lane, uint32_t tank);
    TwHitTotals (*hits)(const TwBattleWorld *world, uint32_t lane, uint32_t tank);
    /* As in sim/external_controller.h. These serve classic fights too. */
    TwLaneSet (*observe)(const TwExternalController *controller, const TwObservationLayout *layout,
                         float *observations, uint32_t stride);
    void (*act)(const TwExternalController *controller, const float *actions, uint32_t stride,
                bool unit);
    void (*pay)(const TwExternalController *controller, const TwEnvRewards *pay, float *rewards,
                uint32_t stride);
    /* Copies the controller's first lane to words or from them, and returns how many. */
    uint32_t (*move_lane)(const TwExternalController *controller, uint32_t *words, bool loads);
    void (*set_health)(TwBattleWorld *world, uint32_t tank, float health);
    void (*get_state)(const TwBattleWorld *world, uint32_t tank, TwTankState *state);
    void (*set_state)(TwBattleWorld *world, uint32_t tank, const TwTankState *state);
};

#endif
