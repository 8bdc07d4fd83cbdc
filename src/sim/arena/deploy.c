#include "sim/arena/deploy.h"

#include <stdlib.h>

#include "base/memory.h"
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

static TwBounds whole_of(const TwArena *arena) {
    return (TwBounds){{TW_START_CLEARANCE, TW_START_CLEARANCE},
                      {arena->width - TW_START_CLEARANCE, arena->height - TW_START_CLEARANCE}};
}

TwBounds tw_deploy_zone(const TwArena *arena, uint32_t place, uint32_t teams) {
    if (teams <= arena->zone_count) {
        return arena->zones[place];
    }
    TwBounds zone = whole_of(arena);
    if (teams == 2 && place == 0) {
        zone.high.x = zone.low.x + STRIP_WIDTH;
    } else if (teams == 2) {
        zone.low.x = zone.high.x - STRIP_WIDTH;
    }
    return zone;
}

static bool has_room(const TwArena *arena, TwBounds zone) {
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

bool tw_deploy_check_zones(const TwArena *arena, TwError *error) {
    for (uint32_t zone = 0; zone < arena->zone_count; zone++) {
        if (!has_room(arena, arena->zones[zone])) {
            return tw_fail(error,
                           "start zone %u of the arena '%s' has no room for a tank: no place in it "
                           "is %g away from the walls",
                           zone + 1, arena->name, TW_START_CLEARANCE);
        }
    }
    return true;
}

static TwStartArea area_of(const TwArena *arena, const TwFloor *floor, bool fair) {
    return (TwStartArea){arena, floor, fair && floor->divided ? floor->start : 0};
}

bool tw_deploy_check(const TwArena *arena, const TwRules *rules, uint32_t tanks, TwError *error) {
    if (!tw_deploy_check_zones(arena, error)) {
        return false;
    }
    TwFloor floor = tw_floor_make(arena);
    const bool fits =
        rules->fair_starts && floor.divided && floor.start == 0
            ? tw_fail(error,
                      "walls keep the start zones of the arena '%s' apart, so its tanks could "
                      "never meet",
                      arena->name)
            : tw_start_area_check(area_of(arena, &floor, rules->fair_starts), tanks, error);
    tw_floor_free(&floor);
    return fits;
}

static float draw_between(TwRandom *random, float low, float high, float spread, float limit) {
    return tw_random_uniform(random, tw_bounded(low - spread, 0.0f, limit),
                             tw_bounded(high + spread, 0.0f, limit));
}

typedef struct Deployment {
    TwStartArea area;
    uint32_t tanks;
    uint32_t places[TW_MAX_TANKS];
    TwBounds zones[TW_MAX_TANKS]; /* of each place */
    TwPose *poses;
} Deployment;

/* Against a team in a lone zone, the other starts along the west or east wall, whichever is
 * farther. */
static TwBounds zone_of(const TwDeployDef *def, uint32_t place, uint32_t teams) {
    const TwArena *arena = def->arena;
    if (!def->fair || teams != 2 || arena->zone_count != 1) {
        return tw_deploy_zone(arena, place, teams);
    }
    const TwBounds lone = arena->zones[0];
    return place == 0 ? lone : tw_deploy_zone(arena, lone.low.x + lone.high.x <= arena->width, 2);
}

static bool is_free(const Deployment *deployment, uint32_t tank, TwPoint point, float from_enemy) {
    for (uint32_t other = 0; other < tank; other++) {
        const float distance = tw_apart(point, tw_centre(deployment->poses[other]));
        const bool enemy = deployment->places[other] != deployment->places[tank];
        if (distance < 2 * TW_START_CLEARANCE || (enemy && distance < from_enemy)) {
            return false;
        }
    }
    return tw_start_area_holds(deployment->area, point, TW_START_CLEARANCE);
}

static TwPose facing_anywhere(TwPoint point, TwRandom *random) {
    const float heading = tw_random_uniform(random, (float)-TW_PI, (float)TW_PI);
    return (TwPose){point.x, point.y, heading, heading};
}

static bool place(const Deployment *deployment, uint32_t tank, TwRandom *random) {
    const TwArena *arena = deployment->area.arena;
    const TwBounds zone = deployment->zones[deployment->places[tank]];
    for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
        const float spread =
            attempt < TRIES_IN_ZONE ? 0 : SPREAD * (float)(attempt - TRIES_IN_ZONE);
        const float x = draw_between(random, zone.low.x, zone.high.x, spread, arena->width);
        const float y = draw_between(random, zone.low.y, zone.high.y, spread, arena->height);
        if (is_free(deployment, tank, (TwPoint){x, y}, WELL_APART - (float)attempt)) {
            deployment->poses[tank] = facing_anywhere((TwPoint){x, y}, random);
            return true;
        }
    }
    return false;
}

