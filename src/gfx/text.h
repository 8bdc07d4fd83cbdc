/* Text on a canvas. All of it is UTF-8. */
#ifndef TW_GFX_TEXT_H
#define TW_GFX_TEXT_H

#include "base/format.h"
#include "gfx/canvas.h"
#include "gfx/theme.h"

typedef struct TwTextStyle {
    TwFace face;
    float size;
    TwInk ink;
    TwAnchor anchor;
} TwTextStyle;

#define TW_TEXT_BODY ((TwTextStyle){TW_FACE_PLAIN, TW_FONT, TW_INK_TEXT, TW_ANCHOR_START})
#define TW_TEXT_NOTE ((TwTextStyle){TW_FACE_PLAIN, TW_FONT_SMALL, TW_INK_MUTED, TW_ANCHOR_START})
#define TW_TEXT_NOTE_MIDDLE tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_MIDDLE)
#define TW_TEXT_NOTE_END tw_text_anchored(TW_TEXT_NOTE, TW_ANCHOR_END)
#define TW_TEXT_TITLE ((TwTextStyle){TW_FACE_STRONG, TW_FONT, TW_INK_TEXT, TW_ANCHOR_START})
#define TW_TEXT_HEADING ((TwTextStyle){TW_FACE_STRONG, TW_FONT_LARGE, TW_INK_TEXT, TW_ANCHOR_START})
#define TW_TEXT_HEADLINE                                                                           \
    ((TwTextStyle){TW_FACE_STRONG, TW_FONT_HUGE, TW_INK_TEXT, TW_ANCHOR_MIDDLE})
#define TW_TEXT_FIGURE ((TwTextStyle){TW_FACE_MONO, TW_FONT, TW_INK_TEXT, TW_ANCHOR_END})

TwTextStyle tw_text_inked(TwTextStyle style, TwInk ink);
TwTextStyle tw_text_anchored(TwTextStyle style, TwAnchor anchor);

float tw_text_width(const TwCanvas *canvas, TwTextStyle style, const char *text);

/* Made smaller if the text is wider than that, but no smaller than TW_FONT_SMALL. */
TwTextStyle tw_text_fitted(const TwCanvas *canvas, TwTextStyle style, const char *text,
                           float width);

/* at.x is the anchor, and at.y the middle of the capitals. */
void tw_draw_text(TwCanvas *canvas, TwPoint at, TwTextStyle style, const char *text);

/* One line, midway down the box, cut short with an ellipsis if it is too wide. */
void tw_draw_text_in(TwCanvas *canvas, TwBox box, TwTextStyle style, const char *text);

/* Lines that break at spaces and newlines to fit the box's width, from its top down. */
void tw_draw_paragraph(TwCanvas *canvas, TwBox box, TwTextStyle style, const char *text);

/* The box, at the origin, that such a paragraph fills. */
TwBox tw_paragraph_box(const TwCanvas *canvas, float width, TwTextStyle style, const char *text);

#endif
