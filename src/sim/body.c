#include "sim/body.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"

#define NAME(id, name, ...) name,
#define NOTE(id, name, note, ...) note,
#define HULL(id, name, note, ...) {__VA_ARGS__},
#define GUN(id, name, note, shield, ...) {__VA_ARGS__},
#define SHIELD(id, name, note, shield, ...) shield,

const char *const TW_HULL_NAMES[] = {TW_HULLS(NAME) NULL};
const char *const TW_GUN_NAMES[] = {TW_GUNS(NAME) NULL};
const char *const TW_HULL_NOTES[] = {TW_HULLS(NOTE)};
const char *const TW_GUN_NOTES[] = {TW_GUNS(NOTE)};
static const TwHull HULLS[] = {TW_HULLS(HULL)};
static const TwGun GUNS[] = {TW_GUNS(GUN)};
static const float SHIELDS[] = {TW_GUNS(SHIELD)};

static float given_or(float given, float otherwise) {
    return given > 0.0f ? given : otherwise;
}

TwBuild tw_build_in_full(TwBuild build) {
    assert(build.parts.hull < TW_HULL_COUNT && build.parts.gun < TW_GUN_COUNT);
    const TwHull *hull = &HULLS[build.parts.hull];
    const TwGun *gun = &GUNS[build.parts.gun];
    return (TwBuild){
        build.parts,
        {given_or(build.hull.speed, hull->speed),
         given_or(build.hull.armour, hull->armour * SHIELDS[build.parts.gun])},
        {given_or(build.gun.reload, gun->reload), given_or(build.gun.shell_speed, gun->shell_speed),
         given_or(build.gun.damage, gun->damage), given_or(build.gun.reach, gun->reach),
         build.gun.bounces > 0 ? build.gun.bounces : gun->bounces}};
}

bool tw_build_equal(TwBuild a, TwBuild b) {
    a = tw_build_in_full(a);
    b = tw_build_in_full(b);
    return tw_parts_equal(a.parts, b.parts) && a.hull.speed == b.hull.speed &&
           a.hull.armour == b.hull.armour && a.gun.reload == b.gun.reload &&
           a.gun.shell_speed == b.gun.shell_speed && a.gun.damage == b.gun.damage &&
           a.gun.reach == b.gun.reach && a.gun.bounces == b.gun.bounces;
}

bool tw_build_is_custom(TwBuild build) {
    return !tw_build_equal(build, (TwBuild){.parts = build.parts});
}

bool tw_build_check(TwBuild build, TwError *error) {
    const struct {
        const char *key;
        float value, least, most;
    } numbers[] = {
        {"hull_speed", build.hull.speed, TW_LEAST_MULTIPLE, TW_TOP_SPEED},
        {"hull_armour", build.hull.armour, TW_LEAST_MULTIPLE, TW_TOP_MULTIPLE},
        {"gun_reload", build.gun.reload, TW_LEAST_MULTIPLE, TW_TOP_MULTIPLE},
        {"shell_speed", build.gun.shell_speed, TW_LEAST_MULTIPLE, TW_TOP_SHELL_SPEED},
        {"shell_damage", build.gun.damage, TW_LEAST_MULTIPLE, TW_TOP_MULTIPLE},
        {"shell_reach", build.gun.reach, TW_SHORTEST_REACH, TW_LONGEST_REACH},
        {"shell_bounces", (float)build.gun.bounces, 1, TW_MAX_BOUNCES},
    };
    for (size_t i = 0; i < TW_COUNT(numbers); i++) {
        const float value = numbers[i].value;
        if (value != 0.0f && !(value >= numbers[i].least && value <= numbers[i].most)) {
            return tw_fail(error, "%s must be from %g to %g, or 0 for the part's own, not %g",
                           numbers[i].key, (double)numbers[i].least, (double)numbers[i].most,
                           (double)value);
        }
    }
    return true;
}

bool tw_build_check_rated(TwBuild build, TwError *error) {
    return !tw_build_is_custom(build) ||
           tw_fail(error, "a custom tank is not rated, since its numbers are not those of its "
                          "hull and gun; it can still battle");
}

