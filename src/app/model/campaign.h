/* The campaign: its bouts, and how far the player has got. */
#ifndef TW_APP_MODEL_CAMPAIGN_H
#define TW_APP_MODEL_CAMPAIGN_H

#include "app/model/data_folder.h"

enum {
    TW_BOUTS = 12,
    TW_MAX_BOUT_FOES = 3,
};

typedef struct TwBout {
    const char *title, *story;
    const char *arena;
    const char *foes[TW_MAX_BOUT_FOES]; /* built-in crews, and then NULL */
    const char *ally;                   /* or NULL */
    bool free_for_all;
    uint32_t hits, reload; /* 0 is the usual */
} TwBout;

extern const TwBout TW_CAMPAIGN[TW_BOUTS];

TwRuleSet tw_bout_rules(const TwBout *bout);

/* A bit for each bout that was won. */
typedef struct TwCampaign {
    uint32_t by_hand, by_tank;
} TwCampaign;

/* How many were won in a row, from the first on and either way. */
uint32_t tw_campaign_beaten(TwCampaign campaign);

/* What the gauntlet.ini in a run's folder is worth: a bout for each champion that was beaten, but
 * never the last bout. */
TwCampaign tw_campaign_of_gauntlet(const char *folder);

/* From campaign.ini in the data folder; until there is one, from the gauntlets of the user's own
 * runs. */
bool tw_campaign_load(TwCampaign *campaign, TwDataFolder *folders, TwError *error);

/* Adds `won` to the campaign and to the file, which another window may have added to. */
void tw_campaign_add(TwCampaign *campaign, TwCampaign won, TwDataFolder *folders);

#endif
