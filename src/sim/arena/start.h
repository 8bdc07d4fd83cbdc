/* Where the tanks of a fight begin. */
#ifndef TW_SIM_ARENA_START_H
#define TW_SIM_ARENA_START_H

#include "sim/arena/floor.h"
#include "sim/tank.h"

#define TW_START_CLEARANCE 4.0f /* round a centre, so that a hull fits at any heading */

/* The part of an arena in which tanks may start. */
typedef struct TwStartArea {
    const TwArena *arena;
    const TwFloor *floor;
    uint32_t region; /* of the floor; 0 for all of it */
} TwStartArea;

/* Whether a tank's centre may be there, that far from the walls. */
bool tw_start_area_holds(TwStartArea area, TwPoint point, float margin);

/* Lists up to `most` spots at which tanks cannot overlap, row by row, and returns how many. With no
 * `spots` it only counts. */
uint32_t tw_start_lattice(TwStartArea area, uint32_t most, TwPoint *spots);

/* Whether the lattice has that many. */
bool tw_start_area_check(TwStartArea area, uint32_t tanks, TwError *error);

/* Whether every fight finds room for its tanks. Check this before fighting in a user's arena. */
bool tw_start_check(const TwArena *arena, const TwRules *rules, TwError *error);

/* Fills rules->tanks poses, clear of walls and of each other. */
void tw_start_draw(const TwArena *arena, const TwFloor *floor, const TwRules *rules, uint64_t key,
                   TwPose *poses);

#endif
