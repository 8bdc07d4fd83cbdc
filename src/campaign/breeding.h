/* Breeding a run for a bout, and what that has cost. */
#ifndef TW_CAMPAIGN_BREEDING_H
#define TW_CAMPAIGN_BREEDING_H

#include "base/format.h"
#include "campaign/bout.h"
#include "evolve/state.h"
#include "run/amendment.h"

enum {
    TW_BOUT_MAX_CHANGES = 64
};

/* It points into itself and into the bout, so do not copy it. */
typedef struct TwBoutChanges {
    TwAmendment amendment; /* which has no name yet */
    const char *items[TW_BOUT_MAX_CHANGES];
    TwFormatted texts[TW_BOUT_MAX_CHANGES];
} TwBoutChanges;

/* Those that make every battle of a run a round of the bout. The build stays as it is. */
void tw_bout_changes(TwBoutChanges *changes, const TwBout *bout);
void tw_bout_add_change(TwBoutChanges *changes, const char *key, const char *value);
void tw_bout_add_solution(TwBoutChanges *changes, const TwBout *bout);

/* Of a run that has a foe team now: the latest with none, or else the first. */
uint32_t tw_generation_before_bouts(const TwRecipe *recipe);

/* The tank-steps of all of the run's generations against the bout's foes in its arena. One
 * that crossed the budget or a star's threshold does not count beyond it, until another follows. */
uint64_t tw_bout_spent(const TwBout *bout, const TwEvolution *evolution);

/* The tank-steps to the next of those thresholds or the budget's end, or 0 if that is past. */
uint64_t tw_bout_until_stop(const TwBout *bout, const TwEvolution *evolution);

#endif
