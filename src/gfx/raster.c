#include "gfx/raster.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    CELL = 4, /* pixels side by side, which are worked on together */
    BAND = TW_PATCH_HEIGHT,
};

/* A shape is worked through in bands of rows. Places are measured from the top left of its bounds.
 * For each column of cells, `touched` has a bit for each row in which the cover may vary. */
typedef struct Band {
    const TwDraw *draw;
    TwCoverSink sink;
    TwPoint origin;
    int width, stride;
    int top, bottom;
    float *cover;
    uint16_t *touched;
    int first_cell, end_cell; /* of those that are touched */
    float levels[BAND];       /* the cover in each row, as far as the band has been handed out */
} Band;

typedef struct Span {
    int from, to;
} Span;

void tw_raster_free(TwRaster *raster) {
    free(raster->cover);
    free(raster->touched);
    *raster = (TwRaster){0};
}

/* The pixels from `low` to `high` that lie within limits that are not negative. */
static Span span_of(float low, float high, int first, int end) {
    return (Span){(int)tw_clampf(low, (float)first, (float)end),
                  (int)tw_clampf(high + 1, (float)first, (float)end)};
}

static float *cover_row(const Band *band, int y) {
    return band->cover + (ptrdiff_t)(y - band->top) * band->stride;
}

/* Returns the span, widened to whole cells. */
static inline Span touch(Band *band, int y, Span span) {
    if (span.from >= span.to) {
        return (Span){0, 0};
    }
    const Span cells = {span.from / CELL, (span.to + CELL - 1) / CELL};
    for (int cell = cells.from; cell < cells.to; cell++) {
        band->touched[cell] |= (uint16_t)(1u << (y - band->top));
    }
    band->first_cell = cells.from < band->first_cell ? cells.from : band->first_cell;
    band->end_cell = cells.to > band->end_cell ? cells.to : band->end_cell;
    return (Span){cells.from * CELL, cells.to * CELL};
}

/* How far a place lies beyond the straight part of a box's side. */
static float beyond_straight(float place, float start, float length, float radius) {
    return fabsf(place - start - length / 2) - length / 2 + radius;
}

static float beyond_row(const Band *band, int y) {
    const TwDraw *draw = band->draw;
    return beyond_straight(band->origin.y + (float)y + 0.5f, draw->box.y, draw->box.height,
                           draw->radius);
}

static inline float box_cover(const Band *band, int x, float out_y) {
    const TwDraw *draw = band->draw;
    const float out_x = beyond_straight(band->origin.x + (float)x + 0.5f, draw->box.x,
                                        draw->box.width, draw->radius);
    const float out =
        out_x > 0 && out_y > 0 ? sqrtf(out_x * out_x + out_y * out_y) : tw_maxf(out_x, out_y);
    const float depth = draw->radius - out + 0.5f;
    const float hole = draw->thickness > 0 ? tw_clampf(depth - draw->thickness, 0, 1) : 0;
    return tw_clampf(depth, 0, 1) - hole;
}

/* How far beyond the straight part a row meets the outline whose corners have that radius. */
static float outline_at(float out_y, float radius) {
    if (out_y >= radius) {
        return tw_minf(out_y, 0);
    }
    return out_y > 0 ? sqrtf(radius * radius - out_y * out_y) : radius;
}

static void touch_outline(Band *band, float radius) {
    const TwDraw *draw = band->draw;
    const float left = draw->box.x + draw->radius - band->origin.x;
    const float right = left + draw->box.width - 2 * draw->radius;
    for (int y = band->top; y < band->bottom; y++) {
        const float out_y = beyond_row(band, y);
        if (out_y < radius + 0.5f) {
            const float inner = outline_at(out_y, radius - 0.5f);
            const float outer = outline_at(out_y, radius + 0.5f);
            touch(band, y, span_of(left - outer, left - inner, 0, band->width));
            touch(band, y, span_of(right + inner, right + outer, 0, band->width));
        }
    }
}

/* The integral of a ramp that rises from 0 to 1 between u = 0 and u = 1. */
static float ramp_area(float u) {
    const float rising = tw_clampf(u, 0, 1);
    return rising * rising / 2 + tw_maxf(u - 1, 0);
}

