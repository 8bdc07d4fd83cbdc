/* The playback of the fights that one generation was scored on, side by side. The work is done a
 * little in each frame, so a large generation runs slowly rather than holding up the window. */
#ifndef TW_APP_LAB_GENERATION_GRID_H
#define TW_APP_LAB_GENERATION_GRID_H

#include "app/playback/playback.h"
#include "sim/world.h"

typedef struct TwGridFight {
    uint32_t index; /* among the scored fights */
    uint32_t tile;
    TwWorld *world;
    TwPose *poses;      /* one a tank */
    TwScore score;      /* the mean over its tanks */
    uint32_t places[2]; /* of whoever is scored in the first two tanks */
} TwGridFight;

/* One arena on screen. Gunners who shared a recording are the fights of one tile. */
typedef struct TwTile {
    uint32_t first_fight, fight_count;
    uint64_t key;
    TwWanted scored;
    uint32_t lead_in, steps;
} TwTile;

/* Start from {0}. It holds a page: the fights from `first` on, as many as it can. */
typedef struct TwGenerationGrid {
    TwPlayback playback; /* of scored steps, which draws one tile. `last` is -1 during lead-ins. */
    TwEvolution evolution; /* its own copy */
    uint32_t tanks;
    uint32_t first, total;
    TwGridFight *fights;
    TwTile *tiles;
    uint32_t fight_count, tile_count;
    uint32_t tile;         /* that the playback draws */
    uint32_t goal, cursor; /* fights before the cursor have reached the goal */
} TwGenerationGrid;

/* Takes up the latest generation of `evolution`, which must always be the same run. NULL keeps the
 * generation that it has. */
void tw_generation_grid_start(TwGenerationGrid *grid, const TwEvolution *evolution, uint32_t first);
void tw_generation_grid_free(TwGenerationGrid *grid);

void tw_generation_grid_draw(const TwGenerationGrid *grid, const TwTile *tile,
                             const TwSurface *surface, bool walls);

/* The fight of a tile with the highest aiming score so far. */
const TwGridFight *tw_generation_grid_leader(const TwGenerationGrid *grid, const TwTile *tile);

#endif
