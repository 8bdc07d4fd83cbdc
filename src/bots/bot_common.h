/* What the scripted crews have in common: their view of a battle, sight, steering, and getting out
 * of a jam. */
#ifndef TW_BOTS_BOT_COMMON_H
#define TW_BOTS_BOT_COMMON_H

#include "base/random.h"
#include "bots/planner.h"
#include "bots/tuning.h"
#include "bots/vec4.h"
#include "bots/waves.h"
#include "sim/arena/plane.h"
#include "sim/battle_world_types.h"

enum {
    TW_BUMPS_OF_A_JAM = 4,
};

/* Where the tanks are, packed for a search, and at most how far each has driven. */
typedef struct TwOdometry {
    TwVec4Points centres[TW_MAX_TANKS / 4];
    TwVec4Ints odometers[TW_MAX_TANKS / 4]; /* in 32nds of a unit */
} TwOdometry;

/* Call it at every step, before any crew looks. A duel needs none. */
void tw_odometry_update(TwOdometry *odometry, const TwBattleFrame *frame);

/* What the scripted crews of a team share. Start from {0}. */
typedef struct TwTeamState {
    bool in_use;       /* else it is still all zeros */
    uint32_t waypoint; /* the patrol point last given out */
    bool has_waypoint;
    uint32_t caller_count; /* who see an enemy in this step; read at every step, as is `seen` */
    bool seen[TW_MAX_PATROL_POINTS];
    uint8_t callers[TW_MAX_TANKS];
    TwPoint sightings[TW_MAX_TANKS]; /* by tank: where a caller's enemy is */
} TwTeamState;

/* One tank's situation, at the moment of deciding. To save copying, the frame's shells and counts
 * of shots are up to date only if a shell has just burst, or the crew says that it watches shells.
 */
typedef struct TwSituation {
    const TwBattleRules *rules;
    const TwNavmap *navmap;
    TwPlanner *planner;
    const TwBattleFrame *frame;
    const TwOdometry *odometry;
    const TwWaveField *ground;
    TwTeamState *team_state; /* of its team */
    uint32_t tank;
    const TwBattleTank *self;
    TwLaneView lane;
} TwSituation;

typedef struct TwSight {
    float cone;       /* the cosine of the angle either side of the gun, squared with its sign */
    float reach;      /* squared */
    bool by_distance; /* prefers the nearest, not the one nearest in angle */
    uint16_t suspects[TW_MAX_TANKS]; /* the edge that last hid each tank */
    /* A tank is no target until its odometer and the crew's own add up to this. */
    TwVec4Ints unseen_until[TW_MAX_TANKS / 4];
} TwSight;

TwSight tw_sight(float degrees, float range, bool by_distance);

/* Sight sets aside the tanks that are dead or in cover. This brings them back. */
void tw_sight_forget(TwSight *sight);

/* Above 0 for a place in view, and the more the better. Walls do not count. */
static inline float tw_sight_worth(const TwSight *sight, TwPoint gun, TwPoint way) {
    const float square = tw_dot(way, way);
    const float inside = tw_dot(gun, way) * fabsf(tw_dot(gun, way)) / square - sight->cone;
    const float within = sight->reach - square;
    if (!(within > 0.0f)) {
        return 0.0f;
    }
    return sight->by_distance && inside > 0.0f ? within : inside;
}

static inline bool tw_sight_see(const TwSight *sight, const TwSituation *situation, TwPoint place) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint gun = tw_lane_aim(&situation->lane, situation->tank);
    return tw_sight_worth(sight, gun, tw_way(here, place)) > 0.0f &&
           !tw_navmap_hides(situation->navmap, here, place);
}

uint32_t tw_sight_look_among_many(TwSight *sight, const TwSituation *situation, uint32_t last);

/* An enemy in view with no wall between the two centres, or TW_NOBODY. `last` is what it returned
 * the step before, and wins a tie. */
static inline uint32_t tw_sight_look(TwSight *sight, const TwSituation *situation, uint32_t last) {
    const TwBattleFrame *frame = situation->frame;
    if (frame->tank_count == 2) {
        const uint32_t tank = 1 - situation->tank;
        const TwBattleTank *other = &frame->tanks[tank];
        return other->team != situation->self->team && other->health > 0 &&
                       tw_sight_see(sight, situation, tw_centre(other->pose))
                   ? tank
                   : TW_NOBODY;
    }
    return tw_sight_look_among_many(sight, situation, last);
}

/* Sets the motors to make a clockwise turn: on the spot if it is large, else on the move. Masks
 * stand in for branches, as the turns of many lanes follow no pattern. */
static inline void tw_steer(TwOrders *orders, float turn) {
    const float pivot_above = 0.7f, gain = 2.5f;
    const TwVec4 turns = tw_vec4_of(turn), sizes = tw_vec4_sizes(turns);
    const TwVec4 outer =
        tw_vec4_pick(sizes > pivot_above, tw_vec4_of(-TW_MOTOR_MIN), tw_vec4_of(TW_MOTOR_MAX));
    const TwVec4 slowed = outer - gain * sizes;
    const TwVec4 inner = tw_vec4_pick(slowed < TW_MOTOR_MIN, tw_vec4_of(TW_MOTOR_MIN), slowed);
    const TwVec4 throttles = tw_vec4_pick((turns > 0.0f) ^ (TwVec4Ints){0, -1}, outer, inner);
    orders->left_motor = throttles[0];
    orders->right_motor = throttles[1];
}

typedef struct TwJam {
    uint32_t bumps;      /* rises while the tank is blocked, and falls while it is not */
    uint32_t steps_left; /* of a way out */
    float left_motor, right_motor;
} TwJam;

/* Picks a way out. */
void tw_jam_escape(TwJam *jam, const TwBody *body, TwRandom *random);

/* If the tank is jammed, or on its way out, overrules the motors and returns true. */
static inline bool tw_unjam(TwJam *jam, const TwBattleTank *self, TwRandom *random,
                            TwOrders *orders) {
    jam->bumps = self->collided ? jam->bumps + 2 : jam->bumps - (jam->bumps > 0);
    if (jam->bumps >= TW_BUMPS_OF_A_JAM) {
        tw_jam_escape(jam, &self->body, random);
    }
    if (jam->steps_left == 0) {
        return false;
    }
    jam->steps_left--;
    orders->left_motor = jam->left_motor;
    orders->right_motor = jam->right_motor;
    return true;
}

#endif
