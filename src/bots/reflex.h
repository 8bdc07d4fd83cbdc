/* The reflex vehicle's temperaments and its overlay. The kernel drives it, as it does a network. */
#ifndef TW_BOTS_REFLEX_H
#define TW_BOTS_REFLEX_H

#include "bots/crew_debug.h"

/* The weights to the left motor; the right one has their mirror image. */
typedef struct TwReflexPreset {
    float rest; /* the throttle of both motors when nothing is sensed */
    float walls[TW_RAYS];
    float weights[TW_STIMULI][2]; /* [kind][left sensor, right sensor] */
} TwReflexPreset;

/* The built-in vehicles. */
void tw_reflex_hunter(TwCrew *crew);
void tw_reflex_shy(TwCrew *crew);
void tw_reflex_flock(TwCrew *crew);
void tw_reflex_crew(TwCrew *crew, const TwReflexPreset *preset);

/* `debug` already has its tank. */
TwReflexDebug tw_reflex_debug(const TwCrewDebug *debug, TwCrewRef crew);

#endif
