#include "evolve/breed.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/selection.h"
#include "evolve/variation.h"

enum {
    NEIGHBOURHOOD = 5 /* a place on the grid and the four beside it */
};

/* Who may be a parent, best first, and the wheel that draws among them. */
typedef struct Candidates {
    uint32_t *order;
    double *sums;
    uint32_t count;
} Candidates;

TwPopulation tw_breed_founders(const TwSettings *settings, TwRandom *random) {
    const TwPopulation founders =
        tw_population_make(settings->population * settings->islands, settings->islands,
                           tw_shape_genes(&settings->shape));
    for (uint32_t place = 0; place < founders.size; place++) {
        tw_found(tw_population_genome(&founders, place), settings, random);
    }
    return founders;
}

static const float *draw_parent(const TwPopulation *parents, const Candidates *candidates,
                                TwRandom *random) {
    const uint32_t slot = tw_wheel_spin(candidates->sums, candidates->count, random);
    return tw_population_genome(parents, candidates->order[slot]);
}

static void make_child(float *child, const TwPopulation *parents, const Candidates *candidates,
                       const TwSettings *settings, TwRandom *random) {
    const float *mother = draw_parent(parents, candidates, random);
    if (tw_random_uniform(random, 0.0f, 1.0f) < settings->crossover) {
        const float *father = draw_parent(parents, candidates, random);
        tw_cross(child, mother, father, settings, random);
    } else {
        memcpy(child, mother, parents->gene_count * sizeof *child);
        for (uint32_t count = 2; count <= settings->parents; count++) {
            tw_blend(child, draw_parent(parents, candidates, random), parents->gene_count, count);
        }
        tw_mutate(child, parents->gene_count, settings, random);
    }
}

/* The grid is as square as can be, and its rows join end to end, so any size wraps into a torus. */
static void rank_neighbours(const TwPopulation *island, uint32_t place, uint32_t *order) {
    assert(island->size > 0);
    const uint32_t width = (uint32_t)sqrt(island->size);
    const uint32_t offsets[NEIGHBOURHOOD] = {0, 1, island->size - 1, width, island->size - width};
    for (uint32_t i = 0; i < NEIGHBOURHOOD; i++) {
        const uint32_t neighbour = (place + offsets[i]) % island->size;
        uint32_t rank = i;
        for (; rank > 0 && island->fitness[order[rank - 1]] < island->fitness[neighbour]; rank--) {
            order[rank] = order[rank - 1];
        }
        order[rank] = neighbour;
    }
}

static void breed_island(const TwPopulation *children, const TwPopulation *parents,
                         const TwSettings *settings, TwRandom *random) {
    const Candidates everybody = {tw_alloc(parents->size, sizeof(uint32_t)),
                                  tw_alloc(parents->size, sizeof(double)), parents->size};
    tw_population_rank(parents, 0, parents->size, everybody.order);
    tw_wheel_build(everybody.sums, parents, everybody.order, parents->size, settings);

    /* Elites lead the new population; on a grid they stay where they are. */
    bool *taken = tw_alloc(children->size, sizeof *taken);
    for (uint32_t rank = 0; rank < settings->elites && rank < parents->size; rank++) {
        const uint32_t elite = everybody.order[rank];
        const uint32_t place = settings->grid && children->size == parents->size ? elite : rank;
        tw_population_put(children, place, tw_population_genome(parents, elite));
        taken[place] = true;
    }

    uint32_t near_order[NEIGHBOURHOOD];
    double near_sums[NEIGHBOURHOOD];
    const Candidates neighbours = {near_order, near_sums, NEIGHBOURHOOD};
    for (uint32_t place = 0; place < children->size; place++) {
        if (settings->grid) {
            rank_neighbours(parents, place, near_order);
            tw_wheel_build(near_sums, parents, near_order, NEIGHBOURHOOD, settings);
        }
        if (!taken[place]) {
            make_child(tw_population_genome(children, place), parents,
                       settings->grid ? &neighbours : &everybody, settings, random);
        }
    }
    free(taken);
    free(everybody.order);
    free(everybody.sums);
}

TwPopulation tw_breed(const TwPopulation *parents, const uint32_t *sources,
                      const TwSettings *settings, TwRandom *random) {
    const TwPopulation children = tw_population_make(settings->population * settings->islands,
                                                     settings->islands, parents->gene_count);
    for (uint32_t island = 0; island < settings->islands; island++) {
        const TwPopulation young = tw_population_part(&children, island, settings->population);
        const TwPopulation old =
            tw_population_part(parents, sources[island], parents->size / parents->islands);
        breed_island(&young, &old, settings, random);
    }
    return children;
}
