/* The built-in networks that recipes evolved. */
#ifndef TW_BOTS_EVOLVED_H
#define TW_BOTS_EVOLVED_H

#include "sim/crew.h"

void tw_champion_networks(TwCrew *crew);
void tw_ace_networks(TwCrew *crew);

#endif
