#include "app/shell/input.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/screen/key_places.h"
#include "app/shell/keyboard.h"
#include "store/text.h"

typedef enum Control {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    FIRE,
    CONTROLS,
} Control;

enum {
    PLAYERS = 2
};

/* By place, so that they lie under the same fingers on every layout. A lone player has both sets,
 * but for Return. */
static const SDL_Scancode KEYS[PLAYERS][CONTROLS] = {
    {SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_SPACE},
    {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
     SDL_SCANCODE_RETURN}};

/* Whom that key steers for, or NULL. */
static TwPlayer *owner(TwPlayback *playback, int set, Control control) {
    if (set == 1 && playback->second.aboard) {
        return &playback->second;
    }
    return set == 1 && control == FIRE ? NULL : &playback->player;
}

/* Two people never stop firing at the same moment, so their triggers answer no result. */
static bool is_trigger_of_two(const TwContext *ctx, const SDL_Event *event) {
    const TwPlayback *playback = ctx->view->playback;
    const TwBattlePlayer *battle = playback ? tw_as_battle(playback) : NULL;
    if (!battle || !battle->teams.second || !tw_battle_player_is_decided(battle) ||
        tw_steering_player(ctx) || ctx->dialog.name || ctx->ui->menu.owner[0]) {
        return false;
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_A ||
               event->cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    }
    return event->type == SDL_KEYDOWN && (event->key.keysym.scancode == KEYS[0][FIRE] ||
                                          event->key.keysym.scancode == KEYS[1][FIRE]);
}

static bool take_key(TwAppShell *shell, const SDL_Keysym *key) {
    const TwContext *ctx = &shell->ctx;
    if (!tw_steering_player(ctx) || key->mod & (KMOD_CTRL | KMOD_GUI)) {
        return false;
    }
    if (key->scancode == SDL_SCANCODE_Q) {
        tw_app_shell_key(shell, TW_AIM_KEY);
        return true;
    }
    for (int set = 0; set < PLAYERS; set++) {
        for (Control control = FORWARD; control < CONTROLS; control++) {
            TwPlayer *player = owner(ctx->view->playback, set, control);
            if (player && key->scancode == KEYS[set][control]) {
                if (control == FIRE) {
                    tw_player_pull_trigger(player);
                }
                return true;
            }
        }
    }
    return false;
}

/* Says whether the event was a press meant for the tank or a key of a gamepad, and so is dealt
 * with. */
static bool take_control(TwInput *input, TwAppShell *shell, const SDL_Event *event) {
    if (is_trigger_of_two(&shell->ctx, event)) {
        return true;
    }
    const char *key = tw_gamepad_key(&input->gamepads, event, tw_steering_player(&shell->ctx));
    if (key) {
        tw_app_shell_key(shell, key);
    }
    return key || (event->type == SDL_KEYDOWN && take_key(shell, &event->key.keysym));
}

static void read_keys(TwPlayback *playback, int set) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    const SDL_Scancode *keys = KEYS[set];
    TwControls *controls = &owner(playback, set, FORWARD)->controls;
    controls->throttle =
        tw_clampf(controls->throttle + (float)(down[keys[FORWARD]] - down[keys[BACK]]), -1, 1);
    controls->turn =
        tw_clampf(controls->turn + (float)(down[keys[RIGHT]] - down[keys[LEFT]]), -1, 1);
    controls->fire = controls->fire || (owner(playback, set, FIRE) && down[keys[FIRE]]);
}

/* The first gamepad goes to the second player, if there is one, and the others to the first. */
static void read_controls(TwPlayback *playback) {
    playback->player.controls = playback->second.controls = (TwControls){0};
    for (int set = 0; set < PLAYERS; set++) {
        read_keys(playback, set);
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        tw_gamepad_read(
            i, &owner(playback, !playback->second.controls.has_gamepad, FORWARD)->controls);
    }
}

static void add_dropped(TwInput *input, const char *path) {
    input->dropped =
        tw_grow(input->dropped, &input->dropped_capacity, input->dropped_count + 1, sizeof(TwPath));
    tw_text_copy(input->dropped[input->dropped_count++].text, TW_PATH_MAX, path);
}

/* Some programs drop files as text: a path or a file: address on each line. */
static void add_dropped_text(TwInput *input, char *text) {
    static const char scheme[] = "file://";
    for (char *line = strtok(text, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        char *path =
            strncmp(line, scheme, strlen(scheme)) == 0 ? strchr(line + strlen(scheme), '/') : NULL;
        for (char *at = path; at && (at = strchr(at, '%')) && isxdigit((unsigned char)at[1]) &&
                              isxdigit((unsigned char)at[2]);
             at++) {
            *at = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            memmove(at + 1, at + 3, strlen(at + 3) + 1);
        }
        add_dropped(input, path ? path : line);
    }
}

static void open_dropped(TwInput *input, TwAppShell *shell) {
    if (input->dropped_count > 0) {
        tw_app_shell_drop(shell, input->dropped, input->dropped_count);
    }
    free(input->dropped);
    input->dropped = NULL;
    input->dropped_count = input->dropped_capacity = 0;
}

static bool click(TwInput *input, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT) {
        return false;
    }
    input->pointer.at = (TwPoint){(float)event->x, (float)event->y};
    input->pointer.is_finger = event->which == SDL_TOUCH_MOUSEID;
    input->pointer.down = event->state == SDL_PRESSED;
    input->count += !input->pointer.down;
    return true;
}

