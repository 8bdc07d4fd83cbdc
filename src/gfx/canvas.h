/* A canvas lists what one frame draws, in order; gfx/painter.h has SDL draw the list. Callers
 * measure in points, x to the right and y down; `scale` pixels make a point. */
#ifndef TW_GFX_CANVAS_H
#define TW_GFX_CANVAS_H

#include "gfx/fonts.h"
#include "gfx/texture_store.h"

typedef enum TwDrawKind {
    TW_DRAW_BOX,     /* `box` with corners of `radius`; only its border if it has a `thickness` */
    TW_DRAW_POLYGON, /* data: points */
    TW_DRAW_STROKE,  /* data: points */
    TW_DRAW_TEXT,    /* data: a string, which fills `box` */
    TW_DRAW_CELLS,   /* data: inks, stretched over `box` */
    TW_DRAW_TEXTURE, /* data: a TwPlacedTexture, tinted by `ink` */
} TwDrawKind;

/* In pixels. `across` and `down` lead from its top left corner along its sides. */
typedef struct TwPlacedTexture {
    uint64_t serial, revision, index; /* the last is its place in the canvas's store */
    TwPoint corner, across, down;
} TwPlacedTexture;

/* In pixels. It has no padding, so that it can be hashed as bytes. */
typedef struct TwDraw {
    TwDrawKind kind;
    TwInk ink;
    TwRect bounds; /* all that it may touch, already clipped */
    TwBox box;
    float radius, thickness;
    TwFace face;
    int font_size, baseline;
    uint32_t columns;
    uint32_t size;   /* of its data, in bytes */
    uint32_t offset; /* of its data */
} TwDraw;

typedef struct TwCanvas {
    TwFonts *fonts;
    int width, height; /* pixels */
    float scale;
    TwRect clip;
    float opacity; /* of the draws that follow; 1 at first */
    TwDraw *draws;
    size_t draw_count, draw_capacity;
    unsigned char *data;
    size_t data_size, data_capacity;
    TwTextureStore textures;
    uint32_t gradient_count; /* in this frame */
} TwCanvas;

/* Opens its fonts. Free it either way. */
bool tw_canvas_open(TwCanvas *canvas, TwError *error);
void tw_canvas_free(TwCanvas *canvas);

/* Starts a frame, and returns its whole area. */
TwBox tw_canvas_begin(TwCanvas *canvas, int width, int height, float scale, TwInk background);

/* Narrows the clip. Assign the result to canvas->clip to widen it again. */
TwRect tw_canvas_clip(TwCanvas *canvas, TwBox box);

/* Adds a draw whose `box` holds all of it but a `margin`, both in pixels. */
void tw_canvas_add(TwCanvas *canvas, TwDraw draw, float margin, const void *data);
const void *tw_canvas_data(const TwCanvas *canvas, const TwDraw *draw);

/* These two snap to whole pixels, and so are sharp. */
void tw_draw_box(TwCanvas *canvas, TwBox box, float radius, TwInk ink);
void tw_draw_border(TwCanvas *canvas, TwBox box, float radius, float thickness, TwInk ink);

void tw_draw_disc(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink);
void tw_draw_ring(TwCanvas *canvas, TwPoint middle, float radius, float thickness, TwInk ink);

/* It fades from its middle to nothing at the radius. */
void tw_draw_glow(TwCanvas *canvas, TwPoint middle, float radius, TwInk ink);

/* It may be concave. */
void tw_draw_polygon(TwCanvas *canvas, const TwPoint *points, size_t count, TwInk ink);

/* Ends and joints are round. */
void tw_draw_line(TwCanvas *canvas, TwPoint from, TwPoint to, float thickness, TwInk ink);
void tw_draw_path(TwCanvas *canvas, const TwPoint *points, size_t count, float thickness,
                  TwInk ink);

/* Part of a circle, clockwise between two shares of a turn from its top. */
void tw_draw_arc(TwCanvas *canvas, TwPoint middle, float radius, float from, float to,
                 float thickness, TwInk ink);

/* Opaque inks in rows from the top. */
void tw_draw_cells(TwCanvas *canvas, TwBox box, const TwInk *cells, uint32_t columns,
                   uint32_t rows);

/* The same without edges. It needs two columns and two rows, and at most TW_TEXTURE_MAX_SIDE of
 * each. */
void tw_draw_gradient(TwCanvas *canvas, TwBox box, const TwInk *cells, uint32_t columns,
                      uint32_t rows);

/* Draws the pictures that charts are made of. */
void tw_draw_picture(TwCanvas *canvas, const TwPicture *picture);

#endif
