#include "sim/net/network.h"

#include <assert.h>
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
           a->stop_to_shoot == b->stop_to_shoot &&
           memcmp(a->senses, b->senses, sizeof a->senses) == 0;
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
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        if (shape->senses[sense] && shape->layout != TW_LAYOUT_PAIRED) {
            return tw_fail(error, "%s needs network = paired", TW_SENSE_TABLE[sense].name);
        }
    }
    return true;
}

uint32_t tw_shape_switches(const TwShape *shape) {
    uint32_t switches = shape->stop_to_shoot;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        switches |= (uint32_t)shape->senses[sense] << (1 + sense - TW_FIRST_OPTIONAL_SENSE);
    }
    return switches;
}

bool tw_shape_set_switches(TwShape *shape, uint32_t switches) {
    shape->stop_to_shoot = switches & 1;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        shape->senses[sense] = switches >> (1 + sense - TW_FIRST_OPTIONAL_SENSE) & 1;
    }
    return tw_shape_switches(shape) == switches;
}

uint32_t tw_shape_networks(const TwShape *shape) {
    return shape->layout == TW_LAYOUT_PAIRED ? 2 : 1;
}

/* How many readings of a sense a network gets: all or none. */
static TwWidth width_in(const TwShape *shape, TwRole role, TwSenseId sense) {
    const TwSenseDef *def = &TW_SENSE_TABLE[sense];
    const TwSenseId lacked =
        shape->neurons == TW_NEURONS_REFLEX ? TW_SENSE_VISION : TW_SENSE_STIMULI;
    const bool on =
        sense >= TW_FIRST_OPTIONAL_SENSE
            ? shape->senses[sense]
            : sense != lacked && (def->network == role || shape->layout == TW_LAYOUT_SINGLE);
    return on ? def->width : (TwWidth){0};
}

/* Of either network of a shape. */
typedef struct Sizes {
    TwWidth inputs, outputs;
} Sizes;

static Sizes sizes_of(const TwShape *shape) {
    const uint32_t motors = shape->layout == TW_LAYOUT_PAIRED ? 2 : 2 * TW_ROLES;
    Sizes sizes = {.outputs.paired = shape->neurons == TW_NEURONS_REFLEX ? 0 : motors};
    for (TwSenseId sense = 0; sense < TW_SENSES; sense++) {
        const TwWidth width = width_in(shape, TW_DRIVER, sense);
        sizes.inputs.paired += width.paired;
        sizes.inputs.even += width.even;
        sizes.inputs.odd += width.odd;
        sizes.outputs.even += shape->senses[sense] && TW_SENSE_TABLE[sense].output;
    }
    return sizes;
}

TwWidth tw_shape_input_width(const TwShape *shape) {
    return sizes_of(shape).inputs;
}

uint32_t tw_shape_inputs(const TwShape *shape) {
    return tw_width_total(sizes_of(shape).inputs);
}

uint32_t tw_shape_outputs(const TwShape *shape) {
    return tw_width_total(sizes_of(shape).outputs);
}

TwNetInput tw_input_at(const TwShape *shape, TwRole role, uint32_t input) {
    const TwWidth all = sizes_of(shape).inputs;
    uint32_t left = all.paired / 2, right = left, even = all.paired, odd = even + all.even;
    TwNetInput inputs[TW_MAX_INPUTS];
    for (TwSenseId sense = 0; sense < TW_SENSES; sense++) {
        const TwSenseDef *def = &TW_SENSE_TABLE[sense];
        const TwWidth width = width_in(shape, role, sense);
        const TwRole owner = def->network == TW_ROLES ? role : def->network;
        left -= width.paired / 2;
        for (uint32_t i = 0; i < tw_width_total(width); i++) {
            const uint32_t place = i < width.paired / 2            ? left + i
                                   : i < width.paired              ? right++
                                   : i < width.paired + width.even ? even++
                                                                   : odd++;
            inputs[place] = (TwNetInput){sense, owner, tw_sense_start(sense) + i,
                                         def->labels[owner][i], def->meanings[owner][i]};
        }
    }
    return inputs[input];
}

TwNetOutput tw_output_at(const TwShape *shape, TwRole role, uint32_t output) {
    static const TwNetOutput MOTORS[] = {{TW_DRIVER, 0, "left tread"},
                                         {TW_GUNNER, 0, "turn right"},
                                         {TW_GUNNER, 1, "turn left"},
                                         {TW_DRIVER, 1, "right tread"}};
    if (shape->layout == TW_LAYOUT_SINGLE && shape->neurons != TW_NEURONS_REFLEX) {
        return MOTORS[output];
    }
    uint32_t next = 2;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        const char *label = TW_SENSE_TABLE[sense].output;
        if (shape->senses[sense] && label && next++ == output) {
            return (TwNetOutput){role, 2 + sense, role == TW_GUNNER ? label : "unused"};
        }
    }
    return MOTORS[role == TW_GUNNER ? 1 + output : 3 * output];
}

