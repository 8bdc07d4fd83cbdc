/* Who fights in the next battle, in which team, and where. */
#ifndef TW_APP_PLAY_SETUP_H
#define TW_APP_PLAY_SETUP_H

#include "app/model/setup_file.h"
#include "app/parts/menus.h"

/* Three against three in the maze, and a quick game against the veteran. */
void tw_setup_init(TwSetup *setup);

uint32_t tw_setup_tanks(const TwSetup *setup);
uint32_t tw_setup_teams(const TwSetup *setup);

/* Numbers the teams with none left out, so that a squad has the colour that it will fight in. */
void tw_setup_renumber_teams(TwSetup *setup);

/* Goes to a battle of it, or raises an alarm. */
bool tw_setup_start(TwContext *ctx, TwSetup *setup);

#endif
