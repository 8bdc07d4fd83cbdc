#include "base/statistics.h"

#include <math.h>

void tw_tally_add(TwTally *tally, double value) {
    const double before = value - tally->mean;
    tally->count++;
    tally->mean += before / (double)tally->count;
    tally->squares += before * (value - tally->mean);
}

TwEstimate tw_tally_estimate(const TwTally *tally) {
    if (tally->count < 2) {
        return (TwEstimate){.mean = tally->mean};
    }
    const double sd = sqrt(tally->squares / (double)(tally->count - 1));
    return (TwEstimate){tally->mean, sd, sd / sqrt((double)tally->count)};
}
