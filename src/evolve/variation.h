/* How a child comes to differ from its parents. */
#ifndef TW_EVOLVE_VARIATION_H
#define TW_EVOLVE_VARIATION_H

#include "base/random.h"
#include "recipe/settings.h"

/* The value of a gene that makes a weight or a bias zero, and a neuron quick. */
float tw_small_gene(const TwShape *shape, TwGeneKind kind);
/* Fills in the genes of one network of a founder. */
void tw_found(float *genes, const TwSettings *settings, TwRandom *random);

/* The settings as one role breeds by them. */
TwSettings tw_settings_of_role(const TwSettings *settings, TwRole role);

void tw_mutate(float *genes, uint32_t count, const TwSettings *settings, TwRandom *random);

/* One-point crossover, cut as the settings say. A cut anywhere gives the genes before it from
 * either parent, and the rest from the other. False if there was no place to cut. */
bool tw_cross(float *child, const float *mother, const float *father, const TwSettings *settings,
              TwRandom *random);

/* The mother's genes up to a cut between two neurons, and the father's after it. A network with one
 * neuron's genes has no such place: the child is then the mother, and the result false. */
bool tw_cross_between_neurons(float *child, const float *mother, const float *father,
                              const TwShape *shape, TwRandom *random);

/* Turns the average of `parents` - 1 genomes into that of `parents`, with `parent` as the last. */
void tw_blend(float *average, const float *parent, uint32_t count, uint32_t parents);

#endif
