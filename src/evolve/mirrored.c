/* An evolution strategy. One parent has pairs of children, a hypersphere mutation and its opposite.
 * The pairs are ranked by the gap between their two scores, and the parent moves along the
 * rank-weighted sum of the mutations, at a pace that Adam sets for each gene. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/optimiser.h"
#include "evolve/playoff.h"
#include "evolve/variation.h"

#define MOMENTUM 0.9f
#define SPREAD_MEMORY 0.999f

/* The rows of the memory. The last two keep, as their fitness, the total weight of their past. */
enum {
    PARENT,
    AVERAGE,
    DIRECTION,
    SPREAD,
    ROWS
};

/* A time gene does more for its size than the others. So does a weight to a motor, whose whole
 * range is a small part of one such weight's. */
static float scale_of(const TwShape *shape, uint32_t gene) {
    const TwGeneKind kind = tw_gene_at(shape, gene).kind;
    if (kind == TW_GENE_TIME || kind == TW_GENE_MOTOR_TIME) {
        return 0.3f;
    }
    return kind == TW_GENE_MOTOR_WEIGHT ? 0.1f : 1.0f;
}

/* Mirrored children lie evenly round their parent. Of any others, the fittest takes its place. */
static void choose_parent(float *parent, const TwGeneration *before, TwRole role) {
    const TwPopulation *old = &before->populations[role];
    if (before->settings.optimiser == TW_OPTIMISER_KIND_MIRRORED) {
        float deviations[TW_MAX_GENES];
        tw_population_gene_statistics(old, parent, deviations);
    } else {
        memcpy(parent, tw_population_genome(old, tw_population_fittest(old)),
               old->gene_count * sizeof *parent);
    }
}

static TwPopulation first_memory(const TwGeneration *next, const TwGeneration *before,
                                 TwRole role) {
    const TwPopulation memory = tw_population_make(ROWS, 1, tw_shape_genes(&next->settings.shape));
    float *parent = tw_population_genome(&memory, PARENT);
    if (before->populations[role].size > 0) {
        choose_parent(parent, before, role);
    } else {
        TwRandom random = tw_generation_random(next, TW_FOR_FOUNDERS, role);
        tw_found(parent, &next->settings, &random);
    }
    memcpy(tw_population_genome(&memory, AVERAGE), parent, memory.gene_count * sizeof *parent);
    return memory;
}

/* A direction that is uniform on the sphere, with a mean square of 1 for each gene. */
static void draw_direction(float *direction, uint32_t count, TwRandom *random) {
    float square = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        direction[i] = tw_random_gaussian(random);
        square += direction[i] * direction[i];
    }
    const float scale = square > 0.0f ? sqrtf((float)count / square) : 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        direction[i] *= scale;
    }
}

static bool ask(TwSearch *search, const TwGeneration *parents) {
    const TwSettings *settings = &search->generation.settings;
    const uint32_t genes = tw_shape_genes(&settings->shape);
    for (TwRole role = TW_DRIVER; role < tw_shape_networks(&settings->shape); role++) {
        if (search->memory[role].size != ROWS) {
            tw_population_free(&search->memory[role]);
            search->memory[role] = first_memory(&search->generation, parents, role);
        }
        float steps[TW_MAX_GENES], direction[TW_MAX_GENES];
        const float sigma = tw_settings_of_role(settings, role).sigma;
        for (uint32_t i = 0; i < genes; i++) {
            steps[i] = sigma * scale_of(&settings->shape, i);
        }
        const float *parent = tw_population_genome(&search->memory[role], PARENT);
        const TwPopulation children = tw_population_make(settings->population, 1, genes);
        TwRandom random = tw_generation_random(&search->generation, TW_FOR_BREEDING, role);
        for (uint32_t place = 0; place < children.size; place += 2) {
            float *first = tw_population_genome(&children, place), *second = first + genes;
            draw_direction(direction, genes, &random);
            for (uint32_t i = 0; i < genes; i++) {
                first[i] = parent[i] + steps[i] * direction[i];
                second[i] = parent[i] - steps[i] * direction[i];
            }
        }
        search->populations[role] = children;
    }
    return true;
}

/* Adds up the mutations, each turned towards the better child, and weighted by the rank of its
 * pair's gap. */
static void sum_mutations(const TwPopulation *children, float *sum) {
    TwPopulation gaps = tw_population_make(children->size / 2, 1, 0);
    for (uint32_t pair = 0; pair < gaps.size; pair++) {
        gaps.fitness[pair] = fabsf(children->fitness[2 * pair] - children->fitness[2 * pair + 1]);
    }
    uint32_t *order = tw_alloc(gaps.size, sizeof *order);
    tw_population_rank(&gaps, 0, gaps.size, order);
    for (uint32_t rank = 0; rank < gaps.size && gaps.fitness[order[rank]] > 0.0f; rank++) {
        const uint32_t place = 2 * order[rank];
        const bool first_wins = children->fitness[place] > children->fitness[place + 1];
        const float *better = tw_population_genome(children, place + !first_wins);
        const float *worse = tw_population_genome(children, place + first_wins);
        const float weight = (float)(gaps.size - rank) / (float)gaps.size;
        for (uint32_t i = 0; i < children->gene_count; i++) {
            sum[i] += weight * (better[i] - worse[i]);
        }
    }
    free(order);
    tw_population_free(&gaps);
}

static void tell(TwSearch *search) {
    const TwSettings *settings = &search->generation.settings;

    for (TwRole role = TW_DRIVER; role < tw_shape_networks(&settings->shape); role++) {
        const TwPopulation *memory = &search->memory[role];
        float *parent = tw_population_genome(memory, PARENT);
        float *average = tw_population_genome(memory, AVERAGE);
        float *direction = tw_population_genome(memory, DIRECTION);
        float *spread = tw_population_genome(memory, SPREAD);
        float *weights = memory->fitness;
        weights[DIRECTION] += (1.0f - MOMENTUM) * (1.0f - weights[DIRECTION]);
        weights[SPREAD] += (1.0f - SPREAD_MEMORY) * (1.0f - weights[SPREAD]);
        float sum[TW_MAX_GENES] = {0};
        sum_mutations(&search->populations[role], sum);
        for (uint32_t i = 0; i < memory->gene_count; i++) {
            direction[i] += (1.0f - MOMENTUM) * (sum[i] - direction[i]);
            spread[i] += (1.0f - SPREAD_MEMORY) * (sum[i] * sum[i] - spread[i]);
            const float pace =
                direction[i] / weights[DIRECTION] / (sqrtf(spread[i] / weights[SPREAD]) + 1e-8f);

            parent[i] += settings->learning_rate * (scale_of(&settings->shape, i) * pace);
            average[i] += (parent[i] - average[i]) / (float)settings->averaging;
        }
    }
}

static bool elect(const TwSearch *search, TwCrew *champion) {
    TwCrewRef challenger = {.shape = &search->generation.settings.shape};
    for (uint32_t role = 0; role < tw_shape_networks(challenger.shape); role++) {
        challenger.genes[role] = tw_population_genome(&search->memory[role], AVERAGE);
    }
    return tw_playoff_challenger(&search->generation, challenger, search->engine, champion);
}

const TwOptimiser TW_OPTIMISER_MIRRORED = {.group = 2, .ask = ask, .tell = tell, .elect = elect};
