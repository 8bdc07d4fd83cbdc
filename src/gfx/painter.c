#include "gfx/painter.h"

#include <SDL.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/batch.h"

enum {
    SLOTS = 1 << 15, /* all is forgotten when half of them are taken, or the atlas is full */
};

/* The pieces of a shape or a glyph. */
typedef struct Slot {
    uint64_t key; /* 0 if free */
    uint32_t first, count;
} Slot;

struct TwPainterState {
    SDL_Surface *surface; /* these two are there only for an image */
    SDL_Renderer *renderer;
    TwBatch *batch;
    TwAtlas atlas;
    TwRaster raster;
    TwPiece *pieces;
    size_t piece_count, piece_capacity;
    Slot slots[SLOTS];
    uint32_t taken;
};

/* A shape or a glyph on its way into the batch. */
typedef struct Cutting {
    TwPainterState *state;
    const TwDraw *draw;
    int x, y; /* by which its pieces are moved */
    uint64_t key;
    Slot *slot;   /* NULL if the atlas has lost some of its patches */
    size_t first; /* of its pieces */
} Cutting;

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static uint64_t mix_bytes(uint64_t hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    size_t at = 0;
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = mix(hash, word);
    }
    for (; at < size; at++) {
        hash = mix(hash, bytes[at]);
    }
    return hash;
}

static uint64_t hash_of(const TwCanvas *canvas, const TwDraw *draw) {
    const uint64_t hash = mix_bytes(1, draw, offsetof(TwDraw, offset));
    return draw->size > 0 ? mix_bytes(hash, tw_canvas_data(canvas, draw), draw->size) : hash;
}

static void forget_pieces(TwPainterState *state) {
    memset(state->slots, 0, sizeof state->slots);
    state->taken = 0;
    state->piece_count = 0;
    tw_atlas_clear(&state->atlas);
}

static void start_afresh(TwPainterState *state) {
    tw_batch_draw(state->batch, &state->atlas);
    forget_pieces(state);
}

static void place(const Cutting *cutting, size_t first, size_t count) {
    if (count > 0) {
        tw_batch_add(cutting->state->batch, cutting->state->pieces + first, count, cutting->x,
                     cutting->y, cutting->draw->bounds);
    }
}

/* Places the pieces that the key has, or else gives true: they must be cut, and then finished. */
static bool needs_cutting(Cutting *cutting, uint64_t key) {
    TwPainterState *state = cutting->state;
    if (state->taken >= SLOTS / 2) {
        start_afresh(state);
    }
    cutting->key = key | 1;
    size_t at = (size_t)(key >> 32) % SLOTS;
    while (state->slots[at].key && state->slots[at].key != cutting->key) {
        at = (at + 1) % SLOTS;
    }
    cutting->slot = &state->slots[at];
    cutting->first = state->piece_count;
    place(cutting, cutting->slot->first, cutting->slot->count);
    return !cutting->slot->key;
}

static void finish(const Cutting *cutting) {
    TwPainterState *state = cutting->state;
    const size_t count = state->piece_count - cutting->first;
    place(cutting, cutting->first, count);
    if (cutting->slot) {
        *cutting->slot = (Slot){cutting->key, (uint32_t)cutting->first, (uint32_t)count};
        state->taken++;
    }
}

static void add_piece(TwPainterState *state, TwPiece piece) {
    state->pieces =
        tw_grow(state->pieces, &state->piece_capacity, state->piece_count + 1, sizeof piece);
    state->pieces[state->piece_count++] = piece;
}

/* Returns the patch's room in the atlas. */
static TwInk *add_patch(Cutting *cutting, TwRect rect) {
    TwPainterState *state = cutting->state;
    TwPiece piece = {.kind = TW_PIECE_PATCH, .rect = rect};
    TwInk *room = NULL;
    while (!(room = tw_atlas_add(&state->atlas, rect.right - rect.left, &piece.in_atlas.left,
                                 &piece.in_atlas.top))) {
        finish(cutting);
        start_afresh(state);
        cutting->slot = NULL;
        cutting->first = 0;
    }
    add_piece(state, piece);
    return room;
}

