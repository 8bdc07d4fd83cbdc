#include "app/shell/window.h"

#include <stdlib.h>

#include "app/model/coaching.h"
#include "app/play/live_series.h"
#include "base/ascii.h"
#include "base/error.h"
#include "base/memory.h"
#include "cli/options.h"
#include "platform/file.h"
#include "run/survival_run.h"
#include "store/crowd_file.h"
#include "store/population_pair.h"
#include "store/recipe_file.h"
#include "store/run_folder.h"

enum {
    RECIPE,
    PAUSED,
    SCREEN
};

static const TwOption OPTIONS[] = {
    [RECIPE] = {"recipe", TW_OPTION_TEXT, "NAME|FILE", "the recipe of a new run",
                .fallback = "default"},
    [PAUSED] = {"paused", TW_OPTION_FLAG, NULL, "start with evolution paused", .fallback = NULL},
    [SCREEN] = {"screen", TW_OPTION_TEXT, "NAME",
                "the screen to open on, such as garage or survival", .choice = tw_screen_name},
};

static const char SURVIVAL[] = "survival"; /* the screen */

/* The recipe is that of a crowd, and the run behind it is a usual one. */
static bool open_on_crowd(TwAppShellDef def, TwError *error) {
    TwSurvivalRun *tried = tw_survival_run_create(NULL, def.recipe, def.seed, error);
    tw_survival_run_close(tried);
    TwRecipe usual;
    if (!tried || !tw_recipe_load(&usual, OPTIONS[RECIPE].fallback, error)) {
        return false;
    }
    def.first[0] = (TwDestination){SURVIVAL, .recipe = def.recipe, .seed = def.seed};
    def.recipe = &usual;
    const bool done = tw_window_run(&def, error);
    tw_recipe_free(&usual);
    return done;
}

/* Whether the window is to start on it. Anything else is opened as if it were dropped. */
static bool is_run(const char *path) {
    return tw_run_folder_holds_run(tw_run_folder_of(path).text) ||
           tw_population_role(path) != TW_ROLES || tw_population_pairs(path, &(TwPath){""}) > 0;
}

static bool open_on_paths(TwAppShellDef def, const TwWords *names, TwError *error) {
    TwPath *paths = tw_alloc(names->count + 1, sizeof *paths);
    bool found = true;
    for (size_t i = 0; found && i < names->count; i++) {
        paths[i] = tw_path_of(names->items[i]);
        found = tw_path_exists(paths[i].text) ||
                tw_fail_at(error, paths[i].text, 0, "there is no such folder or file");
    }
    def.paths = paths;
    def.path_count = names->count;
    const bool done = found && tw_window_run(&def, error);
    free(paths);
    return done;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const char *folder = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    const bool described =
        arguments->seed_given || arguments->assignments.count > 0 || options[RECIPE].given;
    if (folder && described) {
        tw_fail(error,
                "--recipe, --seed, --arena and --set are for a new run, and %s has its own\n"
                "F7 in the window changes a run's settings.",
                folder);
        return TW_EXIT_USAGE;
    }
    const bool of_survival = tw_same_word(options[RECIPE].text, TW_SURVIVAL_RECIPE);
    const bool alone = arguments->operands.count == 1;
    const bool saved_crowd = alone && tw_crowd_folder_holds_crowd(folder);
    const bool saved_run = alone && !saved_crowd && is_run(folder);
    const bool implied = !options[SCREEN].given && (of_survival || saved_crowd);
    const char *wanted = implied ? SURVIVAL : options[SCREEN].text;
    const TwScreen *screen = wanted ? tw_screen_find(wanted, error) : NULL;
    if (wanted && !screen) {
        return TW_EXIT_USAGE;
    }
    const bool on_survival = screen && tw_same_word(screen->name, SURVIVAL);
    const bool game = !saved_crowd && !saved_run && !described;
    const bool crowd = of_survival || (on_survival && described);
    TwRecipe recipe;
    const TwExit status = tw_arguments_recipe(arguments,
                                              crowd && !options[RECIPE].given ? TW_SURVIVAL_RECIPE
                                              : game                          ? TW_GAME_RECIPE
                                                     : options[RECIPE].text,
                                              &recipe, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    const TwAppShellDef def = {.folder = saved_run ? folder : NULL,
                               .resumes = game,
                               .recipe = &recipe,
                               .seed = arguments->seed_given ? arguments->seed : tw_fresh_seed(),
                               .engine = arguments->engine,
                               .paused = options[PAUSED].given || on_survival,
                               .first = {{saved_crowd ? SURVIVAL : NULL, .path = folder},
                                         {.screen = screen ? screen->name : NULL}}};
    const bool done = crowd  ? open_on_crowd(def, error)
                      : game ? open_on_paths(def, &arguments->operands, error)
                             : tw_window_run(&def, error);
    tw_recipe_free(&recipe);
    return tw_exit_of(done);
}

#ifndef TW_PAGE
bool tw_run_live_window(TwError *error) {
    TwHost *host = tw_live_host_open();
    TwRecipe recipe;
    bool done = tw_recipe_load(&recipe, OPTIONS[RECIPE].fallback, error);
    if (done) {
        done = tw_window_run(&(TwAppShellDef){.recipe = &recipe, .host = host}, error);
        tw_recipe_free(&recipe);
    }
    return tw_live_host_close(host, done, error);
}
#endif

const TwCommand TW_COMMAND_WINDOW = {
    .name = TW_UNNAMED_COMMAND,
    .usage = "[PATH...]",
    .summary = "Open the window, on your last tank or on what is in PATH.",
    .details =
        "The word 'window' may be left out. With no options it goes on with your last tank, or\n"
        "breeds a first one. --recipe, --seed, --arena and --set start a new run, which gets a\n"
        "fresh seed unless you give one.\n"
        "PATH is a run, a crowd, either file of a saved population, or anything else that can be\n"
        "dropped on the window: cards, an arena, a replay, a folder, a zip or a backup.\n"
        "With --screen survival, --recipe, --seed, --arena and --set describe a new crowd.\n"
        "H in the window lists the keys.",
    .example = "tankwars --recipe classic --arena open",
    .max_operands = TW_GARAGE_MAX,
    .shared = TW_TAKES_SIMULATION,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
