/* Driving among team-mates: plan round those that stand, follow those that move on, and dodge the
 * rest. */
#ifndef TW_BOTS_TRAFFIC_H
#define TW_BOTS_TRAFFIC_H

#include "bots/bot_common.h"

/* The team-mates nearby that stand still. */
TwParked tw_parked_mates(const TwSituation *situation);

/* Sets the motors. `waited` is the caller's count of steps spent waiting; start it from 0. */
void tw_drive_in_traffic(const TwSituation *situation, TwPoint to, uint32_t *waited,
                         TwOrders *orders);

#endif
