/* The tanks of TW_LANES fights. No pointers: a copy of the bytes is a copy of the fights. */
#ifndef TW_SIM_KERNEL_STATE_H
#define TW_SIM_KERNEL_STATE_H

#include "sim/external_types.h"
#include "sim/kernel/lane_maths.h"

typedef struct Hull {
    Vectors centre, forward;
} Hull;

typedef struct Shell {
    Mask flying, exploded, hit_tank;
    Vectors position, direction;
} Shell;

/* The edges that each lane has to test, as places in a table. A lane with a short list reads on
 * into the next one, which does no harm: those are edges of the arena too. */
typedef struct EdgeLists {
    Places starts;
    uint32_t length; /* of the longest */
} EdgeLists;

/* What a phase of a step leaves for the next. Looking a list up takes long but needs little work,
 * so a phase starts that for every tank before the next phase needs the first answer. */
typedef struct Pending {
    Hull hull; /* after the move, if nothing is in the way */
    Floats heading, speed;
    Mask walled;                   /* a wall is */
    Mask loaded;                   /* no shell was out */
    Mask sighted;                  /* a vision ray meets a hull, unless a wall comes first */
    uint32_t rays;                 /* a bit for each that may */
    EdgeLists touched, felt, seen; /* by the hull, by proximity and by vision */
} Pending;

/* How a network's weights are laid out; see weights.h. It is the same in every lane. */
typedef struct Layout {
    uint32_t inputs, hidden, outputs;
    uint32_t rows;      /* of weights */
    uint32_t half;      /* neurons */
    bool shared;        /* the right half has no weights of its own */
    uint32_t even, odd; /* the first such rows, if it is shared; else `inputs` */
} Layout;

typedef struct Brain {
    Floats hidden[TW_MAX_HIDDEN];
    Floats output[TW_MAX_OUTPUTS];
    Floats activities[TW_MAX_HIDDEN]; /* within a step, where they are not the states */
    Layout layout;
    uint32_t wiring[TW_MAX_INPUTS +
                    TW_MAX_HIDDEN]; /* where each row's signal is in the Tank, in bytes */
    /* As in a TwNetwork. A rate is the share of its way that a neuron goes in a step. */
    Floats bias[TW_MAX_HIDDEN], rate[TW_MAX_HIDDEN], output_bias[TW_MAX_HIDDEN];
    Floats motor_bias[TW_MAX_OUTPUTS], motor_rate[TW_MAX_OUTPUTS];
    Floats motor_weights[TW_MAX_OUTPUTS][TW_MAX_HIDDEN];
    Floats weights[(TW_MAX_INPUTS + TW_MAX_HIDDEN) * TW_MAX_HIDDEN];
} Brain;

/* How far a sense reaches. */
typedef struct Range {
    Floats length, inverse;
} Range;

enum {
    PAID_TOTALS = 5 /* see pay_rewards */
};

/* lane_state.h saves runs of these fields, and names each Mask. */
typedef struct Tank {
    Bits layer; /* of the terrain */
    Hull hull;
    Floats heading, turret;
    Vectors aim; /* the direction of the turret */
    Floats left_motor, right_motor, turret_rate;
    Floats speed; /* of this step's move */
    Mask collided;
    Range proximity_range, vision_range;
    Floats proximity[TW_RAYS], vision[TW_RAYS];
    Floats noisy_vision[TW_RAYS]; /* as the networks read it */
    Floats aiming_reward;         /* for `vision` */
    Floats blind_reward;          /* what that would be if nothing hid the target */
    Floats steps_unseen;          /* since vision last read anything */
    Shell shell;
    Floats steering, aiming, contacts;
    Noise noise[TW_ROLES]; /* apart, so that a hull's path does not depend on its gunner */
    TwShape shape;         /* the same in every lane */
    Floats extra_inputs[TW_ROLES][TW_MAX_EXTRA_INPUTS]; /* see battle_inputs.h */
    Floats orders[TW_ORDER_PARTS];
    /* What a script asks a battle, and is told; see TwLaneView. */
    Floats target;
    Floats course, turn_to_lead;
    Vectors lead;
    /* For a crew from outside; see external.h. A vision distance holds while its ray reads. */
    Floats proximity_distances[TW_RAYS], vision_distances[TW_RAYS];
    Floats paid[PAID_TOTALS];
    Pending pending;
    Brain brains[TW_ROLES];
} Tank;

#endif
