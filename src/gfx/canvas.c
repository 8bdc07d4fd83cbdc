#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    /* A long path is listed in pieces, so that one which grows is cut anew only at its end. */
    PATH_PIECE = 32,
    ARC_PIECES = 128, /* at most */
};

#define FAR_AWAY 1e6f /* pixels */

TwBox tw_canvas_begin(TwCanvas *canvas, int width, int height, float scale, TwInk background) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->clip = (TwRect){0, 0, width, height};
    canvas->opacity = 1;
    canvas->draw_count = 0;
    canvas->data_size = 0;
    canvas->gradient_count = 0;
    tw_texture_store_next_frame(&canvas->textures);
    const TwBox all = {0, 0, (float)width / scale, (float)height / scale};
    tw_draw_box(canvas, all, 0, background);
    return all;
}

bool tw_canvas_open(TwCanvas *canvas, TwError *error) {
    *canvas = (TwCanvas){.fonts = tw_fonts_open(error)};
    return canvas->fonts != NULL;
}

void tw_canvas_free(TwCanvas *canvas) {
    tw_fonts_close(canvas->fonts);
    tw_texture_store_free(&canvas->textures);
    free(canvas->draws);
    free(canvas->data);
    *canvas = (TwCanvas){0};
}

static TwRect rect_around(TwBox box, float margin) {
    return (TwRect){(int)tw_clampf(box.x - margin, 0, FAR_AWAY),
                    (int)tw_clampf(box.y - margin, 0, FAR_AWAY),
                    (int)tw_clampf(box.x + box.width + margin + 0.99f, 0, FAR_AWAY),
                    (int)tw_clampf(box.y + box.height + margin + 0.99f, 0, FAR_AWAY)};
}

/* What has any size keeps at least a pixel. */
static TwBox snapped(const TwCanvas *canvas, TwBox box) {
    const float x = rintf(box.x * canvas->scale);
    const float y = rintf(box.y * canvas->scale);
    if (!(box.width > 0 && box.height > 0)) {
        return (TwBox){x, y, 0, 0};
    }
    return (TwBox){x, y, tw_maxf(rintf((box.x + box.width) * canvas->scale) - x, 1),
                   tw_maxf(rintf((box.y + box.height) * canvas->scale) - y, 1)};
}

TwRect tw_canvas_clip(TwCanvas *canvas, TwBox box) {
    const TwRect before = canvas->clip;
    canvas->clip = tw_rect_intersection(before, rect_around(snapped(canvas, box), 0));
    return before;
}

static void *data_room(TwCanvas *canvas, size_t size) {
    canvas->data = tw_grow(canvas->data, &canvas->data_capacity, canvas->data_size + size + 8, 1);
    return canvas->data + canvas->data_size;
}

/* With no `data`, the caller has already filled data_room. */
void tw_canvas_add(TwCanvas *canvas, TwDraw draw, float margin, const void *data) {
    draw.bounds = tw_rect_intersection(canvas->clip, rect_around(draw.box, margin));
    draw.ink.a = (uint8_t)((float)draw.ink.a * canvas->opacity + 0.5f);
    if (draw.ink.a == 0 || tw_rect_is_empty(draw.bounds)) {
        return;
    }
    if (data) {
        memcpy(data_room(canvas, draw.size), data, draw.size);
    }
    draw.offset = (uint32_t)canvas->data_size;
    canvas->data_size += (draw.size + 7) & ~7u; /* keeps all data aligned */
    canvas->draws =
        tw_grow(canvas->draws, &canvas->draw_capacity, canvas->draw_count + 1, sizeof draw);
    canvas->draws[canvas->draw_count++] = draw;
}

const void *tw_canvas_data(const TwCanvas *canvas, const TwDraw *draw) {
    return canvas->data + draw->offset;
}

void tw_draw_border(TwCanvas *canvas, TwBox box, float radius, float thickness, TwInk ink) {
    TwDraw draw = {.kind = TW_DRAW_BOX, .ink = ink, .box = snapped(canvas, box)};
    draw.radius = tw_minf(radius * canvas->scale, tw_minf(draw.box.width, draw.box.height) / 2);
    if (thickness > 0) {
        draw.thickness = tw_maxf(floorf(thickness * canvas->scale), 1);
    }
    tw_canvas_add(canvas, draw, 0, NULL);
}

void tw_draw_box(TwCanvas *canvas, TwBox box, float radius, TwInk ink) {
    tw_draw_border(canvas, box, radius, 0, ink);
}

