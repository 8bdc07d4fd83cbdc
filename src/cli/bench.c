#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "bench/baseline/fight.h"
#include "bench/battle_costs.h"
#include "bench/env_costs.h"
#include "bench/frame_costs.h"
#include "bench/speed.h"
#include "bench/training_costs.h"
#include "cli/bench_breeding.h"
#include "cli/json.h"
#include "cli/options.h"

enum {
    SECONDS,
    STEPS,
    FRAMES,
    BATTLES,
    ENVIRONMENT,
    CORES,
    BUILDS,
    GENERATIONS,
};

static const TwOption OPTIONS[] = {
    [SECONDS] = {"seconds", TW_OPTION_NUMBER, "N", "about how long to measure; 0 takes one round",
                 .fallback = "20", .max = 3600},
    [STEPS] = {"steps", TW_OPTION_WHOLE, "N",
               "length of a fight; shorter ones give a quick, rough look", .fallback = "4000",
               .min = 1, .max = TW_PLAIN_STEPS},
    [FRAMES] = {"frames", TW_OPTION_FLAG, .help = "measure only the window's frames"},
    [BATTLES] = {"battles", TW_OPTION_FLAG, .help = "measure only battles"},
    [ENVIRONMENT] = {"environment", TW_OPTION_FLAG,
                     .help = "measure only the C library's environment"},
    [CORES] = {"cores", TW_OPTION_FLAG, .help = "measure only how more cores speed up fighter"},
    [BUILDS] = {"builds", TW_OPTION_FLAG, .help = "measure only fighter with each build and zone"},
    [GENERATIONS] = {"generations", TW_OPTION_WHOLE, "N",
                     "for those two; all of the recipe's take minutes", .min = 1,
                     .max = TW_MAX_GENERATIONS},
};

static void put_row(TwJson *json, const char *key, const TwSpeedDef *def, const TwSpeedRow *row,
                    double baseline) {
    tw_json_object(json, key);
    tw_json_text(json, "arena", def->recipe->first.arena);
    tw_json_text(json, "isa", tw_isa_name(row->isa));
    tw_json_whole(json, "threads", row->threads);
    tw_json_number(json, "tank_steps_per_second", row->tank_steps_per_second);
    tw_json_number(json, "times_baseline", row->tank_steps_per_second / baseline);
    tw_json_end(json);
}

static void put_scaling(TwJson *json, const TwSpeedScaling *scaling) {
    tw_json_object(json, "scaling");
    tw_json_whole(json, "population", scaling->population);
    tw_json_whole(json, "large_population", scaling->large_population);
    tw_json_number(json, "population_cost", scaling->population_cost);
    tw_json_whole(json, "edges", scaling->edges);
    tw_json_whole(json, "large_edges", scaling->large_edges);
    tw_json_number(json, "edges_cost", scaling->edges_cost);
    tw_json_end(json);
}

static void put_speeds(TwJson *json, const TwSpeedDef *def, const TwSpeeds *speeds) {
    tw_json_number(json, "baseline", speeds->baseline);
    tw_json_list(json, "results");
    for (uint32_t i = 0; i < speeds->row_count; i++) {
        put_row(json, NULL, def, &speeds->rows[i], speeds->baseline);
    }
    tw_json_end(json);
    put_row(json, "skilled", def, &speeds->skilled, speeds->baseline);
    put_row(json, "unskilled", def, &speeds->unskilled, speeds->baseline);
    if (def->scaling) {
        put_scaling(json, &speeds->scaling);
    }
    tw_json_number(json, "peak_memory_mib", speeds->peak_mib);
    tw_json_whole(json, "steps", def->recipe->first.rules.steps);
    tw_json_whole(json, "rounds", speeds->rounds);
}

static void print_row(const TwSpeedRow *row, double baseline) {
    printf("%-10s %8u %22.2f %15.1f\n", tw_isa_name(row->isa), row->threads,
           row->tank_steps_per_second / 1e6, row->tank_steps_per_second / baseline);
}

static void print_scaling(const TwSpeedScaling *scaling) {
    printf("\nA generation of skilled crews takes\n");
    printf("  %5.2f times as long with a population of %u instead of %u\n",
           scaling->population_cost, scaling->large_population, scaling->population);
    printf("  %5.2f times as long with %u wall edges instead of %u (the maze tiled, starts "
           "scattered)\n",
           scaling->edges_cost, scaling->large_edges, scaling->edges);
}

static void print_speeds(const TwSpeedDef *def, const TwSpeeds *speeds) {
    printf(
        "Whole classic generations in %s: fights of %u steps, and breeding. Best of %u round%s.\n",
        def->recipe->first.arena, def->recipe->first.rules.steps, speeds->rounds,
        speeds->rounds == 1 ? "" : "s");
    printf(
        "The crews are skilled: generation %d of a line bred from the essay's, with seed %" PRIu64
        ".\n\n",
        TW_SPEED_WARM_UP + 1, def->seed);
    printf("%-10s %8s %22s %15s\n", "", "threads", "million tank-steps/s", "times baseline");
    printf("%-10s %8d %22.2f %15.1f\n", "baseline", 1, speeds->baseline / 1e6, 1.0);
    for (uint32_t i = 0; i < speeds->row_count; i++) {
        print_row(&speeds->rows[i], speeds->baseline);
    }
    printf("\nWith crews bred from nothing, which seldom meet:\n");
    print_row(&speeds->unskilled, speeds->baseline);
    if (def->scaling) {
        print_scaling(&speeds->scaling);
    }
    printf("\nPeak memory of a classic run: %.1f MiB\n", speeds->peak_mib);
}

