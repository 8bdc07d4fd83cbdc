/* The curve of a run's wins, with the user's changes. */
#ifndef TW_APP_WATCH_CURVE_H
#define TW_APP_WATCH_CURVE_H

#include "app/screen/context.h"

/* Up to generation `last`, with a ring on `shown`. Returns the generation that the user picks on
 * it, or 0. */
uint32_t tw_curve(TwContext *ctx, TwBox box, uint32_t last, uint32_t shown);

/* Only its line, for a button. */
void tw_draw_small_curve(TwContext *ctx, TwBox box, uint32_t last, uint32_t shown);

/* The number that a change has on the curve. */
void tw_draw_change_badge(const TwUi *ui, TwPoint middle, uint32_t place);

/* The share of the exam in force that it won; 0 if there is none. */
float tw_wins_by(const TwEvolution *evolution, uint32_t generation);

#endif
