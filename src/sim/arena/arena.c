#include "sim/arena/arena.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "sim/arena/plane.h"

const char *const TW_THEME_NAMES[TW_THEMES + 1] = {"auto", "sand",     "grass",  "snow",
                                                   "wood", "concrete", "harbour"};

bool tw_arena_init(TwArena *arena, const char *name, float width, float height, TwError *error) {
    if (!(width >= TW_ARENA_MIN_SIDE && width <= TW_ARENA_MAX_SIDE && height >= TW_ARENA_MIN_SIDE &&
          height <= TW_ARENA_MAX_SIDE)) {
        return tw_fail(error, "an arena of %g x %g: each side must be from %d to %d", width, height,
                       TW_ARENA_MIN_SIDE, TW_ARENA_MAX_SIDE);
    }
    memset(arena, 0, sizeof *arena);
    snprintf(arena->name, sizeof arena->name, "%s", name);
    arena->width = width;
    arena->height = height;
    const TwPoint outer[4] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    return tw_arena_add_wall(arena, outer, 4, error);
}

static bool check_corner(const TwArena *arena, TwPoint corner, TwError *error) {
    return (corner.x >= 0 && corner.x <= arena->width && corner.y >= 0 &&
            corner.y <= arena->height) ||
           tw_fail(error, "the corner %g %g is outside the arena, which is %g x %g", corner.x,
                   corner.y, arena->width, arena->height);
}

bool tw_arena_add_wall(TwArena *arena, const TwPoint *corners, uint32_t count, TwError *error) {
    if (count < 3) {
        return tw_fail(error, "a wall needs at least 3 corners, and this one has %u", count);
    }
    if (arena->wall_count == TW_ARENA_MAX_WALLS ||
        count > TW_ARENA_MAX_CORNERS - arena->corner_count) {
        return tw_fail(error, "too many walls: the limits are %d walls and %d corners in all",
                       TW_ARENA_MAX_WALLS, TW_ARENA_MAX_CORNERS);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!check_corner(arena, corners[i], error)) {
            return false;
        }
    }
    memcpy(arena->corners + arena->corner_count, corners, count * sizeof *corners);
    arena->walls[arena->wall_count++] = (TwWall){(uint16_t)arena->corner_count, (uint16_t)count};
    arena->corner_count += count;
    return true;
}

bool tw_arena_add_zone(TwArena *arena, TwPoint a, TwPoint b, TwError *error) {
    if (arena->zone_count == TW_ARENA_MAX_ZONES) {
        return tw_fail(error, "too many start zones: the limit is %d", TW_ARENA_MAX_ZONES);
    }
    if (!check_corner(arena, a, error) || !check_corner(arena, b, error)) {
        return false;
    }
    arena->zones[arena->zone_count++] = (TwBounds){{a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y},
                                                   {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}};
    return true;
}

void tw_arena_remove_wall(TwArena *arena, uint32_t wall) {
    assert(wall >= 1 && wall < arena->wall_count);
    const TwWall gone = arena->walls[wall];
    arena->corner_count -= gone.count;
    memmove(arena->corners + gone.first, arena->corners + gone.first + gone.count,
            (arena->corner_count - gone.first) * sizeof *arena->corners);
    for (arena->wall_count--; wall < arena->wall_count; wall++) {
        arena->walls[wall] = arena->walls[wall + 1];
        arena->walls[wall].first = (uint16_t)(arena->walls[wall].first - gone.count);
    }
}

void tw_arena_remove_zone(TwArena *arena, uint32_t zone) {
    assert(zone < arena->zone_count);
    for (arena->zone_count--; zone < arena->zone_count; zone++) {
        arena->zones[zone] = arena->zones[zone + 1];
    }
}

static TwEdge wall_edge(const TwArena *arena, TwWall wall, uint32_t index) {
    const TwPoint *corners = arena->corners + wall.first;
    return (TwEdge){corners[index], corners[index + 1 < wall.count ? index + 1 : 0]};
}

void tw_arena_edges(const TwArena *arena, TwEdge *edges) {
    for (const TwWall *wall = arena->walls; wall < arena->walls + arena->wall_count; wall++) {
        for (uint32_t i = 0; i < wall->count; i++) {
            *edges++ = wall_edge(arena, *wall, i);
        }
    }
}

static bool same_point(TwPoint a, TwPoint b) {
    return a.x == b.x && a.y == b.y;
}

bool tw_arena_same_walls(const TwArena *a, const TwArena *b) {
    bool same = a->wall_count == b->wall_count && a->zone_count == b->zone_count &&
                memcmp(a->walls, b->walls, a->wall_count * sizeof *a->walls) == 0;
    for (uint32_t i = 0; same && i < a->corner_count; i++) {
        same = same_point(a->corners[i], b->corners[i]);
    }
    for (uint32_t i = 0; same && i < a->zone_count; i++) {
        same = same_point(a->zones[i].low, b->zones[i].low) &&
               same_point(a->zones[i].high, b->zones[i].high);
    }
    return same;
}

bool tw_arena_same_drawing(const TwArena *a, const TwArena *b) {
    return a->theme == b->theme && tw_arena_same_walls(a, b);
}

/* Above 0 if the point is to the left of the edge. */
static float side_of(TwEdge edge, TwPoint point) {
    return tw_cross_product(tw_way(edge.from, edge.to), tw_way(edge.from, point));
}

bool tw_edges_cross(TwEdge a, TwEdge b) {
    return side_of(a, b.from) * side_of(a, b.to) < 0 && side_of(b, a.from) * side_of(b, a.to) < 0;
}

bool tw_arena_is_clear(const TwArena *arena, TwPoint point, float margin) {
    for (uint32_t w = 0; w < arena->wall_count; w++) {
        bool inside = false;
        for (uint32_t i = 0; i < arena->walls[w].count; i++) {
            const TwEdge edge = wall_edge(arena, arena->walls[w], i);
            if (tw_edge_distance_squared(edge, point) < margin * margin) {
                return false;
            }
            const bool ends_above = edge.to.y > point.y;
            if ((edge.from.y > point.y) != ends_above && (side_of(edge, point) > 0) == ends_above) {
                inside = !inside;
            }
        }
        if (inside != (w == 0)) {
            return false;
        }
    }
    return true;
}

bool tw_arena_hides(const TwArena *arena, TwPoint from, TwPoint to) {
    const TwEdge sight = {from, to};
    for (const TwWall *wall = arena->walls; wall < arena->walls + arena->wall_count; wall++) {
        for (uint32_t i = 0; i < wall->count; i++) {
            if (tw_edges_cross(sight, wall_edge(arena, *wall, i))) {
                return true;
            }
        }
    }
    return false;
}
