/* An arena's edges, sorted for the kernel: for any place, a short list that holds every edge that
 * can matter there. Lists may hold too much but never too little, so culling changes no bit. */
#ifndef TW_SIM_TERRAIN_H
#define TW_SIM_TERRAIN_H

#include "sim/rules.h"

enum {
    TW_BEAMS = 32, /* directions that a table of rays tells apart; a power of two */
    TW_LIST_START_BITS = 20,
    TW_LIST_START_MASK = (1 << TW_LIST_START_BITS) - 1,
};

/* A grid of square cells. Point (x, y) is in column x * scale + border, clamped, and likewise for
 * the row. Cells count from 1; cell 0 has only empty lists. A table of rays has TW_BEAMS lists a
 * cell, the others one. */
typedef struct TwEdgeTable {
    float scale, border;
    float last_column, last_row;
    uint32_t columns;
    uint32_t *lists; /* the length, above the number of the first edge */
    /* Four floats an edge: where it starts, and the way to its end. Any list can be read to the
     * length of the longest. */
    float *edges;
} TwEdgeTable;

typedef struct TwTerrain {
    TwEdgeTable hulls, shells;     /* by centre */
    TwEdgeTable proximity, vision; /* by the start and the direction of a ray */
} TwTerrain;

/* Without `culled` every list is the whole arena, which takes no time to build. */
void tw_terrain_build(TwTerrain *terrain, const TwArena *arena, const TwRules *rules, bool culled);
void tw_terrain_free(TwTerrain *terrain);

#endif
