#include "bench/frame_costs.h"

#ifdef TW_WINDOW

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/model/coaching.h"
#include "app/parts/setup.h"
#include "app/shell/app_shell.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/system.h"

enum {
    MIN_FRAMES = 3,
    FRAMES_PER_SECOND_ASKED = 5, /* of each screen */
    LIVELY_STEP = 1000,
    LIVELY_BATTLE_STEP = 300,
};

_Static_assert(TW_MAX_SCREENS + 3 <= (int)TW_MOST_FRAME_COSTS, "a row for each, and three more");

typedef void BeforeFrame(TwContext *ctx, uint32_t frame);

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static TwFrameTime summarise(double *seconds, uint32_t count) {
    qsort(seconds, count, sizeof *seconds, ascending);
    return (TwFrameTime){1000 * seconds[count / 2], 1000 * seconds[(99 * count + 99) / 100 - 1]};
}

/* As in the window, evolution has the time between frames. */
static void await_next_frame(double started) {
    tw_clock_sleep(fmax(started + 1.0 / TW_FRAME_RATE - tw_clock_now(), 0));
}

/* It circles the arena and zooms, so that no pixel of the floor ever stays. */
static void move_camera(TwContext *ctx, uint32_t frame) {
    TwViewport *view = ctx->view;
    const TwArena *arena = view->playback->arena;
    const float angle = (float)frame / TW_FRAME_RATE;
    view->following = view->directed = false;
    view->camera.zoom = 1 + 0.1f * sinf(angle);
    tw_camera_look_at(&view->camera, arena,
                      (TwPoint){arena->width * (0.5f + 0.2f * cosf(angle)),
                                arena->height * (0.5f + 0.2f * sinf(angle))});
}

/* A new crowd would slow itself down after a while. */
static void keep_top_speed(TwContext *ctx, uint32_t frame) {
    (void)frame;
    ctx->transport.speed = TW_FASTEST;
}

static void measure_screen(TwAppShell *shell, const char *name, BeforeFrame *before,
                           TwFrameCosts *costs) {
    double *builds = tw_alloc(2 * (size_t)costs->frames, sizeof *builds);
    double *paints = builds + costs->frames;
    for (uint32_t frame = 0; frame < costs->frames; frame++) {
        if (before) {
            before(&shell->ctx, frame);
        }
        const double started = tw_clock_now();
        const double began = tw_clock_thread();
        tw_app_shell_frame(shell, TW_FRAME_WIDTH, TW_FRAME_HEIGHT, TW_NO_POINTER,
                           1.0 / TW_FRAME_RATE);
        const double built = tw_clock_thread();
        tw_app_shell_paint(shell);
        builds[frame] = built - began;
        paints[frame] = tw_clock_thread() - built;
        await_next_frame(started);
    }
    costs->rows[costs->count++] =
        (TwFrameCost){name, summarise(builds, costs->frames), summarise(paints, costs->frames)};
    free(builds);
}

/* Until there is a generation, most screens have nothing to draw. */
static void await_run(TwAppShell *shell, uint32_t number) {
    while ((shell->session.view.run_number < number ||
            shell->ctx.evolution->history.generations == 0) &&
           !shell->notice.alarm) {
        await_next_frame(tw_clock_now());
        tw_app_shell_frame(shell, TW_FRAME_WIDTH, TW_FRAME_HEIGHT, TW_NO_POINTER, 0);
    }
}

/* Those screens that need a run of battles, or the others. */
static void measure_tabs(TwAppShell *shell, bool of_battles, TwFrameCosts *costs) {
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        if (((*screen)->tab == TW_TAB_WATCH || (*screen)->tab == TW_TAB_WORKSHOP) == of_battles) {
            tw_app_shell_go(shell, (TwDestination){.screen = (*screen)->name});
            measure_screen(shell, (*screen)->name, NULL, costs);
        }
    }
}

/* The three against three that Teams starts with, once shells fly. */
static void measure_moving_battle(TwAppShell *shell, TwFrameCosts *costs) {
    TwSetups setups;
    tw_setups_init(&setups);
    if (tw_setup_start(&shell->ctx, &setups.teams)) {
        tw_app_shell_go(shell, shell->ctx.destination);
        tw_playback_advance(shell->ctx.view->playback, LIVELY_BATTLE_STEP, INFINITY);
        measure_screen(shell, "battle, moving", move_camera, costs);
    }
}

static bool measure_screens(const TwAppShellDef *def, TwFrameCosts *costs, TwError *error) {
    TwAppShell *shell = tw_app_shell_create(def, error);
    if (!shell) {
        return false;
    }
    await_run(shell, 1);
    measure_tabs(shell, false, costs);
    /* The worst case: all is shown, and the camera follows a tank that is sure to move. */
    const TwCrew essay = tw_named_crew(tw_crew_essay(), "essay");
    tw_fight_picker_start_picked(&shell->picker, shell->ctx.evolution, 1, &essay, &essay);
    tw_app_shell_go(shell, (TwDestination){.screen = "arena"});
    tw_playback_advance(shell->picker.view.playback, LIVELY_STEP, INFINITY);
    TwPreferences *shown = &shell->preferences;
    shown->beside = shown->proximity = shown->vision = shown->tracks =
        shell->picker.view.following = true;
    shell->picker.view.camera.zoom = 1;
    measure_screen(shell, "arena, all on", NULL, costs);
    tw_app_shell_go(shell, (TwDestination){.screen = "survival"});
    measure_screen(shell, "survival, max", keep_top_speed, costs);
    tw_app_shell_go(shell, (TwDestination){.screen = "watch"});
    *shown = tw_preferences_default();
    tw_session_new_of(&shell->session, TW_GAME_RECIPE);
    await_run(shell, 2);
    measure_tabs(shell, true, costs);
    measure_moving_battle(shell, costs);
    return tw_app_shell_destroy(shell, error);
}

bool tw_measure_frames(const TwFrameDef *asked, TwFrameCosts *costs, TwError *error) {
    TwPath folder;
    if (!tw_system_temporary_folder(&folder)) {
        return tw_fail(error, "cannot make a temporary folder: %s", strerror(errno));
    }
    costs->frames = (uint32_t)fmax(FRAMES_PER_SECOND_ASKED * asked->seconds, MIN_FRAMES);
    const TwAppShellDef def = {.data_folder = folder.text,
                               .recipe = asked->recipe,
                               .seed = asked->seed,
                               .engine = asked->engine};
    const bool measured = measure_screens(&def, costs, error);
    tw_path_remove_tree(folder.text);
    return measured;
}

#else

bool tw_measure_frames(const TwFrameDef *asked, TwFrameCosts *costs, TwError *error) {
    (void)asked;
    (void)error;
    costs->count = 0;
    return true;
}

#endif