/* A genome has the genes of its hidden neurons, of its motors, and of its unpaired outputs. */
typedef struct Genome {
    Sizes sizes;
    uint32_t per_hidden, per_motor, per_unpaired;
    uint32_t motors_start, unpaired_start, length;
} Genome;

/* Of a hidden neuron's genes, those that are no weights. */
static uint32_t own_genes(const TwShape *shape) {
    return tw_shape_has_slow_motors(shape) ? 3 : shape->neurons == TW_NEURONS_CTRNN ? 2 : 1;
}

static Genome genome_of(const TwShape *shape) {
    const uint32_t sharing = shape->symmetric ? 2 : 1;
    Genome genome = {.sizes = sizes_of(shape),
                     .per_motor = 1 + shape->hidden,
                     .per_unpaired = 1 + shape->hidden / sharing};
    genome.per_hidden = tw_width_total(genome.sizes.inputs) + own_genes(shape) +
                        (shape->neurons == TW_NEURONS_CTRNN ? shape->hidden : 0);
    genome.motors_start = shape->hidden / sharing * genome.per_hidden;
    genome.unpaired_start =
        genome.motors_start + genome.sizes.outputs.paired / sharing * genome.per_motor;
    genome.length = genome.unpaired_start + genome.sizes.outputs.even * genome.per_unpaired;
    return genome;
}

uint32_t tw_shape_genes(const TwShape *shape) {
    return genome_of(shape).length;
}

static TwGene gene_at(const TwShape *shape, const Genome *genome, uint32_t index) {
    if (index >= genome->motors_start) {
        const bool paired = index < genome->unpaired_start;
        const uint32_t each = paired ? genome->per_motor : genome->per_unpaired;
        assert(each > 0);
        index -= paired ? genome->motors_start : genome->unpaired_start;
        const uint32_t output = index / each + (paired ? 0 : genome->sizes.outputs.paired);
        if (index % each > 0) {
            return (TwGene){TW_GENE_MOTOR_WEIGHT, output, index % each - 1};
        }
        return (TwGene){tw_shape_has_slow_motors(shape) ? TW_GENE_MOTOR_TIME : TW_GENE_MOTOR_BIAS,
                        output, 0};
    }
    static const TwGeneKind OWN[] = {TW_GENE_BIAS, TW_GENE_TIME, TW_GENE_OUTPUT_BIAS};
    const uint32_t own = own_genes(shape);
    const uint32_t inputs = tw_width_total(genome->sizes.inputs);
    assert(genome->per_hidden > 0);
    const uint32_t neuron = index / genome->per_hidden;
    const uint32_t place = index % genome->per_hidden;
    if (place < own) {
        return (TwGene){OWN[place], neuron, 0};
    }
    if (place < own + inputs) {
        return (TwGene){TW_GENE_INPUT_WEIGHT, neuron, place - own};
    }
    return (TwGene){TW_GENE_HIDDEN_WEIGHT, neuron, place - own - inputs};
}

TwGene tw_gene_at(const TwShape *shape, uint32_t index) {
    const Genome genome = genome_of(shape);
    return gene_at(shape, &genome, index);
}

static bool is_weight(TwGeneKind kind) {
    return kind == TW_GENE_INPUT_WEIGHT || kind == TW_GENE_HIDDEN_WEIGHT ||
           kind == TW_GENE_MOTOR_WEIGHT;
}

/* How many weights into a neuron follow each other, from its first. */
static uint32_t weights_from(const TwShape *shape, const Genome *genome, TwGene gene) {
    const bool unpaired =
        gene.kind == TW_GENE_MOTOR_WEIGHT && gene.neuron >= genome->sizes.outputs.paired;
    return gene.kind == TW_GENE_INPUT_WEIGHT ? tw_width_total(genome->sizes.inputs)
           : unpaired                        ? genome->per_unpaired - 1
                                             : shape->hidden;
}

void tw_gene_kinds(const TwShape *shape, TwGeneKind kinds[TW_MAX_GENES]) {
    const Genome genome = genome_of(shape);
    for (uint32_t i = 0; i < genome.length;) {
        const TwGene gene = gene_at(shape, &genome, i);
        for (uint32_t left = is_weight(gene.kind) ? weights_from(shape, &genome, gene) : 1;
             left > 0; left--) {
            kinds[i++] = gene.kind;
        }
    }
}

static uint32_t mirrored(uint32_t index, uint32_t paired) {
    return index < paired ? paired - 1 - index : index;
}

