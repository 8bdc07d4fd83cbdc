/* The scorpion: it finds its prey by the order in which a wave reaches its eight sensors. */
#include "bots/bot.h"
#include "sim/arena/plane.h"

#define RING_RADIUS TW_HULL_RADIUS
#define STRIKING_DISTANCE 18.0f

/* Clockwise from the heading, in degrees. */
static const float SENSOR_ANGLES[TW_SCORPION_SENSORS] = {18, 54, 90, 140, -140, -90, -54, -18};

const char *tw_scorpion_state_name(TwScorpionState state) {
    static const char *const NAMES[] = {"wandering", "idle", "moving", "target in sight"};
    return NAMES[state];
}

typedef struct Scorpion {
    TwEyes eyes;
    TwScorpionDebug shown; /* the places of its sensors are not kept up to date */
    TwRandom random;
    TwJam jam;
    uint32_t listened;              /* steps since the first sensor became active */
    uint32_t in_state;              /* steps */
    float veer;                     /* of its wandering */
    uint16_t shadows[TW_MAX_TANKS]; /* the edge that last stopped a wave of each tank */
} Scorpion;

static void start(void *state, const TwBattleRules *rules, uint64_t key) {
    Scorpion *scorpion = state;
    const TwScorpionRules *own = &rules->scorpion;
    *scorpion = (Scorpion){
        .shown = {.view = own->view * TW_DEGREE, .range = own->range, .target = TW_NOBODY},
        .random = {key},
        .eyes = tw_eyes(own->view, own->range, true)};
    for (uint32_t tank = 0; tank < TW_MAX_TANKS; tank++) {
        scorpion->shadows[tank] = TW_NO_EDGE;
    }
}

static TwPoint sensor_offset(const TwPose *pose, uint32_t sensor) {
    return tw_along((TwPoint){0, 0},
                    tw_direction(pose->heading + SENSOR_ANGLES[sensor] * TW_DEGREE), RING_RADIUS);
}

static TwScorpionDebug with_sensors_placed(const Scorpion *scorpion, const TwPose *pose) {
    TwScorpionDebug insight = scorpion->shown;
    for (uint32_t i = 0; i < TW_SCORPION_SENSORS; i++) {
        insight.sensors[i].place = tw_along(tw_centre(*pose), sensor_offset(pose, i), 1.0f);
    }
    return insight;
}

static void debug(const void *state, TwCrewDebug *shown) {
    shown->scorpion = with_sensors_placed(state, &shown->tank.pose);
}

/* One bit for each sensor that is at the front of a wave, and not behind the edge `shadow`. */
static uint64_t sensors_reached(const TwVec4Points *ring, const TwWave *wave, float margin,
                                const TwNavmap *navmap, uint16_t shadow) {
    const TwEdge edge = shadow == TW_NO_EDGE ? (TwEdge){0} : navmap->edges[shadow];
    uint64_t sensors = 0;
#pragma GCC unroll 2
    for (uint32_t four = 0; four < TW_SCORPION_SENSORS / 4; four++) {
        const TwVec4 apart = tw_vec4_roots(tw_vec4_squares(tw_vec4_ways(wave->origin, ring[four])));
        sensors |= tw_vec4_bits((tw_vec4_sizes(apart - wave->radius) <= margin) &
                                ~tw_vec4_cross(wave->origin, ring[four], edge))
                   << 4 * four;
    }
    return sensors;
}

/* A sensor that reaches through a wall beside the hull feels nothing from beyond it. */
static void feel_waves(Scorpion *scorpion, const TwSituation *situation, const TwGround *ground) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPassing *passing = &ground->passing[situation->tank];
    if (passing->count == 0) {
        return;
    }
    scorpion->shown = with_sensors_placed(scorpion, &situation->self->pose);
    TwScorpionSensor *sensors = scorpion->shown.sensors;
    TwVec4Points ring[TW_SCORPION_SENSORS / 4] = {0};
    uint64_t quiet = 0;
    for (uint32_t i = 0; i < TW_SCORPION_SENSORS; i++) {
        tw_vec4_put(ring, i, sensors[i].place);
        quiet |= (uint64_t)!sensors[i].active << i;
    }
    const float margin = tw_ground_margin(ground);
    float felt[TW_SCORPION_SENSORS] = {0};
    for (uint32_t w = 0; w < passing->count && quiet != 0; w++) {
        const TwWave *wave = &ground->waves[passing->waves[w]];
        uint16_t *shadow = &scorpion->shadows[wave->source % TW_MAX_TANKS];
        uint64_t bits = quiet & sensors_reached(ring, wave, margin, situation->navmap, *shadow);
        for (; bits != 0; bits &= bits - 1) {
            const int i = __builtin_ctzll(bits);
            if (!tw_navmap_hides(situation->navmap, wave->origin, sensors[i].place, shadow) &&
                !tw_navmap_hides(situation->navmap, here, sensors[i].place,
                                 &(uint16_t){TW_NO_EDGE})) {
                felt[i] += wave->intensity;
                sensors[i].active = felt[i] > ground->rules.threshold;
                quiet &= ~((uint64_t)sensors[i].active << i);
            }
        }
    }
}

