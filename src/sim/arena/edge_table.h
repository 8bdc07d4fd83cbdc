/* An arena's edges, sorted for the kernel: for any place, a short list that holds every edge that
 * can matter there. Lists may hold too much but never too little, so culling changes no bit. */
#ifndef TW_SIM_ARENA_EDGE_TABLE_H
#define TW_SIM_ARENA_EDGE_TABLE_H

#include <stddef.h>

#include "sim/arena/floor.h"
#include "sim/body.h"
#include "sim/rules.h"

/* Far above the rounding error of any position in the largest arena. */
#define TW_CULL_MARGIN 0.02f
/* Rounding can turn a shorter face by more than that, so it counts from both sides. */
#define TW_SHORT_FACE 4.0f

/* A list for a hull holds until that has driven this far, which is the longest step of any. */
#define TW_HULL_LEEWAY (TW_TOP_SPEED * TW_MOTOR_MAX)

enum {
    TW_SPARE_EDGES = 3, /* that lanes which share a list may read past its end */
    TW_BEAMS = 32,      /* directions that a table of rays tells apart; a power of two */
    /* Vision has a list for each band of distance to the target; the last band has no end. */
    TW_BANDS = 4,
    TW_BAND_WIDTH = 20,
    TW_LONG_LIST = 255, /* or longer: it is read to the length of the longest */
    TW_EDGE_TABLES = 4,
    TW_MAX_LAYERS = 8,
};

/* A grid of square cells. Point (x, y) is in column x * scale + border, clamped, and likewise for
 * the row. Cells count from 1; cell 0 has only empty lists. A table for a sense has a list for each
 * direction and band in a cell, the others one. */
typedef struct TwEdgeTable {
    float scale, border;
    float last_column, last_row;
    uint32_t columns, lists_per_cell;
    uint32_t layer_cells; /* from a cell of one layer to the same of the next */
    /* For each, where it starts in `edges` times TW_LONG_LIST + 1, plus its length up to that. */
    uint32_t *lists;
    /* Four floats an edge: where it starts, and the way to its end. Any list can be read to the
     * length of the longest, and TW_SPARE_EDGES further. */
    float *edges;
    uint32_t edge_count, longest;
} TwEdgeTable;

static inline uint32_t tw_list_entry(size_t first_edge, uint32_t length) {
    return 4 * (uint32_t)first_edge * (TW_LONG_LIST + 1) +
           (length < TW_LONG_LIST ? length : TW_LONG_LIST);
}

typedef struct TwTerrain {
    union {
        struct {
            TwEdgeTable hulls, shells;     /* by centre */
            TwEdgeTable proximity, vision; /* by centre and angle, for all six rays */
        };
        TwEdgeTable tables[TW_EDGE_TABLES];
    };
    TwFloor floor;
    /* A stack has these in place of a floor; see terrain_stack.h. */
    uint32_t layer_count;
    const struct TwTerrain *layers[TW_MAX_LAYERS];
} TwTerrain;

/* Any other terrain is its own layer 0. */
static inline const TwFloor *tw_terrain_floor(const TwTerrain *terrain, uint32_t layer) {
    return terrain->layer_count > 0 ? &terrain->layers[layer]->floor : &terrain->floor;
}

#endif
