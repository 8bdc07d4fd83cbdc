/* The networks: readings in, commands out. */
#ifndef TW_SIM_KERNEL_BRAIN_H
#define TW_SIM_KERNEL_BRAIN_H

#include <stddef.h>
#include <string.h>

#include "sim/battle_rules.h"
#include "sim/kernel/state.h"

#define EULER_STEP 0.1f

/* Hidden neurons are summed in groups: enough independent additions to keep a core busy, and few
 * enough to stay in its registers. Idle neurons fill the last group. */
enum {
    GROUP = 4
};

typedef struct Sums {
#if TW_LANES == 1
    float of __attribute__((vector_size(GROUP * sizeof(float))));
#else
    Floats of[GROUP];
#endif
} Sums;

static inline void brain_wire(Brain *brain, const TwShape *shape, TwRole role) {
    brain->inputs = tw_shape_inputs(shape);
    brain->outputs = tw_shape_outputs(shape);
    for (uint32_t n = 0; n < brain->inputs; n++) {
        const TwNetInput input = tw_input_at(shape, role, n);
        const size_t first = input.sense == TW_SENSE_PROXIMITY ? offsetof(Tank, proximity)
                             : input.sense == TW_SENSE_VISION  ? offsetof(Tank, noisy_vision)
                             : input.role == TW_DRIVER ? offsetof(Tank, extra_inputs[TW_DRIVER])
                                                       : offsetof(Tank, extra_inputs[TW_GUNNER]);
        brain->wiring[n] = (uint16_t)(first + input.index * sizeof(Floats));
    }
}

/* Lays one lane's network out in the order in which the functions below read it. */
static inline void brain_load(Brain *brain, uint32_t lane, const TwNetwork *network,
                              TwNeurons neurons) {
    const bool recurrent = neurons == TW_NEURONS_CTRNN;
    Floats *next = brain->values;
    for (uint32_t h = 0; h < network->hidden; h++) {
        LANE(*next++, lane) = network->bias[h];
        LANE(*next++, lane) = network->output_bias[h];
    }
    for (uint32_t first = 0; first < network->hidden; first += GROUP) {
        for (uint32_t i = 0; i < network->inputs * GROUP; i++) {
            LANE(*next++, lane) = network->input_weight[first + i % GROUP][i / GROUP];
        }
        for (uint32_t i = 0; recurrent && i < network->hidden * GROUP; i++) {
            LANE(*next++, lane) = network->hidden_weight[first + i % GROUP][i / GROUP];
        }
        for (uint32_t h = first; recurrent && h < first + GROUP; h++) {
            LANE(*next++, lane) = h < network->hidden ? EULER_STEP / network->time[h] : 0.0f;
        }
    }
    for (uint32_t m = 0; m < network->outputs; m++) {
        for (uint32_t h = 0; h < network->hidden; h++) {
            LANE(*next++, lane) = network->motor_weight[m][h];
        }
        LANE(*next++, lane) =
            recurrent ? EULER_STEP / network->motor_time[m] : network->motor_bias[m];
    }
}

/* The same for a direct network. */
static inline void brain_load_direct(Brain *brain, uint32_t lane, const TwNetwork *network,
                                     TwNeurons neurons) {
    const bool recurrent = neurons == TW_NEURONS_CTRNN;
    Floats *next = brain->values;
    for (uint32_t first = 0; first < network->hidden; first += GROUP) {
        for (uint32_t i = 0; i < network->inputs * GROUP; i++) {
            LANE(*next++, lane) = network->input_weight[first + i % GROUP][i / GROUP];
        }
        for (uint32_t i = 0; recurrent && i < network->hidden * GROUP; i++) {
            LANE(*next++, lane) = network->hidden_weight[first + i % GROUP][i / GROUP];
        }
        for (uint32_t h = first; h < first + GROUP; h++) {
            LANE(*next++, lane) = network->bias[h];
            LANE(*next++, lane) =
                recurrent && h < network->hidden ? EULER_STEP / network->time[h] : 0.0f;
        }
    }
    for (uint32_t m = 0; m < network->outputs; m++) {
        for (uint32_t h = 0; h < network->hidden; h++) {
            LANE(*next++, lane) = network->motor_weight[m][h];
        }
        LANE(*next++, lane) = network->motor_bias[m];
    }
}

/* These functions move `weights` past those that they use. */
LANE_INLINE void add_signal(Sums *sums, const Floats **weights, Floats signal, bool first) {
#if TW_LANES == 1
    Sums group;
    memcpy(&group, *weights, sizeof group);
    *weights += GROUP;
    sums->of = first ? group.of * signal : sums->of + group.of * signal;
#else
#pragma GCC unroll 4
    for (uint32_t i = 0; i < GROUP; i++) {
        const Floats term = *(*weights)++ * signal;
        sums->of[i] = first ? term : sums->of[i] + term;
    }
#endif
}

LANE_INLINE Floats input_of(const Tank *tank, const Brain *brain, uint32_t n) {
    return *(const Floats *)(const void *)((const char *)tank + brain->wiring[n]);
}

LANE_INLINE Sums sum_inputs(const Floats **weights, const Tank *tank, const Brain *brain,
                            uint32_t count) {
    Sums sums;
    add_signal(&sums, weights, input_of(tank, brain, 0), true);
    for (uint32_t n = 1; n < count; n++) {
        add_signal(&sums, weights, input_of(tank, brain, n), false);
    }
    return sums;
}

