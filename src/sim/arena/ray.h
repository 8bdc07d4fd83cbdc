/* Rays against walls, for pictures, scripts and a person's aim. The kernel casts its own. */
#ifndef TW_SIM_ARENA_RAY_H
#define TW_SIM_ARENA_RAY_H

#include "sim/arena/arena.h"

#define TW_WALL_GAP 0.05f /* a ray turns this far before a wall, and so never gets inside it */

/* The first thing on a ray. */
typedef struct TwObstacle {
    float distance; /* in lengths of the ray's direction */
    TwPoint face;   /* the edge of a wall; {0} for anything else, or for nothing */
} TwObstacle;

/* The first edge of a closed polygon, if the ray meets that before `first`; else `first`. */
TwObstacle tw_nearer_edge(TwObstacle first, TwPoint start, TwPoint direction,
                          const TwPoint *corners, uint32_t count);

/* Its distance is at most `range`. */
TwObstacle tw_first_wall(const TwArena *arena, TwPoint start, TwPoint direction, float range);

/* A way after it has bounced off a face of any length but 0. */
TwPoint tw_reflected(TwPoint way, TwPoint face);

#endif
