#include "view/relief.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    SIDE = TW_PATCH_SIDE,
    SCANS = 4, /* lines that sample a row of a mask */
};

/* In units. */
#define WALL_HEIGHT 1.5f
#define BEVEL 0.34f
#define OUTLINE 0.13f
#define SHADE_CELL 0.45f
#define SHADOW_LENGTH 2.0f /* to the east, and to the south */
#define CONTACT_RADIUS 0.9f

#define NOWHERE ((TwBounds){{INFINITY, INFINITY}, {INFINITY, INFINITY}})

/* A square of numbers, laid over the arena as a patch is. */
typedef struct Mask {
    float *values;
    int left, top, side;
    float density;
} Mask;

typedef struct Walls {
    const TwArena *arena;
    const TwWall *inner;
    uint32_t count;
} Walls;

static float *row_of(const Mask *mask, int y) {
    return mask->values + (ptrdiff_t)y * mask->side;
}

static Mask empty_like(Mask mask) {
    mask.values = tw_alloc((size_t)mask.side * (size_t)mask.side + 2, sizeof(float));
    return mask;
}

static int rising(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Notes by how much the polygon's cover changes from each cell to the next in its row. */
static void add_polygon(const Mask *mask, const TwPoint *corners, uint32_t count) {
    TwPoint points[TW_ARENA_MAX_CORNERS];
    float crossings[TW_ARENA_MAX_CORNERS];
    const float side = (float)mask->side;
    float top = side;
    float bottom = 0;
    for (uint32_t i = 0; i < count; i++) {
        points[i] = (TwPoint){corners[i].x * mask->density - (float)mask->left,
                              -corners[i].y * mask->density - (float)mask->top};
        top = tw_clampf(points[i].y, 0, top);
        bottom = tw_clampf(points[i].y, bottom, side);
    }
    for (int scan = (int)(top * SCANS); (float)scan < bottom * SCANS; scan++) {
        const float y = ((float)scan + 0.5f) / SCANS;
        size_t found = 0;
        for (uint32_t i = 0, before = count - 1; i < count; before = i++) {
            const TwPoint a = points[before];
            const TwPoint b = points[i];
            if ((a.y > y) != (b.y > y)) {
                crossings[found++] =
                    tw_clampf(tw_lerp(a.x, b.x, (y - a.y) / (b.y - a.y)), 0, side - 1);
            }
        }
        qsort(crossings, found, sizeof *crossings, rising);
        for (size_t i = 0; i < found; i++) {
            const int cell = (int)crossings[i];
            const float change = (i % 2 ? -1.0f : 1.0f) / SCANS;
            const float late = cell + 1 < mask->side ? crossings[i] - (float)cell : 0;
            row_of(mask, scan / SCANS)[cell] += change * (1 - late);
            row_of(mask, scan / SCANS)[cell + 1] += change * late;
        }
    }
}

/* How much of each cell is wall. Its last column is not to be used. */
static Mask cover_of(const Walls *walls, Mask mask) {
    mask = empty_like(mask);
    const float width = walls->arena->width;
    const float height = walls->arena->height;
    const float out = TW_OUTER_WALL;
    const TwPoint ring[] = {{0, 0},
                            {width, 0},
                            {width, height},
                            {0, height},
                            {0, 0},
                            {-out, -out},
                            {-out, height + out},
                            {width + out, height + out},
                            {width + out, -out},
                            {-out, -out}};
    add_polygon(&mask, ring, TW_COUNT(ring));
    for (const TwWall *wall = walls->inner; wall < walls->inner + walls->count; wall++) {
        add_polygon(&mask, walls->arena->corners + wall->first, wall->count);
    }
    for (int y = 0; y < mask.side; y++) {
        float *row = row_of(&mask, y);
        float sum = 0;
        for (int x = 0; x < mask.side; x++) {
            sum += row[x];
            row[x] = sum < 0.002f ? 0 : tw_minf(sum, 1);
        }
    }
    return mask;
}

/* The mean over a square, along the rows and then along the columns. Its rim goes wrong. */
static void blur(const Mask *mask, int radius) {
    const int count = mask->side * mask->side;
    const float weight = 1 / (float)(2 * radius + 1);
    const Mask before = empty_like(*mask);
    for (int pass = 0; pass < 2; pass++) {
        const int stride = pass ? mask->side : 1;
        memcpy(before.values, mask->values, (size_t)count * sizeof(float));
        for (int at = radius * stride; at < count - radius * stride; at++) {
            float sum = 0;
            for (int i = -radius; i <= radius; i++) {
                sum += before.values[at + i * stride];
            }
            mask->values[at] = weight * sum;
        }
    }
    free(before.values);
}

static int whole_cells(float units, float density) {
    return (int)tw_maxf(roundf(units * density), 1);
}

/* Shade is soft, so it is worked out in cells of several pixels. */
static int shade_cell(float density) {
    return 1 + whole_cells(SHADE_CELL - 1 / density, density);
}

static int shade_margin(float density) {
    const float coarse = density / (float)shade_cell(density);
    return whole_cells(SHADOW_LENGTH, coarse) + whole_cells(CONTACT_RADIUS, coarse) + 3;
}

float tw_relief_reach(float density) {
    return (float)((shade_margin(density) + 3) * shade_cell(density)) / density;
}

/* The light is brightest north-west of the middle, and fails beyond the outer wall. */
static float gloom_at(const TwArena *arena, TwPoint place) {
    const TwPoint off = {place.x / arena->width - 0.42f, place.y / arena->height - 0.6f};
    const TwPoint beyond = {tw_maxf(tw_maxf(-place.x, place.x - arena->width), 0),
                            tw_maxf(tw_maxf(-place.y, place.y - arena->height), 0)};
    return tw_minf(0.4f * tw_dot(off, off), 0.25f) + tw_minf(tw_length(beyond) / 120, 0.3f);
}

/* From 0, in full light, to about 1. */
static Mask shade_of(const Walls *walls, const TwGroundPatch *patch) {
    const int cell = shade_cell(patch->density);
    const int margin = shade_margin(patch->density);
    const Mask cover =
        cover_of(walls, (Mask){NULL, (int)floorf((float)patch->left / (float)cell) - margin,
                               (int)floorf((float)patch->top / (float)cell) - margin,
                               SIDE / cell + 2 * margin + 2, patch->density / (float)cell});
    const Mask shade = empty_like(cover);
    const int count = cover.side * cover.side;
    bool any = false;
    for (int at = 0; at < count; at++) {
        any |= cover.values[at] > 0;
    }
    const int length = whole_cells(SHADOW_LENGTH, cover.density);
    /* From far away, a cell is longer than a shadow. */
    const float depth = tw_minf(SHADOW_LENGTH * cover.density, 1);
    for (int step = 0; any && step <= length; step++) {
        const int back = step * (cover.side + 1);
        const float strength = 1 - 0.25f * (float)step / (float)length;
        for (int at = back; at < count; at++) {
            shade.values[at] = tw_maxf(shade.values[at], strength * cover.values[at - back]);
        }
    }
    if (any) {
        blur(&shade, 1);
        blur(&cover, whole_cells(CONTACT_RADIUS, cover.density));
    }
    for (int y = 0; y < shade.side; y++) {
        for (int x = 0; x < shade.side; x++) {
            const TwPoint place = {((float)(shade.left + x) + 0.5f) / shade.density,
                                   -((float)(shade.top + y) + 0.5f) / shade.density};
            row_of(&shade, y)[x] =
                depth * (0.62f * row_of(&shade, y)[x] + 0.55f * row_of(&cover, y)[x]) +
                gloom_at(walls->arena, place);
        }
    }
    free(cover.values);
    return shade;
}

/* Both `dark` and `rate` are out of 256. In 16 bits, several pixels are done at once. */
static uint8_t dimmed(uint8_t level, uint16_t dark, uint16_t rate) {
    const uint16_t left = (uint16_t)(256 - ((uint16_t)(dark * rate) >> 8));
    return (uint8_t)((uint16_t)(level * left) >> 8);
}

/* Shadows lean to violet. */
static void cast_shade(const TwGroundPatch *patch, const Mask *shade) {
    const float ratio = shade->density / patch->density;
    int cells[SIDE];
    float shares[SIDE];
    for (int x = 0; x < SIDE; x++) {
        const float at = ((float)(patch->left + x) + 0.5f) * ratio - 0.5f - (float)shade->left;
        cells[x] = (int)at;
        shares[x] = at - (float)cells[x];
    }
    for (int y = 0; y < SIDE; y++) {
        const float at = ((float)(patch->top + y) + 0.5f) * ratio - 0.5f - (float)shade->top;
        const float *above = row_of(shade, (int)at);
        const float *below = above + shade->side;
        const float share = at - floorf(at);
        float between[SIDE];
        for (int cell = cells[0]; cell <= cells[SIDE - 1] + 1; cell++) {
            between[cell] = 256 * tw_lerp(above[cell], below[cell], share);
        }
        TwInk *row = patch->pixels + (ptrdiff_t)y * SIDE;
        uint16_t darks[SIDE];
        for (int x = 0; x < SIDE; x++) {
            darks[x] = (uint16_t)tw_lerp(between[cells[x]], between[cells[x] + 1], shares[x]);
        }
        for (int x = 0; x < SIDE; x++) {
            row[x].r = dimmed(row[x].r, darks[x], 128);
            row[x].g = dimmed(row[x].g, darks[x], 132);
            row[x].b = dimmed(row[x].b, darks[x], 112);
            row[x].a = 255;
        }
    }
}

/* For each cell, the pixels of wall from there to the south, up to `most`. */
static Mask depth_of(const Mask *cover, float most) {
    const Mask depth = empty_like(*cover);
    memcpy(row_of(&depth, depth.side - 1), row_of(cover, depth.side - 1),
           (size_t)depth.side * sizeof(float));
    for (int at = depth.side * (depth.side - 1); at-- > 0;) {
        const float here = cover->values[at];
        /* Only an edge that faces south cuts a cell short. */
        const float part = cover->values[at + depth.side] > here - 0.001f ? 1 : here;
        depth.values[at] = here > 0 ? tw_minf(part + depth.values[at + depth.side], most) : 0;
    }
    return depth;
}

/* The sizes of a wall's parts, in pixels. */
typedef struct Profile {
    float height;
    int bevel, outline;
    float detail; /* below 1 from so far away that a bevel is less than a pixel */
} Profile;

static float top_at(const Mask *depth, int at, const Profile *profile) {
    return tw_clampf(depth->values[at] - profile->height, 0, 1);
}

/* What the wall's own colour is multiplied by. */
static float light_on_wall(const Mask *cover, const Mask *depth, int at, const Profile *profile) {
    const int side = cover->side;
    const int bevel = profile->bevel;
    const float *here = cover->values + at;
    const float top = top_at(depth, at, profile);
    const float edges = 0.3f * (1 - here[-bevel * side]) +
                        0.22f * (1 - top_at(depth, at - bevel, profile)) -
                        0.24f * (1 - top_at(depth, at + bevel, profile)) +
                        0.24f * (1 - top_at(depth, at + bevel * side, profile));
    const float east = tw_clampf(
        (depth->values[at - bevel] - depth->values[at + bevel]) / (float)(2 * bevel), -1, 1);
    const float face = 0.46f + 0.17f * depth->values[at] / profile->height - 0.12f * east;
    const int out = profile->outline;
    const float inside =
        tw_minf(tw_minf(here[-out], here[out]), tw_minf(here[-out * side], here[out * side]));
    return tw_lerp(face, 1 + profile->detail * edges, top) * (1 - 0.55f * (1 - inside));
}

static uint8_t lit(uint8_t ground, uint8_t wall, float light, float cover) {
    return (uint8_t)(tw_lerp(ground, tw_minf((float)wall * light, 255), cover) + 0.5f);
}

/* `spare` is a patch in the same place, which it paints over. */
static void raise_walls(const TwGroundPatch *patch, const TwGroundPatch *spare,
                        const TwMaterial *material, const Walls *walls) {
    const float density = patch->density;
    const Profile profile = {tw_maxf(WALL_HEIGHT * density, 2),
                             whole_cells(BEVEL + OUTLINE, density), whole_cells(OUTLINE, density),
                             tw_minf(BEVEL * density, 1)};
    const int margin = (int)profile.height + profile.bevel + 3;
    const Mask cover = cover_of(
        walls, (Mask){NULL, patch->left - margin, patch->top - margin, SIDE + 2 * margin, density});
    Mask depth = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const int at = (y + margin) * cover.side + x + margin;
            const float share = cover.values[at];
            if (share == 0) {
                continue;
            }
            if (!depth.values) {
                depth = depth_of(&cover, profile.height + 1);
                tw_paint_material(spare, material, NOWHERE);
            }
            const float light = light_on_wall(&cover, &depth, at, &profile);
            const TwInk wall = spare->pixels[y * SIDE + x];
            TwInk *pixel = &patch->pixels[y * SIDE + x];
            *pixel =
                (TwInk){lit(pixel->r, wall.r, light, share), lit(pixel->g, wall.g, light, share),
                        lit(pixel->b, wall.b, light, share), 255};
        }
    }
    free(depth.values);
    free(cover.values);
}

