/* The genomes of one role, with their fitness. Individuals keep the places they were born in. */
#ifndef TW_EVOLVE_POPULATION_H
#define TW_EVOLVE_POPULATION_H

#include "sim/crew.h"

typedef struct TwPopulation {
    uint32_t size;    /* of all islands together; 0 for the gunners of a single layout */
    uint32_t islands; /* equal runs of places */
    uint32_t gene_count;
    float *genes; /* size rows of gene_count */
    float *fitness;
} TwPopulation;

/* All zero. */
TwPopulation tw_population_make(uint32_t size, uint32_t islands, uint32_t gene_count);
TwPopulation tw_population_clone(const TwPopulation *population);
void tw_population_free(TwPopulation *population);
/* Takes one for each role. */
void tw_populations_free(TwPopulation *populations);

float *tw_population_genome(const TwPopulation *population, uint32_t place);
void tw_population_put(const TwPopulation *population, uint32_t place, const float *genes);

/* Part `index` of those of `size` places, such as an island. It shares the memory of the whole. */
TwPopulation tw_population_part(const TwPopulation *whole, uint32_t index, uint32_t size);

/* Fills `order` with the places first to first + count - 1, best first; the lower wins a tie. */
void tw_population_rank(const TwPopulation *population, uint32_t first, uint32_t count,
                        uint32_t *order);

/* Twins are neighbours. Fills `order` with the place of the better of each pair, the one with the
 * greatest lead first, and returns how many there are. A pair that ties has none. */
uint32_t tw_population_rank_twins(const TwPopulation *population, uint32_t *order);

/* The place of the best. */
uint32_t tw_population_fittest(const TwPopulation *population);

/* The best of each role, as a crew. */
TwCrewRef tw_fittest_crew(const TwShape *shape, const TwPopulation *populations);

/* Fills gene_count means and standard deviations. */
void tw_population_gene_statistics(const TwPopulation *population, float *means, float *deviations);

#endif
