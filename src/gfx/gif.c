#include "gfx/image_file.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/geometry.h"
#include "gfx/image.h"
#include "gfx/theme.h"
#include "platform/file.h"

enum {
    COLOURS = 255,
    UNCHANGED = COLOURS, /* the index that means "as in the frame before" */
    SPAN = 16,           /* pixels that are compared with the image before at once */
    BINS = 1 << 18,      /* six bits of each channel */
    RAMP_STEPS = 16,
    RAMP_WEIGHT = 20,       /* pixels that a colour yet to appear counts as */
    STRAY_DIFFERENCE = 300, /* of a pixel that looks wrong */
    STRAY_SHARE = 400,      /* one such pixel in so many calls for a new palette */
};

struct TwGif {
    CGIF *encoder;
    TwBuffer file;
    bool failed;
    int width, height, shrink;
    uint32_t palette[COLOURS];
    uint8_t nearest[BINS];         /* one more than the index; 0 until it is first needed */
    uint8_t channels[3 * COLOURS]; /* the palette as the encoder takes it */
    bool own_palette;              /* it is no longer the first frame's */
    bool fresh;                    /* the next frame is the first with this palette */
    uint32_t *source;              /* the pixels of the last image */
    uint8_t *shown, *is_stray;     /* what became of them */
    int strays;
    uint8_t *frame; /* `shown` where that has just changed, and else UNCHANGED */
};

typedef struct Candidate {
    uint32_t colour, pixels;
    float weight, distance; /* to the nearest colour chosen so far */
} Candidate;

static uint32_t deleted_path(uint32_t colour) {
    return (colour >> 6 & 0x3f000) | (colour >> 4 & 0xfc0) | (colour >> 2 & 0x3f);
}

static int difference(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int apart = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += apart * apart;
    }
    return sum;
}

static void tally(Candidate *bins, uint32_t colour, uint32_t pixels) {
    Candidate *bin = &bins[deleted_path(colour)];
    bin->colour = bin->pixels ? bin->colour : colour;
    bin->pixels += pixels;
}

