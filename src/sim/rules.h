/* What a fight is played by: the fixed measures of a tank, and the rules that can be set.
 *
 * Angles are radians, 0 is east, and clockwise is positive: angle a points along (cos a, -sin a).
 * In the frame of a body, x runs forward and y to its left. */
#ifndef TW_SIM_RULES_H
#define TW_SIM_RULES_H

#include "sim/arena/arena.h"

enum {
    TW_RAYS = 6, /* of each sense */
    TW_MAX_TANKS = 128,
    TW_STEPS_PER_SECOND = 20, /* at normal speed */
};

#define TW_HULL_HALF_LENGTH 3.0f
#define TW_HULL_HALF_WIDTH 2.0f
#define TW_HULL_RADIUS 3.61f /* reaches just past the corners */
/* A body multiplies these three: see sim/body.h. */
#define TW_SHELL_SPEED 3.0f
#define TW_MOTOR_MIN (-0.2f)
#define TW_MOTOR_MAX 0.4f
#define TW_TURRET_MAX_RATE 0.1f
#define TW_SHELL_HALF_LENGTH 2.0f

typedef struct TwRay {
    TwPoint start;
    TwPoint direction; /* of length 1 */
    float angle;       /* of that direction */
} TwRay;

/* In the frame of the hull, from left to right. */
static const TwRay TW_PROXIMITY_RAYS[TW_RAYS] = {
    {{-3, 2}, {-0.894427191f, 0.447213595f}, -2.67794504f},
    {{2, 2}, {0.707106781f, 0.707106781f}, -0.785398163f},
    {{3, 2}, {1, 0}, 0},
    {{3, -2}, {1, 0}, 0},
    {{2, -2}, {0.707106781f, -0.707106781f}, 0.785398163f},
    {{-3, -2}, {-0.894427191f, -0.447213595f}, 2.67794504f},
};

/* In the frame of the turret, from left to right: slopes of 1/4, 1/8 and 1/24. */
static const TwRay TW_VISION_RAYS[TW_RAYS] = {
    {{0, 1}, {0.970142500f, 0.242535625f}, -0.244978663f},
    {{0, 0.6f}, {0.992277877f, 0.124034735f}, -0.124354995f},
    {{0, 0.2f}, {0.999133073f, 0.0416305447f}, -0.0416425791f},
    {{0, -0.2f}, {0.999133073f, -0.0416305447f}, 0.0416425791f},
    {{0, -0.6f}, {0.992277877f, -0.124034735f}, 0.124354995f},
    {{0, -1}, {0.970142500f, -0.242535625f}, 0.244978663f},
};

typedef enum TwStarts {
    TW_STARTS_CLASSIC,   /* two tanks near the west and east walls; more are scattered */
    TW_STARTS_SCATTERED, /* free spots, well apart */
    TW_STARTS_HALVES,    /* north half with the turret north, south half with it south */
} TwStarts;

typedef enum TwSteeringReward {
    TW_STEERING_CAREFUL, /* fast, straight and away from things */
    TW_STEERING_BOLD,    /* fast and straight */
} TwSteeringReward;

typedef struct TwRules {
    uint32_t tanks;
    uint32_t lead_in; /* steps at the start in which only the drivers work and nothing scores */
    uint32_t steps;   /* scored steps, after those */
    TwStarts starts;
    bool fair_starts; /* see the setting */
    bool motors;
    float proximity_range, vision_range;
    float motor_noise, vision_noise; /* standard deviations */
    TwSteeringReward steering_reward;
    /* Occlusion drill: vision reads 0 in the last blink_steps of every blink_every scored steps. */
    uint32_t blink_every, blink_steps;
    /* Share of the aiming reward paid for pointing at a hidden tank seen within hidden_steps. */
    float hidden_reward;
    uint32_t hidden_steps;
} TwRules;

/* The rules of the essay's program. */
TwRules tw_rules_classic(void);

#endif
