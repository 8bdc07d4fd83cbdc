/* The networks: readings in, commands out. */
#ifndef TW_SIM_KERNEL_BRAIN_H
#define TW_SIM_KERNEL_BRAIN_H

#include "sim/battle_rules.h"
#include "sim/kernel/weights.h"

#define EULER_STEP 0.1f

enum {
    GROUP = 4, /* neurons that are updated together; idle ones fill the last group */
    ESSAY_HIDDEN = 4,
};

#define FOR_NEURONS(h, hidden)                                                                     \
    for (size_t group_ = 0; group_ < (hidden); group_ += GROUP)                                    \
        SIDE_BY_SIDE                                                                               \
    for (size_t i_ = 0, (h) = group_; i_ < GROUP; i_++, (h)++)

static inline void load_brain(Brain *brain, uint32_t lane, const TwShape *shape,
                              const TwNetwork *network) {
    load_weights(brain, lane, shape, network);
    const bool slow = tw_shape_has_slow_motors(shape);
    for (uint32_t h = 0; h < network->hidden; h++) {
        LANE(brain->bias[h], lane) = network->bias[h];
        if (shape->neurons == TW_NEURONS_CTRNN) {
            LANE(brain->rate[h], lane) = EULER_STEP / network->time[h];
        }
        if (slow) {
            LANE(brain->output_bias[h], lane) = network->output_bias[h];
        }
    }
    for (uint32_t m = 0; m < network->outputs; m++) {
        for (uint32_t h = 0; h < network->hidden; h++) {
            LANE(brain->motor_weights[m][h], lane) = network->motor_weight[m][h];
        }
        if (slow) {
            LANE(brain->motor_rate[m], lane) = EULER_STEP / network->motor_time[m];
        } else {
            LANE(brain->motor_bias[m], lane) = network->motor_bias[m];
        }
    }
}

PHASE void sum_any_rows(const Tank *tank, const Brain *brain, uint32_t from, uint32_t to,
                        Floats sums[TW_MAX_HIDDEN]) {
    sum_rows(tank, brain, tank->shape.hidden, from, to, sums);
}

LANE_INLINE Floats pull_on_motor(const Brain *brain, uint32_t motor, const Floats *activities,
                                 uint32_t hidden) {
    Floats sum = splat(-0.0f);
    for (uint32_t h = 0; h < hidden; h++) {
        sum += brain->motor_weights[motor][h] * activities[h];
    }
    return sum;
}

/* Any size is fast, but the few loops of the essay's network are best unrolled. */
LANE_INLINE void update_slow_motors(const Tank *tank, Brain *brain, bool essay) {
    const uint32_t hidden = essay ? ESSAY_HIDDEN : tank->shape.hidden;
    Floats to_motors[TW_MAX_HIDDEN], sensed[TW_MAX_HIDDEN], fed_back[TW_MAX_HIDDEN];
    FOR_NEURONS(h, hidden) {
        brain->activities[h] = sigmoid(brain->hidden[h] - brain->bias[h]);
        to_motors[h] = sigmoid(brain->hidden[h] - brain->output_bias[h]);
    }
    if (essay) {
        sum_rows(tank, brain, hidden, 0, TW_RAYS, sensed);
        sum_rows(tank, brain, hidden, TW_RAYS, TW_RAYS + hidden, fed_back);
    } else {
        sum_any_rows(tank, brain, 0, brain->inputs, sensed);
        sum_any_rows(tank, brain, brain->inputs, brain->rows, fed_back);
    }
    for (size_t h = 0; h < hidden; h++) {
        brain->hidden[h] += brain->rate[h] * (sensed[h] - brain->hidden[h] + fed_back[h]);
    }
    for (uint32_t m = 0; m < (essay ? 2 : brain->outputs); m++) {
        const Floats pull = pull_on_motor(brain, m, to_motors, hidden) - brain->output[m];
        brain->output[m] += brain->motor_rate[m] * pull;
    }
}

/* The kinds whose motors follow the hidden neurons at once. */
LANE_INLINE void update_quick_motors(const Tank *tank, Brain *brain) {
    const uint32_t hidden = tank->shape.hidden;
    const bool direct = tw_shape_is_direct(&tank->shape);
    Floats sums[TW_MAX_HIDDEN];
    for (size_t h = hidden; h % GROUP != 0; h++) {
        sums[h] = splat(0.0f);
    }
    sum_any_rows(tank, brain, 0, brain->rows, sums);
    FOR_NEURONS(h, hidden) {
        brain->activities[h] = sigmoid(sums[h] - brain->bias[h]);
    }
    const bool recurrent = tank->shape.neurons == TW_NEURONS_CTRNN;
    for (size_t h = 0; h < hidden; h++) {
        const Floats settled = brain->activities[h] - 0.5f, was = brain->hidden[h];
        brain->hidden[h] = !direct     ? sums[h]
                           : recurrent ? was + brain->rate[h] * (settled - was)
                                       : settled;
    }
    for (uint32_t m = 0; m < brain->outputs; m++) {
        brain->output[m] =
            pull_on_motor(brain, m, direct ? brain->hidden : brain->activities, hidden) +
            brain->motor_bias[m];
    }
}

