/* What scripted crews know of an arena: where a tank fits, what hides what, and places to patrol.
 * It does not change once built, so threads can share one. */
#ifndef TW_BOTS_NAVMAP_H
#define TW_BOTS_NAVMAP_H

#include "bots/vec4.h"

/* A tank can pass a point that is this far from the walls, and turn there if the second. */
#define TW_TIGHT_FIT 2.9f
#define TW_LOOSE_FIT 5.0f

#define TW_NO_EDGE UINT16_MAX

enum {
    TW_NAVMAP_BANDS = 64,
    TW_PATROL_SPACING = 24,
    TW_MAX_PATROL_POINTS =
        (TW_ARENA_MAX_SIDE / TW_PATROL_SPACING + 1) * (TW_ARENA_MAX_SIDE / TW_PATROL_SPACING + 1),
};

typedef struct TwWallSet {
    uint64_t bits[(TW_ARENA_MAX_WALLS + 63) / 64];
} TwWallSet;

typedef struct TwNavmap {
    TwArena arena;
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    TwVec4Edges *quads; /* each wall's edges in fours, filled up with edges of no length */
    uint16_t first_quads[TW_ARENA_MAX_WALLS + 1];
    TwVec4 band_scales; /* bands in a unit of x, y, x and y */
    /* For x and for y, and each band: the walls that begin no later, and that end no earlier. */
    TwWallSet begun[2][TW_NAVMAP_BANDS], unended[2][TW_NAVMAP_BANDS];
    /* A grid of square cells, whose outermost ones never have room. */
    float side, scale; /* of a cell, and 1 over that */
    uint32_t columns, rows;
    float *room;       /* from a cell's middle to the nearest wall, up to TW_LOOSE_FIT */
    uint32_t *regions; /* the same for cells that a tank can drive between; 0 where none fits */
    uint32_t patrol_count;
    TwPoint *patrol_points; /* roomy places, spread over every region */
} TwNavmap;

TwNavmap *tw_navmap_create(const TwArena *arena);
void tw_navmap_destroy(TwNavmap *navmap);

uint32_t tw_navmap_cell(const TwNavmap *navmap, TwPoint point);
TwPoint tw_navmap_middle(const TwNavmap *navmap, uint32_t cell);

/* The nearest cell in which a tank fits and that no wall hides; 0 if there is none nearby. */
uint32_t tw_navmap_foothold(const TwNavmap *navmap, TwPoint point);

/* Whether all of a straight line but its ends is so far from the walls. */
bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room);

/* As tw_arena_hides for points inside the arena, but faster. `suspect` is the edge to try first, or
 * TW_NO_EDGE, and becomes the one that is in the way, if any. */
bool tw_navmap_hides(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect);

/* Whether a tank can drive from any open place to any other. */
bool tw_arena_is_connected(const TwArena *arena);

#endif
