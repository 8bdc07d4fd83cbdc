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
                             .lane_count = lane_count,
                             .lanes = tw_alloc(lane_count, sizeof *batch->lanes)};
    batch->seats = (TwSeats){tw_battle_world_controller(batch->world, 0), .tank_count = def->tanks};
    const TwWaveField ground = tw_wave_field(&def->battle);
    for (uint32_t index = 0; index < lane_count; index++) {
        TwBattleLane *lane = &batch->lanes[index];
        lane->team_states = tw_alloc(def->tanks, sizeof *lane->team_states);
        lane->ground = ground;
        lane->scripts = tw_alloc(def->tanks, sizeof *lane->scripts);
        batch->frames[index] = &lane->frame;
        tw_battle_batch_set_layer(batch, index, 0, navmap);
    }
}

void tw_battle_batch_free(TwBattleBatch *batch) {
    for (TwBattleLane *lane = batch->lanes; lane < batch->lanes + batch->lane_count; lane++) {
        for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
            free(lane->bot_states[tank]);
        }
        free(lane->scripts);
        free(lane->team_states);
        tw_waves_free(&lane->ground);
    }
    tw_seats_free(&batch->seats);
    free(batch->lanes);
    for (uint32_t layer = 0; layer < TW_MAX_LAYERS; layer++) {
        tw_planner_destroy(batch->planners[layer]);
    }
    tw_battle_world_destroy(batch->world);
}

void tw_battle_batch_set_layer(TwBattleBatch *batch, uint32_t index, uint32_t layer,
                               const TwNavmap *navmap) {
    batch->lanes[index].layer = layer;
    batch->navmaps[layer] = navmap;
    if (navmap && !batch->planners[layer]) {
        batch->planners[layer] = tw_planner_create(navmap);
    }
    tw_battle_world_set_layer(batch->world, index, layer);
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
    if (bot && bot == lane->bots[tank] && bot->decide) {
        memset(lane->bot_states[tank], 0, bot->state_size);
        return;
    }
    free(lane->bot_states[tank]);
    lane->bots[tank] = bot;
    lane->bot_states[tank] = bot && bot->decide ? tw_alloc(1, bot->state_size) : NULL;
}

static void enter_tank(TwBattleBatch *batch, uint32_t index, uint32_t tank, const TwEntry *entry,
                       const TwPose *pose, uint64_t key) {
    TwBattleLane *lane = &batch->lanes[index];
    const TwBot *bot = entry->crew.bot;
    tw_battle_world_enter(batch->world, index, tank, entry->team,
                          bot ? (TwCrewRef){.build = entry->crew.build} : entry->crew,
                          bot && bot->reads_proximity, pose, key);
    set_bot(lane, tank, bot);
    tw_seats_enter(&batch->seats, index, tank, entry->crew.policy);
    lane->teams[tank] = (uint8_t)entry->team;
    if (bot && bot->start) {
        bot->start(lane->bot_states[tank], &batch->def.battle,
                   tw_random_key(key, TW_FOR_CHOICES, 0, tank));
    }
}

static void put_lane(TwLaneSet *set, uint32_t index, bool member) {
    *set = (*set & ~(1u << index)) | (TwLaneSet)member << index;
}

static TwSituation situation_of(TwBattleBatch *batch, uint32_t index, uint32_t tank) {
    TwBattleLane *lane = &batch->lanes[index];
    return (TwSituation){.rules = &batch->def.battle,
                         .navmap = batch->navmaps[lane->layer],
                         .planner = batch->planners[lane->layer],
                         .frame = &lane->frame,
                         .odometry = &lane->odometry,
                         .ground = &lane->ground,
                         .team_state = &lane->team_states[lane->teams[tank]],
                         .tank = tank,
                         .self = &lane->frame.tanks[tank],
                         .lane = tw_battle_world_view(batch->world, index)};
}

/* Notes which tanks of a lane have scripts, and what those need. */
static void list_scripts(TwBattleBatch *batch, uint32_t index) {
    TwBattleLane *lane = &batch->lanes[index];
    bool watches_shells = false;
    bool feels_waves = false;
    lane->script_count = 0;
    for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
        const TwBot *bot = lane->bots[tank];
        if (lane->bot_states[tank]) {
            lane->scripts[lane->script_count++] =
                (TwScript){bot, lane->bot_states[tank], situation_of(batch, index, tank)};
            lane->team_states[lane->teams[tank]].in_use = true;
            feels_waves |= bot->feels_waves;
            watches_shells |= bot->watches_shells;
        }
    }
    put_lane(&batch->scripted, index, lane->script_count > 0);
    put_lane(&batch->watching_shells, index, watches_shells);
    put_lane(&batch->feeling_waves, index, feels_waves);
}

/* After the frame has been read: `in_full`, or only its motion. */
static void update_waves(TwBattleBatch *batch, uint32_t index, bool in_full) {
    TwBattleLane *lane = &batch->lanes[index];
    tw_waves_spread(&lane->ground);
    if (batch->feeling_waves >> index & 1) {
        tw_waves_add_tracks(&lane->ground, &lane->frame);
        if (in_full) {
            tw_waves_add_blasts(&lane->ground, &lane->frame);
        }
    }
}

