/* Draws a gene pool as a roulette wheel. Places on it are turns, clockwise from the top. */
#ifndef TW_VIEW_WHEEL_VIEW_H
#define TW_VIEW_WHEEL_VIEW_H

#include "gfx/text.h"
#include "view/family_colours.h"

typedef struct TwWheel {
    TwPoint middle;
    float radius;
    uint32_t count;
    /* Of each member's slice. A family's lie together, in the order of the chart of families. */
    float starts[TW_MAX_POOL], shares[TW_MAX_POOL];
} TwWheel;

/* It leaves room in the box for the balls. */
TwWheel tw_wheel_layout(const TwCrowd *crowd, TwBox box);

/* A member of the pool, or TW_NOBODY. */
uint32_t tw_wheel_slice_at(const TwWheel *wheel, TwPoint point);
float tw_wheel_slice_middle(const TwWheel *wheel, uint32_t member);
TwPoint tw_wheel_point(const TwWheel *wheel, float turns, float radius);

/* The slices for which `lit` is set reach the hub. */
void tw_draw_wheel(TwCanvas *canvas, const TwWheel *wheel, const TwGenePool *pool,
                   const TwFamilyColours *colours, const bool *lit);

/* A ball for its rim. */
void tw_draw_ball(TwCanvas *canvas, TwPoint at, bool hollow);

#endif
