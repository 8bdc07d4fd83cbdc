#include "sim/zone.h"

#include <stddef.h>

#include "sim/arena/plane.h"
#include "sim/body.h"

#define SLOWEST_CLOSING 0.1f /* a quarter of a medium hull's top speed */
#define CLOSING_SHARE 0.75f  /* of a battle's steps, after which a ring is always closed */
#define DEADLY_STEPS 320.0f  /* outside a ring, for a medium hull */
#define HILL_RADIUS 15.0f

const char *const TW_ZONE_NAMES[] = {"none", "ring", "hill", NULL};

const char *tw_with_zone(TwZoneKind zone) {
    static const char *const words[TW_ZONE_KINDS] = {"", " with the ring", " with the hill"};
    return words[zone];
}

/* How far the middle is from the nearest place that tanks can reach and turn in. */
static float way_to_open_floor(const TwFloor *floor) {
    const uint32_t region = floor->start > 0 ? floor->start : floor->largest;
    float nearest = tw_length(floor->middle);
    for (uint32_t cell = 0; cell < floor->columns * floor->rows; cell++) {
        if (floor->regions[cell] == region && floor->room[cell] >= TW_LOOSE_FIT) {
            const float distance = tw_apart(floor->middle, tw_floor_middle(floor, cell));
            nearest = distance < nearest ? distance : nearest;
        }
    }
    return nearest;
}

TwZone tw_zone_of(const TwBattleRules *rules, const TwFloor *floor) {
    if (rules->zone == TW_ZONE_RING) {
        const float radius = tw_length(floor->middle);
        const float needed = radius / (CLOSING_SHARE * (float)rules->steps);
        return (TwZone){
            TW_ZONE_RING, floor->middle, radius,
            .closing = needed > SLOWEST_CLOSING ? needed : SLOWEST_CLOSING,
            .damage = tw_round_damage((float)rules->hits * TW_RING_HURTS_EVERY / DEADLY_STEPS)};
    }
    if (rules->zone == TW_ZONE_HILL) {
        return (TwZone){TW_ZONE_HILL, floor->middle, HILL_RADIUS + floorf(way_to_open_floor(floor)),
                        .goal = rules->hill_steps};
    }
    return (TwZone){0};
}
