#include "gfx/raster.h"

#include <stddef.h>

enum {
    OPAQUE = 256
};

/* One draw on its way into one clip. */
typedef struct Job {
    const TwRaster *raster;
    const TwDraw *draw;
    TwRect clip;
    uint32_t colour;
    float opacity; /* up to OPAQUE */
} Job;

typedef struct Span {
    int from, to;
} Span;

uint32_t tw_pixel_of(TwInk ink) {
    return (uint32_t)ink.r << 16 | (uint32_t)ink.g << 8 | ink.b;
}

static uint32_t *pixel_row(const Job *job, int y) {
    return job->raster->image.pixels + (ptrdiff_t)y * job->raster->image.width;
}

static float *cover_row(const Job *job, int y) {
    return job->raster->cover + (ptrdiff_t)(y - job->clip.top) * job->raster->image.width;
}

/* The pixels from `low` to `high` that lie within limits that are not negative. */
static Span span_of(float low, float high, int first, int end) {
    return (Span){(int)tw_clampf(low, (float)first, (float)end),
                  (int)tw_clampf(high + 1, (float)first, (float)end)};
}

static uint32_t weight_of(const Job *job, float cover) {
    return (uint32_t)(tw_clampf(cover, 0, 1) * job->opacity + 0.5f);
}

/* Red and blue share one multiplication. */
static uint32_t blend(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t rest = OPAQUE - weight;
    const uint32_t red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * rest + 0x800080;
    const uint32_t green = (over & 0xff00) * weight + (under & 0xff00) * rest + 0x8000;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static void fill(uint32_t *row, Span span, uint32_t colour, uint32_t weight) {
    if (weight == OPAQUE) {
        int x = span.from;
        for (; x + 4 <= span.to; x += 4) {
            row[x] = row[x + 1] = row[x + 2] = row[x + 3] = colour;
        }
        for (; x < span.to; x++) {
            row[x] = colour;
        }
    } else if (weight > 0) {
        for (int x = span.from; x < span.to; x++) {
            row[x] = blend(row[x], colour, weight);
        }
    }
}

static float box_cover(const TwDraw *draw, int x, int y) {
    const TwPoint middle = tw_box_middle(draw->box);
    const float out_x = fabsf((float)x + 0.5f - middle.x) - draw->box.width / 2 + draw->radius;
    const float out_y = fabsf((float)y + 0.5f - middle.y) - draw->box.height / 2 + draw->radius;
    const float out =
        out_x > 0 && out_y > 0 ? sqrtf(out_x * out_x + out_y * out_y) : tw_maxf(out_x, out_y);
    const float depth = draw->radius - out + 0.5f;
    const float hole = draw->thickness > 0 ? tw_clampf(depth - draw->thickness, 0, 1) : 0;
    return tw_clampf(depth, 0, 1) - hole;
}

/* Between its corners, a row of a box has one cover throughout. */
static void draw_box(const Job *job) {
    const TwDraw *draw = job->draw;
    const float corner = tw_maxf(draw->radius, draw->thickness) + 1;
    const Span even = span_of(draw->box.x + corner, draw->box.x + draw->box.width - corner - 1,
                              job->clip.left, job->clip.right);
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        for (int x = job->clip.left; x < job->clip.right;) {
            const Span run = {x, x == even.from && even.to > x ? even.to : x + 1};
            fill(row, run, job->colour, weight_of(job, box_cover(draw, x, y)));
            x = run.to;
        }
    }
}

static void draw_glow(const Job *job) {
    const TwPoint middle = tw_box_middle(job->draw->box);
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        for (int x = job->clip.left; x < job->clip.right; x++) {
            const TwPoint pixel = {(float)x + 0.5f, (float)y + 0.5f};
            const float near = 1 - tw_apart(pixel, middle) / job->draw->radius;
            if (near > 0) {
                row[x] = blend(row[x], job->colour, weight_of(job, near * near));
            }
        }
    }
}

/* The integral of a ramp that rises from 0 to 1 between u = 0 and u = 1. */
static float ramp_area(float u) {
    const float rising = tw_clampf(u, 0, 1);
    return rising * rising / 2 + tw_maxf(u - 1, 0);
}

/* An edge covers all to its right. Each pixel gets the rise in cover over the pixel before. */
static void add_edge_row(const Job *job, float *rises, float low, float high, float height) {
    const int last = job->clip.right - 1;
    float before = 0;
    for (int x = (int)tw_clampf(low, (float)job->clip.left, (float)job->clip.right);
         x <= last && before < 1; x++) {
        const float right = (float)(x + 1);
        float cover = tw_clampf(right - (low + high) / 2, 0, 1);
        if (high - low > 0.01f && (float)x < high) {
            cover = (ramp_area(right - low) - ramp_area(right - high)) / (high - low);
        }
        rises[x] += (cover - before) * height;
        before = cover;
    }
}

