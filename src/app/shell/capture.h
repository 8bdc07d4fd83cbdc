/* Saves what the window shows, as a PNG or a GIF, and says where it went. Start from {0}. */
#ifndef TW_APP_SHELL_CAPTURE_H
#define TW_APP_SHELL_CAPTURE_H

#include "app/model/data_folder.h"
#include "gfx/image_file.h"
#include "gfx/painter.h"
#include "ui/notice.h"

typedef struct TwCapture {
    bool picture_wanted, recording;
    TwGif *gif;
    int width, height;
    double started;
    uint32_t hundredths; /* of a second, recorded so far */
} TwCapture;

/* Call it with every frame, and once more with `recording` off before the end. It has the
 * painter make an image only of those frames that it keeps. */
void tw_capture_frame(TwCapture *capture, TwPainter *painter, const TwCanvas *canvas, double now,
                      const TwDataFolder *folders, TwNotice *notice);

#endif
