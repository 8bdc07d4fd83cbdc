/* The built-in fonts, as cached glyphs that can be placed to a quarter of a pixel. */
#ifndef TW_GFX_FONTS_H
#define TW_GFX_FONTS_H

#include "base/error.h"

enum {
    TW_SUBPIXELS = 4
};

typedef enum TwFace {
    TW_FACE_PLAIN,
    TW_FACE_STRONG,
    TW_FACE_MONO, /* for figures that change */
    TW_FACES,
} TwFace;

/* Horizontal measures are in subpixels, vertical ones in pixels from the baseline. */
typedef struct TwGlyph {
    int advance, left, top, width, height;
    uint8_t *cover; /* of a pixel whose left edge is at each subpixel */
} TwGlyph;

typedef struct TwFonts TwFonts;

TwFonts *tw_fonts_open(TwError *error);
void tw_fonts_close(TwFonts *fonts);

/* The glyph of the UTF-8 character at *text, which moves past it. Good until the next call. */
const TwGlyph *tw_fonts_next(TwFonts *fonts, TwFace face, int size, const char **text);

#endif
