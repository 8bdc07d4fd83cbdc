/* A run as it was: a past generation is played again, not stored. */
#ifndef TW_RUN_REBUILD_H
#define TW_RUN_REBUILD_H

#include "evolve/evolution.h"

/* Makes `earlier` what `run` was at the end of `generation`, from the nearest snapshot in `folder`,
 * else from the seed. That may take seconds. Free it whatever the result. */
bool tw_rebuild(TwEvolution *earlier, const TwEvolution *run, const char *folder,
                uint32_t generation, TwEngine *engine, TwError *error);

#endif
