#include "app/shell/window.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/display.h"
#include "app/shell/input.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/system.h"

#define LONGEST_FRAME 0.25 /* seconds; after a longer gap the fight does not leap */
#define STATUS_PERIOD 0.03

typedef struct Window {
    TwAppShell *shell;
    TwDisplay *display;
    TwPainter painter;
    TwInput input;
    TwMixer mixer;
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
        tw_system_report_end(error.message);
    }
}

static bool start_video(TwError *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); /* SDL 2.0.18 has no macro for it */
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

static void build(Window *window, double seconds) {
    int width = 1;
    int height = 1;
    int units = 1;
    tw_display_size(window->display, &width, &height, &units);
    window->shell->density = tw_display_density(window->display);
    const TwPointer pointer = tw_pointer_scaled(
        window->input.pointer, (float)SDL_max(width, 1) / (float)SDL_max(units, 1));
    unsaved_shell = NULL;
    tw_app_shell_frame(window->shell, SDL_max(width, 1), SDL_max(height, 1), pointer, seconds);
    unsaved_shell = window->shell;
}

/* Says whether anything changed. */
static bool present(Window *window) {
    TwInput *input = &window->input;
    if (input->textures_lost) {
        tw_painter_free(&window->painter);
        tw_display_recover(window->display);
        input->textures_lost = false;
    }
    if (input->exposed) {
        window->painter.painted = 0;
    }
    tw_app_shell_capture(window->shell);
    window->painter.window = tw_display_renderer(window->display);
    if (!window->painter.window || !tw_painter_paint(&window->painter, &window->shell->canvas)) {
        return false;
    }
    tw_display_show(window->display);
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
    SDL_RendererInfo renderer = {.name = "none"};
    SDL_GetRendererInfo(tw_display_renderer(window->display), &renderer);
    tw_buffer_printf(&text, "frames = %llu\ninputs = %u\nscreen_saver = %d\nrenderer = %s\n",
                     (unsigned long long)window->frames, inputs, SDL_IsScreenSaverEnabled(),
                     renderer.name);
    tw_status_write(window->shell, &text);
    tw_file_write_and_free(window->status_path, &text, TW_IGNORE_ERROR);
}

/* Makes one frame, and waits for nothing. */
static TwAfterFrame frame(void *context, double now) {
    Window *window = context;
    TwAppShell *shell = window->shell;
    const TwContext *ctx = &shell->ctx;
    tw_input_read(&window->input, shell);
    tw_display_follow(window->display, shell);
    build(window, fmin(now - window->before, LONGEST_FRAME));
    window->before = now;
    if (tw_steering_player(ctx)) { /* the system does not count a gamepad as use */
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
    const bool hidden = tw_display_is_hidden(window->display);
    shell->session.hidden = hidden;
    TwPlayback *playback = ctx->view->playback;
    if (playback) {
        playback->sounds.count =
            hidden || shell->preferences.mute || ctx->transport.paused ? 0 : playback->sounds.count;
        tw_mixer_play(&window->mixer, &playback->sounds);
    }
    const bool changed = !hidden && present(window);
    report_status(window, now);
    if (shell->quitting || atomic_load(&stop_requested)) {
        return TW_LAST_FRAME;
    }
    const bool still = ctx->transport.paused && !changed && !window->input.active &&
                       !(playback && tw_playback_is_busy(playback));
    return hidden || still ? TW_IDLE_FRAME : TW_NEXT_FRAME;
}

static bool close_window(void *context, TwError *error) {
    Window *window = context;
    tw_mixer_close(&window->mixer);
    unsaved_shell = NULL;
    const bool saved = tw_app_shell_destroy(window->shell, error);
    tw_painter_free(&window->painter);
    tw_display_close(window->display);
    SDL_Quit();
    free(window);
    return saved;
}

bool tw_window_run(const TwAppShellDef *def, TwError *error) {
    Window *window = tw_alloc(1, sizeof *window);
    window->input.pointer = TW_NO_POINTER;
    window->status_path = getenv("TANKWARS_STATUS_FILE");
    tw_system_on_stop(on_stop);
    (void)atexit(save_on_exit);
    unsaved_shell = window->shell = start_video(error) ? tw_app_shell_create(def, error) : NULL;
    window->display = window->shell ? tw_display_open(&window->shell->preferences, error) : NULL;
    if (!window->display) {
        close_window(window, error);
        return false;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it there are still the keys */
    window->before = tw_clock_now();
    return tw_display_run(window->display, (TwFrames){frame, close_window, window}, error);
}
