/* Beside a battle: the user's post, the scoreboard, and what the chosen crew is thinking. */
#ifndef TW_APP_BATTLE_BATTLE_PANELS_H
#define TW_APP_BATTLE_BATTLE_PANELS_H

#include "app/battle/battle_tab.h"

void tw_battle_panels(TwContext *ctx, TwBattleTab *tab, TwBox box);

#endif
