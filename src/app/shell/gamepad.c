#include "app/shell/gamepad.h"

#include "sim/arena/plane.h"

enum {
    FIRST_REPEAT_MS = 400,
    REPEAT_MS = 110,
};

#define DEAD_ZONE 0.25f
#define LEAN_FROM 0.6f /* and until it is back within the dead zone */
#define TRIGGER_PULL 0.6f

static const struct {
    const char *key;
    bool steers, repeats;
} BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_START] = {.key = "Return"},
    [SDL_CONTROLLER_BUTTON_BACK] = {.key = "Pad Back"},
    [SDL_CONTROLLER_BUTTON_Y] = {.key = "Pad Y"},
    [SDL_CONTROLLER_BUTTON_A] = {"Pad A", .steers = true},
    [SDL_CONTROLLER_BUTTON_B] = {"Pad B", .steers = true},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"Pad L", .steers = true},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"Pad R", .steers = true},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"Pad Left", true, true},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"Pad Right", true, true},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"Pad Up", true, true},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"Pad Down", true, true},
};

static const char *press(TwGamepads *pads, int button, bool steering) {
    if (button >= SDL_CONTROLLER_BUTTON_MAX || (steering && BUTTONS[button].steers)) {
        return NULL;
    }
    pads->held = BUTTONS[button].repeats ? BUTTONS[button].key : NULL;
    pads->repeats_at = SDL_GetTicks() + FIRST_REPEAT_MS;
    return BUTTONS[button].key;
}

static const char *lean(TwGamepads *pads, const SDL_ControllerAxisEvent *event, bool steering) {
    static const int buttons[2][2] = {
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    const float push = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    const int way = push > 0 ? 1 : -1;
    int *leaning = &pads->leaning[event->axis];
    if (*leaning != 0 && push * (float)*leaning < DEAD_ZONE) {
        *leaning = 0;
        pads->held = NULL;
    }
    if (*leaning != 0 || fabsf(push) < LEAN_FROM) {
        return NULL;
    }
    *leaning = way;
    return press(pads, buttons[event->axis][way > 0], steering);
}

const char *tw_gamepad_key(TwGamepads *pads, const SDL_Event *event, bool steering) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return NULL;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *pads = (TwGamepads){0};
        return NULL;
    case SDL_CONTROLLERBUTTONDOWN:
        return press(pads, event->cbutton.button, steering);
    case SDL_CONTROLLERBUTTONUP:
        pads->held = NULL;
        return NULL;
    case SDL_CONTROLLERAXISMOTION:
        return event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY ? lean(pads, &event->caxis, steering)
                                                              : NULL;
    default:
        return NULL;
    }
}

const char *tw_gamepad_repeat(TwGamepads *pads, bool steering) {
    if (steering || !pads->held || !SDL_TICKS_PASSED(SDL_GetTicks(), pads->repeats_at)) {
        return NULL;
    }
    pads->repeats_at = SDL_GetTicks() + REPEAT_MS;
    return pads->held;
}

static float axis(SDL_GameController *pad, SDL_GameControllerAxis which) {
    return (float)SDL_GameControllerGetAxis(pad, which) / SDL_JOYSTICK_AXIS_MAX;
}

static void read_stick(SDL_GameController *pad, SDL_GameControllerAxis across,
                       SDL_GameControllerAxis down, TwPoint *stick) {
    const TwPoint push = {axis(pad, across), -axis(pad, down)};
    if (tw_length(push) > DEAD_ZONE) {
        *stick = push;
    }
}

void tw_gamepad_read(int joystick, TwControls *controls) {
    SDL_GameController *pad =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(joystick));
    if (!pad) {
        return;
    }
    controls->has_gamepad = true;
    read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, &controls->drive_stick);
    read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, &controls->aim_stick);
    controls->fire = controls->fire || axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > TRIGGER_PULL ||
                     SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) ||
                     SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_A);
}