/* An edge covers all to its right. Each pixel gets the rise in cover over the pixel before. */
static void add_edge_row(Band *band, int y, float low, float high, float height) {
    if (high <= 0) {
        band->levels[y - band->top] += height;
        return;
    }
    float *rises = cover_row(band, y);
    const Span span = span_of(low, high + 1, 0, band->width);
    float before = 0;
    for (int x = span.from; x < span.to; x++) {
        const float right = (float)(x + 1);
        float cover = tw_clampf(right - (low + high) / 2, 0, 1);
        if (high - low > 0.01f && (float)x < high) {
            cover = (ramp_area(right - low) - ramp_area(right - high)) / (high - low);
        }
        rises[x] += (cover - before) * height;
        before = cover;
    }
    touch(band, y, span);
}

static void add_edge(Band *band, TwPoint from, TwPoint to) {
    const float top = tw_minf(from.y, to.y);
    const float bottom = tw_maxf(from.y, to.y);
    if (bottom - top < 1e-4f || bottom <= (float)band->top || top >= (float)band->bottom) {
        return;
    }
    const float slope = (to.x - from.x) / (to.y - from.y);
    const Span rows = span_of(top, bottom, band->top, band->bottom);
    for (int y = rows.from; y < rows.to; y++) {
        const float upper = tw_clampf((float)y, top, bottom);
        const float lower = tw_clampf((float)(y + 1), top, bottom);
        const float a = from.x + (upper - from.y) * slope;
        const float b = from.x + (lower - from.y) * slope;
        add_edge_row(band, y, tw_minf(a, b), tw_maxf(a, b),
                     to.y > from.y ? lower - upper : upper - lower);
    }
}

/* Visits only the cells near the segment. */
static void add_segment(Band *band, TwPoint from, TwPoint to) {
    const float reach = band->draw->thickness / 2 + 0.5f;
    const Span rows = span_of(tw_minf(from.y, to.y) - reach + 0.5f,
                              tw_maxf(from.y, to.y) + reach - 0.5f, band->top, band->bottom);
    if (rows.from >= rows.to) {
        return;
    }
    const TwPoint run = tw_way(from, to);
    const float per_rise = 1 / (fabsf(run.y) < 1e-3f ? 1e-3f : run.y);
    const float per_square = 1 / (tw_dot(run, run) + 1e-9f);
    for (int y = rows.from; y < rows.to; y++) {
        const float down = (float)y + 0.5f - from.y;
        const float a = from.x + run.x * tw_clampf((down - reach) * per_rise, 0, 1);
        const float b = from.x + run.x * tw_clampf((down + reach) * per_rise, 0, 1);
        const Span span = touch(
            band, y,
            span_of(tw_minf(a, b) - reach + 0.5f, tw_maxf(a, b) + reach - 0.5f, 0, band->width));
        for (int x = span.from; x < span.to; x += CELL) {
            float *cover = cover_row(band, y) + x;
            for (int i = 0; i < CELL; i++) {
                const float across = (float)(x + i) + 0.5f - from.x;
                const float along = tw_clampf((across * run.x + down * run.y) * per_square, 0, 1);
                const TwPoint off = {across - along * run.x, down - along * run.y};
                cover[i] = tw_maxf(cover[i], reach - sqrtf(tw_dot(off, off)));
            }
        }
    }
}

static uint8_t alpha_of(float cover, float opacity) {
    return (uint8_t)(int)(tw_minf(fabsf(cover), 1) * opacity + 0.5f);
}

static TwRect on_canvas(const Band *band, Span columns, Span rows) {
    const TwRect bounds = band->draw->bounds;
    return (TwRect){bounds.left + columns.from, bounds.top + rows.from, bounds.left + columns.to,
                    bounds.top + rows.to};
}

static void hand_out_even(const Band *band, Span columns, Span rows, uint8_t alpha) {
    if (alpha > 0 && rows.from < rows.to && columns.from < columns.to) {
        band->sink.even(band->sink.context, on_canvas(band, columns, rows), alpha);
    }
}

