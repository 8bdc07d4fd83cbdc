/* Draws the floor and the walls. Detail goes as they get smaller. */
#ifndef TW_VIEW_ARENA_VIEW_H
#define TW_VIEW_ARENA_VIEW_H

#include "gfx/canvas.h"
#include "view/camera.h"

/* Where the outer wall lands. */
TwBox tw_arena_box(const TwLens *lens, const TwArena *arena);

void tw_draw_floor(TwCanvas *canvas, const TwLens *lens, const TwArena *arena);
void tw_draw_walls(TwCanvas *canvas, const TwLens *lens, const TwArena *arena);

/* Both of them, and the start zones, each in the colour of its team. */
void tw_draw_plan(TwCanvas *canvas, const TwLens *lens, const TwArena *arena);

#endif