/* Each active sensor scores, and inhibits the three opposite. Returns whether any is active. */
static bool compete(TwScorpionSensor *sensors) {
    bool any_active = false;
    for (TwScorpionSensor *sensor = sensors; sensor < sensors + TW_SCORPION_SENSORS; sensor++) {
        sensor->score += sensor->active ? 2.0f * (1.0f - sensor->inhibition) : 0.0f;
        any_active = any_active || sensor->active;
    }
    for (uint32_t i = 0; any_active && i < TW_SCORPION_SENSORS; i++) {
        for (uint32_t across = 3; across <= 5; across++) {
            float *inhibition = &sensors[(i + across) % TW_SCORPION_SENSORS].inhibition;
            *inhibition = tw_bounded(*inhibition + 0.01f * sensors[i].score, 0.0f, 1.0f);
        }
    }
    return any_active;
}

/* Also resets the sensors. */
static TwPoint take_estimate(Scorpion *scorpion, const TwPose *pose) {
    TwPoint estimate = {0, 0};
    for (uint32_t i = 0; i < TW_SCORPION_SENSORS; i++) {
        estimate = tw_along(estimate, sensor_offset(pose, i), scorpion->shown.sensors[i].score);
        scorpion->shown.sensors[i] = (TwScorpionSensor){0};
    }
    scorpion->listened = 0;
    return estimate;
}

static void enter(Scorpion *scorpion, TwScorpionState state) {
    scorpion->shown.state = state;
    scorpion->in_state = 0;
    if (state != TW_SCORPION_MOVING) {
        scorpion->shown.estimate = (TwPoint){0, 0};
    }
}

static void change_state(Scorpion *scorpion, const TwSituation *situation, bool stirred) {
    const TwScorpionRules *rules = &situation->rules->scorpion;
    const TwScorpionState state = scorpion->shown.state;
    scorpion->in_state++;
    if (scorpion->shown.target != TW_NOBODY) {
        enter(scorpion, TW_SCORPION_ATTACKING);
    } else if (state == TW_SCORPION_ATTACKING || (state == TW_SCORPION_WANDERING && stirred) ||
               (state == TW_SCORPION_MOVING && scorpion->in_state >= rules->stalk)) {
        enter(scorpion, TW_SCORPION_IDLE);
    } else if (state == TW_SCORPION_IDLE &&
               tw_length(scorpion->shown.estimate) >= rules->confidence) {
        enter(scorpion, TW_SCORPION_MOVING);
    } else if (state == TW_SCORPION_IDLE && scorpion->in_state >= rules->patience) {
        enter(scorpion, TW_SCORPION_WANDERING);
    }
}

/* Straight on with a slow, random veer, and away from whichever side is nearer to something. */
static void roam(Scorpion *scorpion, const float *proximity, TwOrders *orders) {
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

static void stalk(const TwSituation *situation, TwPoint way, TwOrders *orders) {
    const TwPose *pose = &situation->self->pose;
    const float turn = tw_turn_to(pose->heading, way);
    const bool facing = fabsf(turn) <= situation->rules->scorpion.tolerance;
    orders->left_motor = facing || turn > 0.0f ? TW_MOTOR_MAX : TW_MOTOR_MIN;
    orders->right_motor = facing || turn < 0.0f ? TW_MOTOR_MAX : TW_MOTOR_MIN;
    orders->turret_rate = tw_turn_to(pose->turret, way);
}

static TwOrders act(Scorpion *scorpion, const TwSituation *situation) {
    const TwPose *pose = &situation->self->pose;
    TwOrders orders = {.turret_rate = tw_turn_to(pose->turret, tw_direction(pose->heading))};
    if (scorpion->shown.state == TW_SCORPION_IDLE) {
        return orders;
    }
    if (scorpion->shown.state == TW_SCORPION_WANDERING) {
        roam(scorpion, situation->proximity, &orders);
    } else if (scorpion->shown.state == TW_SCORPION_MOVING) {
        stalk(situation, scorpion->shown.estimate, &orders);
    } else {
        const TwPose prey = situation->frame->fighters[scorpion->shown.target].pose;
        const TwPoint way = tw_way(tw_centre(*pose), tw_centre(prey));
        stalk(situation, way, &orders);
        orders.fire = fabsf(orders.turret_rate) < TW_TURRET_TOP_RATE;
        if (tw_length(way) < STRIKING_DISTANCE) {
            orders.left_motor = orders.right_motor = 0.0f;
        }
    }
    tw_unjam(&scorpion->jam, situation->self, &scorpion->random, &orders);
    return orders;
}

static TwOrders decide(void *state, const TwSituation *situation) {
    Scorpion *scorpion = state;
    const TwGround *ground = situation->ground;
    feel_waves(scorpion, situation, ground);
    const bool stirred = compete(scorpion->shown.sensors);
    if (stirred && ++scorpion->listened >= situation->rules->scorpion.listen) {
        const TwPoint estimate = take_estimate(scorpion, &situation->self->pose);
        if (scorpion->shown.state == TW_SCORPION_IDLE) {
            scorpion->shown.estimate = estimate;
        }
    }
    scorpion->shown.target = tw_eyes_look(&scorpion->eyes, situation, scorpion->shown.target);
    change_state(scorpion, situation, stirred);
    return act(scorpion, situation);
}

const TwBot TW_BOT_SCORPION = {.name = "scorpion",
                               .stored_id = 2,
                               .state_size = sizeof(Scorpion),
                               .feels_waves = true,
                               .reads_proximity = true,
                               .start = start,
                               .decide = decide,
                               .debug = debug};
