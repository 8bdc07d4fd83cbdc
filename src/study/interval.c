#include "study/interval.h"

#include <math.h>
#include <stdbool.h>

#include "base/portable_maths.h"

/* The chance that |t| is below sqrt(degrees) * tan(angle). For whole degrees of freedom it is a
 * finite series in the cosine of that angle. */
static double chance_within(double angle, uint32_t degrees) {
    const bool odd = degrees % 2 == 1;
    const double cosine = cos(angle);
    double term = odd ? cosine : 1;
    double sum = 0;
    for (uint32_t power = odd; power + 2 <= degrees; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? 2 / TW_PI * (angle + sin(angle) * sum) : sin(angle) * sum;
}

double tw_student_t95(uint32_t degrees_of_freedom) {
    double low = 0;
    double high = TW_PI / 2;
    for (int halving = 0; halving < 40; halving++) {
        const double middle = (low + high) / 2;
        *(chance_within(middle, degrees_of_freedom) < 0.95 ? &low : &high) = middle;
    }
    return sqrt(degrees_of_freedom) * tan(low);
}

TwInterval tw_interval_95(const TwTally *tally) {
    const uint32_t count = (uint32_t)tally->count;
    const TwEstimate estimate = tw_tally_estimate(tally);
    return (TwInterval){count > 0 ? estimate.mean : NAN,
                        count > 1 ? tw_student_t95(count - 1) * estimate.se : NAN, count};
}

void tw_spread_add(TwSpread *spread, double value) {
    if (!isnan(value)) {
        const bool first = spread->tally.count == 0;
        spread->least = first ? value : fmin(spread->least, value);
        spread->most = first ? value : fmax(spread->most, value);
        tw_tally_add(&spread->tally, value);
    }
}

TwSpreadSummary tw_spread_summary(const TwSpread *spread) {
    const bool any = spread->tally.count > 0;
    return (TwSpreadSummary){tw_interval_95(&spread->tally), any ? spread->least : NAN,
                             any ? spread->most : NAN};
}