/* In each of these rows the cover is the same all along the columns. */
static void hand_out_rows(const Band *band, Span columns, Span rows) {
    const TwDraw *draw = band->draw;
    if (draw->kind == TW_DRAW_STROKE || columns.from >= columns.to) {
        return;
    }
    uint8_t before = 0;
    int from = rows.from;
    for (int y = rows.from; y < rows.to; y++) {
        const uint8_t alpha =
            alpha_of(draw->kind == TW_DRAW_BOX ? box_cover(band, columns.from, beyond_row(band, y))
                                               : band->levels[y - band->top],
                     draw->ink.a);
        if (alpha != before) {
            hand_out_even(band, columns, (Span){from, y}, before);
            before = alpha;
            from = y;
        }
    }
    hand_out_even(band, columns, (Span){from, rows.to}, before);
}

/* `columns` are whole cells, which are left all zero. */
static void take_row(Band *band, int y, Span columns, uint8_t *restrict alphas) {
    float *restrict cover = cover_row(band, y) + columns.from;
    const int count = columns.to - columns.from;
    if (band->draw->kind == TW_DRAW_BOX) {
        const float out_y = beyond_row(band, y);
        for (int x = 0; x < count; x++) {
            cover[x] = box_cover(band, columns.from + x, out_y);
        }
    } else if (band->draw->kind == TW_DRAW_POLYGON) {
        float level = band->levels[y - band->top];
        for (int x = 0; x < count; x++) {
            cover[x] = level += cover[x];
        }
        band->levels[y - band->top] = level;
    }
    const float opacity = band->draw->ink.a;
    for (int x = 0; x < count; x += CELL) {
        for (int i = 0; i < CELL; i++) {
            alphas[x + i] = alpha_of(cover[x + i], opacity);
            cover[x + i] = 0;
        }
    }
}

/* Hands out the touched cells from that one on, as many as fit a patch. Returns their end. */
static int hand_out_patch(Band *band, int first) {
    uint32_t bits = 0;
    int end = first;
    for (; end < band->end_cell && band->touched[end] && (end - first) * CELL < TW_PATCH_WIDTH;
         end++) {
        bits |= band->touched[end];
        band->touched[end] = 0;
    }
    const Span rows = {band->top + __builtin_ctz(bits), band->top + 32 - __builtin_clz(bits)};
    const Span columns = {first * CELL, end * CELL < band->width ? end * CELL : band->width};
    TwCoverPatch patch;
    patch.rect = on_canvas(band, columns, rows);
    for (int y = rows.from; y < rows.to; y++) {
        take_row(band, y, (Span){columns.from, end * CELL}, patch.alpha[y - rows.from]);
    }
    band->sink.patch(band->sink.context, &patch);
    hand_out_rows(band, columns, (Span){band->top, rows.from});
    hand_out_rows(band, columns, (Span){rows.to, band->bottom});
    return end;
}

static void hand_out_band(Band *band) {
    const Span rows = {band->top, band->bottom};
    int done = 0;
    for (int cell = band->first_cell; cell < band->end_cell;) {
        if (band->touched[cell]) {
            hand_out_rows(band, (Span){done * CELL, cell * CELL}, rows);
            done = cell = hand_out_patch(band, cell);
        } else {
            cell++;
        }
    }
    hand_out_rows(band, (Span){done * CELL, band->width}, rows);
}

static void add_outline(Band *band, const TwPoint *points) {
    const TwDraw *draw = band->draw;
    if (draw->kind == TW_DRAW_BOX) {
        touch_outline(band, draw->radius);
        if (draw->thickness > 0) {
            touch_outline(band, draw->radius - draw->thickness);
        }
        return;
    }
    const size_t count = draw->size / sizeof *points;
    const bool closed = draw->kind == TW_DRAW_POLYGON;
    TwPoint from = tw_way(band->origin, points[closed ? count - 1 : 0]);
    for (size_t i = closed ? 0 : 1; i < count; i++) {
        const TwPoint to = tw_way(band->origin, points[i]);
        if (closed) {
            add_edge(band, from, to);
        } else {
            add_segment(band, from, to);
        }
        from = to;
    }
}

static void hand_out_bands(Band *band, const TwPoint *points, Span rows) {
    for (band->top = rows.from; band->top < rows.to; band->top += BAND) {
        band->bottom = band->top + BAND < rows.to ? band->top + BAND : rows.to;
        band->first_cell = band->width;
        band->end_cell = 0;
        memset(band->levels, 0, sizeof band->levels);
        add_outline(band, points);
        hand_out_band(band);
    }
}

