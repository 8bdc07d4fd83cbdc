/* Rectangles of whole pixels and textures, in order, on their way to a renderer. They wait until
 * the atlas is written, since a graphics card stalls if a texture changes while it draws with it.
 */
#ifndef TW_GFX_BATCH_H
#define TW_GFX_BATCH_H

#include "gfx/atlas.h"

typedef enum TwPieceKind {
    TW_PIECE_EVEN,
    TW_PIECE_PATCH,
    TW_PIECE_TEXTURE,
} TwPieceKind;

typedef struct TwPiece {
    TwPieceKind kind;
    TwRect rect;
    union {
        TwInk ink; /* of an even piece */
        struct {
            uint16_t left, top;
        } in_atlas;    /* of a patch */
        uint32_t draw; /* of a texture: its index in the canvas */
    };
} TwPiece;

typedef struct TwBatch TwBatch;

TwBatch *tw_batch_open(SDL_Renderer *renderer);
void tw_batch_close(TwBatch *batch);

/* Starts a frame of that canvas. */
void tw_batch_begin(TwBatch *batch, const TwCanvas *canvas);

/* Adds what is left of the pieces when they are moved by `x` and `y`, and then clipped. */
void tw_batch_add(TwBatch *batch, const TwPiece *pieces, size_t count, int x, int y, TwRect clip);

/* Draws all that waits. */
void tw_batch_draw(TwBatch *batch, TwAtlas *atlas);

#endif
