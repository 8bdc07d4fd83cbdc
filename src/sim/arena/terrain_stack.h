/* One terrain that holds the tables of several as its layers, so that each lane of a battle world
 * can be in another arena. */
#ifndef TW_SIM_ARENA_TERRAIN_STACK_H
#define TW_SIM_ARENA_TERRAIN_STACK_H

#include "sim/arena/edge_table.h"

/* The layers must outlast it; release it with tw_terrain_free. False, with nothing to release, if
 * their cells differ in size, as those of a very large or crowded arena do. */
bool tw_terrain_stack(TwTerrain *stack, const TwTerrain *const *layers, uint32_t count);

#endif
