/* The first seconds of a new crowd: its founders at a pace that the eye can follow, then ever
 * faster through most of the learning, and then what that has brought. */
#ifndef TW_APP_SURVIVAL_OPENING_H
#define TW_APP_SURVIVAL_OPENING_H

#include "app/survival/survival_session.h"

enum {
    TW_WATCHING_SPEED = 2 /* doublings */
};

void tw_opening_begin(TwApp *app);

/* Sets the speed for this frame. The opening ends if the user has changed that. */
void tw_opening_pace(TwApp *app);

/* Ends it, if it is going on, at the speed for watching. */
void tw_opening_cut(TwApp *app);

/* What to tell the user now. It must be going on. */
void tw_opening_words(const TwSurvivalSession *colony, TwPhrase *headline, TwPhrase *line);

#endif
