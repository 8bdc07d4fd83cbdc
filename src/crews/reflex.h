/* The reflex vehicle's temperaments and its overlay. The kernel drives it, as it does a network. */
#ifndef TW_CREWS_REFLEX_H
#define TW_CREWS_REFLEX_H

#include "crews/insight.h"

/* The weights to the left motor; the right one has their mirror image. */
typedef struct TwTemperament {
    float rest; /* the speed of both motors when nothing is sensed */
    float walls[TW_RAYS];
    float weights[TW_STIMULI][2]; /* [kind][left sensor, right sensor] */
} TwTemperament;

/* "reflex", which hunts, "reflex-shy" or "reflex-flock", in any letter case; else NULL. */
const TwTemperament *tw_temperament_named(const char *name);

void tw_reflex_crew(TwCrew *crew, const TwTemperament *temperament);

/* `insight` already has its tank and its cues. */
TwReflexInsight tw_reflex_insight(const TwInsight *insight, TwSeat seat);

#endif
