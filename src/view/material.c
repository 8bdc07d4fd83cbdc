#include "view/material.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "gfx/theme.h"

enum {
    SIDE = TW_PATCH_SIDE,
    TONES = 256,
    GRAINS = 512, /* after which the grain of a row repeats */
};

#define TONE_RANGE 2.0f /* to each side; beyond 1 are the joints and their lit edges */
#define INK_SHADOW ((TwInk){20, 24, 48, 70})

/* A pattern fades away as its features shrink to a pixel. */
static float visibility(float size, float density) {
    return tw_clampf(0.5f * size * density - 0.5f, 0, 1);
}

static float place_of(int pixel, float density) {
    return ((float)pixel + 0.5f) / density;
}

static float eased(float share) {
    return share * share * (3 - 2 * share);
}

/* Value noise, row by row. It keeps the two rows of its grid that the latest row lay between. */
typedef struct Noise {
    TwMottle mottle;
    uint32_t salt;
    int row;
    float above[SIDE], below[SIDE];
} Noise;

/* Each row of the grid is shifted, so that no columns show. */
static void read_grid_row(const Noise *noise, const TwGroundPatch *patch, int row,
                          float values[SIDE]) {
    const float rate = 1 / (patch->density * noise->mottle.width);
    const float start = ((float)patch->left + 0.5f) * rate + 4 * tw_cell_noise(0, row, noise->salt);
    int cell = (int)floorf(start);
    float to = tw_cell_noise(cell, row, noise->salt);
    for (int x = 0; x < SIDE; cell++) {
        const float from = to;
        const float first = start - (float)cell;
        to = tw_cell_noise(cell + 1, row, noise->salt);
        for (; x < SIDE && first + rate * (float)x < 1; x++) {
            values[x] = tw_lerp(from, to, eased(first + rate * (float)x));
        }
    }
}

static void add_noise(Noise *noise, const TwGroundPatch *patch, float v, float *restrict tones) {
    const TwMottle mottle = noise->mottle;
    const float strength =
        mottle.strength * visibility(tw_minf(mottle.width, mottle.height), patch->density);
    if (strength == 0) {
        return;
    }
    const float at = v / mottle.height;
    const int row = (int)floorf(at);
    if (row == noise->row + 1) {
        memcpy(noise->above, noise->below, sizeof noise->above);
    } else if (row != noise->row) {
        read_grid_row(noise, patch, row, noise->above);
    }
    if (row != noise->row) {
        read_grid_row(noise, patch, row + 1, noise->below);
    }
    noise->row = row;
    const float share = eased(at - (float)row);
    for (int x = 0; x < SIDE; x++) {
        tones[x] += strength * tw_lerp(noise->above[x], noise->below[x], share);
    }
}

/* The tones so far, which are the clouds', bend the ripples. */
static void add_ripples(const TwMaterial *material, const TwGroundPatch *patch, float v,
                        float *restrict tones) {
    const float strength =
        material->ripples.strength * visibility(material->ripples.pitch / 2, patch->density);
    if (strength == 0) {
        return;
    }
    const float rate = material->ripples.slant / material->ripples.pitch / patch->density;
    const float start = v / material->ripples.pitch + rate * (float)patch->left;
    const float first = start - floorf(start) + 256; /* so that no phase is below 0 */
    const float warp = material->ripples.warp;
    for (int x = 0; x < SIDE; x++) {
        const float phase = first + rate * (float)x + warp * tones[x];
        const float share = phase - (float)(int)phase;
        tones[x] += strength * 10 * share * (1 - share) * (1 - 2 * share);
    }
}

/* What one row of blocks adds to the tones, but for the joints above and below it. */
typedef struct Course {
    int row;
    float tones[SIDE];
} Course;

