/* Changing a texture's pixels, as the ground does. */
#ifndef TW_TESTS_GFX_MARKS_H
#define TW_TESTS_GFX_MARKS_H

#include "gfx/texture.h"

/* As much of it as lies in the texture. */
static inline void mark_texture(TwTexture *texture, TwRect rect, TwInk ink) {
    rect = tw_rect_intersection(rect, (TwRect){0, 0, texture->width, texture->height});
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            texture->pixels[y * texture->width + x] = ink;
        }
    }
    tw_texture_changed(texture, rect);
}

#endif
