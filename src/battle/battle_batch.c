#include "battle/battle_batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot.h"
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
                          entry->crew.bot ? (TwCrewRef){0} : entry->crew, pose, key);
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

static void start_bot(TwBattleLane *bout, uint32_t tank, const TwBot *bot,
                      const TwBattleRules *rules, uint64_t battle_key) {
    free(bout->bot_states[tank]);
    bout->bots[tank] = bot;
    bout->bot_states[tank] = bot && bot->decide ? tw_alloc(1, bot->state_size) : NULL;
    bout->listening[tank] = bot && bot->feels_waves;
    bout->has_bots |= bout->bot_states[tank] != NULL;
    bout->has_listener |= bout->listening[tank];
    if (bot && bot->start) {
        bot->start(bout->bot_states[tank], rules, tw_random_key(battle_key, TW_FOR_WHIMS, 0, tank));
    }
}

static void init_bout(TwBattleLane *bout, const TwBattleDef *battle) {

    bout->radios = tw_alloc(battle->tanks, sizeof *bout->radios);
    tw_ground_init(&bout->ground, &battle->battle.waves, battle->tanks);
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        start_bot(bout, tank, battle->entries[tank].crew.bot, &battle->battle, battle->key);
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
        for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
            free(bout->bot_states[tank]);
        }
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
    start_bot(bout, tank, &TW_BOT_IDLE, NULL, 0);
    bout->has_bots = bout->has_listener = false;
    for (uint32_t other = 0; other < heat->def.tanks; other++) {
        bout->has_listener |= bout->listening[other];
        bout->has_bots |= bout->bot_states[other] != NULL;
    }
}

/* Eyes set aside the tanks that are dead or in cover, which a newcomer is not. */
static void reopen_eyes(TwBattleLane *bout, uint32_t tanks) {
    bout->tracks = (TwTracks){0};
    for (uint32_t tank = 0; tank < tanks; tank++) {
        TwEyes *eyes = bout->bot_states[tank];
        if (eyes) {
            memset(eyes->unseen_until, 0, sizeof eyes->unseen_until);
        }
    }
}

void tw_battle_batch_enter(TwBattleBatch *heat, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key) {
    enter_tank(heat, 0, tank, entry, pose, key);
    start_bot(heat->bouts, tank, entry->crew.bot, &heat->def.battle, key);
    reopen_eyes(heat->bouts, heat->def.tanks);
    heat->helms[tank] = (TwOrdersOverride){0};
}

/* Points the situation at a tank, and returns its scripted crew if it has a living one. */
static const TwBot *turn_to(TwSituation *situation, const TwBattleLane *bout, uint32_t tank) {
    situation->tank = tank;
    situation->self = &bout->frame.fighters[tank];
    situation->radio = &bout->radios[situation->self->team];
    return situation->self->hits_left > 0 ? bout->bots[tank] : NULL;
}

void tw_battle_batch_decide(TwBattleBatch *heat, uint32_t lane) {
    TwBattleLane *bout = &heat->bouts[lane];
    TwOrdersOverride *helms = heat->helms + (size_t)lane * heat->def.tanks;
    TwSituation situation = {.rules = &heat->def.battle,
                             .navmap = heat->navmap,
                             .planner = heat->planner,
                             .frame = &bout->frame,
                             .tracks = &bout->tracks,
                             .ground = &bout->ground};

    if (bout->has_listener) {
        tw_ground_listen(&bout->ground, &bout->frame, bout->listening);
    }
    if (bout->has_bots) {
        tw_tracks_follow(&bout->tracks, &bout->frame);
    }
    for (uint32_t team = 0; team < heat->def.tanks; team++) {
        bout->radios[team].caller_count = 0;
    }
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        const TwBot *bot = turn_to(&situation, bout, tank);
        if (bot && bot->look) {
            bot->look(bout->bot_states[tank], &situation);
        }
    }
    for (uint32_t tank = 0; tank < heat->def.tanks; tank++) {
        const TwBot *bot = turn_to(&situation, bout, tank);
        if (bot && bot->reads_proximity) {
            tw_battle_world_read_proximity(heat->melee, lane, tank, situation.proximity);
        }
        if (bot && bot->decide) {
            helms[tank] =
                (TwOrdersOverride){true, true, bot->decide(bout->bot_states[tank], &situation)};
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
    if (bout->has_listener) {
        tw_ground_shake(&bout->ground, &bout->frame);
    }
    if (bout->outcome.ending == TW_ENDING_NOT_YET) {
        bout->outcome = tw_frame_outcome(&bout->frame, heat->def.battle.steps);
    }
}

void tw_battle_batch_crew_debug(const TwBattleBatch *heat, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *insight) {
    const TwBattleLane *bout = heat->bouts;
    *insight = (TwCrewDebug){.bot = bout->bots[tank]};
    tw_battle_world_read_tank(heat->melee, 0, tank, &insight->tank, insight->cues);
    insight->tank.pose = bout->frame.fighters[tank].pose;
    if (insight->bot && insight->bot->debug) {
        insight->bot->debug(bout->bot_states[tank], insight);
    } else if (!insight->bot) {
        insight->shape = crew->shape;
        if (crew->shape.neurons == TW_NEURONS_REFLEX) {
            insight->reflex = tw_reflex_debug(insight, tw_crew_ref(crew));
        }
    }
}
