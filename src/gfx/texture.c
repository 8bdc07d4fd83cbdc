#include "gfx/texture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/raster.h"

TwTexture *tw_canvas_texture(TwCanvas *canvas, uint64_t key, int width, int height,
                             TwMakeTexture *make, const void *context) {
    return tw_texture_store_get(&canvas->textures, key, width, height, make, context);
}

static TwInk ink_over(TwInk under, TwInk over, uint32_t alpha) {
    const uint32_t top = 255 * alpha;
    const uint32_t rest = under.a * (255 - alpha);
    const uint32_t both = top + rest;
    return (TwInk){(uint8_t)((over.r * top + under.r * rest + both / 2) / both),
                   (uint8_t)((over.g * top + under.g * rest + both / 2) / both),
                   (uint8_t)((over.b * top + under.b * rest + both / 2) / both),
                   (uint8_t)((both + 127) / 255)};
}

static void lay(TwTexture *texture, const TwPoint *points, size_t count, float thickness,
                TwInk ink) {
    TwCanvas canvas = {.scale = 1, .clip = {0, 0, texture->width, texture->height}};
    const TwInk white = {255, 255, 255, ink.a};
    if (thickness > 0) {
        tw_draw_path(&canvas, points, count, thickness, white);
    } else {
        tw_draw_polygon(&canvas, points, count, white);
    }
    const size_t band = (size_t)texture->width * TW_TILE;
    uint32_t *covers = tw_alloc(band, sizeof *covers);
    float *scratch = tw_alloc(band, sizeof *scratch);
    for (size_t i = 0; i < canvas.draw_count; i++) {
        const TwRect all = canvas.draws[i].bounds;
        for (int top = all.top; top < all.bottom; top += TW_TILE) {
            const TwRect clip =
                tw_rect_intersection(all, (TwRect){0, top, all.right, top + TW_TILE});
            const TwRaster raster = {
                {texture->width, texture->height, covers - (ptrdiff_t)top * texture->width},
                scratch};
            tw_raster_draw(&raster, &canvas, &canvas.draws[i], clip);
            for (ptrdiff_t y = top; y < clip.bottom; y++) {
                for (ptrdiff_t at = y * texture->width + clip.left;
                     at < y * texture->width + clip.right; at++) {
                    const uint32_t alpha = raster.image.pixels[at] & 255;
                    if (alpha) {
                        texture->pixels[at] = ink_over(texture->pixels[at], ink, alpha);
                    }
                    raster.image.pixels[at] = 0;
                }
            }
        }
        tw_texture_changed(texture, all);
    }
    free(covers);
    free(scratch);
    tw_canvas_free(&canvas);
}

void tw_texture_fill(TwTexture *texture, const TwPoint *points, size_t count, TwInk ink) {
    lay(texture, points, count, 0, ink);
}

void tw_texture_stroke(TwTexture *texture, const TwPoint *points, size_t count, float thickness,
                       TwInk ink) {
    if (thickness > 0) {
        lay(texture, points, count, thickness, ink);
    }
}

void tw_draw_sprite(TwCanvas *canvas, const TwTexture *texture, TwBox box, float angle,
                    TwInk tint) {
    const float scale = canvas->scale;
    const float width = box.width * scale;
    const float height = box.height * scale;
    const TwPoint middle = tw_along((TwPoint){0, 0}, tw_box_middle(box), scale);
    if (!(width > 0.01f && height > 0.01f &&
          isfinite(width + height + middle.x + middle.y + angle))) {
        return;
    }
    const TwPoint across = {width * cosf(angle), width * sinf(angle)};
    const TwPoint down = {-height * sinf(angle), height * cosf(angle)};
    const TwPlacedTexture placed = {texture->serial,
                                    texture->revision,
                                    (uintptr_t)texture,
                                    tw_along(tw_along(middle, across, -0.5f), down, -0.5f),
                                    across,
                                    down};
    const TwDraw draw = {.kind = TW_DRAW_TEXTURE,
                         .ink = tint,
                         .box = tw_box_around(middle, fabsf(across.x) + fabsf(down.x),
                                              fabsf(across.y) + fabsf(down.y)),
                         .size = sizeof placed};
    tw_canvas_add(canvas, draw, 0, &placed);
}

void tw_draw_texture(TwCanvas *canvas, const TwTexture *texture, TwBox box, TwInk tint) {
    tw_draw_sprite(canvas, texture, box, 0, tint);
}
