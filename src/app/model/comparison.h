/* What became of a change: the tank after it against the tank just before it. */
#ifndef TW_APP_MODEL_COMPARISON_H
#define TW_APP_MODEL_COMPARISON_H

#include "app/model/job.h"
#include "evolve/state.h"

enum {
    TW_COMPARED_BATTLES = 400 /* at least, for each figure */
};

typedef struct TwComparison {
    uint32_t before, after;    /* the generations of the two; 0 if there is no result */
    uint32_t duels, won, lost; /* of the later against the earlier */
    uint32_t battles;          /* that each had against the partners of the later, in its arenas */
    uint32_t wins_before, wins_after;
} TwComparison;

typedef enum TwFinding {
    TW_FINDING_LEVEL,
    TW_FINDING_BETTER,
    TW_FINDING_WORSE,
    TW_FINDING_SPECIALIST, /* better against the partners, and worse in the duels */
    TW_FINDING_DUELLIST,   /* the other way round */
    TW_FINDINGS,
} TwFinding;

/* A difference counts if luck would give one so large less than once in twenty times. */
TwFinding tw_comparison_finding(const TwComparison *comparison);

/* Start from {0}. */
typedef struct TwComparer {
    TwComparison latest;
    TwJob *job;
    uint32_t asked; /* the job's earlier generation */
    double next_at; /* by tw_clock_now */
} TwComparer;

/* Whether the run has the same tank in both generations, so that there is nothing to compare. */
bool tw_is_same_tank(const TwEvolution *run, uint32_t before, uint32_t after);

/* Measures in the background, and again as `after` moves on to other champions. Returns the latest
 * result for `before`, or NULL. */
const TwComparison *tw_compare(TwComparer *comparer, const TwEvolution *run, uint32_t before,
                               uint32_t after, bool wait);
void tw_comparer_free(TwComparer *comparer);

#endif
