/* What the three pages of the Battle tab share: the field, the teams and the gauntlet. */
#ifndef TW_APP_BATTLE_BATTLE_TAB_H
#define TW_APP_BATTLE_BATTLE_TAB_H

#include "app/battle/setup.h"
#include "app/screen/screen.h"

extern const TwScreen TW_BATTLE_SCREEN;

typedef struct TwBattleTab {
    TwViewport view;
    TwBattlePlayer *player; /* NULL until there is a battle or a replay */
    uint32_t shown;         /* battles and replays so far */
    bool awaits_run;        /* its first generation, to start the first battle */
    TwRole shown_network;
    TwSetup setup;

    uint32_t run_number; /* that the next two are of */
    uint32_t beaten;     /* the latest generation that the user has beaten in the gauntlet */
    uint32_t challenged; /* the one that the shown battle is against, or 0 */
    double starts_at;    /* after a countdown, by the interface's clock */
} TwBattleTab;

/* The choice of page, cut from the left of a row. */
void tw_battle_pages(TwContext *ctx, TwBox *row);

/* Reads the record of the gauntlet if another run has taken over, and adds a win to it. */
void tw_gauntlet_update(TwContext *ctx);

/* Goes to a battle of the user against that generation's champion. */
void tw_gauntlet_challenge(TwContext *ctx, uint32_t generation);

/* Lines for tw_status_write. */
void tw_battle_status(const TwContext *ctx, TwBuffer *out);

/* Beside a battle: the user's post, the scoreboard, and what the chosen crew is thinking. */
void tw_battle_panels(TwContext *ctx, TwBattleTab *tab, TwBox box);

#endif
