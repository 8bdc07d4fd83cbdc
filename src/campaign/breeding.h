/* Breeding a run for a bout, and what that has cost. */
#ifndef TW_CAMPAIGN_BREEDING_H
#define TW_CAMPAIGN_BREEDING_H

#include "base/format.h"
#include "campaign/bout.h"
#include "run/run.h"

enum {
    TW_BOUT_MAX_CHANGES = 64
};

/* "key=value" each. It points into itself, so do not copy it. */
typedef struct TwBoutChanges {
    size_t count;
    const char *items[TW_BOUT_MAX_CHANGES];
    TwFormatted texts[TW_BOUT_MAX_CHANGES];
} TwBoutChanges;

/* Those that make every battle of a run a round of the bout. The build stays as it is, unless the
 * recorded solution is wanted too. The run must be given the bout's supplies first. */
void tw_bout_changes(TwBoutChanges *changes, const TwBout *bout, bool with_solution);
TwSupplies tw_bout_supplies(const TwBout *bout);

/* Whether they train against the bout's foes in its arena. */
bool tw_bout_is_bred_by(const TwBout *bout, const TwSettings *settings);

/* The tank-steps of all of the run's generations that did. A generation that began within the
 * budget does not count beyond it. */
uint64_t tw_bout_spent(const TwBout *bout, const TwEvolution *evolution);

#endif
