/* What a crowd remembers of its past, in a room that does not grow with it. Guests do not count. */
#ifndef TW_SURVIVAL_CENSUS_H
#define TW_SURVIVAL_CENSUS_H

#include "sim/rules.h"
#include "survival/life.h"

enum {
    TW_MAX_PERIODS = 256,
    TW_FIRST_PERIOD_STEPS = 50,
    TW_MAX_MILESTONES = 32768,
};

/* A stretch of time. */
typedef struct TwPeriod {
    uint64_t deaths;
    TwLifeTotals totals;             /* of those who died in it, over their whole lives */
    uint64_t longest;                /* of those lives */
    uint32_t living;                 /* at its end */
    uint64_t families[TW_MAX_TANKS]; /* of each of the living, rising */
} TwPeriod;

/* Start from {0}. */
typedef struct TwCensus {
    uint64_t deaths;
    TwLifeTotals all; /* of the dead */
    uint64_t dead_founders;
    TwLifeTotals founders;
    /* Period i ends at step (i + 1) * tw_census_period_steps. When they run out, they are merged
     * in pairs. The one after the last is under way, and has no families yet. */
    uint32_t period_count, period_merges;
    TwPeriod periods[TW_MAX_PERIODS + 1];
    /* Milestone i is `all` as it was after i << milestone_merges deaths. */
    uint32_t milestone_merges;
    TwLifeTotals milestones[TW_MAX_MILESTONES];
} TwCensus;

uint64_t tw_census_period_steps(const TwCensus *census);
uint32_t tw_census_milestone_count(const TwCensus *census);

void tw_census_add_death(TwCensus *census, const TwLife *life);

/* Ends the period that is under way. */
void tw_census_close_period(TwCensus *census, const uint64_t *families, uint32_t living);

/* Of the last tenth of the deaths, rounded up. Past TW_MAX_MILESTONES deaths the tenth reaches back
 * to a milestone, and so is up to 0.07% longer. */
TwLifeMeans tw_census_last_tenth(const TwCensus *census);

#endif
