#include <string.h>

#include "app/screens.h"
#include "app/shell/offline_render.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/options.h"
#include "gfx/image_file.h"
#include "platform/path.h"
#include "store/crew_file.h"
#include "store/crowd_file.h"
#include "store/recipe_file.h"
#include "store/replay_file.h"
#include "store/run_folder.h"
#include "store/text.h"

enum {
    OUT,
    STEPS,
    FROM,
    SPEED,
    WIDTH,
    HEIGHT,
    RAYS,
    TRACKS,
    SCREEN,
    BRAIN
};

enum {
    FIGHT_WIDTH = 800,
    SCREEN_WIDTH = 1280,
    MAX_FRAMES = 10000,
};

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "FILE", "a name that ends in .png or .gif", .required = true},
    [STEPS] = {"steps", TW_OPTION_WHOLE, "N", "the step that a PNG shows, or at which a GIF ends",
               .fallback = "400", .max = TW_MAX_STEPS},
    [FROM] = {"from", TW_OPTION_WHOLE, "N", "the step at which a GIF begins", .fallback = "0",
              .max = TW_MAX_STEPS},
    [SPEED] = {"speed", TW_OPTION_WHOLE, "N", "how many times faster than life a GIF runs",
               .fallback = "1", .min = 1, .max = 1000},
    [WIDTH] = {"width", TW_OPTION_WHOLE, "N", "in pixels: 800 for a fight, 1280 for a screen",
               .min = 160, .max = TW_IMAGE_MAX_SIDE},
    [HEIGHT] = {"height", TW_OPTION_WHOLE, "N", "in pixels; otherwise it suits the width",
                .min = 90, .max = TW_IMAGE_MAX_SIDE},
    [RAYS] = {"rays", TW_OPTION_FLAG, .help = "draw the proximity and vision rays"},
    [TRACKS] = {"tracks", TW_OPTION_FLAG, .help = "draw where the tanks have been"},
    [SCREEN] = {"screen", TW_OPTION_TEXT, "NAME",
                .help =
                    "draw that screen of the window, such as arena or charts, for a run or a crowd",
                .choice = tw_screen_name},
    [BRAIN] = {"brain", TW_OPTION_FLAG, .help = "with --screen arena: the brain beside the arena"},
};

static bool describe_output(const TwArguments *arguments, TwOfflineRenderDef *def, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const int usual_width = options[SCREEN].given ? SCREEN_WIDTH : FIGHT_WIDTH;
    *def = (TwOfflineRenderDef){.path = options[OUT].text,
                                .gif = tw_path_ends_in(options[OUT].text, ".gif"),
                                .width =
                                    options[WIDTH].given ? (int)options[WIDTH].whole : usual_width,
                                .height = (int)options[HEIGHT].whole,
                                .first = (uint32_t)options[FROM].whole,
                                .last = (uint32_t)options[STEPS].whole,
                                .speed = (uint32_t)options[SPEED].whole,
                                .rays = options[RAYS].given,
                                .tracks = options[TRACKS].given};
    if (!def->gif && !tw_path_ends_in(def->path, ".png")) {
        return tw_fail(error, "--out must end in .png or .gif, and '%s' does not", def->path);
    }
    if (def->first > def->last) {
        return tw_fail(error, "--from %u is after the last step, %u", def->first, def->last);
    }
    if (def->gif && (def->last - def->first) / def->speed > MAX_FRAMES) {
        return tw_fail(error, "a GIF has at most %d frames; raise --speed or --from", MAX_FRAMES);
    }
    if (options[BRAIN].given && !options[SCREEN].given) {
        return tw_fail(error, "--brain goes with --screen arena");
    }
    if (options[SCREEN].given && (arguments->operands.count > 1 || arguments->seed_given ||
                                  arguments->assignments.count > 0)) {
        return tw_fail(error, "--screen takes one run folder, which has its own seed and settings");
    }
    return true;
}

