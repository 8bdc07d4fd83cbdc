#include "bench/frame_costs.h"

#include <stdio.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAME_RATE = 60,
};

#ifdef TW_WINDOW

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/app.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "cli/options.h"
#include "platform/clock.h"

enum {
    LEAST_FRAMES = 3,
    FRAMES_PER_SECOND_ASKED = 5, /* of each screen */
    LIVELY_STEP = 1000,
};

_Static_assert(TW_SCREEN_COUNT + 2 <= (int)TW_MOST_FRAME_COSTS, "a row for each, and two more");

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static TwFrameTime summarise(double *seconds, uint32_t count) {
    qsort(seconds, count, sizeof *seconds, ascending);
    return (TwFrameTime){1000 * seconds[count / 2], 1000 * seconds[(99 * count + 99) / 100 - 1]};
}

/* As in the window, evolution has the time between frames. */
static void await_next_frame(double started) {
    tw_clock_sleep(fmax(started + 1.0 / FRAME_RATE - tw_clock_now(), 0));
}

static void measure_screen(TwApp *app, const char *name, TwFrameCosts *costs) {
    double *builds = tw_alloc(2 * (size_t)costs->frames, sizeof *builds);
    double *paints = builds + costs->frames;
    for (uint32_t frame = 0; frame < costs->frames; frame++) {
        const double started = tw_clock_now();
        const double began = tw_clock_thread();
        tw_app_frame(app, WIDTH, HEIGHT, TW_NO_POINTER, 1.0 / FRAME_RATE);
        const double built = tw_clock_thread();
        tw_app_paint(app);
        builds[frame] = built - began;
        paints[frame] = tw_clock_thread() - built;
        await_next_frame(started);
    }
    costs->rows[costs->count++] =
        (TwFrameCost){name, summarise(builds, costs->frames), summarise(paints, costs->frames)};
    free(builds);
}

static bool measure_screens(const TwAppDef *def, TwFrameCosts *costs, TwError *error) {
    TwApp *app = tw_app_create(def, error);
    if (!app) {
        return false;
    }
    /* Until there is a generation, most screens have nothing to draw. */
    while (tw_app_evolution(app)->history.generations == 0 && !app->notice.alarm) {
        await_next_frame(tw_clock_now());
        tw_app_frame(app, WIDTH, HEIGHT, TW_NO_POINTER, 0);
    }
    for (TwScreenId id = 0; id < TW_SCREEN_COUNT; id++) {
        tw_app_go(app, id);
        measure_screen(app, tw_screen(id)->name, costs);
    }
    /* The worst case: all is shown, and the camera follows a tank that is sure to move. */
    const TwMember essay = tw_member_make(tw_crew_essay(), "essay");
    tw_app_pit(app, 1, &essay, &essay);
    tw_fight_player_play(app->match.show, LIVELY_STEP, INFINITY);
    TwPreferences *shown = &app->preferences;
    shown->beside = shown->proximity = shown->vision = shown->tracks = app->following = true;
    app->camera.closeness = 1;
    measure_screen(app, "arena, all on", costs);
    tw_app_go(app, TW_SCREEN_SURVIVAL);
    app->speed = TW_FASTEST;
    measure_screen(app, "survival, max", costs);
    return tw_app_destroy(app, error);
}

bool tw_measure_frames(const TwArguments *arguments, double seconds, TwFrameCosts *costs,
                       TwError *error) {
    TwRecipe recipe;
    if (tw_arguments_recipe(arguments, "default", &recipe, error) != TW_EXIT_OK) {
        return false;
    }
    const char *temporary = getenv("TMPDIR");
    TwPath folder = tw_path_join(temporary ? temporary : "/tmp", "tankwars-XXXXXX");
    bool measured =
        mkdtemp(folder.text) || tw_fail_at(error, folder.text, 0, "%s", strerror(errno));
    if (measured) {
        costs->frames = (uint32_t)fmax(FRAMES_PER_SECOND_ASKED * seconds, LEAST_FRAMES);
        const TwAppDef def = {.data_folder = folder.text,
                              .recipe = &recipe,
                              .seed = arguments->seed,
                              .engine = arguments->engine};
        measured = measure_screens(&def, costs, error);
        tw_remove_scratch(folder.text);
    }
    tw_recipe_free(&recipe);
    return measured;
}

#else

bool tw_measure_frames(const TwArguments *arguments, double seconds, TwFrameCosts *costs,
                       TwError *error) {
    (void)arguments;
    (void)seconds;
    (void)error;
    costs->count = 0;
    return true;
}

#endif

static void describe_time(TwJson *json, const char *key, TwFrameTime time) {
    tw_json_object(json, key);
    tw_json_number(json, "median", time.median);
    tw_json_number(json, "p99", time.p99);
    tw_json_end(json);
}

void tw_describe_frames(TwJson *json, const TwFrameCosts *costs) {
    tw_json_list(json, "frames");
    for (const TwFrameCost *row = costs->rows; row < costs->rows + costs->count; row++) {
        tw_json_object(json, NULL);
        tw_json_text(json, "screen", row->screen);
        describe_time(json, "build_ms", row->build);
        describe_time(json, "paint_ms", row->paint);
        tw_json_end(json);
    }
    tw_json_end(json);
}

void tw_print_frames(const TwFrameCosts *costs) {
    if (costs->count == 0) {
        printf("\nThis build has no window, and so no frames to time.\n");
        return;
    }
    printf(
        "\nMilliseconds of CPU time for a frame of %dx%d at %d a second, with evolution flat out.\n"
        "%u frames of each screen.\n\n",
        WIDTH, HEIGHT, FRAME_RATE, costs->frames);
    printf("%-14s %14s %6s %14s %6s\n", "", "build: median", "99%", "paint: median", "99%");
    for (const TwFrameCost *row = costs->rows; row < costs->rows + costs->count; row++) {
        printf("%-14s %14.2f %6.2f %14.2f %6.2f\n", row->screen, row->build.median, row->build.p99,
               row->paint.median, row->paint.p99);
    }
}
