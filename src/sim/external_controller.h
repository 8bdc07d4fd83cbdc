/* A tank as its crew has it, between two steps: what the networks are about to read, and a way to
 * answer in their place. A crew from outside that sits here plays by the very rules of networks. */
#ifndef TW_SIM_EXTERNAL_CONTROLLER_H
#define TW_SIM_EXTERNAL_CONTROLLER_H

#include "sim/battle_world.h"

/* Lasts as long as its world or battle. */
typedef struct TwExternalController {
    void *tanks; /* of the kernel that is one lane wide */
    uint32_t index;
    const TwRules *rules;
} TwExternalController;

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
    bool on_target;    /* by the classic rule for firing */
} TwAnswer;

/* The crew to give a tank whose crew answers through tw_external_answer. */
TwCrewRef tw_external_crew(void);

/* The world must be one lane wide. */
TwExternalController tw_battle_world_controller(TwBattleWorld *world, uint32_t tank);

/* Takes any tank, and changes nothing. */
void tw_external_read(TwExternalController controller, TwReadings *readings);

/* Holds for the following steps. The numbers must be finite. */
void tw_external_answer(TwExternalController controller, float left_motor, float right_motor,
                        float turret_request);

/* Lets a crew answer `count` readings in turn, as in the first steps of a classic fight. */
void tw_external_evaluate(TwCrewRef crew, const TwReadings *readings, uint32_t count,
                          TwAnswer *answers);

#endif
