/* Gamepads: their buttons and the left stick as keys, and their sticks as a tank's controls. */
#ifndef TW_APP_SHELL_GAMEPAD_H
#define TW_APP_SHELL_GAMEPAD_H

#include <SDL.h>

#include "app/model/player_control.h"

/* Start from {0}. */
typedef struct TwGamepads {
    int leaning[2];   /* of the left stick, across and down: -1, 0 or 1 */
    const char *held; /* the direction that repeats, or NULL */
    uint32_t repeats_at;
} TwGamepads;

/* The name of the key that the event stands for, or NULL. It also opens and closes gamepads as they
 * come and go. While `steering`, A and the directions belong to the tank. */
const char *tw_gamepad_key(TwGamepads *pads, const SDL_Event *event, bool steering);

/* The direction that is held, whenever it is due again; else NULL. */
const char *tw_gamepad_repeat(TwGamepads *pads, bool steering);

/* Adds to the controls, if that joystick is an open gamepad. */
void tw_gamepad_read(int joystick, TwControls *controls);

#endif
