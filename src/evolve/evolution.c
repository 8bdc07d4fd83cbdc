#include "evolve/evolution.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/statistics.h"
#include "evolve/optimiser.h"
#include "evolve/reshape.h"
#include "evolve/task.h"

/* A generation in the making. The evolution changes only when it is whole. */
typedef struct Step {
    TwGeneration generation;
    const TwOptimiser *optimiser;
    TwPopulation populations[TW_ROLES];
    TwHistoryRow row;
    bool elected; /* the title changed hands */
    TwCrew champion;
} Step;

static bool ask(Step *step, TwEngine *engine) {
    const TwGeneration *next = &step->generation;
    const TwShape *shape = &next->settings.shape;
    TwGeneration parents = tw_generation_latest(next->evolution);
    TwPopulation reshaped[TW_ROLES] = {0};
    if (parents.populations[TW_DRIVER].size > 0 &&
        !tw_shape_equal(&parents.settings.shape, shape)) {
        TwRandom random = tw_generation_random(next, TW_FOR_FOUNDERS, 0);
        tw_reshape(reshaped, shape, parents.populations, &parents.settings.shape, &random);
        parents.settings.shape = *shape;
        parents.populations = reshaped;
    }
    const bool done = step->optimiser->ask(next, &parents, engine, step->populations);
    tw_populations_free(reshaped);
    return done;
}

static TwFitnessSummary summarise(const TwResult *results, TwRole role,
                                  const TwPopulation *population) {
    TwTally tally = {0};
    float best = 0.0f;
    for (uint32_t place = 0; place < population->size; place++) {
        const float score =
            (float)(role == TW_DRIVER ? results[place].steering : results[place].aiming);
        best = place == 0 || score > best ? score : best;
        tw_tally_add(&tally, score);
    }
    float means[TW_MAX_GENES];
    float deviations[TW_MAX_GENES];
    tw_population_gene_statistics(population, means, deviations);
    TwTally diversity = {0};
    for (uint32_t gene = 0; gene < population->gene_count; gene++) {
        tw_tally_add(&diversity, deviations[gene]);
    }
    const TwEstimate estimate = tw_tally_estimate(&tally);
    return (TwFitnessSummary){best, (float)estimate.mean, (float)estimate.sd,
                              (float)diversity.mean};
}

static bool score(Step *step, TwEngine *engine) {
    const uint32_t networks = tw_shape_networks(&step->generation.settings.shape);
    TwTrial trials[TW_ROLES];
    const uint32_t trial_count = tw_generation_trials(&step->generation, trials);
    TwResult *results = tw_alloc(trials[0].size, sizeof *results);
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < TW_ROLES; role++) {
        done = role >= trial_count || tw_trial_play(&trials[role], engine, results);
        TwPopulation *population = &step->populations[role % networks];
        if (done && role < networks) {
            done = tw_generation_grade(&step->generation, &trials[role < trial_count ? role : 0],
                                       role, results, population->fitness);
        }
        step->row.fitness[role] = summarise(results, role, population);
    }
    free(results);
    return done;
}

static bool elect(Step *step, TwEngine *engine) {
    const TwGeneration *generation = &step->generation;
    const TwChampion *defender = tw_generation_defender(generation);
    if (defender) {
        tw_crew_copy(&step->champion, defender->crew);
    }
    if (defender && !tw_generation_is_due(generation, generation->settings.playoff_every)) {
        return true;
    }
    if (!step->optimiser->elect(generation, engine, &step->champion)) {
        return false;
    }
    step->elected = !defender;
    const TwShape *shape = &step->champion.shape;
    for (uint32_t role = 0; !step->elected && role < tw_shape_networks(shape); role++) {
        step->elected = memcmp(defender->crew.genes[role], step->champion.genes[role],
                               tw_shape_genes(shape) * sizeof(float)) != 0;
    }
    return true;
}

bool tw_evolution_can_step(const TwEvolution *evolution, TwError *error) {
    return evolution->recipe.own_fitness[0] == '\0' || evolution->hook.decide ||
           tw_fail(error,
                   "the run is bred for the fitness '%s' of another program, and only that can "
                   "train it",
                   evolution->recipe.own_fitness);
}

bool tw_evolution_step(TwEvolution *evolution, TwEngine *engine) {
    TwError ignored;
    if (!tw_evolution_can_step(evolution, &ignored)) {
        return false;
    }
    TwHistory *history = &evolution->history;
    const uint32_t number = history->generations + 1;
    Step step = {.generation = {evolution, number, tw_recipe_settings(&evolution->recipe, number),
                                step.populations},
                 .optimiser = &TW_OPTIMISER_GENETIC};

    const uint64_t steps_before = tw_engine_tank_steps(engine);
    const bool chosen = ask(&step, engine) && score(&step, engine) && elect(&step, engine);
    step.row.tank_steps = tw_engine_tank_steps(engine) - steps_before +
                          (number > 1 ? history->rows[number - 2].tank_steps : 0);
    if (!chosen ||
        !tw_task_of(&step.generation.settings)
             ->examine(&step.generation, tw_crew_ref(&step.champion), engine, &step.row)) {
        tw_populations_free(step.populations);
        return false;
    }

    tw_populations_free(evolution->populations);
    memcpy(evolution->populations, step.populations, sizeof step.populations);
    tw_history_add_row(history, &step.row);
    if (step.elected) {
        tw_history_add_champion(history, number, tw_crew_ref(&step.champion));
    }
    return true;
}
