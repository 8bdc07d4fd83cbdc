#include "gfx/image_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/canvas.h"
#include "gfx/painter.h"
#include "gfx/png_library.h"
#include "platform/file.h"

static bool encode(const TwImage *image, TwBuffer *png, TwError *error) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *bytes = tw_alloc(count, 3);
    for (size_t i = 0; i < count; i++) {
        for (size_t channel = 0; channel < 3; channel++) {
            bytes[3 * i + channel] = (uint8_t)(image->pixels[i] >> (16 - 8 * channel));
        }
    }
    const bool done = tw_png_encode(bytes, image->width, image->height, png, error);
    free(bytes);
    return done;
}

bool tw_image_save(const TwImage *image, const char *png_path, TwError *error) {
    TwBuffer png = {0};
    return encode(image, &png, error) && tw_file_write_and_free(png_path, &png, error);
}

bool tw_canvas_png(const TwCanvas *canvas, TwBuffer *png, TwError *error) {
    TwPainter painter = {0};
    tw_painter_paint(&painter, canvas);
    const bool done = encode(&painter.image, png, error);
    tw_painter_free(&painter);
    return done;
}

bool tw_picture_png(const TwPicture *picture, uint32_t width, uint32_t height, float scale,
                    TwInk background, TwBuffer *png, TwError *error) {
    const float across = rintf((float)width * scale);
    const float down = rintf((float)height * scale);
    if (!(across >= 1 && down >= 1 && across <= TW_IMAGE_MAX_SIDE && down <= TW_IMAGE_MAX_SIDE)) {
        return tw_fail(error, "a PNG's sides must be from 1 to %d pixels", TW_IMAGE_MAX_SIDE);
    }
    TwCanvas canvas;
    if (!tw_canvas_open(&canvas, error)) {
        return false;
    }
    tw_canvas_begin(&canvas, (int)across, (int)down, scale, background);
    tw_draw_picture(&canvas, picture);
    const bool done = tw_canvas_png(&canvas, png, error);
    tw_canvas_free(&canvas);
    return done;
}