static float distance_to(TwBounds zone, TwPoint point) {
    return tw_apart(point, (TwPoint){tw_bounded(point.x, zone.low.x, zone.high.x),
                                     tw_bounded(point.y, zone.low.y, zone.high.y)});
}

/* Takes the spot that is nearest to the zone out of the first `count`. */
static TwPoint take_nearest(TwPoint *spots, uint32_t count, TwBounds zone) {
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < count; i++) {
        nearest = distance_to(zone, spots[i]) < distance_to(zone, spots[nearest]) ? i : nearest;
    }
    const TwPoint taken = spots[nearest];
    spots[nearest] = spots[count - 1];
    return taken;
}

/* For an arena too full for tanks to be placed freely. As many spots of the lattice as there are
 * tanks are drawn, and the teams take turns to pick the one nearest to their zone. */
static void pack(const Deployment *deployment, TwRandom *random) {
    const uint32_t count = tw_start_lattice(deployment->area, UINT32_MAX, NULL);
    TwPoint *spots = tw_alloc(count, sizeof *spots);
    tw_start_lattice(deployment->area, count, spots);
    uint32_t turns[TW_MAX_TANKS];
    uint32_t members[TW_MAX_TANKS] = {0};
    for (uint32_t tank = 0; tank < deployment->tanks; tank++) {
        const uint32_t drawn = tank + tw_random_below(random, count - tank);
        const TwPoint spot = spots[drawn];
        spots[drawn] = spots[tank];
        spots[tank] = spot;
        turns[tank] = members[deployment->places[tank]]++;
    }
    for (uint32_t turn = 0, left = deployment->tanks; left > 0; turn++) {
        for (uint32_t tank = 0; tank < deployment->tanks; tank++) {
            if (turns[tank] == turn) {
                const TwBounds zone = deployment->zones[deployment->places[tank]];
                deployment->poses[tank] =
                    facing_anywhere(take_nearest(spots, left--, zone), random);
            }
        }
    }
    free(spots);
}

void tw_deploy(const TwDeployDef *def, TwPose *poses) {
    uint32_t count = 1;
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        count = def->teams[tank] < count ? count : def->teams[tank] + 1;
    }
    Deployment deployment = {area_of(def->arena, def->floor, def->fair), def->tanks,
                             .poses = poses};
    for (uint32_t tank = 0; tank < def->tanks; tank++) {
        deployment.places[tank] = (def->teams[tank] + def->side % count) % count;
    }
    for (uint32_t each = 0; each < count; each++) {
        deployment.zones[each] = zone_of(def, each, count);
    }
    TwRandom random = {tw_random_key(def->key, TW_FOR_START, 1, 0)};
    uint32_t placed = 0;
    while (placed < def->tanks && place(&deployment, placed, &random)) {
        placed++;
    }
    if (placed < def->tanks && def->fair) {
        pack(&deployment, &random);
    } else if (placed < def->tanks) {
        const TwRules scattered = {.tanks = def->tanks, .starts = TW_STARTS_SCATTERED};
        tw_start_draw(def->arena, def->floor, &scattered, def->key, poses);
    }
}