/* A joint is dark. The edge after it catches the light, and the one before it does not. */
static float joint_tone(float into, float size, float joint, float density) {
    const float width = tw_maxf(joint * density, 1);
    const float after = into * density;
    const float before = (size - into) * density;
    const float dark = tw_clampf(width / 2 + 0.5f - tw_minf(after, before), 0, 1);
    const float lit = tw_clampf(1.5f * width + 0.5f - after, 0, 1);
    const float shaded = tw_clampf(1.5f * width + 0.5f - before, 0, 1);
    return tw_minf(joint * density, 1) * tw_lerp(0.5f * lit - 0.25f * shaded, -1.4f, dark);
}

static void add_blocks(const TwMaterial *material, const TwGroundPatch *patch, float v,
                       Course *course, float *restrict tones) {
    const float width = material->blocks.width;
    const float height = material->blocks.height;
    const float joint = material->blocks.joint;
    const float strength = visibility(0.75f * height, patch->density);
    if (strength == 0) {
        return;
    }
    const int row = (int)floorf(v / height);
    for (int x = 0; row != course->row && x < SIDE; x++) {
        const float at = place_of(patch->left + x, patch->density) / width +
                         material->blocks.stagger * (float)row;
        const int column = (int)floorf(at);
        course->tones[x] = material->blocks.variety * tw_cell_noise(column, row, 3) +
                           material->blocks.checker * ((row + column) % 2 ? 0.5f : -0.5f) +
                           joint_tone((at - (float)column) * width, width, joint, patch->density);
    }
    course->row = row;
    const float level = joint_tone(v - (float)row * height, height, joint, patch->density);
    for (int x = 0; x < SIDE; x++) {
        tones[x] += strength * (course->tones[x] + level);
    }
}

static TwInk ink_of_tone(const TwMaterial *material, float tone) {
    return tone < -1  ? tw_ink_between(material->dark, TW_INK_BLACK, -0.25f * (tone + 1))
           : tone > 1 ? tw_ink_between(material->light, TW_INK_WHITE, 0.3f * (tone - 1))
                      : tw_ink_between(material->dark, material->light, (tone + 1) / 2);
}

static void paint_patterns(const TwGroundPatch *patch, const TwMaterial *material) {
    TwInk inks[TONES];
    for (int i = 0; i < TONES; i++) {
        inks[i] = ink_of_tone(material, TONE_RANGE * (2 * (float)i / (TONES - 1) - 1));
    }
    Noise clouds = {material->clouds, 1, .row = INT_MIN};
    Noise fibres = {material->fibres, 2, .row = INT_MIN};
    Course course = {.row = INT_MIN};
    float grains[GRAINS + SIDE];
    for (int i = 0; i < GRAINS + SIDE; i++) {
        grains[i] = material->grain * tw_cell_noise(i % GRAINS, 0, 0);
    }
    for (int y = 0; y < SIDE; y++) {
        const float v = place_of(patch->top + y, patch->density);
        float tones[SIDE] = {0};
        add_noise(&clouds, patch, v, tones);
        add_ripples(material, patch, v, tones);
        add_noise(&fibres, patch, v, tones);
        add_blocks(material, patch, v, &course, tones);
        const float *grain =
            grains + ((uint32_t)patch->left + tw_cell_bits(0, patch->top + y, 0)) % GRAINS;
        for (int x = 0; x < SIDE; x++) {
            tones[x] =
                tw_clampf(((tones[x] + grain[x]) / TONE_RANGE + 1) * TONES / 2, 0, TONES - 1);
        }
        TwInk *row = patch->pixels + (ptrdiff_t)y * SIDE;
        for (int x = 0; x < SIDE; x++) {
            row[x] = inks[(int)tones[x]];
        }
    }
}

/* One piece of litter. */
typedef struct Piece {
    const TwGroundPatch *patch;
    TwPoint at;
    float size;
    TwInk ink;
    TwRandom random;
} Piece;

/* These two measure from its middle, in its own size. */
static void stroke(const Piece *piece, TwPoint from, TwPoint to, float radius, TwInk ink) {
    tw_patch_paint(piece->patch,
                   (TwDab){tw_along(piece->at, from, piece->size),
                           tw_along(piece->at, to, piece->size), radius * piece->size, 0, ink});
}

