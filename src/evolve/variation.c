#include "evolve/variation.h"

#include <math.h>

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

void tw_cross(float *child, const float *mother, const float *father, uint32_t count,
              TwRandom *random) {
    const uint32_t cut = tw_random_below(random, count);
    const bool mother_first = tw_random_below(random, 2) == 0;
    for (uint32_t i = 0; i < count; i++) {
        child[i] = (i < cut) == mother_first ? mother[i] : father[i];
    }
}

void tw_blend(float *average, const float *parent, uint32_t count, uint32_t parents) {
    for (uint32_t i = 0; i < count; i++) {
        average[i] += (parent[i] - average[i]) / (float)parents;
    }
}
