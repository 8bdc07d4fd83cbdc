/* The emblem of a side, by which sides can be told apart without colour. */
#ifndef TW_VIEW_EMBLEM_H
#define TW_VIEW_EMBLEM_H

#include "gfx/canvas.h"

/* A round badge with the side's shape on it: white on dark for the first side and every second one
 * after it, and dark on white for the rest. Shapes repeat as colours do, after TW_TANK_INKS. */
void tw_draw_side_emblem(TwCanvas *canvas, TwPoint middle, float radius, uint32_t side);

#endif
