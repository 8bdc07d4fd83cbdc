#include "app/shell/window.h"

#include <SDL.h>
#include <limits.h>
#include <png.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/input.h"
#include "base/asset.h"
#include "platform/clock.h"
#include "platform/system.h"

enum {
    IDLE_MILLISECONDS = 100,
    USUAL_REFRESH_RATE = 60,
};

#define LONGEST_FRAME 0.25 /* seconds; after a longer gap the fight does not leap */
#define STATUS_PERIOD 0.03

typedef struct Window {
    TwAppShell *shell;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; /* of the texture */
    bool full_screen;
    TwInput input;
    TwSpeaker speaker;
    uint64_t frames; /* shown so far */
    double before;   /* when the frame before began */
    const char *status_path;
    double status_at;
    uint32_t inputs_seen, inputs_reported; /* keys and clicks, up to the frame before */
} Window;

/* Signal and exit handlers can reach nothing but globals. */
static atomic_bool stop_requested;
static _Thread_local TwAppShell *unsaved_shell; /* while it is in a state to be saved */

static void on_stop(int number) {
    (void)number;
    atomic_store(&stop_requested, true);
}

/* Xlib ends the program when it loses its server. */
static void save_on_exit(void) {
    TwError error;
    if (!tw_app_shell_destroy(unsaved_shell, &error)) {
        (void)fprintf(stderr, "tankwars: %s\n", error.message);
    }
}

static bool open_display(TwError *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    /* With no display, SDL quietly falls back on a driver that shows nothing. */
    const bool blind = driver && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
    const char *asked = getenv("SDL_VIDEODRIVER");
    if (driver && (!blind || (asked && asked[0]))) {
        return true;
    }
    return tw_fail(error, "there is no display to open a window on\n"
                          "'tankwars train' and 'tankwars render' need none.");
}

extern const TwAssetList TW_BUILTIN_ICONS;

/* If anything fails, the window keeps the system's icon. */
static void set_icon(SDL_Window *window) {
    const TwAsset *file = &TW_BUILTIN_ICONS.assets[0];
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file->data, file->size)) {
        return;
    }
    png.format = PNG_FORMAT_RGBA;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, (int)png.width, (int)png.height, 32,
                                                       SDL_PIXELFORMAT_RGBA32);
    if (icon && png_image_finish_read(&png, NULL, icon->pixels, icon->pitch, NULL)) {
        SDL_SetWindowIcon(window, icon);
    }
    png_image_free(&png);
    SDL_FreeSurface(icon);
}

static bool open_window(Window *window, const TwPreferences *preferences, TwError *error) {
    SDL_Rect room = {0, 0, INT_MAX, INT_MAX};
    SDL_GetDisplayUsableBounds(0, &room);
    window->window = SDL_CreateWindow("Tank Wars", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min((int)preferences->width, room.w),
                                      SDL_min((int)preferences->height, room.h),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window) {
        set_icon(window->window);
        SDL_SetWindowMinimumSize(window->window, TW_LEAST_WIDTH / 2, TW_LEAST_HEIGHT / 2);
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    return window->renderer || tw_fail(error, "cannot open a window: %s", SDL_GetError());
}

static void follow_preferences(Window *window, TwPreferences *preferences) {
    if (window->full_screen != preferences->full_screen) {
        window->full_screen = preferences->full_screen;
        SDL_SetWindowFullscreen(window->window,
                                window->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        if (!window->full_screen) {
            SDL_SetWindowSize(window->window, (int)preferences->width, (int)preferences->height);
        }
    } else if (!window->full_screen) {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window->window, &width, &height);
        preferences->width = (uint32_t)SDL_max(width, TW_LEAST_WIDTH / 2);
        preferences->height = (uint32_t)SDL_max(height, TW_LEAST_HEIGHT / 2);
    }
}

static void build(Window *window, double seconds) {
    int width = 1;
    int height = 1;
    int units = 1;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->window, &units, NULL);
    TwPointer pointer = window->input.pointer;
    pointer.at = tw_along((TwPoint){0, 0}, pointer.at, (float)width / (float)SDL_max(units, 1));
    unsaved_shell = NULL;
    tw_app_shell_frame(window->shell, SDL_max(width, 1), SDL_max(height, 1), pointer, seconds);
    unsaved_shell = window->shell;
}

