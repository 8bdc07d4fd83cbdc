#include "bots/scorpion.h"

#include "bots/bot.h"
#include "bots/reach.h"
#include "bots/zone_play.h"
#include "sim/arena/plane.h"

#define RING_RADIUS TW_HULL_RADIUS
#define STRIKING_DISTANCE 18.0f

enum {
    SENSORS = 8,
    ALL_SENSORS = (1 << SENSORS) - 1
};

/* Clockwise from the heading, in degrees. */
static const float SENSOR_ANGLES[SENSORS] = {18, 54, 90, 140, -140, -90, -54, -18};

typedef struct Sensors {
    uint64_t active; /* a bit each */
    TwVec4 scores[SENSORS / 4], inhibitions[SENSORS / 4];
} Sensors;

typedef struct Scorpion {
    TwSight sight;
    TwScorpionState state;
    uint32_t target;  /* or TW_NOBODY */
    TwPoint estimate; /* d, along the arena's axes; its length is the confidence. 0 if forgotten */
    Sensors sensors;
    TwRandom random;
    TwJam jam;
    uint32_t listened;              /* steps since the first sensor became active */
    uint32_t in_state;              /* steps */
    float veer;                     /* of its wandering */
    uint16_t shadows[TW_MAX_TANKS]; /* the edge that last stopped a wave of each tank */
    TwZonePlay zone;
} Scorpion;

static void start(void *state, const TwBattleRules *rules, uint64_t key) {
    Scorpion *scorpion = state;
    *scorpion = (Scorpion){.target = TW_NOBODY,
                           .random = {key},
                           .sight = tw_sight(rules->tuning[TW_SCORPION_VIEW].number,
                                             rules->tuning[TW_SCORPION_RANGE].number, true)};
    for (uint32_t tank = 0; tank < TW_MAX_TANKS; tank++) {
        scorpion->shadows[tank] = TW_NO_EDGE;
    }
}

/* A point for each sensor. */
typedef struct Ring {
    float x[SENSORS], y[SENSORS];
} Ring;

static inline Ring ring_round(TwPoint centre, float heading) {
    float angles[SENSORS];
    for (uint32_t i = 0; i < SENSORS; i++) {
        angles[i] = heading + SENSOR_ANGLES[i] * TW_DEGREE;
    }
    Ring ring;
    tw_directions(angles, ring.x, ring.y, SENSORS);
    for (uint32_t i = 0; i < SENSORS; i++) {
        ring.x[i] = centre.x + ring.x[i] * RING_RADIUS;
        ring.y[i] = centre.y + ring.y[i] * RING_RADIUS;
    }
    return ring;
}

static void notice_newcomer(void *state) {
    Scorpion *scorpion = state;
    tw_sight_forget(&scorpion->sight);
}

static void debug(const void *state, const TwBattleRules *rules, TwPose pose,
                  TwScriptDebug *shown) {
    const Scorpion *scorpion = state;
    const Sensors *sensors = &scorpion->sensors;
    *shown = (TwScriptDebug){.modes = {"wandering", "idle", "moving", "target in sight"},
                             .mode_count = TW_SCORPION_ATTACKING + 1,
                             .mode = scorpion->state,
                             .note = "A sensor is yellow when active, and violet as it is "
                                     "inhibited. The needle is the estimate.",
                             .view = rules->tuning[TW_SCORPION_VIEW].number * TW_DEGREE,
                             .range = rules->tuning[TW_SCORPION_RANGE].number,
                             .target = scorpion->target,
                             .lamp_count = SENSORS,
                             .needle = {"confidence", scorpion->estimate, 60}};
    for (uint32_t i = 0; i < SENSORS; i++) {
        shown->lamps[i] = (TwLamp){tw_direction(pose.heading + SENSOR_ANGLES[i] * TW_DEGREE),
                                   sensors->active >> i & 1, sensors->inhibitions[i / 4][i % 4]};
    }
    tw_zone_play_debug(&scorpion->zone, rules, shown);
}

