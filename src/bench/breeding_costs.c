#include "bench/breeding_costs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/evolution.h"
#include "platform/clock.h"
#include "sim/zone.h"
#include "store/assignment.h"

enum {
    GENERATIONS_A_TURN = 20
};

static const uint32_t MODELLED_CORES[] = {2, 4, 8, 16};

/* One run, and what it has cost so far. */
typedef struct Timed {
    TwEvolution evolution;
    TwEngine *engine;
    TwCoreModel *model;  /* or NULL */
    double wall, caller; /* seconds; the latter are CPU time of this thread */
} Timed;

static bool start(Timed *timed, const TwBreedingDef *def, const TwRecipe *recipe, uint32_t threads,
                  bool modelled, TwError *error) {
    tw_evolution_init(&timed->evolution, recipe, def->seed);
    timed->model = modelled ? tw_core_model_create(threads) : NULL;
    timed->engine = tw_engine_create(&(TwEngineDef){.isa = def->isa, .threads = threads}, error);
    if (timed->engine) {
        tw_pool_model(tw_engine_resources(timed->engine).pool, timed->model);
    }
    return timed->engine && tw_evolution_can_step(&timed->evolution, error);
}

static void stop(Timed *runs, uint32_t count) {
    for (Timed *timed = runs; timed < runs + count; timed++) {
        tw_engine_destroy(timed->engine);
        tw_core_model_destroy(timed->model);
        tw_evolution_free(&timed->evolution);
    }
    free(runs);
}

/* They take turns, so that a busy spell of the machine slows them all alike. */
static void breed(Timed *runs, uint32_t count, uint32_t generations) {
    for (uint32_t done = 0; done < generations; done += GENERATIONS_A_TURN) {
        for (Timed *timed = runs; timed < runs + count; timed++) {
            const double wall = tw_clock_now(), caller = tw_clock_thread();
            for (uint32_t i = done; i < done + GENERATIONS_A_TURN && i < generations; i++) {
                tw_evolution_step(&timed->evolution, timed->engine);
            }
            timed->caller += tw_clock_thread() - caller;
            timed->wall += tw_clock_now() - wall;
        }
    }
}

static double tank_steps(const Timed *timed) {
    const TwHistory *history = &timed->evolution.history;
    return (double)history->rows[history->generations - 1].tank_steps;
}

static TwCoreRow row_of(const Timed *timed) {
    const uint32_t cores = tw_engine_threads(timed->engine);
    if (!timed->model) {
        return (TwCoreRow){cores, .tank_steps_per_second = tank_steps(timed) / timed->wall};
    }
    const TwCoreTimes times = tw_core_model_times(timed->model);
    const double serial = timed->caller - times.caller, whole = serial + times.span;
    return (TwCoreRow){cores, true, tank_steps(timed) / whole, serial / whole,
                       (times.span - times.work / cores) / whole};
}

bool tw_measure_cores(const TwBreedingDef *def, TwCoreCosts *costs, TwError *error) {
    const uint32_t real[] = {2, tw_core_count()};
    Timed *runs = tw_alloc(TW_MAX_CORE_ROWS, sizeof *runs);
    uint32_t count = 0;
    bool ok = start(&runs[count++], def, def->recipe, 1, true, error);
    for (uint32_t i = 0; ok && i < TW_COUNT(real) && tw_core_count() > 1 + i; i++) {
        ok = start(&runs[count++], def, def->recipe, real[i], false, error);
    }
    for (uint32_t i = 0; ok && i < TW_COUNT(MODELLED_CORES); i++) {
        ok = start(&runs[count++], def, def->recipe, MODELLED_CORES[i], true, error);
    }
    if (ok) {
        breed(runs, count, def->generations);
        const double busy = (double)tw_engine_tank_steps(runs->engine);
        *costs = (TwCoreCosts){.busy_lanes =
                                   busy / (busy + (double)tw_engine_idle_tank_steps(runs->engine)),
                               .count = count};
        for (uint32_t i = 0; i < count; i++) {
            costs->rows[i] = row_of(&runs[i]);
        }
        costs->rows[0].modelled = false; /* one core is what it had */
    }
    stop(runs, count);
    return ok;
}

static bool start_variant(Timed *timed, const TwBreedingDef *def, TwParts parts, TwZoneKind zone,
                          TwError *error) {
    const TwFormatted assignments[] = {tw_format("hull=%s", TW_HULL_NAMES[parts.hull]),
                                       tw_format("gun=%s", TW_GUN_NAMES[parts.gun]),
                                       tw_format("zone=%s", TW_ZONE_NAMES[zone])};
    TwRecipe recipe = {0};
    tw_recipe_copy(&recipe, def->recipe);
    bool ok = true;
    for (uint32_t i = 0; ok && i < TW_COUNT(assignments); i++) {
        ok = tw_recipe_apply(&recipe, 1, assignments[i].text, NULL, error);
    }
    ok = ok && tw_recipe_check(&recipe, NULL, error) && start(timed, def, &recipe, 1, false, error);
    tw_recipe_free(&recipe);
    return ok;
}

bool tw_measure_variants(const TwBreedingDef *def, TwVariantCost costs[TW_VARIANTS],
                         TwError *error) {
    Timed *runs = tw_alloc(TW_VARIANTS, sizeof *runs);
    bool ok = true;
    for (uint32_t i = 0; ok && i < TW_VARIANTS; i++) {
        const uint32_t build = i < TW_BUILDS_TIMED ? i : 0;
        const TwParts parts = {(TwHullId)(build / TW_GUN_COUNT), (TwGunId)(build % TW_GUN_COUNT)};
        const TwZoneKind zone = (TwZoneKind)(i < TW_BUILDS_TIMED ? 0 : i - TW_BUILDS_TIMED + 1);
        snprintf(costs[i].name, sizeof costs[i].name, "%s%s", tw_build_name(parts, false).text,
                 tw_with_zone(zone));
        ok = start_variant(&runs[i], def, parts, zone, error);
    }
    if (ok) {
        breed(runs, TW_VARIANTS, def->generations);
        for (uint32_t i = 0; i < TW_VARIANTS; i++) {
            costs[i].tank_steps_per_second = tank_steps(&runs[i]) / runs[i].caller;
        }
    }
    stop(runs, TW_VARIANTS);
    return ok;
}
