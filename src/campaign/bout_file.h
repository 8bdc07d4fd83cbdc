/* Bout files, and the campaign's own, which are those of assets/bouts. A bout stands alone: reading
 * one opens no other file. */
#ifndef TW_CAMPAIGN_BOUT_FILE_H
#define TW_CAMPAIGN_BOUT_FILE_H

#include "base/asset.h"
#include "campaign/bout.h"

enum {
    TW_BOUT_MAX_BYTES = 256 << 10
};

extern const TwAssetList TW_BUILTIN_BOUTS; /* in the order of the campaign */

/* All return NULL or a bout to free. `name` is for errors. */
TwBout *tw_bout_decode(const char *name, const void *bytes, size_t size, TwError *error);

/* Counted from 0. It cannot fail. */
TwBout *tw_bout_builtin(size_t index);

/* By its number, or its file's name with or without that number; else NULL. */
TwBout *tw_bout_of_campaign(const char *name);

#endif