/* One bit for each sensor that is at the front of a wave, and not behind the edge `shadow`. */
static uint64_t sensors_reached(const Ring *ring, const TwWave *wave, float margin,
                                const TwNavmap *navmap, uint16_t shadow) {
    uint64_t sensors = 0;
#pragma GCC unroll 2
    for (size_t four = 0; four < SENSORS / 4; four++) {
        const TwVec4Points places = {tw_vec4_at(ring->x + 4 * four),
                                     tw_vec4_at(ring->y + 4 * four)};
        const TwVec4 apart = tw_vec4_roots(tw_vec4_squares(tw_vec4_ways(wave->origin, places)));
        TwVec4Ints reached = tw_vec4_sizes(apart - wave->radius) <= margin;
        if (shadow != TW_NO_EDGE) {
            reached &= ~tw_vec4_cross((TwVec4Edges){tw_vec4_of_point(wave->origin), places},
                                      tw_vec4_of_edge(tw_navmap_inner_edge(navmap, shadow)));
        }
        sensors |= tw_vec4_bits(reached) << 4 * four;
    }
    return sensors;
}

/* A sensor that reaches through a wall beside the hull feels nothing from beyond it. */
static void feel_waves(Scorpion *scorpion, const TwSituation *situation) {
    const TwWaveField *ground = situation->ground;
    const TwPoint here = tw_centre(situation->self->pose);
    uint64_t *active = &scorpion->sensors.active;
    uint16_t passing[TW_MAX_PASSING];
    const uint32_t count =
        *active == ALL_SENSORS
            ? 0
            : tw_waves_passing(ground, situation->tank, here, situation->self->body.speed, passing);
    if (count == 0) {
        return;
    }
    const Ring ring = ring_round(here, situation->self->pose.heading);
    const float margin = tw_waves_margin(ground, situation->self->body.speed);
    float felt[SENSORS] = {0};
    for (uint32_t w = 0; w < count && *active != ALL_SENSORS; w++) {
        const TwWave wave = tw_waves_at(ground, passing[w]);
        uint16_t *shadow = &scorpion->shadows[wave.source % TW_MAX_TANKS];
        uint64_t bits =
            ~*active & sensors_reached(&ring, &wave, margin, situation->navmap, *shadow);
        for (; bits != 0; bits &= bits - 1) {
            const int i = __builtin_ctzll(bits);
            const TwPoint place = {ring.x[i], ring.y[i]};
            if (!tw_navmap_hides_behind(situation->navmap, wave.origin, place, shadow) &&
                !tw_navmap_hides(situation->navmap, here, place)) {
                felt[i] += wave.intensity;
                *active |= (uint64_t)(felt[i] > ground->rules.threshold) << i;
            }
        }
    }
}

/* Each active sensor scores, and inhibits the three opposite. Those three take their turns in the
 * order of their numbers, which fixes the rounding. */
static void compete(Sensors *sensors) {
    const TwVec4Ints active = (TwVec4Ints){0} + (int32_t)sensors->active;
    TwVec4 pushes[2];
    for (int half = 0; half < 2; half++) {
        const TwVec4 gains = 2.0f * (1.0f - sensors->inhibitions[half]);
        const TwVec4Ints bits = (TwVec4Ints){1, 2, 4, 8} << 4 * half;
        sensors->scores[half] += (TwVec4)((TwVec4Ints)gains & ((active & bits) != 0));
        pushes[half] = 0.01f * sensors->scores[half];
    }
    const TwVec4 low = pushes[0], high = pushes[1];
    sensors->inhibitions[0] =
        tw_vec4_capped(sensors->inhibitions[0] + (TwVec4){low[3], high[0], high[1], low[0]} +
                           (TwVec4){high[0], high[1], high[2], high[2]} +
                           (TwVec4){high[1], high[2], high[3], high[3]},
                       1.0f);
    sensors->inhibitions[1] = tw_vec4_capped(
        sensors->inhibitions[1] + (TwVec4){low[0], low[0], low[1], low[2]} +
            (TwVec4){low[1], low[1], low[2], low[3]} + (TwVec4){high[3], low[2], low[3], high[0]},
        1.0f);
}

