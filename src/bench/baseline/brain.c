#include "bench/baseline/brain.h"

#include <math.h>

enum {
    N = TW_PLAIN_INPUTS,
    H = TW_PLAIN_HIDDEN,
    M = TW_PLAIN_MOTORS,
};

static const double EULER_STEP = 0.1;

static double bias(double gene) {
    return 4 * gene - 2;
}

static double time_constant(double gene) {
    return fmax(9 * gene + 1, 0.2);
}

static double weight(double gene) {
    return 10 * gene - 5;
}

TwPlainBrain tw_plain_brain(const float *genes) {
    TwPlainBrain brain = {0};
    for (int h = 0; h < H / 2; h++) {
        const int k = H - 1 - h;
        brain.bh[h] = brain.bh[k] = bias(*genes++);
        brain.th[h] = brain.th[k] = time_constant(*genes++);
        brain.bo[h] = brain.bo[k] = bias(*genes++);
        for (int n = 0; n < N; n++) {
            brain.u[h][n] = brain.u[k][N - 1 - n] = weight(*genes++);
        }
        for (int j = 0; j < H; j++) {
            brain.v[h][j] = brain.v[k][H - 1 - j] = weight(*genes++);
        }
    }
    for (int m = 0; m < M / 2; m++) {
        const int k = M - 1 - m;
        brain.to[m] = brain.to[k] = 9 * time_constant(*genes++) + 1;
        for (int h = 0; h < H; h++) {
            brain.w[m][h] = brain.w[k][H - 1 - h] = weight(*genes++);
        }
    }
    return brain;
}

static double sigmoid(double x) {
    return 1 / (1 + exp(-x));
}

void tw_plain_brain_update(TwPlainBrain *brain, const double *inputs) {
    double to_motors[H];
    double to_hidden[H];
    for (int h = 0; h < H; h++) {
        to_motors[h] = sigmoid(brain->g[h] - brain->bo[h]);
        to_hidden[h] = sigmoid(brain->g[h] - brain->bh[h]);
    }
    for (int m = 0; m < M; m++) {
        double sum = 0;
        for (int h = 0; h < H; h++) {
            sum += brain->w[m][h] * to_motors[h];
        }
        brain->y[m] += EULER_STEP / brain->to[m] * (sum - brain->y[m]);
    }
    for (int h = 0; h < H; h++) {
        double sum = 0;
        for (int j = 0; j < H; j++) {
            sum += brain->v[h][j] * to_hidden[j];
        }
        for (int n = 0; n < N; n++) {
            sum += brain->u[h][n] * inputs[n];
        }
        brain->g[h] += EULER_STEP / brain->th[h] * (sum - brain->g[h]);
    }
}
