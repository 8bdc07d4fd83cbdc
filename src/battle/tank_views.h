/* A tank as a program sees it. */
#ifndef TW_BATTLE_TANK_VIEWS_H
#define TW_BATTLE_TANK_VIEWS_H

#include "sim/battle_frame.h"
#include "tankwars/crew.h"
#include "tankwars/fight.h"

TwTankView tw_view_of_tank(const TwTank *tank, uint32_t team);
TwTankView tw_view_of_battle_tank(const TwTank *tank, const TwBattleTank *battle_tank);

TwWallEdge tw_view_of_edge(TwEdge edge);

#endif
