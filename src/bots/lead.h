/* Leading a tank that keeps its heading and its speed. The kernel's gunnery, which scripts aim by,
 * also learns how its target dodges. */
#ifndef TW_BOTS_LEAD_H
#define TW_BOTS_LEAD_H

#include "sim/arena/plane.h"
#include "sim/body.h"

/* Where a tank that is at `place` will be once a shell of `shooter` has flown that distance. */
static inline TwPoint tw_lead(TwPoint place, float heading, float ground_speed, float distance,
                              const TwBody *shooter) {
    return tw_along(place, tw_direction(heading), ground_speed * distance / shooter->shell_speed);
}

#endif
