#include "sim/battle_world.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "sim/kernel/battle_kernel.h"

/* A tank on energy has this much armour, and never less health than one step's shells can take. */
#define ENERGY_GAUGE 1e6f

static void set_body(TwBattleWorld *world, uint32_t lane, uint32_t tank, TwBuild build) {
    TwBody body = tw_body_of(build, world->def.battle.hits, world->def.battle.reload);
    body.armour = world->def.on_energy ? ENERGY_GAUGE : body.armour;
    body.damage = world->def.on_energy ? 1.0f : body.damage;
    world->top_speed = body.speed > world->top_speed ? body.speed : world->top_speed;
    world->bodies[tank * world->kernel->lanes + lane] = body;
    world->kernel->battle->set_body(world, lane, tank, &body);
}

TwBattleWorld *tw_battle_world_create(const TwBattleWorldDef *def) {
    assert(def->tanks >= 1 && def->tanks <= TW_MAX_TANKS && def->battle.shells <= TW_MAX_SHELLS);
    const TwKernel *kernel = tw_kernel_for(def->isa);
    TwBattleWorld *world = tw_alloc(1, sizeof *world);
    *world =
        (TwBattleWorld){.def = *def,
                        .kernel = kernel,
                        .bodies = tw_alloc((size_t)def->tanks * kernel->lanes, sizeof(TwBody)),
                        .tanks = tw_alloc_aligned(def->tanks * kernel->tank_bytes),
                        .scene_hulls = tw_alloc_aligned(def->tanks * kernel->battle->hull_bytes),
                        .combats = tw_alloc_aligned(def->tanks * kernel->battle->combat_bytes)};
    for (uint32_t layer = 0; !def->on_energy && (layer == 0 || layer < def->terrain->layer_count);
         layer++) {
        world->zones[layer] = tw_zone_of(&def->battle, tw_terrain_floor(def->terrain, layer));
    }
    for (uint32_t lane = 0; lane < kernel->lanes; lane++) {
        tw_battle_world_set_layer(world, lane, 0);
        for (uint32_t tank = 0; tank < def->tanks; tank++) {
            set_body(world, lane, tank, (TwBuild){0});
        }
        tw_battle_world_clear(world, lane);
    }
    return world;
}

void tw_battle_world_destroy(TwBattleWorld *world) {
    if (world) {
        tw_free_aligned(world->tanks);
        tw_free_aligned(world->scene_hulls);
        tw_free_aligned(world->combats);
        free(world->bodies);
        free(world);
    }
}

uint32_t tw_battle_world_lanes(TwIsa isa) {
    return tw_kernel_for(isa)->lanes;
}

size_t tw_battle_world_tank_bytes(void) {
    const TwKernel *kernel = tw_kernel_for(TW_ISA_SCALAR);
    return kernel->tank_bytes + kernel->battle->combat_bytes;
}

void tw_battle_world_clear(TwBattleWorld *world, uint32_t lane) {
    for (uint32_t tank = 0; tank < world->def.tanks; tank++) {
        world->kernel->battle->remove(world, lane, tank);
    }
}

void tw_battle_world_begin(TwBattleWorld *world, uint32_t lane) {
    tw_battle_world_clear(world, lane); /* its senses have run on while it was empty */
    world->begun_at[lane] = world->step;
}

void tw_battle_world_resume(TwBattleWorld *world, uint32_t lane, uint32_t steps) {
    world->begun_at[lane] = world->step - steps;
    world->newcomers = true;
}

void tw_battle_world_set_layer(TwBattleWorld *world, uint32_t lane, uint32_t layer) {
    const TwZone *zone = &world->zones[layer];
    world->layers[lane] = layer;
    world->circles.x[lane] = zone->centre.x;
    world->circles.y[lane] = zone->centre.y;
    world->circles.radius[lane] = zone->radius;
    world->circles.closing[lane] = zone->closing;
}

bool tw_battle_world_admits(const TwBattleWorld *world, uint32_t tank, const TwShape *shape) {
    return world->kernel->battle->admits(world, tank, shape);
}

