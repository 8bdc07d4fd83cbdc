#include "sim/battle_world.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/kernel/battle_kernel.h"

TwBattleWorld *tw_battle_world_create(const TwBattleWorldDef *def) {
    assert(def->tanks >= 1 && def->tanks <= TW_MAX_TANKS && def->battle.shells <= TW_MAX_SHELLS);
    const TwKernel *kernel = tw_kernel_for(def->isa);
    TwBattleWorld *melee = tw_alloc(1, sizeof *melee);
    *melee =
        (TwBattleWorld){.def = *def,
                        .kernel = kernel,
                        .tanks = tw_alloc_aligned(def->tanks * kernel->tank_bytes),
                        .stand_ins = tw_alloc_aligned(def->tanks * kernel->tank_bytes),
                        .fighters = tw_alloc_aligned(def->tanks * kernel->melee->fighter_bytes)};
    return melee;
}

void tw_battle_world_destroy(TwBattleWorld *melee) {
    if (melee) {
        tw_free_aligned(melee->tanks);
        tw_free_aligned(melee->stand_ins);
        tw_free_aligned(melee->fighters);
        free(melee);
    }
}

uint32_t tw_battle_world_lanes(TwIsa isa) {
    return tw_kernel_for(isa)->lanes;
}

void tw_battle_world_enter(TwBattleWorld *melee, uint32_t lane, uint32_t tank, uint32_t team,
                           TwCrewRef seat, const TwPose *pose, uint64_t key) {
    assert(tank < melee->def.tanks && team < melee->def.tanks);
    melee->reseated = true;
    melee->kernel->start(melee->tanks, lane, tank, pose, key);
    melee->kernel->set_ranges(melee->tanks, lane, tank,
                              tw_ranges_under(&melee->def.rules, seat.ranges));
    melee->kernel->melee->enlist(melee, tank, team, seat.shape != NULL);
    if (seat.shape) {
        TwNetwork networks[TW_ROLES];
        tw_crew_decode(networks, seat);
        melee->kernel->load_networks(melee->tanks, lane, tank, seat.shape, networks);
    }
}

bool tw_battle_world_step(TwBattleWorld *melee, const TwOrdersOverride *helms) {
    melee->step++;
    const bool losses = melee->kernel->melee->step(melee, helms);
    melee->reseated = false;
    return losses;
}

void tw_battle_world_read(const TwBattleWorld *melee, uint32_t lane, TwBattleFrame *frame) {
    melee->kernel->melee->read(melee, lane, frame);
}

void tw_battle_world_read_proximity(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                                    float proximity[TW_RAYS]) {
    melee->kernel->melee->read_proximity(melee, lane, tank, proximity);
}

void tw_battle_world_read_tank(const TwBattleWorld *melee, uint32_t lane, uint32_t tank,
                               TwTank *plain, float cues[TW_ROLES][TW_BATTLE_INPUTS]) {
    melee->kernel->get(melee->tanks, lane, tank, plain);
    melee->kernel->melee->read_cues(melee, lane, tank, cues);
}

void tw_battle_world_remove(TwBattleWorld *melee, uint32_t tank) {
    assert(melee->kernel->lanes == 1 && tank < melee->def.tanks);
    melee->kernel->melee->remove(melee, tank);
}

void tw_battle_world_set_hits(TwBattleWorld *melee, uint32_t tank, uint32_t hits_left) {
    melee->kernel->melee->set_hits(melee, tank, hits_left);
}

void tw_battle_world_set_step(TwBattleWorld *melee, uint32_t step) {
    melee->step = step;
}

void tw_battle_world_get_state(const TwBattleWorld *melee, uint32_t tank, TwTankState *state) {
    melee->kernel->melee->get_state(melee, tank, state);
}

void tw_battle_world_set_state(TwBattleWorld *melee, uint32_t tank, const TwTankState *state) {
    assert(melee->kernel->lanes == 1 && melee->reseated);
    melee->kernel->melee->set_state(melee, tank, state);
}