static void observe(TwBattleBatch *batch, uint32_t index) {
    tw_battle_world_read(batch->world, index, batch->frames[index]);
    update_waves(batch, index, true);
}

static void draw_starts(const TwBattleBatch *batch, uint32_t layer, const TwBattleDef *battle,
                        TwPose *poses) {
    uint32_t teams[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        teams[tank] = battle->entries[tank].team;
    }
    tw_deploy(&(TwDeployDef){battle->arena, tw_terrain_floor(batch->def.terrain, layer),
                             batch->def.rules.fair_starts, battle->tanks, teams, battle->side,
                             battle->key},
              poses);
}

void tw_battle_batch_start(TwBattleBatch *batch, uint32_t index, const TwBattleDef *battle) {
    TwBattleLane *lane = &batch->lanes[index];
    TwPose drawn[TW_MAX_TANKS];
    if (!battle->poses) {
        draw_starts(batch, lane->layer, battle, drawn);
    }
    tw_battle_world_begin(batch->world, index);
    for (uint32_t tank = 0; tank < battle->tanks; tank++) {
        enter_tank(batch, index, tank, &battle->entries[tank],
                   battle->poses ? &battle->poses[tank] : &drawn[tank], battle->key);
    }
    for (uint32_t team = 0; team < battle->tanks; team++) {
        if (lane->team_states[team].in_use) {
            lane->team_states[team] = (TwTeamState){0};
        }
    }
    lane->odometry = (TwOdometry){0};
    lane->ground.count = lane->ground.unspent = 0;
    put_lane(&batch->busy, index, true);
    put_lane(&batch->seats.playing, index, true);
    list_scripts(batch, index);
    observe(batch, index);
    lane->outcome = tw_frame_outcome(&lane->frame, batch->def.battle.steps);
}

void tw_battle_batch_reserve(TwBattleBatch *batch) {
    for (uint32_t layer = 0; layer < TW_MAX_LAYERS; layer++) {
        if (batch->planners[layer]) {
            tw_planner_reserve(batch->planners[layer]);
        }
    }
    for (TwLaneSet left = batch->feeling_waves; left != 0; left &= left - 1) {
        TwBattleLane *lane = &batch->lanes[tw_first_lane(left)];
        uint32_t quickest = UINT32_MAX;
        for (uint32_t tank = 0; tank < batch->def.tanks; tank++) {
            const uint32_t reload = lane->frame.tanks[tank].body.reload;
            quickest = reload < quickest ? reload : quickest;
        }
        tw_waves_reserve(&lane->ground, batch->def.tanks, quickest);
    }
}

void tw_battle_batch_stop(TwBattleBatch *batch, uint32_t index) {
    tw_battle_world_clear(batch->world, index);
    put_lane(&batch->busy, index, false);
    put_lane(&batch->seats.playing, index, false);
}

static void look(TwBattleLane *lane) {
    const TwScript *end = lane->scripts + lane->script_count;
    if (lane->frame.tank_count != 2) {
        tw_odometry_update(&lane->odometry, &lane->frame);
    }
    for (const TwScript *script = lane->scripts; script < end; script++) {
        script->situation.team_state->caller_count = 0;
    }
    for (const TwScript *script = lane->scripts; script < end; script++) {
        if (script->bot->look && script->situation.self->health > 0) {
            script->bot->look(script->state, &script->situation);
        }
    }
}

static void decide(const TwBattleLane *lane) {
    const TwScript *end = lane->scripts + lane->script_count;
    for (const TwScript *script = lane->scripts; script < end; script++) {
        const TwSituation *situation = &script->situation;
        if (situation->self->health > 0) {
            const TwOrders orders = script->bot->decide(script->state, situation);
            tw_lane_drive(&situation->lane, situation->tank, orders.left_motor, orders.right_motor);
            tw_lane_shoot(&situation->lane, situation->tank, orders.turret_rate, orders.fire);
        }
    }
}

void tw_battle_batch_decide(TwBattleBatch *batch) {
    const TwLaneSet lanes = batch->busy & batch->scripted;
    for (TwLaneSet left = lanes; left != 0; left &= left - 1) {
        look(&batch->lanes[tw_first_lane(left)]);
    }
    if (lanes != 0) {
        tw_battle_world_assist_scripts(batch->world);
    }
    for (TwLaneSet left = lanes; left != 0; left &= left - 1) {
        decide(&batch->lanes[tw_first_lane(left)]);
    }
}

