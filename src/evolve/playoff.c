#include "evolve/playoff.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/task.h"

/* The defender, if there is one, then the fittest of each island in turn. */
static TwPopulation gather_entrants(const TwGeneration *generation, TwRole role,
                                    const float *defender) {
    const TwPopulation *population = &generation->populations[role];
    const uint32_t island_size = population->size / population->islands;
    const uint32_t wanted = generation->settings.playoff_entrants;
    const uint32_t each = wanted < island_size ? wanted : island_size;
    const TwPopulation entrants = tw_population_make(
        population->islands * each + (defender ? 1 : 0), 1, population->gene_count);
    uint32_t count = 0;
    if (defender) {
        tw_population_put(&entrants, count++, defender);
    }
    uint32_t *order = tw_alloc(island_size, sizeof *order);
    for (uint32_t island = 0; island < population->islands; island++) {
        tw_population_rank(population, island * island_size, island_size, order);
        for (uint32_t rank = 0; rank < each; rank++) {
            tw_population_put(&entrants, count++, tw_population_genome(population, order[rank]));
        }
    }
    free(order);
    return entrants;
}

static TwTrial playoff_trial(const TwGeneration *generation, TwRole role,
                             const TwPopulation *entrants, TwCrewRef mate, TwPurpose purpose) {
    TwTrial trial = tw_generation_shared_trial(generation, role, entrants, mate);
    trial.purpose = purpose;
    trial.rounds = generation->settings.playoff_fights;
    trial.rules.steps = generation->settings.playoff_steps;
    return trial;
}

static bool score_entrants(const TwGeneration *generation, TwRole role, TwPopulation *entrants,
                           TwCrewRef mate, TwPurpose purpose, TwEngine *engine) {
    const TwTrial trial = playoff_trial(generation, role, entrants, mate, purpose);
    TwPoints *results = tw_alloc(entrants->size, sizeof *results);
    const bool done = tw_trial_play(&trial, engine, results) &&
                      tw_generation_grade(generation, &trial, role, results, entrants->fitness);
    free(results);
    return done;
}

static TwCrewRef favourite(const TwGeneration *generation) {
    const TwChampion *defender = tw_generation_defender(generation);
    return defender ? defender->crew
                    : tw_fittest_crew(&generation->settings.shape, generation->populations);
}

/* Both halves of a crew have one fitness, so they are gathered in the same order. `winner` starts
 * as the defender, if there is one. */
static bool elect_whole_crew(const TwGeneration *generation, bool defended, TwEngine *engine,
                             TwCrew *winner) {
    const uint32_t networks = tw_shape_networks(&winner->shape);
    TwPopulation crews[TW_ROLES] = {0};
    for (TwRole role = TW_DRIVER; role < networks; role++) {
        crews[role] = gather_entrants(generation, role, defended ? winner->genes[role] : NULL);
    }
    uint32_t *order = tw_alloc(crews->size, sizeof *order);
    const bool done = tw_playoff_crews(generation, crews, TW_FOR_PLAYOFF, engine, order);
    for (TwRole role = TW_DRIVER; role < networks; role++) {
        memcpy(winner->genes[role], tw_population_genome(&crews[role], order[0]),
               crews[role].gene_count * sizeof(float));
    }
    free(order);
    tw_populations_free(crews);
    return done;
}

bool tw_playoff_champion(const TwGeneration *generation, TwEngine *engine, TwCrew *winner) {
    const TwChampion *defender = tw_generation_defender(generation);
    tw_crew_copy(winner, favourite(generation));
    if (generation->settings.scoring == TW_SCORING_OWN) {
        return elect_whole_crew(generation, defender != NULL, engine, winner);
    }
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < tw_shape_networks(&winner->shape); role++) {
        TwPopulation entrants =
            gather_entrants(generation, role, defender ? winner->genes[role] : NULL);
        done = score_entrants(generation, role, &entrants, tw_crew_ref(winner), TW_FOR_PLAYOFF,
                              engine);
        memcpy(winner->genes[role],
               tw_population_genome(&entrants, tw_population_fittest(&entrants)),
               entrants.gene_count * sizeof(float));
        tw_population_free(&entrants);
    }
    return done;
}

bool tw_playoff_crews(const TwGeneration *generation, TwPopulation crews[TW_ROLES],
                      TwPurpose purpose, TwEngine *engine, uint32_t *order) {
    const TwShape *shape = &generation->settings.shape;
    TwTrial trial =
        playoff_trial(generation, TW_DRIVER, crews, (TwCrewRef){.shape = shape}, purpose);
    trial.wanted = TW_WANT_ALL;
    trial.entrants[TW_GUNNER] = tw_shape_networks(shape) > 1 ? &crews[TW_GUNNER] : NULL;
    TwPoints *results = tw_alloc(trial.size, sizeof *results);
    TwPopulation totals = tw_population_make(trial.size, 1, 0);
    bool done = tw_trial_play(&trial, engine, results);
    for (TwRole role = TW_DRIVER; done && role < TW_ROLES && crews[role].size > 0; role++) {
        done = tw_generation_grade(generation, &trial, role, results, crews[role].fitness);
        for (uint32_t place = 0; place < trial.size; place++) {
            totals.fitness[place] += crews[role].fitness[place];
        }
    }
    tw_population_rank(&totals, 0, totals.size, order);
    tw_population_free(&totals);
    free(results);
    return done;
}

bool tw_playoff_islands(const TwGeneration *generation, TwRole role, TwEngine *engine,
                        uint32_t *order) {
    const TwCrewRef mate = favourite(generation);
    TwPopulation entrants = gather_entrants(generation, role, NULL);
    const bool done = score_entrants(generation, role, &entrants, mate, TW_FOR_ISLANDS, engine);

    TwPopulation islands = tw_population_make(generation->populations[role].islands, 1, 0);
    const uint32_t each = entrants.size / islands.size;
    for (uint32_t place = 0; place < entrants.size; place++) {
        float *best = &islands.fitness[place / each];
        *best =
            place % each == 0 || entrants.fitness[place] > *best ? entrants.fitness[place] : *best;
    }
    tw_population_rank(&islands, 0, islands.size, order);
    tw_population_free(&islands);
    tw_population_free(&entrants);
    return done;
}
