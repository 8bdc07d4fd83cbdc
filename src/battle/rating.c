#include "battle/rating.h"

#include <math.h>

#define MEAN_RATING 1500.0
#define POINTS_A_LOGIT (400 / M_LN10)
#define NORMAL_95 1.959964

enum {
    MAX_ROUNDS = 200
};

typedef double Matrix[TW_MAX_RATED][TW_MAX_RATED];

TwWinTotals tw_win_totals(const TwWinTable *table, uint32_t crew) {
    TwWinTotals totals = {0};
    for (uint32_t other = 0; other < table->count; other++) {
        totals.won += table->wins[crew][other];
        totals.lost += table->wins[other][crew];
    }
    totals.drawn = table->matches * (table->count - 1) - totals.won - totals.lost;
    totals.points = totals.won + totals.drawn / 2.0;
    return totals;
}

/* In place. The matrix is positive definite, so no pivot is 0. */
static void invert(Matrix matrix, uint32_t count) {
    for (uint32_t pivot = 0; pivot < count; pivot++) {
        const double scale = 1 / matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (uint32_t column = 0; column < count; column++) {
            matrix[pivot][column] *= scale;
        }
        for (uint32_t row = 0; row < count; row++) {
            const double factor = matrix[row][pivot];
            for (uint32_t column = 0; row != pivot && column < count; column++) {
                matrix[row][column] =
                    (column == pivot ? 0 : matrix[row][column]) - factor * matrix[pivot][column];
            }
        }
    }
}

/* One step of Newton's method; returns its size. Only differences of strength matter, so 1 / count
 * is added to the curvature everywhere, which pins their mean and is left in the covariance. */
static double improve(const TwWinTable *table, double *strengths, Matrix covariance) {
    const double games = table->matches + 1.0;
    double slopes[TW_MAX_RATED] = {0};
    for (uint32_t a = 0; a < table->count; a++) {
        double total = 0;
        for (uint32_t b = 0; b < table->count; b++) {
            const double chance = 1 / (1 + exp(strengths[b] - strengths[a]));
            const double weight = a == b ? 0 : games * chance * (1 - chance);
            slopes[a] += (games + table->wins[a][b] - table->wins[b][a]) / 2 - games * chance;
            covariance[a][b] = 1.0 / table->count - weight;
            total += weight;
        }
        covariance[a][a] += total;
    }
    invert(covariance, table->count);
    double moves[TW_MAX_RATED] = {0};
    double size = 0;
    for (uint32_t a = 0; a < table->count; a++) {
        for (uint32_t b = 0; b < table->count; b++) {
            moves[a] += covariance[a][b] * slopes[b];
        }
        size = fmax(size, fabs(moves[a]));
    }
    for (uint32_t a = 0; a < table->count; a++) {
        strengths[a] += moves[a] / fmax(size, 1); /* a long step can overshoot */
    }
    return size;
}

void tw_rate(const TwWinTable *table, TwRating *ratings) {
    double strengths[TW_MAX_RATED] = {0};
    Matrix covariance;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        if (improve(table, strengths, covariance) < 1e-9) {
            break;
        }
    }
    for (uint32_t a = 0; a < table->count; a++) {
        const double value = MEAN_RATING + POINTS_A_LOGIT * strengths[a];
        const double margin =
            NORMAL_95 * POINTS_A_LOGIT * sqrt(covariance[a][a] - 1.0 / table->count);
        ratings[a] = (TwRating){value, value - margin, value + margin};
    }
}