TwLaneSet tw_battle_batch_step(TwBattleBatch *batch) {
    const TwStepEvents events = tw_battle_world_step(batch->world);
    const TwLaneSet in_full =
        batch->lane_count == 1 && !batch->def.unwatched
            ? batch->busy
            : batch->busy & (events.endings | (events.bursts & batch->scripted));
    const TwLaneSet in_part = batch->busy & batch->scripted & ~in_full;
    if (in_part != 0) {
        tw_battle_world_read_motion(batch->world, in_part, batch->frames);
    }
    for (TwLaneSet left = in_part & batch->watching_shells; left != 0; left &= left - 1) {
        tw_battle_world_read_shells(batch->world, tw_first_lane(left),
                                    batch->frames[tw_first_lane(left)]);
    }
    for (TwLaneSet left = in_part & batch->feeling_waves; left != 0; left &= left - 1) {
        update_waves(batch, tw_first_lane(left), false);
    }
    TwLaneSet ended = 0;
    for (TwLaneSet left = in_full; left != 0; left &= left - 1) {
        const uint32_t index = tw_first_lane(left);
        TwBattleLane *lane = &batch->lanes[index];
        observe(batch, index);
        if ((events.endings >> index & 1) && lane->outcome.ending == TW_ENDING_NOT_YET) {
            lane->outcome = tw_frame_outcome(&lane->frame, batch->def.battle.steps);
            put_lane(&ended, index, lane->outcome.ending != TW_ENDING_NOT_YET);
        } else if (lane->outcome.ending == TW_ENDING_NOT_YET) {
            lane->outcome.steps = lane->frame.step;
        }
    }
    batch->seats.playing &= ~ended;
    return ended;
}

void tw_battle_batch_code_lane(TwBattleBatch *batch, uint32_t index, TwCodec *codec) {
    TwBattleLane *lane = &batch->lanes[index];
    const uint32_t steps = tw_seats_code_lane(&batch->seats, index, codec);
    tw_code_bytes(codec, &lane->outcome, sizeof lane->outcome);
    for (uint32_t i = 0; i < lane->script_count; i++) {
        tw_code_bytes(codec, lane->scripts[i].state, lane->scripts[i].bot->state_size);
    }
    for (uint32_t team = 0; team < batch->def.tanks; team++) {
        if (lane->team_states[team].in_use) {
            tw_code_bytes(codec, &lane->team_states[team], sizeof(TwTeamState));
        }
    }
    const size_t fours = (batch->def.tanks + 3) / 4;
    tw_code_bytes(codec, lane->odometry.centres, fours * sizeof *lane->odometry.centres);
    tw_code_bytes(codec, lane->odometry.odometers, fours * sizeof *lane->odometry.odometers);
    tw_waves_code(&lane->ground, codec);
    if (!codec->out) {
        tw_battle_world_resume(batch->world, index, steps);
        tw_battle_world_read(batch->world, index, &lane->frame);
    }
}

uint32_t tw_battle_batch_layout(void) {
    /* Their bytes tell the order of bytes too. */
    const uint64_t sizes[] = {tw_battle_world_tank_bytes(), sizeof(TwOutcome), sizeof(TwTeamState),
                              sizeof(TwWaveBlock)};
    return tw_checksum(sizes, sizeof sizes);
}

void tw_battle_batch_remove(TwBattleBatch *batch, uint32_t tank) {
    tw_battle_world_remove(batch->world, tank);
    set_bot(batch->lanes, tank, &TW_BOT_IDLE);
    list_scripts(batch, 0);
}

static void announce_newcomer(TwBattleLane *lane) {
    const TwScript *end = lane->scripts + lane->script_count;
    lane->odometry = (TwOdometry){0};
    for (const TwScript *script = lane->scripts; script < end; script++) {
        if (script->bot->notice_newcomer) {
            script->bot->notice_newcomer(script->state);
        }
    }
}

void tw_battle_batch_enter(TwBattleBatch *batch, uint32_t tank, const TwEntry *entry,
                           const TwPose *pose, uint64_t key) {
    enter_tank(batch, 0, tank, entry, pose, key);
    list_scripts(batch, 0);
    announce_newcomer(batch->lanes);
}

void tw_battle_batch_observe(TwBattleBatch *batch) {
    observe(batch, 0);
}

void tw_battle_batch_crew_debug(const TwBattleBatch *batch, uint32_t tank, const TwCrew *crew,
                                TwCrewDebug *debug) {
    const TwBattleLane *lane = batch->lanes;
    *debug = (TwCrewDebug){.bot = lane->bots[tank]};
    tw_battle_world_read_tank(batch->world, 0, tank, &debug->tank);
    debug->tank.pose = lane->frame.tanks[tank].pose;
    if (debug->bot && debug->bot->debug) {
        debug->bot->debug(lane->bot_states[tank], &batch->def.battle, debug->tank.pose,
                          &debug->script);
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
    for (uint32_t tank = 0; records && tank < lane->frame.tank_count; tank++) {
        const TwBattleTank *own = &lane->frame.tanks[tank];
        TwTank plain;
        tw_battle_world_read_tank(batch->world, index, tank, &plain);
        records[tank] = (TwRecord){own->body.armour,
                                   own->health,
                                   own->damage_dealt,
                                   own->damage_taken,
                                   own->shots,
                                   own->hits_dealt,
                                   own->kills,
                                   lane->bots[tank] ? (TwScore){0} : plain.score,
                                   own->health > 0 ? outcome->steps : own->destroyed_at,
                                   tw_battle_world_style(batch->world, index, tank),
                                   tw_battle_world_hits(batch->world, index, tank),
                                   own->held};
    }
}
