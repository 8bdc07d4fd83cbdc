/* The fights that one generation was scored on, played again side by side. The work is done a
 * little in each frame, so a large generation runs slowly rather than holding up the window. */
#ifndef TW_APP_LAB_GENERATION_GRID_H
#define TW_APP_LAB_GENERATION_GRID_H

#include "evolve/scored_fights.h"
#include "sim/world.h"

/* One fight of the lineup. */
typedef struct TwRide {
    uint32_t fight;
    uint32_t tile;
    TwWorld *world;
    TwPose *poses;      /* one a tank */
    TwScore score;      /* the mean over its tanks */
    uint32_t places[2]; /* of whoever is scored in the first two tanks */
} TwRide;

/* One arena on screen. Gunners who shared a recording are the rides of one tile. */
typedef struct TwTile {
    uint32_t first_ride, ride_count;
    uint64_t key;
    TwWanted scored;
    uint32_t lead_in, steps;
} TwTile;

/* Start from {0}. It holds a page: the fights from `first` on, as many as it can. */
typedef struct TwGenerationGrid {
    TwEvolution evolution; /* its own copy */
    const TwArena *arena;
    uint32_t tanks;
    uint32_t first, total;
    TwRide *rides;
    TwTile *tiles;
    uint32_t ride_count, tile_count;
    bool ready;
    uint32_t step, length; /* scored steps; a lead-in is played before the page is ready */
    uint32_t goal, cursor; /* rides before the cursor have reached the goal */
    uint32_t skip_to;      /* a step that it must reach, however long that takes */
    double owed;           /* steps of play, which are let go if it cannot keep up */
} TwGenerationGrid;

/* Takes up the latest generation of `evolution`, which must always be the same run. NULL keeps the
 * generation that it has. */
void tw_generation_grid_start(TwGenerationGrid *mosaic, const TwEvolution *evolution,
                              uint32_t first);
void tw_generation_grid_free(TwGenerationGrid *mosaic);

void tw_generation_grid_skip(TwGenerationGrid *mosaic, uint32_t steps);

/* Works for about `budget` seconds at most. */
void tw_generation_grid_play(TwGenerationGrid *mosaic, double steps, double budget);

/* The ride of a tile with the highest aiming score so far. */
const TwRide *tw_generation_grid_leader(const TwGenerationGrid *mosaic, const TwTile *tile);

#endif
