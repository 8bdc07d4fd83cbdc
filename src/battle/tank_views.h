/* A tank as a program sees it. */
#ifndef TW_BATTLE_TANK_VIEWS_H
#define TW_BATTLE_TANK_VIEWS_H

#include "battle/battle_def.h"
#include "sim/external_controller.h"
#include "tankwars/fight.h"

/* Of a classic fight or a battle. Of the controller, only its kernel, tanks and battle count. */
TwTankView tw_view_in_lane(const TwExternalController *lanes, uint32_t lane, uint32_t tank);

TwBodyView tw_view_of_body(TwBody body);
TwZoneView tw_view_of_zone(const TwBattleFrame *frame);
TwTankResult tw_result_of_record(const TwRecord *record);
TwWallEdge tw_view_of_edge(TwEdge edge);

#endif