static void take_even(void *context, TwRect rect, uint8_t alpha) {
    const Cutting *cutting = context;
    const TwInk ink = cutting->draw->ink;
    add_piece(cutting->state, (TwPiece){TW_PIECE_EVEN, rect, .ink = {ink.r, ink.g, ink.b, alpha}});
}

/* The patch holds its colour, since the software renderer is slow to tint. */
static void take_patch(void *context, const TwCoverPatch *patch) {
    Cutting *cutting = context;
    const TwRect rect = patch->rect;
    const TwInk ink = cutting->draw->ink;
    const uint32_t colour = (uint32_t)ink.r | (uint32_t)ink.g << 8 | (uint32_t)ink.b << 16;
    TwInk *row = add_patch(cutting, rect);
    for (int y = 0; y < rect.bottom - rect.top; y++, row += TW_ATLAS_WIDTH) {
        for (int x = 0; x < rect.right - rect.left; x++) {
            const uint32_t bytes = SDL_SwapLE32(colour | (uint32_t)patch->alpha[y][x] << 24);
            memcpy(row + x, &bytes, sizeof bytes);
        }
    }
}

static void cut_cells(Cutting *cutting, const TwInk *cells) {
    const TwDraw *draw = cutting->draw;
    const TwRect all = draw->bounds;
    const TwBox box = draw->box;
    const int64_t columns = draw->columns;
    const int64_t rows = (int64_t)(draw->size / sizeof *cells) / columns;
    for (int left = all.left; left < all.right; left += TW_PATCH_WIDTH) {
        const int width = SDL_min(all.right - left, TW_PATCH_WIDTH);
        int64_t column[TW_PATCH_WIDTH];
        for (int x = 0; x < width; x++) {
            column[x] = (left + x - (int)box.x) * columns / (int)box.width;
        }
        for (int top = all.top; top < all.bottom; top += TW_PATCH_HEIGHT) {
            const TwRect rect = {left, top, left + width,
                                 SDL_min(top + TW_PATCH_HEIGHT, all.bottom)};
            TwInk *row = add_patch(cutting, rect);
            for (int y = top; y < rect.bottom; y++, row += TW_ATLAS_WIDTH) {
                const TwInk *inks = cells + (y - (int)box.y) * rows / (int)box.height * columns;
                for (int x = 0; x < width; x++) {
                    row[x] = inks[column[x]];
                    row[x].a = 255;
                }
            }
        }
    }
}

static void paint_text(Cutting *cutting, TwFonts *fonts, const char *text) {
    const TwDraw *draw = cutting->draw;
    const uint64_t style = mix(mix_bytes(2, &draw->ink, sizeof draw->ink),
                               (uint64_t)draw->font_size << 32 | draw->face);
    cutting->y = draw->baseline;
    for (int pen = (int)(draw->box.x * TW_SUBPIXELS); *text;) {
        const char *character = text;
        const TwGlyph *glyph = tw_fonts_next(fonts, draw->face, draw->font_size, &text);
        const int phase = (pen % TW_SUBPIXELS + TW_SUBPIXELS) % TW_SUBPIXELS;
        cutting->x = (pen - phase) / TW_SUBPIXELS;
        if (needs_cutting(cutting, mix_bytes(mix(style, (uint64_t)phase), character,
                                             (size_t)(text - character)))) {
            tw_raster_glyph(glyph, phase, draw->ink.a,
                            (TwCoverSink){take_even, take_patch, cutting});
            finish(cutting);
        }
        pen += glyph->advance;
    }
}

