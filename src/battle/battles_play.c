#include "battle/battles_play.h"

#include <stdlib.h>

#include "battle/battle_batch.h"
#include "sim/packing.h"

typedef struct Campaign {
    TwEngineResources workshop;
    const TwNavmap *navmap;
    const TwBattleDef *battles;
    const uint32_t *starts; /* the first battle of each heat, then the number of battles */
    TwOutcome *outcomes;
    TwRecord *records;
    atomic_bool gave_up;
} Campaign;

static void file_report(const Campaign *campaign, const TwBattleBatch *heat, uint32_t lane,
                        size_t battle) {
    const TwBattleLane *bout = &heat->bouts[lane];
    campaign->outcomes[battle] = bout->outcome;
    for (uint32_t tank = 0; campaign->records && tank < heat->def.tanks; tank++) {
        const TwBattleTank *fighter = &bout->frame.fighters[tank];
        TwTank plain;
        float cues[TW_ROLES][TW_BATTLE_INPUTS];
        tw_battle_world_read_tank(heat->melee, lane, tank, &plain, cues);
        campaign->records[battle * heat->def.tanks + tank] = (TwRecord){
            fighter->hits_left, fighter->shots, fighter->hits_dealt, fighter->kills, plain.score};
    }
}

static bool is_under_way(const TwBattleLane *bout) {
    return bout->outcome.ending == TW_ENDING_NOT_YET;
}

/* Returns how many battles are still under way. */
static uint32_t play_step(const Campaign *campaign, TwBattleBatch *heat, uint32_t first) {
    for (uint32_t lane = 0; lane < heat->count; lane++) {
        if (is_under_way(&heat->bouts[lane]) && heat->bouts[lane].has_bots) {
            tw_battle_batch_decide(heat, lane);
        }
    }
    const bool eventful = tw_battle_batch_step(heat);
    uint32_t under_way = 0;
    for (uint32_t lane = 0; lane < heat->count; lane++) {
        const TwBattleLane *bout = &heat->bouts[lane];
        if (is_under_way(bout) && (bout->has_bots || eventful)) {
            tw_battle_batch_observe(heat, lane);
            if (!is_under_way(bout)) {
                file_report(campaign, heat, lane, first + lane);
            }
        }
        under_way += is_under_way(bout);
    }
    return under_way;
}

static void play_heat(void *context, uint32_t task, uint32_t worker) {
    (void)worker;
    Campaign *campaign = context;
    if (atomic_load(&campaign->gave_up)) {
        return;
    }
    const uint32_t first = campaign->starts[task];
    const uint32_t count = campaign->starts[task + 1] - first;
    const TwBattleDef *battles = campaign->battles + first;
    const TwBattleWorldDef def = {.isa = count == 1 ? TW_ISA_SCALAR : campaign->workshop.def.isa,
                                  .terrain = campaign->workshop.terrain,
                                  .rules = battles->rules,
                                  .battle = battles->battle,
                                  .tanks = battles->tanks,
                                  .test_every_tank = campaign->workshop.def.test_every_edge};
    TwBattleBatch heat;
    tw_battle_batch_init(&heat, &def, campaign->navmap, battles, count);
    for (uint32_t lane = 0; lane < count; lane++) {
        file_report(campaign, &heat, lane, first + lane); /* a lone team has won already */
    }
    while (play_step(campaign, &heat, first) > 0) {
        if (atomic_load_explicit(campaign->workshop.interrupted, memory_order_relaxed)) {
            atomic_store(&campaign->gave_up, true);
            break;
        }
    }
    tw_battle_batch_free(&heat);
}

static bool can_share_lanes(const void *battles, uint32_t index) {
    const TwBattleDef *b = (const TwBattleDef *)battles + index;
    const TwBattleDef *a = b - 1;
    for (uint32_t tank = 0; tank < a->tanks; tank++) {
        const TwEntry *one = &a->entries[tank];
        const TwEntry *other = &b->entries[tank];
        const bool genes = !one->crew.bot;
        if (one->team != other->team || genes != !other->crew.bot ||
            (genes && !tw_shape_equal(one->crew.shape, other->crew.shape))) {
            return false;
        }
    }
    return true;
}

bool tw_battles_play(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                     TwOutcome *outcomes, TwRecord *records) {
    const TwEngineResources workshop = tw_engine_resources(engine, battles->arena, &battles->rules);
    const TwPacking heats =
        tw_pack_lanes(battles, count, tw_battle_world_lanes(workshop.def.isa), can_share_lanes);
    TwNavmap *navmap = tw_navmap_create(battles->arena);
    Campaign campaign = {workshop, navmap, battles, heats.starts, outcomes, records, false};
    tw_pool_run(workshop.pool, play_heat, &campaign, heats.groups);
    tw_navmap_destroy(navmap);
    free(heats.starts);
    const bool done = !atomic_load(&campaign.gave_up);
    for (uint32_t battle = 0; done && battle < count; battle++) {
        *workshop.tank_steps += (uint64_t)outcomes[battle].steps * battles->tanks;
    }
    return done;
}
