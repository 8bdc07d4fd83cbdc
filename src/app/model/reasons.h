/* Which senses most drive what a crew of networks does at one moment. */
#ifndef TW_APP_MODEL_REASONS_H
#define TW_APP_MODEL_REASONS_H

#include "base/format.h"
#include "sim/crew.h"
#include "sim/tank.h"

enum {
    TW_REASON_STEPS = 40 /* of a tank's past that count */
};

/* A sentence each. It plays the past through the networks again, once whole and once without each
 * input, and names the inputs without which the turn would shrink most. */
typedef struct TwReasons {
    TwFormatted turn, gun;
} TwReasons;

/* The past is oldest first, and has 1 to TW_REASON_STEPS steps. Its first step stands in for those
 * that it lacks. */
TwReasons tw_reasons(const TwCrew *crew, const TwTank *past, uint32_t count);

#endif