/* SDL also makes a mouse of the first finger. Places come as shares of the window. */
static void touch(TwInput *input, const SDL_TouchFingerEvent *event) {
    SDL_Window *window = SDL_GetWindowFromID(event->windowID);
    int width = 0;
    int height = 0;
    if (!window) { /* a touch pad */
        return;
    }
    SDL_GetWindowSize(window, &width, &height);
    const TwPoint at = {event->x * (float)width, event->y * (float)height};
    for (size_t i = 0; i < TW_MAX_FINGERS; i++) {
        TwFinger *finger = &input->pointer.fingers[i];
        if (event->type == SDL_FINGERDOWN
                ? !finger->down
                : finger->down && input->finger_ids[i] == event->fingerId) {
            *finger = (TwFinger){event->type != SDL_FINGERUP, finger->down ? finger->from : at, at};
            input->finger_ids[i] = event->fingerId;
            return;
        }
    }
}

static bool is_naming(const TwAppShell *shell) {
    return shell->ui.field.owner[0] && shell->ui.field.takes_text;
}

static bool leaves_unattended(const SDL_WindowEvent *event) {
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST || event->event == SDL_WINDOWEVENT_HIDDEN ||
           event->event == SDL_WINDOWEVENT_MINIMIZED;
}

/* Says whether a frame should see this event before the next is taken. */
static bool take(TwInput *input, TwAppShell *shell, const SDL_Event *event) {
    if (take_control(input, shell, event)) {
        const bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
        input->count += !repeats;
        return !repeats;
    }
    switch (event->type) {
    case SDL_QUIT:
        tw_app_shell_quit(shell);
        return true;
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: {
        if (event->type == SDL_TEXTINPUT && is_naming(shell)) {
            tw_field_type(&shell->ui.field, event->text.text);
            return false;
        }
        const TwFormatted key =
            tw_keyboard_name(&input->awaits_text, event, shell->ui.field.owner[0]);
        if (key.text[0]) {
            tw_app_shell_key(shell, key.text);
            input->count++;
        }
        return key.text[0];
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(input, &event->button);
    case SDL_MOUSEMOTION:
        input->pointer.at = (TwPoint){(float)event->motion.x, (float)event->motion.y};
        input->pointer.is_finger = event->motion.which == SDL_TOUCH_MOUSEID;
        return false;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        touch(input, &event->tfinger);
        return event->type == SDL_FINGERDOWN;
    case SDL_MOUSEWHEEL:
        input->pointer.wheel += event->wheel.preciseY;
        return false;
    case SDL_DROPFILE:
        add_dropped(input, event->drop.file);
        SDL_free(event->drop.file);
        return false;
    case SDL_DROPTEXT:
        if (tw_card_text_is(event->drop.file)) {
            tw_app_shell_go(shell, (TwDestination){"garage", .path = event->drop.file});
        } else {
            add_dropped_text(input, event->drop.file);
        }
        SDL_free(event->drop.file);
        return false;
    case SDL_DROPCOMPLETE:
        return true;
    case SDL_RENDER_DEVICE_RESET:
        input->textures_lost = true;
        return false;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !input->pointer.down) {
            input->pointer.at = TW_NO_POINTER.at;
        }
        if (leaves_unattended(&event->window) && tw_is_aboard(&shell->ctx)) {
            shell->ctx.transport.paused = true;
        }
        input->exposed = true;
        return false;
    default:
        return false;
    }
}

void tw_input_read(TwInput *input, TwAppShell *shell) {
    input->pointer.wheel = 0;
    input->exposed = input->active = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input->active = true;
        if (take(input, shell, &event)) {
            break;
        }
    }
    const char *repeated = tw_gamepad_repeat(&input->gamepads, tw_steering_player(&shell->ctx));
    if (repeated) {
        tw_app_shell_key(shell, repeated);
    }
    input->active = input->active || input->gamepads.held;
    /* Wayland in SDL before 2.0.22 never says that a drop is complete. */
    open_dropped(input, shell);
    tw_keyboard_choose_input(tw_is_aboard(&shell->ctx), is_naming(shell));
    if (shell->ctx.view->playback) {
        read_controls(shell->ctx.view->playback);
    }
}
