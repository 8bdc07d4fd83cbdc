/* The gene pool as a roulette wheel, with a ball on each parent of the latest birth. */
#ifndef TW_APP_SURVIVAL_WHEEL_PANEL_H
#define TW_APP_SURVIVAL_WHEEL_PANEL_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"

/* The birth whose parents the wheel shows. */
typedef struct TwSpin {
    TwLife child;
    double at;     /* by the scene's clock */
    float from[2]; /* where on the wheel each ball set out, and is now */
    float now[2];
} TwSpin;

void tw_wheel_panel(TwContext *ctx, TwCrowdPlayer *player, TwSpin *spin, TwBox card);

#endif