static void put_training(TwJson *json, const TwTrainingCost *costs) {
    tw_json_list(json, "training");
    for (const TwTrainingCost *cost = costs; cost < costs + TW_TRAINING_COSTS; cost++) {
        tw_json_object(json, NULL);
        tw_json_text(json, "foes", cost->foes);
        tw_json_whole(json, "threads", cost->threads);
        tw_json_number(json, "tank_steps_per_second", cost->tank_steps_per_second);
        tw_json_number(json, "busy_lanes", cost->busy_lanes);
        tw_json_end(json);
    }
    tw_json_end(json);
}

static void print_training(const TwTrainingCost *costs) {
    printf("\nBattle training: %d short duels of the champion in %d generated arenas.\n",
           TW_TRAINING_BATTLES, TW_TRAINING_ARENAS);
    printf("%-10s %8s %22s %15s\n", "against", "threads", "million tank-steps/s", "% lanes busy");
    for (const TwTrainingCost *cost = costs; cost < costs + TW_TRAINING_COSTS; cost++) {
        printf("%-10s %8u %22.2f %15.0f\n", cost->foes, cost->threads,
               cost->tank_steps_per_second / 1e6, 100 * cost->busy_lanes);
    }
}

static void put_battles(TwJson *json, const TwBattleCost *costs) {
    tw_json_list(json, "battles");
    for (const TwBattleCost *cost = costs; cost < costs + TW_BATTLE_COSTS; cost++) {
        tw_json_object(json, NULL);
        tw_json_text(json, "crews", cost->crews);
        tw_json_whole(json, "tanks", TW_MAX_TANKS);
        tw_json_number(json, "times_real_time", cost->times_real_time);
        tw_json_whole(json, "few_tanks", TW_FEW_TANKS);
        tw_json_number(json, "tanks_cost", cost->cost);
        tw_json_end(json);
    }
    tw_json_end(json);
}

static void print_battles(const TwBattleCost *costs) {
    printf("\nA battle of %d tanks, all kept alive, on one core:\n", TW_MAX_TANKS);
    printf("%-10s %16s %20s %d\n", "", "times real time", "times the cost of", TW_FEW_TANKS);
    for (const TwBattleCost *cost = costs; cost < costs + TW_BATTLE_COSTS; cost++) {
        printf("%-10s %16.0f %23.1f\n", cost->crews, cost->times_real_time, cost->cost);
    }
}

static void put_environment(TwJson *json, const TwEnvCost *costs) {
    tw_json_list(json, "environment");
    for (const TwEnvCost *cost = costs; cost < costs + TW_ENV_COSTS; cost++) {
        tw_json_object(json, NULL);
        tw_json_text(json, "foe", cost->foe);
        tw_json_number(json, "one_slot", cost->one_slot);
        tw_json_number(json, "many_slots", cost->many_slots);
        tw_json_end(json);
    }
    tw_json_end(json);
}

static void print_environment(const TwEnvCost *costs) {
    printf("\nMillion tank-steps a second in duels of the environment, from C on one core:\n");
    printf("%-10s %10s %10d slots\n", "against", "one slot", TW_MANY_SLOTS);
    for (const TwEnvCost *cost = costs; cost < costs + TW_ENV_COSTS; cost++) {
        printf("%-10s %10.2f %16.2f\n", cost->foe, cost->one_slot / 1e6, cost->many_slots / 1e6);
    }
}

static void put_time(TwJson *json, const char *key, TwFrameTime time) {
    tw_json_object(json, key);
    tw_json_number(json, "median", time.median);
    tw_json_number(json, "p99", time.p99);
    tw_json_end(json);
}

static void put_frames(TwJson *json, const TwFrameCosts *costs) {
    tw_json_list(json, "frames");
    for (const TwFrameCost *row = costs->rows; row < costs->rows + costs->count; row++) {
        tw_json_object(json, NULL);
        tw_json_text(json, "screen", row->screen);
        put_time(json, "build_ms", row->build);
        put_time(json, "paint_ms", row->paint);
        tw_json_end(json);
    }
    tw_json_end(json);
}

static void print_frames(const TwFrameCosts *costs) {
    if (costs->count == 0) {
        printf("\nThis build has no window, and so no frames to time.\n");
        return;
    }
    printf(
        "\nMilliseconds of CPU time for a frame of %dx%d at %d a second, with evolution flat out.\n"
        "%u frames of each screen.\n\n",
        TW_FRAME_WIDTH, TW_FRAME_HEIGHT, TW_FRAME_RATE, costs->frames);
    printf("%-14s %14s %6s %14s %6s\n", "", "build: median", "99%", "paint: median", "99%");
    for (const TwFrameCost *row = costs->rows; row < costs->rows + costs->count; row++) {
        printf("%-14s %14.2f %6.2f %14.2f %6.2f\n", row->screen, row->build.median, row->build.p99,
               row->paint.median, row->paint.p99);
    }
}