/* A frame's colours, and those of the shells and tracks that later frames may bring. */
static size_t gather_candidates(Candidate *bins, const TwImage *image) {
    const TwInk later[] = {TW_INK_FIRE, TW_INK_WHITE, TW_INK_ALARM, tw_tank_ink(0), tw_tank_ink(1)};
    for (int i = 0; i < image->width * image->height; i++) {
        tally(bins, image->pixels[i], 1);
    }
    for (size_t i = 0; i < TW_COUNT(later); i++) {
        for (int step = 0; step <= RAMP_STEPS; step++) {
            tally(bins,
                  tw_pixel_of(tw_ink_between(TW_INK_FLOOR, later[i], (float)step / RAMP_STEPS)),
                  RAMP_WEIGHT);
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < BINS; i++) {
        if (bins[i].pixels) {
            bins[count++] = (Candidate){bins[i].colour, 0, sqrtf((float)bins[i].pixels), 1e6f};
        }
    }
    return count;
}

/* Again and again, takes the colour that is both common and far from those already taken. */
static void choose_palette(TwGif *gif, const TwImage *image) {
    uint32_t *palette = gif->palette;
    Candidate *candidates = tw_alloc(BINS, sizeof *candidates);
    const size_t count = gather_candidates(candidates, image);
    for (int chosen = 0; chosen < COLOURS; chosen++) {
        const Candidate *best = candidates;
        for (const Candidate *other = candidates; other < candidates + count; other++) {
            if (other->weight * other->distance > best->weight * best->distance) {
                best = other;
            }
        }
        palette[chosen] = best->colour;
        for (Candidate *other = candidates; other < candidates + count; other++) {
            other->distance =
                tw_minf(other->distance, (float)difference(other->colour, palette[chosen]));
        }
    }
    free(candidates);
    for (int i = 0; i < 3 * COLOURS; i++) {
        gif->channels[i] = (uint8_t)(palette[i / 3] >> (16 - 8 * (i % 3)));
    }
    memset(gif->nearest, 0, sizeof gif->nearest);
    gif->fresh = true;
}

static int append(void *file, const uint8_t *bytes, size_t size) {
    tw_buffer_append(file, bytes, size);
    return 0;
}

TwGif *tw_gif_begin(const TwImage *first, int shrink) {
    TwGif *gif = tw_alloc(1, sizeof *gif);
    gif->shrink = shrink;
    gif->width = first->width / shrink;
    gif->height = first->height / shrink;
    gif->frame = tw_alloc((size_t)gif->width, (size_t)gif->height);
    gif->shown = tw_alloc((size_t)gif->width, (size_t)gif->height);
    gif->is_stray = tw_alloc((size_t)gif->width, (size_t)gif->height);
    gif->source = tw_alloc((size_t)first->width * (size_t)first->height, sizeof *gif->source);
    choose_palette(gif, first);
    gif->encoder = cgif_newgif(&(CGIF_Config){.pGlobalPalette = gif->channels,
                                              .numGlobalPaletteEntries = COLOURS,
                                              .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                              .width = (uint16_t)gif->width,
                                              .height = (uint16_t)gif->height,
                                              .pWriteFn = append,
                                              .pContext = &gif->file});
    gif->failed = !gif->encoder;
    return gif;
}

static uint8_t index_of(TwGif *gif, uint32_t colour) {
    uint8_t *known = &gif->nearest[deleted_path(colour)];
    if (!*known) {
        int best = 0;
        for (int i = 1; i < COLOURS; i++) {
            if (difference(gif->palette[i], colour) < difference(gif->palette[best], colour)) {
                best = i;
            }
        }
        *known = (uint8_t)(best + 1);
    }
    return (uint8_t)(*known - 1);
}

static uint32_t average(const TwImage *image, int left, int top, int side) {
    const uint32_t *corner = image->pixels + (ptrdiff_t)top * image->width + left;
    if (side <= 1) {
        return *corner;
    }
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    for (int y = 0; y < side; y++, corner += image->width) {
        for (int x = 0; x < side; x++) {
            red += corner[x] >> 16 & 255;
            green += corner[x] >> 8 & 255;
            blue += corner[x] & 255;
        }
    }
    const uint32_t area = (uint32_t)(side * side);
    return red / area << 16 | green / area << 8 | blue / area;
}

/* Brings `source` up to date under some pixels of a row of the GIF, and says if that changed it. */
static bool take_span(TwGif *gif, const TwImage *image, int x, int y, int count) {
    const size_t bytes = (size_t)count * (size_t)gif->shrink * sizeof *gif->source;
    bool changed = gif->fresh;
    for (int row = y * gif->shrink; row < (y + 1) * gif->shrink; row++) {
        const ptrdiff_t at = (ptrdiff_t)row * image->width + (ptrdiff_t)x * gif->shrink;
        if (memcmp(gif->source + at, image->pixels + at, bytes) != 0) {
            memcpy(gif->source + at, image->pixels + at, bytes);
            changed = true;
        }
    }
    return changed;
}

static void index_pixel(TwGif *gif, const TwImage *image, int x, int y) {
    const uint32_t colour = average(image, x * gif->shrink, y * gif->shrink, gif->shrink);
    const uint8_t index = index_of(gif, colour);
    const bool stray = difference(gif->palette[index], colour) > STRAY_DIFFERENCE;
    const int at = y * gif->width + x;
    gif->strays += stray - gif->is_stray[at];
    gif->is_stray[at] = stray;
    gif->frame[at] = gif->fresh || index != gif->shown[at] ? index : UNCHANGED;
    gif->shown[at] = index;
}

/* Works only where the image has changed. Returns whether the palette suits all of it. */
static bool index_frame(TwGif *gif, const TwImage *image) {
    memset(gif->frame, UNCHANGED, (size_t)gif->width * (size_t)gif->height);
    for (int y = 0; y < gif->height; y++) {
        for (int first = 0; first < gif->width; first += SPAN) {
            const int end = first + SPAN < gif->width ? first + SPAN : gif->width;
            if (take_span(gif, image, first, y, end - first)) {
                for (int x = first; x < end; x++) {
                    index_pixel(gif, image, x, y);
                }
            }
        }
    }
    return gif->strays <= gif->width * gif->height / STRAY_SHARE;
}

void tw_gif_add(TwGif *gif, const TwImage *image, uint16_t delay) {
    if (gif->failed) {
        return;
    }
    if (!index_frame(gif, image)) {
        choose_palette(gif, image);
        gif->own_palette = true;
        index_frame(gif, image);
    }
    CGIF_FrameConfig frame = {.pImageData = gif->frame,
                              .pLocalPalette = gif->channels,
                              .numLocalPaletteEntries = COLOURS,
                              .attrFlags =
                                  (gif->own_palette ? CGIF_FRAME_ATTR_USE_LOCAL_TABLE : 0) |
                                  (gif->fresh ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS),
                              .transIndex = UNCHANGED,
                              .delay = delay,
                              .genFlags = gif->fresh ? 0 : CGIF_FRAME_GEN_USE_DIFF_WINDOW};
    gif->fresh = false;
    gif->failed = cgif_addframe(gif->encoder, &frame) != CGIF_OK;
}

bool tw_gif_finish(TwGif *gif, const char *path, TwError *error) {
    bool done = gif->encoder && cgif_close(gif->encoder) == CGIF_OK && !gif->failed;
    if (!done) {
        tw_fail(error, "cannot encode the GIF");
    } else if (path) {
        done = tw_file_write(path, gif->file.data, gif->file.size, error);
    }
    tw_buffer_free(&gif->file);
    free(gif->frame);
    free(gif->shown);
    free(gif->is_stray);
    free(gif->source);
    free(gif);
    return done;
}
