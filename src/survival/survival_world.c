#include "survival/survival_world.h"

#include "bots/bot.h"
#include "sim/arena/plane.h"
#include "sim/arena/start.h"

#define SPARE_ROOM 6.0f /* that a newcomer gets beyond its need, if it can be found */

enum {
    TRIES = 48,
    /* The world counts steps in a float, so its clock goes round. */
    CLOCK_STEPS = 1 << 23,
};

static void set_clock(TwSurvivalWorld *world, const TwCrowd *crowd) {
    tw_battle_world_set_step(world->batch.world, (uint32_t)(crowd->steps % CLOCK_STEPS));
}

static void show_energy(TwSurvivalWorld *world, const TwCrowd *crowd, uint32_t slot) {
    tw_battle_world_set_energy(world->batch.world, slot,
                               crowd->slots[slot].energy / crowd->settings.survival.energy);
}

static void open_empty(TwSurvivalWorld *world, const TwCrowd *crowd) {
    const TwSettings *settings = &crowd->settings;
    TwBattleWorldDef def = {
        .isa = tw_isa_single(),
        .terrain = tw_terrain_cache_get(&world->terrains, &crowd->arena, &settings->rules),
        .rules = settings->rules,
        .battle = settings->battle,
        .tanks = tw_crowd_slots(crowd),
        .unarmed = !settings->survival.guns,
        .on_energy = true};
    const TwPose nowhere[TW_MAX_TANKS] = {0};
    TwEntry entries[TW_MAX_TANKS];
    for (uint32_t slot = 0; slot < def.tanks; slot++) {
        entries[slot] = (TwEntry){.team = slot, .crew.bot = &TW_BOT_IDLE};
    }
    const TwBattleDef battle = {
        .battle = def.battle, .tanks = def.tanks, .entries = entries, .poses = nowhere};
    tw_battle_batch_init(&world->batch, &def, world->navmap);
    tw_battle_batch_start(&world->batch, 0, &battle);
    for (uint32_t slot = 0; slot < def.tanks; slot++) {
        tw_battle_batch_remove(&world->batch, slot);
    }
}

static void populate(TwSurvivalWorld *world, const TwCrowd *crowd) {
    open_empty(world, crowd);
    set_clock(world, crowd);
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        const TwIndividual *individual = &crowd->slots[slot];
        if (individual->alive) {
            tw_survival_world_enter(world, crowd, slot, &individual->tank.pose);
            tw_battle_world_set_state(world->batch.world, slot, &individual->tank);
            show_energy(world, crowd, slot);
        }
    }
    tw_battle_batch_observe(&world->batch);
}

void tw_survival_world_init(TwSurvivalWorld *world, const TwCrowd *crowd) {
    *world = (TwSurvivalWorld){.navmap = tw_navmap_create(&crowd->arena)};
    populate(world, crowd);
}

void tw_survival_world_renew(TwSurvivalWorld *world, const TwCrowd *crowd) {
    tw_battle_batch_free(&world->batch);
    populate(world, crowd);
}

void tw_survival_world_free(TwSurvivalWorld *world) {
    tw_battle_batch_free(&world->batch);
    tw_navmap_destroy(world->navmap);
    tw_terrain_cache_free(&world->terrains);
}

static bool is_free(const TwSurvivalWorld *world, TwPoint point, float room) {
    const TwBattleFrame *frame = &world->batch.lanes->frame;
    for (const TwBattleTank *other = frame->tanks; other < frame->tanks + frame->tank_count;
         other++) {
        if (other->health > 0 &&
            tw_apart(point, tw_centre(other->pose)) < room + TW_START_CLEARANCE) {
            return false;
        }
    }
    return tw_arena_is_clear(&world->navmap->arena, point, room);
}

bool tw_survival_world_find_spot(const TwSurvivalWorld *world, TwRandom *random, TwPose *pose) {
    const TwArena *arena = &world->navmap->arena;
    for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
        const float room = TW_START_CLEARANCE + (attempt < TRIES / 2 ? SPARE_ROOM : 0.0f);
        const float x = tw_random_uniform(random, room, arena->width - room);
        const float y = tw_random_uniform(random, room, arena->height - room);
        if (is_free(world, (TwPoint){x, y}, room)) {
            const float heading = tw_random_uniform(random, (float)-TW_PI, (float)TW_PI);
            *pose = (TwPose){x, y, heading, heading};
            return true;
        }
    }
    return false;
}

void tw_survival_world_enter(TwSurvivalWorld *world, const TwCrowd *crowd, uint32_t slot,
                             const TwPose *pose) {
    const TwIndividual *individual = &crowd->slots[slot];
    TwEntry entry = {slot, tw_crew_ref(&individual->crew)};
    entry.crew.build = crowd->settings.build;
    tw_battle_batch_enter(&world->batch, slot, &entry, pose,
                          tw_crowd_key(crowd, individual->life.id));
    tw_battle_world_read(world->batch.world, 0, &world->batch.lanes->frame);
}

void tw_survival_world_leave(TwSurvivalWorld *world, uint32_t slot) {
    tw_battle_batch_remove(&world->batch, slot);
    world->orders[slot] = (TwOrders){0};
    tw_battle_world_read(world->batch.world, 0, &world->batch.lanes->frame);
}

static void count_hits(const TwBattleFrame *frame, uint32_t *hits) {
    TwEvent events[TW_MAX_EVENTS];
    const uint32_t count = tw_frame_events(frame, events);
    for (const TwEvent *event = events; event < events + count; event++) {
        if (event->kind == TW_EVENT_HIT) {
            hits[event->victim]++;
        }
    }
}

void tw_survival_world_step(TwSurvivalWorld *world, const TwCrowd *crowd, uint32_t *hits) {
    TwBattleBatch *batch = &world->batch;
    for (uint32_t slot = 0; slot < batch->def.tanks; slot++) {
        const TwIndividual *individual = &crowd->slots[slot];
        if (individual->alive) {
            show_energy(world, crowd, slot);
        }
        if (individual->alive && individual->life.origin == TW_ORIGIN_PLAYER) {
            tw_battle_world_order(batch->world, 0, slot,
                                  &(TwOrdersOverride){true, true, world->orders[slot]});
        }
    }
    tw_battle_batch_decide(batch);
    set_clock(world, crowd);
    tw_battle_batch_step(batch);
    count_hits(&world->batch.lanes->frame, hits);
}
