/* Starts a new crowd, or goes back to a saved one. */
#ifndef TW_APP_SURVIVAL_CROWD_DIALOG_H
#define TW_APP_SURVIVAL_CROWD_DIALOG_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"

/* What the dialog has been set to. */
typedef struct TwCrowdPlan {
    TwCrowdPlayer *player;
    uint32_t neurons; /* a TwNeurons */
    TwArena arena;
} TwCrowdPlan;

/* Sets the plan to what the present crowd has, and opens the dialog. */
void tw_crowd_dialog(TwContext *ctx, TwCrowdPlan *plan, TwCrowdPlayer *player);

#endif
