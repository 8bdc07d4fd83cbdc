/* The first seconds of a new crowd: its founders at a pace that the eye can follow, then ever
 * faster through most of the learning, and then what that has brought. */
#ifndef TW_APP_SURVIVAL_OPENING_H
#define TW_APP_SURVIVAL_OPENING_H

#include "app/playback/playback.h"
#include "gfx/text.h"
#include "survival/crowd.h"

enum {
    TW_WATCHING_SPEED = 2 /* doublings */
};

typedef struct TwOpening {
    bool going_on;
    int speed;     /* that it last set */
    uint64_t ends; /* the step; 0 until that is known */
} TwOpening;

TwOpening tw_opening_begin(TwTransport *transport);

/* Sets the speed for this frame. The opening ends if the user has changed that. */
void tw_opening_pace(TwOpening *opening, TwTransport *transport, uint64_t steps);

/* Ends it, if it is going on, at the speed for watching. */
void tw_opening_cut(TwOpening *opening, TwTransport *transport);

/* What to tell the user now. It must be going on. */
void tw_opening_words(const TwCrowd *crowd, TwFormatted *headline, TwFormatted *line);

#endif
