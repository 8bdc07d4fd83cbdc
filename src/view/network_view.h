/* Draws a network at work, and the recent past of its nodes. */
#ifndef TW_VIEW_NETWORK_VIEW_H
#define TW_VIEW_NETWORK_VIEW_H

#include "view/brain.h"
#include "view/fight_view.h"

#define TW_LABELLED_PITCH 12.0f /* of inputs; closer ones are not all named */
#define TW_TRACE_MARGIN 68.0f   /* for its name */
#define TW_INK_EXCITES ((TwInk){96, 165, 250, 255})
#define TW_INK_INHIBITS ((TwInk){244, 122, 62, 255})

typedef struct TwNetworkLayout {
    TwPoint nodes[TW_MAX_NODES];
    float radii[TW_NODE_LAYERS], pitches[TW_NODE_LAYERS];
} TwNetworkLayout;

typedef enum TwPartKind {
    TW_PART_NONE,
    TW_PART_NODE, /* `from` */
    TW_PART_LINK,
} TwPartKind;

typedef struct TwPart {
    TwPartKind kind;
    uint32_t from, to;
} TwPart;

TwNetworkLayout tw_network_layout(const TwBrain *brain, TwBox box);
TwPart tw_network_part_at(const TwBrain *brain, const TwNetworkLayout *layout, TwPoint point);

/* `focus` stands out, and so do a focused node's links. */
void tw_draw_network(TwCanvas *canvas, const TwBrain *brain, const TwNetworkLayout *layout,
                     const TwTank *tank, TwPart focus);

/* Marks the links whose weights differ most, and returns how many differ at all. */
uint32_t tw_draw_changes(TwCanvas *canvas, const TwBrain *parent, const TwBrain *child,
                         const TwNetworkLayout *layout);

enum {
    TW_TRACE_STEPS = 10 * TW_STEPS_PER_SECOND
};

/* One node over a tank's last steps, oldest first, of which there are 1 to TW_TRACE_STEPS + 1. Its
 * name is there if the box is high enough. */
void tw_draw_trace(TwCanvas *canvas, TwBox box, const TwBrain *brain, uint32_t node,
                   const TwTank *past, uint32_t count);

#endif
