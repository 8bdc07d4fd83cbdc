#include "app/shell/input.h"

#include <SDL.h>
#include <ctype.h>

#include "app/battle/game.h"
#include "app/shell/controls.h"
#include "store/text.h"

static bool is_letter(SDL_Keycode code) {
    return code >= SDLK_a && code <= SDLK_z;
}

/* Says whether it was a key that the table of actions could name. */
static bool press(TwApp *app, const SDL_KeyboardEvent *event) {
    SDL_Keycode code = event->keysym.sym;
    const SDL_Scancode place = event->keysym.scancode;
    if (code > 127 && !(code & SDLK_SCANCODE_MASK) && place >= SDL_SCANCODE_A &&
        place <= SDL_SCANCODE_Z) {
        code = SDLK_a + (int)(place - SDL_SCANCODE_A); /* a layout without Latin letters */
    }
    const bool control = event->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    const bool sign = code > SDLK_SPACE && code < SDLK_DELETE && !is_letter(code);
    const bool keypad = place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD &&
                        place != SDL_SCANCODE_KP_ENTER;
    const bool modifier = place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_MODE;
    const bool repeats = code == SDLK_LEFT || code == SDLK_RIGHT || code == SDLK_BACKSPACE;
    if (((sign || keypad) && !control) || modifier || (event->keysym.mod & KMOD_ALT) ||
        (event->repeat && !repeats)) {
        return false;
    }
    const char *prefix = control ? "Ctrl+" : event->keysym.mod & KMOD_SHIFT ? "Shift+" : "";
    tw_app_key(app, tw_phrase("%s%s", prefix, SDL_GetKeyName(code)).text);
    return true;
}

static bool type(TwApp *app, const char *text) {
    const unsigned char character = (unsigned char)text[0];
    if (text[1] || !(ispunct(character) || isdigit(character)) || SDL_GetModState() & KMOD_LCTRL) {
        return false;
    }
    tw_app_key(app, text);
    return true;
}

static void drop(TwInput *input, TwApp *app, const SDL_DropEvent *event) {
    if (event->type == SDL_DROPFILE && input->dropped_count < TW_ROLES) {
        tw_text_copy(input->dropped[input->dropped_count++].text, TW_PATH_MAX, event->file);
    }
    SDL_free(event->file);
    if (event->type != SDL_DROPCOMPLETE || input->dropped_count == 0) {
        return;
    }
    tw_app_drop(app, input->dropped, input->dropped_count);
    input->dropped_count = 0;
}

static bool click(TwInput *input, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT) {
        return false;
    }
    input->pointer.at = (TwPoint){(float)event->x, (float)event->y};
    input->pointer.down = event->state == SDL_PRESSED;
    input->count += !input->pointer.down;
    return true;
}

/* Says whether a frame should see this event before the next is taken. */
static bool take(TwInput *input, TwApp *app, const SDL_Event *event) {
    if (tw_controls_take(app, event)) {
        const bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
        input->count += !repeats;
        return !repeats;
    }
    switch (event->type) {
    case SDL_QUIT:
        app->quitting = true;
        return true;
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: {
        const bool taken =
            event->type == SDL_KEYDOWN ? press(app, &event->key) : type(app, event->text.text);
        input->count += taken;
        return taken;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(input, &event->button);
    case SDL_MOUSEMOTION:
        input->pointer.at = (TwPoint){(float)event->motion.x, (float)event->motion.y};
        return false;
    case SDL_MOUSEWHEEL:
        input->pointer.wheel += event->wheel.preciseY;
        return false;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        drop(input, app, &event->drop);
        return false;
    case SDL_WINDOWEVENT:
    case SDL_RENDER_DEVICE_RESET:
        if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE &&
            !input->pointer.down) {
            input->pointer.at = TW_NO_POINTER.at;
        }
        input->exposed = true;
        return false;
    default:
        return false;
    }
}

void tw_input_read(TwInput *input, TwApp *app) {
    input->pointer.wheel = 0;
    input->exposed = input->active = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input->active = true;
        if (take(input, app, &event)) {
            break;
        }
    }
    app->game->controls = tw_controls_read();
}