static void add_edge(const Job *job, TwPoint from, TwPoint to) {
    const float top = tw_minf(from.y, to.y);
    const float bottom = tw_maxf(from.y, to.y);
    if (bottom - top < 1e-4f) {
        return;
    }
    const float slope = (to.x - from.x) / (to.y - from.y);
    const Span rows = span_of(top, bottom, job->clip.top, job->clip.bottom);
    for (int y = rows.from; y < rows.to; y++) {
        const float upper = tw_clampf((float)y, top, bottom);
        const float lower = tw_clampf((float)(y + 1), top, bottom);
        const float a = from.x + (upper - from.y) * slope;
        const float b = from.x + (lower - from.y) * slope;
        add_edge_row(job, cover_row(job, y), tw_minf(a, b), tw_maxf(a, b),
                     to.y > from.y ? lower - upper : upper - lower);
    }
}

static void draw_polygon(const Job *job, const TwPoint *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        add_edge(job, points[i], points[i + 1 < count ? i + 1 : 0]);
    }
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        float *rises = cover_row(job, y);
        float cover = 0;
        for (int x = job->clip.left; x < job->clip.right;) {
            Span run = {x, x + 1};
            cover += rises[x];
            rises[x] = 0;
            while (run.to < job->clip.right && rises[run.to] == 0) {
                run.to++;
            }
            fill(pixel_row(job, y), run, job->colour, weight_of(job, fabsf(cover)));
            x = run.to;
        }
    }
}

/* Visits only the pixels near the segment, and widens each row's span in `touched`. */
static void add_segment(const Job *job, TwPoint from, TwPoint to, Span *touched) {
    const float reach = job->draw->thickness / 2 + 0.5f;
    const float rise = fabsf(to.y - from.y) < 1e-3f ? 1e-3f : to.y - from.y;
    const Span rows = span_of(tw_minf(from.y, to.y) - reach, tw_maxf(from.y, to.y) + reach,
                              job->clip.top, job->clip.bottom);
    for (int y = rows.from; y < rows.to; y++) {
        const float middle = (float)y + 0.5f;
        const float a = tw_lerp(from.x, to.x, tw_clampf((middle - reach - from.y) / rise, 0, 1));
        const float b = tw_lerp(from.x, to.x, tw_clampf((middle + reach - from.y) / rise, 0, 1));
        const Span span =
            span_of(tw_minf(a, b) - reach, tw_maxf(a, b) + reach, job->clip.left, job->clip.right);
        float *cover = cover_row(job, y);
        for (int x = span.from; x < span.to; x++) {
            const TwPoint pixel = {(float)x + 0.5f, middle};
            cover[x] = tw_maxf(cover[x], reach - tw_segment_distance(pixel, from, to));
        }
        Span *row = &touched[y - job->clip.top];
        row->from = span.from < row->from ? span.from : row->from;
        row->to = span.to > row->to ? span.to : row->to;
    }
}

static void draw_stroke(const Job *job, const TwPoint *points, size_t count) {
    Span touched[TW_TILE];
    for (int row = 0; row < TW_TILE; row++) {
        touched[row] = (Span){job->clip.right, job->clip.left};
    }
    for (size_t i = 1; i < count; i++) {
        add_segment(job, points[i - 1], points[i], touched);
    }
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        float *cover = cover_row(job, y);
        const Span span = touched[y - job->clip.top];
        for (int x = span.from; x < span.to; x++) {
            if (cover[x] > 0) {
                row[x] = blend(row[x], job->colour, weight_of(job, cover[x]));
            }
            cover[x] = 0;
        }
    }
}

/* `left` is in subpixels. */
static void draw_glyph(const Job *job, const TwGlyph *glyph, int left, int top) {
    const TwRect area = tw_rect_intersection(
        job->clip,
        (TwRect){(left + TW_SUBPIXELS - 1) / TW_SUBPIXELS, top,
                 (left + glyph->width + TW_SUBPIXELS - 1) / TW_SUBPIXELS, top + glyph->height});
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        const uint8_t *covers = glyph->cover + (ptrdiff_t)(y - top) * glyph->width;
        for (int x = area.left; x < area.right; x++) {
            const uint8_t cover = covers[x * TW_SUBPIXELS - left];
            if (cover) {
                row[x] = blend(row[x], job->colour, weight_of(job, (float)cover / 255));
            }
        }
    }
}

static void draw_text(const Job *job, TwFonts *fonts, const char *text) {
    const TwDraw *draw = job->draw;
    int pen = (int)(draw->box.x * TW_SUBPIXELS);
    while (*text) {
        const TwGlyph *glyph = tw_fonts_next(fonts, draw->face, draw->font_size, &text);
        draw_glyph(job, glyph, pen + glyph->left, draw->baseline + glyph->top);
        pen += glyph->advance;
    }
}

