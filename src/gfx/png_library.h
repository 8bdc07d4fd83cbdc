/* What is asked of a PNG library: png_libpng.c where the system has that, else png_stb.c. */
#ifndef TW_GFX_PNG_LIBRARY_H
#define TW_GFX_PNG_LIBRARY_H

#include <SDL.h>

#include "base/buffer.h"

/* Appends a file. `rgb` has three bytes for each pixel, in rows from the top. */
bool tw_png_encode(const uint8_t *rgb, int width, int height, TwBuffer *png, TwError *error);

/* For a file that is compiled in. NULL if it cannot be read. */
SDL_Surface *tw_png_decode(const void *png, size_t size);

#endif
