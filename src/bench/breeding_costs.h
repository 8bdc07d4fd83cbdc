/* What breeding by a recipe costs, for `bench`: on more cores, and with other builds and zones. */
#ifndef TW_BENCH_BREEDING_COSTS_H
#define TW_BENCH_BREEDING_COSTS_H

#include "recipe/recipe.h"
#include "sim/engine.h"

enum {
    TW_MAX_CORE_ROWS = 7,
    TW_BUILDS_TIMED = TW_HULL_COUNT * TW_GUN_COUNT,
    TW_VARIANTS = TW_BUILDS_TIMED + TW_ZONE_KINDS - 1,
};

typedef struct TwBreedingDef {
    const TwRecipe *recipe;
    TwIsa isa;
    uint64_t seed;
    uint32_t generations;
} TwBreedingDef;

typedef struct TwCoreRow {
    uint32_t cores;
    bool modelled; /* see platform/core_model.h */
    double tank_steps_per_second;
    /* Of the modelled time on those cores: with only one thread at work, and waiting for the
     * longest job. The rest is the mean core's share of the work. */
    double serial, waiting;
} TwCoreRow;

typedef struct TwCoreCosts {
    double busy_lanes; /* on one core */
    uint32_t count;
    TwCoreRow rows[TW_MAX_CORE_ROWS]; /* the first is for one core */
} TwCoreCosts;

typedef struct TwVariantCost {
    char name[TW_NAME_MAX];
    double tank_steps_per_second; /* of CPU time, on one thread */
} TwVariantCost;

/* Each row breeds a run from its start. Exams take their time, but their tank-steps do not count.
 */
bool tw_measure_cores(const TwBreedingDef *def, TwCoreCosts *costs, TwError *error);
/* Every build, and then the first with each zone. */
bool tw_measure_variants(const TwBreedingDef *def, TwVariantCost costs[TW_VARIANTS],
                         TwError *error);

#endif
