/* A battle in the screen's viewport, under the health of its two sides. */
#ifndef TW_APP_PARTS_BATTLE_FIELD_H
#define TW_APP_PARTS_BATTLE_FIELD_H

#include "app/parts/hud.h"

/* `title` stands between the sides. */
TwPointed tw_battle_field(TwContext *ctx, const TwBattlePlayer *player, TwBox box,
                          const char *title, const char *advice);

#endif