static void draw_cells(const Job *job, const TwInk *cells) {
    const TwBox box = job->draw->box;
    const int64_t columns = job->draw->columns;
    const int64_t rows = (int64_t)(job->draw->size / sizeof *cells) / columns;
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        const TwInk *inks = cells + (y - (int)box.y) * rows / (int)box.height * columns;
        for (int x = job->clip.left; x < job->clip.right; x++) {
            row[x] = tw_pixel_of(inks[(x - (int)box.x) * columns / (int)box.width]);
        }
    }
}

/* Places among the cells have 16 bits after the point. The outermost cells lie on the box's rim. */
static void draw_gradient(const Job *job, const TwInk *cells) {
    const TwBox box = job->draw->box;
    const int64_t columns = job->draw->columns;
    const int64_t rows = (int64_t)(job->draw->size / sizeof *cells) / columns;
    const int64_t stride = ((columns - 1) << 16) / (int)box.width;
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        const int64_t down = (y - (int)box.y) * ((rows - 1) << 16) / (int)box.height;
        const TwInk *inks = cells + (down >> 16) * columns;
        int64_t across = (job->clip.left - (int)box.x) * stride;
        int64_t next = across >> 16;
        uint32_t left = 0;
        uint32_t right = 0;
        for (int x = job->clip.left; x < job->clip.right; x++, across += stride) {
            for (; next <= (across >> 16) + 1; next++) {
                left = right;
                right = blend(tw_pixel_of(inks[next]), tw_pixel_of(inks[next + columns]),
                              down >> 8 & 0xff);
            }
            row[x] = blend(left, right, across >> 8 & 0xff);
        }
    }
}

static void draw_texture(const Job *job, const TwPlacedTexture *placed) {
    const TwTexture *texture = (const TwTexture *)(uintptr_t)placed->texture;
    const TwInk tint = job->draw->ink;
    for (int y = job->clip.top; y < job->clip.bottom; y++) {
        uint32_t *row = pixel_row(job, y);
        for (int x = job->clip.left; x < job->clip.right; x++) {
            const TwPoint way = tw_way(placed->corner, (TwPoint){(float)x + 0.5f, (float)y + 0.5f});
            float u = tw_dot(way, placed->across) / tw_dot(placed->across, placed->across);
            float v = tw_dot(way, placed->down) / tw_dot(placed->down, placed->down);
            if (u < 0 || u >= 1 || v < 0 || v >= 1) {
                continue;
            }
            u = tw_maxf(u * (float)texture->width - 0.5f, 0);
            v = tw_maxf(v * (float)texture->height - 0.5f, 0);
            const TwInk *at = texture->pixels + (ptrdiff_t)v * texture->width + (int)u;
            const int right = (int)u + 1 < texture->width;
            const int below = (int)v + 1 < texture->height ? texture->width : 0;
            const float share = u - floorf(u);
            const TwInk ink =
                tw_ink_between(tw_ink_between(at[0], at[right], share),
                               tw_ink_between(at[below], at[below + right], share), v - floorf(v));
            const TwInk tinted = {(uint8_t)(ink.r * tint.r / 255), (uint8_t)(ink.g * tint.g / 255),
                                  (uint8_t)(ink.b * tint.b / 255), 255};
            row[x] = blend(row[x], tw_pixel_of(tinted), weight_of(job, (float)ink.a / 255));
        }
    }
}

void tw_raster_draw(const TwRaster *raster, const TwCanvas *canvas, const TwDraw *draw,
                    TwRect clip) {
    const Job job = {raster, draw, clip, tw_pixel_of(draw->ink), (float)draw->ink.a * OPAQUE / 255};
    const size_t points = draw->size / sizeof(TwPoint);
    switch (draw->kind) {
    case TW_DRAW_BOX:
        draw_box(&job);
        break;
    case TW_DRAW_GLOW:
        draw_glow(&job);
        break;
    case TW_DRAW_POLYGON:
        draw_polygon(&job, tw_canvas_data(canvas, draw), points);
        break;
    case TW_DRAW_STROKE:
        draw_stroke(&job, tw_canvas_data(canvas, draw), points);
        break;
    case TW_DRAW_TEXT:
        draw_text(&job, canvas->fonts, tw_canvas_data(canvas, draw));
        break;
    case TW_DRAW_CELLS:
        draw_cells(&job, tw_canvas_data(canvas, draw));
        break;
    case TW_DRAW_TEXTURE:
        draw_texture(&job, tw_canvas_data(canvas, draw));
        break;
    case TW_DRAW_GRADIENT:
        draw_gradient(&job, tw_canvas_data(canvas, draw));
        break;
    }
}
