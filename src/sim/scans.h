/* What a scripted crew has to sift at every step, laid out so that a kernel takes many at once. */
#ifndef TW_SIM_SCANS_H
#define TW_SIM_SCANS_H

#include "sim/arena/arena.h"

#define TW_NO_EDGE UINT16_MAX

enum {
    TW_BLOCK = 16, /* no kernel has more lanes */
    TW_MAX_EDGE_BLOCKS = (TW_ARENA_MAX_CORNERS + TW_BLOCK - 1) / TW_BLOCK,
    TW_MAX_PASSING = 255, /* fronts that a tank feels at once */
};

typedef struct TwPointBlock {
    float x[TW_BLOCK], y[TW_BLOCK];
} TwPointBlock;

/* Edges, or the opposite corners of boxes. */
typedef struct TwEdgeBlock {
    TwPointBlock from, to;
} TwEdgeBlock;

/* Spare places hold zeros, which no line crosses. */
typedef struct TwEdgeBlocks {
    TwEdgeBlock blocks[TW_MAX_EDGE_BLOCKS];
    TwEdgeBlock boxes[(TW_MAX_EDGE_BLOCKS + TW_BLOCK - 1) / TW_BLOCK]; /* one round each block */
    uint32_t count;                                                    /* of blocks */
} TwEdgeBlocks;

/* A wave is spent once its radius is above its reach. */
typedef struct TwWaveBlock {
    TwPointBlock origin;
    float radius[TW_BLOCK], reach[TW_BLOCK], intensity[TW_BLOCK];
    uint32_t source[TW_BLOCK];
} TwWaveBlock;

/* A number for each cell of a grid, row by row. Cell 0 has its middle at the origin. */
typedef struct TwGrid {
    const float *values;
    float scale; /* cells in a unit */
    uint32_t columns, rows;
} TwGrid;

typedef struct TwScans {
    /* The first edge that crosses a line, as tw_edges_cross has it, or TW_NO_EDGE. */
    uint16_t (*edge_across)(const TwEdgeBlocks *edges, TwPoint from, TwPoint to);
    /* Whether a cell has less than `least` at one of `count` points spread evenly between two. */
    bool (*dips_below)(const TwGrid *grid, TwPoint from, TwPoint to, uint32_t count, float least);
    /* Moves the fronts of `count` waves on, and returns how many are not spent. `kept` is the
     * share of their energy that outlasts the step. */
    uint32_t (*spread_waves)(TwWaveBlock *waves, uint32_t count, float speed, float kept);
    /* Lists the waves whose fronts are within `band` of a place, but for those that are spent or
     * come from `tank`. Returns how many. */
    uint32_t (*fronts_at)(const TwWaveBlock *waves, uint32_t count, TwPoint place, float band,
                          uint32_t tank, uint16_t found[TW_MAX_PASSING]);
} TwScans;

/* The fastest that this CPU has. All give the same answers. */
const TwScans *tw_scans(void);

#endif
