#include "evolve/scored_fights.h"

#include <assert.h>

#include "evolve/generation.h"

uint32_t tw_scored_fight_count(const TwEvolution *evolution) {
    if (evolution->populations[TW_DRIVER].size == 0) {
        return 0;
    }
    const TwGeneration generation = tw_generation_latest(evolution);
    TwTrial trials[TW_ROLES];
    const uint32_t count = tw_generation_trials(&generation, trials);
    return tw_trial_fights(&trials[0]) + (count > 1 ? tw_trial_fights(&trials[1]) : 0);
}

void tw_scored_fight(const TwEvolution *evolution, uint32_t index, TwScoredFight *fight) {
    assert(index < tw_scored_fight_count(evolution));
    const TwGeneration generation = tw_generation_latest(evolution);
    TwTrial trials[TW_ROLES] = {0};
    tw_generation_trials(&generation, trials);
    TwTrial *trial = &trials[0];
    if (index >= tw_trial_fights(trial)) {
        index -= tw_trial_fights(trial++);
    }
    fight->arena = tw_trial_arena(trial, tw_trial_round(trial, index));
    fight->rules = trial->rules;
    fight->scored = trial->wanted;
    fight->shape = generation.settings.shape;
    trial->mate.shape = &fight->shape;
    fight->key = tw_trial_fight(trial, index, fight->crews, fight->places);
}
