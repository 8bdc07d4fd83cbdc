/* One classic fight, written straight from docs/rules.md: double precision, libm, every edge
 * tested. The tests hold the kernel to it and `bench` measures the kernel against it, so it takes
 * nothing from the kernel but the corners of the walls. Keep it plain: neither tune nor slow it. */
#ifndef TW_BENCH_BASELINE_FIGHT_H
#define TW_BENCH_BASELINE_FIGHT_H

#include "base/random.h"
#include "bench/baseline/brain.h"
#include "sim/arena/arena.h"

enum {
    TW_PLAIN_STEPS = 4000, /* of a classic fight */
    TW_PLAIN_RAYS = 6,
    TW_PLAIN_MAX_TANKS = 9,
};

typedef struct TwPlainPoint {
    double x, y;
} TwPlainPoint;

typedef struct TwPlainSegment {
    TwPlainPoint from, to;
} TwPlainSegment;

typedef enum TwPlainShell {
    TW_PLAIN_NO_SHELL,
    TW_PLAIN_FLYING,
    TW_PLAIN_EXPLODED,
} TwPlainShell;

/* The whole state of a tank; any of it may be set between steps. */
typedef struct TwPlainTank {
    TwPlainBrain driver, gunner;
    TwPlainPoint centre;
    double alpha, beta; /* hull and turret angles, never wrapped */
    double left, right, turret_rate;
    double proximity[TW_PLAIN_RAYS], vision[TW_PLAIN_RAYS];
    bool collided;
    uint32_t contacts; /* steps in which another hull was in the way */
    TwPlainShell shell;
    TwPlainPoint shell_middle;
    double shell_angle;
    bool shell_hit_tank;
    double steering_total, aiming_total;
} TwPlainTank;

typedef struct TwPlainFight {
    TwPlainSegment *walls;
    uint32_t wall_count;
    double width;
    double noise; /* standard deviation, of motors and of vision; set it to 0 for none */
    TwRandom random;
    TwPlainTank tanks[TW_PLAIN_MAX_TANKS];
    uint32_t tank_count;
} TwPlainFight;

/* A fight with no tanks yet. Its noise is its own, unlike the kernel's for the same seed. */
TwPlainFight tw_plain_fight(const TwArena *arena, uint64_t seed);
void tw_plain_fight_free(TwPlainFight *fight);

/* The first two tanks get the classic starts; the caller must place any others. */
TwPlainTank *tw_plain_add_tank(TwPlainFight *fight, const float *driver, const float *gunner);

void tw_plain_step(TwPlainFight *fight, uint32_t steps);

#endif
