#include "sim/body.h"

#include <assert.h>
#include <math.h>

#define HULL(name, ...) {__VA_ARGS__},
#define GUN(name, ...) {__VA_ARGS__},

static const TwHull HULLS[] = {TW_HULLS(HULL)};
static const TwGun GUNS[] = {TW_GUNS(GUN)};

TwBuild tw_build_of(TwParts parts) {
    assert(parts.hull < TW_HULL_COUNT && parts.gun < TW_GUN_COUNT);
    return (TwBuild){HULLS[parts.hull], GUNS[parts.gun]};
}

TwParts tw_parts_of(TwBuild build) {
    TwParts parts = {0};
    for (uint32_t i = 0; i < TW_HULL_COUNT; i++) {
        const TwHull *hull = &HULLS[i];
        if (hull->speed == build.hull.speed && hull->armour == build.hull.armour) {
            parts.hull = i;
        }
    }
    for (uint32_t i = 0; i < TW_GUN_COUNT; i++) {
        const TwGun *gun = &GUNS[i];
        if (gun->reload == build.gun.reload && gun->shell_speed == build.gun.shell_speed &&
            gun->damage == build.gun.damage) {
            parts.gun = i;
        }
    }
    return parts;
}

static float multiple(float given) {
    return given > 0.0f ? given : 1.0f;
}

/* To the nearest whole number of units, and at least one. */
static float rounded(float value, float unit) {
    const float units = floorf(value / unit);
    const float nearest = value / unit - units < 0.5f ? units : units + 1.0f;
    return (nearest > 1.0f ? nearest : 1.0f) * unit;
}

TwBody tw_body_of(TwBuild build, uint32_t hits, uint32_t reload) {
    assert(build.hull.speed <= TW_TOP_SPEED && build.gun.shell_speed <= TW_TOP_SHELL_SPEED);
    return (TwBody){.speed = multiple(build.hull.speed),
                    .armour = rounded((float)hits * multiple(build.hull.armour), TW_LEAST_DAMAGE),
                    .reload = (uint32_t)rounded((float)reload * multiple(build.gun.reload), 1.0f),
                    .shell_speed = TW_SHELL_SPEED * multiple(build.gun.shell_speed),
                    .damage = rounded(multiple(build.gun.damage), TW_LEAST_DAMAGE)};
}

bool tw_body_equal(TwBody a, TwBody b) {
    return a.speed == b.speed && a.armour == b.armour && a.reload == b.reload &&
           a.shell_speed == b.shell_speed && a.damage == b.damage;
}
