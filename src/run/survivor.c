#include "run/survivor.h"

#include <string.h>

#include "store/recipe_file.h"

static void fill_with_copies(TwEvolution *evolution, const TwCrew *crew) {
    const TwSettings *settings = &evolution->recipe.first;
    const uint32_t genes = tw_shape_genes(&crew->shape);
    for (uint32_t role = 0; role < tw_shape_networks(&crew->shape); role++) {
        TwPopulation *population = &evolution->populations[role];
        *population =
            tw_population_make(settings->population * settings->islands, settings->islands, genes);
        for (uint32_t place = 0; place < population->size; place++) {
            memcpy(tw_population_genome(population, place), crew->genes[role],
                   genes * sizeof(float));
        }
    }
}

TwRun *tw_survivor_run(const char *folder, const TwCrew *crew, uint64_t seed, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, "default", error)) {
        return NULL;
    }
    tw_settings_adopt_crew(&recipe.first, tw_crew_ref(crew));
    TwEvolution evolution;
    tw_evolution_init(&evolution, &recipe, seed);
    tw_recipe_free(&recipe);
    fill_with_copies(&evolution, crew);
    /* With no tank-steps spent, it counts as imported: no seed leads to it. */
    tw_history_add_row(&evolution.history, &(TwHistoryRow){0});
    tw_history_add_champion(&evolution.history, 1, tw_crew_ref(crew));
    TwRun *run = tw_run_adopt(folder, &evolution, error);
    tw_evolution_free(&evolution);
    return run;
}
