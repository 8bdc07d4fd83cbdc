/* The weights into a network's hidden neurons, and their sums.
 *
 * They are kept as a row for each source: the inputs, and then the hidden neurons. The neurons are
 * summed as two halves. Every lane has weights of its own, so fetching them is most of the cost,
 * and the right half of a symmetric network reads those of the left, from the mirror image's row.
 */
#ifndef TW_SIM_KERNEL_WEIGHTS_H
#define TW_SIM_KERNEL_WEIGHTS_H

#include <stddef.h>

#include "sim/kernel/state.h"

/* What one instruction adds to: a neuron in every lane, or with one lane, four neurons. */
#if TW_LANES == 1
typedef float Column __attribute__((vector_size(4 * sizeof(float))));
#else
typedef Floats Column;
#endif

enum {
    COLUMN_NEURONS = sizeof(Column) / sizeof(Floats),
    /* Of each half at once: enough independent additions to keep a core busy, and few enough to
     * stay in its registers. */
    MOST_COLUMNS = 6,
};

static inline bool shares_weights(const TwShape *shape) {
    return TW_LANES > 1 && shape->symmetric;
}

/* The neurons of a half. Any that are too many are idle, or repeat those of the other half. */
static inline uint32_t half_of(uint32_t hidden) {
    const uint32_t unit = TW_LANES == 1 ? COLUMN_NEURONS : 2;
    return (hidden + 2 * unit - 1) / (2 * unit) * unit;
}

static inline size_t place_of_input(const TwShape *shape, TwRole role, uint32_t n) {
    const TwNetInput input = tw_input_at(shape, role, n);
    const size_t first = input.sense == TW_SENSE_PROXIMITY ? offsetof(Tank, proximity)
                         : input.sense == TW_SENSE_VISION  ? offsetof(Tank, noisy_vision)
                         : input.role == TW_DRIVER         ? offsetof(Tank, extra_inputs[TW_DRIVER])
                                                   : offsetof(Tank, extra_inputs[TW_GUNNER]);
    return first + input.index * sizeof(Floats);
}

static inline void wire_brain(Tank *tank, TwRole role) {
    const TwShape *shape = &tank->shape;
    Brain *brain = &tank->brains[role];
    const Floats *activities = tw_shape_is_direct(shape) ? brain->hidden : brain->activities;
    brain->inputs = tw_shape_inputs(shape);
    brain->outputs = tw_shape_outputs(shape);
    brain->rows = brain->inputs + (shape->neurons == TW_NEURONS_CTRNN ? shape->hidden : 0);
    for (uint32_t row = 0; row < brain->rows; row++) {
        const bool input = row < brain->inputs;
        const uint32_t first = input ? 0 : brain->inputs;
        const TwGene gene = {input ? TW_GENE_INPUT_WEIGHT : TW_GENE_HIDDEN_WEIGHT, 0, row - first};
        const uint32_t right =
            shares_weights(shape) ? first + tw_gene_mirror(shape, gene).source : brain->rows + row;
        brain->sources[row] = (Source){
            (uint32_t)(input ? place_of_input(shape, role, row)
                             : (size_t)((const char *)&activities[gene.source] - (char *)tank)),
            right * half_of(shape->hidden) * (uint32_t)sizeof(Floats),
            shares_weights(shape) && tw_gene_is_odd(shape, gene) ? 0x80000000u : 0};
    }
}

static inline void load_weights(Brain *brain, uint32_t lane, const TwShape *shape,
                                const TwNetwork *network) {
    const uint32_t half = half_of(shape->hidden), inputs = brain->inputs, rows = brain->rows;
    for (uint32_t h = 0; h < (shares_weights(shape) ? half : 2 * half); h++) {
        Floats *next = brain->weights + (h < half ? h : rows * half + h - half);
        for (uint32_t row = 0; row < rows; row++, next += half) {
            LANE(*next, lane) = row < inputs ? network->input_weight[h][row]
                                             : network->hidden_weight[h][row - inputs];
        }
    }
}

LANE_INLINE Column column_at(const Floats *weights) {
    Column column;
    memcpy(&column, weights, sizeof column);
    return column;
}

/* For some columns of each half, from its neuron `first` on. */
LANE_INLINE void sum_columns(const Tank *tank, const Brain *brain, uint32_t from, uint32_t to,
                             size_t half, size_t first, size_t columns, Floats *sums) {
    Column left[MOST_COLUMNS], right[MOST_COLUMNS];
#pragma GCC unroll 6
    for (size_t i = 0; i < columns; i++) {
        left[i] = right[i] = -(Column){0}; /* adding to this changes no bit */
    }
    for (size_t row = from; row < to; row++) {
        const Source *source = &brain->sources[row];
        const Floats signal = *(const Floats *)(const void *)((const char *)tank + source->signal);
        const Floats mirrored = TW_LANES == 1 ? signal : floats_of(bits_of(signal) ^ source->sign);
        const Floats *own = brain->weights + row * half + first;
        const Floats *other =
            (const Floats *)(const void *)((const char *)brain->weights + source->right) + first;
#pragma GCC unroll 6
        for (size_t i = 0; i < columns; i++) {
            left[i] += column_at(own + i * COLUMN_NEURONS) * signal;
            right[i] += column_at(other + i * COLUMN_NEURONS) * mirrored;
        }
    }
#pragma GCC unroll 6
    for (size_t i = 0; i < columns; i++) {
        const size_t h = first + i * COLUMN_NEURONS;
        memcpy(&sums[h], &left[i], sizeof(Column));
        memcpy(&sums[shares_weights(&tank->shape) ? tank->shape.hidden - 1 - h : half + h],
               &right[i], sizeof(Column));
    }
}

/* For each hidden neuron, the weighted sum of the sources in those rows, in their order. */
LANE_INLINE void sum_rows(const Tank *tank, const Brain *brain, uint32_t hidden, uint32_t from,
                          uint32_t to, Floats sums[TW_MAX_HIDDEN]) {
    const uint32_t half = half_of(hidden), columns = half / COLUMN_NEURONS;
    if (columns == 1) {
        sum_columns(tank, brain, from, to, COLUMN_NEURONS, 0, 1, sums);
    } else if (columns == 2 || TW_LANES == 1) {
        sum_columns(tank, brain, from, to, (size_t)2 * COLUMN_NEURONS, 0, 2, sums);
    } else if (columns == MOST_COLUMNS) {
        sum_columns(tank, brain, from, to, MOST_COLUMNS, 0, MOST_COLUMNS, sums);
    } else {
        for (size_t first = 0; first < half; first += 4) {
            sum_columns(tank, brain, from, to, half, first, 4, sums);
        }
    }
}

#endif
