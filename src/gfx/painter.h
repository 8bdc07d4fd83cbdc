/* Draws a canvas through one of SDL's renderers: a window's, or else a software one of its own.
 * Shapes and glyphs are cut into even rectangles and antialiased patches, which all renderers draw
 * alike. The patches stay in an atlas, so a shape that stands still is cut only once. */
#ifndef TW_GFX_PAINTER_H
#define TW_GFX_PAINTER_H

#include "gfx/canvas.h"
#include "gfx/image.h"

typedef struct SDL_Renderer SDL_Renderer;
typedef struct TwPainterState TwPainterState;

/* Start from {0} to paint into `image`, which needs no display, or from {.window = renderer}. A
 * painter serves one canvas. */
typedef struct TwPainter {
    SDL_Renderer *window;
    TwImage image;
    uint64_t painted; /* a hash of the last frame; set it to 0 to have that painted again */
    TwPainterState *state;
} TwPainter;

/* Does nothing, and gives false, if the frame is the same as the last. The caller presents a
 * window's. */
bool tw_painter_paint(TwPainter *painter, const TwCanvas *canvas);

/* It keeps `window` and can paint again, so this is also the cure for a lost device. Call it before
 * that renderer is destroyed. */
void tw_painter_free(TwPainter *painter);

#endif
