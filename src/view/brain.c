#include "view/brain.h"

void tw_brain_init(TwBrain *brain, const TwCrew *crew, TwRole role, const TwLesion *lesion) {
    brain->shape = crew->shape;
    brain->role = role;
    tw_network_decode(&brain->network, &crew->shape, crew->genes[role]);
    brain->layer_sizes[TW_NODE_INPUT] = brain->network.inputs;
    brain->layer_sizes[TW_NODE_HIDDEN] = brain->network.hidden;
    brain->layer_sizes[TW_NODE_OUTPUT] = brain->network.outputs;
    const uint32_t silenced[TW_NODE_LAYERS] = {lesion->inputs[role], lesion->hidden[role], 0};
    brain->node_count = 0;
    for (int layer = 0; layer < TW_NODE_LAYERS; layer++) {
        for (uint32_t i = 0; i < brain->layer_sizes[layer]; i++) {
            brain->nodes[brain->node_count++] =
                (TwNode){(TwNodeLayer)layer, i, silenced[layer] >> i & 1};
        }
    }
    brain->strongest = 1;
    for (uint32_t from = 0; from < brain->node_count; from++) {
        for (uint32_t to = 0; to < brain->node_count; to++) {
            float weight = 0;
            tw_brain_link(brain, from, to, &weight);
            brain->strongest = tw_maxf(brain->strongest, fabsf(weight));
        }
    }
}

static TwNetInput input_of(const TwBrain *brain, uint32_t node) {
    return tw_input_at(&brain->shape, brain->role, brain->nodes[node].index);
}

static TwNetOutput output_of(const TwBrain *brain, uint32_t node) {
    return tw_output_at(&brain->shape, brain->role, brain->nodes[node].index);
}

bool tw_brain_is_motor(const TwBrain *brain, uint32_t node) {
    return brain->nodes[node].layer ==
           (brain->shape.neurons == TW_NEURONS_REFLEX ? TW_NODE_HIDDEN : TW_NODE_OUTPUT);
}

bool tw_brain_is_battle_sense(const TwBrain *brain, uint32_t node) {
    return brain->nodes[node].layer == TW_NODE_INPUT &&
           !tw_sense_has_rays(input_of(brain, node).sense);
}

TwFormatted tw_brain_name(const TwBrain *brain, uint32_t node) {
    const TwNode at = brain->nodes[node];
    if (at.layer == TW_NODE_HIDDEN) {
        return tw_brain_is_motor(brain, node) ? tw_format("%s tread", at.index ? "right" : "left")
                                              : tw_format("neuron %u", at.index);
    }
    return tw_format("%s", at.layer == TW_NODE_INPUT ? input_of(brain, node).label
                                                     : output_of(brain, node).label);
}

float tw_brain_value(const TwBrain *brain, uint32_t node, const TwTank *tank) {
    const TwNode at = brain->nodes[node];
    const TwNeuronStates *states = &tank->neurons[brain->role];
    if (at.layer == TW_NODE_OUTPUT) {
        return states->output[at.index];
    }
    if (tw_brain_is_motor(brain, node)) {
        return states->hidden[at.index];
    }
    if (at.layer == TW_NODE_HIDDEN && tw_shape_is_direct(&brain->shape)) {
        return states->hidden[at.index] + 0.5f;
    }
    if (at.layer == TW_NODE_HIDDEN) {
        const float *biases = brain->shape.neurons == TW_NEURONS_CTRNN ? brain->network.output_bias
                                                                       : brain->network.bias;
        return 1 / (1 + expf(biases[at.index] - states->hidden[at.index]));
    }
    return tw_tank_reading(tank, input_of(brain, node));
}

float tw_brain_activity(const TwBrain *brain, uint32_t node, const TwTank *tank) {
    const TwNode at = brain->nodes[node];
    const float value = tw_brain_value(brain, node, tank);

    if (!tw_brain_is_motor(brain, node)) {
        return tw_clampf(value, 0, 1);
    }
    if (at.layer == TW_NODE_HIDDEN || output_of(brain, node).role == TW_DRIVER) {
        return tw_clampf((value - TW_MOTOR_MIN) / (TW_MOTOR_MAX - TW_MOTOR_MIN), 0, 1);
    }
    const uint32_t side = output_of(brain, node).index;
    const float other = side < 2 ? tw_brain_value(brain, side ? node - 1 : node + 1, tank) : 0;
    return tw_clampf(2 * (value - other), 0, 1);
}

bool tw_brain_link(const TwBrain *brain, uint32_t from, uint32_t to, float *weight) {
    const TwNode source = brain->nodes[from];
    const TwNode target = brain->nodes[to];
    if (source.layer == TW_NODE_INPUT && target.layer == TW_NODE_HIDDEN) {
        *weight = brain->network.input_weight[target.index][source.index];
    } else if (source.layer == TW_NODE_HIDDEN && target.layer == TW_NODE_OUTPUT) {
        *weight = brain->network.motor_weight[target.index][source.index];
    } else if (source.layer == TW_NODE_HIDDEN && target.layer == TW_NODE_HIDDEN &&
               brain->shape.neurons == TW_NEURONS_CTRNN) {
        *weight = brain->network.hidden_weight[target.index][source.index];
    } else {
        return false;
    }
    return true;
}

TwInk tw_brain_ink(const TwBrain *brain, uint32_t node) {
    if (brain->nodes[node].layer == TW_NODE_HIDDEN) {
        return tw_brain_is_motor(brain, node) ? tw_role_ink(TW_DRIVER) : TW_INK_TEXT;
    }
    if (brain->nodes[node].layer == TW_NODE_OUTPUT) {
        return tw_role_ink(output_of(brain, node).role);
    }
    const TwNetInput input = input_of(brain, node);
    return tw_sense_has_rays(input.sense) ? tw_role_ink(TW_SENSE_TABLE[input.sense].network)
                                          : tw_tank_ink(3);
}
