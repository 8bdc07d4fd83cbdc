#include "gfx/texture.h"

#include <assert.h>
#include <string.h>

#include "gfx/raster.h"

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

static inline TwInk ink_over(TwInk under, TwInk over, uint32_t alpha) {
    if (under.a == 255) { /* the usual case, whose divisions are by a constant */
        return (TwInk){(uint8_t)((over.r * alpha + under.r * (255 - alpha) + 127) / 255),
                       (uint8_t)((over.g * alpha + under.g * (255 - alpha) + 127) / 255),
                       (uint8_t)((over.b * alpha + under.b * (255 - alpha) + 127) / 255), 255};
    }
    const uint32_t top = 255 * alpha;
    const uint32_t rest = under.a * (255 - alpha);
    const uint32_t both = top + rest;
    return (TwInk){(uint8_t)((over.r * top + under.r * rest + both / 2) / both),
                   (uint8_t)((over.g * top + under.g * rest + both / 2) / both),
                   (uint8_t)((over.b * top + under.b * rest + both / 2) / both),
                   (uint8_t)((both + 127) / 255)};
}

typedef struct Laying {
    TwTexture *texture;
    TwInk ink;
} Laying;

static TwInk *row_of(const TwTexture *texture, int y) {
    return texture->pixels + (ptrdiff_t)y * texture->width;
}

static void lay_even(void *context, TwRect rect, uint8_t alpha) {
    const Laying laying = *(const Laying *)context;
    for (int y = rect.top; y < rect.bottom; y++) {
        TwInk *row = row_of(laying.texture, y);
        for (int x = rect.left; x < rect.right; x++) {
            row[x] = ink_over(row[x], laying.ink, alpha);
        }
    }
}

static void lay_patch(void *context, const TwCoverPatch *patch) {
    const Laying laying = *(const Laying *)context;
    const TwRect rect = patch->rect;
    for (int y = rect.top; y < rect.bottom; y++) {
        TwInk *row = row_of(laying.texture, y);
        for (int x = rect.left; x < rect.right; x++) {
            const uint8_t alpha = patch->alpha[y - rect.top][x - rect.left];
            row[x] = alpha ? ink_over(row[x], laying.ink, alpha) : row[x];
        }
    }
}

static TwCanvas canvas_over(const TwTexture *texture) {
    return (TwCanvas){.scale = 1, .opacity = 1, .clip = {0, 0, texture->width, texture->height}};
}

/* Frees the canvas. */
static void lay(TwTexture *texture, TwCanvas *shapes) {
    TwRaster raster = {0};
    for (size_t i = 0; i < shapes->draw_count; i++) {
        const TwDraw *draw = &shapes->draws[i];
        tw_raster_shape(&raster, shapes, draw,
                        (TwCoverSink){lay_even, lay_patch, &(Laying){texture, draw->ink}});
        tw_texture_changed(texture, draw->bounds);
    }
    tw_raster_free(&raster);
    tw_canvas_free(shapes);
}

void tw_texture_fill(TwTexture *texture, const TwPoint *points, size_t count, TwInk ink) {
    TwCanvas shapes = canvas_over(texture);
    tw_draw_polygon(&shapes, points, count, ink);
    lay(texture, &shapes);
}

void tw_texture_stroke(TwTexture *texture, const TwPoint *points, size_t count, float thickness,
                       TwInk ink) {
    TwCanvas shapes = canvas_over(texture);
    tw_draw_path(&shapes, points, count, thickness, ink);
    lay(texture, &shapes);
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
            row_of(texture, y)[x] = (TwInk){255, 255, 255, (uint8_t)(255 * near * near + 0.5f)};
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
