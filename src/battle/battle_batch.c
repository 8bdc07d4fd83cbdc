#include "battle/battle_batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/reflex.h"
#include "sim/arena/deploy.h"

void tw_battle_batch_init(TwBattleBatch *batch, const TwBattleWorldDef *def,
                          const TwNavmap *navmap) {
    const uint32_t lane_count = tw_battle_world_lanes(def->isa);
    *batch = (TwBattleBatch){.def = *def,
                             .world = tw_battle_world_create(def),
                             .planner = navmap ? tw_planner_create(navmap) : NULL,
                             .lane_count = lane_count,
                             .lanes = tw_alloc(lane_count, sizeof *batch->lanes)};
    const TwGround ground = tw_ground(&def->battle.waves);
    for (uint32_t index = 0; index < lane_count; index++) {
        TwBattleLane *lane = &batch->lanes[index];
        lane->radios = tw_alloc(def->tanks, sizeof *lane->radios);
        lane->ground = ground;
        lane->situation = (TwSituation){.rules = &batch->def.battle,
                                        .navmap = navmap,
                                        .planner = batch->planner,
                                        .frame = &lane->frame,
                                        .tracks = &lane->tracks,
                                        .ground = &lane->ground,
                                        .lane = tw_battle_world_view(batch->world, index)};
    }
}

void tw_battle_batch_free(TwBattleBatch *batch) {
    for (TwBattleLane *lane = batch->lanes; lane < batch->lanes + batch->lane_count; lane++) {
        for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
            free(lane->bot_states[tank]);
        }
        free(lane->radios);
        tw_ground_free(&lane->ground);
    }
    free(batch->lanes);
    tw_planner_destroy(batch->planner);
    tw_battle_world_destroy(batch->world);
}

bool tw_battle_batch_admits(const TwBattleBatch *batch, const TwBattleDef *battle) {
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        const TwCrewRef *crew = &battle->entries[tank].crew;
        if (!crew->bot && !tw_battle_world_admits(batch->world, tank, crew->shape)) {
            return false;
        }
    }
    return true;
}

static void set_bot(TwBattleLane *lane, uint32_t tank, const TwBot *bot) {
    free(lane->bot_states[tank]);
    lane->bots[tank] = bot;
    lane->bot_states[tank] = bot && bot->decide ? tw_alloc(1, bot->state_size) : NULL;
}

static void enter_tank(TwBattleBatch *batch, uint32_t index, uint32_t tank, const TwEntry *entry,
                       const TwPose *pose, uint64_t key) {
    TwBattleLane *lane = &batch->lanes[index];
    const TwBot *bot = entry->crew.bot;
    tw_battle_world_enter(batch->world, index, tank, entry->team,
                          bot ? (TwCrewRef){0} : entry->crew, bot && bot->reads_proximity, pose,
                          key);
    set_bot(lane, tank, bot);
    if (bot && bot->start) {
        bot->start(lane->bot_states[tank], &batch->def.battle,
                   tw_random_key(key, TW_FOR_WHIMS, 0, tank));
    }
}

static void put_lane(TwLaneSet *set, uint32_t index, bool member) {
    *set = (*set & ~(1u << index)) | (TwLaneSet)member << index;
}

/* Notes which tanks of a lane have scripts, and what those need. */
static void list_scripts(TwBattleBatch *batch, uint32_t index) {
    TwBattleLane *lane = &batch->lanes[index];
    bool watches_shells = batch->lane_count == 1;
    lane->scripted_count = 0;
    lane->feels_waves = false;
    for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
        if (lane->bot_states[tank]) {
            lane->scripted[lane->scripted_count++] = (uint8_t)tank;
            lane->feels_waves |= lane->bots[tank]->feels_waves;
            watches_shells |= lane->bots[tank]->watches_shells;
        }
    }
    put_lane(&batch->scripted, index, lane->scripted_count > 0);
    put_lane(&batch->watching_shells, index, watches_shells);
}

static void observe(TwBattleBatch *batch, uint32_t index, bool in_full) {
    TwBattleLane *lane = &batch->lanes[index];
    (in_full ? tw_battle_world_read : tw_battle_world_read_motion)(batch->world, index,
                                                                   &lane->frame);
    if (lane->ground.count > 0) {
        tw_ground_spread(&lane->ground);
    }
    if (lane->feels_waves) {
        tw_ground_add_tracks(&lane->ground, &lane->frame);
    }
    if (lane->feels_waves && in_full) {
        tw_ground_add_blasts(&lane->ground, &lane->frame);
    }
}

static void draw_starts(const TwBattleDef *battle, TwPose *poses) {
    uint32_t teams[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        teams[tank] = battle->entries[tank].team;
    }
    tw_deploy(battle->arena, teams, battle->tanks, battle->side, battle->key, poses);
}

void tw_battle_batch_start(TwBattleBatch *batch, uint32_t index, const TwBattleDef *battle) {
    TwBattleLane *lane = &batch->lanes[index];
    TwPose drawn[TW_MAX_TANKS];
    if (!battle->poses) {
        draw_starts(battle, drawn);
    }
    tw_battle_world_begin(batch->world, index);
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        enter_tank(batch, index, tank, &battle->entries[tank],
                   battle->poses ? &battle->poses[tank] : &drawn[tank], battle->key);
    }
    for (uint32_t team = 0; team < battle->tanks; team++) {
        if (lane->radios[team].in_use) {
            lane->radios[team] = (TwRadio){0};
        }
    }
    lane->tracks = (TwTracks){0};
    lane->ground.count = 0;
    put_lane(&batch->busy, index, true);
    list_scripts(batch, index);
    observe(batch, index, true);
    lane->outcome = tw_frame_outcome(&lane->frame, batch->def.battle.steps);
}

