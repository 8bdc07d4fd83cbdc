/* timings_window DATA_FOLDER STEP... -- STEP...: uses the game with no display, for table.py, and
 * prints the CPU seconds of the steps after the "--". The first step is `start`. Evolution is
 * paused from the first generation on, and a step lasts until the work that it sets off is done. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/shell/app_shell.h"
#include "base/memory.h"
#include "bench/frame_costs.h"
#include "platform/clock.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"

static const char *data_folder;
static TwAppShell *shell;
static TwError error;

static void require(bool ok) {
    if (!ok || (shell && shell->notice.alarm)) {
        fprintf(stderr, "%s\n", ok ? shell->notice.text : error.message);
        exit(1);
    }
}

static void show(double seconds) {
    tw_app_shell_frame(shell, TW_FRAME_WIDTH, TW_FRAME_HEIGHT, TW_NO_POINTER, seconds);
    tw_app_shell_paint(shell);
    require(true);
}

/* Nothing moves in such a frame, so waiting costs little. */
static void show_later(void) {
    tw_clock_sleep(1.0 / TW_FRAME_RATE);
    show(0);
}

static bool is_busy(void) {
    return shell->session.coming.text[0] || shell->garage.measuring || shell->garage.refreshing ||
           shell->garage.stale_count > 0 ||
           (shell->ctx.view && shell->ctx.view->playback &&
            shell->ctx.view->playback->goal > shell->ctx.view->playback->step);
}

static void settle(const char *unused) {
    (void)unused;
    tw_trainer_flush(shell->session.trainer);
    for (show(0); is_busy() || shell->ctx.evolution->history.generations == 0;) {
        show_later();
    }
}

/* On a run, or with "" as a launch with no arguments. It ends with the first frame. */
static void start(const char *run) {
    TwRecipe recipe;
    require(tw_recipe_load(&recipe, "fighter", &error));
    const TwAppShellDef def = {data_folder, *run ? run : NULL, !*run, &recipe, 1, .paused = true};
    shell = tw_app_shell_create(&def, &error);
    require(shell);
    tw_recipe_free(&recipe);
    show(0);
}

static void quit(const char *unused) {
    (void)unused;
    TwAppShell *closing = shell;
    shell = NULL;
    require(tw_app_shell_destroy(closing, &error));
}

static void go(const char *screen) {
    tw_app_shell_go(shell, (TwDestination){.screen = screen});
    show(0);
}

static void play(const char *seconds) {
    for (long frame = 0; frame < TW_FRAME_RATE * strtol(seconds, NULL, 10); frame++) {
        show(1.0 / TW_FRAME_RATE);
    }
}

/* Opens each screen, and stays for so many seconds. */
static void tour(const char *seconds) {
    for (const TwScreen *const *screen = TW_SCREENS; *screen; screen++) {
        go((*screen)->name);
        play(seconds);
    }
}

static void press(const char *key) {
    tw_app_shell_key(shell, key);
    show(0);
}

static void await_widget(const char *name) {
    for (;; show_later()) {
        for (size_t i = 0; i < shell->ui.widget_count; i++) {
            if (strcmp(shell->ui.widgets[i].name, name) == 0) {
                return;
            }
        }
    }
}

static void drop(const char *path) {
    const TwPath dropped = tw_path_of(path);
    tw_app_shell_drop(shell, &dropped, 1);
    settle(NULL);
}

static void seek(const char *step) {
    tw_playback_seek(shell->ctx.view->playback, strtol(step, NULL, 10));
    settle(NULL);
}

static void fork_at(const char *generation) {
    tw_session_fork(&shell->session, (uint32_t)strtoul(generation, NULL, 10), NULL, 0);
    settle(NULL);
}

/* Adds so many cards to the garage, no two of which are the same crew. */
static void stock(const char *count) {
    static const char *const CREWS[] = {"ace", "ballista", "ferret", "kestrel", "magpie", "rhino"};
    for (uint32_t i = 0; i < strtoul(count, NULL, 10); i++) {
        TwCard card;
        require(tw_crew_load_card(&card, CREWS[i % TW_COUNT(CREWS)], &error) &&
                tw_card_rename(&card, tw_format("Tank %u", i).text, &error));
        card.crew.genes[TW_DRIVER][0] += (float)i / 1024;
        card.measured = true; /* as a kept card is */
        require(tw_garage_add(&shell->garage, &card, &error));
    }
}

static const struct {
    const char *name;
    void (*take)(const char *value);
} STEPS[] = {{"start", start}, {"settle", settle}, {"quit", quit},    {"go", go},
             {"play", play},   {"tour", tour},     {"press", press},  {"await", await_widget},
             {"drop", drop},   {"seek", seek},     {"fork", fork_at}, {"stock", stock}};

/* NAME or NAME=VALUE */
static void take(const char *step) {
    const size_t length = strcspn(step, "=");
    for (size_t i = 0; i < TW_COUNT(STEPS); i++) {
        if (strlen(STEPS[i].name) == length && memcmp(STEPS[i].name, step, length) == 0) {
            require(shell || STEPS[i].take == start || tw_fail(&error, "%s before start", step));
            STEPS[i].take(step + length + (step[length] == '='));
            return;
        }
    }
    require(tw_fail(&error, "there is no step %s", step));
}

int main(int argc, char **argv) {
    require(argc > 2 || tw_fail(&error, "usage: timings_window DATA_FOLDER STEP... -- STEP..."));
    data_folder = argv[1];
    clock_t began = 0;
    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "--") == 0) {
            began = clock();
        } else {
            take(argv[i]);
        }
    }
    printf("%f\n", (double)(clock() - began) / CLOCKS_PER_SEC);
    quit(NULL);
    return 0;
}
