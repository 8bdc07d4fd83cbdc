/* The round robin of a study: on each seed, the last champion of each variant meets that of each
 * other, and the foes. Points are a share of the battles, with a draw as half. */
#ifndef TW_STUDY_ROUND_ROBIN_H
#define TW_STUDY_ROUND_ROBIN_H

#include "study/interval.h"
#include "study/study.h"

/* Each spread is over the seeds. */
typedef struct TwRobinStanding {
    TwSpread share;             /* the mean of its points against the other variants */
    TwSpread hit_range, banked; /* in those battles; a seed with no hit has neither */
    TwSpread foe_wins[TW_STUDY_MAX_FOES];
    uint32_t worst;                         /* the variant against which it has the fewest points */
    TwSpread points[TW_STUDY_MAX_VARIANTS]; /* empty against itself */
} TwRobinStanding;

typedef struct TwFactorShares {
    TwSpread levels[TW_STUDY_MAX_VARIANTS]; /* the mean share of the variants that have each */
} TwFactorShares;

typedef struct TwRoundRobin {
    const TwStudy *study;
    TwRobinStanding *standings; /* one for each variant */
    TwFactorShares *factors;    /* one for each factor */
    /* Of all the battles between variants. */
    double median_seconds, mean_seconds;
    double by_destruction; /* the share that ended so */
} TwRoundRobin;

/* The study must ask for one, and outlive it. Free it whatever the outcome. The watcher is told of
 * the runs seed by seed, and they are numbered in that order. */
bool tw_round_robin_play(TwRoundRobin *robin, const TwStudy *study, const char *folder,
                         TwEngine *engine, TwStudyWatcher watcher, TwError *error);
void tw_round_robin_free(TwRoundRobin *robin);

/* Appends a few sentences on what was played, and how long the battles took. */
void tw_round_robin_describe(TwBuffer *out, const TwRoundRobin *robin);

#endif
