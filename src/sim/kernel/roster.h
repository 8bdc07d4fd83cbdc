/* The hulls of a fight, from which each phase of a tank's turn gets its scene.
 *
 * Among many tanks nearly every one is near in some lane. So each lane picks out its own few, and a
 * scene is only as long as the longest of those lists. */
#ifndef TW_SIM_KERNEL_ROSTER_H
#define TW_SIM_KERNEL_ROSTER_H

#include "sim/kernel/rays.h"
#include "sim/kernel/transfer.h"

enum {
    FEW_TANKS = 6, /* up to here a scene simply has all the others */
    ABSENT = TW_MAX_TANKS,
};

typedef struct Roster {
    Scene scene;
    uint32_t tanks, self;
    Hull others[TW_MAX_TANKS];
    Vectors centres[TW_MAX_TANKS];
    TwPoint hulls[ABSENT + 1][TW_LANES][2]; /* as quads; the last is out of every reach */
} Roster;

/* Call it whenever a tank has moved. */
LANE_INLINE void note_hull(Roster *roster, uint32_t index, const Hull *hull) {
    if (roster->tanks > FEW_TANKS) {
        roster->centres[index] = hull->centre;
        for (uint32_t lane = 0; lane < TW_LANES; lane++) {
            roster->hulls[index][lane][0] = point_lane(&hull->centre, lane);
            roster->hulls[index][lane][1] = point_lane(&hull->forward, lane);
        }
    }
}

static inline void open_roster(Roster *roster, const Tank *tanks, const TwRules *rules,
                               const TwTerrain *terrain) {
    roster->scene = (Scene){rules, terrain, roster->others, 0};
    roster->tanks = rules->tanks;
    for (uint32_t index = 0; index < rules->tanks; index++) {
        note_hull(roster, index, &tanks[index].hull);
    }
    for (uint32_t lane = 0; lane < TW_LANES; lane++) {
        roster->hulls[ABSENT][lane][0] = (TwPoint){-1e5f, -1e5f};
        roster->hulls[ABSENT][lane][1] = (TwPoint){1, 0};
    }
}

LANE_INLINE void begin_turn(Roster *roster, const Tank *tanks, uint32_t self) {
    roster->self = self;
    if (roster->tanks <= FEW_TANKS) {
        roster->scene.count = roster->tanks - 1;
        for (uint32_t i = 0; i < roster->scene.count; i++) {
            roster->others[i] = tanks[i < self ? i : i + 1].hull;
        }
    }
}

/* `flags` has a bit for each tank. Each round takes the lowest that a lane has left. */
PHASE void gather_flagged(Roster *roster, Bits *flags) {
    static const uint32_t LANE_STARTS[] = {0,  4,  8,  12, 16, 20, 24, 28,
                                           32, 36, 40, 44, 48, 52, 56, 60};
    Bits lane_starts;
    memcpy(&lane_starts, LANE_STARTS, sizeof lane_starts);
    flags[roster->self / 32] &= ~(1u << roster->self % 32);
    for (roster->scene.count = 0;; roster->scene.count++) {
        Mask found = no_lanes();
        Bits tanks = (Bits){0} + (uint32_t)ABSENT;
        for (uint32_t word = 0; word * 32 < roster->tanks; word++) {
            const Bits lowest = flags[word] & -flags[word];
            const Floats power = magnitude(CONVERT((Ints)lowest, Floats));
            const Mask taken = except(above(power, 0.0f), found);
            const Bits place = (bits_of(power) >> 23) - 127u + 32 * word;
            tanks ^= only_for(taken, tanks ^ place);
            flags[word] ^= only_for(taken, lowest);
            found = either(found, taken);
        }
        if (!any(found)) {
            return;
        }
        const Places starts = {tanks * (4u * TW_LANES) + lane_starts};
        const Quads hull = fetch((const float *)(const void *)roster->hulls, starts.lanes);
        roster->others[roster->scene.count] = (Hull){{hull.x, hull.y}, {hull.dx, hull.dy}};
    }
}

/* The hulls whose centres are within `reach` of a place; with a `turret`, only those near its fan
 * of rays. The scene lasts until the next is asked for. */
LANE_INLINE const Scene *scene_around(Roster *roster, Vectors place, Floats reach,
                                      const Hull *turret) {
    if (roster->tanks > FEW_TANKS) {
        Bits flags[TW_MAX_TANKS / 32];
        for (uint32_t first = 0; first < roster->tanks; first += 32) {
            const uint32_t end = first + 32 < roster->tanks ? first + 32 : roster->tanks;
            Bits word = {0}, bit = word + 1u;
            for (uint32_t index = first; index < end; index++, bit += bit) {
                const Mask near = within_each(roster->centres[index], place, reach);
                word |= only_for(
                    turret ? both(near, near_the_fan(turret, roster->centres[index])) : near, bit);
            }
            flags[first / 32] = word;
        }
        gather_flagged(roster, flags);
    }
    return &roster->scene;
}

#endif
