/* Works out how much of each pixel a shape covers, at a cost that follows its outline and not its
 * area. SDL's renderers do not antialias, and the software one snaps corners to whole pixels. */
#ifndef TW_GFX_RASTER_H
#define TW_GFX_RASTER_H

#include "gfx/canvas.h"

enum {
    TW_PATCH_WIDTH = 64, /* pixels, at most */
    TW_PATCH_HEIGHT = 16,
};

typedef struct TwCoverPatch {
    TwRect rect;
    uint8_t alpha[TW_PATCH_HEIGHT][TW_PATCH_WIDTH]; /* from the top left of `rect` */
} TwCoverPatch;

/* Takes a shape as rectangles that do not overlap: those of one opacity, and patches of its edge.
 */
typedef struct TwCoverSink {
    void (*even)(void *context, TwRect rect, uint8_t alpha);
    void (*patch)(void *context, const TwCoverPatch *patch);
    void *context;
} TwCoverSink;

/* Room to work in, which is all zero between shapes. Start from {0}. */
typedef struct TwRaster {
    int width;
    float *cover;
    uint16_t *touched;
} TwRaster;

void tw_raster_free(TwRaster *raster);

/* A box, polygon or stroke, within its bounds and with the opacity of its ink. */
void tw_raster_shape(TwRaster *raster, const TwCanvas *canvas, const TwDraw *draw,
                     TwCoverSink sink);

/* With its baseline at 0, and its pen `phase` subpixels to the right of 0. */
void tw_raster_glyph(const TwGlyph *glyph, int phase, uint8_t opacity, TwCoverSink sink);

#endif
