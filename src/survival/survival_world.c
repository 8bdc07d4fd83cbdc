#include "survival/survival_world.h"

#include "bots/bot.h"
#include "sim/arena/plane.h"
#include "sim/arena/start.h"

#define ELBOW_ROOM 6.0f /* that a newcomer gets beyond its need, if it can be found */

enum {
    TRIES = 48,
    /* The world counts steps in a float, so its clock goes round. */
    CLOCK_STEPS = 1 << 23,
};

static void set_clock(TwSurvivalWorld *habitat, const TwCrowd *crowd) {
    tw_battle_world_set_step(habitat->batch.world, (uint32_t)(crowd->steps % CLOCK_STEPS));
}

/* A network with battle senses reads its energy as its health. No tank runs out of hits, since a
 * step can bring no more than all the shells there are. */
static void show_energy(TwSurvivalWorld *habitat, const TwCrowd *crowd, uint32_t seat) {
    const float least = TW_MAX_TANKS * TW_MAX_SHELLS + 1;
    const float share = crowd->seats[seat].energy / crowd->settings.survival.energy;
    tw_battle_world_set_hits(habitat->batch.world, seat,
                             (uint32_t)tw_bounded(share * TW_MAX_HITS, least, TW_MAX_HITS));
}

static void open_empty(TwSurvivalWorld *habitat, const TwCrowd *crowd) {
    const TwSettings *settings = &crowd->settings;
    TwBattleWorldDef world = {
        .isa = TW_ISA_SCALAR,
        .terrain = tw_terrain_cache_get(&habitat->terrains, &crowd->arena, &settings->rules),
        .rules = settings->rules,
        .battle = settings->battle,
        .tanks = tw_crowd_seats(crowd),
        .unarmed = !settings->survival.guns};
    world.battle.hits = TW_MAX_HITS;
    const TwPose nowhere[TW_MAX_TANKS] = {0};
    TwEntry entries[TW_MAX_TANKS];
    for (uint32_t seat = 0; seat < world.tanks; seat++) {
        entries[seat] = (TwEntry){.team = seat, .crew.bot = &TW_BOT_IDLE};
    }
    const TwBattleDef battle = {
        .battle = world.battle, .tanks = world.tanks, .entries = entries, .poses = nowhere};
    tw_battle_batch_init(&habitat->batch, &world, habitat->navmap);
    tw_battle_batch_start(&habitat->batch, 0, &battle);
    for (uint32_t seat = 0; seat < world.tanks; seat++) {
        tw_battle_batch_remove(&habitat->batch, seat);
    }
}

static void populate(TwSurvivalWorld *habitat, const TwCrowd *crowd) {
    open_empty(habitat, crowd);
    set_clock(habitat, crowd);
    for (uint32_t seat = 0; seat < tw_crowd_seats(crowd); seat++) {
        const TwInhabitant *inhabitant = &crowd->seats[seat];
        if (inhabitant->alive) {
            tw_survival_world_enter(habitat, crowd, seat, &inhabitant->tank.pose);
            tw_battle_world_set_state(habitat->batch.world, seat, &inhabitant->tank);
            show_energy(habitat, crowd, seat);
        }
    }
    tw_battle_batch_observe(&habitat->batch);
}

void tw_survival_world_init(TwSurvivalWorld *habitat, const TwCrowd *crowd) {
    *habitat = (TwSurvivalWorld){.navmap = tw_navmap_create(&crowd->arena)};
    populate(habitat, crowd);
}

void tw_survival_world_renew(TwSurvivalWorld *habitat, const TwCrowd *crowd) {
    tw_battle_batch_free(&habitat->batch);
    populate(habitat, crowd);
}

void tw_survival_world_free(TwSurvivalWorld *habitat) {
    tw_battle_batch_free(&habitat->batch);
    tw_navmap_destroy(habitat->navmap);
    tw_terrain_cache_free(&habitat->terrains);
}

const TwBattleFrame *tw_survival_world_frame(const TwSurvivalWorld *habitat) {
    return &habitat->batch.lanes->frame;
}

static bool is_free(const TwSurvivalWorld *habitat, TwPoint point, float room) {
    const TwBattleFrame *frame = tw_survival_world_frame(habitat);
    for (const TwBattleTank *other = frame->fighters; other < frame->fighters + frame->tanks;
         other++) {
        if (other->hits_left > 0 &&
            tw_apart(point, tw_centre(other->pose)) < room + TW_START_CLEARANCE) {
            return false;
        }
    }
    return tw_arena_is_clear(&habitat->navmap->arena, point, room);
}

bool tw_survival_world_find_spot(const TwSurvivalWorld *habitat, TwRandom *random, TwPose *pose) {
    const TwArena *arena = &habitat->navmap->arena;
    for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
        const float room = TW_START_CLEARANCE + (attempt < TRIES / 2 ? ELBOW_ROOM : 0.0f);
        const float x = tw_random_uniform(random, room, arena->width - room);
        const float y = tw_random_uniform(random, room, arena->height - room);
        if (is_free(habitat, (TwPoint){x, y}, room)) {
            const float heading = tw_random_uniform(random, (float)-TW_PI, (float)TW_PI);
            *pose = (TwPose){x, y, heading, heading};
            return true;
        }
    }
    return false;
}

void tw_survival_world_enter(TwSurvivalWorld *habitat, const TwCrowd *crowd, uint32_t seat,
                             const TwPose *pose) {
    const TwInhabitant *inhabitant = &crowd->seats[seat];
    const TwEntry entry = (TwEntry){seat, tw_crew_ref(&inhabitant->crew)};
    tw_battle_batch_enter(&habitat->batch, seat, &entry, pose,
                          tw_crowd_key(crowd, inhabitant->life.id));
    tw_battle_world_read(habitat->batch.world, 0, &habitat->batch.lanes->frame);
}

void tw_survival_world_leave(TwSurvivalWorld *habitat, uint32_t seat) {
    tw_battle_batch_remove(&habitat->batch, seat);
    habitat->orders[seat] = (TwOrders){0};
    tw_battle_world_read(habitat->batch.world, 0, &habitat->batch.lanes->frame);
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

void tw_survival_world_step(TwSurvivalWorld *habitat, const TwCrowd *crowd, uint32_t *hits) {
    TwBattleBatch *batch = &habitat->batch;
    for (uint32_t seat = 0; seat < batch->def.tanks; seat++) {
        const TwInhabitant *inhabitant = &crowd->seats[seat];
        if (inhabitant->alive) {
            show_energy(habitat, crowd, seat);
        }
        if (inhabitant->alive && inhabitant->life.origin == TW_ORIGIN_PLAYER) {
            tw_battle_world_order(batch->world, 0, seat,
                                  &(TwOrdersOverride){true, true, habitat->orders[seat]});
        }
    }
    tw_battle_batch_decide(batch);
    set_clock(habitat, crowd);
    tw_battle_batch_step(batch);
    count_hits(tw_survival_world_frame(habitat), hits);
}
