#include "sim/world.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/arena/start.h"
#include "sim/kernel/kernel.h"

/* Clones share one. */
typedef struct SharedTerrain {
    TwTerrain terrain;
    atomic_uint users;
} SharedTerrain;

struct TwWorld {
    const TwKernel *kernel; /* of one lane */
    TwRules rules;
    const TwTerrain *terrain;
    SharedTerrain *shared; /* NULL if the terrain is borrowed */
    uint32_t steps_done;
    TwShape *shapes; /* one a tank */
    void *tanks;
};

TwWorld *tw_world_create(const TwArena *arena, const TwRules *rules, const TwCrewRef *crews,
                         uint64_t key) {
    return tw_world_create_on(NULL, arena, rules, crews, key);
}

TwWorld *tw_world_create_on(const TwTerrain *terrain, const TwArena *arena, const TwRules *rules,
                            const TwCrewRef *crews, uint64_t key) {
    assert(rules->tanks <= TW_MAX_TANKS);
    TwWorld *world = tw_alloc(1, sizeof *world);
    world->kernel = tw_kernel_for(tw_isa_single());
    world->rules = *rules;
    if (!terrain) {
        world->shared = tw_alloc(1, sizeof *world->shared);
        atomic_init(&world->shared->users, 1);
        tw_terrain_build(&world->shared->terrain, arena, rules, false, NULL);
    }
    world->terrain = terrain ? terrain : &world->shared->terrain;
    world->shapes = tw_alloc(rules->tanks, sizeof *world->shapes);
    world->tanks = tw_alloc(rules->tanks, world->kernel->tank_bytes);

    TwPose poses[TW_MAX_TANKS];
    tw_start_draw(arena, &world->terrain->floor, rules, key, poses);
    for (uint32_t index = 0; index < rules->tanks; index++) {
        world->kernel->start(world->tanks, 0, index, &poses[index], key);
        tw_world_set_crew(world, index, crews[index], NULL);
    }
    return world;
}

TwWorld *tw_world_clone(const TwWorld *world) {
    TwWorld *clone = tw_duplicate(world, 1, sizeof *world);
    if (clone->shared) {
        atomic_fetch_add(&clone->shared->users, 1);
    }
    clone->shapes = tw_duplicate(world->shapes, world->rules.tanks, sizeof *world->shapes);
    clone->tanks = tw_duplicate(world->tanks, world->rules.tanks, world->kernel->tank_bytes);
    return clone;
}

void tw_world_destroy(TwWorld *world) {
    if (!world) {
        return;
    }
    if (world->shared && atomic_fetch_sub(&world->shared->users, 1) == 1) {
        tw_terrain_free(&world->shared->terrain);
        free(world->shared);
    }
    free(world->shapes);
    free(world->tanks);
    free(world);
}

void tw_world_step(TwWorld *world, uint32_t steps) {
    const TwPlay play = {&world->rules, world->terrain, TW_PLAY_ALL, NULL, NULL, false};
    world->kernel->play(world->tanks, &play, world->steps_done, steps);
    world->steps_done += steps;
}

uint32_t tw_world_steps_done(const TwWorld *world) {
    return world->steps_done;
}

void tw_world_get_tank(const TwWorld *world, uint32_t index, TwTank *tank) {
    assert(index < world->rules.tanks);
    world->kernel->get(world->tanks, 0, index, tank);
}

void tw_world_set_tank(TwWorld *world, uint32_t index, const TwTank *tank) {
    assert(index < world->rules.tanks);
    world->kernel->set(world->tanks, 0, index, tank);
}

TwExternalController tw_world_controller(TwWorld *world, uint32_t index) {
    assert(index < world->rules.tanks);
    return (TwExternalController){world->kernel, &world->rules, world->tanks, NULL, index, 0, 1};
}

static void cut(TwNetwork *network, uint32_t inputs, uint32_t hidden) {
    for (uint32_t h = 0; h < network->hidden; h++) {
        for (uint32_t n = 0; n < network->inputs; n++) {
            if (inputs >> n & 1) {
                network->input_weight[h][n] = 0.0f;
            }
        }
        if (hidden >> h & 1) {
            for (uint32_t target = 0; target < network->hidden; target++) {
                network->hidden_weight[target][h] = 0.0f;
            }
            for (uint32_t m = 0; m < network->outputs; m++) {
                network->motor_weight[m][h] = 0.0f;
            }
        }
    }
}

void tw_world_set_crew(TwWorld *world, uint32_t index, TwCrewRef crew, const TwLesion *lesion) {
    if (!tw_shape_equal(&world->shapes[index], crew.shape)) {
        TwTank tank;
        tw_world_get_tank(world, index, &tank);
        memset(tank.neurons, 0, sizeof tank.neurons);
        tw_world_set_tank(world, index, &tank);
        world->shapes[index] = *crew.shape;
    }
    TwNetwork networks[TW_ROLES];
    tw_crew_decode(networks, crew);
    for (uint32_t role = 0; lesion && role < tw_shape_networks(crew.shape); role++) {
        cut(&networks[role], lesion->inputs[role], lesion->hidden[role]);
    }
    world->kernel->set_ranges(world->tanks, 0, index, tw_ranges_under(&world->rules, crew.ranges));
    world->kernel->load_networks(world->tanks, 0, index, crew.shape, networks);
}
