/* What the pages of the Play tab share: the quick game, the teams and the battle. */
#ifndef TW_APP_PLAY_BATTLE_TAB_H
#define TW_APP_PLAY_BATTLE_TAB_H

#include "app/parts/series.h"
#include "app/parts/setup.h"
#include "app/screen/screen.h"

extern const TwScreen TW_BATTLE_SCREEN;

typedef struct TwBattleTab {
    TwViewport view;
    TwSeries *series;       /* NULL until there is a battle or a replay */
    TwBattlePlayer *player; /* its shown round */
    uint32_t shown;         /* battles and replays so far */
    bool awaits_run;        /* its first generation, to start the first battle */
    TwRole shown_network;
    TwSetups setups;
    TwSetups remembered; /* as they are in their file */
    TwPath setup_file;   /* empty if it is not to be written */

    TwQuickMode mode;

    uint64_t *recorded; /* a mark of each battle that is in the tanks' records */
    size_t recorded_count, recorded_capacity;

    bool scoreboard;    /* is open */
    bool lists_replays; /* the menu of them is to open */
    double starts_at;   /* after a countdown, by the interface's clock */
    double rested;      /* steps for which the result of a round has been shown */
    double fired_at;    /* when a player last fired, or there was last no result */
} TwBattleTab;

/* Whether the user has a tank in a series that is not over. */
bool tw_battle_is_being_played(const TwContext *ctx);

/* Adds a battle that has just been decided to its series, and to the records of its tanks unless
 * the very same battle was shown before. */
void tw_battle_record_outcome(TwContext *ctx);

/* The set-up of the last start, or else the usual one. */
void tw_battle_recall_setup(TwContext *ctx);

/* Saves it if it has changed. */
void tw_battle_remember_setup(TwContext *ctx);

/* Lines for tw_status_write. */
void tw_battle_status(const TwContext *ctx, TwBuffer *out);

/* Whether the scoreboard or the brain is open. The brain is closed while the user is in a tank. */
bool tw_battle_has_panels(const TwContext *ctx);
void tw_battle_panels(TwContext *ctx, TwBox box);

/* The countdown, the pause, the loss of the user's tank or the result, with the ways on. Returns
 * the button that was clicked, or NULL. */
const char *tw_battle_news(TwContext *ctx, TwBox room);

/* Does what a button of a banner stands for. */
void tw_battle_answer(TwContext *ctx, const char *button);

/* Begins the series again, or the replay. */
void tw_battle_restart(TwContext *ctx);

/* Keeps the keys that fire from the menus, until the series is over and they have been let go. */
void tw_battle_stand_down(TwContext *ctx);

#endif
