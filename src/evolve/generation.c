#include "evolve/generation.h"

TwGeneration tw_generation_latest(const TwEvolution *evolution) {
    const uint32_t number = evolution->history.generations;
    return (TwGeneration){evolution, number, tw_recipe_settings(&evolution->recipe, number),
                          evolution->populations};
}

const TwChampion *tw_generation_defender(const TwGeneration *generation) {
    const TwChampion *champion =
        tw_history_champion(&generation->evolution->history, generation->number - 1);
    return champion && tw_shape_equal(champion->crew.shape, &generation->settings.shape) ? champion
                                                                                         : NULL;
}

TwTrial tw_generation_audition(const TwGeneration *generation, TwRole role,
                               const TwPopulation *entrants, TwCrewRef mate) {
    const TwSettings *settings = &generation->settings;
    TwTrial trial = {.arena_count = settings->arenas,
                     .sparring = settings->scoring == TW_SCORING_BATTLES ? generation : NULL,
                     .rules = settings->rules,
                     .scoring = TW_SCORING_SHARED,
                     .wanted = role == TW_DRIVER ? TW_WANT_STEERING : TW_WANT_AIMING,
                     .seed = generation->evolution->seed,
                     .generation = generation->number,
                     .size = entrants->size,
                     .mate = mate};
    trial.entrants[role] = entrants;
    for (uint32_t i = 0; i < settings->arenas; i++) {
        trial.arenas[i] =
            tw_recipe_arena(&generation->evolution->recipe, tw_settings_arena(settings, i));
    }
    if (settings->shape.layout == TW_LAYOUT_SINGLE) {
        trial.wanted = TW_WANT_ALL;
    }
    return trial;
}

uint32_t tw_generation_trials(const TwGeneration *generation, TwTrial trials[TW_ROLES]) {
    const TwSettings *settings = &generation->settings;
    const TwPopulation *drivers = &generation->populations[TW_DRIVER];
    const TwPopulation *gunners = &generation->populations[TW_GUNNER];
    const TwChampion *defender = tw_generation_defender(generation);
    const TwCrewRef mate = defender ? defender->crew
                                    : (TwCrewRef){.shape = &settings->shape,
                                                  .genes = {drivers->genes, gunners->genes}};

    trials[0] = tw_generation_audition(generation, TW_DRIVER, drivers, mate);
    trials[0].purpose = TW_FOR_FIGHT;
    trials[0].rounds = settings->fights;
    trials[0].scoring = settings->scoring;
    if (settings->shape.layout == TW_LAYOUT_SINGLE) {
        return 1;
    }
    if (settings->scoring != TW_SCORING_SHARED) {
        trials[0].entrants[TW_GUNNER] = gunners;
        trials[0].wanted = TW_WANT_ALL;
        return 1;
    }
    trials[1] = tw_generation_audition(generation, TW_GUNNER, gunners, mate);
    trials[1].purpose = TW_FOR_RECORDING;
    trials[1].rounds = settings->recordings;
    trials[1].rules.lead_in = settings->recording_lead_in;
    trials[1].rules.steps = settings->recording_steps;
    return 2;
}

bool tw_generation_grade(const TwGeneration *generation, const TwTrial *trial, TwRole role,
                         const TwResult *results, float *fitness) {
    const TwFitnessHook judge = generation->evolution->judge;
    const bool playoff = trial->purpose == TW_FOR_PLAYOFF || trial->purpose == TW_FOR_ISLANDS;
    for (uint32_t place = 0; place < trial->size; place++) {
        const TwResult result = tw_trial_wanted_part(trial, results[place]);
        fitness[place] = tw_result_fitness(result, role, &generation->settings);
        const TwFitnessCandidate entrant = {tw_trial_seat(trial, place),
                                            role,
                                            generation->number,
                                            playoff,
                                            result.steering,
                                            result.aiming,
                                            fitness[place]};
        if (judge.decide && !judge.decide(judge.context, &entrant, &fitness[place])) {
            return false;
        }
    }
    return true;
}