static TwPoint estimate_of(const Sensors *sensors, float heading) {
    const Ring offsets = ring_round((TwPoint){0, 0}, heading);
    TwPoint estimate = {0, 0};
    for (uint32_t i = 0; i < SENSORS; i++) {
        estimate = tw_along(estimate, (TwPoint){offsets.x[i], offsets.y[i]},
                            sensors->scores[i / 4][i % 4]);
    }
    return estimate;
}

/* Returns whether any sensor was active. */
static bool listen_to_ground(Scorpion *scorpion, const TwSituation *situation) {
    feel_waves(scorpion, situation);
    if (scorpion->sensors.active == 0) {
        return false;
    }
    compete(&scorpion->sensors);
    if (++scorpion->listened >= situation->rules->tuning[TW_SCORPION_LISTEN].count) {
        if (scorpion->state == TW_SCORPION_IDLE) {
            scorpion->estimate = estimate_of(&scorpion->sensors, situation->self->pose.heading);
        }
        scorpion->sensors = (Sensors){0};
        scorpion->listened = 0;
    }
    return true;
}

static void enter(Scorpion *scorpion, TwScorpionState state) {
    scorpion->state = state;
    scorpion->in_state = 0;
    if (state != TW_SCORPION_MOVING) {
        scorpion->estimate = (TwPoint){0, 0};
    }
}

static void change_state(Scorpion *scorpion, const TwSituation *situation, bool stirred) {
    const TwTuned *tuning = situation->rules->tuning;
    const TwScorpionState state = scorpion->state;
    scorpion->in_state++;
    if (scorpion->target != TW_NOBODY) {
        enter(scorpion, TW_SCORPION_ATTACKING);
    } else if (state == TW_SCORPION_ATTACKING || (state == TW_SCORPION_WANDERING && stirred) ||
               (state == TW_SCORPION_MOVING &&
                scorpion->in_state >= tuning[TW_SCORPION_STALK].count)) {
        enter(scorpion, TW_SCORPION_IDLE);
    } else if (state == TW_SCORPION_IDLE &&
               tw_length(scorpion->estimate) >= tuning[TW_SCORPION_CONFIDENCE].number) {
        enter(scorpion, TW_SCORPION_MOVING);
    } else if (state == TW_SCORPION_IDLE &&
               scorpion->in_state >= tuning[TW_SCORPION_PATIENCE].count) {
        enter(scorpion, TW_SCORPION_WANDERING);
    }
}

/* Straight on with a slow, random veer, and away from whichever side is nearer to something. */
static void roam(Scorpion *scorpion, const TwSituation *situation, TwOrders *orders) {
    float proximity[TW_RAYS];
    tw_lane_proximity(&situation->lane, situation->tank, proximity);
    const float left = proximity[1] + proximity[2];
    const float right = proximity[3] + proximity[4];
    scorpion->veer = 0.98f * scorpion->veer + tw_random_uniform(&scorpion->random, -0.005f, 0.005f);
    if (proximity[2] > 0.55f || proximity[3] > 0.55f) {
        /* It keeps to the way it began to turn, or it would dither in a corner. */
        scorpion->veer = scorpion->veer > 0.0f ? 0.05f : -0.05f;
        tw_steer(orders, scorpion->veer > 0.0f ? 1.0f : -1.0f);
    } else {
        scorpion->veer += 0.002f * (left - right);
        tw_steer(orders, scorpion->veer + 0.15f * (left - right));
    }
}

