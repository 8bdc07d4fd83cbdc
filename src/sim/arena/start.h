/* Where the tanks of a fight begin. */
#ifndef TW_SIM_ARENA_START_H
#define TW_SIM_ARENA_START_H

#include "sim/tank.h"

#define TW_START_CLEARANCE 4.0f /* round a centre, so that a hull fits at any heading */

/* Whether every fight finds room for its tanks. Check this before fighting in a user's arena. */
bool tw_start_check(const TwArena *arena, uint32_t tanks, TwError *error);

/* Fills rules->tanks poses, clear of walls and of each other. */
void tw_start_draw(const TwArena *arena, const TwRules *rules, uint64_t key, TwPose *poses);

#endif
