#include "gfx/resample.h"

#include <string.h>

enum {
    LANES = 4,
    GROUPS = TW_STRIP_WIDTH / LANES,
};

/* Four inks or four numbers, and the same bits as eight halves, each with room for a product. */
typedef uint32_t Inks __attribute__((vector_size(16)));
typedef int32_t Wholes __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));

/* Places along one side of a texture: the pixels before and after, and the second's 256ths. */
typedef struct Between {
    Wholes before, after;
    Halves weight;
} Between;

/* Multipliers for the even and the odd channels, in 256ths. */
typedef struct Tint {
    Halves even, odd;
    bool white;
} Tint;

static const Floats LANE = {0, 1, 2, 3};

static inline Inks mixed(Inks first, Inks second, Halves weight) {
    const Halves a = (Halves)first;
    const Halves b = (Halves)second;
    const Halves rest = 256 - weight;
    const Halves even = (a & 255) * rest + (b & 255) * weight + 128;
    const Halves odd = (a >> 8) * rest + (b >> 8) * weight + 128;
    return (Inks)(even >> 8 | (odd & 0xff00));
}

static Tint tint_of(TwInk ink) {
    uint32_t bits;
    memcpy(&bits, &ink, sizeof bits);
    const Halves all = (Halves)((Inks){0} + bits);
    return (Tint){(all & 255) + (all >> 7 & 1), (all >> 8) + (all >> 15), bits == UINT32_MAX};
}

static inline Inks tinted(Inks inks, Tint tint) {
    if (tint.white) {
        return inks;
    }
    const Halves all = (Halves)inks;
    return (Inks)(((all & 255) * tint.even + 128) >> 8 | (((all >> 8) * tint.odd + 128) & 0xff00));
}

static inline Wholes is_within(Floats places, int side) {
    return (places >= 0) & (places < (float)side);
}

/* A place beyond the side gives its nearer end. */
static inline Between between(Floats places, int side) {
    const Floats fine = (places - 0.5f) * 256 + 0.5f;
    const int32_t last = (side - 1) * 256;
    const Wholes past = fine >= (float)last;
    const Wholes within = (fine > 0) & ~past;
    const Wholes at =
        __builtin_convertvector((Floats)((Wholes)fine & within), Wholes) | (past & last);
    const Wholes weight = at & 255;
    return (Between){at >> 8, (at >> 8) + (~past & 1), (Halves)(weight | weight << 16)};
}

static inline Inks gathered(const TwInk *pixels, Wholes at) {
    uint32_t bits[LANES];
    memcpy(&bits[0], pixels + at[0], sizeof *bits);
    memcpy(&bits[1], pixels + at[1], sizeof *bits);
    memcpy(&bits[2], pixels + at[2], sizeof *bits);
    memcpy(&bits[3], pixels + at[3], sizeof *bits);
    return (Inks){bits[0], bits[1], bits[2], bits[3]};
}

bool tw_is_upright(const TwPlacedTexture *placed) {
    return placed->across.y == 0 && placed->across.x > 0;
}

static int first_pixel_from(float edge, int low, int high) {
    return (int)ceilf(tw_clampf(edge - 0.5f, (float)low, (float)high));
}

TwRect tw_resampled_part(const TwPlacedTexture *placed, TwRect clip) {
    if (!tw_is_upright(placed)) {
        return clip;
    }
    const TwPoint corner = placed->corner;
    return (TwRect){first_pixel_from(corner.x, clip.left, clip.right),
                    first_pixel_from(corner.y, clip.top, clip.bottom),
                    first_pixel_from(corner.x + placed->across.x, clip.left, clip.right),
                    first_pixel_from(corner.y + placed->down.y, clip.top, clip.bottom)};
}

/* A rectangle of the canvas, in the texture's pixels. */
typedef struct Walk {
    TwPoint start;       /* the middle of its first pixel */
    TwPoint right, down; /* steps of one pixel */
    int groups, rows;
    TwStrip strip;
} Walk;

static inline void put(TwStrip strip, int row, int group, Inks inks) {
    if (strip.swapped) {
        const Inks ends = inks & 0xff00ff;
        inks = (inks ^ ends) | ends << 16 | ends >> 16;
    }
    memcpy((char *)strip.pixels + (ptrdiff_t)row * strip.pitch + (size_t)group * sizeof inks, &inks,
           sizeof inks);
}

