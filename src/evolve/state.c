#include "evolve/state.h"

void tw_evolution_init(TwEvolution *evolution, const TwRecipe *recipe, uint64_t seed) {
    *evolution = (TwEvolution){.seed = seed};
    tw_recipe_copy(&evolution->recipe, recipe);
}

void tw_evolution_free(TwEvolution *evolution) {
    tw_recipe_free(&evolution->recipe);
    tw_history_free(&evolution->history);
    tw_populations_free(evolution->populations);
    tw_populations_free(evolution->memory);
}

void tw_evolution_catch_up(TwEvolution *copy, const TwEvolution *evolution) {
    copy->seed = evolution->seed;
    tw_recipe_copy(&copy->recipe, &evolution->recipe);
    tw_history_catch_up(&copy->history, &evolution->history);
    tw_populations_free(copy->populations);
    tw_populations_free(copy->memory);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        copy->memory[role] = tw_population_clone(&evolution->memory[role]);
        copy->populations[role] = tw_population_clone(&evolution->populations[role]);
    }
}

TwCrewRef tw_evolution_champion_at(const TwEvolution *evolution, uint32_t generation) {
    const TwChampion *champion = tw_history_champion(&evolution->history, generation);
    /* Only a run that was made from population files has none, and that has had no stage yet. */
    const TwCrewRef crew =
        champion ? champion->crew
                 : tw_fittest_crew(&evolution->recipe.first.shape, evolution->populations);
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation);
    return tw_settings_equip(&settings, crew);
}

TwCrewRef tw_evolution_champion(const TwEvolution *evolution) {
    return tw_evolution_champion_at(evolution, evolution->history.generations);
}
