/* A map of where tanks have lately been, which stands in for those that move too fast to be seen.
 */
#ifndef TW_VIEW_TRAIL_MAP_H
#define TW_VIEW_TRAIL_MAP_H

#include "view/camera.h"

/* The sum of the inks that fell on a cell, less the floor's, and of their weights. */
typedef struct TwTrailCell {
    float red, green, blue, weight;
} TwTrailCell;

typedef struct TwTrailMap {
    float width, height; /* of the arena */
    uint32_t columns, rows;
    TwTrailCell *lights; /* in rows from the north */
    TwInk *cells;
} TwTrailMap;

void tw_trail_map_init(TwTrailMap *trails, const TwArena *arena);
void tw_trail_map_free(TwTrailMap *trails);
void tw_trail_map_clear(TwTrailMap *trails);

/* `seconds` is how long it shone there, divided by the number of things that shine. */
void tw_trail_map_add(TwTrailMap *trails, TwPoint place, TwInk ink, float seconds);

/* Lets the light fade for that long, and makes a picture of it, at a `strength` of up to 1. */
void tw_trail_map_update(TwTrailMap *trails, float seconds, float strength);

#endif
