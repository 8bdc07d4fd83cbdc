/* The rules, compiled once for each instruction set. Only src/sim sees this interface.
 *
 * A kernel works on `tanks`: zeroed, aligned memory of tank_bytes for each tank of a fight. */
#ifndef TW_SIM_KERNEL_KERNEL_H
#define TW_SIM_KERNEL_KERNEL_H

#include <stddef.h>

#include "sim/arena/edge_table.h"
#include "sim/scans.h"
#include "sim/tank.h"

enum {
    TW_MAX_LANES = 16
};

typedef enum TwPlayParts {
    TW_PLAY_ALL,
    TW_PLAY_HULLS,   /* no gunners; recorded if there are recordings */
    TW_PLAY_TURRETS, /* hulls follow the recordings, so the first step is rules->lead_in */
} TwPlayParts;

typedef struct TwPlay {
    const TwRules *rules;
    const TwTerrain *terrain;
    TwPlayParts parts;
    /* NULL, or the recordings. Each has a frame from before the first scored step and one from
     * after each; a frame has four floats a tank: its centre and its forward direction. */
    float *frames;
    const uint32_t *recordings; /* where each lane's starts */
    bool scores_only;           /* then no shells fly: they do no harm, and earn nothing */
} TwPlay;

typedef struct TwBattleKernel TwBattleKernel;
typedef struct TwBeams TwBeams;

/* A face near a cell of an edge table. */
typedef struct TwCellFace {
    TwEdge edge; /* as seen from the middle of the cell */
    uint64_t signature;
    /* For each direction, a distance that no ray can undercut. It is infinite if the face cannot be
     * the first that a ray meets. */
    float nearest[TW_BEAMS];
} TwCellFace;

typedef struct TwKernel {
    uint32_t lanes;
    size_t tank_bytes;
    /* Puts tank `index` of a lane at the start of the fight `key`. */
    void (*start)(void *tanks, uint32_t lane, uint32_t index, const TwPose *pose, uint64_t key);
    /* Every tank needs them, as tw_ranges_under gives them. */
    void (*set_ranges)(void *tanks, uint32_t lane, uint32_t index, TwRanges ranges);
    /* All lanes of a tank must get the same shape. */
    void (*load_networks)(void *tanks, uint32_t lane, uint32_t index, const TwShape *shape,
                          const TwNetwork networks[TW_ROLES]);
    void (*get)(const void *tanks, uint32_t lane, uint32_t index, TwTank *tank);
    void (*set)(void *tanks, uint32_t lane, uint32_t index, const TwTank *tank);
    /* Plays steps first to first + count - 1. */
    void (*play)(void *tanks, const TwPlay *play, uint32_t first, uint32_t count);
    /* For building edge tables; see beams.h. Release the beams with tw_free_aligned. */
    TwBeams *(*create_beams)(const TwRay rays[TW_RAYS], float cell_side, uint32_t most_faces);
    void (*cast_beams)(TwBeams *beams, TwCellFace *faces, uint32_t count);
    void (*sign_beams)(const TwCellFace *faces, uint32_t count, float reach,
                       uint32_t signatures[2][TW_BEAMS]);
    TwScans scans;
    const TwBattleKernel *battle; /* the battle rules, at the same width */
} TwKernel;

extern const TwKernel TW_KERNEL_SCALAR, TW_KERNEL_SCALAR_AVX2, TW_KERNEL_SSE2, TW_KERNEL_NEON,
    TW_KERNEL_AVX2, TW_KERNEL_AVX512;

#endif
