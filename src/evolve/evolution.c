#include "evolve/evolution.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/statistics.h"
#include "evolve/league.h"
#include "evolve/optimiser.h"
#include "evolve/reshape.h"
#include "evolve/task.h"

/* A generation in the making. The evolution changes only when it is whole. */
struct TwStep {
    uint32_t parts_done;
    TwSearch search;
    const TwOptimiser *optimiser;
    TwHistoryRow row;
    bool elected; /* the title changed hands */
    TwCrew champion;
    TwCrew exploiter; /* all zero in most generations */
    TwEvolution exploiter_run;
    TwStep *exploiter_step;
};

static bool ask(TwStep *step) {
    TwSearch *search = &step->search;
    const TwGeneration *next = &search->generation;
    const TwShape *shape = &next->settings.shape;
    TwGeneration parents = tw_generation_latest(next->evolution);
    TwPopulation made[TW_ROLES] = {0};
    TwRandom random = tw_generation_random(next, TW_FOR_FOUNDERS, 0);
    const TwCrew *start[TW_MAX_FOES];
    if (parents.populations[TW_DRIVER].size == 0) {
        if (tw_recipe_crews(&next->evolution->recipe, next->settings.start_from, start) > 0) {
            tw_reshape_crew(made, shape, start[0], &random);
            parents.populations = made;
        }
    } else if (!tw_shape_equal(&parents.settings.shape, shape)) {
        tw_reshape(made, shape, parents.populations, &parents.settings.shape, &random);
        parents.settings.shape = *shape;
        parents.populations = made;
    } else if (parents.settings.optimiser == next->settings.optimiser) {
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            search->memory[role] = tw_population_clone(&next->evolution->memory[role]);
        }
    }
    const bool done = step->optimiser->ask(search, &parents);
    tw_populations_free(made);
    if (!done) {
        tw_populations_free(search->populations);
        tw_populations_free(search->memory);
    }
    return done;
}

