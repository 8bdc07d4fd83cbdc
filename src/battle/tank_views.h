/* A tank as a program sees it. */
#ifndef TW_BATTLE_TANK_VIEWS_H
#define TW_BATTLE_TANK_VIEWS_H

#include "battle/battle_def.h"
#include "tankwars/crew.h"
#include "tankwars/fight.h"

TwTankView tw_view_of_tank(const TwTank *tank, uint32_t team);
TwTankView tw_view_of_battle_tank(const TwTank *tank, const TwBattleTank *battle_tank);

TwBodyView tw_view_of_body(TwBody body);
TwZoneView tw_view_of_zone(const TwBattleFrame *frame);
TwTankResult tw_result_of_record(const TwRecord *record);
TwWallEdge tw_view_of_edge(TwEdge edge);

#endif
