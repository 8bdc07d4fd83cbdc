/* Leading a target. A veteran keeps three guesses at how its enemy will move, checks each against
 * what then happens, and aims by the one that has lately been best. */
#ifndef TW_BOTS_GUNNERY_H
#define TW_BOTS_GUNNERY_H

#include "bots/bot_common.h"

typedef enum TwGuess {
    TW_GUESS_ONWARD,  /* it goes on as it is going, round its present curve */
    TW_GUESS_AVERAGE, /* it drifts as it has for the last second or so */
    TW_GUESS_STILL,   /* it ends up where it is */
    TW_GUESSES,
} TwGuess;

/* Start from {0}. */
typedef struct TwGunnery {
    uint32_t target, step; /* last watched */
    TwPose pose;
    TwPoint velocity, drift;
    float turn;
    uint32_t due; /* the step at which a shot's guesses are judged; 0 if none is waiting */
    TwPoint guesses[TW_GUESSES];
    float errors[TW_GUESSES];
} TwGunnery;

/* Call at every step in which a target is seen. Returns where a shell fired now should meet it. */
TwPoint tw_gunnery_aim(TwGunnery *gunnery, const TwSituation *situation, uint32_t target);

#endif
