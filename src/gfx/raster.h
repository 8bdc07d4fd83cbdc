/* Turns one draw into antialiased pixels. SDL's own software renderer snaps corners to whole
 * pixels, so it could give neither smooth motion nor clean pictures without a display. */
#ifndef TW_GFX_RASTER_H
#define TW_GFX_RASTER_H

#include "gfx/canvas.h"

enum {
    TW_TILE = 32 /* pixels */
};

/* Rows from the top, of 0xRRGGBB. */
typedef struct TwImage {
    int width, height;
    uint32_t *pixels;
} TwImage;

typedef struct TwRaster {
    TwImage image;
    float *cover; /* TW_TILE rows as wide as the image; all zero between draws */
} TwRaster;

uint32_t tw_pixel_of(TwInk ink);

/* `clip` lies within the draw's bounds, and is at most TW_TILE high. */
void tw_raster_draw(const TwRaster *raster, const TwCanvas *canvas, const TwDraw *draw,
                    TwRect clip);

#endif
