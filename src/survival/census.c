#include "survival/census.h"

#include <stdlib.h>
#include <string.h>

uint64_t tw_census_period_steps(const TwCensus *census) {
    return (uint64_t)TW_FIRST_PERIOD_STEPS << census->period_merges;
}

uint32_t tw_census_milestone_count(const TwCensus *census) {
    return (uint32_t)(census->deaths >> census->milestone_merges) + 1;
}

static void add_to_period(TwPeriod *period, uint64_t deaths, TwLifeTotals totals,
                          uint64_t longest) {
    period->deaths += deaths;
    tw_life_totals_add(&period->totals, totals);
    period->longest = longest > period->longest ? longest : period->longest;
}

static void set_milestone(TwCensus *census) {
    if (census->deaths >> census->milestone_merges == TW_MAX_MILESTONES) {
        for (size_t i = 0; i < TW_MAX_MILESTONES / 2; i++) {
            census->milestones[i] = census->milestones[2 * i];
        }
        census->milestone_merges++;
    }
    const uint64_t index = census->deaths >> census->milestone_merges;
    if (index << census->milestone_merges == census->deaths) {
        census->milestones[index] = census->all;
    }
}

void tw_census_add_death(TwCensus *census, const TwLife *life) {
    census->deaths++;
    tw_life_totals_add(&census->all, life->totals);
    if (life->origin == TW_ORIGIN_FOUNDER) {
        census->dead_founders++;
        tw_life_totals_add(&census->founders, life->totals);
    }
    add_to_period(&census->periods[census->period_count], 1, life->totals, life->totals.steps);
    set_milestone(census);
}

static int compare_families(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

void tw_census_close_period(TwCensus *census, const uint64_t *families, uint32_t living) {
    TwPeriod *periods = census->periods;
    TwPeriod *closed = &periods[census->period_count++];
    closed->living = living;
    memcpy(closed->families, families, living * sizeof *families);
    qsort(closed->families, living, sizeof *families, compare_families);
    if (census->period_count == TW_MAX_PERIODS) {
        for (size_t i = 0; i < TW_MAX_PERIODS / 2; i++) {
            const TwPeriod earlier = periods[2 * i];
            periods[i] = periods[2 * i + 1];
            add_to_period(&periods[i], earlier.deaths, earlier.totals, earlier.longest);
        }
        census->period_count /= 2;
        census->period_merges++;
    }
    periods[census->period_count] = (TwPeriod){0};
}

TwLifeMeans tw_census_last_tenth(const TwCensus *census) {
    const uint64_t index = (census->deaths - (census->deaths + 9) / 10) >> census->milestone_merges;
    const TwLifeTotals before = census->milestones[index];
    const TwLifeTotals since = {census->all.steps - before.steps,
                                census->all.collisions - before.collisions,
                                census->all.distance - before.distance};
    return tw_life_means(since, census->deaths - (index << census->milestone_merges));
}
