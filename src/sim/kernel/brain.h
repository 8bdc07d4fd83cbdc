/* The networks: readings in, commands out. */
#ifndef TW_SIM_KERNEL_BRAIN_H
#define TW_SIM_KERNEL_BRAIN_H

#include "sim/battle_rules.h"
#include "sim/kernel/weights.h"

#define EULER_STEP 0.1f

enum {
    GROUP = 4 /* neurons that are updated together; idle ones fill the last group */
};

#define FOR_NEURONS(h, hidden)                                                                     \
    for (size_t group_ = 0; group_ < (hidden); group_ += GROUP)                                    \
        SIDE_BY_SIDE                                                                               \
    for (size_t i_ = 0, (h) = group_; i_ < GROUP; i_++, (h)++)

static inline void load_brain(Brain *brain, uint32_t lane, const TwShape *shape,
                              const TwNetwork *network) {
    load_weights(brain, lane, network);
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

PHASE void sum_in_any_layout(const Tank *tank, const Brain *brain, Sources sources,
                             Floats sums[TW_MAX_HIDDEN]) {
    sum_sources(tank, brain, brain->layout, sources, sums);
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
    const Layout layout =
        essay ? layout_of((TwWidth){.paired = TW_RAYS}, 4, 2, true, true) : brain->layout;
    Floats to_motors[TW_MAX_HIDDEN], sensed[TW_MAX_HIDDEN], fed_back[TW_MAX_HIDDEN];
    FOR_NEURONS(h, layout.hidden) {
        brain->activities[h] = sigmoid(brain->hidden[h] - brain->bias[h]);
        to_motors[h] = sigmoid(brain->hidden[h] - brain->output_bias[h]);
    }
    if (essay) {
        sum_sources(tank, brain, layout, SOURCES_INPUTS, sensed);
        sum_sources(tank, brain, layout, SOURCES_HIDDEN, fed_back);
    } else {
        sum_in_any_layout(tank, brain, SOURCES_INPUTS, sensed);
        sum_in_any_layout(tank, brain, SOURCES_HIDDEN, fed_back);
    }
    for (size_t h = 0; h < layout.hidden; h++) {
        brain->hidden[h] += brain->rate[h] * (sensed[h] - brain->hidden[h] + fed_back[h]);
    }
    for (uint32_t m = 0; m < layout.outputs; m++) {
        const Floats pull = pull_on_motor(brain, m, to_motors, layout.hidden) - brain->output[m];
        brain->output[m] += brain->motor_rate[m] * pull;
    }
}

LANE_INLINE void update_direct(const Tank *tank, Brain *brain) {
    const uint32_t hidden = brain->layout.hidden;
    const bool recurrent = tank->shape.neurons == TW_NEURONS_CTRNN;
    Floats sums[TW_MAX_HIDDEN];
    sum_in_any_layout(tank, brain, SOURCES_ALL, sums);
    for (size_t h = hidden; h % GROUP != 0; h++) {
        sums[h] = brain->bias[h]; /* so that it stays 0 */
    }
    FOR_NEURONS(h, hidden) {
        const Floats settled = sigmoid(sums[h] - brain->bias[h]) - 0.5f, was = brain->hidden[h];
        brain->hidden[h] = recurrent ? was + brain->rate[h] * (settled - was) : settled;
    }
    for (uint32_t m = 0; m < brain->layout.outputs; m++) {
        brain->output[m] = pull_on_motor(brain, m, brain->hidden, hidden) + brain->motor_bias[m];
    }
}

LANE_INLINE void update_feedforward(const Tank *tank, Brain *brain) {
    const uint32_t hidden = brain->layout.hidden;
    Floats sums[TW_MAX_HIDDEN];
    sum_in_any_layout(tank, brain, SOURCES_INPUTS, sums);
    for (size_t h = 0; h < hidden; h++) {
        brain->hidden[h] = sums[h];
        brain->activities[h] = sigmoid(sums[h] - brain->bias[h]);
    }
    for (uint32_t m = 0; m < brain->layout.outputs; m++) {
        brain->output[m] =
            pull_on_motor(brain, m, brain->activities, hidden) + brain->motor_bias[m];
    }
}

/* Each motor is its resting speed plus a weighted sum of the sensors. */
PHASE Vectors update_reflexes(const Tank *tank, Brain *brain) {
    Floats sums[TW_MAX_HIDDEN];
    sum_in_any_layout(tank, brain, SOURCES_INPUTS, sums);
    for (size_t motor = 0; motor < 2; motor++) {
        brain->hidden[motor] = (brain->bias[motor] + sums[motor]) * TW_REFLEX_GAIN;
    }
    return (Vectors){brain->hidden[0], brain->hidden[1]};
}

PHASE void update_brain(const Tank *tank, Brain *brain) {
    const TwShape *shape = &tank->shape;
    if (shape->motor_time == TW_MOTOR_TIME_NONE) {
        update_direct(tank, brain);
    } else if (shape->neurons == TW_NEURONS_FEEDFORWARD) {
        update_feedforward(tank, brain);
    } else if (shape->hidden == 4 && shape->symmetric && brain->layout.inputs == TW_RAYS) {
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
        return (Vectors){tank->orders[TW_ORDER_LEFT_MOTOR], tank->orders[TW_ORDER_RIGHT_MOTOR]};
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

/* A trigger above a half fires, and one of minus a half or less holds. */
LANE_INLINE Mask pulls_trigger(Floats trigger, Mask on_target) {
    return less(pick(on_target, splat(-0.5f), splat(0.5f)), trigger);
}

/* Networks fire by the classic rule, when their aiming reward is at least 1, which takes one of the
 * two middle rays, and that enemy is within the gun's reach. A gunner that has the
 * trigger can overrule that. */
LANE_INLINE Mask wants_to_fire(const Tank *tank, Floats reach) {
    const Floats distance =
        (1.0f - larger(tank->vision[2], tank->vision[3])) * tank->vision_range.length;
    const Mask on_target = except(less(distance, reach), below(tank->aiming_reward, 1.0f));
    if (!tank->shape.senses[TW_SENSE_TRIGGER] && !is_external(tank)) {
        return on_target;
    }
    return pulls_trigger(is_external(tank) ? tank->orders[TW_ORDER_TRIGGER]
                                           : tank->brains[TW_GUNNER].output[2],
                         on_target);
}

/* Returns the turret rate that the gunner asks for. */
LANE_INLINE Floats think_of_aiming(Tank *tank, const TwRules *rules) {
    if (is_external(tank)) {
        for (uint32_t ray = 0; ray < TW_RAYS; ray += 2) {
            noise_bits(&tank->noise[TW_GUNNER]); /* it has been shown this noise */
        }
        return tank->orders[TW_ORDER_TURRET_RATE];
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
