/* How every script plays the zone. It takes over the driving when the zone demands that, and leaves
 * the gun, and the fighting within the zone, to the script. */
#ifndef TW_BOTS_ZONE_PLAY_H
#define TW_BOTS_ZONE_PLAY_H

#include "bots/journey.h"

typedef enum TwZoneTask {
    TW_ZONE_TASK_NONE, /* the script drives */
    TW_ZONE_TASK_ENTER,
    TW_ZONE_TASK_HOLD,
    TW_ZONE_TASK_SEARCH, /* of the hill, for an enemy that keeps it from scoring */
} TwZoneTask;

/* What the script would like to drive for. */
typedef enum TwPursuit {
    TW_PURSUIT_NONE,
    TW_PURSUIT_FIGHT,
    TW_PURSUIT_CLOSE_IN, /* on an enemy that it cannot hit from here */
} TwPursuit;

/* Start from {0}. */
typedef struct TwZonePlay {
    TwZoneTask task;
    bool has_middle, entering;
    TwPoint middle;  /* the nearest place to the centre that the tank can drive to */
    TwPoint lookout; /* where a search goes next */
    uint32_t held;   /* as of the step before */
    uint32_t next_check, next_lookout, under_fire_until; /* steps */
    TwJourney journey;
} TwZonePlay;

/* Chooses the task. Call it at every step of a battle that has a zone. */
void tw_zone_play_choose(TwZonePlay *play, const TwSituation *situation, TwPursuit pursuit);

/* Sets the motors, for any task but none. */
void tw_zone_play_drive(TwZonePlay *play, const TwSituation *situation, TwRandom *random,
                        TwOrders *orders);

/* Whether a ring will leave the place alone for long enough to drive there and look round. */
bool tw_zone_allows_visit(const TwSituation *situation, TwPoint place);

/* Adds a mode for the zone, if there is one, to what the script shows. */
void tw_zone_play_debug(const TwZonePlay *play, const TwBattleRules *rules, TwScriptDebug *shown);

#endif
