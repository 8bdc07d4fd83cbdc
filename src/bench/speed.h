/* The measurements of `bench`. Other programs only ever slow a sample down, so every figure is the
 * best of several rounds, and a round takes one short sample of each. */
#ifndef TW_BENCH_SPEED_H
#define TW_BENCH_SPEED_H

#include "evolve/evolution.h"

enum {
    TW_SPEED_WARM_UP = 24, /* generations */
    TW_SPEED_MAX_ROWS = 3 * TW_ISA_COUNT,
};

typedef struct TwSpeedDef {
    const TwRecipe *recipe; /* of classic crews */
    TwEngineDef engine;     /* an instruction set or a thread count here is the only one measured */
    uint64_t seed;
    double seconds; /* no round starts that would end later, but for the first */
    bool scaling;   /* the arena must be the maze */
} TwSpeedDef;

typedef struct TwSpeedRow {
    TwIsa isa;
    uint32_t threads;
    double tank_steps_per_second;
} TwSpeedRow;

/* Costs are multiples of the time that the skilled crews take for a generation. */
typedef struct TwSpeedScaling {
    uint32_t population, large_population;
    double population_cost;
    uint32_t edges, large_edges;
    double edges_cost;
} TwSpeedScaling;

typedef struct TwSpeeds {
    double baseline;                    /* tank-steps a second, on one thread */
    TwSpeedRow rows[TW_SPEED_MAX_ROWS]; /* with skilled crews, bred from the essay's */
    uint32_t row_count;
    TwSpeedRow skilled;     /* the first row of the widest instruction set */
    TwSpeedRow unskilled;   /* the same with crews bred from nothing, which seldom meet */
    TwSpeedScaling scaling; /* if asked for */
    uint32_t rounds;
    double peak_mib; /* of this process, after the warm-up: that of a plain classic run */
} TwSpeeds;

/* The CPU must have the instruction set. */
bool tw_measure_speeds(const TwSpeedDef *def, TwSpeeds *speeds, TwError *error);

#endif
