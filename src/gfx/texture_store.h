/* The textures that a canvas keeps from frame to frame. gfx/texture.h paints and draws them. */
#ifndef TW_GFX_TEXTURE_STORE_H
#define TW_GFX_TEXTURE_STORE_H

#include "gfx/geometry.h"

enum {
    TW_TEXTURE_MAX_SIDE = 4096,
    TW_TEXTURE_CHANGES = 256,
};

typedef struct TwTexture {
    int width, height;
    TwInk *pixels;  /* rows from the top; all clear at first */
    uint64_t stage; /* the caller's, and 0 at first: for example, the last step that left marks */

    /* The rest is the store's. */
    uint64_t key;
    uint64_t serial;                    /* no other texture of the store has had it */
    size_t index;                       /* among the store's textures */
    uint64_t used;                      /* the frame that last asked for it */
    uint64_t revision;                  /* counts the changes */
    TwRect changes[TW_TEXTURE_CHANGES]; /* the latest, each at its revision's remainder */
    bool making;
    bool opaque; /* no pixel has been anything else */
} TwTexture;

typedef void TwMakeTexture(TwTexture *texture, const void *context);

/* Call it after writing to `pixels` outside `make`. Only that part is sent to a graphics card. */
void tw_texture_changed(TwTexture *texture, TwRect part);

/* Start from {0}. */
typedef struct TwTextureStore {
    TwTexture **textures; /* in the order of their serials */
    size_t count, capacity;
    uint64_t frame, made; /* counts of both */
} TwTextureStore;

TwTexture *tw_texture_store_get(TwTextureStore *store, uint64_t key, int width, int height,
                                TwMakeTexture *make, const void *context);

bool tw_texture_store_has(const TwTextureStore *store, uint64_t serial);

/* Drops the textures that are long unused. */
void tw_texture_store_next_frame(TwTextureStore *store);
void tw_texture_store_free(TwTextureStore *store);

#endif
