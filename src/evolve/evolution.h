/* The whole state of a run. The next generation follows from it alone, bit for bit. */
#ifndef TW_EVOLVE_EVOLUTION_H
#define TW_EVOLVE_EVOLUTION_H

#include "evolve/fitness_hook.h"
#include "evolve/history.h"
#include "evolve/population.h"
#include "recipe/recipe.h"
#include "sim/engine.h"

typedef struct TwEvolution {
    uint64_t seed;
    TwRecipe recipe;
    TwHistory history; /* history.generations have been scored */
    /* The last of them, shaped as the recipe says for that generation. Empty before the first. */
    TwPopulation populations[TW_ROLES];
    TwFitnessHook
        judge; /* gives the fitness that recipe.own_fitness names; neither saved nor copied */
} TwEvolution;

/* Copies the recipe, which must have passed tw_recipe_check. */
void tw_evolution_init(TwEvolution *evolution, const TwRecipe *recipe, uint64_t seed);
void tw_evolution_free(TwEvolution *evolution);

/* Makes `copy` equal to `evolution`. It must be an earlier state of the same run, or {0}; then the
 * cost does not grow with the history. */
void tw_evolution_catch_up(TwEvolution *copy, const TwEvolution *evolution);

/* Fails if the recipe names a fitness of a program's own, and there is no judge to give it. */
bool tw_evolution_can_step(const TwEvolution *evolution, TwError *error);

/* Breeds and scores one generation, and holds its play-off and exam if they are due. Returns false,
 * with nothing changed, if the engine was interrupted, or the judge gave up or is missing. */
bool tw_evolution_step(TwEvolution *evolution, TwEngine *engine);

/* Who reigned at the end of a generation, else the fittest of each population, with the sensors
 * that it had then. There must be a population. It points into the evolution. */
TwCrewRef tw_evolution_champion_at(const TwEvolution *evolution, uint32_t generation);
TwCrewRef tw_evolution_champion(const TwEvolution *evolution);

#endif
