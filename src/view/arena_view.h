/* Draws an arena with no battle in it. Detail goes as it gets smaller. */
#ifndef TW_VIEW_ARENA_VIEW_H
#define TW_VIEW_ARENA_VIEW_H

#include "gfx/canvas.h"
#include "gfx/theme.h"
#include "view/camera.h"

/* Where the outer wall lands. */
TwBox tw_arena_box(const TwSurface *surface);

/* Plain and dark, for classic fights and crowds. */
void tw_draw_floor(const TwSurface *surface);
void tw_draw_walls(const TwSurface *surface);

/* The arena in its theme, with the start zones, each in the colour of its team. */
void tw_draw_plan(const TwSurface *surface);

#endif
