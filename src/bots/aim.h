/* Where a person's shells go, and where to aim them. */
#ifndef TW_BOTS_AIM_H
#define TW_BOTS_AIM_H

#include "sim/arena/arena.h"
#include "sim/battle_frame.h"

typedef struct TwShellPath {
    TwPoint points[TW_MAX_BOUNCES + 2]; /* its start, its bounces and its end */
    uint32_t count;
    bool spent; /* it ends at the gun's reach, and not at a wall */
} TwShellPath;

/* Of a shell of that body that meets no tank. */
TwShellPath tw_shell_path(const TwArena *arena, const TwBody *body, TwPoint start,
                          TwPoint direction);

/* The way to fire so that a shell meets the enemy to which it has the shortest way, which may be
 * off one wall. If it can reach none, the nearest is led all the same. {0} with no enemy. */
TwPoint tw_aim_at_enemy(const TwArena *arena, const TwBattleFrame *frame, uint32_t tank);

/* The order that turns a tank's gun that way. 0 for {0}. */
float tw_turret_rate_to(const TwBattleTank *tank, TwPoint way);

#endif
