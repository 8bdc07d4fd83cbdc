#include "bots/navmap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"

#define SMALLEST_CELL 2.0f
#define MAX_CELLS 400000.0f

static TwZone bounds_of(const TwPoint *points, uint32_t count) {
    TwZone bounds = {points[0], points[0]};
    for (const TwPoint *point = points; point < points + count; point++) {
        bounds.low.x = point->x < bounds.low.x ? point->x : bounds.low.x;
        bounds.low.y = point->y < bounds.low.y ? point->y : bounds.low.y;
        bounds.high.x = point->x > bounds.high.x ? point->x : bounds.high.x;
        bounds.high.y = point->y > bounds.high.y ? point->y : bounds.high.y;
    }
    return bounds;
}

uint32_t tw_navmap_cell(const TwNavmap *navmap, TwPoint point) {
    const float scale = 1.0f / navmap->side;
    const float column = tw_bounded(point.x * scale + 0.5f, 0.0f, (float)(navmap->columns - 1));
    const float row = tw_bounded(point.y * scale + 0.5f, 0.0f, (float)(navmap->rows - 1));
    return (uint32_t)row * navmap->columns + (uint32_t)column;
}

TwPoint tw_navmap_middle(const TwNavmap *navmap, uint32_t cell) {
    const uint32_t row = cell / navmap->columns;
    return (TwPoint){(float)(cell % navmap->columns) * navmap->side, (float)row * navmap->side};
}

typedef struct Patch {
    uint32_t first, columns, count;
} Patch;

/* The cells of a rectangle, grown by a margin. */
static Patch patch_of(const TwNavmap *navmap, TwZone zone, float margin) {
    const uint32_t first = tw_navmap_cell(navmap, tw_along(zone.low, (TwPoint){1, 1}, -margin));
    const uint32_t last = tw_navmap_cell(navmap, tw_along(zone.high, (TwPoint){1, 1}, margin));
    const uint32_t columns = (last - first) % navmap->columns + 1;
    return (Patch){first, columns, columns * ((last - first) / navmap->columns + 1)};
}

static uint32_t patch_cell(const TwNavmap *navmap, Patch patch, uint32_t index) {
    return patch.first + index / patch.columns * navmap->columns + index % patch.columns;
}

static void measure_room(TwNavmap *navmap) {
    for (uint32_t cell = 0; cell < navmap->columns * navmap->rows; cell++) {
        const TwPoint middle = tw_navmap_middle(navmap, cell);
        const bool inside = middle.x < navmap->arena.width && middle.y < navmap->arena.height;
        navmap->room[cell] = inside ? TW_LOOSE_FIT : 0.0f;
    }
    for (uint32_t e = 0; e < navmap->arena.corner_count; e++) {
        const TwEdge edge = navmap->edges[e];
        const Patch patch =
            patch_of(navmap, bounds_of((TwPoint[]){edge.from, edge.to}, 2), TW_LOOSE_FIT);
        for (uint32_t i = 0; i < patch.count; i++) {
            const uint32_t cell = patch_cell(navmap, patch, i);
            const float room =
                sqrtf(tw_edge_distance_squared(edge, tw_navmap_middle(navmap, cell)));
            navmap->room[cell] = room < navmap->room[cell] ? room : navmap->room[cell];
        }
    }
}

/* Lists the region of `seed` in `cells`, and returns its size. */
static uint32_t flood(TwNavmap *navmap, uint32_t seed, uint32_t *cells) {
    uint32_t count = 0;
    navmap->regions[cells[count++] = seed] = seed;
    for (uint32_t done = 0; done < count; done++) {
        for (uint32_t i = 0; i < 9; i++) {
            const uint32_t next =
                cells[done] - navmap->columns - 1 + i / 3 * navmap->columns + i % 3;
            if (navmap->regions[next] == 0 && navmap->room[next] >= TW_TIGHT_FIT) {
                navmap->regions[cells[count++] = next] = seed;
            }
        }
    }
    return count;
}

