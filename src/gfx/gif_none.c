/* In place of gif.c where there is no cgif. Such a build defines TW_NO_GIF, and offers no GIFs. */
#include "gfx/image_file.h"

TwGif *tw_gif_begin(const TwImage *first, int shrink) {
    (void)first;
    (void)shrink;
    return NULL;
}

void tw_gif_add(TwGif *gif, const TwImage *image, uint16_t delay) {
    (void)gif;
    (void)image;
    (void)delay;
}

bool tw_gif_finish(TwGif *gif, const char *path, TwError *error) {
    (void)gif;
    (void)path;
    return tw_fail(error, "this build makes no GIFs, but it can make a PNG");
}
