#include "evolve/evolution.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/breed.h"
#include "evolve/exam.h"
#include "evolve/playoff.h"
#include "evolve/reshape.h"
#include "evolve/variation.h"

/* A generation in the making. The evolution changes only when it is whole. */
typedef struct Draft {
    TwGeneration generation;
    TwPopulation populations[TW_ROLES];
    TwHistoryRow row;
    bool crowned; /* the title changed hands */
    TwCrew champion;
} Draft;

static void free_populations(TwPopulation populations[TW_ROLES]) {
    tw_population_free(&populations[TW_DRIVER]);
    tw_population_free(&populations[TW_GUNNER]);
}

void tw_evolution_init(TwEvolution *evolution, const TwRecipe *recipe, uint64_t seed) {
    *evolution = (TwEvolution){.seed = seed};
    tw_recipe_copy(&evolution->recipe, recipe);
}

void tw_evolution_free(TwEvolution *evolution) {
    tw_recipe_free(&evolution->recipe);
    tw_history_free(&evolution->history);
    free_populations(evolution->populations);
}

void tw_evolution_catch_up(TwEvolution *copy, const TwEvolution *evolution) {
    copy->seed = evolution->seed;
    tw_recipe_copy(&copy->recipe, &evolution->recipe);
    tw_history_catch_up(&copy->history, &evolution->history);
    free_populations(copy->populations);
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        copy->populations[role] = tw_population_clone(&evolution->populations[role]);
    }
}

static TwRandom stream(const Draft *draft, TwPurpose purpose, uint32_t index) {
    const TwGeneration *generation = &draft->generation;
    return (TwRandom){
        tw_random_key(generation->evolution->seed, purpose, generation->number, index)};
}

/* Each island goes on, unless their number changes: then the best do, or are copied first. */
static bool breed_role(Draft *draft, const TwGeneration *parents, TwRole role, TwEngine *engine) {
    const TwSettings own = tw_settings_of_role(&draft->generation.settings, role);
    TwPopulation old = parents->populations[role];
    if (role == TW_DRIVER && !own.driver_islands) {
        old.islands = 1;
    }
    uint32_t *sources = tw_alloc(old.islands + own.islands, sizeof *sources);
    for (uint32_t island = 0; island < old.islands; island++) {
        sources[island] = island;
    }
    const bool done = old.islands == own.islands || old.islands == 1 ||
                      tw_playoff_islands(parents, role, engine, sources);
    for (uint32_t island = old.islands; island < own.islands; island++) {
        sources[island] = sources[island - old.islands];
    }
    TwRandom random = stream(draft, TW_FOR_BREEDING, role);
    draft->populations[role] = tw_breed(&old, sources, &own, &random);
    draft->populations[role].islands = draft->generation.settings.islands;
    free(sources);
    return done;
}

static bool breed(Draft *draft, TwEngine *engine) {
    const TwSettings *settings = &draft->generation.settings;
    const uint32_t networks = tw_shape_networks(&settings->shape);
    TwGeneration parents = tw_generation_latest(draft->generation.evolution);
    TwRandom random = stream(draft, TW_FOR_FOUNDERS, 0);
    if (parents.populations[TW_DRIVER].size == 0) {
        for (uint32_t role = 0; role < networks; role++) {
            draft->populations[role] = tw_breed_founders(settings, &random);
        }
        return true;
    }
    TwPopulation reshaped[TW_ROLES] = {0};
    if (!tw_shape_equal(&parents.settings.shape, &settings->shape)) {
        tw_reshape(reshaped, &settings->shape, parents.populations, &parents.settings.shape,
                   &random);
        parents.settings.shape = settings->shape;
        parents.populations = reshaped;
    }
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < networks; role++) {
        done = breed_role(draft, &parents, role, engine);
    }
    free_populations(reshaped);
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

