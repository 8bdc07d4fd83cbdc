#include "view/arena_view.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"

#define MOST_STONES 300.0f
#define GRID_UNITS 10.0f
#define DETAILED_SCALE 1.6f
#define FRAMED_WIDTH 150.0f /* points */

static TwBox zone_box(const TwLens *lens, TwZone zone) {
    const TwPoint corner = tw_lens_show(lens, (TwPoint){zone.low.x, zone.high.y});
    return (TwBox){corner.x, corner.y, (zone.high.x - zone.low.x) * lens->scale,
                   (zone.high.y - zone.low.y) * lens->scale};
}

TwBox tw_arena_box(const TwLens *lens, const TwArena *arena) {
    return zone_box(lens, (TwZone){{0, 0}, {arena->width, arena->height}});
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

static void strew(TwCanvas *canvas, const TwLens *lens, const TwArena *arena, TwInk ink) {
    TwRandom random = {tw_random_key(0, TW_FOR_EFFECTS, 0, arena->corner_count)};
    const int stones = (int)tw_lesser(arena->width * arena->height / 110, MOST_STONES);
    for (int i = 0; i < stones; i++) {
        const float x = tw_random_uniform(&random, 1, arena->width - 1);
        const float y = tw_random_uniform(&random, 1, arena->height - 1);
        tw_draw_disc(canvas, tw_lens_show(lens, (TwPoint){x, y}),
                     tw_random_uniform(&random, 0.15f, 0.5f) * lens->scale, ink);
    }
}

void tw_draw_floor(TwCanvas *canvas, const TwLens *lens, const TwArena *arena, TwScenery scenery) {
    const TwBox box = tw_arena_box(lens, arena);
    tw_draw_box(canvas, box, 0, scenery.floor);
    if (lens->scale < DETAILED_SCALE) {
        return;
    }
    const TwInk ink = tw_ink_between(scenery.floor, scenery.wall, 0.22f);
    if (!scenery.paved) {
        strew(canvas, lens, arena, ink);
        return;
    }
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

void tw_draw_walls(TwCanvas *canvas, const TwLens *lens, const TwArena *arena, TwScenery scenery) {
    const bool detailed = lens->scale >= DETAILED_SCALE;
    const TwInk edge = tw_ink_between(scenery.wall, TW_INK_MUTED, 0.45f);
    const TwBox box = tw_arena_box(lens, arena);
    const TwRect clip = tw_canvas_clip(canvas, box);
    TwPoint points[TW_ARENA_MAX_CORNERS + 1];
    for (uint32_t i = 1; detailed && i < arena->wall_count; i++) {
        outline(points, lens, arena, arena->walls[i], 0.9f);
        tw_draw_polygon(canvas, points, arena->walls[i].count, tw_ink_faded(TW_INK_BLACK, 0.3f));
    }
    for (uint32_t i = 1; i < arena->wall_count; i++) {
        outline(points, lens, arena, arena->walls[i], 0);
        tw_draw_polygon(canvas, points, arena->walls[i].count, scenery.wall);
        if (detailed) {
            tw_draw_path(canvas, points, arena->walls[i].count + 1u, 1.4f, edge);
        }
    }
    canvas->clip = clip;
    if (detailed || box.width >= FRAMED_WIDTH) {
        tw_draw_rim(canvas, tw_box_inset(box, -2, -2), 3, 2, edge);
    }
}

void tw_draw_plan(TwCanvas *canvas, const TwLens *lens, const TwArena *arena) {
    tw_draw_floor(canvas, lens, arena, tw_scenery_of(arena));
    tw_draw_walls(canvas, lens, arena, tw_scenery_of(arena));
    for (uint32_t zone = 0; zone < arena->zone_count; zone++) {
        const TwBox box = zone_box(lens, arena->zones[zone]);
        tw_draw_box(canvas, box, 2, tw_ink_faded(tw_tank_ink(zone), 0.16f));
        tw_draw_rim(canvas, box, 2, 1, tw_tank_ink(zone));
    }
}