LANE_INLINE Sums sum_signals(const Floats **weights, const Floats *signals, uint32_t count) {
    Sums sums;
    add_signal(&sums, weights, signals[0], true);
    for (uint32_t i = 1; i < count; i++) {
        add_signal(&sums, weights, signals[i], false);
    }
    return sums;
}

LANE_INLINE Floats weighted_sum(const Floats **weights, const Floats *signals, uint32_t count) {
    Floats sum = *(*weights)++ * signals[0];
    for (uint32_t i = 1; i < count; i++) {
        sum += *(*weights)++ * signals[i];
    }
    return sum;
}

LANE_INLINE void ctrnn_update(const Tank *tank, Brain *brain, uint32_t inputs, uint32_t hidden,
                              uint32_t outputs) {
    const Floats *next = brain->values;
    Floats to_hidden[TW_MAX_HIDDEN];
    Floats to_motors[TW_MAX_HIDDEN];
    size_t h = 0;
    SIDE_BY_SIDE
    do {
        to_hidden[h] = sigmoid(brain->hidden[h] - *next++);
        to_motors[h] = sigmoid(brain->hidden[h] - *next++);
    } while (++h < hidden);
    for (Floats *states = brain->hidden; states < brain->hidden + hidden; states += GROUP) {
        const Sums sensed = sum_inputs(&next, tank, brain, inputs);
        const Sums fed_back = sum_signals(&next, to_hidden, hidden);
#pragma GCC unroll 4
        for (uint32_t i = 0; i < GROUP; i++) {
            states[i] += *next++ * (sensed.of[i] - states[i] + fed_back.of[i]);
        }
    }
    for (uint32_t m = 0; m < outputs; m++) {
        const Floats pull = weighted_sum(&next, to_motors, hidden) - brain->output[m];
        brain->output[m] += *next++ * pull;
    }
}

LANE_INLINE void feedforward_update(const Tank *tank, Brain *brain, uint32_t hidden) {
    const Floats *next = brain->values + (size_t)2 * hidden;
    Sums sums = {0};
    Floats to_motors[TW_MAX_HIDDEN];
    size_t h = 0;
    do {
        if (h % GROUP == 0) {
            sums = sum_inputs(&next, tank, brain, brain->inputs);
        }
        brain->hidden[h] = sums.of[h % GROUP];
        to_motors[h] = sigmoid(brain->hidden[h] - brain->values[2 * h]);
    } while (++h < hidden);
    for (uint32_t m = 0; m < brain->outputs; m++) {
        const Floats sum = weighted_sum(&next, to_motors, hidden);
        brain->output[m] = sum + *next++;
    }
}

LANE_INLINE void direct_update(const Tank *tank, Brain *brain, uint32_t hidden, bool recurrent) {
    const Floats *next = brain->values;
    Floats before[TW_MAX_HIDDEN];
    memcpy(before, brain->hidden, sizeof before);
    for (uint32_t first = 0; first < hidden; first += GROUP) {
        Sums sums = sum_inputs(&next, tank, brain, brain->inputs);
        for (uint32_t h = 0; recurrent && h < hidden; h++) {
            add_signal(&sums, &next, before[h], false);
        }
        SIDE_BY_SIDE
        for (size_t i = 0; i < GROUP; i++, next += 2) {
            const Floats settled = sigmoid(sums.of[i] - next[0]) - 0.5f;
            const Floats was = before[first + i];
            brain->hidden[first + i] = recurrent ? was + next[1] * (settled - was) : settled;
        }
    }
    for (uint32_t m = 0; m < brain->outputs; m++) {
        const Floats sum = weighted_sum(&next, brain->hidden, hidden);
        brain->output[m] = sum + *next++;
    }
}

/* Each motor is its resting speed plus a weighted sum of the sensors. */
PHASE Vectors update_reflexes(const Tank *tank, Brain *brain) {
    const Floats *next = brain->values + 4;
    const Sums sums = sum_inputs(&next, tank, brain, brain->inputs);
    for (size_t motor = 0; motor < 2; motor++) {
        brain->hidden[motor] = (brain->values[2 * motor] + sums.of[motor]) * TW_REFLEX_GAIN;
    }
    return (Vectors){brain->hidden[0], brain->hidden[1]};
}

/* Any size is fast, but the few loops of a small network are best unrolled. */
PHASE void update_brain(const Tank *tank, Brain *brain) {
    const uint32_t hidden = tank->shape.hidden;
    if (tank->shape.motor_time == TW_MOTOR_TIME_NONE) {
        direct_update(tank, brain, hidden, tank->shape.neurons == TW_NEURONS_CTRNN);
    } else if (tank->shape.neurons == TW_NEURONS_FEEDFORWARD) {
        feedforward_update(tank, brain, hidden);
    } else if (hidden == GROUP && brain->inputs == TW_RAYS) {
        ctrnn_update(tank, brain, TW_RAYS, GROUP, 2);
    } else if (hidden == GROUP) {
        ctrnn_update(tank, brain, brain->inputs, GROUP, brain->outputs);
    } else {
        ctrnn_update(tank, brain, brain->inputs, hidden, brain->outputs);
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
