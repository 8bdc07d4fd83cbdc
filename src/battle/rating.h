/* Ratings from a table of wins: the Bradley-Terry model, on the scale of chess. A lead of 400 is
 * odds of ten to one, and the mean is 1500. */
#ifndef TW_BATTLE_RATING_H
#define TW_BATTLE_RATING_H

#include <stdint.h>

enum {
    TW_MAX_RATED = 64
};

typedef struct TwWinTable {
    uint32_t count;   /* 2 or more */
    uint32_t matches; /* of each pair; those that neither won were drawn, and count half */
    uint32_t wins[TW_MAX_RATED][TW_MAX_RATED]; /* [winner][loser] */
} TwWinTable;

/* Of one crew, against all others. More points always mean a higher rating. */
typedef struct TwWinTotals {
    uint32_t won, drawn, lost;
    double points; /* one for a win, and half for a draw */
} TwWinTotals;

TwWinTotals tw_win_totals(const TwWinTable *table, uint32_t crew);

typedef struct TwRating {
    double value;
    double low, high; /* a 95% interval, from the curvature of the likelihood */
} TwRating;

/* Each pair is given one more draw than it had, so that a crew that never lost has a rating too. */
void tw_rate(const TwWinTable *table, TwRating *ratings);

#endif
