#include "base/portable_maths.h"

#include <math.h>

static const double LN2 = 0.6931471805599453;

/* frexp, ldexp and floor are exact, so they are the same everywhere. */

double tw_log(double x) {
    int exponent = 0;
    const double mantissa = frexp(x, &exponent);
    const double z = (mantissa - 1.0) / (mantissa + 1.0);
    double series = 0.0;
    for (int power = 27; power > 0; power -= 2) {
        series = series * z * z + 1.0 / power;
    }
    return 2.0 * z * series + exponent * LN2;
}

double tw_exp(double x) {
    const double doublings = floor(x / LN2 + 0.5);
    const double rest = x - doublings * LN2;
    double series = 1.0;
    for (int power = 12; power > 0; power--) {
        series = 1.0 + series * rest / power;
    }
    return ldexp(series, (int)doublings);
}
