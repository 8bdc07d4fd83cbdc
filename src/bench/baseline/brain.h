/* The classic network of docs/rules.md: a mirror-symmetric 6-4-2 CTRNN, in double precision. */
#ifndef TW_BENCH_BASELINE_BRAIN_H
#define TW_BENCH_BASELINE_BRAIN_H

enum {
    TW_PLAIN_INPUTS = 6,
    TW_PLAIN_HIDDEN = 4,
    TW_PLAIN_MOTORS = 2,
    TW_PLAIN_GENES = 31,
};

/* The names are those of the equations in the rules. */
typedef struct TwPlainBrain {
    double bh[TW_PLAIN_HIDDEN], th[TW_PLAIN_HIDDEN], bo[TW_PLAIN_HIDDEN];
    double u[TW_PLAIN_HIDDEN][TW_PLAIN_INPUTS];
    double v[TW_PLAIN_HIDDEN][TW_PLAIN_HIDDEN];
    double to[TW_PLAIN_MOTORS];
    double w[TW_PLAIN_MOTORS][TW_PLAIN_HIDDEN];
    double g[TW_PLAIN_HIDDEN]; /* hidden states */
    double y[TW_PLAIN_MOTORS]; /* motor states, which are the outputs */
} TwPlainBrain;

/* Decodes TW_PLAIN_GENES genes. All states start at 0. */
TwPlainBrain tw_plain_brain(const float *genes);

/* One Euler step. */
void tw_plain_brain_update(TwPlainBrain *brain, const double *inputs);

#endif
