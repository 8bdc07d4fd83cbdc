#include "bench/speed.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/baseline/fight.h"
#include "bots/builtin.h"
#include "platform/clock.h"
#include "platform/pool.h"
#include "platform/system.h"
#include "sim/arena/generator.h"
#include "sim/arena/start.h"

enum {
    BASELINE_FIGHTS = 8,
    BASELINE_EDGES = 20, /* with more, its fights are cut short in proportion */
    POPULATION_FACTOR = 10,
    TILES_ACROSS = 7, /* 14 mazes in one outer wall have 228 edges, for the maze's 20 */
    TILES_UP = 2,
};

/* One generation, played again and again on an engine of its own. */
typedef struct Timing {
    const TwEvolution *parents;
    TwEngine *engine;
    double best_seconds, tank_steps;
} Timing;

typedef struct Bench {
    TwEvolution unskilled, skilled, populous, tiled;
    Timing timings[TW_SPEED_MAX_ROWS + 3]; /* the rows, then `unskilled`, `populous` and `tiled` */
    uint32_t timing_count;
} Bench;

static void warm_up(TwEvolution *evolution, TwEngine *engine) {
    while (evolution->history.generations < TW_SPEED_WARM_UP) {
        tw_evolution_step(evolution, engine);
    }
}

/* Crews that see and shoot much of the time cost more than most of a classic run, which often never
 * finds them. So a second line is bred from the essay's crew. */
static void breed_skilled(TwEvolution *evolution, TwEngine *engine) {
    tw_evolution_step(evolution, engine);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const TwPopulation *population = &evolution->populations[role];
        for (uint32_t place = 0; place < population->size; place++) {
            tw_population_put(population, place, tw_crew_essay().genes[role]);
        }
    }
    warm_up(evolution, engine);
}

static const TwArena *arena_of(const TwEvolution *evolution) {
    return tw_recipe_arena(&evolution->recipe, evolution->recipe.first.arena);
}

static bool change(TwEvolution *evolution, const char *key, const char *value, TwError *error) {
    const TwSetting *setting = tw_setting_find(key, error);
    return setting && tw_recipe_override(&evolution->recipe, evolution->history.generations + 1,
                                         setting, value, error);
}

/* In the tiled arena starts are scattered, so that the fights use all of its walls. */
static bool scale_up(Bench *bench, TwEngine *engine, TwSpeedScaling *scaling, TwError *error) {
    tw_evolution_catch_up(&bench->populous, &bench->skilled);
    tw_evolution_catch_up(&bench->tiled, &bench->skilled);
    scaling->population = bench->unskilled.recipe.first.population;
    scaling->large_population = POPULATION_FACTOR * scaling->population;
    char size[16];
    snprintf(size, sizeof size, "%u", scaling->large_population);

    TwArena *arena = tw_alloc(1, sizeof *arena);
    const bool ok =
        change(&bench->populous, "population", size, error) &&
        tw_arena_tile(arena, arena_of(&bench->unskilled), TILES_ACROSS, TILES_UP, 1.0f, error) &&
        tw_recipe_add_arena(&bench->tiled.recipe, arena, error) &&
        change(&bench->tiled, "arena", arena->name, error) &&
        change(&bench->tiled, "starts", "scattered", error);
    scaling->edges = arena_of(&bench->unskilled)->corner_count;
    scaling->large_edges = arena->corner_count;
    free(arena);
    /* One more generation, so that the parents are as many as their children. */
    return ok && tw_evolution_step(&bench->populous, engine);
}

static void add_timing(Bench *bench, const TwEvolution *parents, TwIsa isa, uint32_t threads) {
    TwError error;
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.isa = isa, .threads = threads}, &error);
    assert(engine && bench->timing_count < TW_COUNT(bench->timings));
    /* An engine sorts an arena's edges once, at its first fights; that is no part of a generation.
     */
    const TwSettings next = tw_recipe_settings(&parents->recipe, parents->history.generations + 1);
    const TwFights none = {.arena = tw_recipe_arena(&parents->recipe, next.arena),
                           .rules = &next.rules};
    tw_engine_play(engine, &none, NULL);
    bench->timings[bench->timing_count++] = (Timing){parents, engine, INFINITY, 0};
}

/* One thread, two, and one for each core. Returns the first row of the widest instruction set. */
static uint32_t add_rows(Bench *bench, const TwEngineDef *only) {
    const uint32_t cores = tw_core_count();
    uint32_t widest = 0;
    for (TwIsa isa = TW_ISA_SCALAR; isa < TW_ISA_COUNT; isa++) {
        if (!tw_isa_available(isa) || (only->isa != TW_ISA_AUTO && only->isa != isa)) {
            continue;
        }
        widest = bench->timing_count;
        add_timing(bench, &bench->skilled, isa, only->threads > 0 ? only->threads : 1);
        if (only->threads == 0 && cores >= 2) {
            add_timing(bench, &bench->skilled, isa, 2);
        }
        if (only->threads == 0 && cores > 2) {
            add_timing(bench, &bench->skilled, isa, cores);
        }
    }
    return widest;
}

