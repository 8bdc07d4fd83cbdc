#include "evolve/population.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/statistics.h"

TwPopulation tw_population_make(uint32_t size, uint32_t islands, uint32_t gene_count) {
    return (TwPopulation){size, islands, gene_count,
                          tw_alloc((size_t)size * gene_count, sizeof(float)),
                          tw_alloc(size, sizeof(float))};
}

TwPopulation tw_population_clone(const TwPopulation *population) {
    TwPopulation clone = *population;
    clone.genes = tw_duplicate(clone.genes, (size_t)clone.size * clone.gene_count, sizeof(float));
    clone.fitness = tw_duplicate(clone.fitness, clone.size, sizeof(float));
    return clone;
}

void tw_population_free(TwPopulation *population) {
    free(population->genes);
    free(population->fitness);
    *population = (TwPopulation){0};
}

float *tw_population_genome(const TwPopulation *population, uint32_t place) {
    return population->genes + (size_t)place * population->gene_count;
}

void tw_population_put(const TwPopulation *population, uint32_t place, const float *genes) {
    memcpy(tw_population_genome(population, place), genes, population->gene_count * sizeof *genes);
}

TwPopulation tw_population_part(const TwPopulation *whole, uint32_t index, uint32_t size) {
    return (TwPopulation){size, 1, whole->gene_count, tw_population_genome(whole, index * size),
                          whole->fitness + (size_t)index * size};
}

typedef struct Standing {
    float fitness;
    uint32_t place;
} Standing;

static int best_first(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if (a->fitness != b->fitness) {
        return a->fitness > b->fitness ? -1 : 1;
    }
    return (a->place > b->place) - (a->place < b->place);
}

void tw_population_rank(const TwPopulation *population, uint32_t first, uint32_t count,
                        uint32_t *order) {
    Standing *standings = tw_alloc(count, sizeof *standings);
    for (uint32_t i = 0; i < count; i++) {
        standings[i] = (Standing){population->fitness[first + i], first + i};
    }
    qsort(standings, count, sizeof *standings, best_first);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = standings[i].place;
    }
    free(standings);
}

uint32_t tw_population_rank_twins(const TwPopulation *population, uint32_t *order) {
    const float *fitness = population->fitness;
    TwPopulation gaps = tw_population_make(population->size / 2, 1, 0);
    for (size_t pair = 0; pair < gaps.size; pair++) {
        gaps.fitness[pair] = fabsf(fitness[2 * pair] - fitness[2 * pair + 1]);
    }
    tw_population_rank(&gaps, 0, gaps.size, order);
    uint32_t count = 0;
    for (; count < gaps.size && gaps.fitness[order[count]] > 0.0f; count++) {
        const uint32_t first = 2 * order[count];
        order[count] = fitness[first] > fitness[first + 1] ? first : first + 1;
    }
    tw_population_free(&gaps);
    return count;
}

uint32_t tw_population_fittest(const TwPopulation *population) {
    uint32_t best = 0;
    for (uint32_t place = 1; place < population->size; place++) {
        best = population->fitness[place] > population->fitness[best] ? place : best;
    }
    return best;
}

TwCrewRef tw_fittest_crew(const TwShape *shape, const TwPopulation *populations) {
    TwCrewRef crew = {.shape = shape};
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        const TwPopulation *population = &populations[role];
        crew.genes[role] = tw_population_genome(population, tw_population_fittest(population));
    }
    return crew;
}

void tw_population_gene_statistics(const TwPopulation *population, float *means,
                                   float *deviations) {
    TwTally *tallies = tw_alloc(population->gene_count, sizeof *tallies);
    for (uint32_t place = 0; place < population->size; place++) {
        const float *genes = tw_population_genome(population, place);
        for (uint32_t gene = 0; gene < population->gene_count; gene++) {
            tw_tally_add(&tallies[gene], genes[gene]);
        }
    }
    for (uint32_t gene = 0; gene < population->gene_count; gene++) {
        const TwEstimate estimate = tw_tally_estimate(&tallies[gene]);
        means[gene] = (float)estimate.mean;
        /* Huge genes can deviate by more than a float holds. */
        deviations[gene] = estimate.sd < FLT_MAX ? (float)estimate.sd : FLT_MAX;
    }
    free(tallies);
}

void tw_populations_free(TwPopulation *populations) {
    tw_population_free(&populations[TW_DRIVER]);
    tw_population_free(&populations[TW_GUNNER]);
}
