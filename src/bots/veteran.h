/* The veteran: five behaviours, of which the first that applies suppresses the rest. */
#ifndef TW_BOTS_VETERAN_H
#define TW_BOTS_VETERAN_H

#include "bots/bot.h"
#include "bots/zone_play.h"

/* In order of priority. */
typedef enum TwVeteranRule {
    TW_VETERAN_FIRE,
    TW_VETERAN_AIM,
    TW_VETERAN_TURN_TO_HIT,
    TW_VETERAN_ASSIST,
    TW_VETERAN_PATROL,
} TwVeteranRule;

typedef struct TwVeteran {
    TwVeteranRule rule;
    uint32_t target; /* the enemy that it sees, or TW_NOBODY */
    TwPoint aim;     /* where it expects its shell to meet that one */
    bool closing_in; /* on that one, which is too far off for its gun */
    TwRandom random;
    TwPoint shot_from;    /* the direction of the last hit */
    uint32_t startled;    /* steps left in which to turn to it */
    TwPoint suspicion;    /* where an enemy last was */
    uint32_t suspicious;  /* steps left in which to watch that place */
    uint32_t answered_at; /* a step */
    uint32_t surveyed;    /* the patrol point that it last looked for */
    float sweep;          /* 1 or -1: which way the gun searches */
    TwSight sight;
    TwJourney journey;  /* of rules 4 and 5 */
    TwJourney approach; /* while it is closing in */
    TwZonePlay zone;
} TwVeteran;

#endif
