/* Draws the pictures that charts are made of. */
#include "gfx/canvas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/text.h"

#define DASH 4.0f

/* A level or upright line is drawn as a box, which is sharp. */
static void draw_rule(TwCanvas *canvas, TwPoint from, TwPoint to, const TwChartMark *mark) {
    const TwPoint middle = tw_point_lerp(from, to, 0.5f);
    const float thickness = tw_maxf(floorf(mark->size * canvas->scale), 1) / canvas->scale;
    if (from.y == to.y) {
        tw_draw_box(canvas, tw_box_around(middle, fabsf(to.x - from.x), thickness), 0, mark->ink);
    } else if (from.x == to.x) {
        tw_draw_box(canvas, tw_box_around(middle, thickness, fabsf(to.y - from.y)), 0, mark->ink);
    } else {
        tw_draw_line(canvas, from, to, mark->size, mark->ink);
    }
}

static void draw_line(TwCanvas *canvas, const TwPoint *points, const TwChartMark *mark) {
    if (mark->count != 2) {
        tw_draw_path(canvas, points, mark->count, mark->size, mark->ink);
    } else if (!mark->dashed) {
        draw_rule(canvas, points[0], points[1], mark);
    } else {
        const float dashes = tw_clampf(tw_apart(points[0], points[1]) / DASH, 1, 1e4f);
        for (int i = 0; i < (int)dashes; i += 2) {
            draw_rule(canvas, tw_point_lerp(points[0], points[1], (float)i / dashes),
                      tw_point_lerp(points[0], points[1], (float)(i + 1) / dashes), mark);
        }
    }
}

static void draw_band(TwCanvas *canvas, const TwPoint *points, const TwChartMark *mark) {
    TwPoint *outline = tw_alloc(mark->count + 1, sizeof *outline);
    for (size_t i = 0; i < mark->count / 2; i++) {
        outline[i] = points[2 * i];
        outline[mark->count - 1 - i] = points[2 * i + 1];
    }
    tw_draw_polygon(canvas, outline, mark->count, mark->ink);
    free(outline);
}

void tw_draw_picture(TwCanvas *canvas, const TwPicture *picture) {
    for (size_t i = 0; i < picture->mark_count; i++) {
        const TwChartMark *mark = &picture->marks[i];
        switch (mark->kind) {
        case TW_MARK_BOX:
            tw_draw_box(canvas, mark->box, 0, mark->ink);
            break;
        case TW_MARK_LINE:
            draw_line(canvas, picture->points + mark->first, mark);
            break;
        case TW_MARK_BAND:
            draw_band(canvas, picture->points + mark->first, mark);
            break;
        case TW_MARK_LABEL:
            tw_draw_text(canvas, (TwPoint){mark->box.x, mark->box.y},
                         (TwTextStyle){mark->strong ? TW_FACE_STRONG : TW_FACE_PLAIN, mark->size,
                                       mark->ink, mark->anchor},
                         picture->text.data + mark->first);
            break;
        case TW_MARK_CELLS:
            tw_draw_cells(canvas, mark->box, picture->cells + mark->first, mark->columns,
                          (uint32_t)(mark->count / mark->columns));
            break;
        }
    }
}
