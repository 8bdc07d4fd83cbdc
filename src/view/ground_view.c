#include "view/ground_view.h"

#include <string.h>

#include "gfx/texture.h"
#include "gfx/theme.h"
#include "view/relief.h"

enum {
    OVERLAP = 2, /* pixels to each side that a patch shares with the next, for smooth stretching */
    PITCH = TW_PATCH_SIDE - 2 * OVERLAP,
    TEXTURES_AHEAD = 4, /* in one frame; a patch takes two */
};

#define MOST_PIXELS 3e6f /* that are painted for one view; a larger one stretches them */
#define LEAST_DENSITY 0.03125f
#define MOST_DENSITY 64.0f

typedef struct Footprint {
    TwBounds bounds;
    uint64_t key;
} Footprint;

/* An arena as it lies on a canvas, and the one patch of it that is being asked for. */
typedef struct Order {
    TwCanvas *canvas;
    const TwScenery *scenery;
    const TwArena *arena;
    TwPoint origin; /* in the canvas's pixels */
    float scale;    /* those to a unit */
    const TwFloorMarks *marks;
    uint32_t mark_count; /* of those that are shown */
    Footprint footprints[TW_ARENA_MAX_WALLS];

    TwGroundPatch patch;
    uint32_t wall_count;
    TwWall walls[TW_ARENA_MAX_WALLS];
    uint64_t key;
} Order;

static uint64_t key_with(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0x9E3779B97F4A7C15u;
    return key ^ key >> 29;
}

static uint64_t key_with_point(uint64_t key, TwPoint point) {
    uint64_t bits;
    memcpy(&bits, &point, sizeof bits);
    return key_with(key, bits);
}

static Footprint footprint_of(const TwArena *arena, TwWall wall) {
    Footprint footprint = {{{INFINITY, INFINITY}, {0, 0}}, 1};
    TwBounds *bounds = &footprint.bounds;
    for (uint32_t i = 0; i < wall.count; i++) {
        const TwPoint at = arena->corners[wall.first + i];
        bounds->low = (TwPoint){tw_minf(bounds->low.x, at.x), tw_minf(bounds->low.y, at.y)};
        bounds->high = (TwPoint){tw_maxf(bounds->high.x, at.x), tw_maxf(bounds->high.y, at.y)};
        footprint.key = key_with_point(footprint.key, at);
    }
    return footprint;
}

/* Its key leaves out the walls that are far from it, so an edit paints few patches again. */
static void choose_patch(Order *order, int column, int row) {
    order->patch.left = column * PITCH - OVERLAP;
    order->patch.top = row * PITCH - OVERLAP;
    const Footprint *footprints = order->footprints;
    const TwArena *arena = order->arena;
    const TwGroundPatch *patch = &order->patch;
    const TwBounds near = tw_patch_bounds(patch, tw_relief_reach(patch->density));
    order->key = key_with((uintptr_t)order->scenery, (uint64_t)(4096 * patch->density) << 40);
    order->key = key_with_point(order->key, (TwPoint){(float)patch->left, (float)patch->top});
    order->key = key_with_point(order->key, (TwPoint){arena->width, arena->height});
    order->wall_count = 0;
    for (uint32_t i = 1; i < arena->wall_count; i++) {
        const TwBounds wall = footprints[i].bounds;
        if (wall.low.x < near.high.x && wall.high.x > near.low.x && wall.low.y < near.high.y &&
            wall.high.y > near.low.y) {
            order->walls[order->wall_count++] = arena->walls[i];
            order->key = key_with(order->key, footprints[i].key);
        }
    }
}

static void paint_clean(TwTexture *texture, const void *context) {
    const Order *order = context;
    TwGroundPatch patch = order->patch;
    patch.pixels = texture->pixels;
    tw_paint_relief(&patch, order->scenery, order->arena, order->walls, order->wall_count);
}

static const TwTexture *clean_patch(const Order *order) {
    return tw_canvas_texture(order->canvas, order->key, TW_PATCH_SIDE, TW_PATCH_SIDE, paint_clean,
                             order);
}

static void copy_clean(TwTexture *texture, const void *clean) {
    memcpy(texture->pixels, ((const TwTexture *)clean)->pixels,
           sizeof(TwInk) * TW_PATCH_SIDE * TW_PATCH_SIDE);
}

/* Its stage is the number of marks that it has had. After a rewind it starts again, if any of
 * those that are gone lay on it. */
