#include "app/shell/input.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/controls.h"
#include "store/text.h"

static void add_dropped(TwInput *input, const char *path) {
    if (input->dropped_count < TW_ROLES) {
        tw_text_copy(input->dropped[input->dropped_count++].text, TW_PATH_MAX, path);
    }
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
static bool take(TwInput *input, TwAppShell *shell, const SDL_Event *event) {
    if (tw_controls_take(shell, event)) {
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
        const TwPhrase key = tw_keyboard_name(&input->keyboard, event);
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
        return false;
    case SDL_MOUSEWHEEL:
        input->pointer.wheel += event->wheel.preciseY;
        return false;
    case SDL_DROPFILE:
        add_dropped(input, event->drop.file);
        SDL_free(event->drop.file);
        return false;
    case SDL_DROPTEXT:
        add_dropped_text(input, event->drop.file);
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
    /* Wayland in SDL before 2.0.22 never says that a drop is complete. */
    open_dropped(input, shell);
    if (shell->ctx.view->playback) {
        shell->ctx.view->playback->player.controls = tw_controls_read();
    }
}
