#include "view/arena_view.h"

#include "gfx/theme.h"

#define GRID_UNITS 10.0f
#define DETAILED_SCALE 1.6f
#define FRAMED_WIDTH 150.0f /* points */

TwBox tw_arena_box(const TwLens *lens, const TwArena *arena) {
    const TwPoint corner = tw_lens_show(lens, (TwPoint){0, arena->height});
    return (TwBox){corner.x, corner.y, arena->width * lens->scale, arena->height * lens->scale};
}

void tw_draw_floor(TwCanvas *canvas, const TwLens *lens, const TwArena *arena) {
    const TwBox box = tw_arena_box(lens, arena);
    tw_draw_box(canvas, box, 0, TW_INK_FLOOR);
    if (lens->scale < DETAILED_SCALE) {
        return;
    }
    const TwInk ink = tw_ink_between(TW_INK_FLOOR, TW_INK_WALL, 0.22f);
    const float pitch = GRID_UNITS * lens->scale;
    const float hair = 1 / canvas->scale;
    for (int i = 1; (float)i * GRID_UNITS < arena->width; i++) {
        tw_draw_box(canvas, (TwBox){box.x + (float)i * pitch, box.y, hair, box.height}, 0, ink);
    }
    for (int i = 1; (float)i * GRID_UNITS < arena->height; i++) {
        tw_draw_box(canvas, (TwBox){box.x, box.y + box.height - (float)i * pitch, box.width, hair},
                    0, ink);
    }
}

/* Fills one more point than the wall has corners, to close it. */
static void outline(TwPoint *points, const TwLens *lens, const TwArena *arena, TwWall wall,
                    float drop) {
    for (uint32_t i = 0; i <= wall.count; i++) {
        const TwPoint corner = arena->corners[wall.first + (i < wall.count ? i : 0)];
        points[i] = tw_lens_show(lens, (TwPoint){corner.x + 0.6f * drop, corner.y - drop});
    }
}

void tw_draw_walls(TwCanvas *canvas, const TwLens *lens, const TwArena *arena) {
    const bool detailed = lens->scale >= DETAILED_SCALE;
    const TwInk edge = tw_ink_between(TW_INK_WALL, TW_INK_MUTED, 0.45f);
    const TwBox box = tw_arena_box(lens, arena);
    const TwRect clip = tw_canvas_clip(canvas, box);
    TwPoint points[TW_ARENA_MAX_CORNERS + 1];
    for (uint32_t i = 1; detailed && i < arena->wall_count; i++) {
        outline(points, lens, arena, arena->walls[i], 0.9f);
        tw_draw_polygon(canvas, points, arena->walls[i].count, tw_ink_faded(TW_INK_BLACK, 0.3f));
    }
    for (uint32_t i = 1; i < arena->wall_count; i++) {
        outline(points, lens, arena, arena->walls[i], 0);
        tw_draw_polygon(canvas, points, arena->walls[i].count, TW_INK_WALL);
        if (detailed) {
            tw_draw_path(canvas, points, arena->walls[i].count + 1u, 1.4f, edge);
        }
    }
    canvas->clip = clip;
    if (detailed || box.width >= FRAMED_WIDTH) {
        tw_draw_rim(canvas, tw_box_inset(box, -2, -2), 3, 2, edge);
    }
}

static TwBox zone_box(const TwLens *lens, TwZone zone) {
    const TwPoint corner = tw_lens_show(lens, (TwPoint){zone.low.x, zone.high.y});
    return (TwBox){corner.x, corner.y, (zone.high.x - zone.low.x) * lens->scale,
                   (zone.high.y - zone.low.y) * lens->scale};
}

void tw_draw_plan(TwCanvas *canvas, const TwLens *lens, const TwArena *arena) {
    tw_draw_floor(canvas, lens, arena);
    tw_draw_walls(canvas, lens, arena);
    for (uint32_t zone = 0; zone < arena->zone_count; zone++) {
        const TwBox box = zone_box(lens, arena->zones[zone]);
        tw_draw_box(canvas, box, 2, tw_ink_faded(tw_tank_ink(zone), 0.16f));
        tw_draw_rim(canvas, box, 2, 1, tw_tank_ink(zone));
    }
}
