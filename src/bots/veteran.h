/* The veteran: five behaviours, of which the first that applies suppresses the rest. */
#ifndef TW_BOTS_VETERAN_H
#define TW_BOTS_VETERAN_H

#include "bots/bot_common.h"
#include "bots/gunnery.h"

/* What the veterans of a team share. Start from {0}. */
typedef struct TwRadio {
    uint32_t post; /* the waypoint last given out */
    bool has_post;
    bool seen[TW_MAX_PATROL_POINTS];
    /* Who sees an enemy in this step. */
    uint32_t caller_count;
    uint8_t callers[TW_MAX_TANKS];
} TwRadio;

typedef struct TwVeteran {
    TwVeteranDebug shown;
    TwRandom random;
    TwEyes eyes;
    TwGunnery gunnery;
    TwJam jam;
    uint32_t waited;     /* steps, for other tanks to get out of the way */
    TwPoint shot_from;   /* the direction of the last hit */
    uint32_t startled;   /* steps left in which to turn to it */
    TwPoint suspicion;   /* where an enemy last was */
    uint32_t suspicious; /* steps left in which to watch that place */
    TwPoint goal;
    bool has_goal;
    uint32_t setbacks; /* jams since the goal was set */
    uint32_t steps_on_leg;
    uint32_t planned_at, answered_at; /* steps */
    uint32_t surveyed;                /* the post that it last looked for */
    float sweep;                      /* 1 or -1: which way the gun searches */
} TwVeteran;

void tw_veteran_init(TwVeteran *veteran, const TwBattleRules *rules, uint64_t key);

/* All veterans look before any decides, so that each hears the others' calls. Empty the radio's
 * list of callers first. */
void tw_veteran_look(TwVeteran *veteran, const TwSituation *situation, TwRadio *radio);

/* `sightings` has, for each tank that calls, where its enemy is. */
TwOrders tw_veteran_decide(TwVeteran *veteran, const TwSituation *situation, TwRadio *radio,
                           const TwPoint *sightings);

#endif
