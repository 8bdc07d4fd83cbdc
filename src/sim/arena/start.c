#include "sim/arena/start.h"

#include <stddef.h>

#include "base/portable_maths.h"
#include "base/random.h"
#include "sim/arena/plane.h"

#define INSET 10.0f /* of a classic start from the outer wall */
#define WELL_APART 30.0f

enum {
    TRIES = 200
};

bool tw_start_area_holds(TwStartArea area, TwPoint point, float margin) {
    return (area.region == 0 ||
            area.floor->regions[tw_floor_cell(area.floor, point)] == area.region) &&
           tw_arena_is_clear(area.arena, point, margin);
}

uint32_t tw_start_lattice(TwStartArea area, uint32_t most, TwPoint *spots) {
    const float pitch = 2 * TW_START_CLEARANCE;
    const uint32_t columns = (uint32_t)(area.arena->width / pitch);
    const uint32_t all = columns * (uint32_t)(area.arena->height / pitch);
    uint32_t found = 0;
    for (uint32_t spot = 0; spot < all && found < most; spot++) {
        const uint32_t row = spot / columns;
        const TwPoint point = {TW_START_CLEARANCE + pitch * (float)(spot % columns),
                               TW_START_CLEARANCE + pitch * (float)row};
        if (tw_start_area_holds(area, point, TW_HULL_RADIUS)) {
            if (spots) {
                spots[found] = point;
            }
            found++;
        }
    }
    return found;
}

bool tw_start_area_check(TwStartArea area, uint32_t tanks, TwError *error) {
    const uint32_t room = tw_start_lattice(area, tanks, NULL);
    return room == tanks ||
           tw_fail(error, "the arena '%s' has room to start %u tanks%s, and a fight has %u",
                   area.arena->name, room, area.region ? " that can reach each other" : "", tanks);
}

static TwStartArea area_of(const TwArena *arena, const TwFloor *floor, const TwRules *rules) {
    return (TwStartArea){arena, floor, rules->fair_starts && floor->divided ? floor->largest : 0};
}

bool tw_start_check(const TwArena *arena, const TwRules *rules, TwError *error) {
    TwFloor floor = tw_floor_make(arena);
    const bool fits = tw_start_area_check(area_of(arena, &floor, rules), rules->tanks, error);
    tw_floor_free(&floor);
    return fits;
}

static TwPoint draw_spot(const TwArena *arena, TwStarts starts, uint32_t tank, TwRandom *random) {
    const float inset = starts == TW_STARTS_SCATTERED ? TW_START_CLEARANCE : INSET;
    TwPoint low = {inset, inset};
    TwPoint high = {arena->width - inset, arena->height - inset};
    if (starts == TW_STARTS_CLASSIC) {
        low.x = high.x = tank == 0 ? low.x : high.x;
    } else if (starts == TW_STARTS_HALVES && tank % 2 == 0) {
        low.y = arena->height / 2;
    } else if (starts == TW_STARTS_HALVES) {
        high.y = arena->height / 2;
    }
    const float x = tw_random_uniform(random, low.x, high.x);
    const float y = tw_random_uniform(random, low.y, high.y);
    return (TwPoint){x, y};
}

static bool is_apart(TwPoint point, const TwPose *poses, uint32_t count, float distance) {
    for (const TwPose *pose = poses; pose < poses + count; pose++) {
        const TwPoint gap = tw_way(tw_centre(*pose), point);
        if (tw_dot(gap, gap) < distance * distance) {
            return false;
        }
    }
    return true;
}

/* Asks for less room with each miss. Where walls cover the usual starts, any spot will do. */
static bool place(TwStartArea area, TwStarts starts, uint32_t tank, TwPose *poses,
                  TwRandom *random) {
    float distance = starts == TW_STARTS_SCATTERED ? WELL_APART : 2 * TW_START_CLEARANCE;
    for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
        const TwPoint point =
            draw_spot(area.arena, attempt < TRIES / 4 ? starts : TW_STARTS_SCATTERED, tank, random);
        if (is_apart(point, poses, tank, distance) &&
            tw_start_area_holds(area, point, TW_START_CLEARANCE)) {
            poses[tank].x = point.x;
            poses[tank].y = point.y;
            return true;
        }
        distance =
            distance - 0.5f > 2 * TW_START_CLEARANCE ? distance - 0.5f : 2 * TW_START_CLEARANCE;
    }
    return false;
}

void tw_start_draw(const TwArena *arena, const TwFloor *floor, const TwRules *rules, uint64_t key,
                   TwPose *poses) {
    const TwStartArea area = area_of(arena, floor, rules);
    const float pi = (float)TW_PI;
    const bool many = rules->starts == TW_STARTS_CLASSIC && rules->tanks > 2;
    const TwStarts starts = many ? TW_STARTS_SCATTERED : rules->starts;
    TwRandom random = {tw_random_key(key, TW_FOR_START, 0, 0)};
    bool placed = true;
    for (uint32_t tank = 0; tank < rules->tanks; tank++) {
        const float heading = tw_random_uniform(&random, -pi, pi);
        poses[tank] = (TwPose){INSET, INSET, heading, heading};
        if (starts == TW_STARTS_HALVES) {
            poses[tank].turret = tank % 2 == 0 ? -pi / 2 : pi / 2;
        }
        placed = placed && place(area, starts, tank, poses, &random);
    }
    TwPoint spots[TW_MAX_TANKS];
    for (uint32_t i = placed ? 0 : tw_start_lattice(area, rules->tanks, spots); i-- > 0;) {
        poses[i].x = spots[i].x;
        poses[i].y = spots[i].y;
    }
}
