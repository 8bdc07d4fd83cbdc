/* Putting a tank in the garage. */
#ifndef TW_APP_PARTS_KEEP_ACTION_H
#define TW_APP_PARTS_KEEP_ACTION_H

#include "app/screen/context.h"

/* Adds it unless tw_garage_find has it under `name`, and chooses it. NULL, with a notice, if that
 * fails. */
const TwKept *tw_keep_card(TwContext *ctx, const TwCard *card, const char *name);

/* Likewise the run's champion, whatever the garage calls it. */
const TwKept *tw_keep_latest(TwContext *ctx);

/* Keeps the latest, and goes to it. */
void tw_keep_tank(TwContext *ctx);

#define TW_KEEP_ACTION                                                                             \
    {                                                                                              \
        "keep", "K", "Keep it",                                                                    \
            "Puts your latest tank in the garage, as it is now. Training goes on.",                \
            .run = tw_keep_tank                                                                    \
    }

#endif
