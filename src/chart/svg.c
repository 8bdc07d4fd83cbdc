#include "chart/svg.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

void tw_markup_escape(TwBuffer *out, const char *text) {
    for (const char *next = text; *text != '\0'; text = next) {
        const uint32_t code = tw_utf8_next(&next, SIZE_MAX);
        const bool control = code < ' ' && code != '\n' && code != '\t';
        if (control || code == TW_NOT_UTF8 || code == 0xFFFE || code == 0xFFFF) {
            tw_buffer_printf(out, "&#xFFFD;");
        } else if (strchr("&<>\"'", *text) != NULL) {
            tw_buffer_printf(out, "&#%d;", *text);
        } else {
            tw_buffer_append(out, text, (size_t)(next - text));
        }
    }
}

/* A tenth of a pixel is as fine as anyone sees, and keeps files small. */
static double tenths(float value) {
    return round(10.0 * value) / 10 + 0.0;
}

static void write_ink(TwBuffer *out, const char *part, TwInk ink) {
    tw_buffer_printf(out, " %s=\"#%02x%02x%02x\"", part, ink.r, ink.g, ink.b);
    if (ink.a < 255) {
        tw_buffer_printf(out, " %s-opacity=\"%.2f\"", part, ink.a / 255.0);
    }
}

static void write_box(TwBuffer *out, TwBox box, TwInk ink) {
    tw_buffer_printf(out, "<path d=\"M%g %gh%gv%gh%gz\"", tenths(box.x), tenths(box.y),
                     tenths(box.width), tenths(box.height), tenths(-box.width));
    write_ink(out, "fill", ink);
    tw_buffer_printf(out, "/>\n");
}

static void write_point(TwBuffer *out, TwPoint point) {
    tw_buffer_printf(out, "%g,%g ", tenths(point.x), tenths(point.y));
}

static void write_line(TwBuffer *out, const TwChartMark *mark, const TwPoint *points) {
    tw_buffer_printf(out, "<polyline fill=\"none\" stroke-width=\"%g\"", tenths(mark->size));
    write_ink(out, "stroke", mark->ink);
    if (mark->dashed) {
        tw_buffer_printf(out, " stroke-dasharray=\"%g %g\"", tenths(5 * mark->size),
                         tenths(3 * mark->size));
    }
    tw_buffer_printf(out, " points=\"");
    for (size_t i = 0; i < mark->count; i++) {
        write_point(out, points[i]);
    }
    tw_buffer_printf(out, "\"/>\n");
}

static void write_band(TwBuffer *out, const TwChartMark *mark, const TwPoint *points) {
    tw_buffer_printf(out, "<polygon");
    write_ink(out, "fill", mark->ink);
    tw_buffer_printf(out, " points=\"");
    for (size_t i = 0; i < mark->count; i += 2) {
        write_point(out, points[i]);
    }
    for (size_t i = mark->count; i >= 2; i -= 2) {
        write_point(out, points[i - 1]);
    }
    tw_buffer_printf(out, "\"/>\n");
}

static void write_label(TwBuffer *out, const TwChartMark *mark, const char *text) {
    static const char *const ANCHORS[] = {[TW_ANCHOR_START] = "",
                                          [TW_ANCHOR_MIDDLE] = " text-anchor=\"middle\"",
                                          [TW_ANCHOR_END] = " text-anchor=\"end\""};
    const float baseline = mark->box.y + 0.35f * mark->size;
    tw_buffer_printf(out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\"%s%s", tenths(mark->box.x),
                     tenths(baseline), tenths(mark->size), ANCHORS[mark->anchor],
                     mark->strong ? " font-weight=\"600\"" : "");
    write_ink(out, "fill", mark->ink);
    tw_buffer_printf(out, ">");
    tw_markup_escape(out, text);
    tw_buffer_printf(out, "</text>\n");
}

/* Relatives share genes, so a column has long runs of one ink: each is one box. */
static void write_cells(TwBuffer *out, const TwChartMark *mark, const TwInk *cells) {
    const size_t columns = mark->columns;
    const size_t rows = mark->count / columns;
    tw_buffer_printf(out,
                     "<g shape-rendering=\"crispEdges\" transform=\"matrix(%g 0 0 %g %g %g)\">\n",
                     mark->box.width / (double)columns, mark->box.height / (double)rows,
                     tenths(mark->box.x), tenths(mark->box.y));
    for (size_t column = 0; column < columns; column++) {
        for (size_t first = 0, end = 0; first < rows; first = end) {
            const TwInk ink = cells[first * columns + column];
            while (end < rows && memcmp(&cells[end * columns + column], &ink, sizeof ink) == 0) {
                end++;
            }
            write_box(out, (TwBox){(float)column, (float)first, 1, (float)(end - first)}, ink);
        }
    }
    tw_buffer_printf(out, "</g>\n");
}

void tw_svg_write(TwBuffer *out, const TwPicture *picture, uint32_t width, uint32_t height,
                  TwInk paper) {
    tw_buffer_printf(out,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
                     "viewBox=\"0 0 %u %u\" font-family=\"Inter, Helvetica, Arial, sans-serif\" "
                     "stroke-linejoin=\"round\">\n",
                     width, height, width, height);
    write_box(out, (TwBox){0, 0, (float)width, (float)height}, paper);
    for (size_t i = 0; i < picture->mark_count; i++) {
        const TwChartMark *mark = &picture->marks[i];
        switch (mark->kind) {
        case TW_MARK_BOX:
            write_box(out, mark->box, mark->ink);
            break;
        case TW_MARK_LINE:
            write_line(out, mark, picture->points + mark->first);
            break;
        case TW_MARK_BAND:
            write_band(out, mark, picture->points + mark->first);
            break;
        case TW_MARK_LABEL:
            write_label(out, mark, picture->text.data + mark->first);
            break;
        case TW_MARK_CELLS:
            write_cells(out, mark, picture->cells + mark->first);
            break;
        }
    }
    tw_buffer_printf(out, "</svg>\n");
}