static const TwTexture *marked_patch(const Order *order) {
    const TwFloorMarks *marks = order->marks;
    const uint32_t count = order->mark_count;
    const TwTexture *clean = clean_patch(order);
    TwTexture *texture = tw_canvas_texture(order->canvas, key_with(order->key, marks->serial),
                                           TW_PATCH_SIDE, TW_PATCH_SIDE, copy_clean, clean);
    TwGroundPatch patch = order->patch;
    patch.pixels = texture->pixels;
    const TwBounds bounds = tw_patch_bounds(&patch, 1 / patch.density);
    TwRect changed = {0};
    for (uint32_t i = count; i < texture->stage; i++) {
        if (tw_floor_mark_touches(&marks->marks[i], bounds)) {
            copy_clean(texture, clean);
            texture->stage = 0;
            changed = (TwRect){0, 0, TW_PATCH_SIDE, TW_PATCH_SIDE};
        }
    }
    for (uint64_t i = texture->stage; i < count; i++) {
        if (tw_floor_mark_touches(&marks->marks[i], bounds)) {
            tw_floor_mark_stain(&marks->marks[i], order->scenery, &patch, clean->pixels, &changed);
        }
    }
    texture->stage = count;
    tw_texture_changed(texture, changed);
    return texture;
}

/* The density that suits the view, in halves of a doubling. Patches are painted at whole numbers of
 * those, so that a smooth zoom seldom needs new ones. */
static float level_for(float scale, TwRect clip) {
    const float area = (float)(clip.right - clip.left) * (float)(clip.bottom - clip.top);
    const float wanted = scale * tw_minf(1.06f, sqrtf(MOST_PIXELS / area));
    return 2 * log2f(tw_clampf(wanted, LEAST_DENSITY, MOST_DENSITY));
}

/* On the canvas. */
static float pitch_of(const Order *order) {
    return PITCH * order->scale / order->patch.density;
}

/* Sets the level, and returns the columns and rows that cover the clip and a margin, which is a
 * share of a patch. */
static TwRect choose_level(Order *order, float level, float margin) {
    order->patch.density = exp2f(level / 2);
    const TwRect clip = order->canvas->clip;
    const float pitch = pitch_of(order);
    return (TwRect){(int)floorf(((float)clip.left - order->origin.x) / pitch - margin),
                    (int)floorf(((float)clip.top - order->origin.y) / pitch - margin),
                    (int)ceilf(((float)clip.right - order->origin.x) / pitch + margin),
                    (int)ceilf(((float)clip.bottom - order->origin.y) / pitch + margin)};
}

/* It is clipped to its own share of the pixels. */
static void draw_patch(const Order *order, const TwTexture *texture, int column, int row) {
    TwCanvas *canvas = order->canvas;
    const TwRect clip = canvas->clip;
    const float pitch = pitch_of(order);
    const TwPoint from = tw_along(order->origin, (TwPoint){(float)column, (float)row}, pitch);
    const TwPoint to =
        tw_along(order->origin, (TwPoint){(float)(column + 1), (float)(row + 1)}, pitch);
    const float side = pitch * TW_PATCH_SIDE / PITCH / canvas->scale;
    const float overlap = pitch * OVERLAP / PITCH;
    canvas->clip = tw_rect_intersection(clip, (TwRect){(int)lrintf(from.x), (int)lrintf(from.y),
                                                       (int)lrintf(to.x), (int)lrintf(to.y)});
    tw_draw_texture(
        canvas, texture,
        (TwBox){(from.x - overlap) / canvas->scale, (from.y - overlap) / canvas->scale, side, side},
        TW_INK_WHITE);
    canvas->clip = clip;
}

/* Paints those that are missing, until the canvas has made `most` textures in all. */
static void paint_ahead(Order *order, TwRect patches, uint64_t most) {
    for (int row = patches.top; row < patches.bottom; row++) {
        for (int column = patches.left;
             column < patches.right && order->canvas->textures.made < most; column++) {
            choose_patch(order, column, row);
            marked_patch(order);
        }
    }
}

void tw_draw_ground(const TwSurface *surface, const TwScenery *scenery, const TwFloorMarks *marks,
                    uint32_t step) {
    TwCanvas *canvas = surface->canvas;
    Order order = {canvas,
                   scenery,
                   surface->arena,
                   tw_along((TwPoint){0, 0}, tw_to_canvas(surface, (TwPoint){0, 0}), canvas->scale),
                   surface->scale * canvas->scale,
                   marks,
                   .mark_count = marks ? tw_floor_marks_until(marks, step) : 0};
    if (tw_rect_is_empty(canvas->clip) || order.scale < LEAST_DENSITY) {
        return;
    }
    for (uint32_t i = 1; i < order.arena->wall_count; i++) {
        order.footprints[i] = footprint_of(order.arena, order.arena->walls[i]);
    }
    const uint64_t most = canvas->textures.made + TEXTURES_AHEAD;
    const float exact = level_for(order.scale, canvas->clip);
    const float level = roundf(exact);
    const TwRect patches = choose_level(&order, level, 0);
    for (int row = patches.top; row < patches.bottom; row++) {
        for (int column = patches.left; column < patches.right; column++) {
            choose_patch(&order, column, row);
            draw_patch(&order, marks ? marked_patch(&order) : clean_patch(&order), column, row);
        }
    }
    /* A battle's camera moves, so each quiet frame paints patches that it may soon need. */
    if (marks) {
        paint_ahead(&order, choose_level(&order, level, 0.3f), most);
        paint_ahead(&order, choose_level(&order, level + (exact > level ? 1.0f : -1.0f), 0), most);
    }
}
