/* Finding the way round walls: A* on the navmap's grid, pulled taut into a few straight legs. */
#ifndef TW_BOTS_PLANNER_H
#define TW_BOTS_PLANNER_H

#include "bots/crew_debug.h"
#include "bots/navmap.h"

enum {
    TW_MAX_PARKED = 16
};

/* Tanks that stand still. A plan keeps clear of them if it can. */
typedef struct TwParked {
    uint32_t count;
    TwPoint places[TW_MAX_PARKED];
} TwParked;

/* Whether a tank that drove along the line would come up against one. */
bool tw_parked_block(const TwParked *parked, TwPoint from, TwPoint to);

/* Working memory, for one thread. It remembers routes, but no plan depends on an earlier one. */
typedef struct TwPlanner TwPlanner;

TwPlanner *tw_planner_create(const TwNavmap *navmap);
void tw_planner_destroy(TwPlanner *planner);

/* Makes room for the largest search, so that none allocates. */
void tw_planner_reserve(TwPlanner *planner);

/* False, with an empty route, if there is no way. */
bool tw_planner_plan(TwPlanner *planner, TwPoint from, TwPoint to, const TwParked *parked,
                     TwRoute *route);

#endif
