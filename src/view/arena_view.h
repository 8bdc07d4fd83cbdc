/* Draws the floor and the walls. Detail goes as they get smaller. */
#ifndef TW_VIEW_ARENA_VIEW_H
#define TW_VIEW_ARENA_VIEW_H

#include "gfx/canvas.h"
#include "gfx/theme.h"
#include "view/camera.h"

/* Where the outer wall lands. */
TwBox tw_arena_box(const TwSurface *surface);

typedef struct TwScenery {
    TwInk floor, wall;
    bool paved; /* with a grid; else it is strewn with stones */
} TwScenery;

/* That of classic fights and of crowds. */
#define TW_PLAIN_SCENERY ((TwScenery){TW_INK_FLOOR, TW_INK_WALL, true})

/* That of a battle, which follows from the arena's name. */
TwScenery tw_scenery_of(const TwArena *arena);

void tw_draw_floor(const TwSurface *surface, TwScenery scenery);
void tw_draw_walls(const TwSurface *surface, TwScenery scenery);

/* Both of them, and the start zones, each in the colour of its team. */
void tw_draw_plan(const TwSurface *surface);

#endif
