#include "battle/battle.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battle_batch.h"

struct TwBattle {
    TwTerrain terrain;
    TwNavmap *navmap;
    TwBattleBatch heat;
    TwCrew *crews; /* one a tank */
    TwOrdersOverride people[TW_MAX_TANKS];
};

TwBattle *tw_battle_create(const TwBattleDef *def) {
    TwBattle *battle = tw_alloc(1, sizeof *battle);
    tw_terrain_build(&battle->terrain, def->arena, &def->rules, false);
    battle->navmap = tw_navmap_create(def->arena);
    const TwBattleWorldDef melee = {.isa = TW_ISA_SCALAR,
                                    .terrain = &battle->terrain,
                                    .rules = def->rules,
                                    .battle = def->battle,
                                    .tanks = def->tanks,
                                    .show_all_rays = true};
    tw_battle_batch_init(&battle->heat, &melee, battle->navmap, def, 1);
    battle->crews = tw_alloc(def->tanks, sizeof *battle->crews);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        tw_crew_copy(&battle->crews[tank], def->entries[tank].crew);
    }
    return battle;
}

void tw_battle_destroy(TwBattle *battle) {
    if (battle) {
        tw_battle_batch_free(&battle->heat);
        tw_navmap_destroy(battle->navmap);
        tw_terrain_free(&battle->terrain);
        free(battle->crews);
        free(battle);
    }
}

static void overrule(TwOrdersOverride *helm, const TwOrdersOverride *person) {
    if (person->drives) {
        helm->drives = true;
        helm->orders.left_motor = person->orders.left_motor;
        helm->orders.right_motor = person->orders.right_motor;
    }
    if (person->shoots) {
        helm->shoots = true;
        helm->orders.turret_rate = person->orders.turret_rate;
        helm->orders.fire = person->orders.fire;
    }
}

void tw_battle_step(TwBattle *battle) {
    TwBattleBatch *heat = &battle->heat;
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        heat->helms[tank] = (TwOrdersOverride){0};
    }
    tw_battle_batch_decide(heat, 0);
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        overrule(&heat->helms[tank], &battle->people[tank]);
    }
    tw_battle_batch_step(heat);
    tw_battle_batch_observe(heat, 0);
}

const TwBattleFrame *tw_battle_frame(const TwBattle *battle) {
    return &battle->heat.bouts->frame;
}

TwOutcome tw_battle_outcome(const TwBattle *battle) {
    return battle->heat.bouts->outcome;
}

void tw_battle_override_orders(TwBattle *battle, uint32_t tank, TwOrdersOverride helm) {
    assert(tank < battle->heat.def.tanks);
    battle->people[tank] = helm;
}

TwExternalController tw_battle_controller(TwBattle *battle, uint32_t tank) {
    assert(tank < battle->heat.def.tanks);
    return tw_battle_world_controller(battle->heat.melee, tank);
}

void tw_battle_stamp(TwBattle *battle, TwPoint place) {
    tw_ground_blast(&battle->heat.bouts->ground, place, TW_NOBODY);
}

const TwWave *tw_battle_waves(const TwBattle *battle, uint32_t *count) {
    *count = (uint32_t)battle->heat.bouts->ground.count;
    return battle->heat.bouts->ground.waves;
}

void tw_battle_crew_debug(const TwBattle *battle, uint32_t tank, TwCrewDebug *insight) {
    assert(tank < battle->heat.def.tanks);
    tw_battle_batch_crew_debug(&battle->heat, tank, &battle->crews[tank], insight);
}
