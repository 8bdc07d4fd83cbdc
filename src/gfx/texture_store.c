#include "gfx/texture_store.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    KEPT_FRAMES = 1800,
    KEPT_PIXELS = 12 << 20, /* beyond which only those of the last frame are kept */
};

static TwRect whole(const TwTexture *texture) {
    return (TwRect){0, 0, texture->width, texture->height};
}

static TwRect widened(const TwTexture *texture, TwRect part) {
    return tw_rect_intersection(
        whole(texture), (TwRect){part.left - 1, part.top - 1, part.right + 1, part.bottom + 1});
}

/* Stretching mixes in the colour of clear pixels too, so each takes its most opaque neighbour's. */
static void review_pixels(TwTexture *texture, TwRect part) {
    uint8_t least = 255;
    for (int y = part.top; y < part.bottom; y++) {
        TwInk *row = texture->pixels + (ptrdiff_t)y * texture->width;
        for (int x = part.left; x < part.right; x++) {
            least = row[x].a < least ? row[x].a : least;
            if (row[x].a > 0) {
                continue;
            }
            const TwRect near = widened(texture, (TwRect){x, y, x + 1, y + 1});
            TwInk best = row[x];
            for (ptrdiff_t v = near.top; v < near.bottom; v++) {
                for (int u = near.left; u < near.right; u++) {
                    const TwInk other = texture->pixels[v * texture->width + u];
                    best = other.a > best.a ? other : best;
                }
            }
            row[x] = (TwInk){best.r, best.g, best.b, 0};
        }
    }
    texture->opaque = texture->opaque && least == 255;
}

static int side_within_limits(int side) {
    return side < 1 ? 1 : side > TW_TEXTURE_MAX_SIDE ? TW_TEXTURE_MAX_SIDE : side;
}

TwTexture *tw_texture_store_get(TwTextureStore *store, uint64_t key, int width, int height,
                                TwMakeTexture *make, const void *context) {
    width = side_within_limits(width);
    height = side_within_limits(height);
    for (size_t i = 0; i < store->count; i++) {
        TwTexture *texture = store->textures[i];
        if (texture->key == key && texture->width == width && texture->height == height) {
            texture->used = store->frame;
            return texture;
        }
    }
    TwTexture *texture = tw_alloc(1, sizeof *texture);
    *texture = (TwTexture){.width = width,
                           .height = height,
                           .pixels = tw_alloc((size_t)width * (size_t)height, sizeof(TwInk)),
                           .key = key,
                           .used = store->frame,
                           .making = true,
                           .opaque = true};
    make(texture, context);
    texture->making = false;
    review_pixels(texture, whole(texture));
    texture->serial = ++store->made; /* only now, since `make` may ask for other textures */
    store->textures =
        tw_grow(store->textures, &store->capacity, store->count + 1, sizeof(TwTexture *));
    texture->index = store->count;
    store->textures[store->count++] = texture;
    return texture;
}

static int serial_order(const void *serial, const void *texture) {
    const uint64_t a = *(const uint64_t *)serial;
    const uint64_t b = (*(TwTexture *const *)texture)->serial;
    return (a > b) - (a < b);
}

bool tw_texture_store_has(const TwTextureStore *store, uint64_t serial) {
    return store->count > 0 &&
           bsearch(&serial, store->textures, store->count, sizeof(TwTexture *), serial_order);
}

static void drop(TwTextureStore *store, bool all) {
    size_t pixels = 0;
    for (size_t i = 0; i < store->count; i++) {
        pixels += (size_t)store->textures[i]->width * (size_t)store->textures[i]->height;
    }
    size_t kept = 0;
    for (size_t i = 0; i < store->count; i++) {
        TwTexture *texture = store->textures[i];
        if (all || store->frame - texture->used > (pixels > KEPT_PIXELS ? 1 : KEPT_FRAMES)) {
            pixels -= (size_t)texture->width * (size_t)texture->height;
            free(texture->pixels);
            free(texture);
        } else {
            texture->index = kept;
            store->textures[kept++] = texture;
        }
    }
    store->count = kept;
}

void tw_texture_changed(TwTexture *texture, TwRect part) {
    part = tw_rect_intersection(part, whole(texture));
    if (!texture->making && !tw_rect_is_empty(part)) {
        part = widened(texture, part);
        review_pixels(texture, part);
        texture->changes[texture->revision++ % TW_TEXTURE_CHANGES] = part;
    }
}

void tw_texture_store_next_frame(TwTextureStore *store) {
    store->frame++;
    drop(store, false);
}

void tw_texture_store_free(TwTextureStore *store) {
    drop(store, true);
    free(store->textures);
    *store = (TwTextureStore){0};
}
