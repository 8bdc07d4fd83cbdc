#include "app/lab/generation_grid.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"

enum {
    MOST_TILES = 512,
    MOST_TANKS = 4096, /* on a page */
    MOST_RIDERS = 200, /* on one hull; the rest get another tile */
    STRIDE = 32,       /* tank-steps between looks at the clock */
};

static void clear_page(TwGenerationGrid *mosaic) {
    for (uint32_t i = 0; i < mosaic->ride_count; i++) {
        tw_world_destroy(mosaic->rides[i].world);
        free(mosaic->rides[i].poses);
    }
    free(mosaic->rides);
    free(mosaic->tiles);
    *mosaic = (TwGenerationGrid){.evolution = mosaic->evolution};
}

void tw_generation_grid_free(TwGenerationGrid *mosaic) {
    clear_page(mosaic);
    tw_evolution_free(&mosaic->evolution);
}

void tw_generation_grid_start(TwGenerationGrid *mosaic, const TwEvolution *evolution,
                              uint32_t first) {
    clear_page(mosaic);
    if (evolution) {
        tw_evolution_catch_up(&mosaic->evolution, evolution);
    }
    mosaic->total = tw_scored_fight_count(&mosaic->evolution);
    mosaic->first = first < mosaic->total ? first : 0;
    mosaic->rides = tw_alloc(MOST_TANKS, sizeof(TwRide));
    mosaic->tiles = tw_alloc(MOST_TILES, sizeof(TwTile));
}

static void step_ride(const TwGenerationGrid *mosaic, TwRide *ride, uint32_t steps) {
    tw_world_step(ride->world, steps);
    ride->score = (TwScore){0};
    for (uint32_t i = 0; i < mosaic->tanks; i++) {
        TwTank tank;
        tw_world_get_tank(ride->world, i, &tank);
        ride->poses[i] = tank.pose;
        ride->score.steering += tank.score.steering / (float)mosaic->tanks;
        ride->score.aiming += tank.score.aiming / (float)mosaic->tanks;
    }
}

/* Gunners rest during a lead-in, so each can take over a copy of the first one's world. */
static bool add_ride(TwGenerationGrid *mosaic) {
    TwScoredFight fight;
    const uint32_t index = mosaic->first + mosaic->ride_count;
    if (index == mosaic->total || (mosaic->ride_count + 1) * mosaic->tanks > MOST_TANKS) {
        return false;
    }
    tw_scored_fight(&mosaic->evolution, index, &fight);
    TwTile *tile = &mosaic->tiles[mosaic->tile_count > 0 ? mosaic->tile_count - 1 : 0];
    const bool shares = fight.scored == TW_WANT_AIMING && tile->scored == TW_WANT_AIMING &&
                        tile->key == fight.key && tile->ride_count < MOST_RIDERS;
    if (!shares && mosaic->tile_count == MOST_TILES) {
        return false;
    }
    TwWorld *world = NULL;
    if (shares) {
        world = tw_world_clone(mosaic->rides[tile->first_ride].world);
        for (uint32_t tank = 0; tank < fight.rules.tanks; tank++) {
            tw_world_set_crew(world, tank, fight.seats[tank], NULL);
        }
    } else {
        world = tw_world_create(fight.arena, &fight.rules, fight.seats, fight.key);
        tile = &mosaic->tiles[mosaic->tile_count++];
        *tile = (TwTile){mosaic->ride_count, 0, fight.key, fight.scored, fight.rules.lead_in,
                         fight.rules.steps};
    }
    tile->ride_count++;
    mosaic->arena = fight.arena;
    mosaic->tanks = fight.rules.tanks;
    mosaic->length = tile->steps > mosaic->length ? tile->steps : mosaic->length;
    TwRide *ride = &mosaic->rides[mosaic->ride_count++];
    *ride = (TwRide){.fight = index,
                     .tile = mosaic->tile_count - 1,
                     .world = world,
                     .poses = tw_alloc(mosaic->tanks, sizeof(TwPose)),
                     .places = {fight.places[0], fight.places[1]}};
    step_ride(mosaic, ride, 0);
    return true;
}

static uint32_t longest_stride(const TwGenerationGrid *mosaic) {
    return mosaic->tanks < STRIDE ? STRIDE / mosaic->tanks : 1;
}

/* Takes a stride towards a scored step, and says whether there was any way to go. */
static bool bring_on(const TwGenerationGrid *mosaic, TwRide *ride, uint32_t step) {
    const TwTile *tile = &mosaic->tiles[ride->tile];
    const uint32_t goal = tile->lead_in + (step < tile->steps ? step : tile->steps);
    const uint32_t left = goal - tw_world_steps_done(ride->world);
    if (left > 0) {
        step_ride(mosaic, ride, left < longest_stride(mosaic) ? left : longest_stride(mosaic));
    }
    return left > 0;
}

/* Says whether there is more to do. */
static bool work(TwGenerationGrid *mosaic) {
    if (!mosaic->ready) {
        const bool leading_in =
            mosaic->ride_count > 0 && bring_on(mosaic, &mosaic->rides[mosaic->ride_count - 1], 0);
        mosaic->ready = !leading_in && !add_ride(mosaic);
        return true;
    }
    if (mosaic->goal == mosaic->step) {
        const double wanted = fmax(floor(mosaic->owed), (double)mosaic->skip_to - mosaic->step);
        const double steps = fmin(wanted, longest_stride(mosaic));
        mosaic->owed = fmax(mosaic->owed - steps, 0);
        mosaic->goal = (uint32_t)fmin(mosaic->step + steps, mosaic->length);
        mosaic->cursor = 0;
        return mosaic->goal > mosaic->step;
    }
    bring_on(mosaic, &mosaic->rides[mosaic->cursor++], mosaic->goal);
    if (mosaic->cursor == mosaic->ride_count) {
        mosaic->step = mosaic->goal;
    }
    return true;
}

void tw_generation_grid_skip(TwGenerationGrid *mosaic, uint32_t steps) {
    mosaic->skip_to = (mosaic->skip_to > mosaic->goal ? mosaic->skip_to : mosaic->goal) + steps;
}

void tw_generation_grid_play(TwGenerationGrid *mosaic, double steps, double budget) {
    const double deadline = tw_clock_now() + budget;
    mosaic->owed = fmin(mosaic->owed, 1) + steps;
    while (work(mosaic) && tw_clock_now() < deadline) {
    }
}

const TwRide *tw_generation_grid_leader(const TwGenerationGrid *mosaic, const TwTile *tile) {
    const TwRide *rides = mosaic->rides + tile->first_ride;
    const TwRide *leader = rides;
    for (uint32_t i = 1; i < tile->ride_count; i++) {
        if (rides[i].score.aiming > leader->score.aiming) {
            leader = &rides[i];
        }
    }
    return leader;
}
