#include "app/shell/window_icon.h"

#include <png.h>

#include "base/asset.h"

extern const TwAssetList TW_BUILTIN_ICONS;

/* If anything fails, the window keeps the system's icon. */
void tw_window_set_icon(SDL_Window *window) {
    const TwAsset *file = &TW_BUILTIN_ICONS.assets[0];
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file->data, file->size)) {
        return;
    }
    png.format = PNG_FORMAT_RGBA;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, (int)png.width, (int)png.height, 32,
                                                       SDL_PIXELFORMAT_RGBA32);
    if (icon && png_image_finish_read(&png, NULL, icon->pixels, icon->pitch, NULL)) {
        SDL_SetWindowIcon(window, icon);
    }
    png_image_free(&png);
    SDL_FreeSurface(icon);
}