/* Says whether anything changed. */
static bool present(Window *window) {
    TwRect changed = tw_app_shell_paint(window->shell);
    const TwImage *image = &window->shell->painter.raster.image;
    if (!window->texture || window->input.textures_lost || window->width != image->width ||
        window->height != image->height) {
        if (window->texture) {
            SDL_DestroyTexture(window->texture);
        }
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              image->width, image->height);
        window->width = image->width;
        window->height = image->height;
        window->input.exposed = true;
        window->input.textures_lost = false;
    }
    if (window->input.exposed) {
        changed = (TwRect){0, 0, image->width, image->height};
    }
    if (tw_rect_is_empty(changed)) {
        return false;
    }
    SDL_UpdateTexture(window->texture,
                      &(SDL_Rect){changed.left, changed.top, changed.right - changed.left,
                                  changed.bottom - changed.top},
                      image->pixels + (ptrdiff_t)changed.top * image->width + changed.left,
                      image->width * (int)sizeof(uint32_t));
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    window->frames++;
    return true;
}

/* A key or a click is counted a frame late, when the layout that it leads to is there too. */
static void report_status(Window *window, double now) {
    const uint32_t inputs = window->inputs_seen;
    window->inputs_seen = window->input.count;
    if (!window->status_path ||
        (now < window->status_at + STATUS_PERIOD && inputs == window->inputs_reported)) {
        return;
    }
    window->status_at = now;
    window->inputs_reported = inputs;
    TwBuffer text = {0};
    tw_buffer_printf(&text, "frames = %llu\ninputs = %u\nscreen_saver = %d\n",
                     (unsigned long long)window->frames, inputs, SDL_IsScreenSaverEnabled());
    tw_status_write(window->shell, &text);
    tw_file_write_and_free(window->status_path, &text, TW_IGNORE_ERROR);
}

/* The software renderer claims to wait for the display, and does not. */
static void keep_pace(const Window *window, double began) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    const double period = 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : USUAL_REFRESH_RATE);
    const double left = began + period - tw_clock_now();
    if (left > 0.002) {
        SDL_Delay((Uint32)(left * 1000));
    }
}

/* Makes one frame, and waits for nothing. Says whether another would look the same. */
static bool frame(Window *window, double now) {
    TwAppShell *shell = window->shell;
    const TwContext *ctx = &shell->ctx;
    tw_input_read(&window->input, shell);
    follow_preferences(window, &shell->preferences);
    build(window, fmin(now - window->before, LONGEST_FRAME));
    window->before = now;
    if (tw_steering_player(ctx)) { /* the system does not count a gamepad as use */
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
    TwPlayback *playback = ctx->view->playback;
    if (playback) {
        playback->sounds.count =
            shell->preferences.mute || ctx->transport.paused ? 0 : playback->sounds.count;
        tw_speaker_play(&window->speaker, &playback->sounds);
    }
    const bool hidden =
        SDL_GetWindowFlags(window->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
    const bool changed = !hidden && present(window);
    report_status(window, now);
    return hidden || (ctx->transport.paused && !changed && !window->input.active &&
                      !(playback && tw_playback_is_busy(playback)));
}

static void run(Window *window) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it there are still the keys */
    window->before = tw_clock_now();
    while (!window->shell->quitting && !atomic_load(&stop_requested)) {
        const double now = tw_clock_now();
        if (frame(window, now)) {
            SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
        } else {
            keep_pace(window, now);
        }
    }
    tw_speaker_close(&window->speaker);
}

bool tw_window_run(const TwAppShellDef *def, TwError *error) {
    Window window = {.input.pointer = TW_NO_POINTER, .status_path = getenv("TANKWARS_STATUS_FILE")};
    tw_system_on_stop(on_stop);
    (void)atexit(save_on_exit);
    unsaved_shell = window.shell = open_display(error) ? tw_app_shell_create(def, error) : NULL;
    const bool opened = window.shell && open_window(&window, &window.shell->preferences, error);
    if (opened) {
        run(&window);
    }
    unsaved_shell = NULL;
    const bool saved = tw_app_shell_destroy(window.shell, error);
    if (window.renderer) {
        SDL_DestroyRenderer(window.renderer);
    }
    if (window.window) {
        SDL_DestroyWindow(window.window);
    }
    SDL_Quit();
    return opened && saved;
}
