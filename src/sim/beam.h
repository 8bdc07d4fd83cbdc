/* Which edges can be the first that a ray meets, given its cell and roughly its direction. */
#ifndef TW_SIM_BEAM_H
#define TW_SIM_BEAM_H

#include "sim/arena.h"

/* Far above the rounding error of any position in the largest arena. */
#define TW_CULL_MARGIN 0.02

typedef struct TwBeam {
    TwPoint centre;   /* of the square in which rays start */
    double half_side; /* of that square */
    uint32_t index;   /* rays are from index to index + 1 TW_BEAMS-ths of a turn */
    double range;
} TwBeam;

/* Copies those of the `count` candidates that matter to `chosen`, and returns how many. */
uint32_t tw_beam_select(const TwBeam *beam, const TwEdge *edges, const uint16_t *candidates,
                        uint32_t count, uint16_t *chosen);

#endif