TwBuildName tw_build_name(TwParts parts, bool custom) {
    TwBuildName name;
    snprintf(name.text, sizeof name.text, "%s%s %s", custom ? "custom " : "",
             TW_HULL_NAMES[parts.hull], TW_GUN_NAMES[parts.gun]);
    return name;
}

/* Shortens the name by a + and one of the names at its end, and returns which; else `none`. */
static uint32_t take_name(const char *name, size_t *length, const char *const *names,
                          uint32_t none) {
    for (uint32_t i = 0; names[i]; i++) {
        char word[sizeof(TwBuildName)] = "";
        const size_t size = strlen(names[i]);
        if (*length > size + 1 && name[*length - size - 1] == '+' &&
            tw_same_word(memcpy(word, name + *length - size, size), names[i])) {
            *length -= size + 1;
            return i;
        }
    }
    return none;
}

size_t tw_build_take_suffix(TwBuild *build, const char *name) {
    size_t length = strlen(name);
    TwGunId gun = (TwGunId)take_name(name, &length, TW_GUN_NAMES, TW_GUN_COUNT);
    const TwHullId hull = (TwHullId)take_name(name, &length, TW_HULL_NAMES, TW_HULL_COUNT);
    if (gun == TW_GUN_COUNT) {
        gun = (TwGunId)take_name(name, &length, TW_GUN_NAMES, TW_GUN_COUNT);
    }
    if (hull != TW_HULL_COUNT) {
        build->parts.hull = hull;
        build->hull = (TwHull){0};
    }
    if (gun != TW_GUN_COUNT) {
        build->parts.gun = gun;
        build->gun = (TwGun){0};
    }
    return length;
}

/* To the nearest whole number of units, and at least one. */
static float rounded(float value, float unit) {
    const float units = floorf(value / unit);
    const float nearest = value / unit - units < 0.5f ? units : units + 1.0f;
    return (nearest > 1.0f ? nearest : 1.0f) * unit;
}

float tw_round_damage(float damage) {
    return rounded(damage, TW_LEAST_DAMAGE);
}

TwBody tw_body_of(TwBuild build, uint32_t hits, uint32_t reload) {
    assert(tw_build_check(build, TW_IGNORE_ERROR));
    const TwBuild full = tw_build_in_full(build);
    return (TwBody){.speed = full.hull.speed,
                    .armour = tw_round_damage((float)hits * full.hull.armour),
                    .reload = (uint32_t)rounded((float)reload * full.gun.reload, 1.0f),
                    .shell_speed = TW_SHELL_SPEED * full.gun.shell_speed,
                    .damage = tw_round_damage(full.gun.damage),
                    .reach = full.gun.reach,
                    .bounces = full.gun.bounces,
                    .parts = build.parts,
                    .custom = tw_build_is_custom(build)};
}

bool tw_body_equal(TwBody a, TwBody b) {
    return a.speed == b.speed && a.armour == b.armour && a.reload == b.reload &&
           a.shell_speed == b.shell_speed && a.damage == b.damage && a.reach == b.reach &&
           a.bounces == b.bounces && tw_parts_equal(a.parts, b.parts) && a.custom == b.custom;
}

static float multiplied(float own, float full, float factor, float top) {
    const float product = full * factor;
    return factor == 1.0f                ? own
           : product < TW_LEAST_MULTIPLE ? TW_LEAST_MULTIPLE
           : product > top               ? top
                                         : product;
}

TwBuild tw_build_handicapped(TwBuild build, TwHandicap handicap) {
    const TwBuild full = tw_build_in_full(build);
    build.hull.armour =
        multiplied(build.hull.armour, full.hull.armour, handicap.armour, TW_TOP_MULTIPLE);
    build.hull.speed = multiplied(build.hull.speed, full.hull.speed, handicap.speed, TW_TOP_SPEED);
    build.gun.damage =
        multiplied(build.gun.damage, full.gun.damage, handicap.damage, TW_TOP_MULTIPLE);
    return build;
}
