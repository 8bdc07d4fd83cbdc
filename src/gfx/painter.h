/* Keeps an image up to date with a canvas. It hashes the draws that touch each tile, and repaints
 * only the tiles whose hash has changed, so whatever stands still costs next to nothing. */
#ifndef TW_GFX_PAINTER_H
#define TW_GFX_PAINTER_H

#include "gfx/raster.h"

/* Start from {0}. */
typedef struct TwPainter {
    TwRaster raster;
    int columns, rows; /* of tiles */
    uint64_t *painted, *wanted;
} TwPainter;

/* Returns a rectangle round all that changed, which may be empty. */
TwRect tw_painter_paint(TwPainter *painter, const TwCanvas *canvas);
void tw_painter_free(TwPainter *painter);

#endif
