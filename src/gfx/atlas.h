/* One texture of a renderer, which is filled with patches in rows until it is full. */
#ifndef TW_GFX_ATLAS_H
#define TW_GFX_ATLAS_H

#include "gfx/raster.h"

enum {
    TW_ATLAS_WIDTH = 2048, /* pixels */
};

typedef struct SDL_Renderer SDL_Renderer;
typedef struct SDL_Texture SDL_Texture;

/* Its first pixel is white. */
typedef struct TwAtlas {
    SDL_Texture *texture;
    int height;
    int left, top; /* where the next patch goes */
    int sent;      /* the row is in the texture up to here */
    TwInk *row;
} TwAtlas;

/* The height that suits frames of that many pixels. */
int tw_atlas_height_for(int64_t pixels);

/* Close it either way. */
bool tw_atlas_open(TwAtlas *atlas, SDL_Renderer *renderer, int height);
void tw_atlas_close(TwAtlas *atlas);
void tw_atlas_clear(TwAtlas *atlas);

/* Room for a patch, in rows that are TW_ATLAS_WIDTH apart, and its place. NULL if it is full. */
TwInk *tw_atlas_add(TwAtlas *atlas, int width, uint16_t *left, uint16_t *top);

/* Call it before drawing with the texture. */
void tw_atlas_send(TwAtlas *atlas);

#endif
