#include "evolve/variation.h"

#include <math.h>

static bool is_time(TwGeneKind kind) {
    return kind == TW_GENE_TIME || kind == TW_GENE_MOTOR_TIME;
}

/* With slow motors, a time gene below -0.09 gives the least time constant. */
float tw_small_gene(const TwShape *shape, TwGeneKind kind) {
    return is_time(kind) && !tw_shape_is_direct(shape) ? -0.08f : TW_NEUTRAL_GENE;
}

void tw_found(float *genes, const TwSettings *settings, TwRandom *random) {
    for (uint32_t i = 0; i < tw_shape_genes(&settings->shape); i++) {
        const TwGeneKind kind = tw_gene_at(&settings->shape, i).kind;
        if (settings->founders == TW_FOUNDERS_SMALL) {
            genes[i] =
                tw_small_gene(&settings->shape, kind) + tw_random_uniform(random, -0.02f, 0.02f);
        } else if (settings->founders == TW_FOUNDERS_QUICK && is_time(kind)) {
            genes[i] = tw_random_uniform(random, -0.3f, 0.1f);
        } else {
            genes[i] = tw_random_uniform(random, 0.0f, 1.0f);
        }
    }
}

TwSettings tw_settings_of_role(const TwSettings *settings, TwRole role) {
    TwSettings own = *settings;
    if (role == TW_GUNNER) {
        own.sigma *= settings->gunner_sigma_scale;
        own.sigma_max *= settings->gunner_sigma_scale;
    } else if (!settings->driver_islands) {
        own.population *= settings->islands;
        own.islands = 1;
    }
    return own;
}

/* Adds a vector of length N(0, sigma), sign included. */
static void step_on_sphere(float *genes, uint32_t count, TwMutation mutation, float sigma,
                           TwRandom *random) {
    float direction[TW_MAX_GENES];
    float square = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        direction[i] = mutation == TW_MUTATION_DIAGONAL ? tw_random_uniform(random, 0.0f, 1.0f)
                                                        : tw_random_gaussian(random);
        square += direction[i] * direction[i];
    }
    const float length = sigma * tw_random_gaussian(random);
    const float scale = square > 0.0f ? length / sqrtf(square) : 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        genes[i] += scale * direction[i];
    }
}

void tw_mutate(float *genes, uint32_t count, const TwSettings *settings, TwRandom *random) {
    const float sigma = settings->sigma_max > settings->sigma && settings->sigma > 0.0f
                            ? tw_random_log_uniform(random, settings->sigma, settings->sigma_max)
                            : settings->sigma;
    if (settings->mutation != TW_MUTATION_LOCUS) {
        step_on_sphere(genes, count, settings->mutation, sigma, random);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (tw_random_uniform(random, 0.0f, 1.0f) < settings->locus_rate) {
            genes[i] += sigma * tw_random_gaussian(random);
        }
    }
}

bool tw_cross(float *child, const float *mother, const float *father, const TwSettings *settings,
              TwRandom *random) {
    if (settings->crossover_cut == TW_CUT_NEURONS) {
        return tw_cross_between_neurons(child, mother, father, &settings->shape, random);
    }
    const uint32_t count = tw_shape_genes(&settings->shape);
    const uint32_t cut = tw_random_below(random, count);
    const bool mother_first = tw_random_below(random, 2) == 0;
    for (uint32_t i = 0; i < count; i++) {
        child[i] = (i < cut) == mother_first ? mother[i] : father[i];
    }
    return true;
}

/* The genes of a neuron lie together, and begin with one of these. */
static bool begins_neuron(TwGene gene) {
    return gene.kind == TW_GENE_BIAS || gene.kind == TW_GENE_MOTOR_TIME ||
           gene.kind == TW_GENE_MOTOR_BIAS;
}

bool tw_cross_between_neurons(float *child, const float *mother, const float *father,
                              const TwShape *shape, TwRandom *random) {
    const uint32_t count = tw_shape_genes(shape);
    uint32_t cuts[TW_MAX_HIDDEN + TW_MAX_OUTPUTS];
    uint32_t cut_count = 0;
    for (uint32_t i = 1; i < count; i++) {
        if (begins_neuron(tw_gene_at(shape, i))) {
            cuts[cut_count++] = i;
        }
    }
    const uint32_t cut = cut_count > 0 ? cuts[tw_random_below(random, cut_count)] : count;
    for (uint32_t i = 0; i < count; i++) {
        child[i] = i < cut ? mother[i] : father[i];
    }
    return cut < count;
}

void tw_blend(float *average, const float *parent, uint32_t count, uint32_t parents) {
    for (uint32_t i = 0; i < count; i++) {
        /* Two huge genes of opposite sign are further apart than a float can say. */
        const float gap = parent[i] - average[i];
        average[i] += isfinite(gap) ? gap / (float)parents
                                    : parent[i] / (float)parents - average[i] / (float)parents;
    }
}
