/* A tank's body: how fast it is, how much it can take, and its gun. All hulls have one size, which
 * the tables of an arena's edges rely on. */
#ifndef TW_SIM_BODY_H
#define TW_SIM_BODY_H

#include "sim/rules.h"

/* The parts, as multiples of the first of each. Files store a part by its place and its name, so
 * add a row at the end, and never change one that has been released. */

/* name, speed, armour */
#define TW_HULLS(ROW) ROW("medium", 1, 1)

/* name, reload, shell speed, damage */
#define TW_GUNS(ROW) ROW("cannon", 1, 1, 1)

/* Damage comes in whole numbers of these, so that its sums are exact. */
#define TW_LEAST_DAMAGE 0.0625f
/* The largest multiples. A faster hull could jump a wall. */
#define TW_TOP_SPEED 4.0f
#define TW_TOP_SHELL_SPEED 8.0f

typedef struct TwHull {
    float speed, armour;
} TwHull;

typedef struct TwGun {
    float reload, shell_speed, damage;
} TwGun;

/* What a crew brings to a battle. A 0 stands for 1, so {0} is the first hull with the first gun. */
typedef struct TwBuild {
    TwHull hull;
    TwGun gun;
} TwBuild;

/* Rows of the two tables. */
typedef struct TwParts {
    uint32_t hull, gun;
} TwParts;

#define TW_ONE_MORE(...) +1 /* NOLINT(bugprone-macro-parentheses): a term of a sum */
enum {
    TW_HULL_COUNT = 0 TW_HULLS(TW_ONE_MORE),
    TW_GUN_COUNT = 0 TW_GUNS(TW_ONE_MORE),
};

TwBuild tw_build_of(TwParts parts);
/* The way back. Numbers that are in no row give the first. */
TwParts tw_parts_of(TwBuild build);

/* A build under the rules of one battle. Classic fights give every tank the essay's body. */
typedef struct TwBody {
    float speed;       /* what its motors are multiplied by on the ground */
    float armour;      /* the damage that destroys it */
    uint32_t reload;   /* steps from one shot to the next */
    float shell_speed; /* units a step */
    float damage;      /* of one shell */
} TwBody;

/* `hits` and `reload` are the rules for the first hull and the first gun. */
TwBody tw_body_of(TwBuild build, uint32_t hits, uint32_t reload);
bool tw_body_equal(TwBody a, TwBody b);

#endif
