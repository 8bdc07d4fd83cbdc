#include "sim/net/network.h"

#include <stdio.h>
#include <string.h>

/* Genes are never clamped, but what they decode to is, far beyond any use: no sum can overflow. */
#define GENE_LIMIT 1e9f

TwShape tw_shape_classic(void) {
    return (TwShape){.layout = TW_LAYOUT_PAIRED,
                     .neurons = TW_NEURONS_CTRNN,
                     .hidden = 4,
                     .symmetric = true,
                     .motor_time = TW_MOTOR_TIME_TWICE};
}

bool tw_shape_equal(const TwShape *a, const TwShape *b) {
    return a->layout == b->layout && a->neurons == b->neurons && a->hidden == b->hidden &&
           a->symmetric == b->symmetric && a->motor_time == b->motor_time &&
           a->stop_to_shoot == b->stop_to_shoot && a->battle_senses == b->battle_senses;
}

bool tw_shape_check(const TwShape *shape, TwError *error) {
    if (shape->symmetric && shape->hidden % 2 != 0) {
        return tw_fail(error, "hidden must be even while symmetry is on, and it is %u",
                       shape->hidden);
    }
    if (shape->neurons == TW_NEURONS_REFLEX &&
        (shape->layout != TW_LAYOUT_SINGLE || shape->hidden != 2)) {
        return tw_fail(error, "neurons = reflex needs network = single and hidden = 2");
    }
    return !shape->battle_senses || shape->layout == TW_LAYOUT_PAIRED ||
           tw_fail(error, "battle_senses needs network = paired");
}

uint32_t tw_shape_networks(const TwShape *shape) {
    return shape->layout == TW_LAYOUT_PAIRED ? 2 : 1;
}

uint32_t tw_shape_inputs(const TwShape *shape) {
    return shape->battle_senses ? TW_MAX_INPUTS : TW_MAX_INPUTS / tw_shape_networks(shape);
}

uint32_t tw_shape_outputs(const TwShape *shape) {
    return shape->neurons == TW_NEURONS_REFLEX ? 0 : TW_MAX_OUTPUTS / tw_shape_networks(shape);
}

TwInputSource tw_input_source(const TwShape *shape, TwRole role, uint32_t input) {
    static const char *const CUE_NAMES[][TW_BATTLE_INPUTS / 2] = {
        {"shell", "range", "target"}, {"health", "shell", "hit"}, {"shell", "mate", "enemy"}};
    const uint32_t half = TW_BATTLE_INPUTS / 2;
    const TwInputKind rays = role == TW_DRIVER ? TW_INPUT_PROXIMITY : TW_INPUT_VISION;
    if (tw_shape_inputs(shape) < TW_MAX_INPUTS) {
        return (TwInputSource){rays, input, NULL};
    }
    /* Twelve inputs are an inner six between the halves of an outer six. */
    const bool inner = input >= half && input < half + TW_BATTLE_INPUTS;
    const uint32_t index = inner ? input - half : input < half ? input : input - TW_BATTLE_INPUTS;
    const bool reflex = shape->neurons == TW_NEURONS_REFLEX;
    if (inner ? reflex : shape->battle_senses) {
        const uint32_t pair = index < half ? index : TW_BATTLE_INPUTS - 1 - index;
        return (TwInputSource){TW_INPUT_BATTLE, index, CUE_NAMES[reflex ? TW_ROLES : role][pair]};
    }
    return (TwInputSource){inner && !shape->battle_senses ? TW_INPUT_VISION : rays, index, NULL};
}

static uint32_t genes_per_hidden(const TwShape *shape) {
    return tw_shape_inputs(shape) + (shape->neurons == TW_NEURONS_CTRNN ? 3 + shape->hidden : 1);
}

/* How many of `neurons` have genes of their own. */
static uint32_t encoded(const TwShape *shape, uint32_t neurons) {
    return shape->symmetric ? neurons / 2 : neurons;
}

uint32_t tw_shape_genes(const TwShape *shape) {
    return encoded(shape, shape->hidden) * genes_per_hidden(shape) +
           encoded(shape, tw_shape_outputs(shape)) * (1 + shape->hidden);
}