static inline void stalk(const TwSituation *situation, TwPoint way, TwOrders *orders) {
    const TwPose *pose = &situation->self->pose;
    const bool aimless = way.x == 0.0f && way.y == 0.0f;
    const float angle = tw_angle_of(way);
    const float turn = aimless ? 0.0f : tw_turn_between(pose->heading, angle);
    /* A fast hull would turn past the usual tolerance in one step. */
    const bool facing = fabsf(turn) <= situation->rules->tuning[TW_SCORPION_TOLERANCE].number *
                                           tw_bounded(situation->self->body.speed, 1.0f, INFINITY);
    static const float THROTTLES[] = {TW_MOTOR_MIN, TW_MOTOR_MAX};
    orders->left_motor = THROTTLES[facing | (turn > 0.0f)];
    orders->right_motor = THROTTLES[facing | (turn < 0.0f)];
    orders->turret_rate = aimless ? 0.0f : tw_turn_between(pose->turret, angle);
}

static TwOrders act(Scorpion *scorpion, const TwSituation *situation) {
    const TwPose *pose = &situation->self->pose;
    TwOrders orders = {0};
    if (scorpion->state == TW_SCORPION_IDLE || scorpion->state == TW_SCORPION_WANDERING) {
        orders.turret_rate =
            tw_turn_between(pose->turret, tw_lane_course(&situation->lane, situation->tank));
    }
    if (scorpion->state == TW_SCORPION_IDLE) {
        return orders;
    }
    if (scorpion->state == TW_SCORPION_WANDERING) {
        roam(scorpion, situation, &orders);
    } else if (scorpion->state == TW_SCORPION_MOVING) {
        stalk(situation, scorpion->estimate, &orders);
    } else {
        const TwPose prey = situation->frame->tanks[scorpion->target].pose;
        const TwPoint way = tw_way(tw_centre(*pose), tw_centre(prey));
        stalk(situation, way, &orders);
        orders.fire = fabsf(orders.turret_rate) < TW_TURRET_TOP_RATE &&
                      tw_is_worth_a_shot(situation, scorpion->target, tw_centre(prey));
        if (tw_length(way) < tw_held_within_reach(&situation->self->body, STRIKING_DISTANCE)) {
            orders.left_motor = orders.right_motor = 0.0f;
        }
    }
    tw_unjam(&scorpion->jam, situation->self, &scorpion->random, &orders);
    return orders;
}

static TwPursuit pursuit_of(const Scorpion *scorpion, const TwSituation *situation) {
    if (scorpion->target == TW_NOBODY) {
        return TW_PURSUIT_NONE;
    }
    const TwPoint prey = tw_centre(situation->frame->tanks[scorpion->target].pose);
    return tw_is_within_reach(situation->self, prey) ? TW_PURSUIT_FIGHT : TW_PURSUIT_CLOSE_IN;
}

/* While the zone decides where it goes, its gun points where a wave came from, or else searches. */
static void play_zone(Scorpion *scorpion, const TwSituation *situation, TwOrders *orders) {
    tw_zone_play_choose(&scorpion->zone, situation, pursuit_of(scorpion, situation));
    if (scorpion->zone.task == TW_ZONE_TASK_NONE) {
        return;
    }
    tw_zone_play_drive(&scorpion->zone, situation, &scorpion->random, orders);
    if (scorpion->state == TW_SCORPION_IDLE || scorpion->state == TW_SCORPION_WANDERING) {
        orders->turret_rate = TW_TURRET_TOP_RATE;
    }
}

static TwOrders decide(void *state, const TwSituation *situation) {
    Scorpion *scorpion = state;
    const bool stirred = listen_to_ground(scorpion, situation);
    scorpion->target = tw_sight_look(&scorpion->sight, situation, scorpion->target);
    change_state(scorpion, situation, stirred);
    TwOrders orders = act(scorpion, situation);
    if (situation->frame->zone.kind != TW_ZONE_NONE) {
        play_zone(scorpion, situation, &orders);
    }
    return orders;
}

const TwBot TW_BOT_SCORPION = {.name = "scorpion",
                               .stored_id = 2,
                               .state_size = sizeof(Scorpion),
                               .feels_waves = true,
                               .reads_proximity = true,
                               .start = start,
                               .decide = decide,
                               .notice_newcomer = notice_newcomer,
                               .debug = debug};
