/* One tank at one moment, as plain numbers. */
#ifndef TW_SIM_TANK_H
#define TW_SIM_TANK_H

#include "sim/crew.h"
#include "sim/rules.h"

typedef enum TwShellState {
    TW_SHELL_NONE,
    TW_SHELL_FLYING,
    TW_SHELL_EXPLODED, /* in this step */
} TwShellState;

typedef struct TwShell {
    TwShellState state;
    TwPoint position; /* of its middle */
    TwPoint direction;
    bool hit_tank; /* what it exploded on */
} TwShell;

typedef struct TwScore {
    float steering, aiming; /* totals */
    uint32_t contacts;      /* scored steps in which another tank blocked the move */
} TwScore;

typedef struct TwNeuronStates {
    float hidden[TW_MAX_HIDDEN];  /* g, before the bias and the sigmoid */
    float output[TW_MAX_OUTPUTS]; /* y */
} TwNeuronStates;

typedef struct TwTank {
    TwPose pose;
    float left_motor, right_motor, turret_rate;
    float proximity[TW_RAYS], vision[TW_RAYS];
    float extra_inputs[TW_ROLES][TW_MAX_EXTRA_INPUTS];
    TwNeuronStates neurons[TW_ROLES];
    bool collided; /* this step's move was refused */
    TwShell shell;
    TwScore score;
} TwTank;

/* What an input reads, without noise. */
float tw_tank_reading(const TwTank *tank, TwNetInput input);

/* Turret angle minus the true bearing of `target`, in [-pi, pi]. For reports only: it uses libm. */
float tw_aim_error(const TwPose *pose, const TwPose *target);

#endif
