#include "view/ground_view.h"

#include <string.h>

#include "gfx/texture.h"
#include "gfx/theme.h"
#include "view/relief.h"

enum {
    OVERLAP = 2, /* pixels to each side that a patch shares with the next, for smooth stretching */
    PITCH = TW_PATCH_SIDE - 2 * OVERLAP,
};

#define MOST_PIXELS 3e6f /* that are painted for one view; a larger one stretches them */
#define LEAST_DENSITY 0.03125f
#define MOST_DENSITY 64.0f

typedef struct Footprint {
    TwBounds bounds;
    uint64_t key;
} Footprint;

/* One patch, and all that its picture depends on. */
typedef struct Order {
    TwGroundPatch patch;
    const TwScenery *scenery;
    const TwArena *arena;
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
static void gather_walls(Order *order, const Footprint *footprints) {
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

static const TwTexture *clean_patch(TwCanvas *canvas, const Order *order) {
    return tw_canvas_texture(canvas, order->key, TW_PATCH_SIDE, TW_PATCH_SIDE, paint_clean, order);
}

static void copy_clean(TwTexture *texture, const void *clean) {
    memcpy(texture->pixels, ((const TwTexture *)clean)->pixels,
           sizeof(TwInk) * TW_PATCH_SIDE * TW_PATCH_SIDE);
}

/* Its stage is the number of marks that it has had. After a rewind it starts again, if any of
 * those that are gone lay on it. */
static const TwTexture *marked_patch(TwCanvas *canvas, const Order *order,
                                     const TwFloorMarks *marks, uint32_t count) {
    const TwTexture *clean = clean_patch(canvas, order);
    TwTexture *texture = tw_canvas_texture(canvas, key_with(order->key, marks->serial),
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

/* It goes in steps of half a doubling, so that a smooth zoom seldom paints anything. */
static float density_for(float scale, TwRect clip) {
    const float area = (float)(clip.right - clip.left) * (float)(clip.bottom - clip.top);
    const float wanted = scale * tw_minf(1.06f, sqrtf(MOST_PIXELS / area));
    return tw_clampf(exp2f(roundf(2 * log2f(wanted)) / 2), LEAST_DENSITY, MOST_DENSITY);
}

void tw_draw_ground(const TwSurface *surface, const TwScenery *scenery, const TwFloorMarks *marks,
                    uint32_t step) {
    TwCanvas *canvas = surface->canvas;
    const TwRect clip = canvas->clip;
    const float scale = surface->scale * canvas->scale;
    if (tw_rect_is_empty(clip) || scale < LEAST_DENSITY) {
        return;
    }
    Footprint footprints[TW_ARENA_MAX_WALLS];
    for (uint32_t i = 1; i < surface->arena->wall_count; i++) {
        footprints[i] = footprint_of(surface->arena, surface->arena->walls[i]);
    }
    const uint32_t count = marks ? tw_floor_marks_until(marks, step) : 0;
    Order order = {{.density = density_for(scale, clip)}, scenery, .arena = surface->arena};
    const TwPoint origin =
        tw_along((TwPoint){0, 0}, tw_to_canvas(surface, (TwPoint){0, 0}), canvas->scale);
    const float stretch = scale / order.patch.density;
    const float pitch = PITCH * stretch;
    const float side = TW_PATCH_SIDE * stretch / canvas->scale;
    for (int row = (int)floorf(((float)clip.top - origin.y) / pitch);
         origin.y + (float)row * pitch < (float)clip.bottom; row++) {
        for (int column = (int)floorf(((float)clip.left - origin.x) / pitch);
             origin.x + (float)column * pitch < (float)clip.right; column++) {
            const TwPoint from = tw_along(origin, (TwPoint){(float)column, (float)row}, pitch);
            const TwPoint to =
                tw_along(origin, (TwPoint){(float)(column + 1), (float)(row + 1)}, pitch);
            order.patch.left = column * PITCH - OVERLAP;
            order.patch.top = row * PITCH - OVERLAP;
            gather_walls(&order, footprints);
            canvas->clip =
                tw_rect_intersection(clip, (TwRect){(int)lrintf(from.x), (int)lrintf(from.y),
                                                    (int)lrintf(to.x), (int)lrintf(to.y)});
            tw_draw_texture(canvas,
                            marks ? marked_patch(canvas, &order, marks, count)
                                  : clean_patch(canvas, &order),
                            (TwBox){(from.x - OVERLAP * stretch) / canvas->scale,
                                    (from.y - OVERLAP * stretch) / canvas->scale, side, side},
                            TW_INK_WHITE);
        }
    }
    canvas->clip = clip;
}