/* Between a box's corners all rows are alike, and between its sides all columns. */
static void hand_out_straight_rows(const Band *band, Span rows, float corner) {
    const float left = band->draw->box.x - band->origin.x;
    const Span inside =
        span_of(left + corner + 1, left + band->draw->box.width - corner - 2, 0, band->width);
    const float out_y = beyond_row(band, rows.from);
    uint8_t before = 0;
    int from = 0;
    for (int x = 0; x < band->width; x = x == inside.from && inside.to > x ? inside.to : x + 1) {
        const uint8_t alpha = alpha_of(box_cover(band, x, out_y), band->draw->ink.a);
        if (alpha != before) {
            hand_out_even(band, (Span){from, x}, rows, before);
            before = alpha;
            from = x;
        }
    }
    hand_out_even(band, (Span){from, band->width}, rows, before);
}

void tw_raster_shape(TwRaster *raster, const TwCanvas *canvas, const TwDraw *draw,
                     TwCoverSink sink) {
    const TwRect bounds = draw->bounds;
    const int width = bounds.right - bounds.left;
    const int height = bounds.bottom - bounds.top;
    const int stride = (width + CELL - 1) / CELL * CELL;
    if (raster->width < stride) {
        tw_raster_free(raster);
        *raster = (TwRaster){stride, tw_alloc((size_t)stride * BAND, sizeof(float)),
                             tw_alloc((size_t)stride / CELL, sizeof(uint16_t))};
    }
    Band band = {draw,
                 sink,
                 {(float)bounds.left, (float)bounds.top},
                 width,
                 stride,
                 .cover = raster->cover,
                 .touched = raster->touched};
    if (draw->kind != TW_DRAW_BOX) {
        hand_out_bands(&band, tw_canvas_data(canvas, draw), (Span){0, height});
        return;
    }
    const float corner = tw_maxf(draw->radius, draw->thickness + 0.5f);
    const float top = draw->box.y - band.origin.y;
    Span straight = span_of(ceilf(top + corner - 0.5f),
                            floorf(top + draw->box.height - corner - 0.5f), 0, height);
    if (straight.from < straight.to) {
        hand_out_straight_rows(&band, straight, corner);
    } else {
        straight = (Span){0, 0};
    }
    hand_out_bands(&band, NULL, (Span){0, straight.from});
    hand_out_bands(&band, NULL, (Span){straight.to, height});
}

/* `left` is the place of the glyph's first subpixel. */
static uint8_t glyph_cover(const TwGlyph *glyph, int left, int x, int y) {
    return glyph->cover[(ptrdiff_t)(y - glyph->top) * glyph->width + (x * TW_SUBPIXELS - left)];
}

static int first_pixel_from(int subpixel) {
    return (int)ceilf((float)subpixel / TW_SUBPIXELS);
}

static TwRect inked_part(const TwGlyph *glyph, int left) {
    const TwRect all = {first_pixel_from(left), glyph->top, first_pixel_from(left + glyph->width),
                        glyph->top + glyph->height};
    TwRect part = {all.right, all.bottom, all.left, all.top};
    for (int y = all.top; y < all.bottom; y++) {
        for (int x = all.left; x < all.right; x++) {
            if (glyph_cover(glyph, left, x, y)) {
                part = (TwRect){x < part.left ? x : part.left, y < part.top ? y : part.top,
                                x < part.right ? part.right : x + 1, y + 1};
            }
        }
    }
    return part;
}

void tw_raster_glyph(const TwGlyph *glyph, int phase, uint8_t opacity, TwCoverSink sink) {
    const int left = glyph->left + phase;
    const TwRect part = inked_part(glyph, left);
    TwCoverPatch patch;
    for (int top = part.top; top < part.bottom; top += TW_PATCH_HEIGHT) {
        for (int first = part.left; first < part.right; first += TW_PATCH_WIDTH) {
            patch.rect = tw_rect_intersection(
                part, (TwRect){first, top, first + TW_PATCH_WIDTH, top + TW_PATCH_HEIGHT});
            for (int y = top; y < patch.rect.bottom; y++) {
                for (int x = first; x < patch.rect.right; x++) {
                    patch.alpha[y - top][x - first] =
                        (uint8_t)((glyph_cover(glyph, left, x, y) * opacity + 127) / 255);
                }
            }
            sink.patch(sink.context, &patch);
        }
    }
}
