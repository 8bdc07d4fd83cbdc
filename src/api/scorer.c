#include "tankwars/scorer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/arguments.h"
#include "api/interrupt.h"
#include "base/memory.h"
#include "evolve/generation.h"
#include "evolve/task.h"
#include "run/amendment.h"
#include "sim/crew.h"
#include "store/recipe_file.h"

/* A batch is scored as a generation of a run that has no past, but perhaps a champion. */
struct TwScorer {
    TwEvolution evolution;
    TwSettings settings;
    TwEngine *engine;
};

TwScorerDef tw_default_scorer_def(void) {
    return (TwScorerDef){.recipe = "default", .stage = 1, .seed = 1};
}

static bool load_recipe(const TwScorerDef *def, TwRecipe *changed, TwError *error) {
    TwRecipe recipe;
    if (!tw_recipe_load(&recipe, def->recipe, error)) {
        return false;
    }
    /* The other stages are never played, so the new settings need not suit them. */
    tw_recipe_keep_stage(&recipe, def->stage);
    const bool ok = tw_recipe_with(changed, &recipe, 1, def->settings, def->setting_count, error);
    tw_recipe_free(&recipe);
    return ok;
}

TwScorer *tw_scorer_open(const TwScorerDef *def, TwError *error) {
    error = TW_OR_SPARE(error);
    TwRecipe recipe;
    if (!TW_GIVEN(def, error) || !TW_GIVEN(def->recipe, error) ||
        !tw_check_count("stage", def->stage, 1, TW_MAX_GENERATIONS, error) ||
        !tw_check_settings(def->settings, def->setting_count, error) ||
        !load_recipe(def, &recipe, error)) {
        return NULL;
    }
    if (recipe.first.scoring == TW_SCORING_OWN) {
        tw_fail(error, "with scoring = own a scorer has no fights to play");
        tw_recipe_free(&recipe);
        return NULL;
    }
    TwScorer scorer = {.evolution = {.seed = def->seed, .recipe = recipe},
                       .settings = recipe.first,
                       .engine = tw_engine_of_threads(def->threads, error)};
    if (!scorer.engine) {
        tw_evolution_free(&scorer.evolution);
        return NULL;
    }
    return tw_duplicate(&scorer, 1, sizeof scorer);
}

void tw_scorer_close(TwScorer *scorer) {
    if (scorer) {
        tw_evolution_free(&scorer->evolution);
        tw_engine_destroy(scorer->engine);
        free(scorer);
    }
}

bool tw_scorer_add_foe(TwScorer *scorer, const char *name, const TwCrew *crew, TwError *error) {
    error = TW_OR_SPARE(error);
    TwCrew foe;
    const bool added = TW_GIVEN(scorer, error) && tw_foe_named(&foe, name, crew, error) &&
                       tw_recipe_add_foe(&scorer->evolution.recipe, 1, &foe, error);
    if (added) {
        scorer->settings = scorer->evolution.recipe.first;
    }
    return added;
}

size_t tw_scorer_gene_count(const TwScorer *scorer) {
    const TwShape *shape = scorer ? &scorer->settings.shape : NULL;
    return shape ? (size_t)tw_shape_networks(shape) * tw_shape_genes(shape) : 0;
}

static bool check_genes(const TwScorer *scorer, const float *genes, size_t genome_count,
                        size_t gene_count, TwError *error) {
    if (!TW_GIVEN(scorer, error) || !TW_GIVEN(genes, error)) {
        return false;
    }
    if (gene_count != tw_scorer_gene_count(scorer)) {
        return tw_fail(error, "a genome of this scorer has %zu genes, not %zu",
                       tw_scorer_gene_count(scorer), gene_count);
    }
    for (size_t i = 0; i < genome_count * gene_count; i++) {
        if (!isfinite(genes[i])) {
            return tw_fail(error, "gene %zu of genome %zu is not finite", i % gene_count,
                           i / gene_count);
        }
    }
    return true;
}

static bool check_champion(const TwScorer *scorer, const TwCrew *champion, TwError *error) {
    return !champion || (tw_check_genes(champion, "be a batch's champion", error) &&
                         (tw_shape_equal(&champion->shape, &scorer->settings.shape) ||
                          tw_fail(error, "the champion's networks are not of the scorer's shape")));
}

TwBatchDef tw_default_batch_def(void) {
    return (TwBatchDef){.generation = 1};
}

static void split_genomes(const TwBatchDef *batch, const TwShape *shape,
                          TwPopulation populations[TW_ROLES]) {
    const uint32_t each = tw_shape_genes(shape);
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        populations[role] = tw_population_make((uint32_t)batch->genome_count, 1, each);
        for (uint32_t place = 0; place < batch->genome_count; place++) {
            tw_population_put(&populations[role], place,
                              batch->genes + place * batch->gene_count + role * each);
        }
    }
}

