/* What the screen Battle plays: one round or several, with a running score. A single battle is a
 * series of one, and so is a replay. */
#ifndef TW_APP_PARTS_SERIES_H
#define TW_APP_PARTS_SERIES_H

#include "app/parts/banner.h"

#define TW_ENDLESS UINT32_MAX /* as `first_to` */

typedef struct TwRound {
    TwOutcome outcome;
    uint32_t tanks;
    TwRecord *records;                    /* one a tank, as they were when it was decided */
    uint32_t rating_before, rating_after; /* the player's, if it was a rated duel; else 0 */
} TwRound;

/* The last banner. */
typedef struct TwSeriesWords {
    TwShownResult result;
    TwButton buttons[TW_BANNER_BUTTONS]; /* Return takes the first; names are literals */
} TwSeriesWords;

/* All but the first may be NULL. Only the first round is made before the screen Battle is shown. */
typedef struct TwSeriesKind {
    /* Makes round `series->played`, counted from 0, with tw_round_create. Else it fails with
     * ctx->error. A team keeps its number in all rounds. */
    TwBattlePlayer *(*make_round)(TwContext *ctx, const TwSeries *series);
    /* Once for each round, after it has been added to the series, which may now be over. */
    void (*round_ended)(TwContext *ctx, const TwSeries *series);
    /* In each frame of the last banner. It gets the usual words, and changes what it likes. */
    void (*word)(const TwContext *ctx, const TwSeries *series, TwSeriesWords *words);
    /* For any button but "rematch" and "back". It may show another series. */
    void (*answer)(TwContext *ctx, const TwSeries *series, const char *button);
    void (*release)(void *data);
    /* If the rounds come from elsewhere: whether one has come. It breaks off an undecided one. */
    bool (*has_next)(const TwSeries *series);
} TwSeriesKind;

typedef struct TwSeriesDef {
    const TwSeriesKind *kind;
    void *data;        /* the kind's, which the series owns from now on */
    uint32_t first_to; /* wins that end it; 0 is 1 */
    uint32_t rounds;   /* at most, after which the most wins decide; 0 is no limit */
    bool must_reach;   /* team 0 wins only with `first_to` of `rounds`, and loses once it cannot */
    bool by_hand;      /* the user begins each round in a tank, after a countdown */
    bool keeps_seats;  /* nobody gets into a tank or out of one */
    bool counts;       /* a watcher cannot sway it with waves, and can skip to its result */
    bool plays_lulls;  /* else they are hurried through while the user only watches */
    TwFormatted title; /* between the scores; these two may be empty */
    TwFormatted story; /* under the first countdown */
} TwSeriesDef;

struct TwSeries {
    TwSeriesDef def;
    TwBattlePlayer *player; /* of the round that is shown */
    bool counted;           /* that round is among `rounds` */
    TwRound *rounds;
    uint32_t played;
    size_t capacity;
    uint32_t wins[TW_MAX_TANKS]; /* of each team */
};

/* As tw_battle_player_create, but tanks of the garage wear their colours. */
TwBattlePlayer *tw_round_create(TwContext *ctx, TwBattleDef def, const TwTeams *teams);

/* Goes to its first round, or raises an alarm. */
bool tw_show_series(TwContext *ctx, const TwSeriesDef *def);

/* Goes to a series of one battle, whose rematch has other starts; or raises an alarm. */
bool tw_show_battle(TwContext *ctx, TwBattleDef def, const TwTeams *teams, bool by_hand);
bool tw_show_replay(TwContext *ctx, const char *path);

/* Adds the shown round if it has just been decided, rates the player, tells the kind, and says
 * whether it did. */
bool tw_series_count(TwContext *ctx, TwSeries *series);

/* Replaces the shown round with the next, or with the first of a rematch; or raises an alarm. */
bool tw_series_go_on(TwContext *ctx, TwSeries *series);
bool tw_series_begin_again(TwContext *ctx, TwSeries *series);

bool tw_series_is_over(const TwSeries *series);

/* Of one that is over: a team, or TW_NOBODY. */
uint32_t tw_series_winner(const TwSeries *series);

static inline bool tw_series_has_rounds(const TwSeries *series) {
    return series->def.rounds != 1;
}

/* Such as ", 2 drawn", to follow a score; or "". */
TwFormatted tw_series_draws(const TwSeries *series);

/* Such as "3 – 1": the wins of team 0, the most of any other, and then any draws. */
TwFormatted tw_series_score(const TwSeries *series);

/* Such as "first to 5". */
TwFormatted tw_series_goal(const TwSeries *series);

/* The banner of the shown round, which has no kind before its end, and no buttons unless the series
 * is over. */
TwSeriesWords tw_series_words(const TwContext *ctx, const TwSeries *series);

void tw_series_destroy(TwSeries *series);

#endif
