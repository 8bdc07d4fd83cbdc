/* Turns what a person does with keys, mouse and sticks into a tank's orders. */
#ifndef TW_APP_MODEL_PLAYER_CONTROL_H
#define TW_APP_MODEL_PLAYER_CONTROL_H

#include "sim/battle_frame.h"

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
typedef struct TwPlayer {
    bool aboard;
    double boarded_at; /* by the interface's clock */
    TwPost post;
    TwControls controls;
    bool by_touch;
    TwPoint drive_thumb, aim_thumb; /* the sticks on a touch screen, which overrule a gamepad's */
    bool stood_down;   /* the battle is over and the trigger let go, so the keys work menus again */
    bool aims_at_mark; /* else with the stick, or at the nearest enemy while that rests */
    TwPoint mark;
    uint32_t trigger; /* steps for which a pull of the trigger still counts */
    uint32_t backing; /* steps for which it still backs away from what it ran into */
} TwPlayer;

/* A pull counts for a moment, so that a tap just before the gun is loaded is not lost. */
void tw_player_pull_trigger(TwPlayer *player);

/* Call it once a step. */
TwOrdersOverride tw_player_override(TwPlayer *player, const TwArena *arena,
                                    const TwBattleFrame *frame, uint32_t tank);

#endif
