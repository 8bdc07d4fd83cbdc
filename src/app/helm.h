/* Turns what a person does with keys, mouse and sticks into a tank's orders. */
#ifndef TW_APP_HELM_H
#define TW_APP_HELM_H

#include "sim/fighter.h"

/* What is held down now. A stick points along the arena's axes, and is 0 at rest. */
typedef struct TwControls {
    float throttle; /* -1 to 1 */
    float turn;     /* -1 to 1, clockwise */
    TwPoint drive_stick, aim_stick;
    bool fire;
    bool has_gamepad;
} TwControls;

typedef enum TwPost {
    TW_POST_BOTH,
    TW_POST_DRIVER,
    TW_POST_GUNNER,
    TW_POSTS,
} TwPost;

/* Start from {0}. */
typedef struct TwPilot {
    bool aboard;
    TwPost post;
    TwControls controls;
    bool aims_at_mark; /* else with the stick */
    TwPoint mark;
    uint32_t trigger; /* steps for which a pull of the trigger still counts */
    uint32_t backing; /* steps for which it still backs away from what it ran into */
} TwPilot;

/* A pull counts for a moment, so that a tap just before the gun is loaded is not lost. */
void tw_pilot_pull_trigger(TwPilot *pilot);

/* Call it once a step. */
TwHelm tw_pilot_helm(TwPilot *pilot, const TwFighter *fighter);

#endif
