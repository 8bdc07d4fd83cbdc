#include "base/memory.h"
#include "base/random.h"
#include "bots/builtin.h"
#include "chart/sheet.h"
#include "chart/svg.h"
#include "cli/options.h"
#include "evolve/exam.h"
#include "platform/file.h"
#include "store/crew_file.h"
#include "store/run_folder.h"
#ifdef TW_WINDOW
#include "gfx/image_file.h"
#endif

enum {
    OUT,
    FIGURE,
    WIDTH,
    HEIGHT,
    SCALE,
    DARK,
    COLOUR,
    AGAINST,
    STEPS,
    CHAMPIONS,
};

enum {
    LEAST_SIDE = 200,
    MOST_SIDE = 4000,
    MOST_STEPS = 100000,
    LEVEL_FIGHTS = 512,
};

static const char *figure_choice(size_t index) {
    return index <= TW_FIGURE_ALL ? tw_figure_name((TwFigure)index) : NULL;
}

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "FILE", "ends in .svg or .png", .required = true},
    [FIGURE] =
        {"figure", TW_OPTION_TEXT, "NAME",
         "fitness, exam, wins, rating, champions, tracks, aim, genomes, genes, diversity or all",
         .fallback = "all", .choice = figure_choice},
    [WIDTH] = {"width", TW_OPTION_WHOLE, "N", "in pixels (default: what suits the figure)",
               .min = LEAST_SIDE, .max = MOST_SIDE},
    [HEIGHT] = {"height", TW_OPTION_WHOLE, "N", "likewise", .min = LEAST_SIDE, .max = MOST_SIDE},
    [SCALE] = {"scale", TW_OPTION_WHOLE, "N", "magnifies a PNG", "1", .min = 1, .max = 4},
    [DARK] = {"dark", TW_OPTION_FLAG, .help = "light on dark"},
    [COLOUR] = {"colour", TW_OPTION_FLAG, .help = "genomes in colour, not in grey"},
    [AGAINST] = {"against", TW_OPTION_TEXT, "CREW",
                 .help = "whom the champion fights for tracks and aim (default: itself)"},
    [STEPS] = {"steps", TW_OPTION_WHOLE, "N", "of that fight", "2500", .min = 2, .max = MOST_STEPS},
    [CHAMPIONS] = {"champions", TW_OPTION_WHOLE, "N",
                   "the most past champions that meet each other", "24", .min = 2,
                   .max = TW_MAX_TABLE_CHAMPIONS},
};

static bool check_format(const char *path, TwError *error) {
#ifndef TW_WINDOW
    if (tw_path_ends_in(path, ".png")) {
        return tw_fail(error,
                       "this build has no SDL2, which draws PNG; write an .svg file instead");
    }
#endif
    return tw_path_ends_in(path, ".svg") || tw_path_ends_in(path, ".png") ||
           tw_fail(error, "--out must end in .svg or .png, and it is '%s'", path);
}

static bool save(const TwSheet *sheet, const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    uint32_t width = 0;
    uint32_t height = 0;
    tw_sheet_size(sheet, &width, &height);
    width = options[WIDTH].given ? (uint32_t)options[WIDTH].whole : width;
    height = options[HEIGHT].given ? (uint32_t)options[HEIGHT].whole : height;
    TwPicture picture = {0};
    tw_sheet_draw(&picture, sheet, width, height);
    TwBuffer bytes = {0};
    bool ok = true;
    if (tw_path_ends_in(options[OUT].text, ".svg")) {
        tw_svg_write(&bytes, &picture, width, height, sheet->theme->paper);
    } else {
#ifdef TW_WINDOW
        ok = tw_picture_png(&picture, width, height, (float)options[SCALE].whole,
                            sheet->theme->paper, &bytes, error);
#endif
    }
    tw_picture_free(&picture);
    return ok && tw_file_write_and_free(options[OUT].text, &bytes, error);
}

/* What the essay's crew would score in the run's own exam. */
static void measure_level(TwSheet *sheet, TwEngine *engine) {
    const TwEvolution *evolution = sheet->evolution;
    TwExamDef def =
        tw_exam_of_run(&evolution->recipe, evolution->history.generations, tw_crew_essay());
    def.fights = LEVEL_FIGHTS;
    TwExam exam;
    if (tw_exam(engine, &def, &exam)) {
        sheet->level_name = "essay crew";
        sheet->levels[TW_DRIVER] = exam.steering.mean;
        sheet->levels[TW_GUNNER] = exam.aiming.mean;
    }
}

/* The fight is by the rules of the run's last generation, as --arena and --set change them. */
static bool plot(TwSheet sheet, TwRecipe *recipe, const TwArguments *arguments, TwError *error) {
    const uint32_t last = sheet.evolution->history.generations;
    const char *against = arguments->options[AGAINST].text;
    TwCrew opponent;
    if (tw_arguments_apply(arguments, recipe, last, error) != TW_EXIT_OK ||
        (against != NULL && !tw_crew_load(&opponent, against, error))) {
        return false;
    }
    const TwSettings settings = tw_recipe_settings(recipe, last);
    sheet.arena = tw_recipe_arena(recipe, settings.arena);
    sheet.rules = settings.rules;
    sheet.rules.steps = (uint32_t)arguments->options[STEPS].whole;
    sheet.opponent = against ? tw_crew_ref(&opponent) : tw_evolution_champion(sheet.evolution);
    sheet.key = tw_random_key(arguments->seed, TW_FOR_SHOW, 0, 0);
    if (tw_sheet_shows(&sheet, TW_FIGURE_EXAM)) {
        measure_level(&sheet, arguments->started);
    }
    TwChampionTable champions;
    if (tw_sheet_shows(&sheet, TW_FIGURE_CHAMPIONS)) {
        tw_champion_table_play(&champions, sheet.evolution,
                               (uint32_t)arguments->options[CHAMPIONS].whole, arguments->seed,
                               arguments->started);
        sheet.champions = &champions;
    }
    return save(&sheet, arguments, error);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const char *folder = arguments->operands.items[0];
    TwEvolution evolution;
    TwSheet sheet = {.theme = options[DARK].given ? &TW_CHART_DARK : &TW_CHART_LIGHT,
                     .evolution = &evolution,
                     .colour = options[COLOUR].given};
    if (!check_format(options[OUT].text, error) ||
        !tw_figure_parse(options[FIGURE].text, &sheet.figure, error)) {
        return TW_EXIT_USAGE;
    }
    if (!tw_arguments_may_write(arguments, options[OUT].text, error) ||
        !tw_run_folder_load(&evolution, folder, error)) {
        return TW_EXIT_FAILED;
    }
    TwRecipe recipe = {0};
    tw_recipe_copy(&recipe, &evolution.recipe);
    const bool ok = evolution.history.generations > 0
                        ? plot(sheet, &recipe, arguments, error)
                        : tw_fail_at(error, folder, 0, "the run has no generation yet");
    tw_recipe_free(&recipe);
    tw_evolution_free(&evolution);
    return tw_exit_of(ok);
}

const TwCommand TW_COMMAND_PLOT = {
    .name = "plot",
    .usage = "DIR --out FILE [--figure NAME]",
    .summary = "Draw the charts of a run, as SVG or PNG.",
    .details =
        "Tracks and aim show one fight of the champion, by the rules of the last generation.\n"
        "--arena, --set and --seed change that fight alone.",
    .example = "tankwars plot my-run --figure aim --arena open --out aim.svg",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_FORCE,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
