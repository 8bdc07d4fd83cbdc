#include "evolve/reshape.h"

#include <math.h>
#include <string.h>

/* A sensor, hidden neuron or motor in one of a crew's networks. */
typedef struct Node {
    bool exists;
    uint32_t network, index;
} Node;

typedef struct Reshaping {
    const TwShape *from, *to;
    uint32_t network; /* of the new shape */
} Reshaping;

/* Where a new gene comes from: an old gene, or else chance or TW_NEUTRAL_GENE. */
typedef struct Origin {
    Node gene;
    bool random;
    bool negated; /* it is the mirror image of an odd weight */
} Origin;

static Node old_input(const Reshaping *r, uint32_t index) {
    const TwNetInput wanted = tw_input_at(r->to, r->network, index);
    const uint32_t network = wanted.role % tw_shape_networks(r->from);
    for (uint32_t n = 0; n < tw_shape_inputs(r->from); n++) {
        const TwNetInput old = tw_input_at(r->from, network, n);
        if (old.sense == wanted.sense && old.index == wanted.index) {
            return (Node){true, network, n};
        }
    }
    return (Node){0};
}

static Node old_output(const Reshaping *r, uint32_t index) {
    const TwNetOutput wanted = tw_output_at(r->to, r->network, index);
    const uint32_t network = wanted.role % tw_shape_networks(r->from);
    for (uint32_t m = 0; m < tw_shape_outputs(r->from); m++) {
        const TwNetOutput old = tw_output_at(r->from, network, m);
        if (old.role == wanted.role && old.index == wanted.index) {
            return (Node){true, network, m};
        }
    }
    return (Node){0};
}

/* Hidden neurons are matched from the two edges inwards, which keeps mirror images together. A
 * single network has the gunner's inside the driver's. */
static Node old_hidden(const Reshaping *r, uint32_t index) {
    const uint32_t old_count = r->from->hidden;
    const bool left = index < (r->to->hidden + 1) / 2;
    const uint32_t per_side = left ? (old_count + 1) / 2 : old_count / 2;
    uint32_t depth = left ? index : r->to->hidden - 1 - index;
    uint32_t network = r->network;
    if (r->from->layout == TW_LAYOUT_SINGLE) {
        depth += r->network == TW_GUNNER ? per_side / 2 : 0;
        network = 0;
    } else if (r->to->layout == TW_LAYOUT_SINGLE && depth >= per_side) {
        depth -= per_side;
        network = TW_GUNNER;
    }
    return (Node){depth < per_side, network, left ? depth : old_count - 1 - depth};
}

static bool same_gene(TwGene a, TwGene b) {
    return a.kind == b.kind && a.neuron == b.neuron && a.source == b.source;
}

static Origin origin_of(const Reshaping *r, TwGene gene) {
    const Node neuron =
        gene.kind >= TW_GENE_MOTOR_TIME ? old_output(r, gene.neuron) : old_hidden(r, gene.neuron);
    Node source = {true, neuron.network, 0};
    if (gene.kind == TW_GENE_INPUT_WEIGHT) {
        source = old_input(r, gene.source);
    } else if (gene.kind == TW_GENE_HIDDEN_WEIGHT || gene.kind == TW_GENE_MOTOR_WEIGHT) {
        source = old_hidden(r, gene.source);
    }
    if (neuron.exists && source.exists && source.network == neuron.network) {
        const TwGene wanted = {gene.kind, neuron.index, source.index};
        for (uint32_t i = 0; i < tw_shape_genes(r->from); i++) {
            const TwGene old = tw_gene_at(r->from, i);
            if (same_gene(old, wanted) ||
                (r->from->symmetric && same_gene(tw_gene_mirror(r->from, old), wanted))) {
                return (Origin){.gene = {true, neuron.network, i},
                                .negated = !same_gene(old, wanted) && tw_gene_is_odd(r->from, old)};
            }
        }
    }
    /* A new output starts silent. */
    return (Origin){.random = !neuron.exists && gene.kind < TW_GENE_MOTOR_TIME};
}

void tw_reshape(TwPopulation reshaped[TW_ROLES], const TwShape *to,
                const TwPopulation populations[TW_ROLES], const TwShape *from, TwRandom *random) {
    const uint32_t size = populations[TW_DRIVER].size;
    reshaped[TW_GUNNER] = (TwPopulation){0};
    for (uint32_t network = 0; network < tw_shape_networks(to); network++) {
        const TwPopulation *namesake = &populations[network % tw_shape_networks(from)];
        const TwPopulation made = tw_population_make(size, namesake->islands, tw_shape_genes(to));
        /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a shape has a network */
        memcpy(made.fitness, namesake->fitness, size * sizeof *made.fitness);
        for (uint32_t i = 0; i < made.gene_count; i++) {
            const Origin origin = origin_of(&(Reshaping){from, to, network}, tw_gene_at(to, i));
            const Node old = origin.gene;
            for (uint32_t place = 0; place < size; place++) {
                float *gene = tw_population_genome(&made, place) + i;
                if (old.exists) {
                    const float value =
                        tw_population_genome(&populations[old.network], place)[old.index];
                    *gene = origin.negated ? 2 * TW_NEUTRAL_GENE - value : value;
                } else {
                    *gene = origin.random ? tw_random_uniform(random, 0.0f, 1.0f) : TW_NEUTRAL_GENE;
                }
            }
        }
        reshaped[network] = made;
    }
}

void tw_reshape_crew(TwPopulation reshaped[TW_ROLES], const TwShape *to, const TwCrew *crew,
                     TwRandom *random) {
    const TwShape *from = &crew->shape;
    const bool rescaled =
        from->motor_time == TW_MOTOR_TIME_TWICE && to->motor_time == TW_MOTOR_TIME_ONCE;
    TwPopulation one[TW_ROLES] = {0};
    for (uint32_t role = 0; role < tw_shape_networks(from); role++) {
        one[role] = tw_population_make(1, 1, tw_shape_genes(from));
        for (uint32_t i = 0; i < one[role].gene_count; i++) {
            /* The gene takes on the first of the two scalings. */
            const float gene = crew->genes[role][i], scaled = 9.0f * gene + 1.0f;
            const bool motor_time =
                rescaled && tw_gene_at(from, i).kind == TW_GENE_MOTOR_TIME && isfinite(scaled);
            one[role].genes[i] = !motor_time ? gene : scaled > 0.2f ? scaled : 0.2f;
        }
    }
    tw_reshape(reshaped, to, one, from, random);
    tw_populations_free(one);
}
