/* The arena of the battle screen, its news, and the waves that a click makes. */
#ifndef TW_APP_BATTLE_BATTLE_FIELD_H
#define TW_APP_BATTLE_BATTLE_FIELD_H

#include "app/battle/battle_tab.h"

void tw_battle_field(TwContext *ctx, const TwBattleTab *tab, TwBox card);

#endif
