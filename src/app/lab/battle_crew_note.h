/* A crew that is bred for battles cannot show in a classic fight what it has learnt. */
#ifndef TW_APP_LAB_BATTLE_CREW_NOTE_H
#define TW_APP_LAB_BATTLE_CREW_NOTE_H

#include "app/screen/context.h"

/* For such a run: cuts a strip off the top that says so and offers a battle. Says if it did. */
bool tw_battle_crew_note(TwContext *ctx, TwBox *box);

#endif