static bool score(Draft *draft, TwEngine *engine) {
    const uint32_t networks = tw_shape_networks(&draft->generation.settings.shape);
    TwTrial trials[TW_ROLES];
    const uint32_t trial_count = tw_generation_trials(&draft->generation, trials);
    TwResult *results = tw_alloc(trials[0].size, sizeof *results);
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < TW_ROLES; role++) {
        done = role >= trial_count || tw_trial_play(&trials[role], engine, results);
        TwPopulation *population = &draft->populations[role % networks];
        if (done && role < networks) {
            done = tw_generation_grade(&draft->generation, &trials[role < trial_count ? role : 0],
                                       role, results, population->fitness);
        }
        draft->row.fitness[role] = summarise(results, role, population);
    }
    free(results);
    return done;
}

/* Progress is fastest at first, so generations 1, 2, 4 and so on count too. */
static bool is_due(const TwGeneration *generation, uint32_t every) {
    const uint32_t number = generation->number;
    return every > 0 && (number % every == 0 || (number < every && (number & (number - 1)) == 0));
}

static bool hold_playoff(Draft *draft, TwEngine *engine) {
    const TwGeneration *generation = &draft->generation;
    const TwChampion *defender = tw_generation_defender(generation);
    if (defender) {
        tw_crew_copy(&draft->champion, defender->crew);
    }
    if (defender && !is_due(generation, generation->settings.playoff_every)) {
        return true;
    }
    if (!tw_playoff_champion(generation, engine, &draft->champion)) {
        return false;
    }
    draft->crowned = !defender;
    const TwShape *shape = &draft->champion.shape;
    for (uint32_t role = 0; !draft->crowned && role < tw_shape_networks(shape); role++) {
        draft->crowned = memcmp(defender->crew.genes[role], draft->champion.genes[role],
                                tw_shape_genes(shape) * sizeof(float)) != 0;
    }
    return true;
}

static bool hold_exam(Draft *draft, TwEngine *engine) {
    const TwSettings *settings = &draft->generation.settings;
    if (!is_due(&draft->generation, settings->exam_every)) {
        return true;
    }
    const TwExamDef def = tw_exam_of_run(&draft->generation.evolution->recipe,
                                         draft->generation.number, tw_crew_ref(&draft->champion));
    TwExam exam;
    if (!tw_exam(engine, &def, &exam)) {
        return false;
    }
    draft->row.examined = true;
    draft->row.exam =
        (TwExamSummary){(float)exam.steering.mean, (float)exam.steering.se, (float)exam.aiming.mean,
                        (float)exam.aiming.se, (float)exam.contact.mean};
    return true;
}

bool tw_evolution_can_step(const TwEvolution *evolution, TwError *error) {
    return evolution->recipe.own_fitness[0] == '\0' || evolution->judge.decide ||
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
    Draft draft = {.generation = {evolution, number, tw_recipe_settings(&evolution->recipe, number),
                                  draft.populations}};

    const uint64_t steps_before = tw_engine_tank_steps(engine);
    const bool chosen =
        breed(&draft, engine) && score(&draft, engine) && hold_playoff(&draft, engine);
    draft.row.tank_steps = tw_engine_tank_steps(engine) - steps_before +
                           (number > 1 ? history->rows[number - 2].tank_steps : 0);
    if (!chosen || !hold_exam(&draft, engine)) {
        free_populations(draft.populations);
        return false;
    }

    free_populations(evolution->populations);
    memcpy(evolution->populations, draft.populations, sizeof draft.populations);
    tw_history_add_row(history, &draft.row);
    if (draft.crowned) {
        tw_history_add_champion(history, number, tw_crew_ref(&draft.champion));
    }
    return true;
}

TwCrewRef tw_evolution_champion_at(const TwEvolution *evolution, uint32_t generation) {
    const TwChampion *champion = tw_history_champion(&evolution->history, generation);
    /* Only a run that was made from population files has none, and that has had no stage yet. */
    TwCrewRef crew = champion
                         ? champion->crew
                         : tw_fittest_seat(&evolution->recipe.first.shape, evolution->populations);
    const TwSettings settings = tw_recipe_settings(&evolution->recipe, generation);
    crew.ranges = tw_settings_ranges(&settings);
    return crew;
}

TwCrewRef tw_evolution_champion(const TwEvolution *evolution) {
    return tw_evolution_champion_at(evolution, evolution->history.generations);
}
