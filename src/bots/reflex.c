#include "bots/reflex.h"

#include "base/ascii.h"
#include "sim/arena/plane.h"

/* Something on the left speeds the left motor up, something on the right slows it down. The two
 * are unequal, so that a vehicle that meets a wall head on slows and backs away. */
#define WALL_REFLEX                                                                                \
    { 0.1f, 0.5f, 0.5f, -1.1f, -0.8f, 0.0f }

#define WARY_THROTTLE 0.3f
#define FLOCKING_THROTTLE 0.35f

/* Crossed links turn a vehicle towards a stimulus; straight ones turn it away. */
static const TwReflexPreset HUNTER = {
    TW_MOTOR_MAX, WALL_REFLEX, {{-3.0f, 2.95f}, {0.2f, -0.2f}, {0, 0}}};
static const TwReflexPreset SHY = {
    WARY_THROTTLE, WALL_REFLEX, {{0.9f, -0.8f}, {0, 0}, {2.0f, -1.5f}}};
static const TwReflexPreset FLOCK = {
    FLOCKING_THROTTLE, WALL_REFLEX, {{-1.0f, 1.0f}, {-0.9f, 0.88f}, {0, 0}}};

/* The stimuli run from the left shell sensor inwards to the enemy sensors, and out again. */
static uint32_t input_of(uint32_t kind, uint32_t side) {
    return side == 0 ? TW_STIMULI - 1 - kind : TW_STIMULI + kind;
}

static float gene_of_weight(float weight) {
    return (weight / TW_REFLEX_GAIN + 5.0f) / 10.0f;
}

void tw_reflex_crew(TwCrew *crew, const TwReflexPreset *preset) {
    *crew = (TwCrew){.shape = {.layout = TW_LAYOUT_SINGLE,
                               .neurons = TW_NEURONS_REFLEX,
                               .hidden = 2,
                               .symmetric = true}};
    crew->genes[TW_DRIVER][0] = (preset->rest / TW_REFLEX_GAIN + 2.0f) / 4.0f;
    float *weights = crew->genes[TW_DRIVER] + 1;
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        weights[ray < TW_RAYS / 2 ? ray : ray + TW_BATTLE_INPUTS] =
            gene_of_weight(preset->walls[ray]);
    }
    for (uint32_t kind = 0; kind < TW_STIMULI; kind++) {
        for (uint32_t side = 0; side < 2; side++) {
            weights[TW_RAYS / 2 + input_of(kind, side)] =
                gene_of_weight(preset->weights[kind][side]);
        }
    }
}

void tw_reflex_hunter(TwCrew *crew) {
    tw_reflex_crew(crew, &HUNTER);
}

void tw_reflex_shy(TwCrew *crew) {
    tw_reflex_crew(crew, &SHY);
}

void tw_reflex_flock(TwCrew *crew) {
    tw_reflex_crew(crew, &FLOCK);
}

TwReflexDebug tw_reflex_debug(const TwCrewDebug *debug, TwCrewRef crew) {
    const TwTank *tank = &debug->tank;
    const TwPoint here = tw_centre(tank->pose);
    const TwPoint forward = tw_direction(tank->pose.heading);
    TwNetwork network;
    tw_network_decode(&network, crew.shape, crew.genes[TW_DRIVER]);
    TwReflexDebug reflex = {.motors = {tank->left_motor, tank->right_motor}};
    for (uint32_t side = 0; side < 2; side++) {
        const TwPoint local = {TW_REFLEX_SENSOR_X,
                               side == 0 ? TW_REFLEX_SENSOR_Y : -TW_REFLEX_SENSOR_Y};
        reflex.sensors[side] = tw_along(here, tw_turned(forward, local), 1.0f);
        for (uint32_t kind = 0; kind < TW_STIMULI; kind++) {
            reflex.activity[kind][side] = tank->extra_inputs[TW_DRIVER][input_of(kind, side)];
            for (uint32_t motor = 0; motor < 2; motor++) {
                reflex.weights[motor][kind][side] =
                    TW_REFLEX_GAIN *
                    network.input_weight[motor][TW_RAYS / 2 + input_of(kind, side)];
            }
        }
    }
    /* The drive turns as if the tracks were 10 apart. */
    const float difference = tank->right_motor - tank->left_motor;
    reflex.turning = fabsf(difference) > 1e-3f;
    if (reflex.turning) {
        const float leftward = 5.0f * (tank->left_motor + tank->right_motor) / difference;
        reflex.turning_centre = tw_along(here, (TwPoint){-forward.y, forward.x}, leftward);
    }
    return reflex;
}
