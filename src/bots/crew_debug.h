/* Why a crew does what it does: all that its overlay shows. */
#ifndef TW_BOTS_CREW_DEBUG_H
#define TW_BOTS_CREW_DEBUG_H

#include "sim/battle_frame.h"

enum {
    TW_MAX_ROUTE = 32, /* points; a longer way is planned again from the last of them */
    TW_SCORPION_SENSORS = 8,
};

/* In order of priority. */
typedef enum TwVeteranRule {
    TW_VETERAN_FIRE,
    TW_VETERAN_AIM,
    TW_VETERAN_TURN_TO_HIT,
    TW_VETERAN_ASSIST,
    TW_VETERAN_PATROL,
} TwVeteranRule;

/* A few words, such as "drives to a team-mate". */
const char *tw_veteran_rule_name(TwVeteranRule rule);

typedef struct TwRoute {
    uint32_t count;
    TwPoint points[TW_MAX_ROUTE];
} TwRoute;

typedef struct TwVeteranDebug {
    TwVeteranRule rule;
    float view;      /* radians either side of the gun; it reaches as far as the walls */
    uint32_t target; /* the enemy that it sees, or TW_NOBODY */
    TwPoint aim;     /* where it expects its shell to meet that one */
    bool unjamming;  /* backing out of a jam */
    TwRoute route;   /* what is left of it */
} TwVeteranDebug;

typedef enum TwStimulus {
    TW_STIMULUS_ENEMY,
    TW_STIMULUS_MATE,
    TW_STIMULUS_SHELL,
    TW_STIMULI,
} TwStimulus;

/* Side 0 is left and side 1 right. */
typedef struct TwReflexDebug {
    TwPoint sensors[2];              /* in the arena; the three kinds of a side share a place */
    float activity[TW_STIMULI][2];   /* [kind][side] */
    float weights[2][TW_STIMULI][2]; /* [motor][kind][side]; above 0 excites */
    float motors[2];
    bool turning;
    TwPoint turning_centre; /* in the arena, if it is turning */
} TwReflexDebug;

typedef enum TwScorpionState {
    TW_SCORPION_WANDERING,
    TW_SCORPION_IDLE,
    TW_SCORPION_MOVING,
    TW_SCORPION_ATTACKING,
} TwScorpionState;

const char *tw_scorpion_state_name(TwScorpionState state);

typedef struct TwScorpionSensor {
    TwPoint place; /* in the arena */
    bool active;
    float score;
    float inhibition; /* 0 to 1 */
} TwScorpionSensor;

typedef struct TwScorpionDebug {
    TwScorpionState state;
    TwScorpionSensor sensors[TW_SCORPION_SENSORS];
    TwPoint estimate;  /* d, along the arena's axes; its length is the confidence. 0 if forgotten */
    float view, range; /* radians either side of the gun, and how far */
    uint32_t target;   /* or TW_NOBODY */
} TwScorpionDebug;

/* A point of its front is in shadow if tw_arena_hides(arena, origin, point). */
typedef struct TwWave {
    TwPoint origin;
    float radius;
    float reach;     /* the radius at which it has become too weak to feel, and ends */
    float intensity; /* at the front */
    uint32_t source; /* the tank that does not feel it, or TW_NOBODY */
} TwWave;

typedef struct TwCrewDebug {
    const TwBot *bot; /* NULL for networks */
    TwShape shape;    /* of networks; a reflex vehicle has the neurons TW_NEURONS_REFLEX */
    TwTank tank;      /* any crew's rays, and the neurons of networks; its shell is not used */
    TwVeteranDebug veteran; /* only the one of these three that fits is filled in */
    TwReflexDebug reflex;
    TwScorpionDebug scorpion;
} TwCrewDebug;

#endif