/* Each motor is its resting speed plus a weighted sum of the sensors. */
PHASE Vectors update_reflexes(const Tank *tank, Brain *brain) {
    Floats sums[TW_MAX_HIDDEN];
    sum_rows(tank, brain, 2, 0, brain->inputs, sums);
    for (size_t motor = 0; motor < 2; motor++) {
        brain->hidden[motor] = (brain->bias[motor] + sums[motor]) * TW_REFLEX_GAIN;
    }
    return (Vectors){brain->hidden[0], brain->hidden[1]};
}

PHASE void update_brain(const Tank *tank, Brain *brain) {
    if (!tw_shape_has_slow_motors(&tank->shape)) {
        update_quick_motors(tank, brain);
    } else if (tank->shape.hidden == ESSAY_HIDDEN && brain->inputs == TW_RAYS) {
        update_slow_motors(tank, brain, true);
    } else {
        update_slow_motors(tank, brain, false);
    }
}

LANE_INLINE void add_vision_noise(Tank *tank, const TwRules *rules) {
    enum {
        PAIRS = TW_LANES == 1 ? 4 : TW_RAYS / 2 /* an idle one fills the vector */
    };
    Bits bits[PAIRS] = {0};
    Floats first[PAIRS], second[PAIRS];
    for (size_t pair = 0; pair < TW_RAYS / 2; pair++) {
        bits[pair] = noise_bits(&tank->noise[TW_GUNNER]);
    }
    SIDE_BY_SIDE
    for (size_t pair = 0; pair < PAIRS; pair++) {
        const Vectors noise = gaussians_of(bits[pair], rules->vision_noise);
        first[pair] = noise.x;
        second[pair] = noise.y;
    }
    for (size_t pair = 0; pair < TW_RAYS / 2; pair++) {
        tank->noisy_vision[2 * pair] = tank->vision[2 * pair] + first[pair];
        tank->noisy_vision[2 * pair + 1] = tank->vision[2 * pair + 1] + second[pair];
    }
}

LANE_INLINE bool is_external(const Tank *tank) {
    return tank->shape.neurons == TW_NEURONS_EXTERNAL;
}

/* Returns the left and the right motor command. A single network aims in the same update. */
LANE_INLINE Vectors think_of_driving(Tank *tank, const TwRules *rules) {
    if (is_external(tank)) {
        return (Vectors){tank->action[TW_ACTION_LEFT_MOTOR], tank->action[TW_ACTION_RIGHT_MOTOR]};
    }
    Brain *brain = &tank->brains[TW_DRIVER];
    if (tank->shape.layout == TW_LAYOUT_PAIRED) {
        update_brain(tank, brain);
        return (Vectors){brain->output[0], brain->output[1]};
    }
    if (tank->shape.neurons == TW_NEURONS_REFLEX) {
        return update_reflexes(tank, brain);
    }
    add_vision_noise(tank, rules);
    update_brain(tank, brain);
    return (Vectors){brain->output[0], brain->output[3]};
}

/* Networks fire by the classic rule, when their aiming reward is at least 1, which takes one of the
 * two middle rays, and that enemy is within the gun's reach. A gunner that has the
 * trigger overrules that with an output above a half, or below minus a half. */
LANE_INLINE Mask wants_to_fire(const Tank *tank, Floats reach) {
    const Floats distance =
        (1.0f - larger(tank->vision[2], tank->vision[3])) * tank->vision_range.length;
    const Mask on_target = except(less(distance, reach), below(tank->aiming_reward, 1.0f));
    if (!tank->shape.senses[TW_SENSE_TRIGGER] && !is_external(tank)) {
        return on_target;
    }
    return less(pick(on_target, splat(-0.5f), splat(0.5f)),
                is_external(tank) ? tank->action[TW_ACTION_TRIGGER]
                                  : tank->brains[TW_GUNNER].output[2]);
}

/* Returns the turret rate that the gunner asks for. */
LANE_INLINE Floats think_of_aiming(Tank *tank, const TwRules *rules) {
    if (is_external(tank)) {
        for (uint32_t ray = 0; ray < TW_RAYS; ray += 2) {
            noise_bits(&tank->noise[TW_GUNNER]); /* it has been shown this noise */
        }
        return tank->action[TW_ACTION_TURRET_RATE];
    }
    const Floats *motors = tank->brains[TW_DRIVER].output + 1;
    if (tank->shape.layout == TW_LAYOUT_PAIRED) {
        add_vision_noise(tank, rules);
        update_brain(tank, &tank->brains[TW_GUNNER]);
        motors = tank->brains[TW_GUNNER].output;
    }
    const Floats rate = (motors[0] - motors[1]) * 0.2f;
    /* The turret would ignore a request that is too fast, and only slow motors avoid making one. */
    return tank->shape.motor_time == TW_MOTOR_TIME_NONE
               ? clamp(rate, -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE)
               : rate;
}

#endif
