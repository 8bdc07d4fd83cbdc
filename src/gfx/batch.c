#include "gfx/batch.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "gfx/texture_painter.h"

enum {
    MESH_PIECES = 1024,
    CORNERS = 6, /* of two triangles */
};

struct TwBatch {
    SDL_Renderer *renderer;
    bool software;
    TwTexturePainter *textures;
    const TwCanvas *canvas;
    TwPiece *pieces;
    size_t count, capacity;
    SDL_Vertex mesh[MESH_PIECES * CORNERS];
};

TwBatch *tw_batch_open(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    TwBatch *batch = tw_alloc(1, sizeof *batch);
    batch->renderer = renderer;
    batch->software = info.flags & SDL_RENDERER_SOFTWARE;
    batch->textures = tw_texture_painter_open(renderer, batch->software);
    return batch;
}

void tw_batch_close(TwBatch *batch) {
    tw_texture_painter_close(batch->textures);
    free(batch->pieces);
    free(batch);
}

void tw_batch_begin(TwBatch *batch, const TwCanvas *canvas) {
    batch->canvas = canvas;
    tw_texture_painter_tidy(batch->textures, canvas);
    if (!batch->software) { /* which spares the card from loading the frame before */
        SDL_RenderClear(batch->renderer);
    }
}

void tw_batch_add(TwBatch *batch, const TwPiece *pieces, size_t count, int x, int y, TwRect clip) {
    batch->pieces =
        tw_grow(batch->pieces, &batch->capacity, batch->count + count + 1, sizeof *pieces);
    for (size_t i = 0; i < count; i++) {
        TwPiece piece = pieces[i];
        const TwRect moved = {piece.rect.left + x, piece.rect.top + y, piece.rect.right + x,
                              piece.rect.bottom + y};
        piece.rect = tw_rect_intersection(moved, clip);
        if (tw_rect_is_empty(piece.rect)) {
            continue;
        }
        if (piece.kind == TW_PIECE_PATCH) {
            piece.in_atlas.left = (uint16_t)(piece.in_atlas.left + piece.rect.left - moved.left);
            piece.in_atlas.top = (uint16_t)(piece.in_atlas.top + piece.rect.top - moved.top);
        }
        batch->pieces[batch->count++] = piece;
    }
}

/* The software renderer is fast at rectangles, and slow at triangles. */
static void draw_rectangle(SDL_Renderer *renderer, const TwAtlas *atlas, const TwPiece *piece) {
    const TwRect rect = piece->rect;
    const SDL_Rect to = {rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
    if (piece->kind == TW_PIECE_PATCH) {
        SDL_RenderCopy(renderer, atlas->texture,
                       &(SDL_Rect){piece->in_atlas.left, piece->in_atlas.top, to.w, to.h}, &to);
        return;
    }
    const TwInk ink = piece->ink;
    SDL_SetRenderDrawBlendMode(renderer, ink.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, ink.r, ink.g, ink.b, ink.a);
    SDL_RenderFillRect(renderer, &to);
}

/* An even piece is the atlas's white pixel, tinted, so that both kinds go in one call. */
static void put_triangles(SDL_Vertex *corners, const TwAtlas *atlas, const TwPiece *piece) {
    static const int right[CORNERS] = {0, 1, 0, 0, 1, 1};
    static const int down[CORNERS] = {0, 0, 1, 1, 0, 1};
    const TwRect rect = piece->rect;
    const bool even = piece->kind == TW_PIECE_EVEN;
    const TwInk ink = even ? piece->ink : (TwInk){255, 255, 255, 255};
    for (int i = 0; i < CORNERS; i++) {
        const int x = right[i] * (rect.right - rect.left);
        const int y = down[i] * (rect.bottom - rect.top);
        const float u = even ? 0.5f : (float)(piece->in_atlas.left + x);
        const float v = even ? 0.5f : (float)(piece->in_atlas.top + y);
        corners[i] = (SDL_Vertex){{(float)(rect.left + x), (float)(rect.top + y)},
                                  {ink.r, ink.g, ink.b, ink.a},
                                  {u / TW_ATLAS_WIDTH, v / (float)atlas->height}};
    }
}

/* Draws pieces from that one on, up to a texture or a full mesh. Returns their end. */
static size_t draw_mesh(TwBatch *batch, const TwAtlas *atlas, size_t first) {
    size_t end = first;
    for (; end < batch->count && end - first < MESH_PIECES &&
           batch->pieces[end].kind != TW_PIECE_TEXTURE;
         end++) {
        put_triangles(batch->mesh + (end - first) * CORNERS, atlas, &batch->pieces[end]);
    }
    SDL_RenderGeometry(batch->renderer, atlas->texture, batch->mesh, (int)(end - first) * CORNERS,
                       NULL, 0);
    return end;
}

void tw_batch_draw(TwBatch *batch, TwAtlas *atlas) {
    tw_atlas_send(atlas);
    for (size_t i = 0; i < batch->count;) {
        if (batch->pieces[i].kind == TW_PIECE_TEXTURE) {
            tw_texture_painter_draw(batch->textures, batch->canvas,
                                    &batch->canvas->draws[batch->pieces[i++].draw]);
        } else if (batch->software) {
            draw_rectangle(batch->renderer, atlas, &batch->pieces[i++]);
        } else {
            i = draw_mesh(batch, atlas, i);
        }
    }
    batch->count = 0;
}
