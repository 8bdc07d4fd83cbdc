/* Turns SDL's events into keys, a pointer, dropped files and the controls of a tank. */
#ifndef TW_APP_SHELL_INPUT_H
#define TW_APP_SHELL_INPUT_H

#include "app/shell/app_shell.h"
#include "app/shell/gamepad.h"

/* Start from {.pointer = TW_NO_POINTER}. */
typedef struct TwInput {
    TwPointer pointer; /* in the window's units */
    SDL_FingerID finger_ids[TW_MAX_FINGERS];
    TwGamepads gamepads;
    bool awaits_text; /* for tw_keyboard_name */
    TwPath *dropped;  /* only within a call */
    size_t dropped_count, dropped_capacity;
    bool exposed;       /* the window must be shown afresh */
    bool textures_lost; /* until the window has made them again */
    bool active;        /* something came in the last call */
    uint32_t count;     /* of keys and whole clicks so far */
} TwInput;

/* Takes what has come, up to one key or one move of the button, so that a frame sees each. */
void tw_input_read(TwInput *input, TwAppShell *shell);

#endif
