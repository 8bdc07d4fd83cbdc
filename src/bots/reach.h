/* What a script makes of a gun's reach and of its bounces. */
#ifndef TW_BOTS_REACH_H
#define TW_BOTS_REACH_H

#include "bots/bot_common.h"

/* The greatest distance between two centres at which a shell strikes, however the hull stands. */
static inline float tw_reach_of(const TwBody *body) {
    return body->reach > 0.0f ? body->reach + TW_SHELL_HALF_LENGTH + TW_HULL_HALF_WIDTH / 2
                              : INFINITY;
}

/* That distance, or a shorter one from which the gun has reach to spare. */
static inline float tw_held_within_reach(const TwBody *body, float distance) {
    const float most = 0.8f * tw_reach_of(body);
    return distance < most ? distance : most;
}

static inline bool tw_is_within_reach(const TwBattleTank *self, TwPoint place) {
    return self->body.reach == 0.0f ||
           tw_apart(tw_centre(self->pose), place) <= tw_reach_of(&self->body);
}

/* Whether a shell that is fired at `aim` is likely to get past the target, and come back off the
 * walls to the tank. */
bool tw_shot_comes_back(const TwSituation *situation, uint32_t target, TwPoint aim);

static inline bool tw_is_worth_a_shot(const TwSituation *situation, uint32_t target, TwPoint aim) {
    const TwBattleTank *self = situation->self;
    return tw_is_within_reach(self, aim) && (self->body.bounces == 0 || self->reload > 1 ||
                                             !tw_shot_comes_back(situation, target, aim));
}

#endif