static inline TwGene mirror_of(const TwShape *shape, const Sizes *sizes, TwGene gene) {
    const uint32_t neurons =
        gene.kind >= TW_GENE_MOTOR_TIME ? sizes->outputs.paired : shape->hidden;
    const uint32_t sources =
        gene.kind == TW_GENE_INPUT_WEIGHT ? sizes->inputs.paired : shape->hidden;
    return (TwGene){gene.kind, mirrored(gene.neuron, neurons),
                    is_weight(gene.kind) ? mirrored(gene.source, sources) : 0};
}

TwGene tw_gene_mirror(const TwShape *shape, TwGene gene) {
    const Sizes sizes = sizes_of(shape);
    return mirror_of(shape, &sizes, gene);
}

static bool is_odd(TwWidth inputs, TwGene gene) {
    return gene.kind == TW_GENE_INPUT_WEIGHT && gene.source >= inputs.paired + inputs.even;
}

bool tw_gene_is_odd(const TwShape *shape, TwGene gene) {
    return is_odd(sizes_of(shape).inputs, gene);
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

static float bounded(float gene) {
    const float capped = gene > GENE_LIMIT ? GENE_LIMIT : gene;
    return capped < -GENE_LIMIT ? -GENE_LIMIT : capped;
}

/* A gene that is not a weight. */
static void express(TwNetwork *network, const TwShape *shape, TwGene gene, float value) {
    const float x = bounded(value);
    const float bias = 4.0f * x - 2.0f;
    const float time = 9.0f * x + 1.0f > 0.2f ? 9.0f * x + 1.0f : 0.2f;
    if (gene.kind == TW_GENE_TIME && tw_shape_is_direct(shape)) {
        /* Up to the neutral gene, the neuron settles in one step. */
        const float root = 1.0f + (x > TW_NEUTRAL_GENE ? 4.0f * (x - TW_NEUTRAL_GENE) : 0.0f);
        network->time[gene.neuron] = 0.1f * root * root;
    } else if (gene.kind == TW_GENE_TIME) {
        network->time[gene.neuron] = time;
    } else if (gene.kind == TW_GENE_MOTOR_TIME) {
        network->motor_time[gene.neuron] =
            shape->motor_time == TW_MOTOR_TIME_TWICE ? 9.0f * time + 1.0f : time;
    } else {
        float *biases = gene.kind == TW_GENE_BIAS          ? network->bias
                        : gene.kind == TW_GENE_OUTPUT_BIAS ? network->output_bias
                                                           : network->motor_bias;
        biases[gene.neuron] = bias;
    }
}

static float *weights_of(TwNetwork *network, TwGene gene) {
    return gene.kind == TW_GENE_INPUT_WEIGHT    ? network->input_weight[gene.neuron]
           : gene.kind == TW_GENE_HIDDEN_WEIGHT ? network->hidden_weight[gene.neuron]
                                                : network->motor_weight[gene.neuron];
}

/* The weights into a neuron that follow each other from `gene` on. Returns how many. */
static uint32_t express_weights(TwNetwork *network, const TwShape *shape, const Genome *genome,
                                TwGene gene, const float *values) {
    const uint32_t count = weights_from(shape, genome, gene);
    float *own = weights_of(network, gene);
    for (uint32_t source = 0; source < count; source++) {
        own[source] = 10.0f * bounded(values[source]) - 5.0f;
    }
    if (shape->symmetric) {
        float *mirror = weights_of(network, mirror_of(shape, &genome->sizes, gene));
        const TwWidth width = gene.kind == TW_GENE_INPUT_WEIGHT
                                  ? genome->sizes.inputs
                                  : (TwWidth){.paired = shape->hidden};
        for (uint32_t source = 0; source < count; source++) {
            mirror[mirrored(source, width.paired)] =
                source < width.paired + width.even ? own[source] : -own[source];
        }
    }
    return count;
}

void tw_network_decode(TwNetwork *network, const TwShape *shape, const float *genes) {
    const Genome genome = genome_of(shape);
    *network = (TwNetwork){.inputs = tw_width_total(genome.sizes.inputs),
                           .hidden = shape->hidden,
                           .outputs = tw_width_total(genome.sizes.outputs)};
    for (uint32_t i = 0; i < genome.length;) {
        const TwGene gene = gene_at(shape, &genome, i);
        if (is_weight(gene.kind)) {
            i += express_weights(network, shape, &genome, gene, genes + i);
            continue;
        }
        express(network, shape, gene, genes[i]);
        if (shape->symmetric) {
            express(network, shape, mirror_of(shape, &genome.sizes, gene), genes[i]);
        }
        i++;
    }
}
