/* A tank as its crew has it, between two steps: what networks would read, and a way to answer in
 * their place. A crew from outside that sits here plays by the very rules of networks.
 *
 * The arrays have a row for each of the controller's lanes, `stride` floats apart. */
#ifndef TW_SIM_EXTERNAL_CONTROLLER_H
#define TW_SIM_EXTERNAL_CONTROLLER_H

#include "sim/battle_world.h"
#include "sim/external_types.h"

/* Stands in for networks, with the senses that the layout shows. */
TwShape tw_external_shape(const TwObservationLayout *layout);

/* The crew to give a tank that is driven by tw_external_act. It points to the shape. */
TwCrewRef tw_external_crew(const TwShape *shape);

/* Of the first lane. */
TwExternalController tw_battle_world_controller(TwBattleWorld *world, uint32_t tank);

/* Of any lane and tank of its kernel. */
void tw_external_read_tank(const TwExternalController *controller, uint32_t lane, uint32_t tank,
                           TwTank *plain);

/* Takes any tank, and changes nothing. Returns the lanes in which it lives. */
TwLaneSet tw_external_observe(const TwExternalController *controller,
                              const TwObservationLayout *layout, float *observations,
                              uint32_t stride);

extern const char *const TW_ACTION_NAMES[TW_ACTION_SIZE];

/* The place of the first number of so many actions that is not finite, or else of their end. */
size_t tw_first_bad_action(const float *actions, size_t count);

/* Makes them the tank's orders for the next step. They must be finite. `unit` is as TwEnvDef's
 * unit_actions. */
void tw_external_act(const TwExternalController *controller, const float *actions, uint32_t stride,
                     bool unit);

/* What the tank has earned since the last call, or since it started. Wins are not included. */
void tw_external_pay(const TwExternalController *controller, const TwEnvRewards *pay,
                     float *rewards, uint32_t stride);

typedef struct TwReadings {
    float proximity[TW_RAYS], vision[TW_RAYS];
    float vision_noise[TW_RAYS]; /* a gunner reads vision plus this */
    float extra_inputs[TW_ROLES][TW_MAX_EXTRA_INPUTS];
} TwReadings;

/* What networks make of their readings. */
typedef struct TwAnswer {
    float left_motor, right_motor; /* before noise, lag and limits */
    float turret_request;
    float turret_rate; /* the request if it was granted, else the rate from before */
    bool fires;        /* on seeing the readings, before the networks have thought about them */
} TwAnswer;

/* Lets a crew answer `count` readings in turn, as in the first steps of a classic fight. */
void tw_external_evaluate(TwCrewRef crew, const TwReadings *readings, uint32_t count,
                          TwAnswer *answers);

#endif
