/* A square part of an arena's ground as pixels, and the shapes that are painted on it. Every pixel
 * depends on its place alone, so patches fit together without seams. */
#ifndef TW_VIEW_PATCH_H
#define TW_VIEW_PATCH_H

#include "gfx/geometry.h"

enum {
    TW_PATCH_SIDE = 192 /* pixels */
};

/* Pixels are counted from the arena's corner (0, 0), to the east and to the south. */
typedef struct TwGroundPatch {
    TwInk *pixels;
    int left, top;
    float density; /* pixels to a unit */
} TwGroundPatch;

/* The part of the arena that it shows, and a margin round that. */
TwBounds tw_patch_bounds(const TwGroundPatch *patch, float margin);

/* A line with round ends, or a disc if they are the same. It measures in units. */
typedef struct TwDab {
    TwPoint from, to;
    float radius;
    float softness; /* the width of the edge over which it fades */
    TwInk ink;
} TwDab;

void tw_patch_paint(const TwGroundPatch *patch, TwDab dab);

/* Darkens each pixel to what the dab would make of the same pixel in `clean`. So stains do not add
 * up, and their order makes no difference. Widens `changed` to hold it. */
void tw_patch_stain(const TwGroundPatch *patch, const TwInk *clean, TwDab dab, TwRect *changed);

/* Bits that depend on a cell of a grid and on a salt alone. */
static inline uint32_t tw_cell_bits(int x, int y, uint32_t salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1u ^ ((uint32_t)y + salt * 7919u) * 0x85EBCA77u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return bits ^ bits >> 13;
}

/* The same as a number from -1 to 1. */
static inline float tw_cell_noise(int x, int y, uint32_t salt) {
    return (float)(int)(tw_cell_bits(x, y, salt) >> 16) / 32768 - 1;
}

#endif
