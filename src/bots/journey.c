#include "bots/journey.h"

#include <string.h>

#include "bots/traffic.h"

#define ARRIVED 3.0f

enum {
    STEPS_BETWEEN_CHECKS = 6, /* of whether a leg is still clear, or can be skipped */
    STEPS_FOR_A_LEG = 400,    /* at a speed of 1 */
};

void tw_journey_plan(TwJourney *journey, const TwSituation *situation) {
    const TwParked parked = tw_parked_mates(situation);
    journey->has_goal = tw_planner_plan(situation->planner, tw_centre(situation->self->pose),
                                        journey->goal, &parked, &journey->route) &&
                        journey->route.count > 0;
    journey->steps_on_leg = 0;
    journey->planned_at = situation->frame->step;
}

static void drop_first_point(TwJourney *journey) {
    TwRoute *route = &journey->route;
    route->count--;
    memmove(route->points, route->points + 1, route->count * sizeof *route->points);
    journey->steps_on_leg = journey->setbacks = 0;
}

/* Skips a point if it can, and drops a route that it was pushed off or that a tank now stands on.
 */
static void review_route(TwJourney *journey, const TwSituation *situation) {
    TwRoute *route = &journey->route;
    const TwPoint here = tw_centre(situation->self->pose);
    const TwParked parked = tw_parked_mates(situation);
    if (route->count > 1 && !tw_parked_block(&parked, here, route->points[1]) &&
        tw_navmap_has_room(situation->navmap, here, route->points[1], TW_HULL_RADIUS)) {
        drop_first_point(journey);
    } else if (situation->frame->step >= journey->planned_at + TW_STEPS_BETWEEN_PLANS &&
               (tw_parked_block(&parked, here, route->points[0]) ||
                !tw_navmap_has_room(situation->navmap, here, route->points[0],
                                    TW_HULL_HALF_WIDTH))) {
        route->count = 0;
    }
}

void tw_journey_keep_route(TwJourney *journey, const TwSituation *situation) {
    TwRoute *route = &journey->route;
    const TwPoint here = tw_centre(situation->self->pose);
    if (route->count > 0 && tw_apart(here, route->points[0]) < ARRIVED) {
        drop_first_point(journey);
    }
    if (route->count > 0 &&
        (situation->frame->step + situation->tank) % STEPS_BETWEEN_CHECKS == 0) {
        review_route(journey, situation);
    }
    if ((route->count <= 1 && tw_apart(here, journey->goal) < TW_NEAR_GOAL) ||
        (float)++journey->steps_on_leg * situation->self->body.speed > STEPS_FOR_A_LEG) {
        journey->has_goal = false;
        route->count = journey->steps_on_leg = 0;
    }
    if (journey->has_goal && route->count == 0) {
        tw_journey_plan(journey, situation);
    }
}

void tw_journey_drive(TwJourney *journey, const TwSituation *situation, TwRandom *random,
                      TwOrders *orders) {
    TwRoute *route = &journey->route;
    const bool was_jammed = journey->unjamming;
    journey->unjamming = tw_unjam(&journey->jam, situation->self, random, orders);
    if (was_jammed && !journey->unjamming) {
        route->count = 0;
        journey->has_goal = journey->has_goal && ++journey->setbacks % TW_SETBACKS_OF_A_GOAL != 0;
    }
    if (!journey->unjamming && route->count > 0) {
        tw_drive_in_traffic(situation, route->points[0], &journey->waited, orders);
    }
}

/* With no route it drives straight at the place. */
void tw_journey_head_for(TwJourney *journey, const TwSituation *situation, TwPoint place,
                         TwRandom *random, TwOrders *orders) {
    const uint32_t step = situation->frame->step;
    const TwPoint here = tw_centre(situation->self->pose);
    const bool fresh = step == 0 || step != journey->headed_until;
    if (fresh) {
        *journey = (TwJourney){0};
    }
    journey->headed_until = step + 1;
    const TwParked parked = tw_parked_mates(situation);
    if (tw_navmap_has_room(situation->navmap, here, place, TW_HULL_RADIUS) &&
        !tw_parked_block(&parked, here, place)) {
        journey->has_goal = false;
    } else if ((fresh || step >= journey->planned_at + TW_STEPS_BETWEEN_PLANS) &&
               (!journey->has_goal || tw_apart(journey->goal, place) > TW_NEAR_GOAL)) {
        journey->goal = place;
        tw_journey_plan(journey, situation);
    }
    if (journey->has_goal) {
        tw_journey_keep_route(journey, situation);
    }
    if (!journey->has_goal) {
        journey->route.count = 1;
        journey->route.points[0] = place;
    }
    tw_journey_drive(journey, situation, random, orders);
}
