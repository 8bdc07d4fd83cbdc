/* Why a crew does what it does: all that its overlay shows. */
#ifndef TW_BOTS_CREW_DEBUG_H
#define TW_BOTS_CREW_DEBUG_H

#include "sim/battle_frame.h"

enum {
    TW_MAX_ROUTE = 32, /* points; a longer way is planned again from the last of them */
    TW_MAX_LAMPS = 8,
    TW_MAX_MODES = 8,
};

typedef struct TwRoute {
    uint32_t count;
    TwPoint points[TW_MAX_ROUTE];
} TwRoute;

/* One of a ring round the hull. */
typedef struct TwLamp {
    TwPoint direction;
    bool lit;
    float dimmed; /* 0 to 1 */
} TwLamp;

/* An arrow from the hull, along the arena's axes. Its length is shown beside its name. */
typedef struct TwNeedle {
    const char *name;
    TwPoint way;
    float unit; /* the length that would reach the lamps */
} TwNeedle;

/* What a script says of itself, in words and shapes. What it leaves at zero is not drawn. */
typedef struct TwScriptDebug {
    const char *modes[TW_MAX_MODES]; /* all that it may be doing, in a few words each */
    uint32_t mode_count, mode;
    const char *note;   /* a sentence or two; without one, its row in builtin.c describes it */
    const char *remark; /* follows that description */
    float view, range;  /* a fan: radians either side of the gun, and how far */
    TwRoute route;      /* a line from the tank */
    uint32_t target;    /* the enemy that it sees, or TW_NOBODY */
    bool aims;
    TwPoint aim; /* where it expects its shell to meet that one */
    uint32_t lamp_count;
    TwLamp lamps[TW_MAX_LAMPS];
    TwNeedle needle;
} TwScriptDebug;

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
    TwScriptDebug script;
    TwReflexDebug reflex;
} TwCrewDebug;

#endif