static void spot(const Piece *piece, TwPoint at, float radius, float softness, TwInk ink) {
    const TwPoint middle = tw_along(piece->at, at, piece->size);
    tw_patch_paint(piece->patch,
                   (TwDab){middle, middle, radius * piece->size, softness * piece->size, ink});
}

static TwPoint some_way(Piece *piece, float length) {
    const TwPoint way = tw_direction(tw_random_uniform(&piece->random, -3.14f, 3.14f));
    return (TwPoint){length * way.x, length * way.y};
}

/* Darker below 0, and lighter above. */
static TwInk toned(const Piece *piece, float tone) {
    return tone < 0 ? tw_ink_between(piece->ink, (TwInk){10, 24, 34, 255}, -tone)
                    : tw_ink_between(piece->ink, (TwInk){255, 252, 214, 255}, tone);
}

static void paint_pebble(Piece *piece) {
    const TwPoint end = some_way(piece, 0.3f);
    spot(piece, (TwPoint){0.25f, -0.3f}, 0.85f, 0.4f, INK_SHADOW);
    stroke(piece, end, (TwPoint){-end.x, -end.y}, 0.68f, toned(piece, -0.15f));
    stroke(piece, (TwPoint){0.8f * end.x - 0.1f, 0.8f * end.y + 0.16f},
           (TwPoint){-0.8f * end.x - 0.1f, 0.16f - 0.8f * end.y}, 0.5f, toned(piece, 0.15f));
}

static void paint_tuft(Piece *piece) {
    for (int blade = -1; blade <= 1; blade++) {
        const float height = tw_random_uniform(&piece->random, 0.6f, 1);
        stroke(piece, (TwPoint){0.2f * (float)blade, 0}, (TwPoint){0.6f * (float)blade, height},
               0.11f, piece->ink);
    }
}

static void paint_flower(Piece *piece) {
    TwPoint petal = some_way(piece, 0.6f);
    for (int i = 0; i < 5; i++) {
        spot(piece, petal, 0.36f, 0, piece->ink);
        petal = tw_turned(tw_direction(TW_TURN / 5), petal);
    }
    spot(piece, (TwPoint){0, 0}, 0.34f, 0, (TwInk){240, 196, 70, 255});
}

static void paint_crack(Piece *piece) {
    const TwPoint way = some_way(piece, 0.3f);
    TwPoint from = {-3 * way.x, -3 * way.y};
    for (int i = 0; i < 6; i++) {
        const TwPoint to = tw_along(tw_along(from, way, 1), some_way(piece, 0.17f), 1);
        stroke(piece, from, to, 0.025f - 0.003f * (float)i, piece->ink);
        from = to;
    }
}

static void paint_stain(Piece *piece) {
    for (int i = 0; i < 2; i++) {
        spot(piece, some_way(piece, 0.4f), 0.55f, 0.8f, piece->ink);
    }
}

static void paint_glint(Piece *piece) {
    stroke(piece, (TwPoint){-1, 0}, (TwPoint){0.5f, 0}, 0.09f, piece->ink);
    stroke(piece, (TwPoint){0, -0.4f}, (TwPoint){0.9f, -0.4f}, 0.07f, piece->ink);
}

static void paint_counter(Piece *piece) {
    spot(piece, (TwPoint){0.2f, -0.35f}, 0.95f, 0.25f, INK_SHADOW);
    spot(piece, (TwPoint){0, -0.16f}, 0.85f, 0, toned(piece, -0.42f));
    spot(piece, (TwPoint){0, 0}, 0.85f, 0, piece->ink);
    spot(piece, (TwPoint){0, 0}, 0.58f, 0, toned(piece, -0.22f));
    spot(piece, (TwPoint){0.03f, -0.05f}, 0.52f, 0, toned(piece, 0.08f));
}

