#include "view/arena_view.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"

#define MAX_STONES 300.0f
#define GRID_UNITS 10.0f
#define DETAILED_SCALE 1.6f
#define FRAMED_WIDTH 150.0f /* points */

static TwBox zone_box(const TwSurface *surface, TwBounds zone) {
    const TwPoint corner = tw_to_canvas(surface, (TwPoint){zone.low.x, zone.high.y});
    return (TwBox){corner.x, corner.y, (zone.high.x - zone.low.x) * surface->scale,
                   (zone.high.y - zone.low.y) * surface->scale};
}

TwBox tw_arena_box(const TwSurface *surface) {
    return zone_box(surface, (TwBounds){{0, 0}, {surface->arena->width, surface->arena->height}});
}

TwScenery tw_scenery_of(const TwArena *arena) {
    static const struct {
        const char *arena;
        TwScenery scenery;
    } all[] = {{"maze", {{25, 33, 44, 255}, {52, 65, 84, 255}, true}},
               {"bunkers", {{52, 45, 33, 255}, {112, 97, 68, 255}, false}},
               {"park", {{26, 43, 32, 255}, {52, 88, 56, 255}, false}},
               {"rooms", {{42, 32, 33, 255}, {112, 64, 54, 255}, true}},
               {"pillars", {{35, 32, 50, 255}, {92, 86, 120, 255}, true}},
               {"crossroads", {{33, 35, 37, 255}, {88, 92, 92, 255}, true}},
               {"open", {{27, 45, 36, 255}, {84, 128, 88, 255}, false}},
               {"small", {{53, 36, 29, 255}, {124, 80, 54, 255}, false}}};
    for (size_t i = 0; i < TW_COUNT(all); i++) {
        if (strcmp(arena->name, all[i].arena) == 0) {
            return all[i].scenery;
        }
    }
    return all[tw_hash(0, arena->name, strlen(arena->name)) % TW_COUNT(all)].scenery;
}

static void draw_stones(const TwSurface *surface, TwInk ink) {
    TwRandom random = {tw_random_key(0, TW_FOR_EFFECTS, 0, surface->arena->corner_count)};
    const int stones =
        (int)tw_minf(surface->arena->width * surface->arena->height / 110, MAX_STONES);
    for (int i = 0; i < stones; i++) {
        const float x = tw_random_uniform(&random, 1, surface->arena->width - 1);
        const float y = tw_random_uniform(&random, 1, surface->arena->height - 1);
        tw_draw_disc(surface->canvas, tw_to_canvas(surface, (TwPoint){x, y}),
                     tw_random_uniform(&random, 0.15f, 0.5f) * surface->scale, ink);
    }
}

void tw_draw_floor(const TwSurface *surface, TwScenery scenery) {
    const TwBox box = tw_arena_box(surface);
    tw_draw_box(surface->canvas, box, 0, scenery.floor);
    if (surface->scale < DETAILED_SCALE) {
        return;
    }
    const TwInk ink = tw_ink_between(scenery.floor, scenery.wall, 0.22f);
    if (!scenery.paved) {
        draw_stones(surface, ink);
        return;
    }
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

void tw_draw_walls(const TwSurface *surface, TwScenery scenery) {
    const TwArena *arena = surface->arena;
    const bool detailed = surface->scale >= DETAILED_SCALE;
    const TwInk edge = tw_ink_between(scenery.wall, TW_INK_MUTED, 0.45f);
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
        tw_draw_polygon(surface->canvas, points, arena->walls[i].count, scenery.wall);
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
    tw_draw_floor(surface, tw_scenery_of(surface->arena));
    tw_draw_walls(surface, tw_scenery_of(surface->arena));
    for (uint32_t zone = 0; zone < surface->arena->zone_count; zone++) {
        const TwBox box = zone_box(surface, surface->arena->zones[zone]);
        tw_draw_box(surface->canvas, box, 2, tw_ink_faded(tw_tank_ink(zone), 0.16f));
        tw_draw_border(surface->canvas, box, 2, 1, tw_tank_ink(zone));
    }
}
