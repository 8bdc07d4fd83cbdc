/* Lines and dots with a dark edge, which can be read on any ground. The edge fades with the ink. */
#ifndef TW_VIEW_CASING_H
#define TW_VIEW_CASING_H

#include "gfx/canvas.h"

#define TW_CASING 1.2f /* points, to each side */

/* The ink of the edge round a line of that ink. */
TwInk tw_casing_ink(TwInk ink);

void tw_draw_cased_path(TwCanvas *canvas, const TwPoint *points, size_t count, float thickness,
                        TwInk ink);
void tw_draw_cased_line(TwCanvas *canvas, TwPoint from, TwPoint to, float thickness, TwInk ink);
void tw_draw_cased_disc(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink);

/* As tw_draw_arc; from 0 to 1 is a whole ring. */
void tw_draw_cased_arc(TwCanvas *canvas, TwPoint middle, float radius, float from, float to,
                       float thickness, TwInk ink);

#endif