static void paint_bush(Piece *piece) {
    spot(piece, (TwPoint){0.28f, -0.32f}, 1, 0.3f, INK_SHADOW);
    TwPoint lobe = some_way(piece, 0.58f);
    for (int layer = 0; layer < 3; layer++) {
        const float size = 1 - 0.3f * (float)layer;
        const TwPoint middle = {-0.1f * (float)layer, 0.13f * (float)layer};
        const TwInk ink = toned(piece, 0.2f * (float)layer - 0.24f);
        spot(piece, middle, 0.55f * size, 0, ink);
        for (int i = 0; i < 7; i++) {
            spot(piece, tw_along(middle, lobe, size),
                 size * tw_random_uniform(&piece->random, 0.3f, 0.43f), 0, ink);
            lobe = tw_turned(tw_direction(TW_TURN / 6.8f), lobe);
        }
    }
}

/* Three rings of boughs, with snow on the upper ones. */
static void paint_pine(Piece *piece) {
    spot(piece, (TwPoint){0.35f, -0.4f}, 0.9f, 0.4f, INK_SHADOW);
    TwPoint bough = some_way(piece, 0.86f);
    for (int layer = 0; layer < 3; layer++) {
        const float size = 1 - 0.33f * (float)layer;
        const TwPoint middle = {-0.04f * (float)layer, 0.1f * (float)layer};
        const TwInk ink =
            tw_ink_between(piece->ink, (TwInk){232, 244, 250, 255}, 0.22f * (float)(layer * layer));
        spot(piece, middle, 0.62f * size, 0, ink);
        for (int i = 0; i < 11; i++) {
            stroke(piece, tw_along(middle, bough, 0.5f * size), tw_along(middle, bough, size),
                   0.13f * size, ink);
            bough = tw_turned(tw_direction(TW_TURN / 10.6f), bough);
        }
    }
}

static void strew(const TwGroundPatch *patch, const TwLitter *litter, uint32_t salt,
                  TwBounds bare) {
    static void (*const paints[])(Piece *) = {
        [TW_LITTER_PEBBLE] = paint_pebble,  [TW_LITTER_TUFT] = paint_tuft,
        [TW_LITTER_FLOWER] = paint_flower,  [TW_LITTER_CRACK] = paint_crack,
        [TW_LITTER_STAIN] = paint_stain,    [TW_LITTER_GLINT] = paint_glint,
        [TW_LITTER_BUSH] = paint_bush,      [TW_LITTER_PINE] = paint_pine,
        [TW_LITTER_COUNTER] = paint_counter};
    const TwBounds near = tw_patch_bounds(patch, 2 * litter->size + 1 / patch->density);
    const float spacing = litter->spacing;
    for (int row = (int)floorf(near.high.y / spacing); (float)(row + 1) * spacing > near.low.y;
         row--) {
        for (int column = (int)floorf(near.low.x / spacing); (float)column * spacing < near.high.x;
             column++) {
            Piece piece = {patch, .ink = litter->ink, .random = {tw_cell_bits(column, row, salt)}};
            piece.at.x = spacing * ((float)column + tw_random_uniform(&piece.random, 0, 1));
            piece.at.y = spacing * ((float)row + tw_random_uniform(&piece.random, 0, 1));
            piece.size = litter->size * tw_random_uniform(&piece.random, 0.55f, 1);
            if (piece.at.x < bare.low.x - piece.size || piece.at.x > bare.high.x + piece.size ||
                piece.at.y < bare.low.y - piece.size || piece.at.y > bare.high.y + piece.size) {
                paints[litter->kind](&piece);
            }
        }
    }
}

void tw_paint_material(const TwGroundPatch *patch, const TwMaterial *material, TwBounds bare) {
    paint_patterns(patch, material);
    for (uint32_t i = 0; i < TW_COUNT(material->litter); i++) {
        const TwLitter *litter = &material->litter[i];
        if (litter->size * patch->density > 1.4f && litter->spacing * patch->density > 14) {
            strew(patch, litter, 4 + i, bare);
        }
    }
}
