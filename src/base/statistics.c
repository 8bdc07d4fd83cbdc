#include "base/statistics.h"

#include <math.h>

TwEstimate tw_tally_estimate(const TwTally *tally) {
    if (tally->count < 2) {
        return (TwEstimate){.mean = tally->mean};
    }
    const double sd = sqrt(tally->squares / (double)(tally->count - 1));
    return (TwEstimate){tally->mean, sd, sd / sqrt((double)tally->count)};
}
