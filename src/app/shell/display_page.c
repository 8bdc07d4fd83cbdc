/* SDL's window has the size of the canvas in the screen's own pixels. If SDL were left to scale it,
 * the software renderer would fill only a corner. */
#include "app/shell/display.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/page.h"
#include "platform/system.h"

struct TwDisplay {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool *wants_full_screen; /* the preference */
    bool full_screen;        /* as the preference last was */
    bool was_full_screen;    /* as the browser last was */
    TwFrames frames;
    double idle_until;
};

static void follow_size(const TwDisplay *display) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(display->window, &width, &height);
    if (width != tw_page_width() || height != tw_page_height()) {
        SDL_SetWindowSize(display->window, tw_page_width(), tw_page_height());
    }
}

/* The page has set SDL_RENDER_DRIVER to software if WebGL is missing or emulated. */
static bool open_window(TwDisplay *display) {
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    display->window = SDL_CreateWindow("Tank Wars", 0, 0, tw_page_width(), tw_page_height(), 0);
    display->renderer = display->window ? SDL_CreateRenderer(display->window, -1, 0) : NULL;
    return display->renderer != NULL;
}

static void close_window(const TwDisplay *display) {
    SDL_DestroyRenderer(display->renderer);
    SDL_DestroyWindow(display->window);
}

TwDisplay *tw_display_open(const TwPreferences *preferences, TwError *error) {
    TwDisplay *display = tw_alloc(1, sizeof *display);
    if (!open_window(display)) {
        tw_fail(error, "cannot draw on the page: %s", SDL_GetError());
        tw_display_close(display);
        return NULL;
    }
    /* A browser starts no page in full screen, and the first frame learns that. */
    display->full_screen = display->was_full_screen = preferences->full_screen;
    return display;
}

void tw_display_close(TwDisplay *display) {
    if (display) {
        close_window(display);
    }
    free(display);
}

static void follow_full_screen(TwDisplay *display) {
    bool *wanted = display->wants_full_screen;
    const bool full = tw_page_is_full_screen();
    if (full != display->was_full_screen) {
        *wanted = full;
    } else if (*wanted != display->full_screen) {
        tw_page_set_full_screen(*wanted);
    }
    display->full_screen = *wanted;
    display->was_full_screen = full;
}

/* What is not meant for a field is a tank. */
static void paste(TwAppShell *shell) {
    if (!shell->ui.field.owner[0]) {
        tw_app_shell_go(shell, (TwDestination){.screen = "garage"});
    }
    tw_app_shell_key(shell, "Ctrl+V");
    free(tw_page_take_paste()); /* if nothing has taken it */
}

/* A canvas brings up no keyboard on a phone. */
static void type_by_touch(TwAppShell *shell) {
    TwField *field = &shell->ui.field;
    char *typed = tw_page_ask_for_text(field->takes_text ? "Name" : "Number", field->text);
    if (typed) {
        tw_field_key(field, "Ctrl+A");
        tw_field_type(field, typed);
    }
    tw_field_key(field, typed ? "Return" : "Escape");
    free(typed);
}

void tw_display_follow(TwDisplay *display, TwAppShell *shell) {
    display->wants_full_screen = &shell->preferences.full_screen;
    if (shell->ui.field.owner[0] && shell->ui.pointer.is_finger) {
        type_by_touch(shell);
    }
    follow_size(display);
    if (tw_page_take_reset()) {
        SDL_PushEvent(&(SDL_Event){SDL_RENDER_DEVICE_RESET});
    }
    if (tw_page_has_paste()) {
        paste(shell);
    }
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the name.
    for (TwPath path; tw_page_take_file(path.text, sizeof path.text);) {
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.text)}});
    }
    if (tw_page_is_leaving()) {
        shell->quitting = true;
    }
}

void tw_display_size(const TwDisplay *display, int *width, int *height, int *units) {
    SDL_GetWindowSize(display->window, width, height);
    *units = *width;
}

bool tw_display_is_hidden(const TwDisplay *display) {
    (void)display;
    return tw_page_is_hidden();
}

float tw_display_density(const TwDisplay *display) {
    (void)display;
    return tw_page_density();
}

SDL_Renderer *tw_display_renderer(const TwDisplay *display) {
    return display->renderer;
}

/* WebGL has lost the renderer's shaders too, and a renderer that ends takes its window's input. */
void tw_display_recover(TwDisplay *display) {
    close_window(display);
    open_window(display);
}

void tw_display_show(TwDisplay *display) {
    SDL_RenderPresent(display->renderer);
    tw_page_uncover();
}

static bool has_input(void) {
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

static void make_frames(void *context) {
    TwDisplay *display = context;
    const TwFrames frames = display->frames;
    if (tw_clock_now() < display->idle_until && !tw_page_is_leaving() && !has_input()) {
        return;
    }
    do {
        const double now = tw_clock_now();
        const TwAfterFrame after = frames.make(frames.context, now);
        if (after == TW_LAST_FRAME) {
            TwError error;
            tw_system_report_end(frames.end(frames.context, &error) ? NULL : error.message);
            return;
        }
        display->idle_until = after == TW_IDLE_FRAME ? now + TW_IDLE_SECONDS : 0;
        follow_full_screen(display);
    } while (tw_page_is_in_gesture() && has_input());
}

bool tw_display_run(TwDisplay *display, TwFrames frames, TwError *error) {
    (void)error;
    display->frames = frames;
    tw_page_run_frames(make_frames, display);
}
