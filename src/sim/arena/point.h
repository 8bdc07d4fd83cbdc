/* Places in an arena. x runs east and y north. */
#ifndef TW_SIM_ARENA_POINT_H
#define TW_SIM_ARENA_POINT_H

typedef struct TwPoint {
    float x, y;
} TwPoint;

typedef struct TwPose {
    float x, y;
    float heading, turret; /* world angles, kept in [-pi, pi]; the essay's alpha and beta */
} TwPose;

#endif
