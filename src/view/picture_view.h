/* Draws the pictures that charts are made of. */
#ifndef TW_VIEW_PICTURE_VIEW_H
#define TW_VIEW_PICTURE_VIEW_H

#include "view/canvas.h"

void tw_draw_picture(TwCanvas *canvas, const TwPicture *picture);

#endif
