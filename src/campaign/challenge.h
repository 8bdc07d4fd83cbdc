/* The endless challenges. Each is one of the campaign's later bouts, in a changed arena
 * and against foes that are a little tougher or quicker, as its seed decides. */
#ifndef TW_CAMPAIGN_CHALLENGE_H
#define TW_CAMPAIGN_CHALLENGE_H

#include <time.h>

#include "base/format.h"
#include "campaign/bout.h"

/* Free it. Its id is tw_challenge_name, and so is the name of its arena. */
TwBout *tw_challenge_make(uint64_t seed);

/* Such as "challenge-17". */
TwFormatted tw_challenge_name(uint64_t seed);

/* Takes such a name, or "daily". */
bool tw_challenge_parse(const char *name, uint64_t *seed);

/* The date in Greenwich as one number, such as 20270102. */
uint64_t tw_daily_seed(time_t now);

#endif
