/* The networks that the warrior recipe evolved. */
#ifndef TW_BOTS_CHAMPION_H
#define TW_BOTS_CHAMPION_H

#include "sim/crew.h"

void tw_champion_networks(TwCrew *crew);

#endif
