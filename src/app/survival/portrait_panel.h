/* The chosen tank of a crowd: how it fares or how it ended, its brain and its ancestry. */
#ifndef TW_APP_SURVIVAL_PORTRAIT_PANEL_H
#define TW_APP_SURVIVAL_PORTRAIT_PANEL_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"

/* `role` is the network that it shows. */
void tw_portrait_panel(TwContext *ctx, TwCrowdPlayer *player, TwRole *role, TwBox card);

/* The least that it needs. */
float tw_portrait_height(const TwCrowdPlayer *player);

#endif