/* The floor and the surround meet under the middle of the outer wall. */
static void paint_ground(const TwGroundPatch *patch, const TwGroundPatch *spare,
                         const TwScenery *scenery, const TwArena *arena) {
    const float out = TW_OUTER_WALL;
    const float density = patch->density;
    const TwRect floor =
        tw_rect_intersection((TwRect){0, 0, SIDE, SIDE},
                             (TwRect){(int)(-out / 2 * density) - patch->left,
                                      (int)(-(arena->height + out / 2) * density) - patch->top,
                                      (int)((arena->width + out / 2) * density) - patch->left,
                                      (int)(out / 2 * density) - patch->top});
    if (floor.right - floor.left == SIDE && floor.bottom - floor.top == SIDE) {
        tw_paint_material(patch, &scenery->floor, NOWHERE);
        return;
    }
    tw_paint_material(patch, &scenery->surround,
                      (TwBounds){{-out, -out}, {arena->width + out, arena->height + out}});
    if (!tw_rect_is_empty(floor)) {
        tw_paint_material(spare, &scenery->floor, NOWHERE);
        for (int y = floor.top; y < floor.bottom; y++) {
            memcpy(&patch->pixels[y * SIDE + floor.left], &spare->pixels[y * SIDE + floor.left],
                   (size_t)(floor.right - floor.left) * sizeof(TwInk));
        }
    }
}

void tw_paint_relief(const TwGroundPatch *patch, const TwScenery *scenery, const TwArena *arena,
                     const TwWall *walls, uint32_t wall_count) {
    const Walls all = {arena, walls, wall_count};
    TwGroundPatch spare = *patch;
    spare.pixels = tw_alloc((size_t)SIDE * SIDE, sizeof(TwInk));
    paint_ground(patch, &spare, scenery, arena);
    const Mask shade = shade_of(&all, patch);
    cast_shade(patch, &shade);
    raise_walls(patch, &spare, &scenery->wall, &all);
    free(shade.values);
    free(spare.pixels);
}
