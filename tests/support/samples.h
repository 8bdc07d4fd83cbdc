/* Checks on random samples. Seeds are fixed, and the bounds are wide enough that a change of seed
 * should not fail them: five standard errors. */
#ifndef TW_TESTS_SAMPLES_H
#define TW_TESTS_SAMPLES_H

#include <stddef.h>

/* `hits` of `trials` fits the probability. */
void assert_share(double hits, double trials, double probability);

/* Mean 0, the deviation, and a Gaussian's share beyond every half deviation up to 3. */
void assert_gaussian(const double *samples, size_t count, double deviation);

void assert_uniform(const double *samples, size_t count, double low, double high);
void assert_uncorrelated(const double *a, const double *b, size_t count);

#endif
