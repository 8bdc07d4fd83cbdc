#include "support/samples.h"

#include <math.h>

#include "base/statistics.h"
#include "support/check.h"

static const double ERRORS = 5;

void assert_share(double hits, double trials, double probability) {
    assert_true(trials > 0);
    const double error = sqrt(probability * (1 - probability) / trials);
    assert_near(hits / trials, probability, ERRORS * error);
}

static TwEstimate estimate(const double *samples, size_t count) {
    TwTally tally = {0};
    for (size_t i = 0; i < count; i++) {
        tw_tally_add(&tally, samples[i]);
    }
    return tw_tally_estimate(&tally);
}

static double count_below(const double *samples, size_t count, double limit) {
    double below = 0;
    for (size_t i = 0; i < count; i++) {
        below += samples[i] < limit;
    }
    return below;
}

void assert_gaussian(const double *samples, size_t count, double deviation) {
    const TwEstimate found = estimate(samples, count);
    assert_near(found.mean, 0, ERRORS * found.se);
    assert_near(found.sd, deviation, ERRORS * deviation / sqrt(2 * (double)count));
    for (int halves = -6; halves <= 6; halves++) {
        const double z = halves / 2.0;
        assert_share(count_below(samples, count, z * deviation), (double)count,
                     erfc(-z / sqrt(2)) / 2);
    }
}

void assert_uniform(const double *samples, size_t count, double low, double high) {
    const double rounding = 1e-5 * (high - low);
    assert_near(count_below(samples, count, low - rounding), 0, 0);
    assert_near(count_below(samples, count, high + rounding), count, 0);
    for (int tenths = 1; tenths < 10; tenths++) {
        const double share = tenths / 10.0;
        assert_share(count_below(samples, count, low + share * (high - low)), (double)count, share);
    }
}

void assert_uncorrelated(const double *a, const double *b, size_t count) {
    const TwEstimate of_a = estimate(a, count);
    const TwEstimate of_b = estimate(b, count);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (a[i] - of_a.mean) * (b[i] - of_b.mean);
    }
    const double correlation = sum / (double)count / (of_a.sd * of_b.sd);
    assert_near(correlation, 0, ERRORS / sqrt((double)count));
}