static void paint_draw(TwPainterState *state, const TwCanvas *canvas, uint32_t index) {
    const TwDraw *draw = &canvas->draws[index];
    Cutting cutting = {.state = state, .draw = draw};
    if (draw->kind == TW_DRAW_TEXTURE) {
        tw_batch_add(state->batch, &(TwPiece){TW_PIECE_TEXTURE, draw->bounds, .draw = index}, 1, 0,
                     0, draw->bounds);
    } else if (draw->kind == TW_DRAW_TEXT) {
        paint_text(&cutting, canvas->fonts, tw_canvas_data(canvas, draw));
    } else if (needs_cutting(&cutting, hash_of(canvas, draw))) {
        if (draw->kind == TW_DRAW_CELLS) {
            cut_cells(&cutting, tw_canvas_data(canvas, draw));
        } else {
            tw_raster_shape(&state->raster, canvas, draw,
                            (TwCoverSink){take_even, take_patch, &cutting});
        }
        finish(&cutting);
    }
}

void tw_painter_free(TwPainter *painter) {
    TwPainterState *state = painter->state;
    if (state) {
        tw_batch_close(state->batch);
        tw_atlas_close(&state->atlas);
        tw_raster_free(&state->raster);
        SDL_DestroyRenderer(state->renderer);
        SDL_FreeSurface(state->surface);
        free(state->pieces);
    }
    free(state);
    free(painter->image.pixels);
    painter->image = (TwImage){0};
    painter->painted = 0;
    painter->state = NULL;
}

/* It fails only while a window's device is lost. */
static bool prepare(TwPainter *painter, int width, int height) {
    const int atlas_height = tw_atlas_height_for((int64_t)width * height);
    if (painter->state && painter->state->atlas.texture &&
        (painter->window ? painter->state->atlas.height >= atlas_height
                         : painter->image.width == width && painter->image.height == height)) {
        return true;
    }
    tw_painter_free(painter);
    TwPainterState *state = painter->state = tw_alloc(1, sizeof *state);
    if (!painter->window) {
        uint32_t *pixels = tw_alloc((size_t)width * (size_t)height, sizeof *pixels);
        painter->image = (TwImage){width, height, pixels};
        state->surface = SDL_CreateRGBSurfaceWithFormatFrom(
            pixels, width, height, 32, width * (int)sizeof *pixels, SDL_PIXELFORMAT_RGB888);
        state->renderer = SDL_CreateSoftwareRenderer(state->surface);
    }
    SDL_Renderer *renderer = painter->window ? painter->window : state->renderer;
    state->batch = tw_batch_open(renderer);
    const bool opened = tw_atlas_open(&state->atlas, renderer, atlas_height);
    assert(opened || painter->window);
    return opened;
}

/* SDL leaves anything in the byte of a pixel that has no colour. */
static void clear_spare_bytes(const TwImage *image) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint32_t *pixels = image->pixels;
    size_t at = 0;
    for (; at + 8 <= count; at += 8) {
        for (size_t i = 0; i < 8; i++) {
            pixels[at + i] &= 0xffffff;
        }
    }
    for (; at < count; at++) {
        pixels[at] &= 0xffffff;
    }
}

bool tw_painter_paint(TwPainter *painter, const TwCanvas *canvas) {
    uint64_t hash = mix((uint64_t)canvas->width << 32, (uint64_t)canvas->height);
    for (size_t i = 0; i < canvas->draw_count; i++) {
        hash = mix(hash, hash_of(canvas, &canvas->draws[i]));
    }
    if (hash == painter->painted || !prepare(painter, canvas->width, canvas->height)) {
        return false;
    }
    painter->painted = hash;
    TwPainterState *state = painter->state;
    tw_batch_begin(state->batch, canvas);
    for (uint32_t i = 0; i < canvas->draw_count; i++) {
        paint_draw(state, canvas, i);
    }
    tw_batch_draw(state->batch, &state->atlas);
    if (state->surface) {
        SDL_RenderFlush(state->renderer);
        clear_spare_bytes(&painter->image);
    }
    return true;
}
