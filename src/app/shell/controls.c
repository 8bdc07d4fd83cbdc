#include "app/shell/controls.h"

#define DEAD_ZONE 0.25f

typedef enum Control {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    FIRE,
    CONTROLS,
} Control;

/* By place, so that they lie under the same fingers on every layout. */
static const SDL_Scancode KEYS[CONTROLS][2] = {{SDL_SCANCODE_W, SDL_SCANCODE_UP},
                                               {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
                                               {SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
                                               {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
                                               {SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE}};

static bool take_key(const TwContext *ctx, const SDL_Keysym *key) {
    TwPlayer *player = tw_steering_player(ctx);
    if (!player || key->mod & (KMOD_CTRL | KMOD_GUI)) {
        return false;
    }
    for (Control control = FORWARD; control < CONTROLS; control++) {
        if (key->scancode == KEYS[control][0] || key->scancode == KEYS[control][1]) {
            if (control == FIRE) {
                tw_player_pull_trigger(player);
            }
            return true;
        }
    }
    return false;
}

static bool take_button(TwAppShell *shell, int button) {
    tw_app_shell_key(shell, button == SDL_CONTROLLER_BUTTON_START  ? "Return"
                            : button == SDL_CONTROLLER_BUTTON_BACK ? "Pad Back"
                            : button == SDL_CONTROLLER_BUTTON_Y    ? "Pad Y"
                                                                   : "");
    return true;
}

bool tw_controls_take(TwAppShell *shell, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
    }
    return (event->type == SDL_KEYDOWN && take_key(&shell->ctx, &event->key.keysym)) ||
           (event->type == SDL_CONTROLLERBUTTONDOWN && take_button(shell, event->cbutton.button));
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

static float held(Control control) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return down[KEYS[control][0]] || down[KEYS[control][1]] ? 1 : 0;
}

TwControls tw_controls_read(void) {
    TwControls controls = {.throttle = held(FORWARD) - held(BACK),
                           .turn = held(RIGHT) - held(LEFT),
                           .fire = held(FIRE) > 0};
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (!pad) {
            continue;
        }
        controls.has_gamepad = true;
        read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY,
                   &controls.drive_stick);
        read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY,
                   &controls.aim_stick);
        controls.fire = controls.fire || axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6f ||
                        SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) ||
                        SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_A);
    }
    return controls;
}