void tw_battle_world_enter(TwBattleWorld *world, uint32_t lane, uint32_t tank, uint32_t team,
                           TwCrewRef crew, bool reads_proximity, const TwPose *pose, uint64_t key) {
    assert(tank < world->def.tanks && team < world->def.tanks);
    const TwKernel *kernel = world->kernel;
    world->newcomers = true;
    kernel->start(world->tanks, lane, tank, pose, key);
    kernel->set_ranges(world->tanks, lane, tank, tw_ranges_under(&world->def.rules, crew.ranges));
    set_body(world, lane, tank, crew.build);
    if (crew.shape) {
        assert(tw_battle_world_admits(world, tank, crew.shape));
        TwNetwork networks[TW_ROLES];
        tw_crew_decode(networks, crew);
        kernel->load_networks(world->tanks, lane, tank, crew.shape, networks);
    }
    kernel->battle->enter(world, lane, tank, team, crew.shape != NULL,
                          crew.shape || reads_proximity ||
                              (kernel->lanes == 1 && !world->def.unwatched));
}

void tw_battle_world_order(TwBattleWorld *world, uint32_t lane, uint32_t tank,
                           const TwOrdersOverride *override) {
    const TwLaneView view = tw_battle_world_view(world, lane);
    const TwOrders *orders = &override->orders;
    if (override->drives) {
        tw_lane_drive(&view, tank, orders->left_motor, orders->right_motor);
    }
    if (override->shoots) {
        tw_lane_shoot(&view, tank, orders->turret_rate, orders->fire);
    }
}

void tw_battle_world_assist_scripts(TwBattleWorld *world) {
    world->kernel->battle->assist_scripts(world);
}

TwStepEvents tw_battle_world_step(TwBattleWorld *world) {
    world->step++;
    const TwStepEvents events = world->kernel->battle->step(world);
    world->newcomers = false;
    return events;
}

uint32_t tw_battle_world_steps_done(const TwBattleWorld *world, uint32_t lane) {
    return world->step - world->begun_at[lane];
}

void tw_battle_world_read(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame) {
    world->kernel->battle->read(world, lane, frame);
    tw_frame_complete(frame);
}

void tw_battle_world_read_one(const TwBattleWorld *world, uint32_t lane, uint32_t tank,
                              TwBattleTank *plain) {
    world->kernel->battle->read_one(world, lane, tank, plain);
}

void tw_battle_world_read_motion(const TwBattleWorld *world, TwLaneSet lanes,
                                 TwBattleFrame *const *frames) {
    world->kernel->battle->read_motion(world, lanes, frames);
}

void tw_battle_world_read_shells(const TwBattleWorld *world, uint32_t lane, TwBattleFrame *frame) {
    world->kernel->battle->read_shells(world, lane, frame);
}

TwLaneView tw_battle_world_view(const TwBattleWorld *world, uint32_t lane) {
    return world->kernel->battle->view(world, lane);
}

void tw_battle_world_read_tank(const TwBattleWorld *world, uint32_t lane, uint32_t tank,
                               TwTank *plain) {
    world->kernel->get(world->tanks, lane, tank, plain);
}

TwStyle tw_battle_world_style(const TwBattleWorld *world, uint32_t lane, uint32_t tank) {
    return world->kernel->battle->style(world, lane, tank);
}

TwHitTotals tw_battle_world_hits(const TwBattleWorld *world, uint32_t lane, uint32_t tank) {
    return world->kernel->battle->hits(world, lane, tank);
}

void tw_battle_world_remove(TwBattleWorld *world, uint32_t tank) {
    assert(world->kernel->lanes == 1 && tank < world->def.tanks);
    world->kernel->battle->remove(world, 0, tank);
}

void tw_battle_world_set_energy(TwBattleWorld *world, uint32_t tank, float share) {
    assert(world->def.on_energy);
    const float least = TW_MAX_TANKS * TW_MAX_SHELLS + 1;
    world->kernel->battle->set_health(
        world, tank, floorf(tw_bounded(share * ENERGY_GAUGE, least, ENERGY_GAUGE)));
}

void tw_battle_world_set_step(TwBattleWorld *world, uint32_t step) {
    world->step = step;
}

void tw_battle_world_get_state(const TwBattleWorld *world, uint32_t tank, TwTankState *state) {
    world->kernel->battle->get_state(world, tank, state);
}

void tw_battle_world_set_state(TwBattleWorld *world, uint32_t tank, const TwTankState *state) {
    assert(world->kernel->lanes == 1 && world->newcomers);
    world->kernel->battle->set_state(world, tank, state);
}