/* The inside of a thick wall has room too, until this finds it out. */
static void find_regions(TwNavmap *navmap) {
    uint32_t *cells = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *cells);
    for (uint32_t seed = 0; seed < navmap->columns * navmap->rows; seed++) {
        if (navmap->regions[seed] != 0 || navmap->room[seed] < TW_TIGHT_FIT) {
            continue;
        }
        const uint32_t count = flood(navmap, seed, cells);
        const bool open = tw_arena_is_clear(&navmap->arena, tw_navmap_middle(navmap, seed), 0.0f);
        for (uint32_t i = 0; !open && i < count; i++) {
            navmap->regions[cells[i]] = 0;
            navmap->room[cells[i]] = 0.0f;
        }
    }
    free(cells);
}

/* The roomiest cell of a block, and of those the nearest to its middle; 0 if a tank cannot turn. */
static uint32_t post_in(const TwNavmap *navmap, TwZone block) {
    const TwPoint middle = tw_along(block.low, tw_way(block.low, block.high), 0.5f);
    const Patch patch = patch_of(navmap, block, 0.0f);
    uint32_t best = 0;
    float best_worth = 0.0f;
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(navmap, patch, i);
        const float worth =
            100 * navmap->room[cell] - tw_apart(middle, tw_navmap_middle(navmap, cell));
        if (navmap->room[cell] > TW_HULL_RADIUS && worth > best_worth) {
            best = cell;
            best_worth = worth;
        }
    }
    return best;
}

static void place_posts(TwNavmap *navmap) {
    const uint32_t across = (uint32_t)(navmap->arena.width / TW_PATROL_SPACING) + 1;
    const uint32_t up = (uint32_t)(navmap->arena.height / TW_PATROL_SPACING) + 1;
    const TwPoint size = {navmap->arena.width / (float)across, navmap->arena.height / (float)up};
    navmap->posts = tw_alloc((size_t)across * up, sizeof *navmap->posts);
    for (uint32_t block = 0; block < across * up; block++) {
        const uint32_t row = block / across;
        const TwPoint low = {(float)(block % across) * size.x, (float)row * size.y};
        const uint32_t post = post_in(navmap, (TwZone){low, tw_along(low, size, 1.0f)});
        if (post != 0) {
            navmap->posts[navmap->post_count++] = post;
        }
    }
}

/* Those that a rectangle spans, in x and in y. */
typedef struct Bands {
    uint32_t first[2], last[2];
} Bands;

static uint32_t band_at(float place, float side) {
    return (uint32_t)tw_bounded(place * (TW_NAVMAP_BANDS / side), 0.0f, TW_NAVMAP_BANDS - 1);
}

static Bands bands_of(const TwNavmap *navmap, TwZone box) {
    const TwArena *arena = &navmap->arena;
    return (Bands){{band_at(box.low.x, arena->width), band_at(box.low.y, arena->height)},
                   {band_at(box.high.x, arena->width), band_at(box.high.y, arena->height)}};
}

/* The outer wall is left out: it hides nothing inside it. */
static void sort_walls(TwNavmap *navmap) {
    const TwArena *arena = &navmap->arena;
    for (uint32_t w = 1; w < arena->wall_count; w++) {
        navmap->bounds[w] =
            bounds_of(arena->corners + arena->walls[w].first, arena->walls[w].count);
        const Bands bands = bands_of(navmap, navmap->bounds[w]);
        for (uint32_t i = 0; i < 2 * TW_NAVMAP_BANDS; i++) {
            const uint32_t axis = i % 2;
            const uint32_t band = i / 2;
            navmap->begun[axis][band].bits[w / 64] |= (uint64_t)(band >= bands.first[axis])
                                                      << w % 64;
            navmap->unended[axis][band].bits[w / 64] |= (uint64_t)(band <= bands.last[axis])
                                                        << w % 64;
        }
    }
}

TwNavmap *tw_navmap_create(const TwArena *arena) {
    TwNavmap *navmap = tw_alloc(1, sizeof *navmap);
    navmap->arena = *arena;
    tw_arena_edges(arena, navmap->edges);
    sort_walls(navmap);
    const float side = sqrtf(arena->width * arena->height / MAX_CELLS);
    navmap->side = side > SMALLEST_CELL ? side : SMALLEST_CELL;
    navmap->columns = (uint32_t)(arena->width / navmap->side) + 2;
    navmap->rows = (uint32_t)(arena->height / navmap->side) + 2;
    navmap->room = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *navmap->room);
    navmap->regions = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *navmap->regions);
    measure_room(navmap);
    find_regions(navmap);
    place_posts(navmap);
    return navmap;
}

