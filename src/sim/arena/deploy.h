/* Where the tanks of a battle begin. */
#ifndef TW_SIM_ARENA_DEPLOY_H
#define TW_SIM_ARENA_DEPLOY_H

#include "sim/arena/floor.h"
#include "sim/tank.h"

/* Where team `place` of `teams` starts. If the arena has too few zones, two teams get strips along
 * the west and east walls, and more get all of it. */
TwBounds tw_deploy_zone(const TwArena *arena, uint32_t place, uint32_t teams);

/* Whether each start zone has room for a tank. */
bool tw_deploy_check_zones(const TwArena *arena, TwError *error);

/* The same, and whether there is room for `tanks` that can all reach each other. The error gives
 * the reason. Check this before a battle in a user's arena. */
bool tw_deploy_check(const TwArena *arena, const TwRules *rules, uint32_t tanks, TwError *error);

typedef struct TwDeployDef {
    const TwArena *arena;
    const TwFloor *floor;
    bool fair; /* the rule fair_starts */
    uint32_t tanks;
    const uint32_t *teams; /* of each tank */
    uint32_t side;
    uint64_t key;
} TwDeployDef;

/* Fills a pose for each tank, clear of walls and of each other. Tank i starts in the zone of
 * teams[i] + side, modulo the number of teams, or near it if that is full. */
void tw_deploy(const TwDeployDef *def, TwPose *poses);

#endif
