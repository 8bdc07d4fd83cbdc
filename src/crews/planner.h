/* Finding the way round walls: A* on the atlas's grid, pulled taut into a few straight legs. */
#ifndef TW_CREWS_PLANNER_H
#define TW_CREWS_PLANNER_H

#include "crews/atlas.h"
#include "crews/insight.h"

/* Working memory, for one thread. No plan depends on an earlier one. */
typedef struct TwPlanner TwPlanner;

TwPlanner *tw_planner_create(const TwAtlas *atlas);
void tw_planner_destroy(TwPlanner *planner);

/* False, with an empty route, if there is no way. */
bool tw_planner_plan(TwPlanner *planner, TwPoint from, TwPoint to, TwRoute *route);

#endif
