#include "gfx/texture_painter.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "gfx/resample.h"

/* The order of colours on the screen, to which the software renderer only has to copy. */
#ifdef TW_PAGE
#define SCREEN_FORMAT SDL_PIXELFORMAT_BGR888
#define SCREEN_IS_SWAPPED false
#else
#define SCREEN_FORMAT SDL_PIXELFORMAT_RGB888
#define SCREEN_IS_SWAPPED true
#endif

typedef struct Copy {
    uint64_t serial, revision;
    SDL_Texture *texture; /* NULL if the card has no room for it */
} Copy;

struct TwTexturePainter {
    SDL_Renderer *renderer;
    bool software;
    Copy *copies;
    size_t count, capacity;
    SDL_Texture *strip, *opaque_strip; /* for textures that have no copy */
};

TwTexturePainter *tw_texture_painter_open(SDL_Renderer *renderer, bool software) {
    TwTexturePainter *painter = tw_alloc(1, sizeof *painter);
    painter->renderer = renderer;
    painter->software = software;
    painter->strip =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                          TW_STRIP_WIDTH, TW_STRIP_HEIGHT);
    SDL_SetTextureBlendMode(painter->strip, SDL_BLENDMODE_BLEND);
    painter->opaque_strip = SDL_CreateTexture(renderer, SCREEN_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                              TW_STRIP_WIDTH, TW_STRIP_HEIGHT);
    return painter;
}

void tw_texture_painter_close(TwTexturePainter *painter) {
    tw_texture_painter_tidy(painter, &(TwCanvas){0});
    SDL_DestroyTexture(painter->strip);
    SDL_DestroyTexture(painter->opaque_strip);
    free(painter->copies);
    free(painter);
}

void tw_texture_painter_tidy(TwTexturePainter *painter, const TwCanvas *canvas) {
    size_t kept = 0;
    for (size_t i = 0; i < painter->count; i++) {
        if (tw_texture_store_has(&canvas->textures, painter->copies[i].serial)) {
            painter->copies[kept++] = painter->copies[i];
        } else {
            SDL_DestroyTexture(painter->copies[i].texture);
        }
    }
    painter->count = kept;
}

static SDL_Rect sdl_rect(TwRect rect) {
    return (SDL_Rect){rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
}

static void send_part(const Copy *copy, const TwTexture *texture, TwRect part) {
    const SDL_Rect rect = sdl_rect(part);
    SDL_UpdateTexture(copy->texture, &rect,
                      texture->pixels + (ptrdiff_t)part.top * texture->width + part.left,
                      texture->width * (int)sizeof(TwInk));
}

static SDL_Texture *fresh_copy(TwTexturePainter *painter, const TwTexture *texture) {
    size_t at = 0;
    while (at < painter->count && painter->copies[at].serial != texture->serial) {
        at++;
    }
    const bool is_new = at == painter->count;
    if (is_new) {
        painter->copies =
            tw_grow(painter->copies, &painter->capacity, ++painter->count, sizeof(Copy));
        SDL_Texture *made =
            SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                              texture->width, texture->height);
        SDL_SetTextureBlendMode(made, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(made, SDL_ScaleModeLinear);
        painter->copies[at] = (Copy){texture->serial, 0, made};
    }
    Copy *copy = &painter->copies[at];
    if (is_new || texture->revision - copy->revision > TW_TEXTURE_CHANGES) {
        send_part(copy, texture, (TwRect){0, 0, texture->width, texture->height});
        copy->revision = texture->revision;
    }
    for (; copy->revision < texture->revision; copy->revision++) {
        send_part(copy, texture, texture->changes[copy->revision % TW_TEXTURE_CHANGES]);
    }
    return copy->texture;
}

static void draw_copy(SDL_Renderer *renderer, SDL_Texture *copy, const TwDraw *draw,
                      const TwPlacedTexture *placed) {
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        const SDL_FPoint share = {(float)(i & 1), (float)(i >> 1)};
        const TwPoint at =
            tw_along(tw_along(placed->corner, placed->across, share.x), placed->down, share.y);
        corners[i] =
            (SDL_Vertex){{at.x, at.y}, {draw->ink.r, draw->ink.g, draw->ink.b, draw->ink.a}, share};
    }
    const SDL_Rect clip = sdl_rect(draw->bounds);
    const TwBox box = draw->box;
    const bool clipped = box.x + 0.5f <= (float)clip.x || box.y + 0.5f <= (float)clip.y ||
                         box.x + box.width - 0.5f >= (float)draw->bounds.right ||
                         box.y + box.height - 0.5f >= (float)draw->bounds.bottom;
    if (clipped) {
        SDL_RenderSetClipRect(renderer, &clip);
    }
    SDL_RenderGeometry(renderer, copy, corners, 4, (const int[]){0, 1, 2, 2, 1, 3}, 6);
    if (clipped) {
        SDL_RenderSetClipRect(renderer, NULL);
    }
}

static void draw_resampled(const TwTexturePainter *painter, const TwTexture *texture,
                           const TwDraw *draw, const TwPlacedTexture *placed) {
    const bool opaque = texture->opaque && draw->ink.a == 255 && tw_is_upright(placed);
    SDL_Texture *carrier = opaque ? painter->opaque_strip : painter->strip;
    TwStrip strip = {.swapped = opaque && SCREEN_IS_SWAPPED};
    const TwRect part = tw_resampled_part(placed, draw->bounds);
    for (int top = part.top; top < part.bottom; top += TW_STRIP_HEIGHT) {
        for (int left = part.left; left < part.right; left += TW_STRIP_WIDTH) {
            const TwRect rect = tw_rect_intersection(
                part, (TwRect){left, top, left + TW_STRIP_WIDTH, top + TW_STRIP_HEIGHT});
            if (SDL_LockTexture(carrier, NULL, &strip.pixels, &strip.pitch) != 0) {
                return;
            }
            tw_resample(texture, placed, draw->ink, rect, strip);
            SDL_UnlockTexture(carrier);
            const SDL_Rect to = sdl_rect(rect);
            SDL_RenderCopy(painter->renderer, carrier, &(SDL_Rect){0, 0, to.w, to.h}, &to);
        }
    }
}

void tw_texture_painter_draw(TwTexturePainter *painter, const TwCanvas *canvas,
                             const TwDraw *draw) {
    const TwPlacedTexture *placed = tw_canvas_data(canvas, draw);
    const TwTexture *texture = canvas->textures.textures[placed->index];
    SDL_Texture *copy = painter->software ? NULL : fresh_copy(painter, texture);
    if (copy) {
        draw_copy(painter->renderer, copy, draw, placed);
    } else {
        draw_resampled(painter, texture, draw, placed);
    }
}
