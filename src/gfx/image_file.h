/* PNG and GIF files, made in memory and with no display. */
#ifndef TW_GFX_IMAGE_FILE_H
#define TW_GFX_IMAGE_FILE_H

#include "chart/picture.h"

enum {
    TW_IMAGE_MAX_SIDE = 8192 /* pixels */
};

typedef struct TwCanvas TwCanvas;
typedef struct TwImage TwImage;
typedef struct TwGif TwGif;

/* Paints it, and appends a file's bytes to `png`. */
bool tw_canvas_png(const TwCanvas *canvas, TwBuffer *png, TwError *error);
bool tw_image_save(const TwImage *image, const char *png_path, TwError *error);

/* Appends a file's bytes to `png`. Width and height are in the picture's units, each of which
 * becomes `scale` pixels. */
bool tw_picture_png(const TwPicture *picture, uint32_t width, uint32_t height, float scale,
                    TwInk background, TwBuffer *png, TwError *error);

/* A GIF that loops. Its palette suits `first`, which is not yet added as a frame, and is renewed
 * when the colours change. It is smaller than the images by the whole factor `shrink`. */
TwGif *tw_gif_begin(const TwImage *first, int shrink);

/* The image must have the size of the first. It is shown for `delay` hundredths of a second. */
void tw_gif_add(TwGif *gif, const TwImage *image, uint16_t delay);

/* Writes the file, unless `path` is NULL, and frees the GIF either way. */
bool tw_gif_finish(TwGif *gif, const char *path, TwError *error);

#endif
