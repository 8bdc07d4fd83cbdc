/* Has a renderer draw a canvas's textures. A graphics card gets a copy of each, and then only the
 * parts that change. */
#ifndef TW_GFX_TEXTURE_PAINTER_H
#define TW_GFX_TEXTURE_PAINTER_H

#include "gfx/canvas.h"

typedef struct SDL_Renderer SDL_Renderer;
typedef struct TwTexturePainter TwTexturePainter;

TwTexturePainter *tw_texture_painter_open(SDL_Renderer *renderer, bool software);
void tw_texture_painter_close(TwTexturePainter *painter);

/* Frees the copies of the textures that the canvas has dropped. */
void tw_texture_painter_tidy(TwTexturePainter *painter, const TwCanvas *canvas);

void tw_texture_painter_draw(TwTexturePainter *painter, const TwCanvas *canvas, const TwDraw *draw);

#endif
