/* Stretches and turns a texture as a graphics card does. SDL's software renderer can do so only to
 * whole pixels, at which a moving picture shakes. */
#ifndef TW_GFX_RESAMPLE_H
#define TW_GFX_RESAMPLE_H

#include "gfx/canvas.h"

enum {
    TW_STRIP_WIDTH = 256, /* pixels */
    TW_STRIP_HEIGHT = 64,
};

/* Rows of inks, or of inks with red and blue swapped. */
typedef struct TwStrip {
    void *pixels;
    int pitch; /* bytes */
    bool swapped;
} TwStrip;

bool tw_is_upright(const TwPlacedTexture *placed);

/* The pixels of `clip` that an upright texture fills, or a rectangle round those of a turned one.
 */
TwRect tw_resampled_part(const TwPlacedTexture *placed, TwRect clip);

/* Writes what the texture shows in a rectangle of that part to the top left of the strip. */
void tw_resample(const TwTexture *texture, const TwPlacedTexture *placed, TwInk tint, TwRect rect,
                 TwStrip strip);

#endif
