#include "battle/battle.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "battle/recording.h"

struct TwBattle {
    TwTerrain terrain;
    TwNavmap *navmap;
    TwBattleBatch batch;
    TwAsker *asker;
    TwCrew *crews; /* one a tank */
    TwOrdersOverride people[TW_MAX_TANKS];
    TwWave *waves; /* the ground's, one by one */
    size_t wave_capacity;
};

static void list_waves(TwBattle *battle) {
    const TwWaveField *ground = &battle->batch.lanes->ground;
    battle->waves =
        tw_grow(battle->waves, &battle->wave_capacity, ground->count + 1, sizeof *battle->waves);
    for (uint32_t i = 0, listed = 0; i < ground->count; i++) {
        battle->waves[listed] = tw_waves_at(ground, i);
        listed += !tw_wave_is_spent(battle->waves[listed]);
    }
}

TwBattle *tw_battle_create(const TwBattleDef *def) {
    TwBattle *battle = tw_alloc(1, sizeof *battle);
    tw_terrain_build(&battle->terrain, def->arena, &def->rules, false, NULL);
    battle->navmap = tw_navmap_create_on(def->arena, tw_floor_copy(&battle->terrain.floor));
    battle->asker = tw_asker_create();
    const TwBattleWorldDef world = {.isa = tw_isa_single(),
                                    .terrain = &battle->terrain,
                                    .rules = def->rules,
                                    .battle = def->battle,
                                    .tanks = def->tanks,
                                    .show_all_rays = true,
                                    .measures_style = def->measures_style};
    tw_battle_batch_init(&battle->batch, &world, battle->navmap);
    battle->crews = tw_alloc(def->tanks, sizeof *battle->crews);
    tw_battle_reuse(battle, def);
    return battle;
}

void tw_battle_reuse(TwBattle *battle, const TwBattleDef *def) {
    TwEntry entries[TW_MAX_TANKS];
    TwBattleDef own = *def; /* whose policies last */
    own.entries = entries;
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        tw_crew_copy(&battle->crews[tank], def->entries[tank].crew);
        entries[tank] = (TwEntry){def->entries[tank].team, tw_crew_ref(&battle->crews[tank])};
    }
    tw_battle_batch_start(&battle->batch, 0, &own);
    list_waves(battle);
}

void tw_battle_destroy(TwBattle *battle) {
    if (battle) {
        tw_battle_batch_free(&battle->batch);
        tw_navmap_destroy(battle->navmap);
        tw_terrain_free(&battle->terrain);
        tw_asker_destroy(battle->asker);
        free(battle->waves);
        free(battle->crews);
        free(battle);
    }
}

bool tw_battle_ask_policies(TwBattle *battle, TwError *error) {
    const TwSeats *seats = &battle->batch.seats;
    return tw_ask_policies(battle->asker, &seats, 1, error);
}

void tw_battle_step(TwBattle *battle) {
    TwBattleBatch *batch = &battle->batch;
    tw_battle_batch_decide(batch);
    for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
        tw_battle_world_order(batch->world, 0, tank, &battle->people[tank]);
    }
    tw_battle_batch_step(batch);
    list_waves(battle);
}

const TwBattleFrame *tw_battle_frame(const TwBattle *battle) {
    return &battle->batch.lanes->frame;
}

TwOutcome tw_battle_outcome(const TwBattle *battle) {
    return battle->batch.lanes->outcome;
}

void tw_battle_records(const TwBattle *battle, TwRecord *records) {
    TwOutcome outcome;
    tw_battle_batch_result(&battle->batch, 0, &outcome, records);
}

void tw_battle_override_orders(TwBattle *battle, uint32_t tank, TwOrdersOverride override) {
    assert(tank < battle->batch.def.tanks);
    battle->people[tank] = override;
}

TwExternalController tw_battle_controller(TwBattle *battle, uint32_t tank) {
    assert(tank < battle->batch.def.tanks);
    return tw_battle_world_controller(battle->batch.world, tank);
}

void tw_battle_add_wave(TwBattle *battle, TwPoint place) {
    tw_waves_blast(&battle->batch.lanes->ground, place, TW_NOBODY);
    list_waves(battle);
}

const TwWave *tw_battle_waves(const TwBattle *battle, uint32_t *count) {
    *count = battle->batch.lanes->ground.unspent;
    return battle->waves;
}

void tw_battle_crew_debug(const TwBattle *battle, uint32_t tank, TwCrewDebug *debug) {
    assert(tank < battle->batch.def.tanks);
    tw_battle_batch_crew_debug(&battle->batch, tank, &battle->crews[tank], debug);
}

TwReplay *tw_battle_begin_replay(const TwBattle *battle, const TwArena *arena,
                                 const char *const *names) {
    TwCrew *crews = tw_duplicate(battle->crews, battle->batch.def.tanks, sizeof *crews);
    return tw_recording_begin(&battle->batch, 0, crews, arena, names);
}

bool tw_battle_record(const TwBattle *battle, TwReplay *replay) {
    return tw_recording_add(&battle->batch, 0, tw_battle_frame(battle), replay);
}
