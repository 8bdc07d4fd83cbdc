#include "app/shell/display.h"

#include <SDL.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/asset.h"
#include "base/memory.h"
#include "gfx/png_library.h"
#include "platform/clock.h"

enum {
    USUAL_REFRESH_RATE = 60,
    USUAL_DPI = 96,
    GL_RENDERER_NAME = 0x1f01,
};

struct TwDisplay {
    SDL_Window *window;
    SDL_Renderer *renderer;
    float units_per_point; /* the preferences hold a size in points */
    bool full_screen;
};

extern const TwAssetList TW_BUILTIN_ICONS;

/* If anything fails, the window keeps the system's icon. */
static void set_icon(SDL_Window *window) {
    const TwAsset *file = &TW_BUILTIN_ICONS.assets[0];
    SDL_Surface *icon = tw_png_decode(file->data, file->size);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

/* Windows measures in pixels, however small they are. SDL can convert, but then its software
 * renderer fills only a corner of the window. */
static float units_per_point(void) {
    float dpi = USUAL_DPI;
    if (strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0) {
        SDL_GetDisplayDPI(0, NULL, &dpi, NULL);
    }
    return dpi / USUAL_DPI;
}

static int units_of(const TwDisplay *display, uint32_t points) {
    return (int)lrintf((float)points * display->units_per_point);
}

static int points_of(const TwDisplay *display, int units) {
    return (int)lrintf((float)units / display->units_per_point);
}

/* Without a card, Mesa emulates OpenGL, which costs several times what SDL's software renderer
 * does. Of the systems that have Mesa, only X11 can show a frame without OpenGL. */
static bool lacks_a_card(void) {
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) {
        return false;
    }
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_GLContext context = window ? SDL_GL_CreateContext(window) : NULL;
    const char *(*get_string)(unsigned) = NULL;
    *(void **)&get_string = context ? SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    const bool emulated = name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    return emulated;
}

TwDisplay *tw_display_open(const TwPreferences *preferences, TwError *error) {
    TwDisplay *display = tw_alloc(1, sizeof *display);
    display->units_per_point = units_per_point();
    if (!SDL_GetHint(SDL_HINT_RENDER_DRIVER) && lacks_a_card()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Rect room = {0, 0, INT_MAX, INT_MAX};
    SDL_GetDisplayUsableBounds(0, &room);
    display->window = SDL_CreateWindow("Tank Wars", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       SDL_min(units_of(display, preferences->width), room.w),
                                       SDL_min(units_of(display, preferences->height), room.h),
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window) {
        set_icon(display->window);
        SDL_SetWindowMinimumSize(display->window, TW_MIN_WIDTH, TW_MIN_HEIGHT);
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!display->renderer) {
        tw_fail(error, "cannot open a window: %s", SDL_GetError());
        tw_display_close(display);
        return NULL;
    }
    return display;
}

void tw_display_close(TwDisplay *display) {
    if (display && display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display && display->window) {
        SDL_DestroyWindow(display->window);
    }
    free(display);
}

void tw_display_follow(TwDisplay *display, TwAppShell *shell) {
    TwPreferences *preferences = &shell->preferences;
    if (display->full_screen != preferences->full_screen) {
        display->full_screen = preferences->full_screen;
        SDL_SetWindowFullscreen(display->window,
                                display->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        if (!display->full_screen) {
            SDL_SetWindowSize(display->window, units_of(display, preferences->width),
                              units_of(display, preferences->height));
        }
    } else if (!display->full_screen) {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(display->window, &width, &height);
        preferences->width = (uint32_t)SDL_max(points_of(display, width), TW_MIN_WIDTH);
        preferences->height = (uint32_t)SDL_max(points_of(display, height), TW_MIN_HEIGHT);
    }
}

void tw_display_size(const TwDisplay *display, int *width, int *height, int *units) {
    SDL_GetRendererOutputSize(display->renderer, width, height);
    SDL_GetWindowSize(display->window, units, NULL);
}

bool tw_display_is_hidden(const TwDisplay *display) {
    return SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

float tw_display_density(const TwDisplay *display) {
    int width = 1;
    int units = 1;
    tw_display_size(display, &width, NULL, &units);
    return (float)SDL_max(width, 1) / (float)SDL_max(units, 1);
}

SDL_Renderer *tw_display_renderer(const TwDisplay *display) {
    return display->renderer;
}

/* SDL has already given the renderer a new device. */
void tw_display_recover(TwDisplay *display) {
    (void)display;
}

void tw_display_show(TwDisplay *display) {
    SDL_RenderPresent(display->renderer);
}

static void await_frame(TwDisplay *display, double began, bool idle) {
    if (idle) {
        SDL_WaitEventTimeout(NULL, (int)(TW_IDLE_SECONDS * 1000));
        return;
    }
    /* The software renderer claims to wait for the display, and does not. */
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    const double period = 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : USUAL_REFRESH_RATE);
    const double left = began + period - tw_clock_now();
    if (left > 0.002) {
        SDL_Delay((Uint32)(left * 1000));
    }
}

bool tw_display_run(TwDisplay *display, TwFrames frames, TwError *error) {
    for (;;) {
        const double now = tw_clock_now();
        const TwAfterFrame after = frames.make(frames.context, now);
        if (after == TW_LAST_FRAME) {
            return frames.end(frames.context, error);
        }
        await_frame(display, now, after == TW_IDLE_FRAME);
    }
}
