/* What the scripted crews have in common: their view of a battle, eyes, steering, and getting out
 * of a jam. */
#ifndef TW_BOTS_BOT_COMMON_H
#define TW_BOTS_BOT_COMMON_H

#include "base/random.h"
#include "bots/planner.h"
#include "bots/vec4.h"
#include "bots/waves.h"
#include "sim/battle_world_types.h"

/* Where the tanks are, packed for a search, and at most how far each has driven. */
typedef struct TwTracks {
    TwVec4Points centres[TW_MAX_TANKS / 4];
    TwVec4Ints odometers[TW_MAX_TANKS / 4]; /* in 32nds of a unit */
} TwTracks;

/* Call it at every step, before any crew looks. */
void tw_tracks_follow(TwTracks *tracks, const TwBattleFrame *frame);

/* What the scripted crews of a team share. Start from {0}. */
typedef struct TwRadio {
    bool in_use;       /* else it is still all zeros */
    uint32_t waypoint; /* the patrol point last given out */
    bool has_waypoint;
    bool seen[TW_MAX_PATROL_POINTS];
    /* Who sees an enemy in this step. */
    uint32_t caller_count;
    uint8_t callers[TW_MAX_TANKS];
    TwPoint sightings[TW_MAX_TANKS]; /* by tank: where a caller's enemy is */
} TwRadio;

/* One tank's situation, at the moment of deciding. To save copying, the frame's shells and counts
 * of shots are up to date only if a shell has just burst, or the crew says that it watches shells.
 */
typedef struct TwSituation {
    const TwBattleRules *rules;
    const TwNavmap *navmap;
    TwPlanner *planner;
    const TwBattleFrame *frame;
    const TwTracks *tracks;
    const TwGround *ground;
    TwRadio *radio; /* of its team */
    uint32_t tank;
    const TwBattleTank *self;
    TwLaneView lane;
} TwSituation;

typedef struct TwEyes {
    float cosine; /* of the angle either side of the gun */
    float range;
    bool by_distance;                /* prefers the nearest, not the one nearest in angle */
    uint16_t suspects[TW_MAX_TANKS]; /* the edge that last hid each tank */
    /* A tank is no target until its odometer and the crew's own add up to this. */
    TwVec4Ints unseen_until[TW_MAX_TANKS / 4];
} TwEyes;

TwEyes tw_eyes(float degrees, float range, bool by_distance);

bool tw_eyes_see(const TwEyes *eyes, const TwSituation *situation, TwPoint place);

/* An enemy in view with no wall between the two centres, or TW_NOBODY. `last` is what it returned
 * the step before. */
uint32_t tw_eyes_look(TwEyes *eyes, const TwSituation *situation, uint32_t last);

/* Sets the motors to make a clockwise turn: on the spot if it is large, else on the move. */
void tw_steer(TwOrders *orders, float turn);

typedef struct TwJam {
    uint32_t bumps;      /* rises while the tank is blocked, and falls while it is not */
    uint32_t steps_left; /* of a way out */
    float left_motor, right_motor;
} TwJam;

/* If the tank is jammed, or on its way out, overrules the motors and returns true. */
bool tw_unjam(TwJam *jam, const TwBattleTank *self, TwRandom *random, TwOrders *orders);

#endif
