/* What the player won in the campaign and the gauntlets of earlier releases. Their bouts were other
 * ones, so it is shown, and counts for none of today's. */
#ifndef TW_APP_MODEL_EARLIER_CAMPAIGN_H
#define TW_APP_MODEL_EARLIER_CAMPAIGN_H

#include "app/model/data_folder.h"

enum {
    TW_EARLIER_BOUTS = 12
};

/* A bit for each bout that was won. */
typedef struct TwEarlierWins {
    uint32_t by_hand, by_tank;
} TwEarlierWins;

/* How many were won in a row, from the first on and either way. */
uint32_t tw_earlier_beaten(TwEarlierWins campaign);

/* What the gauntlet.ini in a run's folder is worth: a bout for each champion that was beaten, but
 * never the last bout. */
TwEarlierWins tw_earlier_of_gauntlet(const char *folder);

/* From campaign.ini in the data folder; until there is one, from the gauntlets of the user's own
 * runs. */
bool tw_earlier_load(TwEarlierWins *campaign, TwDataFolder *folders, TwError *error);

/* Adds `won` to the campaign and to the file, which another window may have added to. */
void tw_earlier_add(TwEarlierWins *campaign, TwEarlierWins won, TwDataFolder *folders);

#endif
