#include "base/random.h"

#include <math.h>

#include "base/portable_maths.h"

static inline uint64_t next_bits(TwRandom *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

uint64_t tw_random_bits(TwRandom *random) {
    return next_bits(random);
}

static uint64_t scramble(uint64_t value) {
    return tw_random_bits(&(TwRandom){value});
}

uint64_t tw_random_key(uint64_t seed, TwPurpose purpose, uint32_t generation, uint32_t index) {
    const uint64_t family = scramble(scramble(seed) ^ (uint64_t)purpose);
    return scramble(family ^ ((uint64_t)generation << 32 | index));
}

uint32_t tw_random_below(TwRandom *random, uint32_t bound) {
    return (uint32_t)(tw_random_bits(random) % bound);
}

static inline float uniform(TwRandom *random, float low, float high) {
    const float unit = (float)(int32_t)(next_bits(random) >> 40) * 0x1p-24f;
    return low + (high - low) * unit;
}

float tw_random_uniform(TwRandom *random, float low, float high) {
    return uniform(random, low, high);
}

float tw_random_log_uniform(TwRandom *random, float low, float high) {
    const float share = tw_random_uniform(random, 0.0f, 1.0f);
    return low * (float)tw_exp(share * tw_log((double)high / low));
}

/* Marsaglia's polar method. The points are drawn first, so that their logarithms, which are long
 * chains of steps, can be taken side by side. */
void tw_random_gaussians(TwRandom *random, float *values, size_t count) {
    enum {
        AT_ONCE = 256
    };
    TwRandom own = *random; /* which can stay in a register */
    for (size_t done = 0; done < count; done += AT_ONCE) {
        const size_t wanted = count - done < AT_ONCE ? count - done : AT_ONCE;
        double xs[AT_ONCE], squares[AT_ONCE], logs[AT_ONCE];
        for (size_t found = 0; found < wanted;) {
            const double x = xs[found] = uniform(&own, -1.0f, 1.0f);
            const double y = uniform(&own, -1.0f, 1.0f);
            const double square = squares[found] = x * x + y * y;
            found += (size_t)((square > 0.0) & (square < 1.0));
        }
        tw_logs(squares, logs, wanted);
        for (size_t i = 0; i < wanted; i++) {
            values[done + i] = (float)(xs[i] * sqrt(-2.0 * logs[i] / squares[i]));
        }
    }
    *random = own;
}

float tw_random_gaussian(TwRandom *random) {
    float value;
    tw_random_gaussians(random, &value, 1);
    return value;
}
