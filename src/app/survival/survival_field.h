/* The arena of the survival screen, with its name tags and news. */
#ifndef TW_APP_SURVIVAL_SURVIVAL_FIELD_H
#define TW_APP_SURVIVAL_SURVIVAL_FIELD_H

#include "app/playback/crowd_player.h"
#include "app/screen/context.h"

void tw_survival_field(TwContext *ctx, const TwCrowdPlayer *player, bool opening, TwBox card);

#endif