void tw_draw_ring(TwCanvas *canvas, TwPoint middle, float radius, float thickness, TwInk ink) {
    const float scale = canvas->scale;
    const TwDraw draw = {.kind = TW_DRAW_BOX,
                         .ink = ink,
                         .box = tw_box_around((TwPoint){middle.x * scale, middle.y * scale},
                                              2 * radius * scale, 2 * radius * scale),
                         .radius = radius * scale,
                         .thickness = thickness * scale};
    if (radius > 0) {
        tw_canvas_add(canvas, draw, 1, NULL);
    }
}

void tw_draw_disc(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink) {
    tw_draw_ring(canvas, middle, radius, 0, ink);
}

static void add_points(TwCanvas *canvas, TwDraw draw, const TwPoint *points, size_t count) {
    draw.size = (uint32_t)(count * sizeof *points);
    TwPoint *pixels = data_room(canvas, draw.size);
    TwPoint low = {FAR_AWAY, FAR_AWAY};
    TwPoint high = {-FAR_AWAY, -FAR_AWAY};
    for (size_t i = 0; i < count; i++) {
        pixels[i] = (TwPoint){tw_clampf(points[i].x * canvas->scale, -FAR_AWAY, FAR_AWAY),
                              tw_clampf(points[i].y * canvas->scale, -FAR_AWAY, FAR_AWAY)};
        low = (TwPoint){tw_minf(low.x, pixels[i].x), tw_minf(low.y, pixels[i].y)};
        high = (TwPoint){tw_maxf(high.x, pixels[i].x), tw_maxf(high.y, pixels[i].y)};
    }
    draw.box = (TwBox){low.x, low.y, high.x - low.x, high.y - low.y};
    tw_canvas_add(canvas, draw, draw.thickness / 2 + 1, NULL);
}

void tw_draw_polygon(TwCanvas *canvas, const TwPoint *points, size_t count, TwInk ink) {
    if (count >= 3) {
        add_points(canvas, (TwDraw){.kind = TW_DRAW_POLYGON, .ink = ink}, points, count);
    }
}

/* A line thinner than a pixel is a fainter line one pixel thick. */
static TwDraw stroke_of(const TwCanvas *canvas, float thickness, TwInk ink) {
    const float pixels = thickness * canvas->scale;
    return (TwDraw){.kind = TW_DRAW_STROKE,
                    .ink = pixels < 1 ? tw_ink_faded(ink, pixels) : ink,
                    .thickness = tw_maxf(pixels, 1)};
}

void tw_draw_path(TwCanvas *canvas, const TwPoint *points, size_t count, float thickness,
                  TwInk ink) {
    const TwDraw draw = stroke_of(canvas, thickness, ink);
    for (size_t first = 0; first + 1 < count; first += PATH_PIECE) {
        const size_t left = count - first;
        add_points(canvas, draw, points + first, left > PATH_PIECE ? PATH_PIECE + 1 : left);
    }
}

void tw_draw_line(TwCanvas *canvas, TwPoint from, TwPoint to, float thickness, TwInk ink) {
    tw_draw_path(canvas, (const TwPoint[]){from, to}, 2, thickness, ink);
}

/* It is one draw, so that a faint one has no darker joints. */
void tw_draw_arc(TwCanvas *canvas, TwPoint middle, float radius, float from, float to,
                 float thickness, TwInk ink) {
    const float smooth = 6 * sqrtf(radius * canvas->scale); /* pieces to a turn */
    const size_t pieces = (size_t)tw_clampf(ceilf((to - from) * smooth), 1, ARC_PIECES);
    TwPoint points[ARC_PIECES + 1];
    for (size_t i = 0; i <= pieces; i++) {
        const float angle = TW_TURN * tw_lerp(from, to, (float)i / (float)pieces);
        points[i] = (TwPoint){middle.x + radius * sinf(angle), middle.y - radius * cosf(angle)};
    }
    add_points(canvas, stroke_of(canvas, thickness, ink), points, pieces + 1);
}

void tw_draw_cells(TwCanvas *canvas, TwBox box, const TwInk *cells, uint32_t columns,
                   uint32_t rows) {
    const TwDraw draw = {.kind = TW_DRAW_CELLS,
                         .ink = {.a = 255},
                         .box = snapped(canvas, box),
                         .columns = columns,
                         .size = columns * rows * (uint32_t)sizeof *cells};
    if (draw.size > 0) {
        tw_canvas_add(canvas, draw, 0, cells);
    }
}
