#include "gfx/png_library.h"

#include <png.h>
#include <stdlib.h>

#include "base/memory.h"

bool tw_png_encode(const uint8_t *rgb, int width, int height, TwBuffer *png, TwError *error) {
    png_image head = {.version = PNG_IMAGE_VERSION,
                      .width = (png_uint_32)width,
                      .height = (png_uint_32)height,
                      .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(head);
    void *file = tw_alloc(size, 1);
    const bool done = png_image_write_to_memory(&head, file, &size, 0, rgb, 0, NULL);
    if (done) {
        tw_buffer_append(png, file, size);
    }
    free(file);
    return done || tw_fail(error, "cannot make a PNG: %s", head.message);
}

SDL_Surface *tw_png_decode(const void *png, size_t size) {
    png_image head = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&head, png, size)) {
        return NULL;
    }
    head.format = PNG_FORMAT_RGBA;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, (int)head.width, (int)head.height, 32,
                                                          SDL_PIXELFORMAT_RGBA32);
    if (surface && !png_image_finish_read(&head, NULL, surface->pixels, surface->pitch, NULL)) {
        SDL_FreeSurface(surface);
        surface = NULL;
    }
    png_image_free(&head);
    return surface;
}
