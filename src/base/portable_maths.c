#include "base/portable_maths.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum {
    LOGS_AT_ONCE = 16
};

static const double LN2 = 0.6931471805599453;

/* ldexp and floor are exact, so they are the same everywhere. */

/* Inlined with a constant count, it becomes vector instructions. */
static inline __attribute__((always_inline)) void take_logs(const double *xs, double *logs,
                                                            size_t count) {
    static const double TERMS[] = {1.0 / 27, 1.0 / 25, 1.0 / 23, 1.0 / 21, 1.0 / 19,
                                   1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                                   1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    double zs[LOGS_AT_ONCE], series[LOGS_AT_ONCE];
    int exponents[LOGS_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        uint64_t bits; /* as frexp, which would be a call */
        memcpy(&bits, &xs[i], sizeof bits);
        exponents[i] = (int)(bits >> 52) - 1022;
        bits = (bits & ((UINT64_C(1) << 52) - 1)) | UINT64_C(1022) << 52;
        memcpy(&zs[i], &bits, sizeof bits);
    }
    for (size_t i = 0; i < count; i++) {
        zs[i] = (zs[i] - 1.0) / (zs[i] + 1.0);
        series[i] = 0.0;
    }
    for (size_t term = 0; term < sizeof TERMS / sizeof *TERMS; term++) {
#pragma GCC unroll 16
        for (size_t i = 0; i < count; i++) {
            series[i] = series[i] * zs[i] * zs[i] + TERMS[term];
        }
    }
    for (size_t i = 0; i < count; i++) {
        logs[i] = 2.0 * zs[i] * series[i] + exponents[i] * LN2;
    }
}

double tw_log(double x) {
    double result;
    take_logs(&x, &result, 1);
    return result;
}

void tw_logs(const double *xs, double *logs, size_t count) {
    size_t done = 0;
    for (; done + LOGS_AT_ONCE <= count; done += LOGS_AT_ONCE) {
        take_logs(xs + done, logs + done, LOGS_AT_ONCE);
    }
    for (; done < count; done++) {
        logs[done] = tw_log(xs[done]);
    }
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