static void sample_timing(Timing *timing) {
    TwEvolution evolution = {0};
    tw_evolution_catch_up(&evolution, timing->parents);
    const uint64_t steps_before = tw_engine_tank_steps(timing->engine);
    const double start = tw_clock_now();
    tw_evolution_step(&evolution, timing->engine);
    timing->best_seconds = fmin(timing->best_seconds, tw_clock_now() - start);
    timing->tank_steps = (double)(tw_engine_tank_steps(timing->engine) - steps_before);
    tw_evolution_free(&evolution);
}

/* Tank-steps a second of the baseline, with crews of the same population. */
static double sample_baseline(const TwEvolution *evolution) {
    const TwArena *arena = arena_of(evolution);
    const TwRules rules = tw_rules_classic();
    const TwPopulation *populations = evolution->populations;
    const uint32_t edges = arena->corner_count;
    const uint32_t steps =
        edges > BASELINE_EDGES ? TW_PLAIN_STEPS * BASELINE_EDGES / edges : TW_PLAIN_STEPS;
    TwFloor floor = tw_floor_make(arena);
    const double start = tw_clock_now();
    for (uint32_t f = 0; f < BASELINE_FIGHTS; f++) {
        const uint64_t key = tw_random_key(evolution->seed, TW_FOR_SHOW, 0, f);
        TwPlainFight fight = tw_plain_fight(arena, key);
        TwPose poses[2];
        tw_start_draw(arena, &floor, &rules, key, poses);
        for (uint32_t i = 0; i < 2; i++) {
            const uint32_t place = (2 * f + i) % populations[TW_DRIVER].size;
            TwPlainTank *tank =
                tw_plain_add_tank(&fight, tw_population_genome(&populations[TW_DRIVER], place),
                                  tw_population_genome(&populations[TW_GUNNER], place));
            tank->centre = (TwPlainPoint){poses[i].x, poses[i].y};
            tank->alpha = tank->beta = poses[i].heading;
        }
        tw_plain_step(&fight, steps);
        tw_plain_fight_free(&fight);
    }
    const double seconds = tw_clock_now() - start;
    tw_floor_free(&floor);
    return 2.0 * BASELINE_FIGHTS * steps / seconds;
}

static void take_rounds(Bench *bench, double deadline, TwSpeeds *speeds) {
    double round_seconds = 0;
    do {
        const double start = tw_clock_now();
        for (uint32_t i = 0; i < bench->timing_count; i++) {
            if (i % 3 == 0) {
                speeds->baseline = fmax(speeds->baseline, sample_baseline(&bench->skilled));
            }
            sample_timing(&bench->timings[i]);
        }
        speeds->rounds++;
        round_seconds = tw_clock_now() - start;
    } while (tw_clock_now() + round_seconds < deadline);
}

static TwSpeedRow row_of(const Timing *timing) {
    return (TwSpeedRow){tw_engine_isa(timing->engine), tw_engine_threads(timing->engine),
                        timing->tank_steps / timing->best_seconds};
}

static void measure(Bench *bench, const TwSpeedDef *def, double deadline, TwSpeeds *speeds) {
    const uint32_t widest = add_rows(bench, &def->engine);
    const TwIsa isa = tw_engine_isa(bench->timings[widest].engine);
    const uint32_t threads = tw_engine_threads(bench->timings[widest].engine);
    speeds->row_count = bench->timing_count;
    const Timing *skilled = &bench->timings[widest];
    const Timing *others = &bench->timings[bench->timing_count];
    add_timing(bench, &bench->unskilled, isa, threads);
    if (def->scaling) {
        add_timing(bench, &bench->populous, isa, threads);
        add_timing(bench, &bench->tiled, isa, threads);
    }
    take_rounds(bench, deadline, speeds);
    for (uint32_t i = 0; i < speeds->row_count; i++) {
        speeds->rows[i] = row_of(&bench->timings[i]);
    }
    speeds->skilled = row_of(skilled);
    speeds->unskilled = row_of(others);
    if (def->scaling) {
        speeds->scaling.population_cost = others[1].best_seconds / skilled->best_seconds;
        speeds->scaling.edges_cost = others[2].best_seconds / skilled->best_seconds;
    }
}

bool tw_measure_speeds(const TwSpeedDef *def, TwSpeeds *speeds, TwError *error) {
    const double deadline = tw_clock_now() + def->seconds;
    *speeds = (TwSpeeds){0};
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = def->engine.threads}, error);
    if (!engine) {
        return false;
    }
    Bench bench = {0};
    tw_evolution_init(&bench.unskilled, def->recipe, def->seed);
    warm_up(&bench.unskilled, engine);
    speeds->peak_mib = tw_system_peak_mib();
    tw_evolution_init(&bench.skilled, def->recipe, def->seed);
    breed_skilled(&bench.skilled, engine);

    const bool ok = !def->scaling || scale_up(&bench, engine, &speeds->scaling, error);
    tw_engine_destroy(engine);
    if (ok) {
        measure(&bench, def, deadline, speeds);
    }
    for (uint32_t i = 0; i < bench.timing_count; i++) {
        tw_engine_destroy(bench.timings[i].engine);
    }
    tw_evolution_free(&bench.unskilled);
    tw_evolution_free(&bench.skilled);
    tw_evolution_free(&bench.populous);
    tw_evolution_free(&bench.tiled);
    return ok;
}
