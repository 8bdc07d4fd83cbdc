/* A list of fights, cut into batches that each fill the lanes of a kernel. */
#ifndef TW_SIM_BATCH_H
#define TW_SIM_BATCH_H

#include <stdatomic.h>

#include "platform/pool.h"
#include "sim/fights.h"
#include "sim/kernel/kernel.h"

typedef struct TwBatchJob {
    const TwKernel *kernel;
    const TwTerrain *terrain;
    const TwFights *fights;
    TwPlayParts parts;
    float *frames;              /* NULL, or the recordings */
    const uint32_t *recordings; /* where each fight's starts */
    TwScore *scores;            /* may be NULL */
    void *const *scratch;       /* the kernel's tanks, for each worker */
    const atomic_bool *interrupted;
    atomic_bool *gave_up; /* set if any work was left out because of that, or of a fault */
    TwError *fault;       /* of a policy */
} TwBatchJob;

void tw_batch_play(const TwBatchJob *job, TwPool *pool);

/* Puts a lane at the start of the fight `key`. Takes a crew for each tank. */
void tw_batch_load_lane(const TwKernel *kernel, void *tanks, uint32_t lane, const TwArena *arena,
                        const TwFloor *floor, const TwRules *rules, const TwCrewRef *crews,
                        uint64_t key);

#endif
