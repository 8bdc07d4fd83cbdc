/* Why a bout was lost, from what was measured over its rounds. */
#ifndef TW_CAMPAIGN_DIAGNOSIS_H
#define TW_CAMPAIGN_DIAGNOSIS_H

#include "base/format.h"
#include "campaign/bout.h"

enum {
    TW_MAX_REASONS = 3
};

/* Sentences, the most telling first. */
typedef struct TwReasons {
    uint32_t count;
    TwFormatted items[TW_MAX_REASONS];
} TwReasons;

/* There is always one. The totals are of one round or more, by a player of that build. */
TwReasons tw_bout_reasons(const TwBout *bout, TwBuild build, const TwBoutTotals *totals);

#endif
