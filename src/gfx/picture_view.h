/* Draws the pictures that charts are made of. */
#ifndef TW_GFX_PICTURE_VIEW_H
#define TW_GFX_PICTURE_VIEW_H

#include "gfx/canvas.h"

void tw_draw_picture(TwCanvas *canvas, const TwPicture *picture);

#endif
