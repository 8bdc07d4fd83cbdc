#include "base/memory.h"
#include "cli/options.h"
#include "sim/arena/generator.h"
#include "store/arena_file.h"

enum {
    OUT,
    WIDTH,
    HEIGHT,
    DENSITY,
};

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "FILE", "the arena file to write", .required = true},
    [WIDTH] = {"width", TW_OPTION_NUMBER, "N", "from west to east", .fallback = "140",
               .min = TW_ARENA_MIN_SIDE, .max = TW_ARENA_MAX_SIDE},
    [HEIGHT] = {"height", TW_OPTION_NUMBER, "N", "from south to north", .fallback = "80",
                .min = TW_ARENA_MIN_SIDE, .max = TW_ARENA_MAX_SIDE},
    [DENSITY] = {"density", TW_OPTION_NUMBER, "N", "from 0, no walls, to 1, as many as fit",
                 .fallback = "0.7", .min = 0, .max = 1},
};

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const TwGeneratorDef def = {arguments->seed, (float)options[WIDTH].number,
                                (float)options[HEIGHT].number, (float)options[DENSITY].number,
                                false};
    TwArena arena;
    return tw_exit_of(tw_arguments_may_write(arguments, options[OUT].text, error) &&
                      tw_arena_generate(&arena, &def, error) &&
                      tw_arena_save(&arena, options[OUT].text, error));
}

const TwCommand TW_COMMAND_GENERATE = {
    .name = "generate",
    .usage = "--out FILE [--seed N]",
    .summary = "Make an arena from a seed.",
    .details = "It is always connected, and looks the same from both start zones.",
    .example = "tankwars generate --seed 7 --width 200 --height 120 --out seven.ini",
    .shared = TW_TAKES_SEED | TW_TAKES_FORCE,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
