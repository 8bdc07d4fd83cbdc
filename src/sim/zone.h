/* The zone: a circle round the middle of the arena that gives tanks a reason to go there. */
#ifndef TW_SIM_ZONE_H
#define TW_SIM_ZONE_H

#include "sim/arena/floor.h"
#include "sim/battle_rules.h"

enum {
    TW_RING_HURTS_EVERY = 4 /* steps; a power of two */
};

/* It ends in NULL. */
extern const char *const TW_ZONE_NAMES[TW_ZONE_KINDS + 1];

/* Such as " with the ring", to follow a figure that was taken with it; "" for none. */
const char *tw_with_zone(TwZoneKind zone);

/* Of one battle, for the whole of it. All is 0 if there is none. */
typedef struct TwZone {
    TwZoneKind kind;
    TwPoint centre;
    float radius;  /* at the start */
    float closing; /* what a ring's radius loses in a step, until nothing is left */
    float damage;  /* that a ring does to a tank whose centre is outside, each time that it hurts */
    uint32_t goal; /* the steps for which a team must hold a hill to win at once */
} TwZone;

TwZone tw_zone_of(const TwBattleRules *rules, const TwFloor *floor);

/* In that step, and in the frame after it. */
static inline float tw_zone_radius(const TwZone *zone, uint32_t step) {
    const float radius = zone->radius - zone->closing * (float)step;
    return radius > 0.0f ? radius : 0.0f;
}

static inline bool tw_zone_holds(const TwZone *zone, uint32_t step, TwPoint place) {
    const float x = place.x - zone->centre.x, y = place.y - zone->centre.y;
    return x * x + y * y < tw_zone_radius(zone, step) * tw_zone_radius(zone, step);
}

#endif
