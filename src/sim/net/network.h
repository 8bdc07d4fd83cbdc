/* The shape of a crew's networks, and what each of their genes means. */
#ifndef TW_SIM_NET_NETWORK_H
#define TW_SIM_NET_NETWORK_H

#include "sim/net/senses.h"

enum {
    TW_MAX_HIDDEN = 16,
    TW_MAX_OUTPUTS = 4,
    TW_MAX_GENES =
        TW_MAX_HIDDEN * (3 + TW_MAX_INPUTS + TW_MAX_HIDDEN) + TW_MAX_OUTPUTS * (1 + TW_MAX_HIDDEN),
};

typedef enum TwLayout {
    TW_LAYOUT_PAIRED, /* a driver and a gunner */
    TW_LAYOUT_SINGLE, /* one network, with the gunner's inputs and outputs inside the driver's */
} TwLayout;

typedef enum TwNeurons {
    TW_NEURONS_CTRNN,
    TW_NEURONS_FEEDFORWARD,
    /* A Braitenberg vehicle, of the single layout. Its two "hidden" neurons are the motors, and it
     * has no others; the stimuli stand in for vision. */
    TW_NEURONS_REFLEX,
    /* None: the commands come from outside. No file or setting has this; see tw_external_shape. */
    TW_NEURONS_EXTERNAL,
} TwNeurons;

typedef enum TwMotorTime {
    TW_MOTOR_TIME_TWICE, /* the essay's program scales a motor's time constant twice */
    TW_MOTOR_TIME_ONCE,  /* its text, once */
    TW_MOTOR_TIME_NONE,  /* motors have no time constant; see TwNetwork */
} TwMotorTime;

/* All about a crew but its genes. */
typedef struct TwShape {
    TwLayout layout;
    TwNeurons neurons;
    uint32_t hidden; /* even if symmetric */
    bool symmetric;
    TwMotorTime motor_time;
    bool stop_to_shoot;     /* a gunner on target stops the motors */
    bool senses[TW_SENSES]; /* which of the optional ones are on; paired only */
} TwShape;

/* Paired, symmetric 6-4-2 CTRNNs. */
TwShape tw_shape_classic(void);
bool tw_shape_equal(const TwShape *a, const TwShape *b);

/* Whether its motors read the hidden neurons within the step, with nothing that lags. */
static inline bool tw_shape_is_direct(const TwShape *shape) {
    return shape->motor_time == TW_MOTOR_TIME_NONE &&
           (shape->neurons == TW_NEURONS_CTRNN || shape->neurons == TW_NEURONS_FEEDFORWARD);
}

/* Whether its motors are neurons with time constants, as the essay's are. Others have a bias. */
static inline bool tw_shape_has_slow_motors(const TwShape *shape) {
    return shape->neurons == TW_NEURONS_CTRNN && shape->motor_time != TW_MOTOR_TIME_NONE;
}

/* Whether the parts of a shape go together. The error speaks of their settings. */
bool tw_shape_check(const TwShape *shape, TwError *error);

/* For files: bit 0 is stop_to_shoot, and the optional senses follow. Setting them fails if a bit is
 * unknown. */
uint32_t tw_shape_switches(const TwShape *shape);
bool tw_shape_set_switches(TwShape *shape, uint32_t switches);

/* 2 if paired, else 1. The counts below are of one network. */
uint32_t tw_shape_networks(const TwShape *shape);
TwWidth tw_shape_input_width(const TwShape *shape);
uint32_t tw_shape_inputs(const TwShape *shape);
uint32_t tw_shape_outputs(const TwShape *shape);
uint32_t tw_shape_genes(const TwShape *shape);

typedef struct TwNetInput {
    TwSenseId sense;
    TwRole role;    /* whose input it is in a paired crew */
    uint32_t index; /* of the ray, or among that role's extra inputs */
    const char *label, *meaning;
} TwNetInput;

/* The paired readings come first, each sense's round those of the senses before it, so that a
 * mirror reverses them all. Then come the even ones, and then the odd ones. */
TwNetInput tw_input_at(const TwShape *shape, TwRole role, uint32_t input);

typedef struct TwNetOutput {
    TwRole role;    /* whose output it is in a paired crew */
    uint32_t index; /* 0 and 1 are its motors; then 2 + the sense that brought it */
    const char *label;
} TwNetOutput;

/* The motors come first, and then the outputs of the senses. Only the gunner's of those act. */
TwNetOutput tw_output_at(const TwShape *shape, TwRole role, uint32_t output);

/* Decodes to a weight or a bias of 0. */
#define TW_NEUTRAL_GENE 0.5f

typedef enum TwGeneKind {
    TW_GENE_BIAS,          /* Bh[neuron] */
    TW_GENE_TIME,          /* Th[neuron]; CTRNN only */
    TW_GENE_OUTPUT_BIAS,   /* Bo[neuron]; with slow motors only */
    TW_GENE_INPUT_WEIGHT,  /* U[neuron][source] */
    TW_GENE_HIDDEN_WEIGHT, /* V[neuron][source]; CTRNN only */
    TW_GENE_MOTOR_TIME,    /* To[neuron]; likewise */
    TW_GENE_MOTOR_BIAS,    /* Bm[neuron]; without slow motors */
    TW_GENE_MOTOR_WEIGHT,  /* W[neuron][source] */
} TwGeneKind;

typedef struct TwGene {
    TwGeneKind kind;
    uint32_t neuron; /* a motor neuron for the MOTOR kinds, else a hidden one */
    uint32_t source; /* of a weight; else 0 */
} TwGene;

/* The meaning of gene `index`. In a symmetric network it also sets its mirror image. */
TwGene tw_gene_at(const TwShape *shape, uint32_t index);

/* The kinds of all its genes, sooner than one by one. */
void tw_gene_kinds(const TwShape *shape, TwGeneKind kinds[TW_MAX_GENES]);

/* The same gene on the other side of the network. */
TwGene tw_gene_mirror(const TwShape *shape, TwGene gene);

/* Whether it is the weight of an odd input, whose mirror image has the other sign. */
bool tw_gene_is_odd(const TwShape *shape, TwGene gene);

/* Such as "Bh0" or "U1.4". */
typedef struct TwGeneName {
    char text[24];
} TwGeneName;
TwGeneName tw_gene_name(TwGene gene);

/* A genome decoded. A CTRNN follows docs/rules.md. A feed-forward network has no state:
 * g[h] = sum U[h][n] I[n], and y[m] = motor_bias[m] + sum W[m][h] s(g[h] - bias[h]).
 * In a direct network the state of a neuron is its activity, from -1/2 to 1/2:
 * a[h] += 0.1 / time[h] * (s(sum U[h][n] I[n] + sum V[h][k] a[k] - bias[h]) - 1/2 - a[h]), and then
 * y[m] = motor_bias[m] + sum W[m][h] a[h]. A direct feed-forward one has no V, and times of 0.1. */
typedef struct TwNetwork {
    uint32_t inputs, hidden, outputs;
    float bias[TW_MAX_HIDDEN];
    float time[TW_MAX_HIDDEN];
    float output_bias[TW_MAX_HIDDEN];
    float input_weight[TW_MAX_HIDDEN][TW_MAX_INPUTS];
    float hidden_weight[TW_MAX_HIDDEN][TW_MAX_HIDDEN];
    float motor_time[TW_MAX_OUTPUTS];
    float motor_bias[TW_MAX_OUTPUTS];
    float motor_weight[TW_MAX_OUTPUTS][TW_MAX_HIDDEN];
} TwNetwork;

void tw_network_decode(TwNetwork *network, const TwShape *shape, const float *genes);

#endif
