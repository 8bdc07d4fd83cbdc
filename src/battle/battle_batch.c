#include "battle/battle_batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/reflex.h"
#include "sim/arena/deploy.h"

static void draw_starts(const TwBattleDef *battle, TwPose *poses) {
    uint32_t teams[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        teams[tank] = battle->entries[tank].team;
    }
    tw_deploy(battle->arena, teams, battle->tanks, battle->side, battle->key, poses);
}

static void enter_tank(TwBattleBatch *heat, uint32_t lane, uint32_t tank, const TwEntry *entry,
                       const TwPose *pose, uint64_t key) {
    tw_battle_world_enter(heat->melee, lane, tank, entry->team,
                          entry->kind == TW_CREW_GENES ? entry->seat : (TwCrewRef){0}, pose, key);
}

static void enter_tanks(TwBattleBatch *heat, uint32_t lane, const TwBattleDef *battle) {
    TwPose drawn[TW_MAX_TANKS];
    if (!battle->poses) {
        draw_starts(battle, drawn);
    }
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        enter_tank(heat, lane, tank, &battle->entries[tank],
                   battle->poses ? &battle->poses[tank] : &drawn[tank], battle->key);
    }
}

static void init_mind(TwBattleLane *bout, uint32_t tank, TwCrewKind kind,
                      const TwBattleRules *rules, uint64_t battle_key) {
    const uint64_t key = tw_random_key(battle_key, TW_FOR_WHIMS, 0, tank);
    bout->kinds[tank] = kind;
    if (kind == TW_CREW_VETERAN) {
        tw_veteran_init(&bout->minds[tank].veteran, rules, key);
        bout->has_minds = true;
    } else if (kind == TW_CREW_SCORPION) {
        tw_scorpion_init(&bout->minds[tank].scorpion, rules, key);
        bout->has_minds = bout->has_scorpion = true;
    }
}

static void init_bout(TwBattleLane *bout, const TwBattleDef *battle) {
    bout->minds = tw_alloc(battle->tanks, sizeof *bout->minds);
    bout->radios = tw_alloc(battle->tanks, sizeof *bout->radios);
    tw_ground_init(&bout->ground, &battle->battle.waves, battle->tanks);
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        init_mind(bout, tank, battle->entries[tank].kind, &battle->battle, battle->key);
    }
}

void tw_battle_batch_init(TwBattleBatch *heat, const TwBattleWorldDef *def, const TwNavmap *navmap,
                          const TwBattleDef *battles, uint32_t count) {
    const uint32_t lanes = tw_battle_world_lanes(def->isa);
    *heat = (TwBattleBatch){.def = *def,
                            .melee = tw_battle_world_create(def),
                            .navmap = navmap,
                            .planner = tw_planner_create(navmap),
                            .count = count,
                            .bouts = tw_alloc(count, sizeof *heat->bouts),
                            .helms = tw_alloc((size_t)lanes * def->tanks, sizeof *heat->helms)};
    for (uint32_t lane = 0; lane < lanes; lane++) {
        enter_tanks(heat, lane, &battles[lane < count ? lane : 0]); /* spare lanes repeat one */
    }
    for (uint32_t lane = 0; lane < count; lane++) {
        init_bout(&heat->bouts[lane], &battles[lane]);
        tw_battle_batch_observe(heat, lane);
    }
}

void tw_battle_batch_free(TwBattleBatch *heat) {
    for (TwBattleLane *bout = heat->bouts; bout < heat->bouts + heat->count; bout++) {
        free(bout->minds);
        free(bout->radios);
        tw_ground_free(&bout->ground);
    }
    free(heat->bouts);
    free(heat->helms);
    tw_planner_destroy(heat->planner);
    tw_battle_world_destroy(heat->melee);
}

void tw_battle_batch_remove(TwBattleBatch *heat, uint32_t tank) {
    TwBattleLane *bout = heat->bouts;
    tw_battle_world_remove(heat->melee, tank);
    bout->kinds[tank] = TW_CREW_IDLE;
    bout->has_minds = bout->has_scorpion = false;
    for (uint32_t other = 0; other < heat->def.tanks; other++) {
        bout->has_scorpion |= bout->kinds[other] == TW_CREW_SCORPION;
        bout->has_minds |= bout->has_scorpion || bout->kinds[other] == TW_CREW_VETERAN;
    }
}

