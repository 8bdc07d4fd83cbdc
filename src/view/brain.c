#include "view/brain.h"

void tw_brain_init(TwBrain *brain, const TwCrew *crew, TwRole role, const TwLesion *lesion) {
    brain->shape = crew->shape;
    brain->role = role;
    brain->cues = NULL;
    tw_network_decode(&brain->network, &crew->shape, crew->genes[role]);
    brain->tier_sizes[TW_TIER_INPUT] = brain->network.inputs;
    brain->tier_sizes[TW_TIER_HIDDEN] = brain->network.hidden;
    brain->tier_sizes[TW_TIER_OUTPUT] = brain->network.outputs;
    const uint32_t silenced[TW_TIERS] = {lesion->inputs[role], lesion->hidden[role], 0};
    brain->node_count = 0;
    for (int tier = 0; tier < TW_TIERS; tier++) {
        for (uint32_t i = 0; i < brain->tier_sizes[tier]; i++) {
            brain->nodes[brain->node_count++] = (TwNode){(TwTier)tier, i, silenced[tier] >> i & 1};
        }
    }
    brain->strongest = 1;
    for (uint32_t from = 0; from < brain->node_count; from++) {
        for (uint32_t to = 0; to < brain->node_count; to++) {
            float weight = 0;
            tw_brain_link(brain, from, to, &weight);
            brain->strongest = tw_greater(brain->strongest, fabsf(weight));
        }
    }
}

/* The same sensor or motor in a pair of networks. A single network has the gunner's in the middle,
 * with half of the driver's on either side. */
static TwRole paired(const TwBrain *brain, TwNode node, uint32_t *index) {
    const uint32_t quarter = brain->tier_sizes[node.tier] / 4;
    if (node.tier == TW_TIER_INPUT) {
        const TwInputSource source = tw_input_source(&brain->shape, brain->role, node.index);
        *index = source.index;
        return source.kind == TW_INPUT_VISION ? TW_GUNNER : brain->role;
    }
    *index = node.index;
    if (brain->shape.layout == TW_LAYOUT_PAIRED) {
        return brain->role;
    }
    if (node.index < quarter) {
        return TW_DRIVER;
    }
    const bool middle = node.index < 3 * quarter;
    *index -= middle ? quarter : 2 * quarter;
    return middle ? TW_GUNNER : TW_DRIVER;
}

static const char *cue_name(const TwBrain *brain, TwNode node) {
    return node.tier == TW_TIER_INPUT ? tw_input_source(&brain->shape, brain->role, node.index).name
                                      : NULL;
}

bool tw_brain_is_motor(const TwBrain *brain, uint32_t node) {
    return brain->nodes[node].tier ==
           (brain->shape.neurons == TW_NEURONS_REFLEX ? TW_TIER_HIDDEN : TW_TIER_OUTPUT);
}

TwPhrase tw_brain_name(const TwBrain *brain, uint32_t node) {
    static const char *const sensors[TW_ROLES][TW_RAYS] = {
        {"rear left", "side left", "front left", "front right", "side right", "rear right"},
        {"14° left", "7° left", "2° left", "2° right", "7° right", "14° right"},
    };
    static const char *const motors[TW_ROLES][2] = {{"left tread", "right tread"},
                                                    {"turn right", "turn left"}};
    const TwNode at = brain->nodes[node];
    if (at.tier == TW_TIER_HIDDEN) {
        return tw_brain_is_motor(brain, node) ? tw_phrase("%s", motors[TW_DRIVER][at.index])
                                              : tw_phrase("neuron %u", at.index);
    }
    uint32_t index = 0;
    const TwRole role = paired(brain, at, &index);
    if (cue_name(brain, at)) {
        return tw_phrase("%s %s", cue_name(brain, at), index < TW_BATTLE_INPUTS / 2 ? "L" : "R");
    }
    return tw_phrase("%s", at.tier == TW_TIER_INPUT ? sensors[role][index] : motors[role][index]);
}

float tw_brain_value(const TwBrain *brain, uint32_t node, const TwTank *tank) {
    const TwNode at = brain->nodes[node];
    const TwNeuronStates *states = &tank->neurons[brain->role];
    if (at.tier == TW_TIER_OUTPUT) {
        return states->output[at.index];
    }
    if (tw_brain_is_motor(brain, node)) {
        return states->hidden[at.index];
    }
    if (at.tier == TW_TIER_HIDDEN) {
        const float *biases = brain->shape.neurons == TW_NEURONS_CTRNN ? brain->network.output_bias
                                                                       : brain->network.bias;
        return 1 / (1 + expf(biases[at.index] - states->hidden[at.index]));
    }
    uint32_t ray = 0;
    const TwRole role = paired(brain, at, &ray);
    if (cue_name(brain, at)) {
        return brain->cues ? brain->cues[ray] : 0;
    }
    return role == TW_DRIVER ? tank->proximity[ray] : tank->vision[ray];
}

float tw_brain_activity(const TwBrain *brain, uint32_t node, const TwTank *tank) {
    const TwNode at = brain->nodes[node];
    const float value = tw_brain_value(brain, node, tank);
    uint32_t side = 0;
    if (!tw_brain_is_motor(brain, node)) {
        return tw_within(value, 0, 1);
    }
    if (at.tier == TW_TIER_HIDDEN || paired(brain, at, &side) == TW_DRIVER) {
        return tw_within((value - TW_MOTOR_MIN) / (TW_MOTOR_MAX - TW_MOTOR_MIN), 0, 1);
    }
    return tw_within(2 * (value - tw_brain_value(brain, side ? node - 1 : node + 1, tank)), 0, 1);
}

bool tw_brain_link(const TwBrain *brain, uint32_t from, uint32_t to, float *weight) {
    const TwNode source = brain->nodes[from];
    const TwNode target = brain->nodes[to];
    if (source.tier == TW_TIER_INPUT && target.tier == TW_TIER_HIDDEN) {
        *weight = brain->network.input_weight[target.index][source.index];
    } else if (source.tier == TW_TIER_HIDDEN && target.tier == TW_TIER_OUTPUT) {
        *weight = brain->network.motor_weight[target.index][source.index];
    } else if (source.tier == TW_TIER_HIDDEN && target.tier == TW_TIER_HIDDEN &&
               brain->shape.neurons == TW_NEURONS_CTRNN) {
        *weight = brain->network.hidden_weight[target.index][source.index];
    } else {
        return false;
    }
    return true;
}

TwInk tw_brain_ink(const TwBrain *brain, uint32_t node) {
    uint32_t index = 0;
    if (brain->nodes[node].tier == TW_TIER_HIDDEN) {
        return tw_brain_is_motor(brain, node) ? tw_role_ink(TW_DRIVER) : TW_INK_TEXT;
    }
    if (cue_name(brain, brain->nodes[node])) {
        return tw_tank_ink(3);
    }
    return tw_role_ink(paired(brain, brain->nodes[node], &index));
}