static bool play(const TwGeneration *generation, TwEngine *engine, TwGenomeScore *scores,
                 TwRecordTotals *totals) {
    TwTrial trials[TW_ROLES];
    uint32_t count = tw_generation_trials(generation, trials);
    trials[0].group = 0; /* the caller's optimiser compares all, whatever the recipe's does */
    trials[0].totals = totals;
    if (count > 1 && !tw_generation_defender(generation)) {
        /* There is nobody to ride with, so the halves of each genome stay together. */
        trials[0].entrants[TW_GUNNER] = trials[1].entrants[TW_GUNNER];
        trials[0].wanted = TW_WANT_ALL;
        count = 1;
    }
    TwPoints *results = tw_alloc(trials[0].size, sizeof *results);
    bool done = true;
    for (uint32_t i = 0; done && i < count; i++) {
        done = tw_trial_play(&trials[i], engine, results);
        for (uint32_t place = 0; done && place < trials[i].size; place++) {
            scores[place].steering = i == 0 ? results[place].of[TW_DRIVER] : scores[place].steering;
            scores[place].aiming = results[place].of[TW_GUNNER];
        }
    }
    free(results);
    return done;
}

static TwGenomeStyle style_of(const TwRecordTotals *totals) {
    const double tanks = totals->tanks;
    return (TwGenomeStyle){.wins = totals->wins / tanks,
                           .shots = totals->shots / tanks,
                           .hits_dealt = totals->hits_dealt / tanks,
                           .hits_taken = totals->hits_taken / tanks,
                           .steps_alive = totals->steps_alive / tanks,
                           .accuracy = tw_record_totals_accuracy(totals),
                           .range = totals->range / tanks,
                           .sighted_range = totals->sighted_range / tanks,
                           .mate_distance = totals->mate_distance / tanks,
                           .moving = totals->moving / tanks,
                           .hit_range = tw_hit_range(totals->landed),
                           .banked = tw_banked_share(totals->landed)};
}

/* `styles` may be NULL. */
static bool score(TwScorer *scorer, const TwBatchDef *batch, TwGenomeScore *scores,
                  TwGenomeStyle *styles, TwError *error) {
    if (!TW_GIVEN(batch, error) || !TW_GIVEN(scores, error) ||
        !tw_check_count("genome_count", batch->genome_count, 1, TW_MAX_POPULATION, error) ||
        !tw_check_count("generation", batch->generation, 1, TW_MAX_GENERATIONS, error) ||
        !check_genes(scorer, batch->genes, batch->genome_count, batch->gene_count, error) ||
        !check_champion(scorer, batch->champion, error)) {
        return false;
    }
    TwHistory *history = &scorer->evolution.history;
    if (batch->champion) {
        tw_history_add_champion(history, 0, tw_crew_ref(batch->champion));
    }
    TwPopulation populations[TW_ROLES] = {0};
    split_genomes(batch, &scorer->settings.shape, populations);
    TwRecordTotals *totals = styles ? tw_alloc(batch->genome_count, sizeof *totals) : NULL;
    tw_engine_fault(scorer->engine)->message[0] = '\0';
    tw_engine_heed_interrupt(scorer->engine);
    const bool done =
        play(&(TwGeneration){&scorer->evolution, batch->generation, scorer->settings, populations},
             scorer->engine, scores, totals);
    for (size_t i = 0; done && styles && i < batch->genome_count; i++) {
        styles[i] = style_of(&totals[i]);
    }
    free(totals);
    tw_populations_free(populations);
    tw_history_free(history);
    return done || tw_fail_unfinished(tw_engine_fault(scorer->engine), error);
}

bool tw_scorer_score(TwScorer *scorer, const TwBatchDef *batch, TwGenomeScore *scores,
                     TwError *error) {
    return score(scorer, batch, scores, NULL, TW_OR_SPARE(error));
}

bool tw_scorer_measure(TwScorer *scorer, const TwBatchDef *batch, TwGenomeScore *scores,
                       TwGenomeStyle *styles, TwError *error) {
    error = TW_OR_SPARE(error);
    return TW_GIVEN(scorer, error) && TW_GIVEN(styles, error) &&
           (scorer->settings.scoring == TW_SCORING_BATTLES ||
            tw_fail(error, "only battles measure a style; use a recipe with scoring = battles, "
                           "such as fighter")) &&
           score(scorer, batch, scores, styles, error);
}

TwCrew *tw_scorer_crew(const TwScorer *scorer, const float *genes, size_t gene_count,
                       TwError *error) {
    error = TW_OR_SPARE(error);
    if (!check_genes(scorer, genes, 1, gene_count, error)) {
        return NULL;
    }
    TwCrewRef crew = tw_crew_of_genome(&scorer->settings.shape, genes);
    crew = tw_settings_equip(&scorer->settings, crew);
    crew.bred = tw_settings_bred_rules(&scorer->settings);
    return tw_crew_for_caller(crew);
}
