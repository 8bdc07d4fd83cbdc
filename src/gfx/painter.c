#include "gfx/painter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void tw_painter_free(TwPainter *painter) {
    free(painter->raster.image.pixels);
    free(painter->raster.cover);
    free(painter->painted);
    free(painter->wanted);
    *painter = (TwPainter){0};
}

static size_t tile_count(const TwPainter *painter) {
    return (size_t)painter->columns * (size_t)painter->rows;
}

static void resize(TwPainter *painter, int width, int height) {
    tw_painter_free(painter);
    painter->raster.image =
        (TwImage){width, height, tw_alloc((size_t)width * (size_t)height, sizeof(uint32_t))};
    painter->raster.cover = tw_alloc((size_t)width * TW_TILE, sizeof(float));
    painter->columns = (width + TW_TILE - 1) / TW_TILE;
    painter->rows = (height + TW_TILE - 1) / TW_TILE;
    painter->painted = tw_alloc(tile_count(painter), sizeof(uint64_t));
    painter->wanted = tw_alloc(tile_count(painter), sizeof(uint64_t));
}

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

static TwRect tiles_under(TwRect pixels) {
    return (TwRect){pixels.left / TW_TILE, pixels.top / TW_TILE, (pixels.right - 1) / TW_TILE + 1,
                    (pixels.bottom - 1) / TW_TILE + 1};
}

static TwRect pixels_of(TwRect tiles) {
    return (TwRect){tiles.left * TW_TILE, tiles.top * TW_TILE, tiles.right * TW_TILE,
                    tiles.bottom * TW_TILE};
}

static void hash_tiles(TwPainter *painter, const TwCanvas *canvas) {
    memset(painter->wanted, 0, tile_count(painter) * sizeof(uint64_t));
    for (size_t i = 0; i < canvas->draw_count; i++) {
        const TwDraw *draw = &canvas->draws[i];
        uint64_t hash = mix_bytes(1, draw, offsetof(TwDraw, offset));
        if (draw->size > 0) {
            hash = mix_bytes(hash, tw_canvas_data(canvas, draw), draw->size);
        }
        const TwRect tiles = tiles_under(draw->bounds);
        for (int row = tiles.top; row < tiles.bottom; row++) {
            uint64_t *wanted = painter->wanted + (ptrdiff_t)row * painter->columns;
            for (int column = tiles.left; column < tiles.right; column++) {
                wanted[column] = mix(wanted[column], hash);
            }
        }
    }
}

static bool is_stale(const TwPainter *painter, int column, int row) {
    const int tile = row * painter->columns + column;
    return painter->wanted[tile] != painter->painted[tile];
}

static void paint_draw(const TwPainter *painter, const TwCanvas *canvas, const TwDraw *draw) {
    const TwRect tiles = tiles_under(draw->bounds);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++) {
            const int first = column;
            while (column < tiles.right && is_stale(painter, column, row)) {
                column++;
            }
            const TwRect run = pixels_of((TwRect){first, row, column, row + 1});
            if (column > first) {
                tw_raster_draw(&painter->raster, canvas, draw,
                               tw_rect_intersection(run, draw->bounds));
            }
        }
    }
}

static TwRect stale_tiles(const TwPainter *painter) {
    TwRect stale = {painter->columns, painter->rows, 0, 0};
    for (int row = 0; row < painter->rows; row++) {
        for (int column = 0; column < painter->columns; column++) {
            if (!is_stale(painter, column, row)) {
                continue;
            }
            stale.left = column < stale.left ? column : stale.left;
            stale.right = column < stale.right ? stale.right : column + 1;
            stale.top = row < stale.top ? row : stale.top;
            stale.bottom = row + 1;
        }
    }
    return stale;
}

TwRect tw_painter_paint(TwPainter *painter, const TwCanvas *canvas) {
    const TwImage *image = &painter->raster.image;
    if (!image->pixels || image->width != canvas->width || image->height != canvas->height) {
        resize(painter, canvas->width, canvas->height);
    }
    hash_tiles(painter, canvas);
    const TwRect stale = stale_tiles(painter);
    if (tw_rect_is_empty(stale)) {
        return stale;
    }
    for (size_t i = 0; i < canvas->draw_count; i++) {
        paint_draw(painter, canvas, &canvas->draws[i]);
    }
    memcpy(painter->painted, painter->wanted, tile_count(painter) * sizeof(uint64_t));
    return tw_rect_intersection(pixels_of(stale), (TwRect){0, 0, image->width, image->height});
}
