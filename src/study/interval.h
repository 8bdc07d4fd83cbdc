/* Confidence intervals for the mean of a few runs. */
#ifndef TW_STUDY_INTERVAL_H
#define TW_STUDY_INTERVAL_H

#include "base/statistics.h"

/* The mean, give or take `margin`. The mean is NaN with no values, the margin with under two. */
typedef struct TwInterval {
    double mean, margin;
    uint32_t count;
} TwInterval;

/* The t that Student's distribution exceeds in size 5% of the time. Needs 1 degree or more. */
double tw_student_t95(uint32_t degrees_of_freedom);

TwInterval tw_interval_95(const TwTally *tally);

/* Values with their extremes. Start from {0}. */
typedef struct TwSpread {
    TwTally tally;
    double least, most;
} TwSpread;

/* NaN is left out. */
void tw_spread_add(TwSpread *spread, double value);

/* With no values, all is NaN. */
typedef struct TwSpreadSummary {
    TwInterval value;
    double least, most;
} TwSpreadSummary;

TwSpreadSummary tw_spread_summary(const TwSpread *spread);

#endif
