#include "battle/battle.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "battle/battle_batch.h"
#include "battle/callback_crew.h"
#include "battle/tank_views.h"

struct TwBattle {
    TwTerrain terrain; /* {0} if it borrows one */
    TwNavmap *navmap;
    TwBattleBatch batch;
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

static TwBattle *create_on(const TwTerrain *terrain, const TwBattleDef *def) {
    TwBattle *battle = tw_alloc(1, sizeof *battle);
    if (!terrain) {
        tw_terrain_build(&battle->terrain, def->arena, &def->rules, false, NULL);
    }
    battle->navmap = tw_navmap_create(def->arena);
    const TwBattleWorldDef world = {.isa = tw_isa_single(),
                                    .terrain = terrain ? terrain : &battle->terrain,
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
    tw_battle_batch_start(&battle->batch, 0, def);
    list_waves(battle);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        tw_crew_copy(&battle->crews[tank], def->entries[tank].crew);
    }
}

TwBattle *tw_battle_create(const TwBattleDef *def) {
    return create_on(NULL, def);
}

void tw_battle_destroy(TwBattle *battle) {
    if (battle) {
        tw_battle_batch_free(&battle->batch);
        tw_navmap_destroy(battle->navmap);
        tw_terrain_free(&battle->terrain);
        free(battle->waves);
        free(battle->crews);
        free(battle);
    }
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

TwTankView tw_battle_tank_view(const TwBattle *battle, uint32_t tank) {
    TwCrewDebug debug;
    tw_battle_crew_debug(battle, tank, &debug);
    return tw_view_of_battle_tank(&debug.tank, &tw_battle_frame(battle)->tanks[tank]);
}

TwReplay *tw_battle_begin_replay(const TwBattle *battle, const TwArena *arena,
                                 const char *const *names) {
    const TwBattleWorldDef *def = &battle->batch.def;
    TwReplayHeader header = {*arena,
                             def->battle.hits,
                             def->battle.reload,
                             def->battle.steps,
                             def->tanks,
                             .has_bodies = def->battle.zone != TW_ZONE_NONE,
                             .zone = tw_battle_frame(battle)->zone};
    const TwBody plain = tw_replay_body(&header, 0);
    TwCrew *crews = tw_duplicate(battle->crews, def->tanks, sizeof *crews);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        memcpy(header.names[tank], names[tank], strnlen(names[tank], TW_NAME_MAX - 1));
        header.bodies[tank] = tw_battle_frame(battle)->tanks[tank].body;
        header.has_bodies |= !tw_body_equal(header.bodies[tank], plain);
        crews[tank].ranges = tw_ranges_under(&def->rules, crews[tank].ranges);
        if (crews[tank].bot || !tw_crew_has_genes(&crews[tank])) {
            crews[tank] = (TwCrew){.ranges = crews[tank].ranges};
        }
    }
    TwReplay *replay = tw_replay_create(&header);
    tw_brain_log_init(tw_replay_brains(replay), crews, def->tanks);
    tw_battle_record(battle, replay);
    return replay;
}

bool tw_battle_record(const TwBattle *battle, TwReplay *replay) {
    if (!tw_replay_record(replay, tw_battle_frame(battle))) {
        return false;
    }
    TwTank tanks[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < battle->batch.def.tanks; tank++) {
        tw_battle_world_read_tank(battle->batch.world, 0, tank, &tanks[tank]);
    }
    tw_brain_log_add(tw_replay_brains(replay), tanks);
    return true;
}

bool tw_battle_play_with_callbacks(const TwBattleDef *def, const TwTerrain *terrain,
                                   TwOutcome *outcome, TwRecord *records) {
    TwBattle *battle = create_on(terrain, def);
    TwCallbackCrew *crews = tw_alloc(def->tanks, sizeof *crews);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        crews[tank] = tw_callback_crew_of(def->entries[tank].crew);
    }
    bool ok = true;
    while (ok && tw_battle_outcome(battle).ending == TW_ENDING_NOT_YET) {
        for (uint32_t tank = 0; ok && tank < def->tanks; tank++) {
            if (crews[tank].def.decide) {
                const TwTankView view = tw_battle_tank_view(battle, tank);
                ok = tw_callback_crew_steer(&crews[tank], tw_battle_controller(battle, tank),
                                            tw_battle_frame(battle)->step, &view,
                                            def->fault ? def->fault : TW_IGNORE_ERROR);
            }
        }
        tw_battle_step(battle);
    }
    tw_battle_batch_result(&battle->batch, 0, outcome, records);
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        tw_callback_crew_free(&crews[tank]);
    }
    free(crews);
    tw_battle_destroy(battle);
    return ok;
}
