#include "gfx/text.h"

#include <string.h>

#define LINE_HEIGHT 1.42f /* all in font sizes */
#define CAPITAL_HEIGHT 0.73f
#define DESCENT 0.22f
#define ELLIPSIS "…"

TwTextStyle tw_text_inked(TwTextStyle style, TwInk ink) {
    style.ink = ink;
    return style;
}

TwTextStyle tw_text_anchored(TwTextStyle style, TwAnchor anchor) {
    style.anchor = anchor;
    return style;
}

static int pixel_size(const TwCanvas *canvas, TwTextStyle style) {
    return (int)tw_clampf(style.size * canvas->scale + 0.5f, 4, 400);
}

static float advance(const TwCanvas *canvas, TwTextStyle style, const char **text) {
    const TwGlyph *glyph =
        tw_fonts_next(canvas->fonts, style.face, pixel_size(canvas, style), text);
    return (float)glyph->advance / (TW_SUBPIXELS * canvas->scale);
}

float tw_text_width(const TwCanvas *canvas, TwTextStyle style, const char *text) {
    float width = 0;
    while (*text) {
        width += advance(canvas, style, &text);
    }
    return width;
}

static float anchor_share(TwAnchor anchor) {
    static const float shares[] = {
        [TW_ANCHOR_START] = 0, [TW_ANCHOR_MIDDLE] = 0.5f, [TW_ANCHOR_END] = 1};
    return shares[anchor];
}

TwTextStyle tw_text_fitted(const TwCanvas *canvas, TwTextStyle style, const char *text,
                           float width) {
    while (style.size - 1 >= TW_FONT_SMALL && tw_text_width(canvas, style, text) > width) {
        style.size--;
    }
    return style;
}

void tw_draw_text(TwCanvas *canvas, TwPoint at, TwTextStyle style, const char *text) {
    if (!*text) {
        return;
    }
    const int font_size = pixel_size(canvas, style);
    const float size = (float)font_size;
    const float width = tw_text_width(canvas, style, text) * canvas->scale;
    const float baseline = rintf(at.y * canvas->scale + size * CAPITAL_HEIGHT / 2);
    const TwDraw draw = {.kind = TW_DRAW_TEXT,
                         .ink = style.ink,
                         .box = {at.x * canvas->scale - width * anchor_share(style.anchor),
                                 baseline - size * CAPITAL_HEIGHT, width,
                                 size * (CAPITAL_HEIGHT + DESCENT)},
                         .face = style.face,
                         .font_size = font_size,
                         .baseline = (int)tw_clampf(baseline, -1e6f, 1e6f),
                         .size = (uint32_t)strlen(text) + 1};
    tw_canvas_add(canvas, draw, size / 4, text);
}

/* The bytes of the longest start of the first line that fits: always one character or more. */
static int fitting_length(const TwCanvas *canvas, TwTextStyle style, const char *text, float room) {
    const char *end = text;
    for (const char *next = text; *next && *next != '\n'; end = next) {
        room -= advance(canvas, style, &next);
        if (end > text && (room < -0.01f || next - text > (int)sizeof(TwFormatted) - 8)) {
            break;
        }
    }
    return (int)(end - text);
}

void tw_draw_text_in(TwCanvas *canvas, TwBox box, TwTextStyle style, const char *text) {
    const TwPoint at = {box.x + box.width * anchor_share(style.anchor), box.y + box.height / 2};
    if (tw_text_width(canvas, style, text) <= box.width + 0.5f) {
        tw_draw_text(canvas, at, style, text);
        return;
    }
    const float room = box.width - tw_text_width(canvas, style, ELLIPSIS);
    const int length = fitting_length(canvas, style, text, room);
    tw_draw_text(canvas, at, style, tw_format("%.*s" ELLIPSIS, length, text).text);
}

/* Moves *text past the line. A word wider than a line, such as a path, is split. */
static TwFormatted next_line(const TwCanvas *canvas, TwTextStyle style, const char **text,
                             float width) {
    const char *start = *text;
    int length = fitting_length(canvas, style, start, width);
    if (start[length] && start[length] != '\n') {
        int space = length;
        while (space > 0 && start[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length;
    }
    *text = start + length + (start[length] == ' ' || start[length] == '\n');
    return tw_format("%.*s", length, start);
}

void tw_draw_paragraph(TwCanvas *canvas, TwBox box, TwTextStyle style, const char *text) {
    while (*text) {
        const TwFormatted line = next_line(canvas, style, &text, box.width);
        tw_draw_text_in(canvas, tw_cut_top(&box, style.size * LINE_HEIGHT, 0), style, line.text);
    }
}

TwBox tw_paragraph_box(const TwCanvas *canvas, float width, TwTextStyle style, const char *text) {
    TwBox box = {0};
    while (*text) {
        const TwFormatted line = next_line(canvas, style, &text, width);
        box.width = tw_maxf(box.width, tw_text_width(canvas, style, line.text));
        box.height += style.size * LINE_HEIGHT;
    }
    return box;
}
