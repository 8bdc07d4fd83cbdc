#include "gfx/atlas.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    LEAST_HEIGHT = 256,
    MOST_HEIGHT = 2048,
};

/* It is a power of two, so that every pixel's place is exact as a share of it. */
int tw_atlas_height_for(int64_t pixels) {
    int height = LEAST_HEIGHT;
    while (height < MOST_HEIGHT && (int64_t)height * TW_ATLAS_WIDTH < 2 * pixels) {
        height *= 2;
    }
    return height;
}

bool tw_atlas_open(TwAtlas *atlas, SDL_Renderer *renderer, int height) {
    *atlas =
        (TwAtlas){SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                    TW_ATLAS_WIDTH, height),
                  height, .row = tw_alloc((size_t)TW_ATLAS_WIDTH * TW_PATCH_HEIGHT, sizeof(TwInk))};
    SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeNearest);
    tw_atlas_clear(atlas);
    return atlas->texture != NULL;
}

void tw_atlas_close(TwAtlas *atlas) {
    SDL_DestroyTexture(atlas->texture);
    free(atlas->row);
    *atlas = (TwAtlas){0};
}

void tw_atlas_clear(TwAtlas *atlas) {
    atlas->row[0] = (TwInk){255, 255, 255, 255};
    atlas->left = 1;
    atlas->top = atlas->sent = 0;
}

TwInk *tw_atlas_add(TwAtlas *atlas, int width, uint16_t *left, uint16_t *top) {
    if (atlas->left + width > TW_ATLAS_WIDTH) {
        if (atlas->top + TW_PATCH_HEIGHT == atlas->height) {
            return NULL;
        }
        tw_atlas_send(atlas);
        atlas->left = atlas->sent = 0;
        atlas->top += TW_PATCH_HEIGHT;
    }
    *left = (uint16_t)atlas->left;
    *top = (uint16_t)atlas->top;
    atlas->left += width;
    return atlas->row + *left;
}

void tw_atlas_send(TwAtlas *atlas) {
    if (atlas->sent < atlas->left) {
        SDL_UpdateTexture(
            atlas->texture,
            &(SDL_Rect){atlas->sent, atlas->top, atlas->left - atlas->sent, TW_PATCH_HEIGHT},
            atlas->row + atlas->sent, TW_ATLAS_WIDTH * (int)sizeof(TwInk));
    }
    atlas->sent = atlas->left;
}
