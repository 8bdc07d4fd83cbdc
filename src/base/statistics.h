/* Means and their uncertainty. */
#ifndef TW_BASE_STATISTICS_H
#define TW_BASE_STATISTICS_H

#include <stdint.h>

/* A running sum. Start from {0}. */
typedef struct TwTally {
    uint64_t count;
    double mean;
    double squares; /* of the distances from the mean */
} TwTally;

typedef struct TwEstimate {
    double mean;
    double sd; /* of one value; 0 with fewer than two */
    double se; /* of the mean */
} TwEstimate;

static inline void tw_tally_add(TwTally *tally, double value) {
    const double before = value - tally->mean;
    tally->count++;
    tally->mean += before / (double)tally->count;
    tally->squares += before * (value - tally->mean);
}

TwEstimate tw_tally_estimate(const TwTally *tally);

#endif