TwGene tw_gene_at(const TwShape *shape, uint32_t index) {
    const bool recurrent = shape->neurons == TW_NEURONS_CTRNN;
    const uint32_t per_hidden = genes_per_hidden(shape);
    const uint32_t hidden_genes = encoded(shape, shape->hidden) * per_hidden;
    if (index >= hidden_genes) {
        const uint32_t motor = (index - hidden_genes) / (1 + shape->hidden);
        const uint32_t place = (index - hidden_genes) % (1 + shape->hidden);
        if (place > 0) {
            return (TwGene){TW_GENE_MOTOR_WEIGHT, motor, place - 1};
        }
        return (TwGene){recurrent ? TW_GENE_MOTOR_TIME : TW_GENE_MOTOR_BIAS, motor, 0};
    }
    static const TwGeneKind OWN[] = {TW_GENE_BIAS, TW_GENE_TIME, TW_GENE_OUTPUT_BIAS};
    const uint32_t own = recurrent ? 3 : 1;
    const uint32_t inputs = tw_shape_inputs(shape);
    const uint32_t neuron = index / per_hidden;
    const uint32_t place = index % per_hidden;
    if (place < own) {
        return (TwGene){OWN[place], neuron, 0};
    }
    if (place < own + inputs) {
        return (TwGene){TW_GENE_INPUT_WEIGHT, neuron, place - own};
    }
    return (TwGene){TW_GENE_HIDDEN_WEIGHT, neuron, place - own - inputs};
}

static bool is_weight(TwGeneKind kind) {
    return kind == TW_GENE_INPUT_WEIGHT || kind == TW_GENE_HIDDEN_WEIGHT ||
           kind == TW_GENE_MOTOR_WEIGHT;
}

TwGene tw_gene_mirror(const TwShape *shape, TwGene gene) {
    const uint32_t neurons =
        gene.kind >= TW_GENE_MOTOR_TIME ? tw_shape_outputs(shape) : shape->hidden;
    const uint32_t sources =
        gene.kind == TW_GENE_INPUT_WEIGHT ? tw_shape_inputs(shape) : shape->hidden;
    return (TwGene){gene.kind, neurons - 1 - gene.neuron,
                    is_weight(gene.kind) ? sources - 1 - gene.source : 0};
}

TwGeneName tw_gene_name(TwGene gene) {
    static const char SYMBOLS[][3] = {"Bh", "Th", "Bo", "U", "V", "To", "Bm", "W"};
    TwGeneName name;
    if (is_weight(gene.kind)) {
        snprintf(name.text, sizeof name.text, "%.2s%u.%u", SYMBOLS[gene.kind], gene.neuron,
                 gene.source);
    } else {
        snprintf(name.text, sizeof name.text, "%.2s%u", SYMBOLS[gene.kind], gene.neuron);
    }
    return name;
}

static void express(TwNetwork *network, const TwShape *shape, TwGene gene, float value) {
    const float x = value > GENE_LIMIT ? GENE_LIMIT : value < -GENE_LIMIT ? -GENE_LIMIT : value;
    const float bias = 4.0f * x - 2.0f;
    const float weight = 10.0f * x - 5.0f;
    const float time = 9.0f * x + 1.0f > 0.2f ? 9.0f * x + 1.0f : 0.2f;
    switch (gene.kind) {
    case TW_GENE_BIAS:
        network->bias[gene.neuron] = bias;
        break;
    case TW_GENE_TIME:
        network->time[gene.neuron] = time;
        break;
    case TW_GENE_OUTPUT_BIAS:
        network->output_bias[gene.neuron] = bias;
        break;
    case TW_GENE_INPUT_WEIGHT:
        network->input_weight[gene.neuron][gene.source] = weight;
        break;
    case TW_GENE_HIDDEN_WEIGHT:
        network->hidden_weight[gene.neuron][gene.source] = weight;
        break;
    case TW_GENE_MOTOR_TIME:
        network->motor_time[gene.neuron] =
            shape->motor_time == TW_MOTOR_TIME_TWICE ? 9.0f * time + 1.0f : time;
        break;
    case TW_GENE_MOTOR_BIAS:
        network->motor_bias[gene.neuron] = bias;
        break;
    case TW_GENE_MOTOR_WEIGHT:
        network->motor_weight[gene.neuron][gene.source] = weight;
        break;
    }
}

void tw_network_decode(TwNetwork *network, const TwShape *shape, const float *genes) {
    *network = (TwNetwork){.inputs = tw_shape_inputs(shape),
                           .hidden = shape->hidden,
                           .outputs = tw_shape_outputs(shape)};
    const uint32_t count = tw_shape_genes(shape);
    for (uint32_t i = 0; i < count; i++) {
        const TwGene gene = tw_gene_at(shape, i);
        express(network, shape, gene, genes[i]);
        if (shape->symmetric) {
            express(network, shape, tw_gene_mirror(shape, gene), genes[i]);
        }
    }
}
