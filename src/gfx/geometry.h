/* Small sums on numbers, points and boxes, besides those of sim/arena/plane.h. A layout is made by
 * cutting strips off a box. */
#ifndef TW_GFX_GEOMETRY_H
#define TW_GFX_GEOMETRY_H

#include "chart/picture.h"
#include "sim/arena/plane.h"

#define TW_TURN ((float)(2 * TW_PI))

/* Whole pixels; right and bottom are just outside. */
typedef struct TwRect {
    int left, top, right, bottom;
} TwRect;

static inline float tw_minf(float a, float b) {
    return a < b ? a : b;
}

static inline float tw_maxf(float a, float b) {
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline float tw_clampf(float value, float low, float high) {
    return tw_minf(tw_maxf(value, low), high);
}

static inline float tw_lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline TwPoint tw_point_lerp(TwPoint from, TwPoint to, float share) {
    return (TwPoint){tw_lerp(from.x, to.x, share), tw_lerp(from.y, to.y, share)};
}

static inline float tw_segment_distance(TwPoint point, TwPoint from, TwPoint to) {
    const TwPoint run = tw_way(from, to);
    const float along = tw_dot(tw_way(from, point), run) / (tw_dot(run, run) + 1e-9f);
    return tw_apart(point, tw_along(from, run, tw_clampf(along, 0, 1)));
}

static inline TwRect tw_rect_intersection(TwRect a, TwRect b) {
    return (TwRect){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right,
                    a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool tw_rect_is_empty(TwRect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline bool tw_box_contains(TwBox box, TwPoint point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bool tw_boxes_overlap(TwBox a, TwBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool tw_box_overlaps_any(TwBox box, const TwBox *others, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (tw_boxes_overlap(box, others[i])) {
            return true;
        }
    }
    return false;
}

static inline TwPoint tw_box_middle(TwBox box) {
    return (TwPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline TwBox tw_box_around(TwPoint middle, float width, float height) {
    return (TwBox){middle.x - width / 2, middle.y - height / 2, width, height};
}

static inline TwBox tw_box_inset(TwBox box, float x, float y) {
    return (TwBox){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

/* Each of these four returns the strip, and takes it and a gap off the box. */
static inline TwBox tw_cut_left(TwBox *box, float width, float gap) {
    const TwBox strip = {box->x, box->y, width, box->height};
    box->x += width + gap;
    box->width -= width + gap;
    return strip;
}

static inline TwBox tw_cut_right(TwBox *box, float width, float gap) {
    box->width -= width + gap;
    return (TwBox){box->x + box->width + gap, box->y, width, box->height};
}

static inline TwBox tw_cut_top(TwBox *box, float height, float gap) {
    const TwBox strip = {box->x, box->y, box->width, height};
    box->y += height + gap;
    box->height -= height + gap;
    return strip;
}

static inline TwBox tw_cut_bottom(TwBox *box, float height, float gap) {
    box->height -= height + gap;
    return (TwBox){box->x, box->y + box->height + gap, box->width, height};
}

/* Cell `index`, counted along the rows, of an even grid. */
static inline TwBox tw_box_cell(TwBox box, uint32_t columns, uint32_t rows, uint32_t index,
                                float gap) {
    const float width = (box.width + gap) / (float)columns;
    const float height = (box.height + gap) / (float)rows;
    const uint32_t row = index / columns;
    return (TwBox){box.x + width * (float)(index % columns), box.y + height * (float)row,
                   width - gap, height - gap};
}

#endif
