#include "gfx/texture.h"

#include <assert.h>
#include <string.h>

enum {
    GLOW_SIDE = 128
};

#define GLOW_KEY UINT64_C(0x676c6f7700000000)
#define FIRST_GRADIENT_KEY UINT64_C(0x6772616400000000)
#define WHITE ((TwInk){255, 255, 255, 255})

TwTexture *tw_canvas_texture(TwCanvas *canvas, uint64_t key, int width, int height,
                             TwMakeTexture *make, const void *context) {
    return tw_texture_store_get(&canvas->textures, key, width, height, make, context);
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
    const TwPlacedTexture placed = {
        texture->serial, texture->revision,
        texture->index,  tw_along(tw_along(middle, across, -0.5f), down, -0.5f),
        across,          down};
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

static void make_glow(TwTexture *texture, const void *context) {
    (void)context;
    const float radius = GLOW_SIDE / 2.0f;
    for (int y = 0; y < GLOW_SIDE; y++) {
        for (int x = 0; x < GLOW_SIDE; x++) {
            const TwPoint pixel = {(float)x + 0.5f, (float)y + 0.5f};
            const float near = tw_maxf(1 - tw_apart(pixel, (TwPoint){radius, radius}) / radius, 0);
            texture->pixels[y * texture->width + x] =
                (TwInk){255, 255, 255, (uint8_t)(255 * near * near + 0.5f)};
        }
    }
}

void tw_draw_glow(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink) {
    tw_draw_texture(canvas,
                    tw_canvas_texture(canvas, GLOW_KEY, GLOW_SIDE, GLOW_SIDE, make_glow, NULL),
                    tw_box_around(middle, 2 * radius, 2 * radius), ink);
}

static void copy_cells(TwTexture *texture, const void *cells) {
    memcpy(texture->pixels, cells,
           (size_t)texture->width * (size_t)texture->height * sizeof(TwInk));
}

/* The middles of the outermost cells lie on the box's rim. */
void tw_draw_gradient(TwCanvas *canvas, TwBox box, const TwInk *cells, uint32_t columns,
                      uint32_t rows) {
    TwTexture *texture = tw_canvas_texture(canvas, FIRST_GRADIENT_KEY + canvas->gradient_count++,
                                           (int)columns, (int)rows, copy_cells, cells);
    assert(texture->width == (int)columns && texture->height == (int)rows);
    if (memcmp(texture->pixels, cells, (size_t)columns * rows * sizeof *cells) != 0) {
        copy_cells(texture, cells);
        tw_texture_changed(texture, (TwRect){0, 0, texture->width, texture->height});
    }
    const TwRect clip = tw_canvas_clip(canvas, box);
    tw_draw_texture(canvas, texture,
                    tw_box_inset(box, -box.width / (float)(2 * columns - 2),
                                 -box.height / (float)(2 * rows - 2)),
                    WHITE);
    canvas->clip = clip;
}
