/* The floor of an arena as a grid: how much room there is, and what can be reached from where. */
#ifndef TW_SIM_ARENA_FLOOR_H
#define TW_SIM_ARENA_FLOOR_H

#include "sim/arena/arena.h"

/* A tank can pass a point that is this far from the walls, and turn there if the second. */
#define TW_TIGHT_FIT 2.9f
#define TW_LOOSE_FIT 5.0f

/* Square cells, of which the outermost never have room. `room` has a spare one at its end, so that
 * any three in a row can be read as four. */
typedef struct TwFloor {
    float side, scale; /* of a cell, and 1 over that */
    uint32_t columns, rows;
    TwPoint middle;    /* of the arena */
    float *room;       /* from a cell's middle to the nearest wall, up to TW_LOOSE_FIT */
    uint32_t *regions; /* the same for cells that a tank can drive between; 0 where none fits */
    bool divided;      /* a tank has room to turn in more than one region */
    uint32_t start;    /* the largest region that reaches into every start zone; 0 if none does */
    uint32_t largest;  /* of all regions */
} TwFloor;

TwFloor tw_floor_make(const TwArena *arena);
TwFloor tw_floor_copy(const TwFloor *floor);
void tw_floor_free(TwFloor *floor);

uint32_t tw_floor_cell(const TwFloor *floor, TwPoint point);

static inline TwPoint tw_floor_middle(const TwFloor *floor, uint32_t cell) {
    const uint32_t row = cell / floor->columns;
    return (TwPoint){(float)(cell % floor->columns) * floor->side, (float)row * floor->side};
}

/* The cells of a rectangle. */
typedef struct TwPatch {
    uint32_t first, columns, count;
} TwPatch;

/* The rectangle is grown by the margin. */
TwPatch tw_floor_patch(const TwFloor *floor, TwBounds bounds, float margin);

static inline uint32_t tw_patch_cell(const TwFloor *floor, TwPatch patch, uint32_t index) {
    return patch.first + index / patch.columns * floor->columns + index % patch.columns;
}

/* The smallest rectangle that holds the points. */
TwBounds tw_bounds_of(const TwPoint *points, uint32_t count);

/* Whether a tank can drive from any open place to any other. */
bool tw_arena_is_connected(const TwArena *arena);

#endif
