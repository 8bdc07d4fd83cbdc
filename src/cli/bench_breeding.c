#include "cli/bench_breeding.h"

#include <inttypes.h>
#include <stdio.h>

#include "bench/breeding_costs.h"
#include "cli/json.h"
#include "cli/options.h"

typedef bool Report(const TwBreedingDef *def, bool as_json, TwError *error);

static void put_cores(const TwCoreCosts *costs) {
    TwJson json = tw_json_begin();
    tw_json_number(&json, "busy_lanes", costs->busy_lanes);
    tw_json_list(&json, "cores");
    for (const TwCoreRow *row = costs->rows; row < costs->rows + costs->count; row++) {
        tw_json_object(&json, NULL);
        tw_json_whole(&json, "cores", row->cores);
        tw_json_bool(&json, "modelled", row->modelled);
        tw_json_number(&json, "tank_steps_per_second", row->tank_steps_per_second);
        if (row->modelled || row == costs->rows) {
            tw_json_number(&json, "serial", row->serial);
            tw_json_number(&json, "waiting", row->waiting);
        }
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static void print_cores(const TwCoreCosts *costs) {
    printf("%5s %-9s %21s %14s %9s %26s\n", "cores", "", "million tank-steps/s", "times one core",
           "% serial", "% waiting for longest job");
    for (const TwCoreRow *row = costs->rows; row < costs->rows + costs->count; row++) {
        printf("%5u %-9s %21.2f %14.2f", row->cores, row->modelled ? "modelled" : "real",
               row->tank_steps_per_second / 1e6,
               row->tank_steps_per_second / costs->rows->tank_steps_per_second);
        if (row->modelled || row == costs->rows) {
            printf(" %9.1f %26.1f", 100 * row->serial, 100 * row->waiting);
        }
        printf("\n");
    }
    printf("\nOn one core, %.0f%% of the lanes are busy.\n", 100 * costs->busy_lanes);
}

static bool report_cores(const TwBreedingDef *def, bool as_json, TwError *error) {
    TwCoreCosts costs;
    if (!tw_measure_cores(def, &costs, error)) {
        return false;
    }
    (as_json ? put_cores : print_cores)(&costs);
    return true;
}

static void put_builds(const TwVariantCost *costs) {
    TwJson json = tw_json_begin();
    tw_json_list(&json, "builds");
    for (const TwVariantCost *cost = costs; cost < costs + TW_VARIANTS; cost++) {
        tw_json_object(&json, NULL);
        tw_json_text(&json, "name", cost->name);
        tw_json_number(&json, "tank_steps_per_second", cost->tank_steps_per_second);
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static void print_builds(const TwVariantCost *costs) {
    printf("%-28s %26s %19s\n", "", "million tank-steps/CPU s", "share of the first");
    for (const TwVariantCost *cost = costs; cost < costs + TW_VARIANTS; cost++) {
        printf("%-28s %26.2f %19.2f\n", cost->name, cost->tank_steps_per_second / 1e6,
               cost->tank_steps_per_second / costs->tank_steps_per_second);
    }
}

static bool report_builds(const TwBreedingDef *def, bool as_json, TwError *error) {
    TwVariantCost costs[TW_VARIANTS];
    if (!tw_measure_variants(def, costs, error)) {
        return false;
    }
    (as_json ? put_builds : print_builds)(costs);
    return true;
}

static TwExit measure(const TwArguments *arguments, uint32_t generations, Report *report,
                      TwError *error) {
    TwRecipe recipe;
    const TwExit loaded = tw_arguments_recipe(arguments, "fighter", &recipe, error);
    if (loaded != TW_EXIT_OK) {
        return loaded;
    }
    const TwBreedingDef def = {&recipe, arguments->engine.isa, arguments->seed,
                               generations > 0 ? generations : recipe.first.generations};
    fprintf(stderr, "Breeding %u generations of %s for each row, with seed %" PRIu64 "...\n",
            def.generations, recipe.name, def.seed);
    const bool measured = report(&def, arguments->json, error);
    tw_recipe_free(&recipe);
    return tw_exit_of(measured);
}

TwExit tw_bench_cores(const TwArguments *arguments, uint32_t generations, TwError *error) {
    return measure(arguments, generations, report_cores, error);
}

TwExit tw_bench_builds(const TwArguments *arguments, uint32_t generations, TwError *error) {
    return measure(arguments, generations, report_builds, error);
}
