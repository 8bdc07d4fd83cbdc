#include "evolve/trial.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/optimiser.h"

static uint32_t fights_per_round(const TwTrial *trial) {
    const uint32_t tanks = trial->rules.tanks;
    return trial->scoring == TW_SCORING_SHARED ? trial->size : (trial->size + tanks - 1) / tanks;
}

uint32_t tw_trial_fights(const TwTrial *trial) {
    return trial->rounds * fights_per_round(trial);
}

bool tw_trial_is_playoff(const TwTrial *trial) {
    return trial->purpose == TW_FOR_PLAYOFF || trial->purpose == TW_FOR_ISLANDS;
}

const TwArena *tw_trial_arena(const TwTrial *trial, uint32_t round) {
    return trial->arenas[(round + trial->generation->number) % trial->arena_count];
}

uint32_t tw_trial_round(const TwTrial *trial, uint32_t fight) {
    return fight / fights_per_round(trial);
}

TwCrewRef tw_trial_crew(const TwTrial *trial, uint32_t place) {
    TwCrewRef crew = trial->mate;
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        if (trial->entrants[role]) {
            crew.genes[role] = tw_population_genome(trial->entrants[role], place);
        }
    }
    return crew;
}

uint64_t tw_trial_key(const TwTrial *trial, uint32_t index) {
    const TwGeneration *generation = trial->generation;
    return tw_random_key(generation->evolution->seed, trial->purpose, generation->number, index);
}

uint64_t tw_trial_fight(const TwTrial *trial, uint32_t index, TwCrewRef *crews, uint32_t *places) {
    assert(trial->size > 0);
    const bool shared = trial->scoring == TW_SCORING_SHARED;
    const uint32_t round = tw_trial_round(trial, index);
    const uint32_t group = index % fights_per_round(trial);
    for (uint32_t tank = 0; tank < trial->rules.tanks; tank++) {
        const uint32_t place = shared ? group : group * trial->rules.tanks + tank;
        places[tank] = place < trial->size ? place : TW_NO_PLACE;
        crews[tank] = tw_trial_crew(trial, place % trial->size);
    }
    return tw_trial_key(trial, shared ? round : index);
}

/* With 0 for a score that the trial does not ask for: the engine may have skipped it. */
static TwPoints wanted_part(const TwTrial *trial, TwPoints result) {
    return (TwPoints){{trial->wanted == TW_WANT_AIMING ? 0.0 : result.of[TW_DRIVER],
                       trial->wanted == TW_WANT_STEERING ? 0.0 : result.of[TW_GUNNER]}};
}

static float fitness_of(TwPoints result, TwRole role, const TwSettings *settings) {
    if (settings->shape.layout == TW_LAYOUT_SINGLE && settings->scoring != TW_SCORING_OWN) {
        return (float)(result.of[TW_DRIVER] + settings->aiming_weight * result.of[TW_GUNNER]);
    }
    return (float)result.of[role];
}

TwTrial tw_generation_shared_trial(const TwGeneration *generation, TwRole role,
                                   const TwPopulation *entrants, TwCrewRef mate) {
    const TwSettings *settings = &generation->settings;
    TwTrial trial = {.arena_count = settings->arenas,
                     .generation = generation,
                     .rules = settings->rules,
                     .scoring = TW_SCORING_SHARED,
                     .wanted = role == TW_DRIVER ? TW_WANT_STEERING : TW_WANT_AIMING,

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

    trials[0] = tw_generation_shared_trial(generation, TW_DRIVER, drivers, mate);
    trials[0].purpose = TW_FOR_FIGHT;
    trials[0].rounds = settings->fights;
    trials[0].scoring = settings->scoring;
    trials[0].group = tw_optimiser_of(settings)->group;
    if (settings->shape.layout == TW_LAYOUT_SINGLE) {
        return 1;
    }
    if (settings->scoring != TW_SCORING_SHARED) {
        trials[0].entrants[TW_GUNNER] = gunners;
        trials[0].wanted = TW_WANT_ALL;
        return 1;
    }
    trials[1] = tw_generation_shared_trial(generation, TW_GUNNER, gunners, mate);
    trials[1].purpose = TW_FOR_RECORDING;
    trials[1].rounds = settings->recordings;
    trials[1].rules.lead_in = settings->recording_lead_in;
    trials[1].rules.steps = settings->recording_steps;
    return 2;
}

bool tw_generation_grade(const TwGeneration *generation, const TwTrial *trial, TwRole role,
                         const TwPoints *results, float *fitness) {
    const TwFitnessHook hook = generation->evolution->hook;
    const bool asked_already = generation->settings.scoring == TW_SCORING_OWN;
    for (uint32_t place = 0; place < trial->size; place++) {
        const TwPoints result = wanted_part(trial, results[place]);
        fitness[place] = fitness_of(result, role, &generation->settings);
        const TwFitnessCandidate entrant = {tw_trial_crew(trial, place),
                                            role,
                                            generation->number,
                                            tw_trial_is_playoff(trial),
                                            result.of[TW_DRIVER],
                                            result.of[TW_GUNNER],
                                            fitness[place]};
        if (hook.decide && !asked_already &&
            !hook.decide(hook.context, &entrant, &fitness[place])) {
            return false;
        }
    }
    return true;
}
