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
    COLUMN_NEURONS = TW_LANES == 1 ? 4 : 1,
    /* Of each half at once: enough independent additions to keep a core busy, and few enough to
     * stay in its registers. */
    MOST_COLUMNS = 6,
};

/* Neurons of a half that are too many are idle, or repeat those of the other half. */
LANE_INLINE Layout layout_of(TwWidth inputs, uint32_t hidden, uint32_t outputs, bool recurrent,
                             bool symmetric) {
    const uint32_t unit = TW_LANES == 1 ? COLUMN_NEURONS : 2, count = tw_width_total(inputs);
    const bool shared = TW_LANES > 1 && symmetric;
    return (Layout){count,
                    hidden,
                    outputs,
                    count + (recurrent ? hidden : 0),
                    (hidden + 2 * unit - 1) / (2 * unit) * unit,
                    shared,
                    shared ? inputs.paired : count,
                    shared ? inputs.paired + inputs.even : count};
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
    const Layout layout = brain->layout =
        layout_of(tw_shape_input_width(shape), shape->hidden, tw_shape_outputs(shape),
                  shape->neurons == TW_NEURONS_CTRNN, shape->symmetric);
    for (uint32_t row = 0; row < layout.rows; row++) {
        brain->wiring[row] =
            (uint32_t)(row < layout.inputs
                           ? place_of_input(shape, role, row)
                           : (size_t)((const char *)&activities[row - layout.inputs] -
                                      (char *)tank));
    }
}

static inline void load_weights(Brain *brain, uint32_t lane, const TwNetwork *network) {
    const Layout layout = brain->layout;
    for (uint32_t h = 0; h < (layout.shared ? layout.half : 2 * layout.half); h++) {
        Floats *next = brain->weights + (h < layout.half ? h : (layout.rows - 1) * layout.half + h);
        for (uint32_t n = 0; n < layout.inputs; n++, next += layout.half) {
            LANE(*next, lane) = network->input_weight[h][n];
        }
        for (uint32_t k = 0; k < layout.rows - layout.inputs; k++, next += layout.half) {
            LANE(*next, lane) = network->hidden_weight[h][k];
        }
    }
}

/* Some columns of each half, on their way through the rows. */
typedef struct Sums {
    const Tank *tank;
    const Brain *brain;
    Layout layout;
    size_t first, columns; /* the first neuron of each half, and how many columns from there */
    Column left[MOST_COLUMNS], right[MOST_COLUMNS];
} Sums;

/* What the right half makes of a row. */
typedef enum Image {
    IMAGE_OTHER_ROW, /* its own, or that of the mirror image */
    IMAGE_SAME,
    IMAGE_OPPOSITE,
} Image;

LANE_INLINE Column column_at(const Floats *weights, size_t column) {
    Column values;
    memcpy(&values, weights + column * COLUMN_NEURONS, sizeof values);
    return values;
}

LANE_INLINE void add_rows(Sums *sums, size_t from, size_t to, Image image) {
    const Layout layout = sums->layout;
    const Floats *weights = sums->brain->weights + sums->first;
    for (size_t row = from; row < to; row++) {
        const Floats signal =
            *(const Floats *)(const void *)((const char *)sums->tank + sums->brain->wiring[row]);
        const size_t other = layout.shared ? from + to - 1 - row : layout.rows + row;
#pragma GCC unroll 6
        for (size_t i = 0; i < sums->columns; i++) {
            const Column term = column_at(weights + row * layout.half, i) * signal;
            sums->left[i] += term;
            if (image == IMAGE_OTHER_ROW) {
                sums->right[i] += column_at(weights + other * layout.half, i) * signal;
            } else {
                sums->right[i] =
                    image == IMAGE_SAME ? sums->right[i] + term : sums->right[i] - term;
            }
        }
    }
}

typedef enum Sources {
    SOURCES_INPUTS = 1,
    SOURCES_HIDDEN = 2,
    SOURCES_ALL = SOURCES_INPUTS | SOURCES_HIDDEN,
} Sources;

LANE_INLINE void sum_columns(const Tank *tank, const Brain *brain, Layout layout, Sources sources,
                             size_t first, size_t columns, Floats *totals) {
    Sums sums = {tank, brain, layout, first, .columns = columns};
#pragma GCC unroll 6
    for (size_t i = 0; i < columns; i++) {
        sums.left[i] = sums.right[i] = -(Column){0}; /* adding to this changes no bit */
    }
    if (sources & SOURCES_INPUTS) {
        add_rows(&sums, 0, layout.even, IMAGE_OTHER_ROW);
    }
    if (sources & SOURCES_INPUTS && layout.shared) {
        add_rows(&sums, layout.even, layout.odd, IMAGE_SAME);
        add_rows(&sums, layout.odd, layout.inputs, IMAGE_OPPOSITE);
    }
    if (sources & SOURCES_HIDDEN) {
        add_rows(&sums, layout.inputs, layout.rows, IMAGE_OTHER_ROW);
    }
#pragma GCC unroll 6
    for (size_t i = 0; i < columns; i++) {
        const size_t h = first + i * COLUMN_NEURONS;
        memcpy(&totals[h], &sums.left[i], sizeof(Column));
        memcpy(&totals[layout.shared ? layout.hidden - 1 - h : layout.half + h], &sums.right[i],
               sizeof(Column));
    }
}

/* For each hidden neuron, the weighted sum of those sources, in their order. */
LANE_INLINE void sum_sources(const Tank *tank, const Brain *brain, Layout layout, Sources sources,
                             Floats totals[TW_MAX_HIDDEN]) {
    layout.shared = layout.shared && TW_LANES > 1; /* which the compiler cannot know */
    const uint32_t columns = layout.half / COLUMN_NEURONS;
    if (TW_LANES == 1 && columns == 1) {
        sum_columns(tank, brain, layout, sources, 0, 1, totals);
    } else if (TW_LANES == 1 || columns == 2) {
        sum_columns(tank, brain, layout, sources, 0, 2, totals);
    } else if (columns == MOST_COLUMNS) {
        sum_columns(tank, brain, layout, sources, 0, MOST_COLUMNS, totals);
    } else {
        for (size_t first = 0; first < layout.half; first += 4) {
            sum_columns(tank, brain, layout, sources, first, 4, totals);
        }
    }
}

#endif