void tw_navmap_destroy(TwNavmap *navmap) {
    if (navmap) {
        free(navmap->room);
        free(navmap->regions);
        free(navmap->posts);
        free(navmap);
    }
}

uint32_t tw_navmap_foothold(const TwNavmap *navmap, TwPoint point) {
    uint32_t best = tw_navmap_cell(navmap, point);
    if (navmap->regions[best] != 0) {
        return best;
    }
    best = 0;
    float nearest = INFINITY;
    const Patch patch = patch_of(navmap, (TwZone){point, point}, 4 * TW_HULL_RADIUS);
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(navmap, patch, i);
        const TwPoint middle = tw_navmap_middle(navmap, cell);
        if (navmap->regions[cell] != 0 && tw_apart(point, middle) < nearest &&
            !tw_navmap_hides(navmap, point, middle, &(uint16_t){TW_NO_EDGE})) {
            best = cell;
            nearest = tw_apart(point, middle);
        }
    }
    return best;
}

bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room) {
    const TwPoint way = tw_way(from, to);
    const uint32_t samples = (uint32_t)(tw_length(way) / navmap->side) + 1;
    for (uint32_t i = 1; i < samples; i++) {
        const TwPoint point = tw_along(from, way, (float)i / (float)samples);
        if (navmap->room[tw_navmap_cell(navmap, point)] < room) {
            return false;
        }
    }
    return true;
}

/* The edge of a wall that crosses the line, or TW_NO_EDGE. */
static uint16_t edge_across(const TwNavmap *navmap, uint32_t index, TwEdge line) {
    const TwZone bounds = navmap->bounds[index];
    const TwPoint way = tw_way(line.from, line.to);
    const TwPoint size = tw_way(bounds.low, bounds.high);
    const float aside = tw_cross_product(way, tw_way(line.from, tw_along(bounds.low, size, 0.5f)));
    if (fabsf(aside) > 0.501f * (fabsf(way.x) * size.y + fabsf(way.y) * size.x)) {
        return TW_NO_EDGE;
    }
    const TwWall wall = navmap->arena.walls[index];
    for (uint16_t edge = wall.first; edge < wall.first + wall.count; edge++) {
        if (tw_edges_cross(line, navmap->edges[edge])) {
            return edge;
        }
    }
    return TW_NO_EDGE;
}

bool tw_navmap_hides(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect) {
    const TwEdge sight = {from, to};
    if (*suspect != TW_NO_EDGE && tw_edges_cross(sight, navmap->edges[*suspect])) {
        return true;
    }
    const Bands bands = bands_of(navmap, bounds_of((TwPoint[]){from, to}, 2));
    for (uint32_t word = 0; 64 * word < navmap->arena.wall_count; word++) {
        uint64_t walls = UINT64_MAX;
        for (int axis = 0; axis < 2; axis++) {
            walls &= navmap->begun[axis][bands.last[axis]].bits[word] &
                     navmap->unended[axis][bands.first[axis]].bits[word];
        }
        for (; walls != 0; walls &= walls - 1) {
            const uint16_t edge =
                edge_across(navmap, 64 * word + (uint32_t)__builtin_ctzll(walls), sight);
            if (edge != TW_NO_EDGE) {
                *suspect = edge;
                return true;
            }
        }
    }
    return false;
}

bool tw_arena_is_connected(const TwArena *arena) {
    TwNavmap *navmap = tw_navmap_create(arena);
    uint32_t region = 0;
    bool connected = true;
    for (uint32_t cell = 0; cell < navmap->columns * navmap->rows; cell++) {
        if (navmap->room[cell] > TW_HULL_RADIUS) {
            connected = connected && (region == 0 || region == navmap->regions[cell]);
            region = navmap->regions[cell];
        }
    }
    tw_navmap_destroy(navmap);
    return connected;
}