typedef struct Report {
    bool with_speeds, with_battles, with_environment, with_frames;
    TwSpeeds speeds;
    TwTrainingCost training[TW_TRAINING_COSTS];
    TwBattleCost battles[TW_BATTLE_COSTS];
    TwEnvCost environment[TW_ENV_COSTS];
    TwFrameCosts frames;
} Report;

static bool measure_frames(const TwArguments *arguments, double seconds, TwFrameCosts *costs,
                           TwError *error) {
    TwRecipe recipe;
    if (tw_arguments_recipe(arguments, "default", &recipe, error) != TW_EXIT_OK) {
        return false;
    }
    const TwFrameDef def = {&recipe, arguments->seed, arguments->engine, seconds};
    const bool measured = tw_measure_frames(&def, costs, error);
    tw_recipe_free(&recipe);
    return measured;
}

static bool measure(const TwArguments *arguments, const TwSpeedDef *def, Report *report,
                    TwError *error) {
    const bool frames = arguments->options[FRAMES].given;
    const bool battles = arguments->options[BATTLES].given;
    const bool environment = arguments->options[ENVIRONMENT].given;
    const bool whole = !environment && !frames && !battles;
    *report = (Report){.with_speeds = whole,
                       .with_battles = battles || (whole && def->scaling),
                       .with_environment = environment,
                       .with_frames = whole || frames};
    fprintf(stderr, "Measuring for about %.0f seconds...\n", def->seconds);
    if ((whole && !tw_measure_speeds(def, &report->speeds, error)) ||
        (report->with_frames && !measure_frames(arguments, def->seconds, &report->frames, error))) {
        return false;
    }
    if (environment) {
        tw_measure_env(def->seed, def->recipe->first.rules.steps, def->seconds,
                       report->environment);
    }
    if (report->with_battles) {
        const uint32_t steps = def->recipe->first.rules.steps;
        const double seconds = def->seconds / (whole ? 4 : 2);
        tw_measure_training(def->engine, def->seed, steps, seconds, report->training);
        tw_measure_battles(def->seed, steps, seconds, report->battles);
    }
    return true;
}

static void print_json(const TwSpeedDef *def, const Report *report) {
    TwJson json = tw_json_begin();
    if (report->with_speeds) {
        put_speeds(&json, def, &report->speeds);
    }
    if (report->with_battles) {
        put_battles(&json, report->battles);
        put_training(&json, report->training);
    }
    if (report->with_environment) {
        put_environment(&json, report->environment);
    }
    put_frames(&json, &report->frames);
    tw_json_end(&json);
}

static void print_tables(const TwSpeedDef *def, const Report *report) {
    if (report->with_speeds) {
        print_speeds(def, &report->speeds);
    }
    if (report->with_battles) {
        print_training(report->training);
        print_battles(report->battles);
    }
    if (report->with_environment) {
        print_environment(report->environment);
    }
    if (report->with_frames) {
        print_frames(&report->frames);
    }
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const uint32_t generations = (uint32_t)arguments->options[GENERATIONS].whole;
    if (arguments->options[CORES].given) {
        return tw_bench_cores(arguments, generations, error);
    }
    if (arguments->options[BUILDS].given) {
        return tw_bench_builds(arguments, generations, error);
    }
    TwRecipe recipe;
    const TwExit loaded = tw_arguments_recipe(arguments, "classic", &recipe, error);
    if (loaded != TW_EXIT_OK) {
        return loaded;
    }
    /* Play-offs and exams are no part of a classic generation. */
    recipe.first.playoff_every = TW_MAX_GENERATIONS;
    recipe.first.exam_every = 0;
    recipe.first.rules.steps = (uint32_t)arguments->options[STEPS].whole;
    const TwSpeedDef def = {&recipe, arguments->engine, arguments->seed,
                            arguments->options[SECONDS].number, !arguments->arena};
    Report report;
    const bool measured =
        tw_isa_check(arguments->engine.isa, error) && measure(arguments, &def, &report, error);
    if (measured) {
        (arguments->json ? print_json : print_tables)(&def, &report);
    }
    tw_recipe_free(&recipe);
    return tw_exit_of(measured);
}

const TwCommand TW_COMMAND_BENCH = {
    .name = "bench",
    .usage = "[--seconds N]",
    .summary = "Measure how fast this machine evolves tanks.",
    .details =
        "Times the same classic generation on every instruction set, on 1, 2 and all cores,\n"
        "against a plain double-precision model of the rules. --isa and --threads keep to one\n"
        "of each. --arena measures that arena and leaves out the figures for scaling.\n"
        "Then it times battle training, a battle of 128 tanks, and a frame of each screen of the\n"
        "window, in a build that has one.",
    .example = "tankwars bench --threads 1 --json",
    .shared = TW_TAKES_SEED | TW_TAKES_ENGINE | TW_TAKES_ARENA | TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
