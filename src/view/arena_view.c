#include "view/arena_view.h"

#include "view/casing.h"
#include "view/emblem.h"
#include "view/ground_view.h"
#include "view/relief.h"

#define GRID_UNITS 10.0f
#define DETAILED_SCALE 1.6f
#define WIDEST_RIM 8.0f     /* points of the outer wall that a plan shows */
#define FRAMED_WIDTH 150.0f /* points */

static TwBox zone_box(const TwSurface *surface, TwBounds zone) {
    const TwPoint corner = tw_to_canvas(surface, (TwPoint){zone.low.x, zone.high.y});
    return (TwBox){corner.x, corner.y, (zone.high.x - zone.low.x) * surface->scale,
                   (zone.high.y - zone.low.y) * surface->scale};
}

TwBox tw_arena_box(const TwSurface *surface) {
    return zone_box(surface, (TwBounds){{0, 0}, {surface->arena->width, surface->arena->height}});
}

void tw_draw_floor(const TwSurface *surface) {
    const TwBox box = tw_arena_box(surface);
    tw_draw_box(surface->canvas, box, 0, TW_INK_FLOOR);
    if (surface->scale < DETAILED_SCALE) {
        return;
    }
    const TwInk ink = tw_ink_between(TW_INK_FLOOR, TW_INK_WALL, 0.22f);
    const float pitch = GRID_UNITS * surface->scale;
    const float hair = 1 / surface->canvas->scale;
    for (int i = 1; (float)i * GRID_UNITS < surface->arena->width; i++) {
        tw_draw_box(surface->canvas, (TwBox){box.x + (float)i * pitch, box.y, hair, box.height}, 0,
                    ink);
    }
    for (int i = 1; (float)i * GRID_UNITS < surface->arena->height; i++) {
        tw_draw_box(surface->canvas,
                    (TwBox){box.x, box.y + box.height - (float)i * pitch, box.width, hair}, 0, ink);
    }
}

/* Fills one more point than the wall has corners, to close it. */
static void outline(TwPoint *points, const TwSurface *surface, TwWall wall, float drop) {
    for (uint32_t i = 0; i <= wall.count; i++) {
        const TwPoint corner = surface->arena->corners[wall.first + (i < wall.count ? i : 0)];
        points[i] = tw_to_canvas(surface, (TwPoint){corner.x + 0.6f * drop, corner.y - drop});
    }
}

void tw_draw_walls(const TwSurface *surface) {
    const TwArena *arena = surface->arena;
    const bool detailed = surface->scale >= DETAILED_SCALE;
    const TwInk edge = tw_ink_between(TW_INK_WALL, TW_INK_MUTED, 0.45f);
    const TwBox box = tw_arena_box(surface);
    const TwRect clip = tw_canvas_clip(surface->canvas, box);
    TwPoint points[TW_ARENA_MAX_CORNERS + 1];
    for (uint32_t i = 1; detailed && i < arena->wall_count; i++) {
        outline(points, surface, arena->walls[i], 0.9f);
        tw_draw_polygon(surface->canvas, points, arena->walls[i].count,
                        tw_ink_faded(TW_INK_BLACK, 0.3f));
    }
    for (uint32_t i = 1; i < arena->wall_count; i++) {
        outline(points, surface, arena->walls[i], 0);
        tw_draw_polygon(surface->canvas, points, arena->walls[i].count, TW_INK_WALL);
        if (detailed) {
            tw_draw_path(surface->canvas, points, arena->walls[i].count + 1u, 1.4f, edge);
        }
    }
    surface->canvas->clip = clip;
    if (detailed || box.width >= FRAMED_WIDTH) {
        tw_draw_border(surface->canvas, tw_box_inset(box, -2, -2), 3, 2, edge);
    }
}

void tw_draw_plan(const TwSurface *surface) {
    TwCanvas *canvas = surface->canvas;
    const float rim = tw_minf(TW_OUTER_WALL * surface->scale, WIDEST_RIM);
    const TwRect clip = tw_canvas_clip(canvas, tw_box_inset(tw_arena_box(surface), -rim, -rim));
    tw_draw_ground(surface, tw_scenery_of(surface->arena), NULL, 0);
    canvas->clip = clip;
    for (uint32_t zone = 0; zone < surface->arena->zone_count; zone++) {
        const TwBox box = zone_box(surface, surface->arena->zones[zone]);
        tw_draw_box(canvas, box, 2, tw_ink_faded(tw_tank_ink(zone), 0.35f));
        tw_draw_border(canvas, tw_box_inset(box, -1, -1), 3, 1, tw_casing_ink(TW_INK_WHITE));
        tw_draw_border(canvas, box, 2, 2, tw_tank_ink(zone));
        if (tw_minf(box.width, box.height) > 26) {
            tw_draw_side_emblem(canvas, tw_box_middle(box), 9, zone);
        }
    }
}