void tw_battle_batch_stop(TwBattleBatch *batch, uint32_t index) {
    tw_battle_world_clear(batch->world, index);
    put_lane(&batch->busy, index, false);
}

/* Points the situation at a tank, and returns whether that lives. */
static bool turn_to(TwBattleLane *lane, uint32_t tank) {
    TwSituation *situation = &lane->situation;
    situation->tank = tank;
    situation->self = &lane->frame.fighters[tank];
    situation->radio = &lane->radios[situation->self->team];
    return situation->self->hits_left > 0;
}

static void decide(TwBattleBatch *batch, uint32_t index) {
    TwBattleLane *lane = &batch->lanes[index];
    const uint8_t *end = lane->scripted + lane->scripted_count;
    tw_tracks_follow(&lane->tracks, &lane->frame);
    for (const uint8_t *tank = lane->scripted; tank < end; tank++) {
        TwRadio *radio = &lane->radios[lane->frame.fighters[*tank].team];
        radio->in_use = true;
        radio->caller_count = 0;
    }
    for (const uint8_t *tank = lane->scripted; tank < end; tank++) {
        if (lane->bots[*tank]->look && turn_to(lane, *tank)) {
            lane->bots[*tank]->look(lane->bot_states[*tank], &lane->situation);
        }
    }
    for (const uint8_t *tank = lane->scripted; tank < end; tank++) {
        if (turn_to(lane, *tank)) {
            const TwOrdersOverride orders = {
                true, true, lane->bots[*tank]->decide(lane->bot_states[*tank], &lane->situation)};
            tw_battle_world_order(batch->world, index, *tank, &orders);
        }
    }
}

void tw_battle_batch_decide(TwBattleBatch *batch) {
    for (TwLaneSet left = batch->busy & batch->scripted; left != 0; left &= left - 1) {
        decide(batch, tw_first_lane(left));
    }
}

TwLaneSet tw_battle_batch_step(TwBattleBatch *batch) {
    const TwStepEvents events = tw_battle_world_step(batch->world);
    const TwLaneSet in_full =
        batch->watching_shells | events.endings | (events.bursts & batch->scripted);
    TwLaneSet ended = 0;
    for (TwLaneSet left = batch->busy & (batch->scripted | in_full); left != 0; left &= left - 1) {
        const uint32_t index = tw_first_lane(left);
        TwBattleLane *lane = &batch->lanes[index];
        observe(batch, index, in_full >> index & 1);
        if ((events.endings >> index & 1) && lane->outcome.ending == TW_ENDING_NOT_YET) {
            lane->outcome = tw_frame_outcome(&lane->frame, batch->def.battle.steps);
            put_lane(&ended, index, lane->outcome.ending != TW_ENDING_NOT_YET);
        } else if (lane->outcome.ending == TW_ENDING_NOT_YET) {
            lane->outcome.steps = lane->frame.step;
        }
    }
    return ended;
}

void tw_battle_batch_remove(TwBattleBatch *batch, uint32_t tank) {
    tw_battle_world_remove(batch->world, tank);
    set_bot(batch->lanes, tank, &TW_BOT_IDLE);
    list_scripts(batch, 0);
}

/* Eyes set aside the tanks that are dead or in cover, which a newcomer is not. */
static void reset_eyes(TwBattleLane *lane) {
    lane->tracks = (TwTracks){0};
    for (uint32_t i = 0; i < lane->scripted_count; i++) {
        TwEyes *eyes = lane->bot_states[lane->scripted[i]];
        memset(eyes->unseen_until, 0, sizeof eyes->unseen_until);
    }
}

void tw_battle_batch_enter(TwBattleBatch *batch, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key) {
    enter_tank(batch, 0, tank, entry, pose, key);
    list_scripts(batch, 0);
    reset_eyes(batch->lanes);
}

void tw_battle_batch_observe(TwBattleBatch *batch) {
    observe(batch, 0, true);
}

void tw_battle_batch_crew_debug(const TwBattleBatch *batch, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *debug) {
    const TwBattleLane *lane = batch->lanes;
    *debug = (TwCrewDebug){.bot = lane->bots[tank]};
    tw_battle_world_read_tank(batch->world, 0, tank, &debug->tank);
    debug->tank.pose = lane->frame.fighters[tank].pose;
    if (debug->bot && debug->bot->debug) {
        debug->bot->debug(lane->bot_states[tank], debug);
    } else if (!debug->bot) {
        debug->shape = crew->shape;
        if (crew->shape.neurons == TW_NEURONS_REFLEX) {
            debug->reflex = tw_reflex_debug(debug, tw_crew_ref(crew));
        }
    }
}

void tw_battle_batch_result(const TwBattleBatch *batch, uint32_t index, TwOutcome *outcome,
                            TwRecord *records) {
    const TwBattleLane *lane = &batch->lanes[index];
    *outcome = lane->outcome;
    for (uint32_t tank = 0; records && tank < lane->frame.tanks; tank++) {
        const TwBattleTank *own = &lane->frame.fighters[tank];
        TwTank plain;
        tw_battle_world_read_tank(batch->world, index, tank, &plain);
        records[tank] = (TwRecord){own->hits_left,
                                   own->shots,
                                   own->hits_dealt,
                                   own->kills,
                                   lane->bots[tank] ? (TwScore){0} : plain.score,
                                   own->hits_left > 0 ? outcome->steps : own->destroyed_at,
                                   tw_battle_world_style(batch->world, index, tank)};
    }
}
