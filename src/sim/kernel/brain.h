/* The networks: readings in, commands out. */
#ifndef TW_SIM_KERNEL_BRAIN_H
#define TW_SIM_KERNEL_BRAIN_H

#include "sim/battle_world.h"
#include "sim/kernel/state.h"

#define EULER_STEP 0.1f

/* Lays one lane's network out in the order in which the two functions below read it. */
static inline void brain_load(Brain *brain, uint32_t lane, const TwNetwork *network,
                              TwNeurons neurons) {
    const bool recurrent = neurons == TW_NEURONS_CTRNN;
    Floats *next = brain->values;
    for (uint32_t h = 0; h < network->hidden; h++) {
        LANE(*next++, lane) = network->bias[h];
        LANE(*next++, lane) = network->output_bias[h];
    }
    for (uint32_t h = 0; h < network->hidden; h++) {
        for (uint32_t n = 0; n < network->inputs; n++) {
            LANE(*next++, lane) = network->input_weight[h][n];
        }
        for (uint32_t j = 0; recurrent && j < network->hidden; j++) {
            LANE(*next++, lane) = network->hidden_weight[h][j];
        }
        if (recurrent) {
            LANE(*next++, lane) = EULER_STEP / network->time[h];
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

/* Moves `weights` past the `count` that it uses. */
LANE_INLINE Floats weighted_sum(const Floats **weights, const Floats *signals, uint32_t count) {
    const Floats *weight = *weights;
    Floats sum = weight[0] * signals[0];
    for (uint32_t i = 1; i < count; i++) {
        sum += weight[i] * signals[i];
    }
    *weights += count;
    return sum;
}

LANE_INLINE void ctrnn_update(Brain *restrict brain, const Floats *restrict readings,
                              uint32_t inputs, uint32_t hidden, uint32_t outputs) {
    const Floats *next = brain->values;
    Floats to_hidden[TW_MAX_HIDDEN];
    Floats to_motors[TW_MAX_HIDDEN];
    uint32_t h = 0;
    do {
        to_hidden[h] = sigmoid(brain->hidden[h] - *next++);
        to_motors[h] = sigmoid(brain->hidden[h] - *next++);
    } while (++h < hidden);
    for (h = 0; h < hidden; h++) {
        Floats pull = weighted_sum(&next, readings, inputs) - brain->hidden[h];
        pull += weighted_sum(&next, to_hidden, hidden);
        brain->hidden[h] += *next++ * pull;
    }
    for (uint32_t m = 0; m < outputs; m++) {
        const Floats pull = weighted_sum(&next, to_motors, hidden) - brain->output[m];
        brain->output[m] += *next++ * pull;
    }
}

LANE_INLINE void feedforward_update(Brain *restrict brain, const Floats *restrict readings,
                                    uint32_t inputs, uint32_t hidden, uint32_t outputs) {
    const Floats *next = brain->values + (size_t)2 * hidden;
    Floats to_motors[TW_MAX_HIDDEN];
    size_t h = 0;
    do {
        brain->hidden[h] = weighted_sum(&next, readings, inputs);
        to_motors[h] = sigmoid(brain->hidden[h] - brain->values[2 * h]);
    } while (++h < hidden);
    for (uint32_t m = 0; m < outputs; m++) {
        const Floats sum = weighted_sum(&next, to_motors, hidden);
        brain->output[m] = sum + *next++;
    }
}

PHASE void update_any_brain(Brain *brain, const TwShape *shape, const Floats *readings) {
    const bool single = shape->layout == TW_LAYOUT_SINGLE;
    if (shape->neurons == TW_NEURONS_FEEDFORWARD && single) {
        feedforward_update(brain, readings, 2 * TW_RAYS, shape->hidden, 4);
    } else if (shape->neurons == TW_NEURONS_FEEDFORWARD) {
        feedforward_update(brain, readings, TW_RAYS, shape->hidden, 2);
    } else if (single && shape->hidden == 8) {
        ctrnn_update(brain, readings, 2 * TW_RAYS, 8, 4);
    } else if (single) {
        ctrnn_update(brain, readings, 2 * TW_RAYS, shape->hidden, 4);
    } else {
        ctrnn_update(brain, readings, TW_RAYS, shape->hidden, 2);
    }
}

/* Twelve inputs: six between the halves of the other six. */
LANE_INLINE void nest_readings(Floats *readings, const Floats *outer, const Floats *inner) {
    for (uint32_t i = 0; i < TW_RAYS; i++) {
        readings[i < TW_RAYS / 2 ? i : i + TW_RAYS] = outer[i];
        readings[i + TW_RAYS / 2] = inner[i];
    }
}

PHASE void update_battle_brain(Brain *brain, const TwShape *shape, const Floats *rays) {
    Floats readings[TW_MAX_INPUTS];
    nest_readings(readings, brain->cues, rays);
    if (shape->neurons == TW_NEURONS_FEEDFORWARD) {
        feedforward_update(brain, readings, TW_MAX_INPUTS, shape->hidden, 2);
    } else {
        ctrnn_update(brain, readings, TW_MAX_INPUTS, shape->hidden, 2);
    }
}

/* Each motor is its resting speed plus a weighted sum of the sensors. */
PHASE Vectors update_reflexes(Brain *brain, const Floats *proximity) {
    Floats readings[TW_MAX_INPUTS];
    nest_readings(readings, proximity, brain->cues);
    const Floats *next = brain->values + 4;
    for (size_t motor = 0; motor < 2; motor++) {
        const Floats sum = weighted_sum(&next, readings, TW_MAX_INPUTS);
        brain->hidden[motor] = (brain->values[2 * motor] + sum) * TW_REFLEX_GAIN;
    }
    return (Vectors){brain->hidden[0], brain->hidden[1]};
}

/* Sizes that are known at compile time unroll, so the essay's two shapes get their own code. */
LANE_INLINE void update_paired_brain(Brain *brain, const TwShape *shape, const Floats *readings) {
    if (shape->battle_senses) {
        update_battle_brain(brain, shape, readings);
    } else if (shape->neurons == TW_NEURONS_CTRNN && shape->hidden == 4) {
        ctrnn_update(brain, readings, TW_RAYS, 4, 2);
    } else {
        update_any_brain(brain, shape, readings);
    }
}

LANE_INLINE void add_vision_noise(Tank *tank, const TwRules *rules, Floats *readings) {
    for (uint32_t ray = 0; ray < TW_RAYS; ray += 2) {
        const Vectors noise =
            gaussians_of(noise_bits(&tank->noise[TW_GUNNER]), rules->vision_noise);
        readings[ray] = tank->vision[ray] + noise.x;
        readings[ray + 1] = tank->vision[ray + 1] + noise.y;
    }
}

/* Returns the left and the right motor command. A single network aims in the same update. */
LANE_INLINE Vectors think_of_driving(Tank *tank, const TwRules *rules) {
    Brain *brain = &tank->brains[TW_DRIVER];
    if (tank->shape.layout == TW_LAYOUT_PAIRED) {
        update_paired_brain(brain, &tank->shape, tank->proximity);
        return (Vectors){brain->output[0], brain->output[1]};
    }
    if (tank->shape.neurons == TW_NEURONS_REFLEX) {
        return update_reflexes(brain, tank->proximity);
    }
    Floats readings[2 * TW_RAYS];
    add_vision_noise(tank, rules, readings + TW_RAYS / 2);
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        readings[ray < TW_RAYS / 2 ? ray : ray + TW_RAYS] = tank->proximity[ray];
    }
    update_any_brain(brain, &tank->shape, readings);
    return (Vectors){brain->output[0], brain->output[3]};
}

/* Returns the turret rate that the gunner asks for. */
LANE_INLINE Floats think_of_aiming(Tank *tank, const TwRules *rules) {
    const Floats *motors = tank->brains[TW_DRIVER].output + 1;
    if (tank->shape.layout == TW_LAYOUT_PAIRED) {
        Floats readings[TW_RAYS];
        add_vision_noise(tank, rules, readings);
        update_paired_brain(&tank->brains[TW_GUNNER], &tank->shape, readings);
        motors = tank->brains[TW_GUNNER].output;
    }
    return (motors[0] - motors[1]) * 0.2f;
}

#endif
