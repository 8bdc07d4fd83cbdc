#include "gfx/fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "base/asset.h"
#include "base/memory.h"
#include "base/utf8.h"

extern const TwAssetList TW_BUILTIN_FONTS;

enum {
    SLOTS = 4096, /* the cache starts afresh when half of them are taken */
    DPI = 72,     /* at which a point is a pixel */
    UNKNOWN_CHARACTER = '?',
};

typedef struct Slot {
    uint64_t key; /* 0 if free */
    TwGlyph glyph;
} Slot;

struct TwFonts {
    TTF_Font *faces[TW_FACES];
    int sizes[TW_FACES];
    Slot slots[SLOTS];
    uint32_t taken;
};

TwFonts *tw_fonts_open(TwError *error) {
    static const char *const names[TW_FACES] = {"Inter-Regular", "Inter-SemiBold",
                                                "JetBrainsMono-Medium"};
    if (TTF_Init() != 0) {
        tw_fail(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    TwFonts *fonts = tw_alloc(1, sizeof *fonts);
    for (int face = 0; face < TW_FACES; face++) {
        const TwAsset *file = tw_asset_find(&TW_BUILTIN_FONTS, names[face]);
        fonts->faces[face] = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, 12);
        if (!fonts->faces[face]) {
            tw_fail(error, "cannot open the font %s: %s", names[face], TTF_GetError());
            tw_fonts_close(fonts);
            return NULL;
        }
        TTF_SetFontHinting(fonts->faces[face], TTF_HINTING_LIGHT);
    }
    return fonts;
}

static void forget_glyphs(TwFonts *fonts) {
    for (size_t i = 0; i < SLOTS; i++) {
        free(fonts->slots[i].glyph.cover);
    }
    memset(fonts->slots, 0, sizeof fonts->slots);
    fonts->taken = 0;
}

void tw_fonts_close(TwFonts *fonts) {
    if (!fonts) {
        return;
    }
    forget_glyphs(fonts);
    for (int face = 0; face < TW_FACES; face++) {
        if (fonts->faces[face]) {
            TTF_CloseFont(fonts->faces[face]);
        }
    }
    free(fonts);
    TTF_Quit();
}

/* Averages each run of subpixels. Light text on dark looks thin, so partial cover is raised. */
static void filter_row(uint8_t *cover, const uint8_t *subpixels, int count) {
    int sum = 0;
    for (int x = 0; x < count + TW_SUBPIXELS - 1; x++) {
        sum +=
            (x < count ? subpixels[x] : 0) - (x < TW_SUBPIXELS ? 0 : subpixels[x - TW_SUBPIXELS]);
        const float share = (float)sum / (255 * TW_SUBPIXELS);
        cover[x] = (uint8_t)(255 * (share + 0.35f * share * (1 - share)) + 0.5f);
    }
}

static TwGlyph render_glyph(TwFonts *fonts, TwFace face, int size, uint32_t character) {
    TTF_Font *font = fonts->faces[face];
    if (fonts->sizes[face] != size) {
        TTF_SetFontSizeDPI(font, size, DPI * TW_SUBPIXELS, DPI);
    }
    fonts->sizes[face] = size;

    TwGlyph glyph = {0};
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &glyph.advance);
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(
        font, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface) {
        return glyph;
    }
    glyph.left = SDL_min(left, 0) - (TW_SUBPIXELS - 1);
    glyph.top = -SDL_max(top, TTF_FontAscent(font));
    glyph.width = surface->w + TW_SUBPIXELS - 1;
    glyph.height = surface->h;
    glyph.cover = tw_alloc((size_t)glyph.width, (size_t)glyph.height);
    for (ptrdiff_t y = 0; y < surface->h; y++) {
        filter_row(glyph.cover + y * glyph.width,
                   (const uint8_t *)surface->pixels + y * surface->pitch, surface->w);
    }
    SDL_FreeSurface(surface);
    return glyph;
}

const TwGlyph *tw_fonts_next(TwFonts *fonts, TwFace face, int size, const char **text) {
    if (fonts->taken >= SLOTS / 2) {
        forget_glyphs(fonts);
    }
    const uint32_t code = tw_utf8_next(text, SIZE_MAX); /* file names need not be valid */
    const uint32_t character = code == TW_NOT_UTF8 ? UNKNOWN_CHARACTER : SDL_max(code, ' ');
    const uint64_t key = (uint64_t)size << 34 | (uint64_t)face << 32 | character;
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 52) % SLOTS;
    while (fonts->slots[at].key && fonts->slots[at].key != key) {
        at = (at + 1) % SLOTS;
    }
    if (!fonts->slots[at].key) {
        fonts->slots[at] = (Slot){key, render_glyph(fonts, face, size, character)};
        fonts->taken++;
    }
    return &fonts->slots[at].glyph;
}