static TwExit render_screen(const TwArguments *arguments, TwOfflineRenderDef def, TwError *error) {
    const TwScreen *screen = tw_screen_find(arguments->options[SCREEN].text, error);
    if (!screen) {
        return TW_EXIT_USAGE;
    }
    const char *folder = arguments->operands.items[0];
    def.height = def.height ? def.height : def.width * 9 / 16;
    const bool crowd = strcmp(screen->name, "survival") == 0 && tw_crowd_folder_holds_crowd(folder);
    TwEvolution evolution = {0};
    TwRecipe unseen; /* of the run behind a crowd */
    if (crowd && tw_recipe_load(&unseen, "default", error)) {
        tw_evolution_init(&evolution, &unseen, 1);
        tw_recipe_free(&unseen);
    } else if (!tw_run_folder_load(&evolution, folder, error)) {
        return TW_EXIT_FAILED;
    }
    const bool done = tw_offline_render_screen(
        &def, &evolution, (TwDestination){screen->name, .path = crowd ? folder : NULL},
        arguments->options[BRAIN].given, error);
    tw_evolution_free(&evolution);
    return tw_exit_of(done);
}

static bool load_crew(TwCrew *crew, const char *name, TwError *error) {
    const bool loaded = tw_crew_load(crew, name, error);
    tw_text_copy(crew->name, sizeof crew->name, tw_path_label(name).text);
    return loaded;
}

/* Destroys it too. */
static TwExit render_playback(TwOfflineRenderDef def, TwPlayback *playback, TwError *error) {
    const bool done = tw_offline_render_playback(def, playback, error);
    tw_playback_destroy(playback);
    return tw_exit_of(done);
}

static TwExit render_fight(const TwArguments *arguments, TwOfflineRenderDef def, TwError *error) {
    TwRules rules;
    TwArena arena;
    const TwExit status = tw_arguments_fight(arguments, &rules, &arena, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    TwCrew crews[2] = {0};
    for (size_t i = 0; i < arguments->operands.count; i++) {
        if (!load_crew(&crews[i], arguments->operands.items[i], error)) {
            return TW_EXIT_FAILED;
        }
        crews[i].ranges = tw_arguments_crew(arguments, &crews[i]).ranges;
    }
    rules.steps = def.last + 1;
    TwFightPlayer *fight =
        tw_fight_player_create(&arena, &rules, crews, (uint32_t)arguments->operands.count,
                               tw_random_key(arguments->seed, TW_FOR_SHOW, 0, 0));
    return render_playback(def, &fight->playback, error);
}

static TwExit render_replay(const TwArguments *arguments, TwOfflineRenderDef def, TwError *error) {
    if (arguments->operands.count > 1 || arguments->seed_given ||
        arguments->assignments.count > 0 || arguments->options[SCREEN].given) {
        tw_fail(error, "a replay is drawn as it is: it takes no crew, seed, settings or --screen");
        return TW_EXIT_USAGE;
    }
    TwBattlePlayer *replay = tw_battle_player_load(arguments->operands.items[0], error);
    return replay ? render_playback(def, &replay->playback, error) : TW_EXIT_FAILED;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    TwOfflineRenderDef def;
    if (!describe_output(arguments, &def, error)) {
        return TW_EXIT_USAGE;
    }
    if (!tw_arguments_may_write(arguments, def.path, error)) {
        return TW_EXIT_FAILED;
    }
    const char *first = arguments->operands.items[0];
    if (tw_bytes_file_is(first, TW_KIND_REPLAY) || tw_path_ends_in(first, TW_REPLAY_SUFFIX)) {
        return render_replay(arguments, def, error);
    }
    return arguments->options[SCREEN].given ? render_screen(arguments, def, error)
                                            : render_fight(arguments, def, error);
}

const TwCommand TW_COMMAND_RENDER = {
    .name = "render",
    .usage = "CREW [CREW] | REPLAY --out FILE",
    .summary = "Draw a fight, a replay or a screen of the window as a PNG or a GIF.",
    .details = "A crew on its own fights itself.  No display is needed.\n"
               "The picture is the same whatever --isa and --threads say.",
    .example = "tankwars render my-run essay --steps 600 --speed 2 --out fight.gif",
    .min_operands = 1,
    .max_operands = 2,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_FORCE,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