static void stretch_row(const TwTexture *texture, int y, const Between *columns, int groups,
                        Inks *row) {
    const TwInk *pixels = texture->pixels + (ptrdiff_t)y * texture->width;
    for (int i = 0; i < groups; i++) {
        row[i] = mixed(gathered(pixels, columns[i].before), gathered(pixels, columns[i].after),
                       columns[i].weight);
    }
}

/* Each row of the texture is stretched once, and kept by whether it is even or odd. */
static void resample_upright(const TwTexture *texture, Walk walk, Tint tint) {
    Between columns[GROUPS];
    for (int i = 0; i < walk.groups; i++) {
        columns[i] =
            between(walk.start.x + (LANE + (float)(i * LANES)) * walk.right.x, texture->width);
    }
    Inks rows[2][GROUPS];
    int kept[2] = {-1, -1};
    for (int y = 0; y < walk.rows; y++) {
        const Between down =
            between((Floats){0} + (walk.start.y + (float)y * walk.down.y), texture->height);
        const int wanted[2] = {down.before[0], down.after[0]};
        for (int i = 0; i < 2; i++) {
            if (kept[wanted[i] & 1] != wanted[i]) {
                kept[wanted[i] & 1] = wanted[i];
                stretch_row(texture, wanted[i], columns, walk.groups, rows[wanted[i] & 1]);
            }
        }
        const Inks *upper = rows[wanted[0] & 1];
        const Inks *lower = rows[wanted[1] & 1];
        for (int i = 0; i < walk.groups; i++) {
            put(walk.strip, y, i, tinted(mixed(upper[i], lower[i], down.weight), tint));
        }
    }
}

static inline Inks sampled(const TwTexture *texture, Floats u, Floats v) {
    const Between across = between(u, texture->width);
    const Between down = between(v, texture->height);
    const Wholes upper = down.before * texture->width;
    const Wholes lower = upper + ((down.after > down.before) & texture->width);
    const TwInk *pixels = texture->pixels;
    return mixed(mixed(gathered(pixels, upper + across.before),
                       gathered(pixels, upper + across.after), across.weight),
                 mixed(gathered(pixels, lower + across.before),
                       gathered(pixels, lower + across.after), across.weight),
                 down.weight);
}

static void resample_turned(const TwTexture *texture, Walk walk, Tint tint) {
    for (int y = 0; y < walk.rows; y++) {
        const TwPoint start = tw_along(walk.start, walk.down, (float)y);
        for (int i = 0; i < walk.groups; i++) {
            const Floats x = LANE + (float)(i * LANES);
            const Floats u = start.x + x * walk.right.x;
            const Floats v = start.y + x * walk.right.y;
            const Inks on = (Inks)(is_within(u, texture->width) & is_within(v, texture->height));
            uint64_t any[2];
            memcpy(any, &on, sizeof any);
            put(walk.strip, y, i, any[0] | any[1] ? tinted(sampled(texture, u, v), tint) & on : on);
        }
    }
}

void tw_resample(const TwTexture *texture, const TwPlacedTexture *placed, TwInk tint, TwRect rect,
                 TwStrip strip) {
    const TwPoint none = {0, 0};
    const TwPoint u = tw_along(none, placed->across,
                               (float)texture->width / tw_dot(placed->across, placed->across));
    const TwPoint v =
        tw_along(none, placed->down, (float)texture->height / tw_dot(placed->down, placed->down));
    const TwPoint first =
        tw_way(placed->corner, (TwPoint){(float)rect.left + 0.5f, (float)rect.top + 0.5f});
    const Walk walk = {{tw_dot(first, u), tw_dot(first, v)},
                       {u.x, v.x},
                       {u.y, v.y},
                       (rect.right - rect.left + LANES - 1) / LANES,
                       rect.bottom - rect.top,
                       strip};
    if (tw_is_upright(placed)) {
        resample_upright(texture, walk, tint_of(tint));
    } else {
        resample_turned(texture, walk, tint_of(tint));
    }
}
