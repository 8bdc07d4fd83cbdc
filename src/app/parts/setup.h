/* Starting a set-up, and the presets that the quick games are. */
#ifndef TW_APP_PARTS_SETUP_H
#define TW_APP_PARTS_SETUP_H

#include "app/model/setup_file.h"
#include "app/parts/menus.h"

enum {
    TW_WINS_OF_A_MATCH = 5
};

typedef enum TwQuickMode {
    TW_ALONE,
    TW_VERSUS,
    TW_TOGETHER,
    TW_QUICK_MODES,
} TwQuickMode;

/* Three against three in the maze, and a quick game against the fair rival. */
void tw_setups_init(TwSetups *setups);

/* Gives the squads of a quick game the teams and the numbers of tanks of that mode. */
void tw_setup_preset(TwSetup *quick, TwQuickMode mode);

/* Its foe becomes the run's latest champion if it was the fair rival, and else the fair rival. */
void tw_setup_swap_rival(TwSetup *quick);

uint32_t tw_setup_tanks(const TwSetup *setup);
uint32_t tw_setup_teams(const TwSetup *setup);

/* Numbers the teams with none left out, so that a squad has the colour that it will fight in. */
void tw_setup_renumber_teams(TwSetup *setup);

/* Goes to a battle of it, or to a match if it has two people; or raises an alarm. */
bool tw_setup_start(TwContext *ctx, const TwSetup *setup);

/* The quick game for one, against the fair rival or else the run's latest champion. */
void tw_fight_own_tank(TwContext *ctx, int latest);

#endif
