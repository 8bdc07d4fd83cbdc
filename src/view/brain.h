/* One network of a crew, as the network view and the traces show it. Its nodes are numbered in one
 * row: the inputs, then the hidden neurons, then the outputs. */
#ifndef TW_VIEW_BRAIN_H
#define TW_VIEW_BRAIN_H

#include "gfx/text.h"
#include "sim/world.h"

enum {
    TW_MAX_NODES = TW_MAX_INPUTS + TW_MAX_HIDDEN + TW_MAX_OUTPUTS
};

typedef enum TwNodeLayer {
    TW_NODE_INPUT,
    TW_NODE_HIDDEN,
    TW_NODE_OUTPUT,
    TW_NODE_LAYERS,
} TwNodeLayer;

typedef struct TwNode {
    TwNodeLayer layer;
    uint32_t index; /* within the layer */
    bool silenced;
} TwNode;

typedef struct TwBrain {
    TwShape shape;
    TwRole role;
    TwNetwork network;
    uint32_t layer_sizes[TW_NODE_LAYERS];
    float strongest; /* of its weights, whatever the sign */
    uint32_t node_count;
    TwNode nodes[TW_MAX_NODES];
} TwBrain;

void tw_brain_init(TwBrain *brain, const TwCrew *crew, TwRole role, const TwLesion *lesion);

/* A reflex vehicle has no outputs: its two hidden neurons are the motors. */
bool tw_brain_is_motor(const TwBrain *brain, uint32_t node);

bool tw_brain_is_battle_sense(const TwBrain *brain, uint32_t node);
TwFormatted tw_brain_name(const TwBrain *brain, uint32_t node);

/* A sensor's reading, a hidden neuron's firing rate, or a motor neuron's state. */
float tw_brain_value(const TwBrain *brain, uint32_t node, const TwTank *tank);

/* How active it is, from 0 to 1. For a turret motor only its lead over the other one counts. */
float tw_brain_activity(const TwBrain *brain, uint32_t node, const TwTank *tank);

/* Says whether `from` feeds `to`, and with what weight. */
bool tw_brain_link(const TwBrain *brain, uint32_t from, uint32_t to, float *weight);

/* The colour of its role. In a single network that depends on the node. */
TwInk tw_brain_ink(const TwBrain *brain, uint32_t node);

#endif
