/* The whole state of a run. The next generation follows from it alone, bit for bit. */
#ifndef TW_EVOLVE_STATE_H
#define TW_EVOLVE_STATE_H

#include "evolve/fitness_hook.h"
#include "evolve/history.h"
#include "evolve/population.h"
#include "recipe/recipe.h"

typedef struct TwEvolution {
    uint64_t seed;
    TwRecipe recipe;
    TwHistory history; /* history.generations have been scored */
    /* The last of them, shaped as the recipe says for that generation. Empty before the first. */
    TwPopulation populations[TW_ROLES];
    /* What the optimiser keeps, in rows as long as a genome; or empty. */
    TwPopulation memory[TW_ROLES];
    /* Gives the fitness that recipe.own_fitness names. It is neither saved nor copied. */
    TwFitnessHook hook;
} TwEvolution;

/* Copies the recipe, which must have passed tw_recipe_check. */
void tw_evolution_init(TwEvolution *evolution, const TwRecipe *recipe, uint64_t seed);
void tw_evolution_free(TwEvolution *evolution);

/* Makes `copy` equal to `evolution`. It must be an earlier state of the same run, or {0}; then the
 * cost does not grow with the history. */
void tw_evolution_catch_up(TwEvolution *copy, const TwEvolution *evolution);

/* Who reigned at the end of a generation, else the fittest of each population, with the sensors
 * that it had then. There must be a population. It points into the evolution. */
TwCrewRef tw_evolution_champion_at(const TwEvolution *evolution, uint32_t generation);
TwCrewRef tw_evolution_champion(const TwEvolution *evolution);

#endif
