/* All that a living tank of a world carries from one step to the next, but for its crew, its hits
 * and its scores. */
#ifndef TW_SIM_TANK_STATE_H
#define TW_SIM_TANK_STATE_H

#include "sim/battle_frame.h"

typedef struct TwShellFlight {
    float age; /* 0: there is no shell, and the rest is 0 too */
    TwPoint position, direction;
    uint32_t bounces;
} TwShellFlight;

typedef struct TwFadingDirection {
    TwPoint from;
    float strength;
} TwFadingDirection;

typedef struct TwTankState {
    TwPose pose;
    float left_motor, right_motor, turret_rate;
    float proximity[TW_RAYS], vision[TW_RAYS];
    TwNeuronStates neurons[TW_ROLES];
    float extra_inputs[TW_ROLES][TW_MAX_EXTRA_INPUTS];
    float reload;
    TwShellFlight shells[TW_MAX_SHELLS];
    TwFadingDirection hit, alarm;
    float contact, closeness;
    TwPoint track_place, track_velocity;
    float track_strength;
    uint32_t noise[TW_ROLES][4];
} TwTankState;

#endif
