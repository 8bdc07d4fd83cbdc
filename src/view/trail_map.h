/* A long exposure of an arena's floor: whatever moves too fast to be seen leaves light on it. */
#ifndef TW_VIEW_TRAIL_MAP_H
#define TW_VIEW_TRAIL_MAP_H

#include "gfx/canvas.h"
#include "view/camera.h"

/* The sum of the inks that fell on a cell, less the floor's, and of their weights. */
typedef struct TwLight {
    float red, green, blue, weight;
} TwLight;

typedef struct TwTrailMap {
    float width, height; /* of the arena */
    uint32_t columns, rows;
    TwLight *lights; /* in rows from the north */
    TwInk *cells;
} TwTrailMap;

void tw_trail_map_init(TwTrailMap *exposure, const TwArena *arena);
void tw_trail_map_free(TwTrailMap *exposure);
void tw_trail_map_clear(TwTrailMap *exposure);

/* `seconds` is how long it shone there, divided by the number of things that shine. */
void tw_trail_map_add(TwTrailMap *exposure, TwPoint place, TwInk ink, float seconds);

/* Lets the light fade for that long, and makes a picture of it, at a `strength` of up to 1. */
void tw_trail_map_develop(TwTrailMap *exposure, float seconds, float strength);

/* It covers the floor. */
void tw_draw_trail_map(TwCanvas *canvas, TwBox floor, const TwTrailMap *exposure);

#endif
