#include "evolve/generation.h"

TwGeneration tw_generation_latest(const TwEvolution *evolution) {
    const uint32_t number = evolution->history.generations;
    return (TwGeneration){evolution, number,
                          tw_settings_paced(tw_recipe_settings(&evolution->recipe, number)),
                          evolution->populations};
}

const TwChampion *tw_generation_defender(const TwGeneration *generation) {
    const TwChampion *champion =
        tw_history_champion(&generation->evolution->history, generation->number - 1);
    return champion && tw_shape_equal(champion->crew.shape, &generation->settings.shape) ? champion
                                                                                         : NULL;
}

TwRandom tw_generation_random(const TwGeneration *generation, TwPurpose purpose, uint32_t index) {
    return (TwRandom){
        tw_random_key(generation->evolution->seed, purpose, generation->number, index)};
}

bool tw_generation_is_due(const TwGeneration *generation, uint32_t every) {
    const uint32_t number = generation->number;
    return every > 0 && (number % every == 0 || (number < every && (number & (number - 1)) == 0));
}

const TwHistoryRow *tw_generation_row_before(const TwGeneration *generation) {
    const TwHistory *history = &generation->evolution->history;
    const uint32_t before = generation->number - 1;
    return before > 0 && before <= history->generations ? &history->rows[before - 1] : NULL;
}
