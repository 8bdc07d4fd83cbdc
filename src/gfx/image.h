/* A finished picture in memory. */
#ifndef TW_GFX_IMAGE_H
#define TW_GFX_IMAGE_H

#include "chart/picture.h"

/* Rows from the top, of 0xRRGGBB. */
typedef struct TwImage {
    int width, height;
    uint32_t *pixels;
} TwImage;

static inline uint32_t tw_pixel_of(TwInk ink) {
    return (uint32_t)ink.r << 16 | (uint32_t)ink.g << 8 | ink.b;
}

#endif
