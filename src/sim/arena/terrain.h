/* Builds the tables of an arena's edges. */
#ifndef TW_SIM_ARENA_TERRAIN_H
#define TW_SIM_ARENA_TERRAIN_H

#include "platform/pool.h"
#include "sim/arena/edge_table.h"

/* They serve sensors that reach no further than `rules` says. Without `culled` every list is the
 * whole arena, which serves any range and takes no time to build. The pool may be NULL. */
void tw_terrain_build(TwTerrain *terrain, const TwArena *arena, const TwRules *rules, bool culled,
                      TwPool *pool);
void tw_terrain_free(TwTerrain *terrain);

#endif
