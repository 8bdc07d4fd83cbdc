/* Pictures that code computes once, and that a canvas keeps and draws at any size and angle.
 *
 * With a graphics card all drawing of them is cheap. With none, the cost is by the pixel drawn, and
 * a screen of 1280 by 720 has a million:
 * - An upright, opaque texture with a white tint is cheapest, at about 1 ms a million. So bake
 *   light, shadows and marks into one ground, and do not lay screen-wide layers over each other.
 * - Clear parts cost more, and turning most. A hundred sprites of 50
 *   by 50 pixels are fine, and fifty of 200 by 200 are not.
 * - Making a texture holds up its frame, so its key and size must not follow a smooth zoom. */
#ifndef TW_GFX_TEXTURE_H
#define TW_GFX_TEXTURE_H

#include "gfx/canvas.h"

/* gfx/texture_store.h has TwTexture, TwMakeTexture and tw_texture_changed. */

/* The texture of that key and size, which `make` fills if the canvas does not have it. Sides are
 * kept from 1 to TW_TEXTURE_MAX_SIDE. It is good until the next frame begins, so ask in each frame.
 * One that has not been asked for lately is dropped, with all changes to it. */
TwTexture *tw_canvas_texture(TwCanvas *canvas, uint64_t key, int width, int height,
                             TwMakeTexture *make, const void *context);

/* Stretches it smoothly over the box, which may lie between pixels and reach far beyond the clip.
 * Its colours and opacity are multiplied by the tint's. Below half its size, fine detail flickers.
 * Its outline is not antialiased, so a sprite needs a rim of clear pixels. */
void tw_draw_texture(TwCanvas *canvas, const TwTexture *texture, TwBox box, TwInk tint);

/* The same, turned clockwise about the middle of the box by an angle in radians. */
void tw_draw_sprite(TwCanvas *canvas, const TwTexture *texture, TwBox box, float angle, TwInk tint);

#endif
