#include "sim/arena/deploy.h"

#include "base/random.h"
#include "sim/arena/plane.h"
#include "sim/arena/start.h"

#define STRIP_WIDTH 12.0f
#define WELL_APART 40.0f /* from an enemy, if there is room */
#define SPREAD 0.5f      /* by which a zone grows with each miss, once it seems full */

enum {
    TRIES_IN_ZONE = 100,
    TRIES = 2000,
    SAMPLES = 40, /* along each side of a zone that is checked */
};

static TwZone whole_of(const TwArena *arena) {
    return (TwZone){{TW_START_CLEARANCE, TW_START_CLEARANCE},
                    {arena->width - TW_START_CLEARANCE, arena->height - TW_START_CLEARANCE}};
}

TwZone tw_deploy_zone(const TwArena *arena, uint32_t place, uint32_t teams) {
    if (teams <= arena->zone_count) {
        return arena->zones[place];
    }
    TwZone zone = whole_of(arena);
    if (teams == 2 && place == 0) {
        zone.high.x = zone.low.x + STRIP_WIDTH;
    } else if (teams == 2) {
        zone.low.x = zone.high.x - STRIP_WIDTH;
    }
    return zone;
}

static bool has_room(const TwArena *arena, TwZone zone) {
    const TwPoint size = tw_way(zone.low, zone.high);
    for (uint32_t row = 0; row <= SAMPLES; row++) {
        for (uint32_t column = 0; column <= SAMPLES; column++) {
            const TwPoint point = {zone.low.x + size.x * (float)column / SAMPLES,
                                   zone.low.y + size.y * (float)row / SAMPLES};
            if (tw_arena_is_clear(arena, point, TW_START_CLEARANCE)) {
                return true;
            }
        }
    }
    return false;
}

bool tw_deploy_check(const TwArena *arena, uint32_t tanks, TwError *error) {
    for (uint32_t zone = 0; zone < arena->zone_count; zone++) {
        if (!has_room(arena, arena->zones[zone])) {
            return tw_fail(error,
                           "start zone %u of the arena '%s' has no room for a tank: no place in it "
                           "is %g away from the walls",
                           zone + 1, arena->name, TW_START_CLEARANCE);
        }
    }
    return tw_start_check(arena, tanks, error);
}

static float draw_between(TwRandom *random, float low, float high, float spread, float limit) {
    return tw_random_uniform(random, tw_bounded(low - spread, 0.0f, limit),
                             tw_bounded(high + spread, 0.0f, limit));
}

typedef struct Deployment {
    const TwArena *arena;
    const uint32_t *places;
    uint32_t teams;
    TwPose *poses;
} Deployment;

static bool is_free(const Deployment *deployment, uint32_t tank, TwPoint point, float from_enemy) {
    for (uint32_t other = 0; other < tank; other++) {
        const float distance = tw_apart(point, tw_centre(deployment->poses[other]));
        const bool enemy = deployment->places[other] != deployment->places[tank];
        if (distance < 2 * TW_START_CLEARANCE || (enemy && distance < from_enemy)) {
            return false;
        }
    }
    return tw_arena_is_clear(deployment->arena, point, TW_START_CLEARANCE);
}

static bool place(const Deployment *deployment, uint32_t tank, TwRandom *random) {
    const TwArena *arena = deployment->arena;
    const TwZone zone = tw_deploy_zone(arena, deployment->places[tank], deployment->teams);
    for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
        const float spread =
            attempt < TRIES_IN_ZONE ? 0 : SPREAD * (float)(attempt - TRIES_IN_ZONE);
        const float x = draw_between(random, zone.low.x, zone.high.x, spread, arena->width);
        const float y = draw_between(random, zone.low.y, zone.high.y, spread, arena->height);
        if (is_free(deployment, tank, (TwPoint){x, y}, WELL_APART - (float)attempt)) {
            const float heading = tw_random_uniform(random, (float)-TW_PI, (float)TW_PI);
            deployment->poses[tank] = (TwPose){x, y, heading, heading};
            return true;
        }
    }
    return false;
}

void tw_deploy(const TwArena *arena, const uint32_t *teams, uint32_t tanks, uint32_t side,
               uint64_t key, TwPose *poses) {
    uint32_t count = 1;
    for (uint32_t tank = 0; tank < tanks; tank++) {
        count = teams[tank] < count ? count : teams[tank] + 1;
    }
    uint32_t places[TW_MAX_TANKS];
    for (uint32_t tank = 0; tank < tanks; tank++) {
        places[tank] = (teams[tank] + side % count) % count;
    }
    const Deployment deployment = {arena, places, count, poses};
    TwRandom random = {tw_random_key(key, TW_FOR_START, 1, 0)};
    for (uint32_t tank = 0; tank < tanks; tank++) {
        if (!place(&deployment, tank, &random)) {
            /* An arena as full as this has room only for the packing that a fight falls back on. */
            tw_start_draw(arena, &(TwRules){.tanks = tanks, .starts = TW_STARTS_SCATTERED}, key,
                          poses);
            return;
        }
    }
}