static TwFitnessSummary summarise(const TwPoints *results, TwRole role,
                                  const TwPopulation *population) {
    TwTally tally = {0};
    float best = 0.0f;
    for (uint32_t place = 0; place < population->size; place++) {
        const float score = (float)results[place].of[role];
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

static bool score(TwStep *step) {
    TwSearch *search = &step->search;
    const uint32_t networks = tw_shape_networks(&search->generation.settings.shape);
    TwTrial trials[TW_ROLES];
    const uint32_t trial_count = tw_generation_trials(&search->generation, trials);
    trials[0].foe_losses = step->row.foe_losses;
    TwPoints *results = tw_alloc(trials[0].size, sizeof *results);
    bool done = true;
    for (TwRole role = TW_DRIVER; done && role < TW_ROLES; role++) {
        done = role >= trial_count || tw_trial_play(&trials[role], search->engine, results);
        TwPopulation *population = &search->populations[role % networks];
        if (done && role < networks) {
            done = tw_generation_grade(&search->generation, &trials[role < trial_count ? role : 0],
                                       role, results, population->fitness);
        }
        if (done) {
            step->row.fitness[role] = summarise(results, role, population);
        }
    }
    free(results);
    if (done && step->optimiser->tell) {
        step->optimiser->tell(search);
    }
    return done;
}

static bool elect(TwStep *step) {
    const TwGeneration *generation = &step->search.generation;
    const TwChampion *defender = tw_generation_defender(generation);
    if (defender) {
        tw_crew_copy(&step->champion, defender->crew);
    }
    if (defender && !tw_generation_is_due(generation, generation->settings.playoff_every)) {
        return true;
    }
    if (!step->optimiser->elect(&step->search, &step->champion)) {
        return false;
    }
    if (generation->settings.round_champions) {
        tw_crew_round_genes(&step->champion);
    }
    step->elected = !defender || !tw_crew_same_genes(defender->crew, tw_crew_ref(&step->champion));
    return true;
}

/* In a short run of its own, which has no exploiters. Each of its parts is one of this step too. */
static bool breed_exploiter(TwStep *step) {
    const TwGeneration *generation = &step->search.generation;
    const uint32_t every = generation->settings.exploiter_every;
    TwEvolution *run = &step->exploiter_run;
    if (every == 0 || generation->number % every != 0) {
        return true;
    }
    if (!run->recipe.first.generations) {
        tw_league_exploiter_run(run, generation, &step->champion);
    }
    if (tw_step_advance(&step->exploiter_step, run, step->search.engine) == TW_STEP_GAVE_UP) {
        return false;
    }
    if (run->history.generations == run->recipe.first.generations) {
        tw_crew_copy(&step->exploiter, tw_evolution_champion(run));
    }
    return true;
}

static bool examine(TwStep *step) {
    const TwGeneration *generation = &step->search.generation;
    const TwTask *task = tw_task_of(&generation->settings);
    return !task->examine ||
           task->examine(generation, tw_crew_ref(&step->champion), step->search.engine, &step->row);
}

bool tw_evolution_can_step(const TwEvolution *evolution, TwError *error) {
    const TwRecipe *recipe = &evolution->recipe;
    const TwCrew *foes[TW_MAX_FOES];
    const TwSettings next = tw_recipe_settings(recipe, evolution->history.generations + 1);
    const char *const lists[] = {next.foes, next.foe_team, next.allies};
    for (size_t list = 0; list < TW_COUNT(lists); list++) {
        for (uint32_t i = tw_recipe_crews(recipe, lists[list], foes); i > 0; i--) {
            if (!foes[i - 1]->bot && foes[i - 1]->shape.hidden == 0) {
                return tw_fail(
                    error,
                    "the foe '%s' is a function of another program; let that train the run, "
                    "or set other foes",
                    foes[i - 1]->name);
            }
        }
    }
    if (next.scoring == TW_SCORING_OWN && recipe->own_fitness[0] == '\0') {
        return tw_fail(error, "scoring = own needs a fitness function, from C or Python");
    }
    return evolution->recipe.own_fitness[0] == '\0' || evolution->hook.decide ||
           tw_fail(error,
                   "the run is bred for the fitness '%s' of another program, and only that can "
                   "train it",
                   evolution->recipe.own_fitness);
}

static void swap_populations(TwPopulation *a, TwPopulation *b) {
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        const TwPopulation kept = a[role];
        a[role] = b[role];
        b[role] = kept;
    }
}

static void commit(TwStep *step, TwEvolution *evolution) {
    const uint32_t number = step->search.generation.number;
    swap_populations(evolution->populations, step->search.populations);
    swap_populations(evolution->memory, step->search.memory);
    tw_history_add_row(&evolution->history, &step->row);
    if (step->elected) {
        tw_history_add_champion(&evolution->history, number, tw_crew_ref(&step->champion));
    }
    if (tw_crew_has_genes(&step->exploiter)) {
        tw_history_add_exploiter(&evolution->history, number, tw_crew_ref(&step->exploiter));
    }
}

static TwStep *begin(const TwEvolution *evolution) {
    TwStep *step = tw_alloc(1, sizeof *step);
    const uint32_t number = evolution->history.generations + 1;
    TwGeneration *generation = &step->search.generation;
    *generation = (TwGeneration){evolution, number,
                                 tw_settings_paced(tw_recipe_settings(&evolution->recipe, number)),
                                 step->search.populations};
    step->optimiser = tw_optimiser_of(&generation->settings);
    const TwHistoryRow *before = tw_generation_row_before(generation);
    if (before) {
        step->row.tank_steps = before->tank_steps;
        memcpy(step->row.foe_losses, before->foe_losses, sizeof before->foe_losses);
    }
    return step;
}

void tw_step_drop(TwStep **step) {
    if (*step) {
        tw_step_drop(&(*step)->exploiter_step);
        tw_evolution_free(&(*step)->exploiter_run);
        tw_populations_free((*step)->search.populations);
        tw_populations_free((*step)->search.memory);
    }
    free(*step);
    *step = NULL;
}

static bool lacks_exploiter(const TwStep *step) {
    return step->exploiter_run.history.generations < step->exploiter_run.recipe.first.generations;
}

TwStepNews tw_step_advance(TwStep **made, TwEvolution *evolution, TwEngine *engine) {
    static bool (*const PARTS[])(TwStep *) = {ask, score, elect, breed_exploiter, examine};
    if (!*made && !tw_evolution_can_step(evolution, TW_IGNORE_ERROR)) {
        return TW_STEP_GAVE_UP;
    }
    TwStep *step = *made = *made ? *made : begin(evolution);
    const TwHistoryRow row = step->row;
    const uint64_t steps_before = tw_engine_tank_steps(engine);
    step->search.engine = engine;
    if (!PARTS[step->parts_done](step)) {
        step->row = row;
        return TW_STEP_GAVE_UP;
    }
    step->parts_done += !lacks_exploiter(step);
    if (step->parts_done < TW_COUNT(PARTS)) { /* the exams come last, and do not count */
        step->row.tank_steps += tw_engine_tank_steps(engine) - steps_before;
        return TW_STEP_GOES_ON;
    }
    commit(step, evolution);
    tw_step_drop(made);
    return TW_STEP_DONE;
}

bool tw_evolution_step(TwEvolution *evolution, TwEngine *engine) {
    TwStep *step = NULL;
    TwStepNews news = TW_STEP_GOES_ON;
    while (news == TW_STEP_GOES_ON) {
        news = tw_step_advance(&step, evolution, engine);
    }
    tw_step_drop(&step);
    return news == TW_STEP_DONE;
}
