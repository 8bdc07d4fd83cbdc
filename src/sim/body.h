/* A tank's body: how fast it is, how much it can take, and its gun. All hulls have one size, which
 * the tables of an arena's edges rely on. */
#ifndef TW_SIM_BODY_H
#define TW_SIM_BODY_H

#include <stddef.h>

#include "sim/rules.h"

/* The parts. All numbers but reach and bounces are multiples of the first row's. Files store a part
 * by its place and its name, so add a row at the end, and never change one that has been released.
 */

/* id, name, what it is, speed, armour */
#define TW_HULLS(ROW)                                                                              \
    ROW(TW_HULL_MEDIUM, "medium", "Neither fast nor tough", 1, 1)                                  \
    ROW(TW_HULL_SCOUT, "scout", "Fast and frail", 1.5f, 0.7f)                                      \
    ROW(TW_HULL_HEAVY, "heavy", "Slow and tough", 0.7f, 1.4f)

/* id, name, what it is, what its shield multiplies the hull's armour by, reload, shell speed,
 * damage, reach, bounces */
#define TW_GUNS(ROW)                                                                               \
    ROW(TW_GUN_CANNON, "cannon", "Good at any range", 1, 1, 1, 1, 0, 0)                            \
    ROW(TW_GUN_LONG, "long", "Slow to load, with a fast, hard shell", 1, 5, 3, 2.5f, 0, 0)         \
    ROW(TW_GUN_SCATTER, "scatter", "Deadly close by, useless far off", 1.15f, 4, 0.4f, 10, 21, 0)  \
    ROW(TW_GUN_BOUNCER, "bouncer", "Shells and sight bounce off walls", 1, 1.35f, 0.8f, 1, 0, 1)

#define TW_PART_ID(id, ...) id,
typedef enum TwHullId {
    TW_HULLS(TW_PART_ID) TW_HULL_COUNT
} TwHullId;
typedef enum TwGunId {
    TW_GUNS(TW_PART_ID) TW_GUN_COUNT
} TwGunId;

/* Both end in NULL. */
extern const char *const TW_HULL_NAMES[TW_HULL_COUNT + 1], *const TW_GUN_NAMES[TW_GUN_COUNT + 1];
/* A few words on each, for menus. */
extern const char *const TW_HULL_NOTES[TW_HULL_COUNT], *const TW_GUN_NOTES[TW_GUN_COUNT];

/* Damage comes in whole numbers of these, so that its sums are exact. */
#define TW_LEAST_DAMAGE 0.0625f

/* The limits of a build's numbers. A faster hull could jump a wall. */
#define TW_LEAST_MULTIPLE 0.1f
#define TW_TOP_SPEED 4.0f
#define TW_TOP_SHELL_SPEED 8.0f
#define TW_TOP_MULTIPLE 20.0f /* of armour, reload and damage */
#define TW_SHORTEST_REACH 5.0f
#define TW_LONGEST_REACH 3000.0f
enum {
    TW_MAX_BOUNCES = 3
};

typedef struct TwParts {
    TwHullId hull;
    TwGunId gun;
} TwParts;

typedef struct TwHull {
    float speed, armour;
} TwHull;

typedef struct TwGun {
    float reload, shell_speed, damage;
    float reach; /* how far a shell flies; 0 is until it strikes */
    uint32_t bounces;
} TwGun;

/* What a crew brings to a battle: two parts, and any numbers that it has in place of theirs. A 0
 * leaves the part's own, so {0} is the first hull with the first gun. */
typedef struct TwBuild {
    TwParts parts;
    TwHull hull;
    TwGun gun;
} TwBuild;

/* The same, with the parts' numbers in place of every 0. */
TwBuild tw_build_in_full(TwBuild build);
static inline bool tw_parts_equal(TwParts a, TwParts b) {
    return a.hull == b.hull && a.gun == b.gun;
}

bool tw_build_equal(TwBuild a, TwBuild b);
/* Whether any number is not that of its part. Such a tank is never rated. */
bool tw_build_is_custom(TwBuild build);
/* Whether all numbers are within the limits. The error speaks of their settings. */
bool tw_build_check(TwBuild build, TwError *error);
/* Fails for a custom build, and says why. */
bool tw_build_check_rated(TwBuild build, TwError *error);

/* What some of a build's numbers are multiplied by. */
typedef struct TwHandicap {
    float armour, speed, damage;
} TwHandicap;

#define TW_NO_HANDICAP ((TwHandicap){1, 1, 1})

/* The numbers stay within their limits. */
TwBuild tw_build_handicapped(TwBuild build, TwHandicap handicap);

typedef struct TwBuildName {
    char text[32];
} TwBuildName;
/* Such as "heavy long", or "custom heavy long". */
TwBuildName tw_build_name(TwParts parts, bool custom);

/* Takes the parts off the end of a name such as "veteran+heavy+long", and fits them in place of the
 * build's own and their numbers. Returns the length of what is left. */
size_t tw_build_take_suffix(TwBuild *build, const char *name);

/* A build under the rules of one battle. Classic fights give every tank the essay's body. */
typedef struct TwBody {
    float speed;       /* what its motors are multiplied by on the ground */
    float armour;      /* the damage that destroys it */
    uint32_t reload;   /* steps from one shot to the next */
    float shell_speed; /* units a step */
    float damage;      /* of one shell */
    float reach;       /* as of a TwGun */
    uint32_t bounces;  /* of a shell, and of a vision ray */
    TwParts parts;     /* what it looks and sounds like */
    bool custom;
} TwBody;

/* `hits` and `reload` are the rules for the first hull and the first gun. */
TwBody tw_body_of(TwBuild build, uint32_t hits, uint32_t reload);
bool tw_body_equal(TwBody a, TwBody b);

/* To the nearest whole number of TW_LEAST_DAMAGE, and at least one. */
float tw_round_damage(float damage);

#endif
