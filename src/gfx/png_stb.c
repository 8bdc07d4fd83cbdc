#include "gfx/png_library.h"

#ifndef __clang_analyzer__ /* which would report on stb's own code */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

static void append(void *png, void *bytes, int size) {
    tw_buffer_append(png, bytes, (size_t)size);
}

bool tw_png_encode(const uint8_t *rgb, int width, int height, TwBuffer *png, TwError *error) {
    return stbi_write_png_to_func(append, png, width, height, 3, rgb, 3 * width) ||
           tw_fail(error, "cannot make a PNG: out of memory");
}

SDL_Surface *tw_png_decode(const void *png, size_t size) {
    int width = 0;
    int height = 0;
    stbi_uc *rgba = stbi_load_from_memory(png, (int)size, &width, &height, NULL, 4);
    SDL_Surface *surface =
        rgba ? SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32) : NULL;
    if (surface) {
        SDL_memcpy(surface->pixels, rgba, (size_t)height * (size_t)surface->pitch);
    }
    stbi_image_free(rgba);
    return surface;
}