/* Eyes set aside the tanks that are dead or in cover, which a newcomer is not. */
static void reopen_eyes(TwBattleLane *bout, uint32_t tanks) {
    bout->tracks = (TwTracks){0};
    for (uint32_t tank = 0; tank < tanks; tank++) {
        TwBotState *mind = &bout->minds[tank];
        if (bout->kinds[tank] == TW_CREW_VETERAN || bout->kinds[tank] == TW_CREW_SCORPION) {
            TwEyes *eyes =
                bout->kinds[tank] == TW_CREW_VETERAN ? &mind->veteran.eyes : &mind->scorpion.eyes;
            memset(eyes->unseen_until, 0, sizeof eyes->unseen_until);
        }
    }
}

void tw_battle_batch_enter(TwBattleBatch *heat, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key) {
    enter_tank(heat, 0, tank, entry, pose, key);
    init_mind(heat->bouts, tank, entry->kind, &heat->def.battle, key);
    reopen_eyes(heat->bouts, heat->def.tanks);
    heat->helms[tank] = (TwOrdersOverride){0};
}

/* Points the situation at a tank, and says whether that has a living crew of this kind. */
static bool turn_to(TwSituation *situation, const TwBattleLane *bout, uint32_t tank,
                    TwCrewKind kind) {
    situation->tank = tank;
    situation->self = &bout->frame.fighters[tank];
    return bout->kinds[tank] == kind && situation->self->hits_left > 0;
}

void tw_battle_batch_decide(TwBattleBatch *heat, uint32_t lane) {
    TwBattleLane *bout = &heat->bouts[lane];
    TwOrdersOverride *helms = heat->helms + (size_t)lane * heat->def.tanks;
    TwSituation situation = {.rules = &heat->def.battle,
                             .navmap = heat->navmap,
                             .planner = heat->planner,
                             .frame = &bout->frame,
                             .tracks = &bout->tracks};
    TwPoint sightings[TW_MAX_TANKS];
    if (bout->has_scorpion) {
        tw_ground_listen(&bout->ground, &bout->frame, bout->kinds);
    }
    if (bout->has_minds) {
        tw_tracks_follow(&bout->tracks, &bout->frame);
    }
    for (uint32_t team = 0; team < heat->def.tanks; team++) {
        bout->radios[team].caller_count = 0;
    }
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        if (turn_to(&situation, bout, tank, TW_CREW_VETERAN)) {
            TwVeteran *veteran = &bout->minds[tank].veteran;
            tw_veteran_look(veteran, &situation, &bout->radios[situation.self->team]);
            sightings[tank] = veteran->suspicion;
        }
    }
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        TwBotState *mind = &bout->minds[tank];
        if (turn_to(&situation, bout, tank, TW_CREW_VETERAN)) {
            TwRadio *radio = &bout->radios[situation.self->team];
            helms[tank] = (TwOrdersOverride){
                true, true, tw_veteran_decide(&mind->veteran, &situation, radio, sightings)};
        } else if (turn_to(&situation, bout, tank, TW_CREW_SCORPION)) {
            tw_battle_world_read_proximity(heat->melee, lane, tank, situation.proximity);
            helms[tank] = (TwOrdersOverride){
                true, true, tw_scorpion_decide(&mind->scorpion, &situation, &bout->ground)};
        }
    }
}

bool tw_battle_batch_step(TwBattleBatch *heat) {
    const bool losses = tw_battle_world_step(heat->melee, heat->helms);
    return ++heat->steps_done >= heat->def.battle.steps || losses;
}

void tw_battle_batch_observe(TwBattleBatch *heat, uint32_t lane) {
    TwBattleLane *bout = &heat->bouts[lane];
    tw_battle_world_read(heat->melee, lane, &bout->frame);
    tw_ground_spread(&bout->ground);
    if (bout->has_scorpion) {
        tw_ground_shake(&bout->ground, &bout->frame);
    }
    if (bout->outcome.ending == TW_ENDING_NOT_YET) {
        bout->outcome = tw_frame_outcome(&bout->frame, heat->def.battle.steps);
    }
}

void tw_battle_batch_crew_debug(const TwBattleBatch *heat, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *insight) {
    const TwBattleLane *bout = heat->bouts;
    *insight = (TwCrewDebug){.kind = bout->kinds[tank]};
    tw_battle_world_read_tank(heat->melee, 0, tank, &insight->tank, insight->cues);
    insight->tank.pose = bout->frame.fighters[tank].pose;
    if (insight->kind == TW_CREW_VETERAN) {
        insight->veteran = bout->minds[tank].veteran.shown;
    } else if (insight->kind == TW_CREW_SCORPION) {
        insight->scorpion = tw_scorpion_debug(&bout->minds[tank].scorpion, &insight->tank.pose);
    } else if (insight->kind == TW_CREW_GENES) {
        insight->shape = crew->shape;
        if (crew->shape.neurons == TW_NEURONS_REFLEX) {
            insight->reflex = tw_reflex_debug(insight, tw_crew_ref(crew));
        }
    }
}
