/* A picture: a flat list of shapes and text, to be drawn in order. Units are pixels, x runs right
 * and y down. It knows nothing of screens or files. */
#ifndef TW_CHART_PICTURE_H
#define TW_CHART_PICTURE_H

#include "base/buffer.h"
#include "sim/arena/arena.h"

typedef struct TwInk {
    uint8_t r, g, b, a; /* not premultiplied */
} TwInk;

typedef struct TwBox {
    float x, y, width, height;
} TwBox;

typedef enum TwAnchor {
    TW_ANCHOR_START,
    TW_ANCHOR_MIDDLE,
    TW_ANCHOR_END,
} TwAnchor;

typedef enum TwMarkKind {
    TW_MARK_BOX,   /* `box`, filled */
    TW_MARK_LINE,  /* through `count` points, 2 or more, and `size` thick */
    TW_MARK_BAND,  /* `count` points, upper and lower by turns, left to right: a triangle strip */
    TW_MARK_LABEL, /* text of font `size`; box.x is its anchor and box.y the middle of its height */
    TW_MARK_CELLS, /* `count` opaque inks, in rows of `columns` from the top, stretched over `box`
                    */
} TwMarkKind;

typedef struct TwChartMark {
    TwMarkKind kind;
    TwInk ink;
    TwBox box;
    float size;
    size_t first, count; /* in the picture's points, cells or text */
    uint32_t columns;
    TwAnchor anchor;
    bool dashed; /* only a line of two points */
    bool strong; /* a label that is a title */
} TwChartMark;

/* Start from {0}. */
typedef struct TwPicture {
    TwChartMark *marks;
    TwPoint *points;
    TwInk *cells;
    TwBuffer text; /* a label is the UTF-8 string at text.data + first, and is never empty */
    size_t mark_count, point_count, cell_count;
    size_t mark_capacity, point_capacity, cell_capacity;
} TwPicture;

/* Keeps the memory, so that building the next frame allocates none. */
void tw_picture_clear(TwPicture *picture);
void tw_picture_free(TwPicture *picture);

void tw_picture_box(TwPicture *picture, TwBox box, TwInk ink);
void tw_picture_dashes(TwPicture *picture, TwPoint from, TwPoint to, float size, TwInk ink);

/* These three return room for the caller to fill, good until the picture next grows. */
TwPoint *tw_picture_line(TwPicture *picture, size_t count, float size, TwInk ink);
TwPoint *tw_picture_band(TwPicture *picture, size_t pairs, TwInk ink);
TwInk *tw_picture_cells(TwPicture *picture, TwBox box, uint32_t columns, uint32_t rows);

typedef struct TwLabelStyle {
    float size;
    TwInk ink;
    TwAnchor anchor;
    bool strong;
} TwLabelStyle;

/* Adds nothing for NULL or "". */
void tw_picture_label(TwPicture *picture, TwPoint at, TwLabelStyle style, const char *text);

/* About how wide a sans-serif font draws the text; it errs on the wide side. */
float tw_label_width(const char *text, float size);

TwInk tw_ink_faded(TwInk ink, float opacity);
TwInk tw_ink_between(TwInk from, TwInk to, float share);

#endif
