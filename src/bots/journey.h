/* Getting to a place: a planned route, which is kept up to date and driven among other tanks. */
#ifndef TW_BOTS_JOURNEY_H
#define TW_BOTS_JOURNEY_H

#include "bots/bot_common.h"

#define TW_NEAR_GOAL 8.0f /* close enough, as another tank may be standing on it */

enum {
    TW_STEPS_BETWEEN_PLANS = 20,
    TW_SETBACKS_OF_A_GOAL = 3,
};

/* Start from {0}. */
typedef struct TwJourney {
    TwPoint goal;
    bool has_goal;
    bool unjamming; /* backing out of a jam */
    TwJam jam;
    uint32_t waited;   /* steps, for other tanks to get out of the way */
    uint32_t setbacks; /* jams since the goal was set */
    uint32_t steps_on_leg;
    uint32_t planned_at;   /* a step */
    uint32_t headed_until; /* the step after the last tw_journey_head_for */
    TwRoute route;         /* what is left of it */
} TwJourney;

/* Plans the way to `goal`, and sets `has_goal` to whether there is one. */
void tw_journey_plan(TwJourney *journey, const TwSituation *situation);

/* Call it at every step of the way. It gives up a goal that it has reached or cannot reach. */
void tw_journey_keep_route(TwJourney *journey, const TwSituation *situation);

/* Sets the motors, unless it has neither a route nor a jam to get out of. */
void tw_journey_drive(TwJourney *journey, const TwSituation *situation, TwRandom *random,
                      TwOrders *orders);

/* All three, for a place that may move and that is never given up. A step without a call ends the
 * journey. */
void tw_journey_head_for(TwJourney *journey, const TwSituation *situation, TwPoint place,
                         TwRandom *random, TwOrders *orders);

#endif
